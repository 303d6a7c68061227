"""The board and the flowcharts by themselves, drawn from the site's own films and from crowded tables."""

import json
from pathlib import Path

import pytest

from rulestep import games
from rulestep.replay.format import replay_from_data
from rulestep.replay.frames import film
from rulestep.replay.run import run_replay
from rulestep.simulate import play_out
from tests.support import ROOT
from tools.browser import Host

GAMES = ["gate-ruler", "kyoukai", "vanguard", "duel"]
PHONE, EMBED, DESKTOP = [352, 400], [700, 400], [860, 660]
DIAMOND = {"p1": {"hand": ["Flick"], "field": {"a1": "Wayfarer", "b2": "Spearman"}}, "p2": {"field": {"e5": "Kindler"}}}


class Trial:
    """A page that has the board's elements, and the data that the build wrote."""

    def __init__(self, page, assets):
        self.page, self.assets, self.errors = page, assets, []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.wait_for_function("() => customElements.get('rulestep-board') && customElements.get('rulestep-flowchart')")
        page.add_script_tag(path=Path(__file__).with_name("board-checks.js"))

    def read(self, path):
        return json.loads((self.assets / f"{path}.json").read_text(encoding="utf-8"))

    def call(self, function, game, filmed, *more):
        # As text, a film crosses to the page many times faster.
        arguments = json.dumps([self.read(f"games/{game}"), filmed, *more])
        return self.page.evaluate(f"text => ({function})(...JSON.parse(text))", arguments)

    def faults(self, game, filmed, size, every=1):
        return self.call("faultsOf", game, filmed, size, every)

    def open(self, game, filmed, size=PHONE):
        self.call("async (...given) => { window.trial = await boardFor(...given) }", game, filmed, size)

    def replay(self, name):
        filmed = self.read(f"replays/{name}")
        self.open(name.split("/")[0], filmed)
        return filmed["lines"][0]["frames"]

    def show(self, index, motion="none"):
        """Whatever moves is held at its start."""
        script = """async ([index, motion]) => {
            await trial.show(index, motion);
            for (const each of trial.board.getAnimations({ subtree: true })) each.pause();
        }"""
        self.page.evaluate(script, [index, motion])

    def all(self, selector):
        return self.page.locator(f"#trial {selector}")

    def centre(self, selector):
        box = self.all(selector).bounding_box()
        return pytest.approx((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), abs=2)

    def wind(self, share):
        script = """share => {
            for (const each of trial.board.getAnimations({ subtree: true }))
                each.currentTime = each.effect.getComputedTiming().endTime * share;
        }"""
        self.page.evaluate(script, share)


@pytest.fixture(scope="module")
def shared_trial(browser, site):
    with Host(site) as host, browser.new_context(viewport={"width": 1100, "height": 760}) as context:
        page = context.new_page()
        page.goto(f"{host.url}kyoukai/replays/damage/")
        yield Trial(page, next(site.glob("rs-assets-*")))


@pytest.fixture
def trial(shared_trial):
    shared_trial.page.emulate_media(reduced_motion="no-preference")
    yield shared_trial
    assert shared_trial.errors == []


def filmed(game, **data):
    return film(run_replay(replay_from_data({"format": 1, "game": game, **data})))


def first(frames, rule):
    return next(at for at, frame in enumerate(frames) if any(e.get("rule") == rule for e in frame["events"]))


def at(address):
    return f'[data-at="{address}"]'


@pytest.mark.parametrize("game", GAMES)
def test_the_sites_replays_can_be_read_on_a_phone(trial, game):
    files = sorted((trial.assets / "replays" / game).glob("*.json"))
    assert files
    assert [fault for file in files for fault in trial.faults(game, json.loads(file.read_bytes()), PHONE, 9)] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_can_be_read_in_every_box(trial, game):
    ruleset = games.ruleset(game)
    for match in (next(iter(ruleset.matches.values())), list(ruleset.matches.values())[-1]):
        setup = replay_from_data({"format": 1, "game": game, **match}).setup
        commands = play_out(setup, 3, list(ruleset.players)[::2]).commands[:250]
        whole = filmed(game, **match, seed=3, steps=[{"do": command} for command in commands])
        every = len(whole["lines"][0]["frames"]) // 8 + 1
        assert [fault for size in (PHONE, EMBED, DESKTOP) for fault in trial.faults(game, whole, size, every)] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_spot_that_the_mat_does_not_know_is_still_drawn(trial, game):
    table = filmed(game, **next(iter(games.ruleset(game).matches.values())))
    table["lines"][0]["frames"][0]["changes"]["spots"] |= {
        "p1.moons": {"kind": "counter", "label": "Moons", "owner": "p1", "value": 3, "most": None},
        "vault": {"kind": "pile", "label": "Vault", "owner": None, "cards": [None, None]},
    }
    assert trial.faults(game, table, PHONE, 1000) == []
    assert trial.all(at("p1.moons")).inner_text().split() == ["Moons", "3"]


