"""Each mechanic against the Comprehensive Rules 4.55, whose numbers head the tests, and all of them in random play."""

import random
from functools import cache
from pathlib import Path

import pytest
import yaml

from rulestep import Game
from rulestep.core.document import parse_yaml
from rulestep.core.setup import Setup
from rulestep.games.vanguard import RULESET
from rulestep.replay.format import replay_from_data
from rulestep.replay.run import run_replay
from tests.test_random_play import keep_invariants

GENERATOR = "Energy Generator"
SWING = "p1 attack vanguard target vanguard"


@cache
def cards():
    return parse_yaml(Path(__file__).with_name("mechanics.yaml").read_text()).data


def step(text):
    """A command; a command to refuse, after `!` and before `@` and a rule; or expectations in braces."""
    if text.startswith("{"):
        return {"expect": yaml.safe_load(text)}
    command, _, rule = text.partition(" @")
    if command.startswith("!"):
        return {"refuse": command[1:], "because": f"vanguard.{rule}"}
    return {"do": command} | ({"cites": [f"vanguard.{rule}"]} if rule else {})


def play(p1, *steps, p2="", era="overdress", more=None, **setup):
    sides = {"p1": yaml.safe_load(f"{{{p1}}}"), "p2": yaml.safe_load(f"{{{p2}}}")}
    for side in sides.values():
        side["field"] = {"vanguard": "Three"} | side.get("field", {})
    used = {name: card for name, card in cards().items() if name in p1 + p2 + "Three"}
    data = {"format": 1, "game": "vanguard", "readings": {"era": era}, "cards": used | (more or {})}
    run = run_replay(replay_from_data(data | {"setup": setup | sides, "steps": list(map(step, steps))}))
    assert [str(failure) for failure in run.failures] == []


@pytest.mark.parametrize(("turn", "first", "later"), [(1, 0, 3), (2, 3, 6)])
def test_7_48_the_generator_arrives_with_the_first_ride(turn, first, later):
    play(
        f"field: {{vanguard: Zero}}, hand: [One], ride-deck: [{GENERATOR}, Two]",
        *("p1 ride One @energy.generator", f"{{p1.crest-zone: [{GENERATOR}], p1.energy: {first}}}"),
        *("p1 end", "p2 end", f"{{p1.energy: {later}}}"),
        phase="ride",
        turn=turn,
    )


def test_7_48_2_energy_stops_at_its_limit_and_7_49_2_is_spent_in_full():
    use = f'p1 activate "{GENERATOR}"'
    play(f"crest-zone: [{GENERATOR}], energy: 9", "{p1.energy: 10}", "p1 next", use, "{p1.energy: 3}", phase="ride")
    play(f"crest-zone: [{GENERATOR}], energy: 6", f"!{use} @energy.blast")


def test_6_7_overdress_stacks_and_the_stack_moves_as_one():
    play(
        "field: {front-left: {card: Zero, rested: true}, back-left: One}, hand: [2x Dresser]",
        *("!p1 overdress Dresser on back-left @dress.overdress", "p1 overdress Dresser on front-left"),
        "{p1.field.front-left.power: 15000, p1.field.front-left.rested: false, p1.drop: []}",
        *(
            "p1 overdress Dresser on front-left",
            "{p1.dress.front-left: [Dresser, Zero], p1.field.front-left.power: 20000}",
        ),
        *("p1 end", "p2 next", "p2 next", "p2 attack vanguard target vanguard", "p1 intercept front-left", "resolve"),
        "{p1.drop: [2x Dresser, Zero]}",
    )


def test_9_9_2_5_overdress_minds_the_grade():
    play(
        "field: {vanguard: One, front-left: Zero}, hand: [Dresser]",
        "!p1 overdress Dresser on front-left @dress.overdress",
    )


