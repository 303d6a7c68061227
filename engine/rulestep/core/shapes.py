"""The shapes of the data in a file.

One declaration gives the reader with its errors, the writer, the JSON Schema and the Lab's forms.
Reading checks and tidies a value but fills in no defaults, so what is read can be written back.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from rulestep.core import limits
from rulestep.core.cards import Library
from rulestep.core.errors import MalformedError, Path
from rulestep.core.words import fold, quoted, unknown

Data = dict[str, Any]  # a mapping as a file holds it
Schema = dict[str, Any]
NO_CARDS: Library[Any] = Library([])
_SPLIT_NAME = "a name with a comma must be in quotes, whole"


def filled(values: Mapping[str, Any]) -> dict[str, Any]:
    """Without the keys that are empty, zero or false, which a file leaves out."""
    return {key: value for key, value in values.items() if value}


class Where(NamedTuple):
    """The place of a value in its file, and the cards that can be named there."""

    path: Path = ()
    library: Library[Any] = NO_CARDS

    def __truediv__(self, key: str | int) -> Where:
        return Where((*self.path, key), self.library)

    def error(self, cause: str) -> MalformedError:
        return MalformedError(cause, self.path)

    def expected(self, what: str, value: object) -> MalformedError:
        found = {dict: "a mapping", list: "a list", type(None): "nothing"}.get(type(value)) or quoted(value)
        return self.error(f"expected {what}, found {found}")


class Shape:
    def read(self, value: Any, where: Where) -> Any:
        raise NotImplementedError

    def schema(self) -> Schema:
        raise NotImplementedError

    def write(self, value: Any) -> Any:
        """The shortest form of a value that `read` gave."""
        return value


Fields = Mapping[str, Shape | tuple[Shape, str]]  # a record's keys: each a shape, or a shape and a line of help


class Anything(Shape):
    """A value that a later stage reads."""

    def read(self, value: Any, where: Where) -> Any:
        return value

    def schema(self) -> Schema:
        return {}


class Text(Shape):
    def __init__(self, longest: int = limits.NAME_CHARACTERS) -> None:
        self.longest = longest

    def read(self, value: Any, where: Where) -> str:
        if isinstance(value, bool) or not isinstance(value, str | int) or not str(value).strip():
            raise where.expected("text", value)
        if len(text := str(value).strip()) > self.longest:
            raise where.error(f"this text is longer than the limit of {self.longest:,} characters")
        return text

    def schema(self) -> Schema:
        return {"type": ["string", "number"], "maxLength": self.longest}


class Whole(Shape):
    def __init__(self, least: int = 0, most: int = limits.NUMBER) -> None:
        self.least, self.most = least, most

    def read(self, value: Any, where: Where) -> int:
        if isinstance(value, dict | list) or not re.fullmatch(r"[-+]?\d{1,30}", str(value).strip()):
            raise where.expected("a whole number", value)
        if not self.least <= int(value) <= self.most:
            raise where.expected(f"a number from {self.least:,} to {self.most:,}", value)
        return int(value)

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Flag(Shape):
    def read(self, value: Any, where: Where) -> bool:
        word = fold(str(value)) if isinstance(value, str | bool) else ""
        if word not in ("true", "false", "yes", "no"):
            raise where.expected("true or false", value)
        return word in ("true", "yes")

    def schema(self) -> Schema:
        return {"type": "boolean"}


class Word(Shape):
    """One of a few words. `what` names them in errors."""

    def __init__(self, what: str, words: Iterable[str]) -> None:
        self.what, self.words = what, list(words)

    def read(self, value: Any, where: Where) -> str:
        text = Text().read(value, where)
        for word in self.words:
            if word == text or fold(word) == fold(text):
                return word
        raise where.error(unknown(self.what, text, self.words))

    def schema(self) -> Schema:
        return {"enum": [*self.words, *(int(word) for word in self.words if word.isdigit())]}


class ListOf(Shape):
    def __init__(self, item: Shape, most: int = limits.LIST_ITEMS) -> None:
        self.item, self.most = item, most

    def read(self, value: Any, where: Where) -> list[Any]:
        if not isinstance(value, list):
            raise where.expected("a list, such as [a, b]", value)
        if len(value) > self.most:
            raise where.error(f"this list is longer than the limit of {self.most:,}")
        return [self.item.read(item, where / index) for index, item in enumerate(value)]

    def schema(self) -> Schema:
        return {"type": "array", "items": self.item.schema(), "maxItems": self.most}

    def write(self, value: Any) -> Any:
        return [self.item.write(item) for item in value]


def entries(value: Any, where: Where) -> Iterator[tuple[str, Any]]:
    """The keys and values of a mapping, none of them twice in any letter case."""
    if not isinstance(value, dict):
        raise where.expected("a mapping, such as {key: value}", value)
    seen = set()
    for key, item in value.items():
        if fold(str(key)) in seen:
            raise (where / str(key)).error(f"duplicate key {quoted(key)}")
        seen.add(fold(str(key)))
        yield str(key), item


class Record(Shape):
    """A mapping with known keys."""

    def __init__(self, fields: Fields, required: Iterable[str] = ()) -> None:
        self.fields = {key: field[0] if isinstance(field, tuple) else field for key, field in fields.items()}
        self.help = {key: field[1] for key, field in fields.items() if isinstance(field, tuple)}
        self.required = tuple(required)

    def adding(self, fields: Fields) -> Record:
        own = {key: (shape, self.help[key]) if key in self.help else shape for key, shape in self.fields.items()}
        return Record({**own, **fields}, self.required)

    def read(self, value: Any, where: Where) -> dict[str, Any]:
        result, previous = {}, None
        for written, item in entries(value, where):
            key = written if written in self.fields else fold(written)
            if key in self.fields:
                if item is not None:
                    result[key] = self._read_field(key, item, where, value, written)
            elif item is None and isinstance(previous, str) and not key.startswith("x-"):
                cause = f"{unknown('key', written, self.fields)} (if it continues {quoted(previous)}, {_SPLIT_NAME})"
                raise (where / written).error(cause)
            elif not key.startswith("x-"):
                raise (where / written).error(unknown("key", written, self.fields))
            previous = item
        for key in self.required:
            if key not in result:
                raise where.error(f"{quoted(key)} is missing")
        return result

    def _read_field(self, key: str, item: Any, where: Where, whole: dict[str, Any], written: str) -> Any:
        try:
            return self.fields[key].read(item, where / key)
        except MalformedError:
            # `{left: Little Sage, Marron}` reads as a name and then a key with no value.
            keys = list(whole)
            if isinstance(item, str):
                _refuse_split_name([item, *map(str, keys[keys.index(written) + 1 :])], where / key)
            raise

    def schema(self) -> Schema:
        properties = {
            key: shape.schema() | ({"description": self.help[key]} if key in self.help else {})
            for key, shape in self.fields.items()
        }
        return {
            "type": "object",
            "properties": properties,
            "patternProperties": {"^x-": {}},
            "additionalProperties": False,
            **({"required": list(self.required)} if self.required else {}),
        }

    def write(self, value: Any) -> Any:
        return {key: self.fields[key].write(item) for key, item in value.items()}


class Named(Shape):
    """A mapping whose keys are names that the file chooses."""

    def __init__(self, item: Shape, most: int = limits.LIST_ITEMS) -> None:
        self.item, self.most = item, most

    def read(self, value: Any, where: Where) -> dict[str, Any]:
        if isinstance(value, dict) and len(value) > self.most:
            raise where.error(f"there are more entries here than the limit of {self.most:,}")
        return {
            " ".join(Text(2 * limits.NAME_CHARACTERS).read(key, where / key).split()): self.item.read(item, where / key)
            for key, item in entries(value, where)
        }

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.item.schema(), "maxProperties": self.most}

    def write(self, value: Any) -> Any:
        return {key: self.item.write(item) for key, item in value.items()}


class Either(Shape):
    """A short form or, for a mapping, a long one: `3` or `{amount: 3, until: end-of-turn}`."""

    def __init__(self, short: Shape, long: Shape) -> None:
        self.short, self.long = short, long

    def read(self, value: Any, where: Where) -> Any:
        return (self.long if isinstance(value, dict) else self.short).read(value, where)

    def schema(self) -> Schema:
        return {"anyOf": [self.short.schema(), self.long.schema()], "x-shape": "either"}

    def write(self, value: Any) -> Any:
        return (self.long if isinstance(value, dict) else self.short).write(value)


class Recursive(Shape):
    """A shape that contains itself. The schema stops at it and points at the `name` that encloses it."""

    def __init__(self, name: str, shape: Callable[[], Shape]) -> None:
        self.name, self.shape = name, shape
        self._describing = False

    def read(self, value: Any, where: Where) -> Any:
        return self.shape().read(value, where)

    def schema(self) -> Schema:
        if self._describing:
            return {"x-again": self.name}
        self._describing = True
        try:
            return self.shape().schema() | {"x-name": self.name}
        finally:
            self._describing = False

    def write(self, value: Any) -> Any:
        return self.shape().write(value)


class CardName(Shape):
    """The name of a known card, or its number, read as its key. `types` narrows the Lab's menu, and checks nothing."""

    def __init__(self, types: Iterable[str] = ()) -> None:
        self.types = list(types)

    def read(self, value: Any, where: Where) -> str:
        return str(where.library.find(Text(2 * limits.NAME_CHARACTERS).read(value, where), where.path).key)

    def schema(self) -> Schema:
        return {"type": ["string", "number"], "x-shape": "card", "x-types": self.types}


