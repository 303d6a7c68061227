"""Edge cases, the eras, and the ability words that no built-in card uses."""

import re

import pytest

from rulestep import Game
from rulestep.core.setup import Setup
from rulestep.games.vanguard import RULESET, decks
from rulestep.replay.format import read_replay
from rulestep.replay.write import position_data, to_yaml
from rulestep.simulate import play_out
from tests.support import ROOT, holds

ERAS = ["original", "v", "overdress"]


def check(era, setup, steps, cards=""):
    return holds("vanguard", f"readings: {{era: {era}}}\ncards: {{{cards}}}\nsetup: {{{setup}}}\nsteps: [{steps}]")


def sides(p1, p2="field: {vanguard: Sky Marshal}", phase="main"):
    return f"phase: {phase}, p1: {{{p1}}}, p2: {{{p2}}}"


@pytest.mark.parametrize(("era", "power"), [("original", 5000), ("v", 10000), ("overdress", 10000)])
def test_trigger_power_follows_the_era_as_the_rules_page_says(era, power):
    check(
        era,
        sides("field: {vanguard: Sky Lancer}, deck: [Sky Seer, 5x Blank]", phase="battle"),
        "do: p1 attack vanguard target vanguard, do: resolve, do: p1 trigger power vanguard, "
        f"expect: {{p1.field.vanguard.power: {10000 + power}}}",
    )
    page = (ROOT / "docs/vanguard/rules.md").read_text()
    powers, kinds = (
        re.search(rf"{row}.*?\| (.*) \|", page)[1].split(" | ") for row in ("Power on most triggers]]", "Triggers]]")
    )
    assert powers[ERAS.index(era)] == f"{power:,}"
    assert kinds[ERAS.index(era)].split(", ") == list(decks.ERA_TRIGGERS[era][3:])


@pytest.mark.parametrize(("era", "verdict"), [("original", "refuse"), ("v", "do"), ("overdress", "do")])
def test_a_guardian_is_limited_by_grade_only_in_the_original_era(era, verdict):
    defender = "field: {vanguard: Sky Squire, front-left: Sky Lancer}, hand: [Sky Marshal]"
    steps = f'do: p1 attack vanguard target vanguard, {verdict}: p2 guard "Sky Marshal", do: p2 intercept front-left'
    check(era, sides("field: {vanguard: Sky Lancer}", defender, "battle"), steps)


@pytest.mark.parametrize(
    ("era", "began", "enemy", "permit", "verdict"),
    [
        ("original", 3, "Sky Lancer", 0, "refuse"),
        ("v", 3, "Sky Lancer", 0, "do"),
        ("v", 2, "Sky Lancer", 0, "refuse"),
        ("v", 2, "Sky Marshal", 0, "do"),
        ("overdress", 3, "Sky Marshal", 0, "refuse"),
        ("overdress", 3, "Sky Marshal", 1, "do"),
    ],
)
def test_each_era_has_its_own_condition_for_stride(era, began, enemy, permit, verdict):
    own = "field: {vanguard: Sky Marshal}, hand: [Sky Admiral], g-zone: [Storm Titan]"
    check(
        era,
        sides(
            f"{own}, grade-at-start: {began}, order-zone: [{permit}x Permit]", f"field: {{vanguard: {enemy}}}", "ride"
        ),
        f'{verdict}: p1 stride "Storm Titan" discard "Sky Admiral"',
        "Permit: {type: set-order, abilities: [{type: cont, effects: [may-stride]}]}",
    )


def test_a_g_unit_has_the_name_of_its_heart():
    check(
        "original",
        sides("field: {vanguard: Storm Titan, back-center: Wingal}, heart: Blaster Blade", phase="battle"),
        "do: p1 attack vanguard target vanguard boost back-center, expect: {p1.field.vanguard.power: 34000}, "
        "do: resolve, do: p1 end, expect: {p1.field.vanguard: Blaster Blade, p1.field.vanguard.rested: true}",
    )