def test_6_8_xoverdress_takes_one_unit_for_each_name_and_is_no_overdress():
    cross = "p1 xoverdress Crosser to front-right over"
    play(
        "field: {front-left: One, back-left: Zero, back-right: One, front-right: Two}, hand: [Crosser]",
        *(f"!{cross} front-left back-right @dress.xoverdress", f"{cross} front-left back-left"),
        "{p1.dress.front-right: [One, Zero], p1.field.front-left: null, p1.drop: [Two]}",
        "{p1.field.front-right.critical: 1}",
    )


def test_14_48_revoldress_rides_standing_and_is_no_persona_ride():
    play(
        "field: {vanguard: Revolver}, hand: [Three]",
        *(SWING, "resolve", "p1 choose Three", "{p1.field.vanguard.power: 13000, p1.soul: [Revolver]}", SWING),
        phase="battle",
    )


def test_12_3_3_a_divine_skill_is_spent_for_every_copy_once_it_changes_something():
    play(
        "field: {vanguard: {card: Three, rested: true}, front-left: Deity, front-right: Deity}",
        *("p1 activate front-left", "!p1 activate front-right @once.divine-skill"),
    )
    play("field: {front-left: Deity}", "p1 activate front-left", "{p1.divine-skill-used: 0}")


def test_a_cost_with_or_offers_only_what_can_be_paid():
    steps = ("p1 activate front-left ability 2", "!p1 option 2 @abilities.effects", "p1 option 1", "{p1.energy: 1}")
    play("field: {front-left: Deity}, energy: 4", *steps)


def test_14_51_2_2_a_second_regalis_piece_does_nothing():
    play(
        "hand: [2x Regalia]",
        *("p1 play Regalia", "!p1 play Regalia @overdress.orders", "p1 end", "p2 end", "p1 next"),
        *("p1 play Regalia @once.regalis-piece", "{p1.hand: [2x Blank], p1.drop: [2x Regalia]}"),
    )


def test_15_4_tokens_go_to_separate_circles_and_vanish():
    play(
        "field: {back-left: Gardener}, hand: [One]",
        *(
            "p1 activate back-left",
            "p1 target front-left",
            "!p1 target front-left @main.superior",
            "p1 target back-center",
        ),
        *("{p1.field.front-left.power: 5000}", "p1 call One to back-center @tokens.vanish", "{p1.drop: []}"),
    )


def test_15_5_a_ticket_is_a_card_in_hand():
    play("field: {vanguard: Shielder}, hand: [One]", "p1 ride One", "{p1.hand: [Quick Shield]}", phase="ride")


def test_17_5_a_prison_holds_until_bail_or_its_own_end():
    side, enemy = "field: {back-left: Jailer}, damage: [Blank]", "field: {front-left: One}, soul: [Blank]"
    jail = ("p1 activate back-left", "p1 target front-left")
    play(side, *jail, "{p2.field.front-left: One}", p2=enemy)
    side += ", order-zone: [Jail]"
    play(
        side,
        *jail,
        "{p1.prison: [One], p2.drop: []}",
        "p1 activate Jail",
        "p1 choose Blank",
        "{p2.drop: [One]}",
        p2=enemy,
    )
    bail = ("p2 activate Jail @nations.bail", "p2 choose Blank", "p2 choose One", "p2 target back-right")
    play(side, *jail, "p1 end", "p2 next", *bail, "{p2.field.back-right: One, p1.prison: []}", p2=enemy)


def test_4_17_3_1_a_face_down_prison_takes_nobody():
    play(
        "field: {back-left: Jailer}, order-zone: [{card: Jail, face-down: true}]",
        *("p1 activate back-left", "p1 target front-left", "{p2.field.front-left: One, p2.drop: []}"),
        p2="field: {front-left: One}",
    )


@pytest.mark.parametrize(
    ("zone", "power", "abyssal"), [("Night", 10000, 0), ("2x Night", 8000, 1), ("Night, Jail", 8000, 0)]
)
def test_7_43_a_world_has_one_name(zone, power, abyssal):
    play(
        f"field: {{front-left: Owl}}, order-zone: [{zone}]",
        f"{{p1.field.front-left.power: {power}, p1.abyssal-dark-night: {abyssal}}}",
    )


