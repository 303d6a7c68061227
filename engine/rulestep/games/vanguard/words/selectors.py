"""Where cards and circles are found: `your-hand`, `opponent-rear-guards`, `attacker`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from rulestep.abilities import Noun, Use
from rulestep.games.vanguard.language import LANGUAGE
from rulestep.games.vanguard.table import (
    FRONT_ROW,
    GUARDIAN,
    ON_FIELD,
    OTHER,
    PILES,
    REAR_GUARD,
    VANGUARD,
    Battle,
    Card,
    Circle,
    Side,
)

selector = LANGUAGE.selectors.word
LANGUAGE.selectors.nouns["circle"] = "circle"
_UNITS = (VANGUARD, REAR_GUARD)


def _for_each_player(
    name: str,
    noun: Callable[[str], Noun],
    manual: str,
    get: Callable[[Side, str], Sequence[Any]],
    has: Callable[[Any], bool],
    sort: str = "card",
) -> None:
    """Declares `your-NAME` and `opponent-NAME`. `has` looks at the thing alone, so it also fits a card remembered."""

    def theirs(use: Use) -> Sequence[Any]:
        return get(use.game.table.sides[OTHER[use.player]], OTHER[use.player])

    selector(
        f"your-{name}", None, noun("your"), manual, sort=sort, has=lambda use, x: x.owner == use.player and has(x)
    )(lambda use: get(use.game.table.sides[use.player], use.player))
    selector(
        f"opponent-{name}",
        None,
        noun("your opponent's"),
        "The same, of your opponent.",
        sort=sort,
        has=lambda use, x: x.owner != use.player and has(x),
    )(theirs)


def _units(
    name: str, noun: str, manual: str, get: Callable[[Side], Sequence[Card]], has: Callable[[Card], bool]
) -> None:
    one, _, many = noun.partition("/")
    _for_each_player(name, lambda whose: Noun(one, many, whose), manual, lambda side, player: get(side), has)

    @selector(name, None, Noun(one, many), "Those of both players.", has=lambda use, card: has(card))
    def both(use: Use) -> list[Card]:
        return [card for player in (use.player, OTHER[use.player]) for card in get(use.game.table.sides[player])]


_units(
    "units",
    "unit",
    "Your vanguards, rear-guards and guardians.",
    lambda side: side.units() + side.guardians,
    lambda card: card.zone in ON_FIELD,
)
_units(
    "non-guardians",
    "vanguard or rear-guard/vanguards or rear-guards",
    "Your vanguards and rear-guards.",
    Side.units,
    lambda card: card.zone in _UNITS,
)
_units("vanguards", "vanguard", "Your vanguard; two in legion.", Side.vanguards, lambda card: card.zone == VANGUARD)
_units("rear-guards", "rear-guard", "Your rear-guards.", Side.rear_guards, lambda card: card.zone == REAR_GUARD)
_units("guardians", "guardian", "Your guardians.", lambda side: side.guardians, lambda card: card.zone == GUARDIAN)
_units(
    "front-row",
    "front-row unit",
    "Your front row, vanguard included.",
    Side.front_row,
    lambda card: card.zone in _UNITS and card.circle in FRONT_ROW,
)
_units(
    "locked", "locked card", "Your locked cards.", lambda side: [*side.locked.values()], lambda x: x.zone == "locked"
)


def _vanguard_noun(whose: str) -> Noun:
    return Noun.the(f"{whose} vanguard", "unit")


_for_each_player(
    "vanguard",
    _vanguard_noun,
    "Your vanguard; of a legion, the leader.",
    lambda side, player: side.vanguards()[:1],
    lambda card: card.circle == VANGUARD,
)
_for_each_player(
    "hearts",
    lambda whose: Noun("heart", whose=whose),
    "The cards under your G unit.",
    lambda side, player: side.hearts,
    lambda card: card.zone == "heart",
)
_for_each_player(
    "cards",
    lambda whose: Noun("card", whose=whose),
    "Your cards, wherever they are: for a trigger's `by`.",
    lambda side, player: [card for _, held in side.places() for card in held if card.owner == player],
    lambda card: True,
)
_for_each_player(
    "circles",
    lambda whose: Noun("rear-guard circle", whose=whose),
    "Your rear-guard circles, open or not.",
    lambda side, player: [Circle(player, circle) for circle in side.rear_guard_circles()],
    lambda circle: True,
    "circle",
)


def _pile(name: str, *zones: str, adjective: str = "") -> None:
    def noun(whose: str) -> Noun:
        return Noun(f"{adjective}card", place=f"in {whose} {PILES[zones[0]]}")

    def get(side: Side, player: str) -> Sequence[Card]:
        return side.pile(zones[0]) if len(zones) == 1 else [card for zone in zones for card in side.pile(zone)]

    _for_each_player(name, noun, f"The {adjective}cards in your {PILES[zones[0]]}.", get, lambda x: x.zone in zones)


for _zone in ("hand", "deck", "soul", "drop", "damage", "ride-deck", "order-zone", "crest-zone"):
    _pile(_zone, _zone)
_pile("bind", "bind", "bind-face-down")
_pile("g-zone", "g-zone", adjective="face-down ")
_pile("face-up-g-zone", "g-zone-face-up", adjective="face-up ")
_for_each_player(
    "arms",
    lambda whose: Noun("card", place=f"armed to {whose} vanguard"),
    "The Arms on your vanguard.",
    lambda side, player: side.arms,
    lambda card: card.zone == "arms",
)


@selector(
    "your-prison",
    None,
    Noun("card", place="in your Prison"),
    "Your opponent's cards that you have imprisoned.",
    has=lambda use, card: card.zone == "prison" and card.owner != use.player,
)
def _prisoners(use: Use) -> Sequence[Card]:
    prison: list[Card] = use.game.table.sides[use.player].prison
    return prison


@selector("your-imprisoned", None, Noun("imprisoned card", whose="your"), "Your cards in your opponent's Prison.")
def _imprisoned(use: Use) -> Sequence[Card]:
    prison: list[Card] = use.game.table.sides[OTHER[use.player]].prison
    return prison


@selector(
    "original-dress", LANGUAGE.cards, lambda of: Noun("card", place=f"in {of:'s} originalDress"), "Those beneath."
)
def _original_dress(use: Use, units: Sequence[Card]) -> list[Card]:
    return [card for unit in units for card in unit.dress]


def _in_battle(name: str, noun: Noun, manual: str, get: Callable[[Battle], Sequence[Card | None]]) -> None:
    @selector(name, None, noun, manual)
    def units(use: Use) -> list[Card]:
        battle = use.game.table.battle
        return [unit for unit in get(battle) if unit] if battle else []


_in_battle("attacker", Noun.the("the attacker", "unit"), "The attacking unit.", lambda battle: [battle.attacking])
_in_battle("booster", Noun.the("the booster", "unit"), "The boosting unit.", lambda battle: [battle.boosting])
_in_battle("attacked", Noun("unit", after=("under attack",)), "The units under attack.", lambda battle: battle.attacked)
