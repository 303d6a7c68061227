"""Calling, overDress, moving and ACT abilities: when each is allowed, and what it does."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from rulestep.abilities import Ability, Selector, Use
from rulestep.core.actions import first_steps
from rulestep.core.cards import Ref, distinct, named
from rulestep.core.commands import Command
from rulestep.core.decisions import Flow, Move, Refusal, checked, stepwise
from rulestep.core.selections import Selection
from rulestep.games.vanguard import orders, placing, playing, properties, zones
from rulestep.games.vanguard.language import LANGUAGE, is_in_place
from rulestep.games.vanguard.power import grade, vanguard_grade
from rulestep.games.vanguard.prints import Print
from rulestep.games.vanguard.refusals import (
    ONWARD,
    ONWARD_COMMANDS,
    above_vanguard,
    forbidden,
    no_unit,
    not_in_hand,
    why_not_a_unit,
)
from rulestep.games.vanguard.rulebook import earlier, extras, play, today
from rulestep.games.vanguard.table import (
    CIRCLE_NAMES,
    FRONT_ROW,
    MATE,
    OTHER,
    PLAYERS,
    VANGUARD,
    Card,
    Game,
    Side,
)

_ACT_ZONES = ("order-zone", "crest-zone", "arms", "hand", "soul", "drop", "bind", "damage", "g-zone")
SIDE_COLUMNS = {"left": ("front-left", "back-left"), "right": ("front-right", "back-right")}
_SWAPS = {
    player: [(f"{player} swap {which}", which, *circles) for which, circles in SIDE_COLUMNS.items()]
    for player in PLAYERS
}


def why_not_circle(game: Game, card: Card, circle: str) -> Refusal | None:
    """Why the card cannot be called to that circle, from the hand or by an effect."""
    side = game.table.sides[card.owner]
    if circle in (VANGUARD, MATE):
        return Refusal(play.CALL, "Units are called to rear-guard circles. A new vanguard has to be ridden.")
    if circle not in side.field:
        return Refusal(extras.ACCEL, "You do not have that circle: each Accel gift adds one.")
    if circle in side.locked:
        return Refusal(earlier.LOCK_CIRCLE, "A locked card lies there, so that is not a rear-guard circle.")
    if circle in FRONT_ROW and properties.BACK_ROW_ONLY.of(game, card):
        return forbidden(card.name, "be in the front row")
    return None


@lru_cache(maxsize=4096)
def _why_not_as_printed(card: Print, its_grade: int, limit: int) -> Refusal | None:
    return why_not_a_unit(card) or above_vanguard(card.name, its_grade, limit, play.CALL, "be called")


def _calls_go_by_print(game: Game) -> bool:
    """True if no card of the game can change what may be called, or where."""
    index = game.table.in_force.index
    return not ("grade" in index or properties.ANY_GRADE.name in index or properties.BACK_ROW_ONLY.name in index)


def _why_not_call(game: Game, card: Card, limit: int) -> Refusal | None:
    return _why_not_as_printed(card.print, 0 if properties.ANY_GRADE.of(game, card) else grade(game, card), limit)


@lru_cache(maxsize=4096)  # asked of every card in hand at every main-phase decision
def _calls_as_printed(player: str, card: Print, limit: int, circles: tuple[str, ...]) -> tuple[str, ...]:
    if _why_not_as_printed(card, card.grade, limit):
        return ()
    return tuple(f"{player} call {card.word} to {circle}" for circle in circles)


def _legal_calls(game: Game, player: str) -> list[str]:
    side = game.table.sides[player]
    if not side.hand:
        return []
    circles, limit = side.rear_guard_circles(), vanguard_grade(game, player)
    if _calls_go_by_print(game):
        calls: list[str] = []
        for printed in {card.print: None for card in side.hand}:
            calls += _calls_as_printed(player, printed, limit, circles)
        return calls
    return [
        f"{player} call {word} to {circle}"
        for word, card in distinct(side.hand)
        if not _why_not_call(game, card, limit)
        for circle in circles
        if not why_not_circle(game, card, circle)
    ]


def _call_refusal(game: Game, command: Command) -> Refusal | None:
    if not (card := command["card"].among(game.table.sides[command.player].hand)):
        return not_in_hand(command["card"], play.CALL)
    return why_not_circle(game, card, command["to"]) or _why_not_call(game, card, vanguard_grade(game, command.player))


def call(game: Game, command: Command) -> Flow | None:
    if zones.moves_can_be_replaced(game) and (old := game.table.sides[command.player].field[command["to"]]):
        return _call_after_replacements(game, command, old)
    _call(game, command)
    return None


def _call_after_replacements(game: Game, command: Command, old: Card) -> Flow:
    yield from zones.unreplaced(game, [old], "drop")
    if command["card"].among(game.table.sides[command.player].hand):
        _call(game, command)


def _call(game: Game, command: Command) -> None:
    player, circle = command.player, command["to"]
    side = game.table.sides[player]
    card, old = command["card"].among(side.hand), side.field[circle]
    placing.announce_placed(game, card, placing.enter(game, card, circle), "called", None)
    if old:
        zones.move(game, [old], "drop")
    text = f"{PLAYERS[player]} calls {card.print.name} (grade {card.print.grade}) to {CIRCLE_NAMES[circle]}."
    game.emit(play.CALL, text, card)
    if old:
        placing.tell_displaced(game, old, circle)


def _fits(game: Game, card: Card, wanted: Selector, unit: Card) -> bool:
    return unit.zone != VANGUARD and wanted.has(Use(LANGUAGE.host, game, card, card.owner, today.OVERDRESS), unit)


def _why_not_overdress(game: Game, card: Card, unit: Card) -> Refusal | None:
    if not (wanted := card.print.overdress):
        return Refusal(today.OVERDRESS, f"{card.name} does not have overDress.")
    if not _fits(game, card, wanted, unit):
        return Refusal(today.OVERDRESS, f"{card.name} can only overDress a rear-guard that is {wanted.noun.any()}.")
    return above_vanguard(card.name, grade(game, card), vanguard_grade(game, card.owner), today.OVERDRESS, "overDress")


def _legal_overdresses(game: Game, player: str) -> list[str]:
    side = game.table.sides[player]
    if not (cards := [card for card in side.hand if card.print.overdress]):
        return []
    return [
        f"{player} overdress {word} on {unit.circle}"
        for word, card in distinct(cards)
        for unit in side.rear_guards()
        if not _why_not_overdress(game, card, unit)
    ]


def _overdress_refusal(game: Game, command: Command) -> Refusal | None:
    side = game.table.sides[command.player]
    if not (card := command["card"].among(side.hand)):
        return not_in_hand(command["card"], today.OVERDRESS)
    unit = side.unit_at(command["on"])
    return _why_not_overdress(game, card, unit) if unit else no_unit(game, command.player, command["on"])


def overdress(game: Game, command: Command) -> None:
    side = game.table.sides[command.player]
    unit = side.field[command["on"]]
    assert unit
    placing.dress(game, command["card"].among(side.hand), unit.circle, [unit])


def _can_cross(game: Game, card: Card, picked: Sequence[Card], rest: Sequence[Card] = ()) -> bool:
    """Whether these, with some of the rest, are one unit for each that the card names."""
    wanted = card.print.xoverdress
    return len(picked) <= len(wanted) and any(
        set(picked) <= set(units) and all(_fits(game, card, *pair) for pair in zip(wanted, units, strict=True))
        for units in permutations([*picked, *rest], len(wanted))
    )


def _cross_selection(game: Game, card: Card, word: str, circle: str) -> Selection[Card]:
    units, number = game.table.sides[card.owner].rear_guards(), len(card.print.xoverdress)
    return Selection(
        [(unit.circle, unit) for unit in units],
        number,
        number,
        {"card": word, "to": circle},
        lambda picked: _can_cross(game, card, picked),
        lambda picked, rest: _can_cross(game, card, picked, rest),
    )


def _cross_selections(game: Game, player: str) -> list[Selection[Card]]:
    side = game.table.sides[player]
    if not (cards := [card for card in side.hand if card.print.xoverdress]):
        return []
    circles = side.rear_guard_circles()
    return [_cross_selection(game, card, word, circle) for word, card in distinct(cards) for circle in circles]


def _crossed(side: Side, command: Command) -> list[Card]:
    return list(dict.fromkeys(filter(None, map(side.unit_at, command.several))))


def _xoverdress_refusal(game: Game, command: Command) -> Refusal | None:
    side = game.table.sides[command.player]
    if not (card := command["card"].among(side.hand)):
        return not_in_hand(command["card"], today.XOVERDRESS)
    if not card.print.xoverdress:
        return Refusal(today.XOVERDRESS, f"{card.name} does not have XoverDress.")
    units = _crossed(side, command)
    if len(units) != len(command.several) or not _can_cross(game, card, units):
        wanted = " and ".join(each.noun.any() for each in card.print.xoverdress)
        return Refusal(today.XOVERDRESS, f"{card.name} needs rear-guards that are {wanted}.")
    return why_not_circle(game, card, command["to"])


def xoverdress(game: Game, command: Command) -> None:
    side = game.table.sides[command.player]
    beneath = sorted(_crossed(side, command), key=lambda unit: unit.circle)
    placing.dress(game, command["card"].among(side.hand), command["to"], beneath, crossed=True)


def _may_be_held(game: Game, side: Side) -> bool:
    """False if nothing could keep a rear-guard from moving."""
    index = game.table.in_force.index
    return bool(side.locked) or properties.CANNOT_MOVE.name in index or properties.BACK_ROW_ONLY.name in index


def _why_not_swap(game: Game, side: Side, which: str) -> Refusal | None:
    if which not in SIDE_COLUMNS:
        return Refusal(play.MOVE_LIMITS, "The vanguard and the unit behind it cannot move.")
    if not _may_be_held(game, side):
        return None
    front, back = SIDE_COLUMNS[which]
    if front in side.locked or back in side.locked:
        return Refusal(earlier.LOCK_CIRCLE, "A locked card lies in that column, so nothing there can move.")
    ahead, behind = side.field[front], side.field[back]
    for unit in (ahead, behind):
        if unit and properties.CANNOT_MOVE.of(game, unit):
            return forbidden(unit.name, "move")
    if behind and properties.BACK_ROW_ONLY.of(game, behind):
        return forbidden(behind.name, "be in the front row")
    return None


def _legal_swaps(game: Game, player: str) -> list[str]:
    """Swapping an empty column is allowed too, but is no way to go on."""
    side = game.table.sides[player]
    free = not _may_be_held(game, side)
    return [
        command
        for command, which, front, back in _SWAPS[player]
        if (side.field[front] or side.field[back]) and (free or not _why_not_swap(game, side, which))
    ]


def swap(game: Game, command: Command) -> None:
    """Exchanges what is on two circles, for both `swap` and `move`."""
    player, side = command.player, game.table.sides[command.player]
    front, back = SIDE_COLUMNS[command["column"]] if command.verb == "swap" else (command["circle"], command["to"])
    moves = [(unit, to) for unit, to in ((side.field[front], back), (side.field[back], front)) if unit]
    if not moves:
        game.emit(play.MOVE, f"{PLAYERS[player]} swaps an empty column, so nothing happens.")
        return
    side.field[front] = side.field[back] = None
    for unit, to in moves:
        zones.place(game.table, unit, to)
    text = " and ".join([f"{unit.print.name} to {CIRCLE_NAMES[to]}" for unit, to in moves])
    also = (play.MOVE_LIMITS,) if moves[0][0].rested or moves[-1][0].rested else ()
    game.emit(play.MOVE, f"{PLAYERS[player]} moves {text}.", moves[0][0], also=also)


def _sideways_refusal(game: Game, command: Command) -> Refusal | None:
    player, side = command.player, game.table.sides[command.player]
    if not (unit := side.unit_at(command["circle"])):
        return no_unit(game, player, command["circle"])
    to = command["to"]
    if unit.zone == VANGUARD or to in (VANGUARD, MATE):
        return Refusal(play.MOVE_LIMITS, "Only rear-guards move, and only between rear-guard circles.")
    if to == unit.circle:
        return Refusal(play.MOVE, f"{unit.name} is already there.")
    for which, circles in SIDE_COLUMNS.items():
        if unit.circle in circles and to in circles:
            spelling = Refusal(play.MOVE, f"The rules allow that move. Its command is swap {which}.")
            return _why_not_swap(game, side, which) or spelling
    if (unit.circle in FRONT_ROW) != (to in FRONT_ROW) or not properties.MAY_MOVE_SIDEWAYS.of(game, player):
        return Refusal(play.MOVE, "A rear-guard moves only within its column. Nothing moves sideways.")
    fixed = [each for each in (unit, side.field.get(to)) if each and properties.CANNOT_MOVE.of(game, each)]
    return forbidden(fixed[0].name, "move") if fixed else why_not_circle(game, unit, to)


def _sideways_candidates(game: Game, player: str) -> list[str]:
    side = game.table.sides[player]
    units = side.rear_guards() if properties.MAY_MOVE_SIDEWAYS.of(game, player) else []
    return [f"{player} move {unit.circle} to {to}" for unit in units for to in side.rear_guard_circles()]


def acts_here(game: Game, card: Card, player: str) -> list[Ability]:
    """The ACT abilities of the card that work where it is, for that player."""
    acts: Sequence[Ability] = card.print.acts
    index = game.table.in_force.index
    if card.face_down or "abilities" in index or "loses" in index:
        acts = [each for each in LANGUAGE.abilities_of(game, card) if each.kind == "activated"]
    theirs = card.owner != player
    return [each for each in acts if is_in_place(card, each.details) and each.details.for_opponent == theirs]


def _off_the_field(game: Game, player: str) -> list[Card]:
    """The cards whose abilities the player could use by name."""
    table = game.table
    piles = [table.sides[player].pile(zone) for zone in _ACT_ZONES if zone in table.act_zones]
    piles.append(table.sides[OTHER[player]].order_zone)
    return [card for pile in piles for card in pile if card.print.acts and acts_here(game, card, player)]


def act_sources(game: Game, player: str) -> list[tuple[str, Card]]:
    """Each card that has an ACT here, with the word for it. Copies in one pile are alike, unless they are in play."""
    granted = "abilities" in game.table.in_force.index
    side = game.table.sides[player]
    units = side.units() if side.mate else side.field.values()
    sources = [(unit.circle, unit) for unit in units if unit is not None and (unit.print.acts or granted)]
    if game.table.act_zones and (cards := _off_the_field(game, player)):
        seen = set()
        for word, card in named(cards):
            if (state := (card.print, card.zone, card.used, card.rested)) not in seen:
                seen.add(state)
                sources.append((word, card))
    return sources


def chosen_act(game: Game, command: Command) -> tuple[Card | None, Ability | None]:
    """Without a number, it is the card's first ACT ability that works where the card is."""
    player, source, number = command.player, command["card"], command["ability"]
    side = game.table.sides[player]
    if isinstance(source, Ref):
        card = source.among(_off_the_field(game, player)) or source.among(side.order_zone + side.hand)
    else:
        card = side.unit_at(source)
    for ability in acts_here(game, card, player) if card else ():
        if number is None or (card and number == str(playing.number_of(game, card, ability))):
            return card, ability
    return card, None


