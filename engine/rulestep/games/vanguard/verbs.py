"""The commands, and what the move picker offers for each slot."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rulestep.core.cards import Library, Ref, named
from rulestep.core.commands import Choice, Kind, Slot, Verb, card_kind, parse_card, word_kind
from rulestep.games.vanguard import unknown_trigger
from rulestep.games.vanguard.choices import THEIRS
from rulestep.games.vanguard.gifts import FORMS
from rulestep.games.vanguard.language import LANGUAGE
from rulestep.games.vanguard.main_phase import act_sources, acts_here
from rulestep.games.vanguard.new_game import PLACES
from rulestep.games.vanguard.playing import playable, waiting_words
from rulestep.games.vanguard.prints import Print
from rulestep.games.vanguard.rulebook import basics, extras, play, today
from rulestep.games.vanguard.table import CIRCLE_NAMES, CIRCLES, GUARDIAN, MATE, OTHER, PILES, Card, Game

UNIT_WORDS = (*CIRCLES, MATE)
_MOST_NUMBERED = 20


def _units_of(game: Game, player: str) -> Iterator[Choice]:
    for unit in game.table.sides[player].units() if game.table.phase != "setup" else ():
        yield Choice(unit.circle, f"{unit.name} ({CIRCLE_NAMES[unit.circle]})", unit)


def _circles(game: Game, player: str) -> list[Choice]:
    return [Choice(each, CIRCLE_NAMES[each], f"{player}.field.{each}") for each in game.table.sides[player].field]


def _asked(game: Game, player: str) -> Sequence[tuple[str, Any]]:
    question = game.table.question
    return question.options if question and game.to_act == player else ()


def _is_asking_for_targets(game: Game) -> bool:
    return bool(game.decision and "target" in game.decision.moves)


def _targets(game: Game, player: str) -> Iterator[Choice]:
    """What is on offer, and the other units of that side, so that picking one can be explained."""
    options = dict(_asked(game, player)) if _is_asking_for_targets(game) else {}
    for word, thing in options.items():
        if isinstance(thing, Card):
            yield Choice(word, f"{thing.name} ({CIRCLE_NAMES.get(thing.circle, GUARDIAN)})", thing)
        else:
            yield Choice(word, CIRCLE_NAMES[thing.circle], f"{thing.owner}.field.{thing.circle}")
    owners = {thing.owner for thing in options.values()} or {player}
    if len(owners) == 1:
        yield from (choice for choice in _units_of(game, owners.pop()) if choice.token not in options)


def _offered(game: Game, player: str) -> Iterator[Choice]:
    options = {word: thing for word, thing in reversed(_asked(game, player)) if isinstance(thing, Card)}
    if _is_asking_for_targets(game):
        return
    mixed = len({card.zone for card in options.values()}) > 1
    for word, card in reversed(options.items()):
        where = PILES.get(card.zone) or CIRCLE_NAMES.get(card.circle, card.zone)
        yield Choice(word, f"{card.name} ({where})" if mixed else card.name, card)


def _options(game: Game, player: str) -> list[Choice]:
    return [Choice(word, f"{word}: {text}") for word, text in _asked(game, player) if isinstance(text, str)]


def _columns(game: Game, player: str) -> list[Choice]:
    field = game.table.sides[player].field
    fronts = {"left": "front-left", "center": "back-center", "right": "front-right"}
    return [Choice(each, each, field[front] or field[f"back-{each}"]) for each, front in fronts.items()]


def _parse_source(word: str, library: Library[Any]) -> str | Ref:
    return word.casefold() if word.casefold() in UNIT_WORDS else parse_card(word, library)


def _sources(game: Game, player: str) -> Iterator[Choice]:
    for word, card in act_sources(game, player) if game.table.phase != "setup" else ():
        if card.print.acts or acts_here(game, card, player):
            yield Choice(word, f"{card.name} ({CIRCLE_NAMES.get(card.circle) or PILES[card.zone]})", card)


def _parse_waiting(word: str, library: Library[Any]) -> int | Ref:
    return int(word) if re.fullmatch("[1-9][0-9]?", word) and not library.get(word) else parse_card(word, library)


def _waiting(game: Game, player: str) -> Iterator[Choice]:
    waiting = playable(game, player)
    for word, each in zip(waiting_words(waiting), waiting, strict=True):
        card = each.card
        where = f" ({CIRCLE_NAMES[card.circle]})" if card and card.circle else ""
        yield Choice(word, f"{card.name if card else 'An earlier effect'}{where}: {each.ability.effects.text}", card)


def _damage(game: Game, player: str) -> Iterator[Choice]:
    for word, card in named(game.table.sides[player].damage):
        yield Choice(word, f"{card.name} (face down)" if card.face_down else card.name, card)


def _piles(*zones: str) -> Kind:
    return card_kind(lambda game, player: [card for zone in zones for card in game.table.sides[player].pile(zone)])


def _guardians(game: Game, player: str) -> list[Card]:
    side = game.table.sides[player]
    return side.hand + [card for card in side.g_zone if "g-guardian" in card.print.keywords]


def _if_held(wanted: Callable[[Print], object]) -> Callable[[Game], bool]:
    """A verb is put on the menu only if the player whose turn it is has a card for it."""
    return lambda game: any(wanted(card.print) for card in game.table.sides[game.table.active].hand)


def _circle_kind(choices: Callable[[Game, str], Any]) -> Kind:
    return word_kind("circle", UNIT_WORDS, choices)


def _or_guardian(kind: Kind, prefix: str = "") -> Kind:
    """Also `guardian-1` for the first to arrive, and so on."""

    def parse(word: str, library: Library[Any]) -> Any:
        is_guardian = re.fullmatch(f"({prefix})?{GUARDIAN}-[1-9][0-9]{{0,3}}", word.casefold())
        return word.casefold() if is_guardian else kind.parse(word, library)

    return Kind(parse, kind.choices)


def _units_and_guardians(game: Game, player: str) -> Iterator[Choice]:
    yield from _units_of(game, player)
    for word, card in game.table.sides[player].named_guardians().items():
        yield Choice(word, f"{card.name} ({GUARDIAN})", card)


def _several_attacked(game: Game, player: str) -> Iterator[Choice]:
    battle = game.table.battle
    return _units_of(game, player) if battle and len(battle.attacked) > 1 else iter(())


def _alchemagic_partners(game: Game, player: str) -> list[Card]:
    return [card for card in game.table.sides[player].drop if card.print.type == "normal-order"]


def _ability_numbers(game: Game, player: str) -> list[Choice]:
    most = max((len(LANGUAGE.abilities_of(game, card)) for _, card in act_sources(game, player)), default=0)
    return [Choice(number, number) for number in _NUMBERS[: most + 1]]


_NUMBERS = [str(number) for number in range(1, _MOST_NUMBERED + 1)]
HAND, OFFERED = _piles("hand"), Kind(parse_card, _offered)
UNIT, CIRCLE = _circle_kind(_units_of), _circle_kind(_circles)
ENEMY = _circle_kind(lambda game, player: _units_of(game, OTHER[player]))
ANY_UNIT = _or_guardian(_circle_kind(_units_and_guardians))
TARGET = _or_guardian(word_kind("circle", (*UNIT_WORDS, *(THEIRS + each for each in UNIT_WORDS)), _targets), THEIRS)
NUMBER = word_kind("ability number", _NUMBERS, _ability_numbers)
_FOR = Slot("for", _circle_kind(_several_attacked), "Guard which unit?", "for {}", optional=True)
_MULLIGAN = "Each player has one mulligan, before the first turn."
_OWN_PHASE = "You can only move on from your own ride, main or battle phase, with nothing else under way."

VERBS = [
    Verb(
        "start",
        "Start with",
        basics.FIRST_VANGUARD,
        "The first vanguard is chosen before the game.",
        (Slot("card", OFFERED, "Which unit is your first vanguard?", bare=True),),
    ),
    Verb(
        "go",
        "Go",
        basics.FIRST_PLAYER,
        "Only in overDress does a player choose who starts, once and before the hands are drawn.",
        (Slot("place", word_kind("place in the order", PLACES), "First or second?", bare=True),),
        offered=lambda game: bool(game.decision and "go" in game.decision.moves),
    ),
    Verb("keep", "Keep this hand", basics.MULLIGAN, _MULLIGAN),
    Verb(
        "mulligan",
        "Send back",
        basics.MULLIGAN,
        _MULLIGAN,
        (Slot("cards", HAND, "Send back which cards?", bare=True, many=True),),
    ),
    Verb("assist", "Use G assist", play.ASSIST, "G assist comes after your draw, before you ride."),
    Verb(
        "ride",
        "Ride",
        play.RIDE,
        "You ride only in your own ride phase.",
        (
            Slot("card", _piles("hand", "ride-deck"), "Ride which unit?", bare=True),
            Slot("discard", HAND, "Discard which card, to ride from the ride deck?", ", discarding {}", optional=True),
        ),
    ),
    Verb(
        "stride",
        "Stride",
        extras.STRIDE_STEP,
        "You stride only in your own ride phase.",
        (
            Slot("card", _piles("g-zone", "g-zone-face-up"), "Stride which G unit?", bare=True),
            Slot("discard", HAND, "Discard which cards, of total grade 3 or more?", ", discarding {}", many=True),
        ),
    ),
    Verb(
        "gift",
        "Take gift",
        extras.GIFT,
        "A gift comes only from riding a unit with a gift icon, or from an effect.",
        (
            Slot("form", word_kind("form of gift", FORMS), "Which form of the gift?", bare=True),
            Slot("to", CIRCLE, "Put the marker on which circle?", "on {}", optional=True),
        ),
    ),
    Verb(
        "call",
        "Call",
        play.CALL,
        "You call rear-guards only in your own main phase.",
        (Slot("card", HAND, "Call which unit?", bare=True), Slot("to", CIRCLE, "Call it to which circle?", "to {}")),
    ),
    Verb(
        "overdress",
        "overDress",
        today.OVERDRESS,
        "You overDress only in your own main phase.",
        (Slot("card", HAND, "overDress which card?", bare=True), Slot("on", UNIT, "On which rear-guard?", "on {}")),
        offered=_if_held(lambda card: card.overdress),
    ),
    Verb(
        "xoverdress",
        "XoverDress",
        today.XOVERDRESS,
        "You XoverDress only in your own main phase.",
        (
            Slot("card", HAND, "XoverDress which card?", bare=True),
            Slot("to", CIRCLE, "To which circle?", "to {}"),
            Slot("over", UNIT, "Over which rear-guards?", "over {}", many=True),
        ),
        offered=_if_held(lambda card: card.xoverdress),
    ),
    Verb(
        "move",
        "Move sideways",
        play.MOVE,
        "Rear-guards move only in your own main phase.",
        (Slot("circle", UNIT, "Move which unit?", bare=True), Slot("to", CIRCLE, "To which circle?", "to {}")),
        offered=lambda game: "may-move-sideways" in game.table.in_force.index,
    ),
    Verb(
        "swap",
        "Move forward or back",
        play.MOVE,
        "Rear-guards move only in your own main phase.",
        (
            Slot(
                "column",
                word_kind("column", ["left", "center", "right"], _columns),
                "Which column?",
                "in the {} column",
                bare=True,
            ),
        ),
    ),
    Verb(
        "activate",
        "Use the ability of",
        extras.ACT,
        "An ACT ability is used only in your own main phase.",
        (
            Slot("card", Kind(_parse_source, _sources), "Use which card's ability?", bare=True),
            Slot(
                "ability", NUMBER, "Which ability, by number?", "(ability {})", optional=True, left_out="Its first ACT"
            ),
        ),
    ),
    Verb(
        "play",
        "Play",
        extras.ORDERS,
        "An order is played in your main phase, or a blitz order in your guard step.",
        (
            Slot("card", HAND, "Play which order?", bare=True),
            Slot("alchemagic", card_kind(_alchemagic_partners), "Alchemagic it with which?", "with {}", optional=True),
        ),
    ),
    Verb(
        "attack",
        "Attack",
        play.ATTACK,
        "You attack only in your own battle phase, one battle at a time.",
        (
            Slot("attacker", UNIT, "Attack with which unit?", "with {}", bare=True),
            Slot("target", ENEMY, "Attack which unit?", "at {}"),
            Slot("boost", UNIT, "Boost with which unit?", ", boosted by {}", optional=True),
        ),
    ),
    Verb(
        "guard",
        "Guard",
        play.GUARD,
        "You guard only in the guard step of an attack on you.",
        (Slot("card", card_kind(_guardians), "Guard with which cards?", "with {}", bare=True, many=True), _FOR),
    ),
    Verb(
        "intercept",
        "Intercept",
        play.INTERCEPT,
        "You intercept only in the guard step of an attack on you.",
        (Slot("circle", UNIT, "Intercept with which units?", "with {}", bare=True, many=True), _FOR),
    ),
    Verb("pass", "Finish guarding", play.GUARD, "Only the defender passes, to end the guard step."),
    Verb(
        "trigger",
        "Trigger:",
        play.TRIGGER_POWER,
        "A trigger works only as your own check turns it up.",
        (
            Slot("power", ANY_UNIT, "Which unit gets the power?", "power to {}"),
            Slot("critical", ANY_UNIT, "Which unit gets the critical?", ", critical to {}", optional=True),
            Slot("stand", ANY_UNIT, "Which unit is to stand?", ", stand {}", optional=True),
            Slot("heal", Kind(parse_card, _damage), "Heal which card?", ", heal {}", optional=True),
        ),
    ),
    Verb(
        "draw-first",
        "Draw before giving the power",
        play.SPLIT,
        "Only your own draw or over trigger lets you draw first, and only once.",
    ),
    Verb(
        "additional-first",
        "Additional effect before the power",
        play.SPLIT,
        "Only an over trigger in your own drive check has an additional effect, and only once.",
        offered=lambda game: bool(game.decision and "additional-first" in game.decision.moves),
    ),
    Verb(
        "first",
        "Play first",
        extras.ORDER,
        "You pick an order only when several of your abilities are waiting.",
        (Slot("card", Kind(_parse_waiting, _waiting), "Which ability comes first?", bare=True),),
    ),
    Verb(
        "pay",
        "Yes, do it",
        extras.COSTS,
        "The cost of an AUTO ability is paid once, as the ability is played.",
        synonyms=("accept",),
    ),
    Verb(
        "option",
        "Take option",
        extras.EFFECTS,
        "You take an option only when an ability offers several.",
        (Slot("number", word_kind("option", _NUMBERS, _options), "Which option?", bare=True),),
    ),
    Verb("decline", "Decline", extras.AUTO, "Only a cost, or something that a card says you may do, can be declined."),
    Verb(
        "choose",
        "Choose",
        extras.EFFECTS,
        "You choose cards only when a cost or an effect asks for them.",
        (Slot("cards", OFFERED, "Choose which cards?", bare=True, many=True),),
    ),
    Verb(
        "target",
        "Choose",
        extras.EFFECTS,
        "You choose a unit or a circle only when an ability asks for one.",
        (Slot("circle", TARGET, "Choose which?", bare=True, many=True),),
    ),
    unknown_trigger.VERB,
    Verb("next", "Next phase", play.PHASES, _OWN_PHASE),
    Verb("end", "End the turn", play.PHASES, _OWN_PHASE),
]
