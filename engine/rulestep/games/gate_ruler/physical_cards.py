"""The mode in which the engine runs the Exvader, and is told about the player's physical cards.

Numbers and words are free here, so the moves that are listed are only the usual ones. Any other is accepted too.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from rulestep.abilities.answers import sensible_answer
from rulestep.core.commands import Command
from rulestep.core.decisions import PASS, Decision, Flow, Move, Refusal, always, checked
from rulestep.core.words import capital, counted, listing
from rulestep.games.gate_ruler import by_hand, damage, responses, units
from rulestep.games.gate_ruler import rulebook as rules
from rulestep.games.gate_ruler.language import ENTERS
from rulestep.games.gate_ruler.physical_verbs import ANYWHERE, PLACES, RESULTS, SOME_EFFECT, USUAL
from rulestep.games.gate_ruler.prints import STATS
from rulestep.games.gate_ruler.table import (
    ENEMY,
    NAMES,
    P1,
    RULER,
    ZONE_NAMES,
    ZONES,
    Card,
    Game,
    Side,
    Table,
)

OWN_UNIT_CARD = "Your Unit"


# The flow of play


def set_up(game: Game) -> None:
    text = "The Exvader's deck is shuffled. The player sets up their own cards by hand."
    game.emit(rules.BY_HAND, text, "exvader.deck")


def take_turn(game: Game) -> Flow:
    game.table.phase = "main"
    prompt = "The player takes their turn with their own cards, and says what changes."
    yield from _listen(game, Decision(P1, "by-hand", prompt, rules.BY_HAND, _MOVES | {"end": always("end")}))


def own_damage_checks(game: Game, amount: int) -> Flow:
    table = game.table
    if not amount:
        return
    table.tally += amount
    count = f"That makes {table.tally} damage against {table.p1.ruler.print.life} life"
    game.emit(rules.OWN_CHECKS, f"The player makes {counted(amount, 'damage check')} by hand. {count}.", "p1.damage")
    prompt = f"The player turns over {counted(amount, 'card')}, applies any CNT, and goes on."
    yield from _listen(game, Decision(P1, "own-checks", prompt, rules.OWN_CHECKS, _MOVES | {"pass": PASS}, True))
    damage.lose_if_out_of_life(game, table.p1)


def heal(table: Table, amount: int) -> None:
    table.tally -= amount


def do_nothing(game: Game) -> str:
    """All that the computer can do with cards that it cannot see."""
    assert game.decision
    return sensible_answer(game.decision) or ("p1 pass" if game.decision.window else "p1 end")


def pause(game: Game, card: Card, words: str) -> Flow:
    """For an effect on the Exvader's card that only the player can carry out."""
    game.emit(rules.BY_HAND, f'{card.name} has an effect to apply by hand: "{words.rstrip(".")}".', card)
    prompt = f"The player applies the effect of {card.name} by hand, and goes on."
    yield from _listen(game, Decision(P1, "card-by-hand", prompt, rules.BY_HAND, _MOVES | {"pass": PASS}, True))


def _listen(game: Game, decision: Decision) -> Flow:
    while (command := (yield decision)).verb not in ("pass", "end"):
        yield from responses.with_triggers(game, apply(game, command))


def apply(game: Game, command: Command) -> Flow:
    yield from _ACTIONS[command.verb](game, command) or ()


def _record(game: Game, text: str, anchor: Card | str | None = None) -> None:
    game.emit(rules.BY_HAND, f"Applied by hand: {text}.", anchor)


def _located(game: Game, word: str | None) -> tuple[Side, str]:
    player, place = ANYWHERE[word or RULER]
    return game.table.sides[player], place


def _card_at(side: Side, place: str) -> Card:
    card = side.at(place)
    assert card, "a command that names an empty zone is refused"
    return card


# What each command does


def _put(game: Game, command: Command) -> None:
    side, zone = game.table.p1, command["zone"]
    model = game.setup.library[OWN_UNIT_CARD]
    numbers = {key: command[key] or 0 for key in ("level", *STATS)}
    keywords = (command["keyword"],) if command["keyword"] else ()
    title = command["name"].text if command["name"] else model.name
    printed = replace(
        model, title=title, data={"token": True}, type="unit", keywords=keywords, stand_in=False, **numbers
    )
    unit = Card(printed, P1)
    if old := side.field[zone]:
        units.send_away(game, old)
    side.field[zone] = unit
    given = listing(f"{stat.upper()} {command[stat]}" for stat in STATS if command[stat] is not None)
    instead = f" in place of {old.title}" if old else ""
    _record(game, f"{unit.title}, with {given}, is put in the player's {ZONE_NAMES[zone]}{instead}", unit)
    ENTERS.happened(game, card=unit)


def _remove(game: Game, command: Command) -> None:
    zone = command["zone"]
    unit = _card_at(game.table.p1, zone)
    _record(game, f"{unit.title} leaves the player's {ZONE_NAMES[zone]}", units.send_away(game, unit))


