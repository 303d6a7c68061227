"""The table as plain data."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from rulestep.abilities import Ability, InForce
from rulestep.core import cards, game, state
from rulestep.core.board import Board
from rulestep.core.commands import Anchor, Command
from rulestep.core.decisions import Flow, Move, Refusal
from rulestep.games.gate_ruler.prints import Print
from rulestep.games.gate_ruler.rulebook import BOOK

P1, EXVADER = "p1", "exvader"
PLAYERS = {P1: "the player", EXVADER: "the Exvader"}
NAMES = {P1: "The player", EXVADER: "The Exvader"}
ENEMY = {P1: EXVADER, EXVADER: P1}
LEFT, RIGHT, DEFENSE, RULER = "left", "right", "defense", "ruler"
ZONES = (LEFT, RIGHT, DEFENSE)  # also the Exvader's summoning order
EFFECT_ORDER = (LEFT, DEFENSE, RIGHT)
ZONE_NAMES = {LEFT: "left attack zone", RIGHT: "right attack zone", DEFENSE: "defense zone"}
SET_ZONES = BOOK.number("set-zones")
PILES = {
    "hand": "hand",
    "drive": "drive zone",
    "set": "set zones",
    "counter": "counter zone",
    "playing": "gate",
    "field-cards": "field cards",
    "graveyard": "graveyard",
    "damage": "damage zone",
    "deck": "deck",
}
_PILE_FIELDS = {pile: pile.replace("-", "_") for pile in PILES}


@dataclass(slots=True, eq=False)
class Card(cards.Card[Print]):
    rested: bool = False  # "exhausted"
    damage: int = 0
    summoned: bool = False  # this turn
    moved: bool = False  # this turn
    overdriven: bool = False
    stamp: int = 0  # how many times it has become a new card

    @property
    def title(self) -> str:
        """Its name in mid-sentence."""
        return self.print.title

    def __deepcopy__(self, memo: object) -> Card:
        """The table is copied every turn, and the general way is several times slower."""
        state = (self.rested, self.damage, self.summoned, self.moved, self.overdriven, self.stamp)
        return Card(self.print, self.owner, *state)


@dataclass(slots=True, eq=False)
class Side:
    player: str
    ruler: Card  # the Exvader's is its Fault
    deck: list[Card]
    field: dict[str, Card | None] = dataclasses.field(default_factory=lambda: dict.fromkeys(ZONES))
    graveyard: list[Card] = dataclasses.field(default_factory=list)
    damage: list[Card] = dataclasses.field(default_factory=list)
    hand: list[Card] = dataclasses.field(default_factory=list)
    set: list[Card] = dataclasses.field(default_factory=list)
    drive: list[Card] = dataclasses.field(default_factory=list)
    field_cards: list[Card] = dataclasses.field(default_factory=list)
    counter: list[Card] = dataclasses.field(default_factory=list)
    playing: list[Card] = dataclasses.field(default_factory=list)  # the player's events, while they resolve
    energy: int = 0  # ready

    def zone_of(self, card: Card) -> str | None:
        for zone, unit in self.field.items():
            if unit is card:
                return zone
        return None

    def at(self, place: str) -> Card | None:
        return self.ruler if place == RULER else self.field[place]

    def units(self, order: tuple[str, ...]) -> list[Card]:
        return [unit for zone in order if (unit := self.field[zone])]

    def pile(self, name: str) -> list[Card]:
        pile: list[Card] = getattr(self, _PILE_FIELDS[name])
        return pile

    def pile_of(self, card: Card) -> str | None:
        for name, attribute in _PILE_FIELDS.items():
            if card in getattr(self, attribute):
                return name
        return None


@dataclass(slots=True, eq=False)
class Pending:
    """Something on the gate, which is this game's name for what waits to resolve."""

    kind: str  # "event", "ability", "attack", or "card" for any other driven card
    what: str  # "the attack by Devourer"
    source: Card
    target: Anchor | None = None
    ability: Ability | None = None
    place: str = ""  # where an attack is aimed
    negated: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Mode:
    """All that differs between cards that Rulestep deals to the player and physical ones. See modes.py."""

    verbs: frozenset[str]
    other_verb: Refusal  # for a verb of the other mode
    set_up: Callable[[Game], None]
    take_turn: Callable[[Game], Flow]
    responses: Mapping[str, Move]
    respond: Callable[[Game, Command], Flow]
    damage: Callable[[Table], int]  # how much the player has
    take_damage: Callable[[Game, int], Flow]
    heal: Callable[[Table, int], None]
    sees_cards: bool  # other than the player's units and ruler
    unmodelled: Callable[[Game, Card, str], Flow]  # an effect of that card which is only words
    fill_board: Callable[[Table, Board], None]
    computer: Callable[[Game], str]

    def __deepcopy__(self, memo: object) -> Mode:
        return self


@dataclass(slots=True, kw_only=True)
class Table(state.Table):
    p1: Side
    exvader: Side
    sides: dict[str, Side] = dataclasses.field(init=False)
    summons: int = 0  # the player's normal summons this turn
    attacks: int = 0  # made this turn
    gate: list[Pending] = dataclasses.field(default_factory=list)
    in_force: InForce = dataclasses.field(default_factory=InForce)
    hp_unchecked: bool = False  # some ability may have changed a unit's HP without any effect saying so
    mode: Mode
    tally: int = 0  # the player's damage, when their cards are physical

    def __post_init__(self) -> None:
        self.sides = {P1: self.p1, EXVADER: self.exvader}

    def damage_of(self, side: Side) -> int:
        return self.mode.damage(self) if side is self.p1 else len(side.damage)

    def damage_on(self, card: Card) -> int:
        side = self.sides[card.owner]
        return self.damage_of(side) if card is side.ruler else card.damage

    def is_in_play(self, card: Card) -> bool:
        side = self.sides[card.owner]
        return card is side.ruler or card in side.field.values() or card in side.field_cards

    def renew(self, card: Card) -> None:
        """A card that changes zones, other than within the field, is a new card."""
        card.rested = card.summoned = card.moved = card.overdriven = False
        card.damage = 0
        card.stamp += 1
        if self.in_force.lasting or self.in_force.waiting:
            self.in_force.forget(card)

    def enrol(self) -> None:
        """Called whenever a card with abilities moves. Their order does not depend on how the table came about."""
        self.in_force.enrol_only(self._working())
        self.hp_unchecked = True
        side = self.exvader
        if not side.ruler.print.changes_to_named:
            return
        cards = [*side.units(ZONES), *side.drive, *side.counter, *side.deck, *side.damage, *side.graveyard]
        for name, ability in side.ruler.print.changes_to_named:
            self.in_force.enrol_about(side.ruler, ability, [card for card in cards if card.print.folded == name])

    def _working(self) -> Iterator[tuple[Card, tuple[Ability, ...]]]:
        for side in (self.p1, self.exvader):
            for card in (side.ruler, *side.field.values(), *side.field_cards):
                if card and card.print.in_play:
                    yield card, card.print.in_play


Game = game.Game[Table]