def _legal_activations(game: Game, player: str) -> list[str]:
    return [
        f"{player} activate {word}" + (f" ability {playing.number_of(game, card, ability)}" if index else "")
        for word, card in act_sources(game, player)
        for index, ability in enumerate(acts_here(game, card, player))
        if not playing.why_not_activate(game, card, ability)
    ]


def _activate_refusal(game: Game, command: Command) -> Refusal | None:
    card, ability = chosen_act(game, command)
    if card and ability:
        return playing.why_not_activate(game, card, ability)
    if card and card.face_down:
        return Refusal(earlier.DELETE, f"{card.name} lies face down, and has no text.")
    if card:
        return Refusal(extras.EFFECTS, f"{card.name} has no such ACT ability that works from where it is.")
    if isinstance(command["card"], Ref):
        return Refusal(extras.ACT, "No such card has an ACT that works where it is. Name a unit by its circle.")
    return no_unit(game, command.player, command["card"])


def use_act(game: Game, command: Command) -> Flow:
    card, ability = chosen_act(game, command)
    assert card and ability
    return playing.activate(game, card, ability)


MOVES = {
    "call": Move(_legal_calls, _call_refusal),
    "overdress": Move(_legal_overdresses, _overdress_refusal),
    "xoverdress": stepwise(_cross_selections, _xoverdress_refusal),
    "swap": Move(
        _legal_swaps, lambda game, command: _why_not_swap(game, game.table.sides[command.player], command["column"])
    ),
    "move": checked(_sideways_candidates, _sideways_refusal),
    "activate": Move(_legal_activations, _activate_refusal),
    "play": orders.MOVE,
    **ONWARD,
}


def listing(game: Game, player: str) -> list[str]:
    """Each of `MOVES` in turn, except those for which the game has no card."""
    table, actions = game.table, _legal_calls(game, player)
    if table.has_dress:
        actions += _legal_overdresses(game, player)
        actions += first_steps(game, player, "xoverdress", _cross_selections(game, player))
    actions += _legal_swaps(game, player)
    if properties.MAY_MOVE_SIDEWAYS.name in table.in_force.index:
        actions += MOVES["move"].legal(game, player)
    if table.has_acts or "abilities" in table.in_force.index:
        actions += _legal_activations(game, player)
    if table.has_orders:
        actions += orders.MOVE.legal(game, player)
    actions += ONWARD_COMMANDS[player]
    return actions