def test_7_42_final_rush_lasts_for_the_turn():
    power = "{{p1.field.vanguard.power: {}}}".format
    play("field: {vanguard: Rusher}", power(15000), "p1 end", power(10000), phase="ride")


def test_7_44_alchemagic_pays_both_costs_and_counts_as_one_order():
    side, both = (
        "field: {vanguard: Alchemist, back-left: Apprentice}, hand: [Study], drop: [Brew, Study]",
        "p1 play Study alchemagic",
    )
    play(f"{side}, damage: [Blank]", f"!{both} Brew @nations.alchemagic", f"!{both} Study @nations.alchemagic")
    done = "{p1.bind: [Brew], p1.soul.count: 2, p1.hand: [Blank], p1.drop: [2x Study]}"
    play(f"{side}, damage: [2x Blank]", f"{both} Brew", "p1 choose Blank", "p1 choose Blank", done)
    play(f"{side}, damage: [Blank]", "p1 activate back-left", f"{both} Brew", "p1 choose Blank", done)


def test_17_7_arms_stay_only_on_their_own_vanguard():
    play("field: {vanguard: Two}, hand: [Sword]", "p1 play Sword", "{p1.drop: [Sword]}")
    play("hand: [Sword]", "p1 play Sword", "p1 next", SWING, "{p1.field.vanguard.power: 23000}")
    for rider, arms in (("Three", "Sword"), ("Monarch", "")):
        play(f"hand: [{rider}], arms: [Sword]", f"p1 ride {rider}", f"{{p1.arms: [{arms}]}}", phase="ride")


def test_17_11_operating_sets_a_product_off():
    play(
        "field: {back-left: Operator}, order-zone: [Machine]",
        "p1 activate back-left",
        "p1 choose Machine",
        "{p1.energy: 2}",
    )


def test_10_5_1_2_5_a_blitz_order_can_raise_the_limit_and_call_a_guardian():
    play(
        "field: {vanguard: Three}",
        *(SWING, "p2 play Encore", "p2 choose Zero", "{p2.field.vanguard.power: 23000}", "p2 play Encore"),
        p2="hand: [2x Encore], soul: [Zero]",
        phase="battle",
    )


def test_7_30_a_locked_card_blocks_its_circle_until_its_owners_end_phase():
    play(
        "field: {back-left: Locker}",
        *(
            "p1 activate back-left",
            "p1 target front-left",
            "p1 next",
            "!p1 attack vanguard target front-left @lock.lock",
        ),
        *("p1 end", "p2 next", "!p2 call One to front-left @lock.circle", "!p2 swap left @lock.circle"),
        *("{p2.field.front-left.locked: true}", "p2 end @lock.unlock"),
        "{p2.field.front-left.rested: false, p2.field.front-left.power: 10000}",
        p2="field: {front-left: {card: Two, rested: true}}, hand: [One]",
    )


def test_7_32_a_deleted_unit_keeps_its_bonuses_but_not_its_power_or_text():
    play(
        "field: {back-left: Deleter}",
        *("p1 activate back-left", "{p2.field.vanguard.power: 2000}", "p1 end", "{p2.final-rush: 0}", "p2 end"),
        "{p2.field.vanguard.power: 10000}",
        p2="field: {vanguard: {card: Rusher, bonuses: [{power: 2000}]}}",
    )


def test_7_29_and_11_9_7_a_bound_card_comes_back_by_a_timed_trigger():
    steps = ("p1 activate back-left", "p1 target their-front-left @lock.bind", "{p2.bind: [Martyr]}", "p1 end")
    play("field: {back-left: Binder}", *steps, "{p2.hand: [Martyr, Blank]}", p2="field: {front-left: Martyr}")