def test_a_vanguard_mat_with_every_extra_zone_can_be_read(trial):
    table = trial.read("replays/vanguard/a-battle")
    start = table["lines"][0]["frames"][0]["changes"]
    table["lines"][0]["frames"][1:] = []
    for player in ("p1", "p2"):
        unit = start["spots"][f"{player}.field.vanguard"]
        piles = ("ride-deck", "g-zone", "crest-zone", "order-zone", "prison", "bind", "dress.vanguard")
        extras = {pile: unit | {"kind": "pile", "label": pile.capitalize()} for pile in piles}
        extras |= {
            "mate": unit,
            "field.accel-1": unit,
            "guardians": unit | {"kind": "pile", "cards": unit["cards"] * 4},
        }
        extras["energy"] = {"kind": "counter", "label": "Energy", "owner": player, "value": 7, "most": 10}
        start["spots"] |= {f"{player}.{name}": spot for name, spot in extras.items()}
    assert [fault for size in (DESKTOP, PHONE) for fault in trial.faults("vanguard", table, size)] == []


def test_a_name_that_is_too_wide_is_set_narrower_and_a_filler_is_a_back(trial):
    cards = {"Unpronounceable Juggernaut": {"type": "summon", "attack": 12, "defense": 10, "movement": 3}}
    own = {"hand": ["Blank"], "field": {"a1": "Wayfarer", "c3": "Unpronounceable Juggernaut"}}
    assert trial.faults("kyoukai", filmed("kyoukai", cards=cards, setup=DIAMOND | {"p1": own}), PHONE) == []
    assert trial.all(f"{at('field.c3')} .rb-name").inner_text().split() == ["Unpronounceable", "Juggernaut"]
    assert trial.all(f"{at('field.c3')} .rb-stat").all_inner_texts() == ["12", "10", "3"]
    assert trial.all(at("p1.hand/0")).inner_text() == ""


def test_a_card_travels_to_its_zone_and_back_again(trial):
    summoned = first(trial.replay("gate-ruler/summoning-priority"), "gate-ruler.summoning.empty-zone")
    trial.show(summoned - 1)
    drive, left = trial.centre(at("exvader.drive/0")), trial.centre(at("exvader.field.left"))
    trial.show(summoned, "forward")
    assert trial.centre(f"{at('exvader.field.left')} .rb-held").expected == drive
    assert trial.centre(at("exvader.field.left")).expected == left  # the button is already there to be tapped
    trial.show(summoned - 1, "back")
    assert trial.centre(f"{at('exvader.drive/0')} .rb-held").expected == left


def test_defense_absorbs_and_the_gate_is_seen_to_be_destroyed(trial):
    frames = trial.replay("kyoukai/damage")
    absorbed = first(frames, "kyoukai.damage.defense-first")
    trial.show(absorbed - 1)
    trial.show(absorbed, "forward")
    assert trial.all(f'{at("field.b4")} [data-stat="DEF"] b').text_content() == "0"
    assert trial.all('.rb-delta[data-trend="absorbed"]').text_content() == "\u22122"
    trial.show(first(frames, "kyoukai.damage.discard"), "forward")
    assert set(trial.all(".rb-ghost .rb-name").all_text_contents()) == {"Recruit "}
    assert trial.all(".rb-trace[data-destroyed]").text_content().strip() == "Recruit"
    trial.show(0)
    assert trial.all(".rb-ghost, .rb-trace, [data-counting]").count() == 0


def test_reduced_motion_moves_nothing_and_still_shows_what_happened(trial):
    trial.page.emulate_media(reduced_motion="reduce")
    destroyed = first(trial.replay("kyoukai/damage"), "kyoukai.damage.discard")
    for index in range(destroyed + 1):
        trial.show(index, "forward")
        assert trial.page.evaluate("trial.board.getAnimations({ subtree: true }).length") == 0
    assert trial.all(".rb-trace").count() == 1


def test_a_move_goes_round_an_enemy_gate(trial):
    setup = DIAMOND | {"p2": {"field": {"e5": "Kindler", "c2": "Recruit"}}}
    steps = [{"do": command} for command in ("p1 move b2", "resolve", "p1 go c3")]
    table = filmed("kyoukai", setup=setup, steps=steps)
    moved = len(table["lines"][0]["frames"]) - 1
    while table["lines"][0]["frames"][moved].get("focus") != ["field.b2", "field.c3"]:
        moved -= 1
    trial.open("kyoukai", table)
    for index, motion, mover in (
        (moved - 1, "none", None),
        (moved, "forward", "field.c3"),
        (moved - 1, "back", "field.b2"),
    ):
        trial.show(index, motion)
        if mover:
            trial.wind(0.5)
            assert trial.centre(f"{at(mover)} .rb-held").expected == trial.centre(at("field.b3"))


