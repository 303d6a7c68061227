"""Values: numbers that are worked out when they are needed."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from operator import eq, ge, gt, le, lt
from typing import Any

from rulestep.abilities.english import Amount
from rulestep.abilities.parts import NUMBER, Argument, Constant, Part, Scope, open_schema
from rulestep.abilities.use import Use
from rulestep.abilities.vocabulary import F, Vocabulary, Wording, applied, build_all, worded
from rulestep.core import limits
from rulestep.core.shapes import Record, Schema, Shape, Text, Where, Whole
from rulestep.core.words import fold, quoted

_WHOLE = Whole(-limits.NUMBER)
COMPARISONS: dict[str, tuple[Callable[[int, int], bool], str, str]] = {
    "exactly": (eq, "{}", "equal to {}"),
    "at-least": (ge, "{} or more", "at least {}"),
    "at-most": (le, "{} or less", "at most {}"),
    "more-than": (gt, "more than {}", "more than {}"),
    "less-than": (lt, "less than {}", "less than {}"),
}


class Values(Vocabulary):
    """A whole number, a name that holds one, or a word. The meaning gets the number."""

    def word(self, name: str, shape: Shape | None, text: Wording, manual: str, **more: Any) -> Callable[[F], F]:
        """The meaning is `(use, *arguments) -> int`."""

        def declare(meaning: F) -> F:
            @self.special(name, shape, manual, **more)
            def builder(value: Any, scope: Scope) -> Part:
                parts = build_all(shape, value, scope)
                words = worded(text, parts)
                return Part(words if isinstance(words, Amount) else Amount(words), applied(meaning, parts))

            return meaning

        return declare

    def reword(self, part: Any, text: Any) -> None:
        part.text = Amount(text)

    def read(self, value: Any, where: Where) -> Any:
        if isinstance(value, dict):
            return super().read(value, where)
        if isinstance(value, str) and re.match(r"\s*[^\W\d]", value):
            return fold(Text().read(value, where))
        return _WHOLE.read(value, where)

    def build(self, value: Any, scope: Scope) -> Part:
        if isinstance(value, int):
            return Constant(value, Amount.of(value))
        if isinstance(value, str) and (binding := scope.find(value)):
            if binding.sort != NUMBER:
                raise scope.error(f"{quoted(value)} is not a number; to count it, write {{count: {value}}}")
            slot = binding.slot
            return Part(Amount(binding.noun.each()), lambda use: use.names.get(slot, 0))
        if isinstance(value, str) and not self.entry(value, scope, scope.names).may_stand_alone:
            raise scope.error(f"{value} needs a value: write {{{value}: ...}}")
        part: Part = super().build(value, scope)
        return part

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "integer"}, open_schema(self.what)], "x-shape": "either"}


class Bounded(Argument):
    """A written number has to lie between the limits. One that is worked out in play stops at 0 and at `most`."""

    def __init__(self, values: Values, least: int, most: int) -> None:
        self.values, self.most, self.whole = values, most, Whole(least, most)

    def read(self, value: Any, where: Where) -> Any:
        read = self.values.read(value, where)
        return self.whole.read(value, where) if isinstance(read, int) else read

    def schema(self) -> Schema:
        return {"anyOf": [self.whole.schema(), open_schema(self.values.what)], "x-shape": "either"}

    def build(self, value: Any, scope: Scope) -> Part:
        part = self.values.build(value, scope)
        if isinstance(part, Constant):
            return part
        return Part(part.text, lambda use: max(0, min(part.get(use), self.most)))


class Comparison(Argument):
    """`2`, `{at-least: 2}` or `{more-than: VALUE, at-most: VALUE}`. The meaning gets a test of a number."""

    def __init__(self, values: Values) -> None:
        self.values = values
        self.fields: Mapping[str, Shape] = dict.fromkeys(COMPARISONS, values)

    def read(self, value: Any, where: Where) -> Any:
        if not isinstance(value, dict):
            return self.values.read(value, where)
        if not (read := Record(self.fields).read(value, where)):
            raise where.error("say what to compare with, such as {at-least: 2}")
        return read

    def schema(self) -> Schema:
        return open_schema("comparison")

    def build(self, value: Any, scope: Scope) -> Part:
        given = value if isinstance(value, dict) else {"exactly": value}
        bounds = [(key, self.values.build(given[key], scope / key)) for key in COMPARISONS if key in given]
        if not bounds:
            raise scope.error("say what to compare with, such as at-least: 2")
        text = " and ".join(
            (COMPARISONS[key][1] if isinstance(part, Constant) else COMPARISONS[key][2]).format(part.text)
            for key, part in bounds
        )
        tests = [(COMPARISONS[key][0], part.get) for key, part in bounds]

        def get(use: Use) -> Callable[[int], bool]:
            if len(tests) == 1:
                compare, bound = tests[0][0], tests[0][1](use)
                return lambda number: compare(number, bound)
            return lambda number: all(compare(number, bound(use)) for compare, bound in tests)

        return Part(text, get)
