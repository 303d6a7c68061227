"""One game's vocabularies, and the ways to add to them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from rulestep.abilities.ability import Ability
from rulestep.abilities.conditions import Conditions
from rulestep.abilities.effects import Effects, StepList, Steps
from rulestep.abilities.filters import Filters
from rulestep.abilities.happenings import Kind, Role
from rulestep.abilities.parts import Argument, Scope, open_schema
from rulestep.abilities.properties import Property
from rulestep.abilities.selectors import Selectors, Test
from rulestep.abilities.thing_arguments import Pattern, Things
from rulestep.abilities.use import Host, Thing, Use
from rulestep.abilities.values import Comparison, Values
from rulestep.abilities.vocabulary import Vocabulary, Wording
from rulestep.core.shapes import Flag, ListOf, Record, Schema, Shape, Text, Where

_TIMINGS = ("when", "before", "instead-of")
Base = Callable[[Any, Thing], Any]


class _Triggers(Vocabulary):
    """One trigger, or a list of which any will do."""

    def read(self, value: Any, where: Where) -> Any:
        if isinstance(value, list) and 0 < len(value) <= 5:
            return [Vocabulary.read(self, each, where / index) for index, each in enumerate(value)]
        return super().read(value, where)

    def build(self, value: Any, scope: Scope) -> Any:
        if isinstance(value, list):
            return [Vocabulary.build(self, each, scope / index) for index, each in enumerate(value)]
        return [super().build(value, scope)]


class Grammar:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.needs: dict[str, str] = {}
        # Each of these is a vocabulary to declare words in, and the shape of an argument that is such a word.
        self.values = Values("value", self.needs)
        self.conditions = Conditions("condition", self.needs)
        self.filters = Filters("filter", self.needs)
        self.selectors = Selectors(self.needs, self.filters, self.values)
        self.effects = Effects("effect", self.needs)
        self.triggers = _Triggers("trigger", self.needs)
        self.selectors.nouns["card"] = host.card_noun
        # Further shapes of arguments.
        self.cards, self.players = self.things("card"), self.things("player")
        self.comparison = Comparison(self.values)
        self.steps, self.cost = StepList(self.effects), StepList(self.effects, paying=True)
        self.ability = AbilityShape(self)
        self.properties: dict[str, Property[Any]] = {}
        self.durations: dict[str, Wording] = {}
        self.usual_duration = ""  # of a `give` that names none

    def things(self, sort: str, *, able: Test | None = None, may_be_empty: bool = False) -> Things:
        return Things(self.selectors, sort, able, may_be_empty)

    def pattern(self, sort: str = "card") -> Pattern:
        return Pattern(self.selectors, sort)

    def need(self, fact: str, otherwise: str) -> None:
        """Something that a word `needs` and another `gives`, or `Host.prepare` does. `otherwise` follows the word."""
        self.needs[fact] = otherwise

    def conversion(self, sort: str, to: str, text: str, convert: Callable[[Use, Thing], Iterable[Thing]]) -> None:
        """Lets things of one sort stand where another is wanted, as a zone for the card in it."""
        self.selectors.conversions[sort, to] = (text, convert)

    def difference(self, name: str, text: str, key: Callable[[Use, Thing], object]) -> None:
        """A value for a selector's `different`. `text` follows the noun."""
        self.selectors.keys[name] = (text, key)

    def duration(self, name: str, text: Wording, *, usual: bool = False) -> str:
        """The game ends it with `in_force.expire(name)`. If `text` has a `{}`, cards write `{NAME: TIMES}`."""
        self.durations[name] = text
        if usual:
            self.usual_duration = name
        return name

    def happening(self, name: str, text: str, manual: str, roles: Mapping[str, Role]) -> Kind:
        """`text` follows "when", or begins with "at". Its `{}` is the first role, which is `self` or `you` if a
        trigger leaves it out."""
        kind = Kind(self.host, name, text, roles, self.selectors, self.comparison)
        self.triggers.special(name, kind.shape if roles else None, manual)(kind.trigger)
        return kind

    def number(
        self, name: str, label: str, manual: str, base: Base | int, *, now: Base | None = None, sort: str = "card"
    ) -> Property[int]:
        """Declares it for `give`, as a value (`{power: self}`) and as a filter (`power: {at-least: 5}`).

        `now` is what those two read, if the game does more to the number than `Property.of` does.
        """
        made: Property[int] = self._property(name, "number", self.values, label, manual, base)
        read = now or made.of

        def total(texts: Any) -> str:
            one = not (texts.plural or texts.startswith("each "))
            return f"{texts:'s} {label}" if one else f"the total {label} of {texts:group}"

        @self.values.word(name, self.things(sort), total, manual)
        def value(use: Use, things: Iterable[Thing]) -> int:
            return sum(read(use.game, thing) for thing in things)

        def narrowing(bound: str) -> str:
            return f"with {bound} {label}" if bound[0].isdigit() else f"with {label} {bound}"

        @self.filters.word(name, self.comparison, narrowing, manual, sorts=(sort,))
        def narrow(use: Use, thing: Thing, test: Callable[[int], bool]) -> bool:
            return test(read(use.game, thing))

        return made

    def flag(
        self, name: str, text: str, manual: str, base: Base | None = None, *, opposite: str = "", hint: float = 1
    ) -> Property[bool]:
        """A permission or a ban. `text` follows its holder: `cannot be hit`, `[has|have] Boost`."""
        made: Property[bool] = self._property(name, "flag", Flag(), text, manual, base or False)
        made.opposite, made.hint = opposite, hint
        return made

    def collection(
        self, name: str, shape: Shape, text: Wording, manual: str, *, hint: float = 1
    ) -> Property[tuple[Any, ...]]:
        """A property to which each `give` adds one value, such as a name, or a pattern of what is forbidden."""
        made = self._property(name, "collection", shape, text, manual, ())
        made.hint = hint
        return made

    def _property(self, name: str, kind: str, shape: Shape, text: Wording, manual: str, base: object) -> Property[Any]:
        made = self.properties[name] = Property(self.host, name, kind, shape, text, manual, base)
        return made


