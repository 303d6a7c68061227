"""Everything on the playmat, as plain data."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rulestep.abilities import Ability, InForce
from rulestep.core import cards, game, state
from rulestep.games.vanguard.prints import ORDERS, Print
from rulestep.games.vanguard.rulebook import BOOK

PLAYERS = {"p1": "Player 1", "p2": "Player 2"}
OTHER = {"p1": "p2", "p2": "p1"}
LOSING_DAMAGE = BOOK.number("losing-damage")
ORIGINAL, OVERDRESS = "original", "overdress"

VANGUARD, REAR_GUARD, GUARDIAN = "vanguard", "rear-guard", "guardian"
MATE = "mate"  # the Legion Mate shares the vanguard circle, and this word tells it from the leader
PRINTED_CIRCLES = (VANGUARD, "front-left", "front-right", "back-left", "back-center", "back-right")
ACCEL_CIRCLES = tuple(f"accel-{number}" for number in range(1, 9))
CIRCLES = PRINTED_CIRCLES + ACCEL_CIRCLES
FRONT_ROW = frozenset((VANGUARD, MATE, "front-left", "front-right", *ACCEL_CIRCLES))
BEHIND = {"front-left": "back-left", VANGUARD: "back-center", "front-right": "back-right"}
CIRCLE_NAMES = {circle: circle.replace("-", " ").replace("accel", "Accel circle") for circle in CIRCLES}
CIRCLE_NAMES[MATE] = "Legion Mate"
# Counted from the middle as their owner sees them. Accel circles are added to the left and the right in turn.
_COLUMNS = {"front-left": -1, "back-left": -1, "front-right": 1, "back-right": 1}
_COLUMNS |= {circle: index // 2 + 2 if index % 2 else -(index // 2 + 2) for index, circle in enumerate(ACCEL_CIRCLES)}

ON_FIELD = (VANGUARD, REAR_GUARD, GUARDIAN)
# The zones that are plain lists of cards, with the name of each in a sentence.
PILES = {
    "hand": "hand",
    "deck": "deck",
    "soul": "soul",
    "drop": "drop zone",
    "damage": "damage zone",
    "removed": "removed cards",
    "g-zone": "G zone",
    "g-zone-face-up": "G zone",
    "ride-deck": "ride deck",
    "ride-deck-face-up": "ride deck",
    "order-zone": "order zone",
    "crest-zone": "crest zone",
    "bind": "bind zone",
    "bind-face-down": "bind zone",
    "arms": "Arms",
    "prison": "Prison",
    GUARDIAN: "guardian circle",
}
HIDDEN = ("hand", "deck", "g-zone", "ride-deck", "bind-face-down")
_ATTRIBUTES = {zone: zone.replace("-", "_") for zone in PILES} | {GUARDIAN: "guardians"}


@dataclass(slots=True, eq=False)
class Card(cards.Card[Print]):
    # One of `PILES`; vanguard, rear-guard, locked, heart, dress, trigger-zone or order-area; empty once erased.
    zone: str = ""
    circle: str = ""  # of a vanguard, a rear-guard or a locked card
    rested: bool = False
    face_down: bool = False  # a face-down unit is deleted, once the game has begun
    used: tuple[int, ...] = ()  # the numbers of its limited abilities that are spent
    stamp: int = 0  # goes up each time that it becomes a new card
    dress: tuple[Card, ...] = ()  # its originalDress
    crossed: bool = False  # it was XoverDressed, not overDressed
    sought: bool = False  # it has used Seek Mate, or been in legion
    from_ride_deck: bool = False  # it began the game there


class Circle(NamedTuple):
    """A circle as something that an effect can choose."""

    owner: str
    circle: str

    @property
    def name(self) -> str:
        return f"{PLAYERS[self.owner]}'s {CIRCLE_NAMES[self.circle]} circle"


class Gift(NamedTuple):
    """One Imaginary Gift that a player has gained."""

    form: str  # "force-1" to "protect-2"
    circle: str = ""  # that of its marker


@dataclass(slots=True)
class Side:
    # The unit on each circle that this player has, in the order of `CIRCLES`.
    field: dict[str, Card | None] = dataclasses.field(default_factory=lambda: dict.fromkeys(PRINTED_CIRCLES))
    locked: dict[str, Card] = dataclasses.field(default_factory=dict)
    deck: list[Card] = dataclasses.field(default_factory=list)
    hand: list[Card] = dataclasses.field(default_factory=list)
    soul: list[Card] = dataclasses.field(default_factory=list)
    drop: list[Card] = dataclasses.field(default_factory=list)
    damage: list[Card] = dataclasses.field(default_factory=list)
    removed: list[Card] = dataclasses.field(default_factory=list)
    g_zone: list[Card] = dataclasses.field(default_factory=list)
    g_zone_face_up: list[Card] = dataclasses.field(default_factory=list)
    ride_deck: list[Card] = dataclasses.field(default_factory=list)
    ride_deck_face_up: list[Card] = dataclasses.field(default_factory=list)
    order_zone: list[Card] = dataclasses.field(default_factory=list)
    crest_zone: list[Card] = dataclasses.field(default_factory=list)
    bind: list[Card] = dataclasses.field(default_factory=list)
    bind_face_down: list[Card] = dataclasses.field(default_factory=list)
    arms: list[Card] = dataclasses.field(default_factory=list)
    prison: list[Card] = dataclasses.field(default_factory=list)  # the other player's cards
    guardians: list[Card] = dataclasses.field(default_factory=list)
    hearts: list[Card] = dataclasses.field(default_factory=list)  # the first lends its name and power
    mate: Card | None = None
    checked: Card | None = None  # in the trigger zone
    order: Card | None = None  # being played
    gifts: list[Gift] = dataclasses.field(default_factory=list)
    gift: str = ""  # the form first gained by riding, which bars the other kinds
    energy: int = 0
    pending_damage: int = 0
    damage_checked: int = 0  # of the damage that is being worked off
    divine_skill_used: bool = False
    regalis_piece_used: bool = False
    ultimate_stride: bool = False  # its G unit has yet to leave
    # This turn
    grade_at_start: int = 0
    assisted: bool = False
    rode: bool = False
    strode: bool = False
    persona_rides: int = 0
    orders_played: int = 0

    @property
    def grade(self) -> int:
        """That of the vanguard, as printed. A player can be without one for a moment."""
        vanguard = self.field[VANGUARD]
        return vanguard.print.grade if vanguard else 0

    @property
    def has_prison(self) -> bool:
        return any("prison" in card.print.subtypes and not card.face_down for card in self.order_zone)

    def pile(self, zone: str) -> list[Card]:
        pile: list[Card] = getattr(self, _ATTRIBUTES[zone])
        return pile

    def unit_at(self, circle: str | None) -> Card | None:
        return self.mate if circle == MATE else self.field.get(circle or "")

    def named_guardians(self) -> dict[str, Card]:
        """By their words, which count them in order of arrival."""
        return {f"{GUARDIAN}-{nth}": card for nth, card in enumerate(self.guardians, 1)}

    def any_unit(self, word: str | None) -> Card | None:
        """A guardian too."""
        return self.unit_at(word) or (self.named_guardians().get(word) if word else None)

    def units(self) -> list[Card]:
        """Vanguards and rear-guards."""
        units = [unit for unit in self.field.values() if unit is not None]
        return [*units, self.mate] if self.mate else units

    def vanguards(self) -> list[Card]:
        return [unit for unit in (self.field[VANGUARD], self.mate) if unit]

    def rear_guards(self) -> list[Card]:
        return [unit for unit in self.field.values() if unit is not None and unit.zone == REAR_GUARD]

    def front_row(self) -> list[Card]:
        row = [unit for unit in self.field.values() if unit is not None and unit.circle in FRONT_ROW]
        return [*row, self.mate] if self.mate else row

    def rear_guard_circles(self) -> tuple[str, ...]:
        circles = tuple(self.field)[1:]
        return tuple(circle for circle in circles if circle not in self.locked) if self.locked else circles

    def places(self) -> Iterator[tuple[str, Sequence[Card]]]:
        """Every card, by the name that its place has on the board."""
        for circle in self.field:
            if card := self.field[circle] or self.locked.get(circle):
                yield f"field.{circle}", (card,)
                yield f"dress.{circle}", card.dress
        for zone in PILES:
            yield "guardians" if zone == GUARDIAN else zone, self.pile(zone)
        yield "dress.guardians", [card for guardian in self.guardians for card in guardian.dress]
        yield "heart", self.hearts[:1]
        yield "heart-mate", self.hearts[1:]
        for place, card in ((MATE, self.mate), ("trigger-zone", self.checked), ("order-area", self.order)):
            if card:
                yield place, (card,)


@dataclass(slots=True)
class Battle:
    attacker: Card
    targets: list[Card]
    booster: Card | None = None
    step: str = "attack"
    hit: list[Card] | None = None  # known from the damage step on
    gone: set[Card] = dataclasses.field(default_factory=set)  # units that have left their circles since it began
    guarded: dict[Card, Card] = dataclasses.field(default_factory=dict)  # a guardian -> the unit that it guards

    @property
    def attacking(self) -> Card | None:
        return None if self.attacker in self.gone else self.attacker

    @property
    def boosting(self) -> Card | None:
        return None if self.booster in self.gone or self.attacker in self.gone else self.booster

    @property
    def attacked(self) -> list[Card]:
        return [unit for unit in self.targets if unit not in self.gone] if self.gone else self.targets


class Playing(NamedTuple):
    """The ability that is being played."""

    card: Card | None
    ability: Ability
    player: str
    shown_as: str  # stays public if the card goes into the deck; empty while it is hidden and not yet shown


class Question(NamedTuple):
    """What a player is being asked to pick from."""

    purpose: str
    options: Sequence[tuple[str, Any]]  # (word, thing)
    hint: float = 0  # above 0 if being picked is good for a thing's owner


class Glimpse(NamedTuple):
    """A card as it was when something happened."""

    then: Card
    card: Card | None  # the card itself, which stands for it until it becomes a new one


class Memory(NamedTuple):
    """Something that has happened this turn."""

    kind: str
    roles: dict[str, Any]
    battle: int  # its number in the turn, or 0 outside one
    phase: str


@dataclass(slots=True, kw_only=True)
class Table(state.Table):
    sides: dict[str, Side]
    first: str = "p1"  # who went first
    in_force: InForce = dataclasses.field(default_factory=InForce)
    phase_begun: bool = False  # the abilities at the beginning of this phase have been played
    battle: Battle | None = None
    battles: int = 0  # this turn
    # Whose they are, where an extra turn breaks the usual order.
    next_turns: list[str] = dataclasses.field(default_factory=list)
    gifts: list[Card] = dataclasses.field(default_factory=list)  # ridden units whose gift is still to come
    damaged: str = ""  # the player whose damage check is in the trigger zone
    untidy: bool = False  # one of the rarer rule actions may be due
    recalled: set[str] = dataclasses.field(default_factory=set)  # the kinds of happening that go into `history`
    act_zones: set[str] = dataclasses.field(default_factory=set)  # the piles in which some card has an ACT
    # Whether any card of the game is of these sorts. Most games lack some, and then no hand is searched for them.
    has_acts: bool = False
    has_orders: bool = False
    has_dress: bool = False
    history: list[Memory] = dataclasses.field(default_factory=list)
    choices: int = 0  # how often a player has had a real choice, by which a loop is told from a long chain
    activated: list[tuple[Card, Ability]] = dataclasses.field(default_factory=list)  # this turn
    spent: list[Card] = dataclasses.field(default_factory=list)  # the cards that have used a limited ability this turn
    playing: Playing | None = None
    question: Question | None = None

    def enrol(self, card: Card) -> Card:
        """Once for each card of the game."""
        printed = card.print
        if printed.abilities:
            self.in_force.enrol(card, printed.abilities)
        if printed.acts:
            self.has_acts = True
            self.act_zones |= printed.act_zones
        if printed.type in ORDERS:
            self.has_orders = True
        if printed.overdress or printed.xoverdress:
            self.has_dress = True
        if printed.recalls:
            self.recalled |= printed.recalls
        return card

    def places(self) -> dict[str, Sequence[Card]]:
        return {f"{player}.{place}": held for player, side in self.sides.items() for place, held in side.places()}


Game = game.Game[Table]


def era(game: Game) -> str:
    return game.readings["era"]


def column(thing: Card | Circle) -> int:
    """The same number for all that are in line with each other, on both sides."""
    own = _COLUMNS.get(thing.circle, 0)
    return own if thing.owner == "p1" else -own


def whose(card: Card) -> str:
    return f"{PLAYERS[card.owner]}'s {card.print.name}"