def test_14_11_and_6_4_a_legion_attacks_with_both_and_defends_with_its_leader():
    side = "field: {vanguard: Leader}, drop: [8x Blank], deck: [Two, 20x Blank], hand: [Three]"
    play(side, "!p1 activate vanguard @legion.seek-mate", p2="field: {vanguard: Two}", era="original")
    play(
        side,
        *("p1 activate vanguard", "p1 choose 4x Blank", "p1 choose Two", "!p1 activate vanguard @legion.seek-mate"),
        *("{p1.field.vanguard.power: 11000, p1.mate: Two}", "p1 next", SWING),
        *("{p1.field.vanguard.power: 21000, p1.mate.rested: true}", "resolve", "p1 end", "p2 end", "p1 ride Three"),
        "{p1.soul: [Leader, Two], p1.mate: null}",
        era="original",
    )


def test_6_5_2_2_4_a_legion_is_two_hearts_and_then_a_legion_again():
    play(
        "field: {vanguard: Leader}, mate: Two, hand: [Three], g-zone: [Titan]",
        *("p1 stride Titan discard Three", "p1 target mate", "{p1.field.vanguard.power: 25000}", "p1 end"),
        "{p1.field.vanguard: Leader, p1.mate: Two}",
        era="original",
        phase="ride",
    )


def test_14_8_forerunner_needs_a_rider_of_its_clan():
    side = "field: {vanguard: Pioneer}, hand: [One, Stranger]"
    play(side, "p1 ride One", "p1 pay", "p1 target back-center", "{p1.field.back-center: Pioneer}", phase="ride")
    play(side, "p1 ride Stranger", "!p1 pay @abilities.costs", phase="ride")


def test_14_9_a_lord_does_not_attack_beside_another_clan():
    play("field: {vanguard: Monarch, back-left: Stranger}", f"!{SWING} @keywords.lord", phase="battle")
    play("field: {vanguard: Monarch, back-left: One}", SWING, phase="battle")


def test_14_15_resist_stops_choosing_but_not_an_effect_on_all():
    enemy = "field: {back-left: Ghost, back-right: One}"
    play("field: {back-left: Locker}", "p1 activate back-left", "!p1 target back-left @abilities.effects", p2=enemy)
    play("field: {vanguard: Raider}", SWING, "{p2.drop: [Ghost, One]}", p2=enemy, phase="battle")


@pytest.mark.parametrize(("damage", "power"), [(4, 23000), (3, 13000)])
def test_14_7_limit_break_counts_damage(damage, power):
    side = f"field: {{vanguard: Breaker}}, hand: [Three], damage: [{damage}x Blank]"
    play(side, "p1 ride Three", f"{{p1.field.vanguard.power: {power}}}", phase="ride", era="original")


def test_10_5_1_2_3_a_g_guardian_costs_a_heal_and_goes_home_face_up():
    enemy, how = "g-zone: [Aegis], hand: [Healer]", {"phase": "battle", "era": "original"}
    steps = (SWING, "p2 guard Aegis", "p2 choose Healer", "{p2.field.vanguard.power: 28000}", "resolve")
    play("", *steps, "{p2.g-zone-face-up: [Aegis], p2.drop: [Healer]}", p2=enemy, **how)
    play("", SWING, "!p2 guard Aegis @stride.g-guardian", p2=f"{enemy}, g-zone-face-up: [4x Aegis]", **how)
    play("field: {vanguard: Two}", SWING, "!p2 guard Aegis @stride.g-guardian", p2=enemy, **how)


def test_6_6_3_an_ultimate_stride_costs_a_namesake_and_the_whole_g_zone():
    side, how = "hand: [Three, Monarch], g-zone: [Zeroth, Titan], g-zone-face-up", {"phase": "ride", "era": "original"}
    play(f"{side}: [2x Titan]", "!p1 stride Zeroth discard Three @stride.ultimate", **how)
    steps = ("!p1 stride Zeroth discard Monarch @stride.ultimate", "p1 stride Zeroth discard Three", "p1 end")
    play(f"{side}: [3x Titan]", *steps, "{p1.removed: [Zeroth, 4x Titan], p1.field.vanguard: Three}", **how)