def test_riding_over_a_g_unit_sends_it_home_and_its_heart_to_the_soul():
    check(
        "original",
        sides("field: {vanguard: Storm Titan}, heart: Sky Marshal, hand: [Usurper]"),
        "do: p1 activate Usurper, expect: {p1.soul: [Sky Marshal], p1.g-zone-face-up: [Storm Titan], p1.heart: null}",
        "Usurper: {abilities: [{type: act, from: [hand], effects: [ride-self]}]}",
    )


@pytest.mark.parametrize("when", ["turn-begins", "ride-phase", "main-phase", "battle-phase", "turn-ends"])
def test_an_ability_for_a_moment_of_the_turn_is_played_once_even_if_the_turn_is_ended_early(when):
    played = 2 if when in ("turn-begins", "ride-phase") else 1  # the steps stop in the next turn's ride phase
    check(
        "original",
        sides("field: {vanguard: Clock}", "field: {vanguard: Blank}", "start"),
        f"do: p1 end, do: p2 end, expect: {{turn: 5, p1.soul.count: {played}}}",
        f"Clock: {{abilities: [{{type: auto, when: {when}, effects: [{{soul-charge: 1}}]}}]}}",
    )


def test_a_once_per_turn_auto_stands_a_unit_only_once():
    attack = "p1 attack front-left target vanguard"
    check(
        "original",
        sides("field: {vanguard: Blank, front-left: Twice}", phase="battle"),
        f"do: {attack}, do: resolve, do: {attack}, do: resolve, refuse: {attack}",
        "Twice: {abilities: [{type: auto, when: battle-ends, once-per-turn: true, effects: [stand]}]}",
    )


def test_a_second_act_is_named_by_its_number():
    check(
        "original",
        sides("field: {vanguard: Sky Squire, back-left: Miller}"),
        "do: p1 activate back-left, expect: {p1.drop: [2x Blank], p1.field.vanguard.critical: 2}, "
        "do: p1 activate back-left ability 2, refuse: p1 target vanguard, do: p1 target back-left, "
        "expect: {p1.field.back-left: null}",
        "Miller: {abilities: [{type: act, cost: [{discard-top: 2}], target: own-vanguard, effects: [{critical: 1}]}, "
        "{type: act, target: own-rear-guard, effects: [retire]}]}",
    )


def test_a_critical_of_zero_hits_for_no_damage():
    own = "field: {vanguard: {card: Sky Marshal, bonuses: [{critical: -3}]}}"
    steps = "do: p1 attack vanguard target vanguard, do: resolve, expect: {p2.damage.count: 0}"
    check("original", sides(own, phase="battle"), steps)


def test_a_stand_trigger_needs_no_rear_guard_when_none_is_rested():
    own = "field: {vanguard: Sky Lancer, back-left: Sky Squire}, deck: [Sky Bugler, 5x Blank]"
    steps = "do: p1 attack vanguard target vanguard, do: resolve, do: p1 trigger power vanguard"
    check("original", sides(own, phase="battle"), f"{steps}, expect: {{p2.damage.count: 1}}")


def test_a_heal_with_no_damage_gives_only_power():
    check(
        "original",
        sides("field: {vanguard: Sky Marshal}", "field: {vanguard: Sky Lancer}, deck: [Sky Medic, Blank]", "battle"),
        'do: p1 attack vanguard target vanguard, do: resolve, refuse: p2 trigger power vanguard heal "Sky Medic", '
        "do: p2 trigger power vanguard, expect: {p2.damage: [Sky Medic]}",
    )


def test_a_front_trigger_reaches_an_accel_circle_but_not_the_back_row():
    own = "field: {vanguard: Harbor Knight, accel-1: Harbor Page, back-left: Wingal}, gift: accel-1, accel-circles: 1"
    check(
        "v",
        sides(f"{own}, deck: [Harbor Herald, 5x Blank]", phase="battle"),
        "do: p1 attack vanguard target vanguard, do: resolve, "
        "expect: {p1.field.accel-1.power: 28000, p1.field.back-left.power: 6000}",
    )


def test_a_gift_of_another_kind_gives_nothing():
    own = "field: {vanguard: Harbor Champion}, hand: [Harbor Corsair], gift: force-1, markers: [vanguard]"
    steps = 'do: p1 ride "Harbor Corsair", refuse: p1 gift I, expect: {p1.field.vanguard.power: 22000}'
    check("v", sides(own, phase="ride"), steps)


