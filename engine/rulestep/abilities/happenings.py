"""Kinds of happening, and the triggers and replacements that watch them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from rulestep.abilities.ability import Trigger
from rulestep.abilities.english import Noun
from rulestep.abilities.in_force import Listener, Triggered
from rulestep.abilities.parts import NUMBER, Fields, Scope
from rulestep.abilities.properties import concerned, working
from rulestep.abilities.selectors import Selectors, Test
from rulestep.abilities.thing_arguments import Pattern
from rulestep.abilities.use import Happening, Host, Use
from rulestep.abilities.values import Comparison
from rulestep.core.decisions import Asking
from rulestep.core.shapes import Shape

_OWN = {"card": "self", "player": "you"}  # what a trigger's first role is, unless the card says


class Role(NamedTuple):
    """Who or what takes part. The ability that is set off can name it `that-ROLE`."""

    kind: str | Shape  # a sort of thing; "number"; or the shape of a plain value, such as a `Word`
    called: str = ""  # "the attacked unit"
    clause: Any = "{}"  # added to the trigger's text when a card narrows this role: "from {}"; or a function


class Kind:
    """A kind of happening. Made by `Language.happening`; the game raises it in the one function that does the deed."""

    def __init__(
        self, host: Host, name: str, text: str, roles: Mapping[str, Role], selectors: Selectors, numbers: Comparison
    ) -> None:
        self.host, self.name, self.text, self.roles = host, name, text, roles
        self.when, self.before = f"when {name}", f"before {name}"  # its keys in `InForce.index`
        self._first = next(iter(roles), "")
        shapes = {
            key: numbers if kind == NUMBER else Pattern(selectors, kind) if isinstance(kind, str) else kind
            for key, (kind, _, _) in roles.items()
        }
        own = _OWN.get(str(roles[self._first].kind), "any") if roles else None
        self.shape = Fields(shapes, dict.fromkeys(roles) | ({self._first: own} if roles else {}))

    def trigger(self, value: Any, scope: Scope) -> Trigger:
        tests: list[tuple[str, Test]] = []
        subject, details, on_self = "", "", False
        for (key, role), (shape, given, at) in zip(self.roles.items(), self.shape.given(value, scope), strict=True):
            if given is None:
                continue
            words, test = _test(shape, given, at)
            if given != "any":
                tests.append((key, test))
            if key == self._first:
                subject, on_self = words, given == "self"
            else:
                details += " " + (role.clause(words) if callable(role.clause) else role.clause.format(words))
        for key, (kind, called, _) in self.roles.items():
            if isinstance(kind, str):
                scope.bind(f"that-{key}", kind, Noun.the(called or f"that {key}", kind))
        scope.facts.update(f"role {key}" for key in self.roles)
        numbers = frozenset(key for key, role in self.roles.items() if role.kind == NUMBER)
        text = self.text.format(subject) + details
        return Trigger(self.name, text, tuple(tests), on_self, numbers, self.text, subject, details)

    def happened(self, game: Any, **roles: Any) -> None:
        """Adds the abilities that it sets off to `in_force.waiting`. In a role's name, `_` stands for `-`."""
        if self.when in game.table.in_force.index:
            self.set_off(game, roles)

    def set_off(self, game: Any, roles: dict[str, Any]) -> None:
        """`happened`, for a caller that has already found `when` in the index."""
        if listeners := self._listeners(game, self.when, roles):
            in_force, happening = game.table.in_force, self._happening(roles)
            for listener, use in list(self._watching(game, listeners, happening)):
                in_force.waiting.append(Triggered(use.ability, use.card, use.player, use.names, happening, use.stamp))
                if listener.lasting:
                    _spend(game, listener)

    def is_watched(self, game: Any, **roles: Any) -> bool:
        """Whether it would set anything off, were it to happen now."""
        if self.when in game.table.in_force.index and (listeners := self._listeners(game, self.when, roles)):
            return any(self._watching(game, listeners, self._happening(roles)))
        return False

    def is_replaceable(self, game: Any) -> bool:
        """False when `propose` can be skipped."""
        return self.before in game.table.in_force.index

    def propose(self, game: Any, **roles: Any) -> Asking[Happening]:
        """Lets each `before` and `instead-of` ability act once. Carry on with its roles, unless it is `prevented`."""
        happening = self._happening(roles)
        applied: set[tuple[object, ...]] = set()
        while not happening.prevented and self.is_replaceable(game):
            listeners = self._listeners(game, self.before, happening.roles)
            found = {
                use: listener
                for listener, use in self._watching(game, listeners, happening)
                if (id(listener), use.card) not in applied and not use.ability.failing(use)
            }
            if not found:
                break
            use = (yield from self.host.first_replacement(game, list(found))) if len(found) > 1 else next(iter(found))
            applied.add((id(found[use]), use.card))
            _spend(game, found[use])
            self.host.replacing(use)
            happening.prevented = use.ability.timing == "instead-of"
            yield from use.ability.effects.run(use)
        return happening

    def _happening(self, roles: dict[str, Any]) -> Happening:
        if not roles.keys() <= self.roles.keys():
            roles = {_role_name(key): value for key, value in roles.items()}
        return Happening(self.name, roles)

    def _listeners(self, game: Any, key: str, roles: dict[str, Any]) -> Sequence[Listener]:
        if self._first not in roles:
            roles = self._happening(roles).roles
        return concerned(self.host, game.table.in_force.index[key], roles.get(self._first))

    def _watching(
        self, game: Any, listeners: Sequence[Listener], happening: Happening
    ) -> Iterator[tuple[Listener, Use]]:
        for listener in listeners:
            trigger = listener.hook.part
            assert isinstance(trigger, Trigger)
            for use in working(self.host, game, listener):
                use.happening = happening
                if trigger.matches(use, happening):
                    use.names.update(trigger.names(happening))
                    yield listener, use


@cache
def _role_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def _test(shape: Shape, given: Any, scope: Scope) -> tuple[Any, Test]:
    if isinstance(shape, Pattern):
        selector = shape.selector(given, scope)
        return selector.noun.any(), selector.has
    if isinstance(shape, Comparison):
        part = shape.build(given, scope)
        return part.text, lambda use, number: part.get(use)(number)
    return given, lambda use, value: value in given if isinstance(given, list) else value == given


def _spend(game: Any, listener: Listener) -> None:
    in_force = game.table.in_force
    if listener.lasting and listener.lasting.once and listener.lasting in in_force.lasting:
        in_force.end([listener.lasting])