def test_16_3_1_1_a_gift_from_an_effect_does_not_bar_another_kind():
    play(
        "field: {back-left: Giver}, hand: [Forceful, One]",
        *("p1 activate back-left", "p1 gift I", "p1 call One to accel-1", "p1 end", "p2 end", "p1 ride Forceful"),
        *(
            "p1 gift I to accel-1",
            "{p1.field.accel-1.power: 28000}",
            "p1 next",
            "!p1 activate back-left @abilities.once-per-turn",
        ),
        era="v",
    )


def test_6_2_a_superior_call_ignores_grade_and_the_rest_go_under_in_the_order_chosen():
    play(
        "field: {vanguard: One}, hand: [Caller], deck: [Two, Three, Zero, Blank]",
        *(
            "p1 call Caller to back-left",
            "p1 choose Three",
            "!p1 target back-left @main.superior",
            "p1 target front-left",
        ),
        *("p1 choose Zero Two", "{p1.field.front-left: Three, p1.deck: [Blank, Zero, Two]}"),
    )


def test_11_12_a_replaced_retirement_never_happens():
    side = "field: {back-left: Sniper, back-right: Avenger}"
    for victim, zone, power in (("Phoenix", "soul", 8000), ("Martyr", "hand", 13000)):
        done = f"{{p2.{zone}: [{victim}], p2.drop: [], p1.field.back-right.power: {power}}}"
        play(side, "p1 activate back-left", "p1 target their-back-left", done, p2=f"field: {{back-left: {victim}}}")


def test_7_35_damage_by_an_effect_is_checked_after_the_whole_effect():
    play(
        "field: {back-left: Bomber}",
        *("p1 activate back-left @damage.by-effect", "{p1.hand.count: 1, to-act: p2}", "p2 trigger power vanguard"),
        "{p2.damage: [Healer]}",
        p2="deck: [Healer, 5x Blank]",
    )


def test_10_4_1_10_each_guardian_guards_one_of_several_targets():
    play(
        "field: {vanguard: Sweeper}",
        *(SWING, "!p2 guard One @battle.several-targets", "!p2 intercept front-left for vanguard @battle.intercept"),
        *(
            "p2 guard One for front-left",
            "resolve",
            "{p2.damage.count: 1, p2.field.front-left: Two, p2.drop: [One, Two]}",
        ),
        p2="field: {vanguard: Two, front-left: Two, front-right: Two}, hand: [One]",
        phase="battle",
    )


@pytest.mark.parametrize(("era", "checks"), [("overdress", 1), ("v", 2)])
def test_11_10_2_4_a_rear_guard_stood_by_a_trigger_stops_drive_checking_only_today(era, checks):
    attack = "p1 attack front-left target vanguard"
    steps = (attack, "resolve", "p1 trigger power vanguard stand front-left", attack, "resolve")
    side = "field: {front-left: Driver}, deck: [Bugler, 9x Blank]"
    play(side, *steps, f"{{p1.hand.count: {checks}}}", phase="battle", era=era)


def test_10_5_1_2_2_guardians_come_together_from_v_on_and_must_if_an_effect_says_so():
    enemy, both = "hand: [One, Zero]", "p2 guard One Zero"
    play("", SWING, f"!{both} @battle.guard-together", p2=enemy, phase="battle", era="original")
    steps = (SWING, "!p2 guard One @battle.guard-restriction", both, "{p2.field.vanguard.power: 28000}")
    play("field: {vanguard: Bully}", *steps, p2=enemy, phase="battle", era="v")


def test_7_38_an_attack_can_be_turned_on_another_unit():
    steps = (SWING, "p2 pay", "resolve", "{p2.damage.count: 0, p2.drop: [Decoy]}")
    play("", *steps, p2="field: {back-left: Decoy}", phase="battle")


def test_13_5_a_player_with_no_vanguard_rides_from_the_soul_or_loses():
    side = "field: {back-left: Usurper}"
    play(side, "p1 activate back-left", "p2 choose One", "{p2.field.vanguard: One}", p2="soul: [Zero, One]")
    play(side, "p1 activate back-left @winning.no-vanguard", "{winner: p1}", p2="soul: [Study]")