def _move(game: Game, command: Command) -> None:
    field, origin, goal = game.table.p1.field, command["unit"], command["to"]
    unit, other = _card_at(game.table.p1, origin), field[goal]
    field[origin], field[goal] = other, unit
    swap = f", changing places with {other.title}" if other else ""
    _record(game, f"{unit.title} moves to the {ZONE_NAMES[goal]}{swap}", unit)


def _on(game: Game, command: Command) -> Card:
    return _card_at(*_located(game, command["on"]))


def _effect(game: Game, command: Command) -> Flow:
    words, result = command["effect"].text.rstrip("."), command["result"]
    if not command["on"]:
        _record(game, f'"{words}"')
        return
    card = _on(game, command)
    if result == "lose":
        text = f'Applied by hand: "{words}". {capital(card.title)} loses the game.'
        game.finish(ENEMY[card.owner], rules.BY_HAND, text)
    _record(game, f'"{words}", on {card.title}', card)
    for stat in ("atk", "stk", "hp"):  # HP last, as it can destroy the unit
        if command[stat]:
            yield from by_hand.apply(game, stat, card, command[stat])
    if result:
        yield from by_hand.apply(game, result, card)


_ACTIONS: dict[str, Callable[[Game, Command], Flow | None]] = {
    "put": _put,
    "remove": _remove,
    "move": _move,
    "deal": lambda game, command: by_hand.apply(
        game, "damage", _card_at(game.table.exvader, command["to"]), command["amount"]
    ),
    "take": lambda game, command: by_hand.apply(game, "damage", _on(game, command), command["amount"]),
    "heal": lambda game, command: by_hand.apply(game, "heal", _on(game, command), command["amount"]),
    "negate": lambda game, command: by_hand.apply(game, "negate", game.table.gate[-1].source),
    "apply": _effect,
}


# What is refused: only what makes no sense on the table


def _why_not_there(side: Side, place: str) -> Refusal | None:
    if side.at(place):
        return None
    return Refusal(rules.BY_HAND, f"{NAMES[side.player]} has no unit in the {ZONE_NAMES[place]}.")


def _move_refusal(game: Game, command: Command) -> Refusal | None:
    if command["unit"] == command["to"]:
        return Refusal(rules.BY_HAND, "A unit moves to a different zone.")
    return _why_not_there(game.table.p1, command["unit"])


def _put_refusal(game: Game, command: Command) -> Refusal | None:
    if command["hp"] < 1 or any((command[stat] or 0) < 0 for stat in STATS):
        return Refusal(rules.BY_HAND, "A unit needs at least 1 HP, and its ATK and STK cannot be below 0.")
    return None


def _heal_refusal(game: Game, command: Command) -> Refusal | None:
    side, place = _located(game, command["on"])
    if not (card := side.at(place)):
        return _why_not_there(side, place)
    return (
        None if game.table.damage_on(card) else Refusal(rules.BY_HAND, f"{capital(card.title)} has no damage to heal.")
    )


def _effect_refusal(game: Game, command: Command) -> Refusal | None:
    result = command["result"]
    if not command["on"]:
        needs_card = result or any(command[stat] for stat in STATS)
        return Refusal(rules.BY_HAND, "Say which unit or ruler the effect is on.") if needs_card else None
    side, place = _located(game, command["on"])
    if place == RULER and (result == "destroy" or command["hp"]):
        return Refusal(rules.UNITS_ONLY, "A ruler is not a unit: it has no HP, and cannot be destroyed.")
    if place != RULER and result == "lose":
        return Refusal(rules.BY_HAND, "Only a ruler can lose the game.")
    return _why_not_there(side, place)


def _usual(commands: Iterable[str], refusal: Callable[[Game, Command], Refusal | None]) -> Move:
    listed = [f"p1 {command}" for command in commands]
    return checked(lambda game, player: listed, refusal)


_MOVES = {
    "put": _usual((f"put {zone} hp {hp}" for zone in ZONES for hp in USUAL), _put_refusal),
    "remove": _usual(
        (f"remove {zone}" for zone in ZONES), lambda game, command: _why_not_there(game.table.p1, command["zone"])
    ),
    "move": _usual((f"move {origin} to {goal}" for origin in ZONES for goal in ZONES), _move_refusal),
    "deal": _usual(
        (f"deal {amount} to {place}" for amount in USUAL for place in PLACES),
        lambda game, command: _why_not_there(game.table.exvader, command["to"]),
    ),
    "take": _usual(
        (f"take {amount} on {place}" for amount in USUAL for place in PLACES),
        lambda game, command: _why_not_there(*_located(game, command["on"])),
    ),
    "heal": _usual((f"heal {amount} on {place}" for amount in USUAL[:4] for place in ANYWHERE), _heal_refusal),
    "apply": _usual(
        [
            f"apply {SOME_EFFECT}",
            *(f"apply {SOME_EFFECT} on {place} result {result}" for place in ANYWHERE for result in RESULTS),
        ],
        _effect_refusal,
    ),
}
WINDOW_MOVES = _MOVES | {"negate": always("negate"), "pass": PASS}
