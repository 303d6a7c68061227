"""Cards from a file: what they can say, and what is refused."""

import re

import pytest

from rulestep import MalformedError, games, start
from rulestep.abilities import words_used
from rulestep.games.kyoukai.host import LANGUAGE
from rulestep.replay.format import read_replay
from tests.support import ROOT

KYOUKAI = games.ruleset("kyoukai")


def make(data):
    return KYOUKAI.make_prints(KYOUKAI.read_cards({"Oddity": data}))[0]


def test_every_word_of_kyoukais_own_is_on_a_built_in_card():
    used = words_used(ability for card in KYOUKAI.library for ability in (card.open, card.skill) if ability)
    own = {f"{line.kind} {line.word}" for line in LANGUAGE.manual() if not line.shared}
    by_stat = {f"{kind} {stat}" for kind in ("value", "filter") for stat in ("attack", "defense", "movement")}
    assert {word for word in own - used - by_stat if not word.startswith(("property", "duration"))} == set()


def test_a_mistake_gets_its_line_its_cause_and_a_suggestion():
    text = """
        format: 1
        game: kyoukai
        cards:
          Oddity:
            type: fast
            open:
              effects:
                - draw: 1
                - ready:
                    from: your-gate
    """
    with pytest.raises(MalformedError, match='unknown selector "your-gate"; did you mean "your-gates"') as caught:
        read_replay(text)
    assert caught.value.line == 11


def test_the_example_on_the_cards_page_plays(play):
    example = re.search(r"```yaml\n.*?(cards:.*?)setup:", (ROOT / "docs/kyoukai/cards.md").read_text(), re.S)[1]
    steps = "p1 skill c2 target c3; resolve; {field.c3: Pouncer}"
    play("field: {a1: Wayfarer, c2: Pouncer}", "field: {e5: Kindler, c3: Bulwark}", steps, example)


def test_a_file_can_use_modes_and_grant_a_passive(play):
    play(
        "hand: [Boon], field: {a1: Wayfarer, e4: Recruit}",
        "field: {e5: Kindler}",
        "p1 open Boon at b1; resolve; no p1 option 3; p1 option 2; p1 choose e4; p1 move e4; resolve; p1 go e3;"
        "{p1.hand: [Blank]}; p1 end; resolve; p2 end; resolve; p1 move e3; resolve; p1 go e2; {p1.hand.count: 2}",
        "cards: {Boon: {type: fast, open: {effects: [{one-of: [[{heal: 1}], [{give: {to: {from: your-gates, choose: 1},"
        " until: turn, abilities: {when: enters, effects: [{draw: 1}]}}}]]}]}}}",
    )


def test_a_skill_can_be_used_from_the_shattered_pile_by_going_under_the_deck(play):
    play(
        "deck: [Blank], shattered: [Echo], field: {a1: {card: Wayfarer, rested: true}}",
        "field: {e5: Participant}",
        "p1 skill Echo target e5; resolve; {p2.life: 18, p1.deck: [Blank, Echo]}; no p1 skill Echo target e5",
        "cards: {Echo: {type: normal, skill: "
        "{from: shattered, cost: [return-self], target: any-zone, effects: [{damage: 2}]}}}",
    )


def test_a_spirit_that_opens_fast_is_offered_as_a_response():
    skill = {"type": "passive", "from": "anywhere", "always": [{"give": {"opens-fast": True}}]}
    setup = {"p1": {"field": {"a1": "Wayfarer"}}, "p2": {"field": {"e5": "Kindler"}, "spirit-deck": ["Quick", "Wisp"]}}
    game = start("kyoukai", setup, cards={"Quick": {"type": "spirit", "skill": skill}})
    game.apply("p1 attack a1 target a2")
    assert {command.split()[2] for command in game.legal_actions() if " open " in command} == {"Quick"}


def test_a_passive_with_no_trigger_says_that_it_never_happens():
    card = make({"type": "summon", "skill": {"type": "passive", "target": "any-zone", "effects": [{"damage": 1}]}})
    assert "never happens" in KYOUKAI.describe(card).text[0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"attack": 1}, "type.* is missing"),
        ({"type": "fast", "attack": 1}, "has no Stats"),
        ({"type": "entrant", "open": {"effects": [{"draw": 1}]}}, "never Opened"),
        ({"type": "fast", "open": {"effects": [{"damage": 1}]}}, "needs a target"),
        ({"type": "fast", "open": {"target": "any-zone", "effects": [{"strike": "target"}]}}, "Gate with Stats"),
        ({"type": "summon", "skill": {"effects": [{"ready": "chosen"}]}}, "earlier choose"),
        ({"type": "summon", "skill": {"effects": [{"move": {"to": "vacated-zone"}}]}}, "earlier move"),
        ({"type": "summon", "skill": {"from": "discard", "effects": [{"draw": 1}]}}, "stops its reuse"),
        (
            {"type": "summon", "skill": {"from": "hand", "cost": ["discard-self"], "target": "bordering-zone"}},
            "borders",
        ),
        ({"type": "summon", "skill": {"cost": ["open-anywhere"]}}, 'unknown key "supported"'),
        ({"type": "summon", "skill": {"always": ["diagonal"]}}, "only a Passive"),
        ({"type": "summon", "skill": {"type": "passive", "when": "enters-corner"}}, "needs effects"),
        ({"type": "summon", "open": {"cost": ["head-start"]}}, "only a Spirit"),
        ({"type": "fast", "open": {"target": "your-hand", "effects": [{"ready": "opponent"}]}}, "needs a Gate"),
        ({"type": "fast", "open": {"effects": [{"add-text": [{"draw": 1}]}]}}, "when: leaves"),
        ({"type": "fast", "open": {"effects": [{"give": {"abilities": {"effects": [{"draw": 1}]}}}]}}, "a Passive"),
    ],
)
def test_a_senseless_card_is_malformed(data, cause):
    with pytest.raises(MalformedError, match=cause):
        make(data)