def test_4_18_4_a_card_from_the_ride_deck_never_enters_the_deck():
    enemy = "field: {back-left: One}, from-ride-deck: [field.back-left]"
    steps = ("p1 activate back-left", "p1 target back-left", "{p2.ride-deck-face-up: [One], p2.deck.count: 20}")
    play("field: {back-left: Banisher}", *steps, p2=enemy)


def test_18_2_an_extra_turn_is_added_and_none_is_lost():
    steps = (
        "p1 activate back-left",
        "p1 choose 2x Blank",
        "p1 end",
        "{active: p1}",
        "p1 end",
        "{active: p2}",
        "p2 end",
    )
    play("field: {back-left: Clock}, damage: [2x Blank]", *steps, "{active: p1}")


def test_a_unit_that_cannot_stand_misses_one_stand_phase():
    rested = "{{p2.field.vanguard.rested: {}}}".format
    steps = (
        "p1 activate back-left",
        "p1 target vanguard",
        "p1 end",
        rested("true"),
        "p2 end",
        "p1 end",
        rested("false"),
    )
    play("field: {back-left: Stunner}", *steps, p2="field: {vanguard: {card: Three, rested: true}}")


def test_9_9_2_2_nothing_moves_sideways_unless_a_card_says_so():
    move = "p1 move back-left to back-right"
    play("field: {back-left: One}", f"!{move} @main.move")
    play("field: {back-left: Herder}", move, "{p1.field.back-right: Herder}")


def test_11_10_3_1_an_additional_effect_may_come_before_the_power():
    steps = (
        SWING,
        "resolve",
        "p1 additional-first",
        "p1 choose One",
        "p1 target front-left",
        "p1 trigger power front-left",
    )
    play("drop: [One], deck: [Marvel, 9x Blank]", *steps, "{p1.field.front-left.power: 100008000}", phase="battle")


@pytest.mark.parametrize("era", ["original", "v", "overdress"])
def test_11_6_1_4_the_turn_players_abilities_go_first(era):
    """Were the Ambusher first, its player would be asked for a circle before it was retired."""
    more = {
        "Ambusher": {"abilities": [{"when": {"attacked": {"card": "your-vanguard"}}, "effects": [{"call": "self"}]}]}
    }
    steps = (
        "p1 attack front-left target vanguard",
        "!p2 target back-right @abilities.effects",
        "{p2.drop: [Ambusher]}",
    )
    play("field: {front-left: Raider}", *steps, p2="field: {back-left: Ambusher}", phase="battle", era=era, more=more)


def test_11_9_9_an_ability_is_played_after_its_card_has_left_and_a_lost_attacker_hits_nothing():
    steps = ("p1 attack front-left target vanguard", "{p1.drop: [Raider], p2.drop: [Ambusher]}", "resolve")
    play(
        "field: {front-left: Raider}",
        *steps,
        "{p2.damage: []}",
        p2="field: {vanguard: One, back-left: Ambusher}",
        phase="battle",
    )


def test_18_1_1_1_a_loop_that_nobody_can_stop_is_a_draw():
    turning = [{"when": "stands", "effects": [{"rest": "self"}]}, {"when": "rests", "effects": [{"stand": "self"}]}]
    more = {"Top": {"abilities": [{"effects": [{"rest": "self"}]}, *turning]}}
    play("field: {back-left: Top}", "p1 activate back-left @winning.loop", "{winner: draw}", more=more)
    turning[1]["effects"] = [
        {
            "if": {
                "that": {"exists": "your-hand"},
                "then": [{"discard": {"from": "your-hand", "top": 1}}, {"stand": "self"}],
            }
        }
    ]
    play(
        "field: {back-left: Top}, hand: [40x Blank]", "p1 activate back-left", "{winner: null, p1.hand: []}", more=more
    )


