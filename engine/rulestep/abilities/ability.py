"""A built ability, and the changes and triggers in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rulestep.abilities.conditions import Condition
from rulestep.abilities.effects import Steps, sentence
from rulestep.abilities.english import while_
from rulestep.abilities.parts import Binding, Part
from rulestep.abilities.selectors import Selector, Test
from rulestep.abilities.use import Happening, Host, Use
from rulestep.core.rules import Rule
from rulestep.core.words import capital, listing

ABILITIES, LOSES = "abilities", "loses"  # the two properties that every game has


@dataclass(frozen=True, slots=True, eq=False)
class Change:
    """What `give` does to one property."""

    property: str
    sets: bool  # the value replaces the property's, and is not added to it
    value: Part
    to: Selector
    data: Any  # the value as its card gives it
    captured: Mapping[str, Binding]
    condition: Condition | None = None

    def __deepcopy__(self, memo: object) -> Change:
        return self


@dataclass(frozen=True, slots=True, eq=False)
class Trigger:
    kind: str
    text: str
    tests: tuple[tuple[str, Test], ...]  # by role
    on_self: bool  # its first role has to be the ability's own card
    numbers: frozenset[str]  # the roles that are not things
    template: str  # `text` is this with the `subject` filled in, and then the `details`
    subject: Any
    details: str

    def matches(self, use: Use, happening: Happening) -> bool:
        roles = happening.roles
        for role, test in self.tests:  # noqa: SIM110 - `all` takes twice as long
            if (value := roles.get(role)) is None or not test(use, value):
                return False
        return True

    def names(self, happening: Happening) -> dict[str, Any]:
        return {
            f"that-{role}": value if role in self.numbers else [value]
            for role, value in happening.roles.items()
            if value is not None
        }


@dataclass(frozen=True, slots=True)
class Hook:
    """A place at which an ability has to be consulted."""

    key: str  # a property's name, or "when" or "before" and a kind of happening
    on_self: bool
    ability: Ability
    part: Change | Trigger
    via: tuple[tuple[Ability, Change], ...] = ()  # the standing abilities that grant it, outermost first

    def __deepcopy__(self, memo: object) -> Hook:
        return self


@dataclass(slots=True, eq=False)
class Ability:
    host: Host
    data: Mapping[str, Any]
    details: Any  # from `Host.prepare`
    timing: str  # "when", "before" or "instead-of"; empty if nothing sets it off
    triggers: Sequence[Trigger]
    condition: Condition | None
    cost: Steps
    effects: Steps
    always: Steps
    words: Sequence[str]  # every word in it, as "effect draw"
    hooks: Sequence[Hook] = field(init=False)
    rule: Rule = field(init=False)  # from `Host.rule`

    def __post_init__(self) -> None:
        self.hooks, self.rule = tuple(self._hooks()), self.host.rule(self)

    def __deepcopy__(self, memo: object) -> Ability:
        return self

    def _hooks(self) -> Iterator[Hook]:
        for trigger in self.triggers:
            key = f"{'when' if self.timing == 'when' else 'before'} {trigger.kind}"
            yield Hook(key, trigger.on_self, self, trigger)
        for effect in self.always.effects:
            for change in effect.changes:
                yield Hook(change.property, change.to.is_self, self, change)
                for granted in change.value.get(None) if change.property == ABILITIES else ():
                    for hook in granted.hooks:
                        on_self = change.to.is_self and hook.on_self
                        yield replace(hook, on_self=on_self, via=((self, change), *hook.via))

    @property
    def kind(self) -> str:
        if self.timing:
            return "triggered" if self.timing == "when" else "replacement"
        return "standing" if self.always else "activated"

    def is_among(self, labels: Sequence[str]) -> bool:
        """Whether `loses` with these labels takes it away."""
        return "all" in labels or self.kind in labels or self.data.get("label") in labels

    def use(self, game: Any, card: Any, context: Any = None) -> Use:
        host = self.host
        use = Use(host, game, card, card.owner, self.rule, self, {}, None, host.stamp(card))
        use.context = context
        return use

    def failing(self, use: Use) -> Condition | None:
        """The part of its `if` that does not hold."""
        return self.condition.failing(use) if self.condition else None

    @property
    def text(self) -> str:
        return self.host.text(self)

    @property
    def lead(self) -> str:
        """Its trigger and condition: `when this unit hits, if you have a vanguard`."""
        texts = [trigger.text for trigger in self.triggers]
        if texts and all(
            trigger.on_self and trigger.text.startswith(f"{self.host.this} ") for trigger in self.triggers
        ):
            texts[1:] = [text.removeprefix(f"{self.host.this} ") for text in texts[1:]]
        happens = listing(texts, "or")
        opening = {"when": "when", "before": "just before", "instead-of": "whenever"}.get(self.timing, "")
        timed = happens if happens.startswith("at ") else f"{opening} {happens}".strip()
        holds = self.condition.text if self.condition else ""
        condition = holds and (while_(holds) if self.kind == "standing" else f"if {holds}")
        return ", ".join(filter(None, (timed, condition)))

    @property
    def plain_text(self) -> str:
        return self._text_of(self.always or self.effects)

    @property
    def effect_text(self) -> str:
        """Without what it keeps true."""
        return self._text_of(self.effects)

    def _text_of(self, steps: Steps) -> str:
        lead = self.lead
        if self.timing == "instead-of":
            return sentence(f"{lead}, do this instead: {steps.text}" if steps else f"{lead}, prevent that")
        if self.cost:
            cost = f"cost: {listing(each.text for each in self.cost.effects)}"
            return f"{sentence(f'{lead}, {cost}' if lead else cost)} Effect: {steps.sentences or 'None.'}"
        if lead and len(steps.effects) > 1:
            return f"{capital(lead)}: {steps.sentences}"
        return sentence(f"{lead}, {steps.text}") if lead else steps.sentences
