"""A card as printed, in the form that play looks it up in. cards.py makes one from a file's data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulestep.abilities import Ability, Selector
from rulestep.core import cards

STATS = ("atk", "hp", "stk")
KEYWORDS = {"breakthrough": "Breakthrough", "unattackable": "Cannot be attacked", "dormant": "Dormant"}
DECK_TYPES = ("unit", "event", "field")
MOST = 1_000_000
EVERYTHING = "all"  # as what a card loses

# The kinds of ability that the rules treat in a way of their own.
EVENT, CNT, TOUCH_DOWN, OVERDRIVE = "event", "cnt", "touch-down", "overdrive"
PERK, SPECIAL_RULE = "perk", "special-rule"
TITLES = {TOUCH_DOWN: "Touch Down", OVERDRIVE: "Overdrive", CNT: "CNT"}


class Aim(NamedTuple):
    """What an ability's target has to be."""

    at_enemy: bool
    units: Selector
    narrowed: bool  # not every unit of that side will do


class Details(NamedTuple):
    """Gate Ruler's part of an ability, as `Ability.details`."""

    kind: str  # one of the kinds above, or empty
    aim: Aim | None


@dataclass(frozen=True, slots=True, eq=False)
class Print(cards.Print):
    folded: str  # its name, as abilities compare it
    title: str  # its name in mid-sentence
    type: str  # empty for Blank
    level: int
    atk: int
    hp: int
    stk: int
    life: int
    keywords: tuple[str, ...]
    event: Ability | None  # what playing it does
    cnt: Ability | None
    touch_down: Ability | None
    overdrive: Ability | None
    abilities: tuple[Ability, ...]  # all of them
    in_play: tuple[Ability, ...]  # those that work while it is in play
    changes_to_named: tuple[tuple[str, Ability], ...]  # a Fault's standing rules, each with the folded name it changes
    negates: tuple[str, ...]  # what an event has to be played in response to
    mentions: Mapping[str, Sequence[str]]  # of a Fault's special rules: a folded name -> what they change or do
    stand_in: bool  # its numbers are made up. A ruler lists its guesses one by one, under `assumed`

    def number(self, key: str) -> int:
        """One of a ruler's numbers."""
        value: int = self.data.get(key, 0)
        return value

    def lists(self, key: str, word: str) -> bool:
        return word in self.data.get(key, ())

    @property
    def has_hand(self) -> bool:
        return bool(self.data.get("draw") or self.data.get("hand"))