def test_14_35_a_keyword_can_be_asked_for_in_any_zone():
    haunted = {"from": "your-drop", "keyword": "Hollow"}
    more = {
        "Husk": {"abilities": [{"keyword": "Hollow", "when": "placed", "effects": [{"give": {"state": "hollowed"}}]}]},
        "Medium": {"abilities": [{"always": [{"give": {"power": {"per": {"each": haunted, "amount": 1000}}}}]}]},
    }
    play("field: {back-left: Medium}, drop: [2x Husk, Revolver, One]", "{p1.field.back-left.power: 2000}", more=more)


def test_markers_are_counted_by_their_kind():
    gains = [{"gain-gift": "force"}, {"gain-gift": "force"}, {"gain-gift": "accel"}]
    play(
        "field: {back-left: Teller}",
        *("p1 activate back-left", "p1 gift I to vanguard", "p1 gift I to front-left", "p1 gift I"),
        "{p1.hand.count: 2}",
        more={"Teller": {"abilities": [{"effects": [*gains, {"draw": {"markers": "force"}}]}]}},
        era="v",
    )


def test_only_a_rear_guard_can_be_locked_as_a_cost():
    ability = {"cost": [{"lock": {"from": "your-hand", "choose": 1}}], "effects": [{"draw": 1}]}
    play(
        "field: {back-left: Cheat}, hand: [One]",
        "!p1 activate back-left @abilities.costs",
        more={"Cheat": {"abilities": [ability]}},
    )


@pytest.mark.parametrize("era", ["v", "overdress"])
def test_an_original_dress_is_not_lost_when_its_unit_becomes_the_vanguard(era):
    side = "field: {front-left: Two, back-left: Kingmaker}, dress: {front-left: [One]}"
    play(side, "p1 activate back-left", "p1 target front-left", "{p1.soul: [Three, One]}", era=era)


def test_15_2_1_1_1_1_the_opponent_knows_of_a_protect_in_hand():
    sides = {"p1": {"field": {"vanguard": "Sky Cadet"}, "hand": ["2x Protect", "Sky Squire"]}}
    game = Game(Setup.read(RULESET, {"setup": sides | {"p2": {"field": {"vanguard": "Sky Cadet"}}}}))
    assert game.view("p2")["extra"]["states"] == {"p1": ["Protect \u00d72 in hand"]}
    assert "Sky Squire" not in str(game.view("p2"))


def mixed_game(era, seed):
    """A game under way, with every mechanic somewhere in each deck."""
    rng = random.Random(seed)
    main = [name for name, card in cards().items() if card.get("type") != "g-unit"]
    units = [name for name in main if "type" not in cards()[name]]

    def side():
        deck = rng.sample(main, len(main)) + 3 * ["Zero", "Two"]
        rng.shuffle(deck)
        field = {"vanguard": rng.choice(["Three", "Leader", "Alchemist", "Two", "Pioneer", "Shielder"])}
        field |= {circle: rng.choice(units) for circle in ("front-left", "back-center", "back-right")}
        field["back-left"] = "Zero"  # for the two in hand to dress
        hand = [*deck[:8], "Dresser", "Crosser", "Warder"]
        piles = {"hand": hand, "drop": deck[8:14], "soul": deck[14:17], "damage": deck[17:18], "deck": deck[18:]}
        g_units = {"g-zone": ["Titan", "Aegis", "Aegis", "Zeroth"], "g-zone-face-up": 3 * ["Titan"]}
        return {"field": field, **piles, **g_units, "ride-deck": [GENERATOR, "One", "Three"], "order-zone": ["Jail"]}

    readings = {"era": era, "format": rng.choice(["own", "premium"])}
    setup = {"phase": "start", "p1": side(), "p2": side()}
    return Setup.read(RULESET, {"cards": cards(), "readings": readings, "setup": setup, "seed": seed})