@pytest.mark.parametrize(
    ("name", "rule", "gesture"),
    [
        ("kyoukai/damage", "kyoukai.action.attack", "attack"),
        ("kyoukai/damage", "kyoukai.open.place", "target"),
        ("gate-ruler/moving", "gate-ruler.units.move", "move"),
        ("duel/a-turn", "duel.turn.draw", "draw"),
        ("vanguard/a-battle", "vanguard.battle.boost", "support"),
    ],
)
def test_each_kind_of_event_has_its_own_arrow(trial, name, rule, gesture):
    trial.show(first(trial.replay(name), rule))
    assert trial.all(".rb-arrow:not([data-waiting])").get_attribute("data-gesture") == gesture


def test_a_notes_marks_are_drawn_as_text_and_shapes(trial):
    marks = [{"arrow": ["field.b2", "field.e5"]}, {"highlight": "p2.life"}, {"label": "<b>Here</b>", "at": "field.c3"}]
    trial.open("kyoukai", filmed("kyoukai", setup=DIAMOND, steps=[{"marks": marks}]))
    trial.show(1)
    assert trial.all('.rb-arrow[data-gesture="note"]').count() == 1
    assert trial.centre(".rb-highlight").expected == trial.centre(at("p2.life"))
    assert trial.all(".rb-flag").inner_text() == "<b>Here</b>"
    assert trial.centre(".rb-flag").expected == trial.centre(at("field.c3"))


def test_the_keyboard_reaches_an_empty_zone_and_an_offered_one_is_lit(trial):
    trial.open("kyoukai", filmed("kyoukai", setup=DIAMOND))
    trial.page.evaluate("trial.board.addEventListener('rs-tap', ({ detail }) => { window.tapped = detail.address })")
    trial.all(at("field.b2")).focus()
    trial.page.keyboard.press("Shift+ArrowUp")
    trial.page.keyboard.press("Enter")
    assert trial.page.evaluate("tapped") == "field.c3"
    trial.page.evaluate("Object.assign(trial.board, { offered: ['field.d4'] }).updateComplete")
    assert trial.all('[data-light="offered"][tabindex="0"]').get_attribute("data-at") == "field.d4"


@pytest.mark.parametrize("scheme", ["default", "slate"])
def test_axe_finds_no_violation_on_any_mat(trial, scheme):
    trial.page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    trial.page.evaluate("scheme => { document.body.dataset.mdColorScheme = scheme }", scheme)
    for name in ("gate-ruler/terminus", "kyoukai/damage", "vanguard/a-battle", "duel/team-battle"):
        trial.show(len(trial.replay(name)) // 2)
        violations = trial.page.evaluate("axe.run('#trial').then((result) => result.violations)")
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []


def lit(trial, game, table):
    """The chart's title and lit node at each frame that lights one."""
    return [tuple(each) for each in trial.call("litNodes", game, table)]


def test_the_summoning_chart_follows_the_exvaders_drives(trial):
    nodes = lit(trial, "gate-ruler", trial.read("replays/gate-ruler/summoning-priority"))
    summons = [node for title, node in nodes if title == "Where the driven unit goes"]
    assert list(dict.fromkeys(summons)) == ["Left", "Right", "Defense", "Dropped", "Wins tie", "Replaces"]


def test_the_damage_chart_follows_the_rule_texts_three_examples(trial):
    nodes = lit(trial, "kyoukai", trial.read("replays/kyoukai/damage"))
    assert [node for title, node in nodes if title == "Damage to a zone"] == [
        *("Gets through", "Discarded"),
        "All absorbed",
        *("All absorbed", "Gets through", "Discarded"),
        *("Gets through", "Life lost"),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_some_replay_lights_every_node_of_every_chart(trial, game):
    charts = json.loads((ROOT / f"engine/web/board/mats/{game}.json").read_bytes())["charts"]
    films = [json.loads(file.read_bytes()) for file in (trial.assets / "replays" / game).rglob("*.json")]
    frames = [frame | {"changes": {}} for each in films for line in each["lines"] for frame in line["frames"]]
    found = lit(trial, game, {"lines": [{"frames": frames}]})
    assert {(chart["title"], node["short"]) for chart in charts for node in chart["nodes"]} == set(found)


@pytest.mark.parametrize("damage", [0, 3])
def test_a_stand_in_says_so_in_words_beside_its_other_tags(trial, damage):
    knight = {"card": "Gold Knight", "rested": True, "damage": damage}
    table = filmed("gate-ruler", setup={"exvader": {"fault": 6, "field": {"defense": knight}}})
    trial.open("gate-ruler", table, [344, 400])
    tags = trial.all(f"{at('exvader.field.defense')} .rb-tags").inner_text().split()
    assert tags[:2] == ["stand-in", "3" if damage else "CNT"]