class Placed(Shape):
    """A card with its state: `Hero` or `{card: Hero, rested: true}`. Always read as the mapping."""

    def __init__(self, state: Fields, types: Iterable[str] = ()) -> None:
        self.name = CardName(types)
        self.record = Record({"card": self.name, **state}, required=["card"])

    def read(self, value: Any, where: Where) -> dict[str, Any]:
        return self.record.read(value, where) if isinstance(value, dict) else {"card": self.name.read(value, where)}

    def schema(self) -> Schema:
        return {"anyOf": [self.name.schema(), self.record.schema()], "x-shape": "placed"}

    def write(self, value: Any) -> Any:
        return value["card"] if len(value) == 1 else self.record.write(value)


_COPIES = re.compile(r"(\d{1,9}) ?[xX\u00d7]\s+(.+)", re.DOTALL)


def _copies(item: Any, where: Where) -> tuple[int, Any]:
    if isinstance(item, str) and (match := _COPIES.fullmatch(item.strip())) and not where.library.at_hand(item):
        return int(match[1]), match[2]
    return 1, item


def _refuse_split_name(pieces: list[Any], where: Where) -> None:
    for length in (2, 3):
        if len(pieces) >= length and all(isinstance(piece, str) for piece in pieces[:length]):
            whole = ", ".join(pieces[:length])
            if where.library.matches(_copies(whole, where)[1]):
                raise where.error(f"{quoted(whole)} was split at its comma: {_SPLIT_NAME}")