class AbilityShape(Argument):
    """`read` checks an ability's form, and `make` builds what was read."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.record = Record(
            {
                "when": (grammar.triggers, "What sets it off"),
                "before": (grammar.triggers, "What it acts just before, and can prevent or change"),
                "instead-of": (grammar.triggers, "What it replaces"),
                "if": (grammar.conditions, "What has to be true"),
                "cost": (grammar.cost, "What has to be paid, in full"),
                "effects": (grammar.steps, "What happens, in order"),
                "always": (grammar.steps, "What it keeps true: give, and if around give"),
                "label": (Text(), "A word by which an effect can take it away"),
            }
        )
        self._describing = False

    def add(self, fields: Mapping[str, Shape | tuple[Shape, str]]) -> None:
        """The game's own keys, which `Host.prepare` reads."""
        self.record = self.record.adding(fields)

    def read(self, value: Any, where: Where) -> Any:
        return self.record.read(value, where)

    def schema(self) -> Schema:
        return self.record.schema()

    def make(self, data: Mapping[str, Any], *path: str | int, facts: Iterable[str] = ()) -> Ability:
        """Errors carry `path`, the ability's place in its card."""
        return self.build(data, Scope(path, set(facts)))

    def build(self, value: Any, scope: Scope) -> Ability:
        grammar, start = self.grammar, len(scope.words)
        timings = [key for key in _TIMINGS if key in value]
        if len(timings) > 1:
            raise (scope / timings[1]).error(f"an ability cannot have both {timings[0]} and {timings[1]}")
        timing = timings[0] if timings else ""
        if timing in ("before", "instead-of"):
            scope.facts.add("replacing")
            if "cost" in value:
                raise (scope / "cost").error(f"{timing} takes no cost: put the effect pay among its effects")
        details = grammar.host.prepare(value, scope)
        always = self._always(value.get("always", ()), scope / "always")
        triggers = grammar.triggers.build(value[timing], scope / timing) if timing else ()
        condition = grammar.conditions.build(value["if"], scope / "if") if "if" in value else None
        cost = grammar.cost.build(value.get("cost", ()), scope / "cost")
        effects = grammar.steps.build(value.get("effects", ()), scope / "effects")
        words = tuple(scope.words[start:])
        return Ability(grammar.host, value, details, timing, triggers, condition, cost, effects, always, words)

    def _always(self, value: Any, scope: Scope) -> Steps:
        steps = self.grammar.steps.build(value, replace(scope.inner(), facts=scope.facts | {"standing"}))
        for index, effect in enumerate(steps.effects):
            if not effect.changes:
                raise (scope / index).error(f"{effect.word} happens once, so it belongs under effects, not always")
        return steps


class Nested(Argument):
    """An ability inside an effect."""

    def __init__(self, grammar: Grammar, more: Mapping[str, Shape] | None = None) -> None:
        self.grammar, self.more = grammar, more or {}

    def read(self, value: Any, where: Where) -> Any:
        return self.grammar.ability.record.adding(self.more).read(value, where)

    def schema(self) -> Schema:
        return open_schema("ability")


def one_or_list(shape: Shape, most: int = 10) -> Shape:
    """`a` or `[a, b]`, read as the list."""
    return _OneOrList(shape, most)


class _OneOrList(ListOf):
    def read(self, value: Any, where: Where) -> list[Any]:
        if value == []:
            raise where.error("this list needs at least one entry")
        return super().read(value, where) if isinstance(value, list) else [self.item.read(value, where)]

    def schema(self) -> Schema:
        return super().schema() | {"type": ["array", "string", "object"]}

    def write(self, value: Any) -> Any:
        return value
