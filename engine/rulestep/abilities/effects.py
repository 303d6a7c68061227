"""Effects, and lists of them. A cost is a list of effects that can all be carried out in full."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from types import GeneratorType
from typing import Any

from rulestep.abilities.english import Noun, Statement
from rulestep.abilities.parts import Argument, Constant, Fields, Part, Scope, build
from rulestep.abilities.selectors import Selector
from rulestep.abilities.thing_arguments import Things
from rulestep.abilities.use import Use
from rulestep.abilities.vocabulary import NOTHING, F, Vocabulary, Wording, arguments, worded
from rulestep.core.decisions import Flow, Refusal
from rulestep.core.shapes import ListOf, Recursive, Schema, Shape, Where
from rulestep.core.words import capital

Unmet = Callable[..., str | Refusal | None]  # why it cannot be paid, as a clause; a `Refusal` to cite another rule


class Effect(Part):
    def __init__(self, text: str, run: Callable[[Use], Flow | None], unmet: Unmet | None = None) -> None:
        super().__init__(text, lambda use: self)
        self.run, self.unmet = run, unmet
        self.word = ""
        self.arguments: Sequence[Part] = ()
        self.hint = 0.0  # above 0 if it is good for whoever it acts on, and below if it is bad
        self.inner: Sequence[Steps] = ()  # the effects inside it
        self.binds: Sequence[str] = ()  # the slots in `Use.names` that a loop fills, or what `give` gives
        self.changes: Sequence[Any] = ()  # what it keeps true, under `always`


class Steps(Part):
    """Effects in order. `text` is one clause, and `sentences` gives each its own."""

    def __init__(self, effects: Sequence[Effect], paying: bool = False) -> None:
        texts = [f"({each.text})" if each.inner and each is not effects[-1] else each.text for each in effects]
        text = ", then ".join(texts) or "do nothing"
        super().__init__(Statement(text) if effects and isinstance(texts[0], Statement) else text, lambda use: self)
        self.effects, self.paying = effects, paying
        self.sentences = " ".join(sentence(each.text) for each in effects)
        self._checks = [each.unmet for each in effects if each.unmet]

    def __bool__(self) -> bool:
        return bool(self.effects)

    def run(self, use: Use) -> Flow:
        was_paying, use.paying = use.paying, self.paying
        for effect in self.effects:
            if use.ended:
                break
            if flow := effect.run(use):
                yield from flow
            if use.game.table.in_force.waiting and (flow := use.host.between_effects(use)):
                yield from flow
        use.paying = was_paying

    def pay(self, use: Use) -> Flow:
        """Sets `did` if each part could be paid when its turn came. A cost of 0 is paid, though nothing is done."""
        paid = True
        for effect in self.effects:
            part = Steps([effect], paying=True)
            paid = paid and not part.unmet(use)
            yield from part.run(use)
        use.did = paid

    def unmet(self, use: Use) -> Refusal | None:
        """Why it cannot be paid as a cost. The text is a clause."""
        for check in self._checks:
            if why := check(use):
                return why if isinstance(why, Refusal) else Refusal(use.rule, why)
        return None

    def walk(self) -> Iterator[Effect]:
        """Every effect, however deep, for a computer player to weigh."""
        for effect in self.effects:
            yield effect
            for steps in effect.inner:
                yield from steps.walk()

    @property
    def hint(self) -> float:
        return sum(effect.hint for effect in self.walk())


def sentence(clause: str) -> str:
    return capital(clause) if clause.endswith('."') else f"{capital(clause)}."


class Effects(Vocabulary):
    def word(
        self,
        name: str,
        shape: Shape | None,
        text: Wording,
        manual: str,
        *,
        hint: float = 0,
        unmet: Unmet | None = None,
        skipped: Callable[[Use], None] | None = None,
        hopeless: Callable[..., object] | None = None,
        **more: Any,
    ) -> Callable[[F], F]:
        """The meaning is `(use, *arguments)`, and may be a flow. It returns False if it did nothing.

        If it returns a list, those are what it really acted on, and take the names of its first things.
        The text is a clause in lower case. The first things among the arguments, if written, are `it` from then on.
        `unmet` takes the same arguments, with every thing that could be chosen. `skipped` is called in place of the
        meaning when there is nothing to act on. `hopeless` gets the use and the built arguments before anybody is
        asked, and skips the effect if it is true.
        """

        def declare(meaning: F) -> F:
            @self.special(name, shape, manual, **more)
            def builder(value: Any, scope: Scope) -> Effect:
                parts = build_arguments(name, shape, value, scope, hint)
                effect = Effect(worded(text, parts), _runner(meaning, parts, skipped), _checker(unmet, parts))
                if hopeless:
                    run = effect.run
                    effect.run = lambda use: _give_up(use) if hopeless(use, *parts) else run(use)
                effect.arguments, effect.hint = parts, hint
                return effect

            return meaning

        return declare

    def build_word(self, word: str, value: Any, scope: Scope) -> Effect:
        effect: Effect = super().build_word(word, value, scope)
        effect.word = word
        return effect

    def schema(self) -> Schema:
        if not hasattr(self, "_recursive"):
            self._recursive = Recursive(self.what, lambda: _Listed(self))
        return self._recursive.schema()


class _Listed(Shape):
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.entries = vocabulary.entries.values()

    def schema(self) -> Schema:
        valued = {each.name: each.shape.schema() | {"description": each.manual} for each in self.entries if each.shape}
        one = {"type": "object", "properties": valued, "additionalProperties": False}
        plain = {"enum": [each.name for each in self.entries if each.may_stand_alone]}
        return {"anyOf": [plain, one | {"minProperties": 1, "maxProperties": 1}], "x-shape": "term"}


def build_arguments(
    word: str, shape: Shape | None, value: Any, scope: Scope, hint: float, *, implied: bool = False
) -> list[Part]:
    """`implied` says that the value is a default, which the card does not write."""
    parts: list[Part] = []
    left_out = shape.left_out(value) if isinstance(shape, Fields) else [implied]
    for (each, given, at), unwritten in zip(arguments(shape, value, scope), left_out, strict=False):
        if given is None:
            parts.append(NOTHING)
        elif isinstance(each, Things):
            first = not any(isinstance(part, Selector) for part in parts)
            parts.append(selector := each.build_asking(given, at))
            selector.purpose, selector.asks = word, True
            if first:
                selector.hint = hint
                if selector.named and hint:
                    selector.named.hint = hint
                if not _leaves_it(selector, at, unwritten=unwritten):
                    each.selectors.name(selector, "it", at)
        else:
            parts.append(build(each, given, at))
    return parts


def _leaves_it(selector: Selector, scope: Scope, *, unwritten: bool) -> bool:
    """An earlier `it` survives what the card does not write, such as whose deck is shuffled, and a fixed player."""
    earlier = scope.names.get("it")
    if not earlier or not (unwritten or (selector.sort == "player" != earlier.sort and not selector.pick)):
        return False
    if selector.sort == earlier.sort == "card":  # in the text, "it" would now read as the later card
        noun = earlier.noun
        plural = bool(noun.definite and noun.definite.plural)
        earlier.noun = Noun.the(f"{'those' if plural else 'that'} {noun.head(plural)}", noun.one, plural=plural)
    return True


def _runner(
    meaning: Callable[..., Any], parts: Sequence[Part], skipped: Callable[[Use], None] | None
) -> Callable[[Use], Flow]:
    first = next((part for part in parts if isinstance(part, Selector) and part.asks), None)
    slots = [binding.slot for binding in first.bindings] if first else []

    def run(use: Use) -> Flow:
        values, follows = [], False
        for part in parts:
            if isinstance(part, Selector) and part.asks:
                values.append(things := (yield from part.take(use)))
                if not things and not part.may_be_empty:
                    use.did = False
                    if skipped:
                        skipped(use)
                    return
                follows = follows or use.card in things
            else:
                values.append(part.get(use))
        result = meaning(use, *values)
        if isinstance(result, GeneratorType):
            result = yield from result
        if isinstance(result, list):
            use.names.update(dict.fromkeys(slots, result))
        use.did = result is not False and result != []
        use.changed |= use.did
        if follows and use.host.follows(use):
            use.stamp = use.host.stamp(use.card)

    return run


def _give_up(use: Use) -> None:
    use.did = False


def _checker(unmet: Unmet | None, parts: Sequence[Part]) -> Unmet | None:
    selectors = [part for part in parts if isinstance(part, Selector) and not part.may_be_empty]
    if not (unmet or selectors):
        return None

    def check(use: Use) -> str | Refusal | None:
        for selector in selectors:
            if why := selector.shortage(use):
                return why
        return unmet(use, *[part.get(use) for part in parts]) if unmet else None

    return check


class StepList(Argument):
    """An argument that is a list of effects, or a cost. The meaning gets `Steps`."""

    def __init__(self, effects: Effects, *, paying: bool = False) -> None:
        self.effects, self.paying, self.shape = effects, paying, ListOf(effects, 20)

    def read(self, value: Any, where: Where) -> Any:
        return self.shape.read(value, where)

    def schema(self) -> Schema:
        return self.shape.schema()

    def build(self, value: Any, scope: Scope) -> Steps:
        scope = replace(scope, paying=True) if self.paying else scope
        return Steps([self.effects.build(each, scope / index) for index, each in enumerate(value)], scope.paying)


def constant(part: Part, otherwise: Any = None) -> Any:
    """The value of an argument, if it is known without playing."""
    return part.value if isinstance(part, Constant) else otherwise