class Pile(Shape):
    """A list of cards, in which `3x Name` stands for three. Its items are names, or `Placed` cards."""

    def __init__(self, item: CardName | Placed | None = None) -> None:
        self.item = item or CardName()

    def read(self, value: Any, where: Where) -> list[Any]:
        if not isinstance(value, list):
            raise where.expected("a list of cards, such as [2x Blank]", value)
        cards: list[Any] = []
        for index, written in enumerate(value):
            copies, item = _copies(written, where)
            if len(cards) + copies > limits.CARDS_IN_A_LIST or index >= limits.CARDS_IN_A_LIST:
                raise where.error(f"this list has more cards than the limit of {limits.CARDS_IN_A_LIST}")
            try:
                card = self.item.read(item, where / index)
            except MalformedError:
                for start in range(max(index - 2, 0), index + 1):
                    _refuse_split_name(value[start:], where / start)
                raise
            cards += [dict(card) if isinstance(card, dict) else card for _ in range(copies)]
        return cards

    def schema(self) -> Schema:
        return {"type": "array", "items": self.item.schema(), "x-shape": "pile"}

    def write(self, value: Any) -> Any:
        written: list[Any] = []
        for card, run in groupby(map(self.item.write, value)):
            copies = len(list(run))
            written += [f"{copies}x {card}"] if copies > 1 and isinstance(card, str) else [card] * copies
        return written
