"""Disputes settled on a 360 px phone, from the Lab's start page to the answer. The page itself counts the taps."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import press, settled, tap
from tests.browser.lab_actions import choose, outcome, sheet, situation

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"


def type_in(page, box, text):
    box.click()
    page.keyboard.type(text)


def booster_retired(page):
    """My booster was retired mid-attack: do I lose the boost?"""
    press(page, "Vanguard")
    choose(page, "An attack is declared")
    tap(page, "p1.field.back-left")
    press(page, "Retire")
    return "Attacker's power falls from 16,000 to 9,000; and if nobody responds, the attack does not hit."


def booster_weakened(page):
    """Their card gives my booster -5,000 after it has boosted. Does my attack shrink, and does it still hit?"""
    press(page, "Vanguard")
    choose(page, "An attack is declared")
    tap(page, "p1.field.back-left")
    press(page, "Power…", "\u22125,000")
    return "Attacker's power falls from 16,000 to 11,000; if nobody responds, a tie hits"


def real_card_attacks(page):
    """Blaster Blade attacks with a boost, and I guard with one 10,000 shield. Is that enough?"""
    press(page, "Vanguard")
    choose(page, "An attack is declared")
    press(page, "Set up")
    tap(page, "p1.field.front-left")
    type_in(page, sheet(page).locator("rulestep-card-box input").first, "blaster bla")
    sheet(page).get_by_role("button", name=re.compile("^Blaster Blade TD01")).click()
    expect(sheet(page)).to_have_count(0)
    press(page, "Play", "Guard with Guardian")
    return "If nobody responds, the attack does not hit."  # 9,000 + 7,000 against 21,000


def attacker_discarded(page):
    """Kyoukai: I discard the attacker in response. Does its Attack still land?"""
    press(page, "Kyoukai")
    choose(page, "An attack is declared")
    tap(page, "field.c2")
    press(page, "Discard")
    return "has left the field, so its Attack does nothing"


def level_zero_driven(page):
    """Gate Ruler: the Exvader's field is full and it drives a level 0 unit. Does that replace anything?"""
    press(page, "Gate Ruler")
    choose(page, "The Exvader's field is full")
    press(page, "Set up")
    tap(page, "exvader.deck")
    press(page, "Plain unit…")
    type_in(page, sheet(page).get_by_label("Level", exact=True), "0")
    press(page, "Place it")
    expect(sheet(page)).to_have_count(0)
    press(page, "Play")
    return "Unit (level 0) is below the lowest level in play (1)"


def weapon_destroyed(page):
    """Duel: my sword is destroyed after I declare the attack. Does its ATK still count?"""
    press(page, "D6 Duel")
    choose(page, "An attack is declared")
    tap(page, "p1.field/0")
    press(page, "Destroy")
    return "Rival's HP falls from 20 to 17"


@pytest.mark.parametrize(
    ("dispute", "taps"),
    [
        (booster_retired, 4),
        (booster_weakened, 5),
        (real_card_attacks, 8),
        (attacker_discarded, 4),
        (level_zero_driven, 8),
        (weapon_destroyed, 4),
    ],
)
def test_a_dispute_takes_a_few_taps_and_its_answer_is_in_view(visit, dispute, taps):
    page = visit("lab/", width=360, before=lambda page: page.add_init_script(COUNT_TAPS))
    answer = dispute(page)
    expect(outcome(page)).to_contain_text(answer)
    settled(page)
    expect(outcome(page)).to_be_in_viewport(ratio=1)
    assert outcome(page).evaluate("(line) => line.scrollHeight <= line.clientHeight + 2")
    assert page.evaluate("taps") == taps
    labelled = "by hand" in page.locator(".rs-outcome-strip").inner_text()
    assert labelled == (dispute not in (real_card_attacks, level_zero_driven))


def test_every_way_to_answer_an_attack_is_in_view(visit):
    page = situation(visit, "Vanguard", "An attack is declared")
    for move in ("Guard with Guardian", "Intercept with Interceptor", "Finish guarding", "Nobody responds"):
        expect(page.locator(".rs-picker").get_by_role("button", name=move)).to_be_in_viewport(ratio=0.95)
