"""The effects that every game has for choosing, branching and repeating."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulestep.abilities.conditions import Condition, all_of
from rulestep.abilities.effects import Effect, Steps, build_arguments
from rulestep.abilities.english import Noun, Statement, while_
from rulestep.abilities.grammar import Grammar
from rulestep.abilities.parts import ANY, NUMBER, Fields, Scope
from rulestep.abilities.selectors import Selector
from rulestep.abilities.use import Thing, Use
from rulestep.core.decisions import Flow, Refusal
from rulestep.core.errors import RunawayError
from rulestep.core.shapes import ListOf, Record, Text, Whole
from rulestep.core.words import fold, listing

_MOST_ROUNDS = 2_000


def _compound(text: str, run: Any, *inner: Steps) -> Effect:
    effect = Effect(Statement(text), run)
    effect.inner = inner
    return effect


def _go_round(use: Use) -> None:
    use.rounds += 1
    if use.rounds > _MOST_ROUNDS:
        raise RunawayError(f"{use.name} repeats too often, so the engine stopped it. This is its limit, not a rule.")


def _outcomes(then: Steps, otherwise: Steps) -> str:
    done = f"; if you do, {then.text}" if then else ""
    return done + (f"; if you do not, {otherwise.text}" if otherwise else "")


def declare_choices(grammar: Grammar) -> None:
    effects, steps, host = grammar.effects, grammar.steps, grammar.host
    anything = grammar.things(ANY)

    @effects.special("choose", anything, "Picks things for later effects, which call them `chosen` or their `as`.")
    def choose(value: Any, scope: Scope) -> Effect:
        given = value if isinstance(value, dict) else {"from": value}
        counted = given.keys() & {"choose", "up-to", "top", "bottom", "random"}
        given = {**given, **({} if counted else {"choose": 1}), "as": given.get("as", "chosen")}
        (selector,) = build_arguments("choose", anything, given, scope, 0)
        assert isinstance(selector, Selector)

        def run(use: Use) -> Flow:
            use.did = bool((yield from selector.take(use)))

        effect = Effect(f"choose {selector.text}", run, selector.shortage)
        effect.arguments = [selector]
        return effect

    optional = Fields({"do": steps, "then": steps, "else": steps}, {"then": [], "else": []}, short="do")

    @effects.special("may", optional, "Effects that the player may decline, and what follows either way.")
    def may(value: Any, scope: Scope) -> Effect:
        action, then, otherwise = (steps.build(given, at) for _, given, at in optional.given(value, scope))
        what = f"choose that {action.text}" if isinstance(action.text, Statement) else action.text
        return _optional(what, action, then, otherwise, Steps(action.effects[:1]))

    priced = Fields({"cost": grammar.cost, "then": steps, "else": steps}, {"then": [], "else": []})

    @effects.special("pay", priced, "A cost that the player may pay in the middle of an effect, and what follows.")
    def pay(value: Any, scope: Scope) -> Effect:
        cost = grammar.cost.build(value["cost"], scope / "cost")
        then, otherwise = (steps.build(value.get(key, ()), scope / key) for key in ("then", "else"))
        return _optional(listing(each.text for each in cost.effects), cost, then, otherwise, cost)

    def _optional(what: str, action: Steps, then: Steps, otherwise: Steps, required: Steps) -> Effect:
        hint = abs(then.hint) or abs(action.hint) or 1

        def run(use: Use) -> Flow:
            possible = not required.unmet(use)
            if not possible:
                host.unmet(use, f"you can {what}")
            use.did = possible and (yield from host.confirm(use, use.player, what, hint))
            if use.did:
                yield from action.pay(use) if action.paying else action.run(use)
            done = use.did
            yield from (then if done else otherwise).run(use)
            use.did = done

        return _compound(f"you may {what}{_outcomes(then, otherwise)}", run, action, then, otherwise)

    modes = Fields({"options": ListOf(steps, 6), "choose": Whole(1, 6)}, {"choose": 1}, short="options")

    @effects.special("one-of", modes, "The player picks among lists of effects. As a cost, among those payable.")
    def one_of(value: Any, scope: Scope) -> Effect:
        (_, given, at), (_, count, _) = modes.given(value, scope)
        if len(given) < 2 or count > len(given):
            raise at.error("one-of needs at least two lists of effects, and as many as are chosen")
        options, paying = [steps.build(each, at / index) for index, each in enumerate(given)], scope.paying

        def run(use: Use) -> Flow:
            left = [each for each in options if not (paying and each.unmet(use))]
            chosen = []
            for _ in range(min(count, len(left))):
                chosen.append(left.pop((yield from host.option(use, use.player, [each.text for each in left]))))
            for option in sorted(chosen, key=options.index):
                yield from option.run(use)

        def unmet(use: Use) -> Refusal | None:
            refusals = [refusal for each in options if (refusal := each.unmet(use))]
            return refusals[0] if len(options) - len(refusals) < count else None

        simple = not any(
            each.inner or ", " in option.text or " or " in option.text for option in options for each in option.effects
        )
        texts = (" or " if simple and len(options) == 2 else "; or ").join(each.text for each in options)
        effect = Effect(f"either {texts}" if count == 1 else f"do {count} of these: {texts}", run, unmet)
        effect.inner = options
        return effect

    others = Record({"player": grammar.players, "do": steps}, ["player", "do"])

    @effects.special("as-player", others, "Another player carries out the effects, and is `you` in them.")
    def as_player(value: dict[str, Any], scope: Scope) -> Effect:
        players, action = (
            grammar.players.build(value["player"], scope / "player"),
            steps.build(value["do"], scope / "do"),
        )

        def run(use: Use) -> Flow:
            own = use.player
            for player in list(players.get(use)):
                use.player = player
                yield from action.run(use)
            use.player = own

        return _compound(f'{players.text} {players.text:follows/follow} this text: "{action.sentences}"', run, action)


def declare_branches(grammar: Grammar) -> None:
    effects, steps, host = grammar.effects, grammar.steps, grammar.host
    branches = Record({"that": grammar.conditions, "then": steps, "else": steps}, ["that", "then"])

    @effects.special("if", branches, "Effects that happen only if a condition holds, and others if it does not.")
    def branch(value: dict[str, Any], scope: Scope) -> Effect:
        if not value["then"]:
            raise scope.error("if needs at least one effect under then")
        condition = grammar.conditions.build(value["that"], scope / "that")
        then, otherwise = (steps.build(value.get(key, ()), scope / key) for key in ("then", "else"))

        def run(use: Use) -> Flow:
            failing = condition.failing(use)
            if failing and not otherwise:
                host.unmet(use, failing.text)
            yield from (otherwise if failing else then).run(use)

        standing = "standing" in scope.facts
        forks = otherwise and "; " in then.text  # so that "otherwise" cannot be read as part of an inner choice
        opening = while_(condition.text) if standing else f"if {condition.text}"
        text = f"{opening}, {f'({then.text})' if forks else then.text}"
        effect = _compound(f"{text}; otherwise, {otherwise.text}" if otherwise else text, run, then, otherwise)
        effect.arguments = [condition]
        if standing and all(each.changes for each in (*then.effects, *otherwise.effects)):
            opposite = Condition(condition.opposite, lambda use: not condition.get(use))
            effect.changes = [*_under(condition, then), *_under(opposite, otherwise)]
        return effect

    @effects.special("require", grammar.conditions, "As a cost, something that has to be true. Else the effect ends.")
    def require(value: Any, scope: Scope) -> Effect:
        condition, paying = grammar.conditions.build(value, scope), scope.paying

        def run(use: Use) -> None:
            if not paying and (failing := condition.failing(use)):
                host.unmet(use, failing.text)
                use.ended = True

        def unmet(use: Use) -> str | None:
            failing = condition.failing(use)
            return failing.opposite if failing else None

        return Effect(Statement(f"{'only' if paying else 'go on only'} if {condition.text}"), run, unmet)

    anything = grammar.things(ANY)
    loop = Record({"of": anything, "as": Text(), "do": steps}, ["of", "do"])

    @effects.special("for-each", loop, "Effects for each thing in turn, which they call `it` or its `as`.")
    def for_each(value: dict[str, Any], scope: Scope) -> Effect:
        selector = anything.build_asking(value["of"], scope / "of")
        one = selector.noun.one
        bindings = [scope.bind("it", selector.sort, Noun.the("it", one))]
        if "as" in value:
            bindings.append(scope.bind(fold(value["as"]), selector.sort, Noun.the(f"that {one}", one)))
        action = steps.build(value["do"], scope / "do")
        selector.purpose = "for-each"
        selector.hint = next((each.hint for each in bindings if each.hint), 0)

        def run(use: Use) -> Flow:
            for thing in (yield from selector.take(use)):
                _go_round(use)
                use.names.update({each.slot: [thing] for each in bindings})
                yield from action.run(use)

        text = selector.text
        each = text if text.startswith("each ") else f"each of {text}" if text.plural else text
        effect = _compound(f"for {each}, {action.text}", run, action)
        effect.arguments, effect.binds = [selector], [each.slot for each in bindings]
        return effect

    repeated = Record({"times": grammar.values, "do": steps}, ["times", "do"])

    @effects.special("repeat", repeated, "Effects that happen a number of times.")
    def repeat(value: dict[str, Any], scope: Scope) -> Effect:
        times, action = grammar.values.build(value["times"], scope / "times"), steps.build(value["do"], scope / "do")

        def run(use: Use) -> Flow:
            for _ in range(times.get(use)):
                _go_round(use)
                yield from action.run(use)

        often = f"{times.text:# time/times}" if times.text.measure else f"as many times as {times.text}"
        effect = _compound(f"do this {often.replace('1 time for', 'once for')}: {action.text}", run, action)
        effect.arguments = [times]
        return effect

    noted = Record({"value": grammar.values, "as": Text()}, ["value", "as"])

    @effects.special("note", noted, "Works a value out now, for later effects to use by its name.")
    def note(value: dict[str, Any], scope: Scope) -> Effect:
        number = grammar.values.build(value["value"], scope / "value")
        slot = scope.bind(fold(value["as"]), NUMBER, Noun.the("that number", NUMBER)).slot
        return Effect(f"note {number.text}", lambda use: use.names.update({slot: number.get(use)}))


def _under(condition: Condition, steps: Steps) -> list[Any]:
    return [
        replace(change, condition=all_of([condition, change.condition]) if change.condition else condition)
        for effect in steps.effects
        for change in effect.changes
    ]


def declare_replacements(grammar: Grammar) -> None:
    effects = grammar.effects
    grammar.need("replacing", "belongs in an ability with before")
    grammar.need("role amount", "needs a trigger that has an amount")
    grammar.need("role target", "needs a trigger that has a target")

    @effects.word("prevent", None, "prevent that", "What was about to happen does not.", needs=["replacing"], hint=1)
    def prevent(use: Use) -> None:
        if use.happening:
            use.happening.prevented = True

    manual = "Changes the amount of what is about to happen."

    @effects.word("make-amount", grammar.values, "make the amount {}", manual, needs=["replacing", "role amount"])
    def make_amount(use: Use, amount: int) -> None:
        if use.happening:
            use.happening.roles["amount"] = max(0, amount)

    manual = "Changes the target of what is about to happen."

    @effects.word("redirect", grammar.cards, "redirect that to {}", manual, needs=["replacing", "role target"])
    def redirect(use: Use, things: Sequence[Thing]) -> None:
        if use.happening:
            use.happening.roles["target"] = things[0]
