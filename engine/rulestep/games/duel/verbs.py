"""The commands."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rulestep.abilities.answers import PLAIN_ANSWERS, answer_verb
from rulestep.core.cards import Library, Ref
from rulestep.core.commands import Choice, Kind, Slot, Verb, card_kind, parse_card
from rulestep.core.errors import MalformedError
from rulestep.core.words import fold, unknown
from rulestep.games.duel.rulebook import basics, combat, kinds
from rulestep.games.duel.table import PLAYERS, Card, Game, Side, Table
from rulestep.games.duel.targets import addressed


class Target(NamedTuple):
    """`p2` is that player's character, and `p2.Buckler` one of their other cards."""

    player: str
    ref: Ref | None

    def __str__(self) -> str:
        return f"{self.player}.{self.ref}" if self.ref else self.player

    def find(self, table: Table) -> Card | None:
        side = table.sides.get(self.player)
        if side is None or side.out:
            return None
        return self.ref.among(side.in_play() + side.waiting) if self.ref else side.character


def _parse_target(word: str, library: Library[Any]) -> Target:
    player, dot, name = word.partition(".")
    if fold(player) not in PLAYERS:
        raise MalformedError(f"{unknown('player', player, PLAYERS)} (a target is p2, or p2.Name)")
    return Target(fold(player), parse_card(name, library) if dot else None)


RESERVED = (*PLAIN_ANSWERS, *PLAYERS)


def _parse_answer(word: str, library: Library[Any]) -> Target | Ref:
    return _parse_target(word, library) if word.partition(".")[0].casefold() in PLAYERS else parse_card(word, library)


def _target_choices(game: Game, player: str) -> Iterator[Choice]:
    for side in game.table.living():
        for word, card in addressed(side):
            nth = word.rpartition("#")[2]
            copy = f" #{nth}" if nth.isdigit() else ""
            yield Choice(word, f"{PLAYERS[side.player]}'s {card.name}{copy}", card)


def _own(cards: Callable[[Side], list[Card]], *, alike: bool = False) -> Kind:
    return card_kind(lambda game, player: cards(side) if (side := game.table.sides.get(player)) else [], alike=alike)


TARGET = Kind(_parse_target, _target_choices)
IN_HAND = _own(lambda side: side.hand, alike=True)
ATTACK_ACTIONS = _own(lambda side: [card for card in side.hand if card.print.type == "attack-action"], alike=True)
WEAPONS = _own(lambda side: [card for card in side.field if card.bearer and card.print.weapon])
WITH_ABILITY = _own(lambda side: [card for card in side.in_play() if card.print.ability])
_IN_A_PHASE = "That is for your own Set Phase or Action Phase, with nothing waiting to resolve."

VERBS = [
    Verb(
        "play",
        "Play",
        kinds.FROM_HAND,
        "No card can be played at this moment.",
        (
            Slot("card", IN_HAND, "Play which card?", bare=True),
            Slot("target", TARGET, "On which card?", "on {}", optional=True),
        ),
    ),
    Verb(
        "attack",
        "Attack",
        combat.DECLARE,
        "You declare an attack in your own Action Phase, with nothing waiting to resolve.",
        (
            Slot("unit", _own(Side.units), "Attack with which unit?", "with {}", bare=True),
            Slot("target", TARGET, "Attack which card?", "at {}"),
            Slot("with", ATTACK_ACTIONS, "Add an Attack Action?", ", adding {}", optional=True, many=True),
            Slot("using", WEAPONS, "Double which weapon?", ", doubling {}", optional=True, left_out="The strongest"),
        ),
    ),
    Verb(
        "use",
        "Use an ability",
        kinds.ABILITY_USE,
        "An ability is used in your own turn, and never as a response.",
        (
            Slot("card", WITH_ABILITY, "Use which card's ability?", "of {}", bare=True),
            Slot("target", TARGET, "On which card?", "on {}", optional=True),
        ),
    ),
    answer_verb(kinds.CHOICES, _parse_answer),
    Verb("pass", "Pass", combat.RESPOND, "You can pass only when you are offered a chance to respond."),
    Verb("next", "Next phase", basics.PHASES, _IN_A_PHASE),
    Verb("end", "End the turn", basics.END_OF_TURN, _IN_A_PHASE),
]