@pytest.mark.parametrize("era", ["original", "v", "overdress"])
def test_random_games_with_every_mechanic_keep_every_invariant(era, request):
    keep_invariants(RULESET, (mixed_game(era, seed) for seed in range(request.config.getoption("--games") // 2)))


def test_4_1_8_a_waiting_ability_loses_track_of_a_unit_that_changes_zone():
    placed = {"placed": {"card": "your-rear-guards", "from": "hand"}}
    abilities = [
        {"when": placed, "effects": [{"retire": "that-card"}]},
        {"when": placed, "effects": [{"bind": "that-card"}]},
    ]
    play(
        "field: {vanguard: Watcher}, hand: [One]",
        *("p1 call One to front-left", "p1 first Watcher", "{p1.drop: [One], p1.bind: []}"),
        more={"Watcher": {"grade": 3, "power": 13000, "abilities": abilities}},
    )


def test_a_stand_trigger_may_go_to_a_standing_rear_guard_where_that_does_something():
    trigger = {"Stander": {"grade": 0, "power": 5000, "trigger": "stand"}}
    sides = {"p1": {"field": {"vanguard": "Three", "back-left": "One"}, "deck": ["Stander", "9x Blank"]}}
    setup = sides | {"phase": "battle", "p2": {"field": {"vanguard": "Three"}}}
    game = Game(Setup.read(RULESET, {"cards": cards() | trigger, "readings": {"era": "overdress"}, "setup": setup}))
    game.apply(SWING)
    game.resolve()
    assert "p1 trigger power vanguard stand back-left" in game.legal_actions()


def test_a_total_grade_of_0_is_paid_with_no_discard():
    ability = {"cost": [{"discard-grades": {"count": "your-soul"}}], "effects": [{"give": {"power": 1000}}]}
    play(
        "field: {front-left: Miser}, hand: [One]",
        *("p1 activate front-left", "{p1.hand: [One], p1.field.front-left.power: 9000}"),
        more={"Miser": {"grade": 1, "power": 8000, "abilities": [ability]}},
    )


@pytest.mark.parametrize("number", [0, -2])
@pytest.mark.parametrize("blast", ["counter-blast", "soul-blast", "energy-blast"])
def test_a_blast_of_0_or_less_is_paid_with_nothing(blast, number):
    """1.3.2.2 and 1.3.2.3."""
    ability = {"cost": [{blast: number}], "effects": [{"give": {"power": 1000}}]}
    play(
        "field: {front-left: Miser}, soul: [One], damage: [One], energy: 1",
        "p1 activate front-left",
        "{p1.soul: [One], p1.damage.One.face-down: false, p1.energy: 1, p1.field.front-left.power: 9000}",
        more={"Miser": {"grade": 1, "power": 8000, "abilities": [ability]}},
    )


@pytest.mark.parametrize(
    ("cost", "power"),
    [
        ([{"energy-blast": 0}], 9000),
        ([{"discard-grades": 0}], 9000),
        ([{"energy-blast": 1}, {"discard": {"from": "your-hand", "choose": {"count": "your-damage"}}}], 9000),
        ([{"energy-blast": 1}, {"energy-blast": 1}, {"counter-blast": 0}], 8000),
    ],
)
def test_a_cost_within_an_effect_is_paid_if_every_part_is_even_one_of_0(cost, power):
    """1.3.2.3."""
    ability = {"effects": [{"pay": {"cost": cost, "then": [{"give": {"power": 1000}}]}}]}
    play(
        "field: {front-left: Miser}, energy: 1, hand: [One]",
        *("p1 activate front-left", "p1 pay", f"{{p1.hand: [One], p1.field.front-left.power: {power}}}"),
        more={"Miser": {"grade": 1, "power": 8000, "abilities": [ability]}},
    )


@pytest.mark.parametrize(("span", "power"), [("this-turn", 9000), ("this-battle", 8000)])
def test_nothing_has_happened_this_battle_outside_one(span, power):
    ability = {"if": {span: {"placed": {"card": "your-units"}}}, "always": [{"give": {"power": 1000}}]}
    play(
        "field: {front-left: Witness}, hand: [One]",
        *("p1 call One to back-left", f"{{p1.field.front-left.power: {power}}}"),
        more={"Witness": {"grade": 1, "power": 8000, "abilities": [ability]}},
    )
