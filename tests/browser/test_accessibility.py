import pytest
from playwright.sync_api import expect

from rulestep import games
from tests.browser.actions import button, press, settled, tap, without_engine
from tests.support import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
RULING = next(ROOT.glob("replays/duel/rulings/*.yaml")).stem
PAGES = [
    *("", "about/", "compare/", "rulings/", "ask/?q=tie&game=vanguard", "reference/replay-format/", "404.html"),
    *("kyoukai/learn/", "kyoukai/rules/", "kyoukai/glossary/", "vanguard/cards/", "gate-ruler/replays/"),
    f"duel/rulings/{RULING}/",
]
BOARDS = [
    "gate-ruler/replays/summoning-priority/",
    "kyoukai/replays/damage/",
    "vanguard/replays/a-battle/",
    "duel/replays/team-battle/",
]


def check(page):
    """In light on a desktop, and in dark on a phone."""
    page.evaluate(AXE)
    for scheme, width in (("default", 1300), ("slate", 360)):
        page.set_viewport_size({"width": width, "height": 760})
        page.evaluate("(scheme) => document.body.setAttribute('data-md-color-scheme', scheme)", scheme)
        page.wait_for_function("document.getAnimations().length === 0")
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        faults = [
            (each["id"], node["html"][:150], node["failureSummary"]) for each in found for node in each["nodes"][:3]
        ]
        assert not faults, "\n".join(map(str, faults))
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("path", PAGES)
def test_a_page_has_no_violations(visit, path):
    page = visit(path, before=without_engine)
    page.wait_for_load_state("networkidle")
    check(page)


@pytest.mark.parametrize("path", BOARDS, ids=games.GAMES)
def test_a_board_has_no_violations(visit, path):
    page = visit(f"{path}#step=4", before=without_engine)
    page.locator('[data-part="board"] button:has(.rb-name)').first.click()
    check(page)


def test_the_sheets_and_a_lesson_have_no_violations(visit):
    page = visit("kyoukai/lessons/first-game/")
    tap(page, "p1.hand/0")
    expect(page.locator(".rs-picker[data-choosing]")).to_be_visible()
    press(page, "Log")
    check(page)
    page.locator(".rs-log a").first.click()
    expect(page.locator(".rs-peek .rs-badge").first).to_be_visible()
    check(page)


@pytest.mark.parametrize(("path", "start"), [("play/", "Start the game"), ("table/", "Start the battle")])
def test_playing_has_no_violations(visit, path, start):
    page = visit(path)
    expect(button(page, start)).to_be_visible()
    check(page)
    press(page, start)
    expect(page.locator(".rs-ask")).to_be_visible()
    check(page)


def test_a_move_can_be_made_by_keyboard_and_is_announced(visit):
    page = visit("kyoukai/replays/two-hits/")
    screen = page.locator("rulestep-screen")

    def choose(name):
        target = screen.get_by_role("button", name=name).first
        expect(target).to_be_visible()
        settled(page)
        for key in ["Tab"] * 12 + ["Shift+Tab"] * 40 + ["Tab"] * 90:
            if target.evaluate("(element) => element === document.activeElement"):
                page.keyboard.press("Enter")
                settled(page)
                return expect(screen.locator(":focus")).to_have_count(1)
            page.keyboard.press(key)
        raise AssertionError(f"{name} cannot be reached")

    for name in ("Try another move", "Attack…", "Spearman (c2)", "Bulwark (c3)"):
        choose(name)
    expect(page.locator("[aria-live=polite].rs-caption")).to_contain_text("Attack c3")
    for name in ("More", "The board as text"):
        choose(name)
    expect(page.get_by_role("dialog", name="The board as text")).to_contain_text("rested")
    page.keyboard.press("Escape")
    expect(button(page, "More")).to_be_focused()


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "rs-rise")])
def test_a_sheet_rises_only_for_a_reader_who_takes_motion(visit, motion, animation):
    page = visit("kyoukai/replays/two-hits/", before=without_engine)
    page.emulate_media(reduced_motion=motion)
    press(page, "Log")
    expect(page.locator(".rs-sheet")).to_have_css("animation-name", animation)