def test_a_ride_from_the_ride_deck_is_never_a_persona_ride():
    own = "field: {vanguard: Ember Sovereign}, hand: [Blank], ride-deck: [Ember Sovereign]"
    check("overdress", sides(own, phase="ride"), 'refuse: p1 ride "Ember Sovereign" discard Blank')


def test_a_huge_hand_lists_its_strides_quickly():
    cards = {f"Card {number}": {"grade": number % 4} for number in range(400)}
    own = {"field": {"vanguard": "Sky Marshal"}, "hand": list(cards), "g-zone": ["Storm Titan"]}
    position = {"phase": "ride", "p1": own, "p2": {"field": {"vanguard": "Sky Marshal"}}}
    game = Game(Setup.read(RULESET, {"cards": cards, "setup": position}))
    assert 0 < sum(" stride " in action for action in game.legal_actions()) <= 600
    assert game.refusal('p1 stride "Storm Titan" discard "Card 1" "Card 5" "Card 9" "Card 13"') is None


def test_the_board_shows_the_sum_of_a_battle():
    own = "field: {vanguard: Sky Marshal, back-center: Sky Squire}, deck: [3x Sky Seer, 5x Blank]"
    view = check(
        "original",
        sides(own, "field: {vanguard: Sky Lancer}, hand: [Sky Medic]", "battle"),
        'do: p1 attack vanguard target vanguard boost back-center, do: p2 guard "Sky Medic", do: resolve, '
        "do: p1 trigger power vanguard",
    ).game.view("p2")
    assert view["remarks"] == [
        "Battle, drive step: the attacker Sky Marshal has 24,000 (11,000 base + 8,000 boost + 5,000 triggers); "
        "its target Sky Lancer has 20,000 (10,000 base + 10,000 shields)."
    ]
    assert [view["extra"]["battle"][role]["total"] for role in ("attacker", "target")] == [24000, 20000]


@pytest.mark.parametrize("seat", ["p1", "p2"])
def test_the_computer_beats_a_random_player_from_either_seat(seat):
    setups = [Setup.read(RULESET, match) for match in RULESET.matches.values()]
    assert sum(play_out(setup, seed, [seat]).winner == seat for setup in setups for seed in range(4)) >= 18


def test_an_over_trigger_that_draws_first_draws_only_once():
    check(
        "overdress",
        sides(
            "field: {vanguard: Ember Knight, front-left: Ember Knight}",
            "field: {vanguard: Ember Knight}, deck: [Ember Phoenix, 5x Blank]",
            "battle",
        ),
        "do: p1 attack front-left target vanguard, do: resolve, do: p2 draw-first, do: p2 trigger power vanguard, "
        "expect: {p2.hand: [Blank], p2.removed: [Ember Phoenix], p2.damage: []}",
    )


def test_g_assist_that_takes_nothing_costs_no_g_units():
    check(
        "original",
        sides("field: {vanguard: Sky Squire}, g-zone: [2x Storm Titan]", phase="ride"),
        "do: p1 assist, do: p1 decline, refuse: p1 assist, expect: {p1.g-zone.count: 2, p1.removed: []}",
    )


def test_an_ability_that_is_left_behind_cites_the_same_rule_from_a_saved_position():
    game = check(
        "overdress",
        sides(
            "field: {vanguard: Ember Colossus, front-left: Ember Knight}, deck: [D-BT01/016, 9x Blank]", phase="battle"
        ),
        "do: p1 attack vanguard target vanguard, do: resolve, do: p1 trigger power front-left, do: resolve, "
        "do: p1 end, do: p2 end, do: p1 next, do: p1 next",
    ).game
    for each in (Game(read_replay(to_yaml(position_data(game))).setup), game):
        events = [*each.apply("p1 attack vanguard target vanguard"), *each.apply("p2 pass")]
        (hit,) = [event for event in events if "The attack hits" in event.text]
        assert [rule.id for rule in hit.rules] == ["vanguard.battle.hit", "vanguard.abilities.cont"]
