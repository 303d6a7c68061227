"""Check timing: rule actions, then gifts, then waiting abilities, until nothing is left."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from typing import NoReturn

from rulestep.core.decisions import Asking, Flow
from rulestep.core.game import DRAWN_GAME
from rulestep.games.vanguard import choices, damage, gifts, orders, placing, playing, zones
from rulestep.games.vanguard.properties import ENERGY_LIMIT
from rulestep.games.vanguard.refusals import why_not_a_unit
from rulestep.games.vanguard.rulebook import earlier, extras, play, today
from rulestep.games.vanguard.table import (
    LOSING_DAMAGE,
    ORIGINAL,
    OTHER,
    PLAYERS,
    VANGUARD,
    Card,
    Game,
    Side,
    Table,
    era,
)

# A chain is watched once it is this long, and is a loop once the table has come round this often with no choice made.
_LONG_CHAIN, _ROUNDS_OF_A_LOOP = 20, 10


def check_timing(game: Game) -> Flow:
    table = game.table
    own, other = table.sides[table.active], table.sides[OTHER[table.active]]
    played, seen = 0, None
    while True:
        if not own.deck or not other.deck or len(own.damage) >= LOSING_DAMAGE or len(other.damage) >= LOSING_DAMAGE:
            _end_game(game)
        if table.untidy:
            yield from _tidy(game)
        elif (own.pending_damage or other.pending_damage) and not (own.checked or other.checked):
            yield from damage.apply(game, table.active if own.pending_damage else OTHER[table.active])
        elif table.gifts:
            yield from gifts.gain_for_riding(game, table.gifts.pop(0))
        elif table.in_force.waiting:
            yield from _play_one(game)
            played += 1
            if played > _LONG_CHAIN:
                seen = _watch_for_loop(game, seen or Counter())
        elif table.postponed and (yield from _by_hand(game)):
            continue
        elif table.damaged:
            damage.resolve(game)
        else:
            return


def is_due(table: Table) -> bool:
    """Whether a check timing could find anything, after a step that neither deals damage nor takes from a deck."""
    return bool(table.in_force.waiting or table.untidy or table.postponed)


def _by_hand(game: Game) -> Asking[bool]:
    """Whether the time had come for any effect by hand."""
    before = game.table.postponed
    yield from game.effects_by_hand()
    return game.table.postponed != before


def moment(game: Game, announce: Callable[[], None]) -> Flow:
    """The end of a battle or a turn, which is announced again for abilities that have come into play meanwhile."""
    in_force = game.table.in_force
    done: set[Hashable] = set()
    while True:
        start, lasting = len(in_force.waiting), len(in_force.lasting)
        announce()
        # A timed ability that is used up by being set off is always new.
        spent = lasting > len(in_force.lasting)
        fresh = [
            each
            for each in in_force.waiting[start:]
            if (each.card, each.ability, each.stamp) not in done or (spent and each.ability.details.timed)
        ]
        in_force.waiting[start:] = fresh
        done.update([(each.card, each.ability, each.stamp) for each in fresh])
        yield from check_timing(game)
        if not fresh:
            return


def _play_one(game: Game) -> Flow:
    table = game.table
    if waiting := playing.playable(game, table.active) or playing.playable(game, OTHER[table.active]):
        chosen = yield from playing.next_of(game, waiting)
        table.in_force.waiting.remove(chosen)
        yield from playing.play_auto(game, chosen)
    else:
        table.in_force.waiting.clear()


def _watch_for_loop(game: Game, seen: Counter[Hashable]) -> Counter[Hashable]:
    table = game.table
    cards = tuple((card, card.rested, card.face_down, card.used) for held in table.places().values() for card in held)
    counts = tuple(len(held) for held in table.places().values())
    waiting = frozenset((each.card, each.ability) for each in table.in_force.waiting)
    state = table.choices, cards, counts, waiting, tuple(side.energy for side in table.sides.values())
    seen[state] += 1
    if waiting and seen[state] >= _ROUNDS_OF_A_LOOP and not _asks_about_numbers(table):
        game.finish(DRAWN_GAME, play.LOOP, "These abilities set each other off for ever, so the game is a draw.")
    return seen


def _asks_about_numbers(table: Table) -> bool:
    """A loop that keeps raising a number may end by that, so it is never called a draw."""
    reads = {f"{kind} {number}" for kind in ("value", "filter") for number in ("power", "critical", "shield", "drive")}
    return any(reads & set(each.ability.words) for each in table.in_force.waiting)


def _has_lost(side: Side) -> bool:
    return len(side.damage) >= LOSING_DAMAGE or not side.deck or not (side.field[VANGUARD] or _successors(side))


def _successors(side: Side) -> list[Card]:
    return [*side.hearts, *side.vanguards(), *(card for card in side.soul if not why_not_a_unit(card.print))]


def _end_game(game: Game) -> NoReturn:
    table = game.table
    losers = [player for player, side in table.sides.items() if _has_lost(side)]
    if len(losers) > 1:
        game.finish(DRAWN_GAME, play.BOTH_LOSE, "Both players lose at the same check timing, so the game is a draw.")
    loser, winner = losers[0], OTHER[losers[0]]
    side, also = table.sides[loser], [play.LOSS_TIMING]
    if len(side.damage) >= LOSING_DAMAGE:
        rule, cause = play.SIX_DAMAGE, f"has {len(side.damage)} damage"
        if side.pending_damage:
            also.append(play.BETWEEN_CHECKS)
    elif not side.deck:
        rule, cause = play.DECK_OUT, "has no cards left in the deck"
        if table.battle and table.battle.step == "drive" and loser == table.active:
            also.append(play.LAST_CARD)
    else:
        rule, cause = play.NO_VANGUARD, "has no vanguard, and no unit in the soul to ride,"
    game.finish(winner, rule, f"{PLAYERS[loser]} {cause} and loses. {PLAYERS[winner]} wins.", also=tuple(also))


def _tidy(game: Game) -> Flow:
    """The rule actions that are seldom due."""
    table = game.table
    table.untidy = False
    if any(map(_has_lost, table.sides.values())):
        _end_game(game)
    for player in (table.active, OTHER[table.active]):
        side = table.sides[player]
        if not side.field[VANGUARD]:
            yield from _replace_vanguard(game, player)
        if side.ultimate_stride and not side.hearts:
            _end_ultimate_stride(game, player)
        if side.prison or side.arms or side.guardians:
            _drop_strays(game, player)
        if side.energy and 0 < (limit := ENERGY_LIMIT.of(game, player)) < side.energy:
            side.energy = limit
            game.emit(today.ENERGY_LIMIT, f"{PLAYERS[player]}'s energy falls to its limit of {limit}.")


def _replace_vanguard(game: Game, player: str) -> Flow:
    side, name = game.table.sides[player], PLAYERS[player]
    if side.hearts:
        placing.restore_hearts(game, player)
        game.emit(
            play.NO_VANGUARD, f"{name}'s G unit has gone, so the heart is the vanguard again.", side.field[VANGUARD]
        )
        return
    if mate := side.mate:
        zones.move(game, [mate], "soul")
        game.emit(earlier.LEGION, f"{mate.name} has lost its leader, and goes to the soul.", mate)
    if options := _successors(side):
        what = "a unit in the soul to ride"
        (card,) = yield from choices.pick(game, player, options, what, play.NO_VANGUARD, purpose="ride", hint=1)
        placing.ride(game, card)
        game.emit(play.NO_VANGUARD, f"{name} has no vanguard, and so rides {card.name} from the soul.", card)
    game.table.untidy = True


def _end_ultimate_stride(game: Game, player: str) -> None:
    side = game.table.sides[player]
    side.ultimate_stride = False
    zones.move(game, [*side.g_zone, *side.g_zone_face_up], "removed")
    text = f"After an Ultimate Stride, all of {PLAYERS[player]}'s G zone is removed from the game."
    game.emit(extras.ULTIMATE_STRIDE, text, f"{player}.removed")


def _drop_strays(game: Game, player: str) -> None:
    table, side = game.table, game.table.sides[player]
    idle, battle = side.guardians, table.battle
    if battle and player != table.active:  # the original era keeps even those that have nobody to guard
        idle = [card for card in idle if card not in battle.guarded and era(game) != ORIGINAL]
    for strays, rule, why in (
        ([] if side.has_prison else side.prison, today.PRISON, "With no Prison left"),
        ([card for card in side.arms if not orders.can_bear(game, card)], today.ARMS, "With no vanguard to bear them"),
        (idle, play.GUARDIANS_LEAVE, "With no attack to guard against"),
    ):
        if cards := list(strays):
            zones.move(game, cards, "drop")
            game.emit(rule, f"{why}, these go to the drop zone: {zones.names(cards)}.", f"{cards[0].owner}.drop")
