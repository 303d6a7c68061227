"""The commands, and what is said when one comes at the wrong time."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain
from typing import Any

from rulestep.abilities.answers import PLAIN_ANSWERS, answer_verb
from rulestep.core.cards import Library, Ref
from rulestep.core.commands import Choice, Command, Kind, Slot, Verb, card_kind, parse_card, word_kind
from rulestep.core.decisions import Decision, Refusal
from rulestep.games.gate_ruler import actions, physical_verbs
from rulestep.games.gate_ruler import rulebook as rules
from rulestep.games.gate_ruler.physical_verbs import PLACES
from rulestep.games.gate_ruler.table import ENEMY, EXVADER, P1, PLAYERS, RULER, ZONE_NAMES, ZONES, Card, Game


def _held(game: Game, player: str) -> Iterable[Card]:
    side = game.table.sides[player]
    return chain(side.hand, side.drive, side.set)


def _places(words: tuple[str, ...], whose: Callable[[Game, str], str | None]) -> Kind:
    """`whose` gives the side that the words point at, or None if that depends on the card."""

    def choices(game: Game, player: str) -> Iterable[Choice]:
        owner = whose(game, player)
        for place in words:
            card = game.table.sides[owner].at(place) if owner else None
            if place == RULER:
                yield Choice(place, card.title if card else "the ruler", card)
            elif owner:
                yield Choice(
                    place,
                    f"{card.title} ({place})" if card else f"the {ZONE_NAMES[place]}",
                    card or f"{owner}.field.{place}",
                )
            else:
                yield Choice(place, f"the {place} unit")

    return word_kind("place", words, choices)


def _targeted(game: Game, player: str) -> str | None:
    abilities = [
        ability for card in _held(game, player) for ability in (card.print.event, card.print.overdrive) if ability
    ]
    sides = {ENEMY[player] if each.details.aim.at_enemy else player for each in abilities if each.details.aim}
    return None if len(sides) > 1 else next(iter(sides), ENEMY[player])


def _chosen(game: Game, player: str) -> str:
    return EXVADER if game.decision and game.decision.kind == actions.ENEMY_TARGET else P1


def _own_zones(game: Game, player: str) -> list[Choice]:
    return [Choice(zone, f"the {ZONE_NAMES[zone]}", f"{player}.field.{zone}") for zone in ZONES]


def _card(ask: str) -> Slot:
    return Slot("card", card_kind(_held), ask, bare=True)


_TO = Slot("to", word_kind("zone", ZONES, _own_zones), "To which zone?", "to {}")
_FROM = Slot(
    "from",
    word_kind(
        "pile",
        actions.PILES,
        lambda game, player: [Choice(word, f"the {name}") for word, name in actions.PILES.items()],
    ),
    "From where?",
    "from {}",
    optional=True,
)
_TARGET = Slot("target", _places(PLACES, _targeted), "At which unit?", "at {}", optional=True)
_WITH = Slot(
    "with",
    word_kind("way to pay", [RULER]),
    "Exhaust the ruler to pay 1 energy?",
    ", paying with the {}",
    optional=True,
)
_IN_MAIN = "is done only in the player's main phase, with nothing waiting on the gate."
RESERVED = (*PLAIN_ANSWERS, *PLAYERS, *physical_verbs.ANYWHERE)


def _parse_answer(word: str, library: Library[Any]) -> str | Ref:
    return word.casefold() if word.casefold() in RESERVED else parse_card(word, library)


_FOR_DEALT_CARDS = [
    Verb(
        "summon",
        "Summon",
        rules.MAIN_PHASE,
        f"Summoning {_IN_MAIN}",
        (_card("Summon which unit?"), _TO, _FROM),
    ),
    Verb(
        "move",
        "Move",
        rules.MOVE,
        f"Moving {_IN_MAIN}",
        (Slot("unit", _places(ZONES, lambda game, player: player), "Move which unit?", bare=True), _TO),
    ),
    Verb("set", "Set", rules.MAIN_PHASE, f"Setting {_IN_MAIN}", (_card("Set which event?"), _FROM)),
    Verb(
        "play",
        "Play",
        rules.EVENT_TIMING,
        "No card can be played while an ability resolves.",
        (_card("Play which card?"), _TARGET, _FROM, _WITH),
    ),
    Verb(
        "overdrive",
        "Use the Overdrive of",
        rules.OVERDRIVE_TIMING,
        f"Using an Overdrive {_IN_MAIN}",
        (_card("Use which card's Overdrive?"), _TARGET),
        lambda game: bool(game.table.p1.ruler.print.number("drive")),
    ),
    Verb(
        "attack",
        "Attack",
        rules.ATTACKER,
        "The player attacks only in their own attack phase.",
        (
            Slot("attacker", _places(PLACES, lambda game, player: player), "Attack with what?", "with {}", bare=True),
            Slot("target", _places(PLACES, lambda game, player: ENEMY[player]), "Attack what?", "at {}"),
        ),
    ),
    Verb(
        "choose",
        "Choose",
        rules.TARGETS,
        "No ability is asking for a choice.",
        (Slot("zone", _places(PLACES, _chosen), "Choose which?", bare=True),),
    ),
    Verb(
        "next",
        "Next phase",
        rules.PHASES,
        "The player moves on only from their own main or attack phase.",
    ),
]
_PASS = Verb("pass", "Pass", rules.WINDOW, "Passing declines a response window, and none is open.")
_END = Verb("end", "End the turn", rules.PHASES, "The player ends only their own turn, with nothing waiting.")
_FOR_BOTH = (answer_verb(rules.CHOICES, _parse_answer), _PASS, _END)
DEALT = frozenset(verb.word for verb in (*_FOR_DEALT_CARDS, *_FOR_BOTH))
PHYSICAL = frozenset(verb.word for verb in (*physical_verbs.VERBS, *_FOR_BOTH)) | {"move"}


def _in_its_mode(verb: Verb) -> Verb:
    def offered(game: Game) -> bool:
        return verb.word in game.table.mode.verbs and (not verb.offered or verb.offered(game))

    return replace(verb, offered=offered)


VERBS = [_in_its_mode(verb) for verb in (*_FOR_DEALT_CARDS, *physical_verbs.VERBS, *_FOR_BOTH)]


def mistimed(game: Game, command: Command, decision: Decision) -> Refusal | None:
    if command.player == EXVADER:
        if command.verb == "move":
            return Refusal(rules.NO_MOVES, "The Exvader never moves its units.")
        if command.verb == "set":
            return Refusal(rules.EXVADER_SIDE, "The Exvader has no set zones.")
        return Refusal(rules.NO_CHOICES, "The Exvader makes no choices: its procedure runs by itself.")
    mode = game.table.mode
    return None if command.verb in mode.verbs else mode.other_verb
