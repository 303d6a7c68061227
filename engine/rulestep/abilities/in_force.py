"""What abilities have left on the table, and an index of who has to be consulted about what."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from rulestep.abilities.ability import ABILITIES, Ability, Change, Hook
from rulestep.abilities.parts import Binding
from rulestep.abilities.use import Happening, Host, Thing, Use
from rulestep.core.rules import Rule

_LISTED_APART = 8


@dataclass(slots=True, eq=False)
class Lasting:
    """A change that an effect made to a thing, or an ability that it left behind with no holder."""

    source: str  # the name of what made it
    card: Any  # that card, or None
    player: str
    rule: Rule
    until: str  # a duration; empty for as long as its holder stays
    left: int = 1  # how many times the duration has to end
    holder: Thing | None = None
    change: Change | None = None
    amount: Any = None  # a number or a flag, fixed when it was given
    ability: Ability | None = None
    once: bool = False  # a delayed trigger
    names: dict[str, Any] = field(default_factory=dict)
    captured: Mapping[str, Binding] = field(default_factory=dict)
    stamp: int = 0

    @property
    def origin(self) -> tuple[object, ...]:
        return self.source, self.player, self.rule, self.until, self.left

    def use(self, host: Host, game: Any) -> Use:
        rule = self.ability.rule if self.ability else self.rule  # a position does not say what left an ability behind
        use = Use(host, game, self.card, self.player, rule, self.ability, dict(self.names), None, self.stamp)
        use.cause = self.source
        return use


@dataclass(slots=True)
class Listener:
    hook: Hook
    card: Any
    lasting: Lasting | None

    def __deepcopy__(self, memo: dict[int, Any]) -> Listener:
        """The table is copied every turn, and the general way is several times slower."""
        return Listener(self.hook, deepcopy(self.card, memo), self.lasting and deepcopy(self.lasting, memo))


@dataclass(slots=True, eq=False)
class Triggered:
    """An ability that has been set off. The game decides when it is played, and checks its `if` and cost."""

    ability: Ability
    card: Any
    player: str
    names: dict[str, Any]
    happening: Happening
    stamp: int

    def use(self, game: Any, context: Any = None) -> Use:
        ability = self.ability
        use = Use(ability.host, game, self.card, self.player, ability.rule, ability, dict(self.names), self.happening)
        use.stamp, use.context = self.stamp, context
        return use


@dataclass(slots=True)
class InForce:
    """Every table has one, as `table.in_force`."""

    lasting: list[Lasting] = field(default_factory=list)
    waiting: list[Triggered] = field(default_factory=list)
    # By a hook's key, then by the thing that it is about, or None for those that could be about anything.
    index: dict[str, dict[Thing | None, list[Listener | Lasting]]] = field(default_factory=dict)
    consulting: list[Listener] = field(default_factory=list)  # so that no ability's condition depends on itself

    def enrol(self, card: Any, abilities: Iterable[Ability], lasting: Lasting | None = None) -> None:
        """Called once for each card of the game, wherever it is, with its printed abilities."""
        for ability in abilities:
            for hook in ability.hooks:
                about = card if hook.on_self else None
                self.index.setdefault(hook.key, {}).setdefault(about, []).append(Listener(hook, card, lasting))

    def enrol_for(self, card: Any, ability: Ability, holder: Thing) -> None:
        """For a game that enrols a printed ability only while it can work: for its own card, or one that borrows it."""
        for hook in ability.hooks:
            about = holder if hook.on_self else None
            self.index.setdefault(hook.key, {}).setdefault(about, []).append(Listener(hook, card, None))

    def withdraw(self, card: Any, ability: Ability, holder: Thing) -> None:
        """Undoes `enrol_for`."""
        for hook in ability.hooks:
            by_thing, about = self.index[hook.key], holder if hook.on_self else None
            by_thing[about].remove(Listener(hook, card, None))
            if not by_thing[about]:
                del by_thing[about]
            if not by_thing:
                del self.index[hook.key]

    def enrol_about(self, card: Any, ability: Ability, things: Sequence[Thing]) -> None:
        """For a standing ability that can only ever bear on these things, so that no query of another pays for it."""
        for hook in ability.hooks:
            listener = Listener(hook, card, None)
            for thing in things:
                self.index.setdefault(hook.key, {}).setdefault(thing, []).append(listener)

    def enrol_once(self, card: Any, ability: Ability) -> None:
        """For a trigger on its own card alone, which is enrolled just before it could be set off."""
        listeners = self.index.get(ability.hooks[0].key, {}).get(card, ())
        if not (listeners and any(isinstance(each, Listener) and each.hook.ability is ability for each in listeners)):
            self.enrol(card, [ability])

    def enrol_only(self, cards: Iterable[tuple[Any, Iterable[Ability]]]) -> None:
        """For a game that enrols just the cards whose abilities work now, and does so afresh whenever those change."""
        lasting, self.lasting, self.index = self.lasting, [], {}
        for card, abilities in cards:
            self.enrol(card, abilities)
        for each in lasting:
            self.add(each)

    def add(self, lasting: Lasting) -> None:
        if earlier := self._like(lasting):
            earlier.amount += lasting.amount
            return
        self.lasting.append(lasting)
        if lasting.ability:
            self.enrol(lasting.card, [lasting.ability], lasting)
        if change := lasting.change:
            self.index.setdefault(change.property, {}).setdefault(lasting.holder, []).append(lasting)
            if change.property == ABILITIES:
                self.enrol(lasting.holder, lasting.amount, lasting)

    def _like(self, new: Lasting) -> Lasting | None:
        """An earlier bonus to add this one to, once a thing has so many that listing each would only slow play."""
        if not new.change or new.change.sets or type(new.amount) is not int:
            return None
        held = self.index.get(new.change.property, {}).get(new.holder, ())
        for each in held[_LISTED_APART:]:
            if isinstance(each, Lasting) and each.change and not each.change.sets and each.origin == new.origin:
                return each
        return None

    def end(self, ended: Sequence[Lasting]) -> None:
        for lasting in ended:
            self.lasting.remove(lasting)
            if lasting.change and not lasting.ability and lasting.change.property != ABILITIES:
                self._unlist(lasting.change.property, lasting)  # a plain bonus, the commonest case
                continue
            keys = {lasting.change.property} if lasting.change else set()
            abilities = [lasting.ability] if lasting.ability else lasting.amount if ABILITIES in keys else ()
            for key in keys | {hook.key for ability in abilities for hook in ability.hooks}:
                self._unlist(key, lasting)

    def _unlist(self, key: str, lasting: Lasting) -> None:
        by_thing = self.index[key]
        for about in {lasting.holder, lasting.card, None} & by_thing.keys():
            by_thing[about] = [
                each
                for each in by_thing[about]
                if (each.lasting if isinstance(each, Listener) else each) is not lasting
            ]
            if not by_thing[about]:
                del by_thing[about]
        if not by_thing:
            del self.index[key]

    def expire(self, until: str, only: Callable[[Lasting], bool] | None = None) -> list[Lasting]:
        """A duration ends, for all or for some. Returns what ended with it."""
        ended = []
        for lasting in self.lasting:
            if lasting.until == until and (not only or only(lasting)):
                lasting.left -= 1
                if not lasting.left:
                    ended.append(lasting)
        self.end(ended)
        return ended

    def forget(self, card: Any) -> None:
        """The card has become a new one by the rules: its changes end, and waiting abilities lose track of it."""
        if not (self.lasting or self.waiting):
            return
        if held := self.held_by(card):
            self.end(held)
        for names in [each.names for each in self.lasting if each.names] + [each.names for each in self.waiting]:
            for name, things in names.items():
                if isinstance(things, list) and card in things:
                    names[name] = [each for each in things if each is not card]

    def held_by(self, thing: Thing) -> list[Lasting]:
        return [each for each in self.lasting if each.change and each.holder == thing]
