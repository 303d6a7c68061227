"""Conditions and values about the game, the battle, and what has happened this turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from rulestep.abilities import Amount, Condition, Fields, Happening, Part, Scope, Use
from rulestep.abilities.ability import Trigger
from rulestep.core.shapes import Whole, Word
from rulestep.games.vanguard.happenings import recalled
from rulestep.games.vanguard.language import LANGUAGE, generation
from rulestep.games.vanguard.properties import names_of
from rulestep.games.vanguard.table import Card, Memory, Side, Table
from rulestep.games.vanguard.words.filters import STATE, is_in_state, state_text
from rulestep.games.vanguard.words.tenses import never, past

condition, value = LANGUAGE.conditions.word, LANGUAGE.values.word
_UNIT = LANGUAGE.pattern()
HISTORY_WORDS = ("condition this-turn", "condition this-battle", "value times-this-turn", "value times-this-phase")


def _of_your_side(name: str, text: str, opposite: str, holds: Callable[[Side], object]) -> None:
    condition(name, None, text, f"True if {text}.", opposite=opposite)(
        lambda use: bool(holds(use.game.table.sides[use.player]))
    )


_of_your_side(
    "persona-rode", "you persona rode this turn", "you did not persona ride this turn", lambda side: side.persona_rides
)
_of_your_side(
    "played-an-order", "you played an order this turn", "you played no order this turn", lambda side: side.orders_played
)
_of_your_side(
    "gained-a-gift",
    "you have gained an Imaginary Gift",
    "you have gained no Imaginary Gift",
    lambda side: side.gift or side.gifts,
)


@condition("went-second", None, "you went second", "You did not have the first turn.", opposite="you went first")
def _went_second(use: Use) -> bool:
    return bool(use.game.table.first != use.player)


@condition(
    "phase",
    Word("phase", ["start", "ride", "main", "battle", "end"]),
    "it is the {} phase",
    "The phase, in either player's turn.",
    opposite="it is not the {} phase",
)
def _phase(use: Use, phase: str) -> bool:
    return bool(use.game.table.phase == phase)


def _vanguard_is(name: str, whose: str) -> None:
    def means(wanted: Any) -> Any:
        source = f"{whose}-vanguards"
        return {"exists": {"from": source, **wanted} if isinstance(wanted, dict) else {"from": source, "among": wanted}}

    LANGUAGE.conditions.shorthand(name, _UNIT, "That player has a vanguard that fits these filters.", means)


_vanguard_is("vanguard", "your")
_vanguard_is("opponent-vanguard", "opponent")


@condition(
    "self-is",
    STATE,
    lambda word: f"this card is {state_text(word)}",
    "How this card lies, or what it is doing: the words of the filter `is`.",
    opposite=lambda word: f"this card is not {state_text(word)}",
)
def _self_is(use: Use, word: str) -> bool:
    return bool(use.card and use.card.stamp == use.stamp and is_in_state(use, use.card, word))


@condition("attacking", _UNIT, "this card is attacking {}", "It attacks such a unit in this battle.")
def _attacking(use: Use, test: Callable[[Card], bool]) -> bool:
    battle = use.game.table.battle
    return bool(battle and battle.attacking is use.card and any(map(test, battle.targets)))


@condition("boosting", _UNIT, "this card is boosting {}", "It boosts such a unit in this battle.")
def _boosting(use: Use, test: Callable[[Card], bool]) -> bool:
    battle = use.game.table.battle
    return bool(battle and battle.boosting and battle.boosting is use.card and test(battle.attacker))


@condition("boosted-by", _UNIT, "this card is boosted by {}", "Such a unit boosts it in this battle.")
def _boosted_by(use: Use, test: Callable[[Card], bool]) -> bool:
    battle = use.game.table.battle
    return bool(battle and battle.attacking is use.card and battle.boosting and test(battle.boosting))


@condition("different-names", LANGUAGE.cards, "no two of {:group} share a name", "No two of them share a name.")
def _different_names(use: Use, cards: Sequence[Card]) -> bool:
    names = [name for card in cards for name in set(names_of(use.game, card))]
    return len(set(names)) == len(names)


@condition("battle-number", LANGUAGE.comparison, "the number of this battle in the turn is {}", "Counted from 1.")
def _battle_number(use: Use, test: Callable[[int], bool]) -> bool:
    return bool(use.game.table.battle) and test(use.game.table.battles)


@value("battles", None, "the number of battles so far this turn", "One that is under way included.")
def _battles(use: Use) -> int:
    return int(use.game.table.battles)


@value("generation", None, "the number of your face-up G units", "As Generation Break counts them.")
def _generation(use: Use) -> int:
    return generation(use.game.table, use.player)


@value(
    "markers",
    Word("gift", ["force", "accel"]),
    lambda kind: f"the number of your {kind.capitalize()} markers",
    "Those on your circles, of either form.",
)
def _markers(use: Use, kind: str) -> int:
    return sum(gift.form.startswith(kind) for gift in use.game.table.sides[use.player].gifts)


def _every_text(every: int, of: Amount, amount: Amount) -> Amount:
    if every > 1 and amount == "1":
        return Amount(f"{of} divided by {every} (rounded down)")
    each = f"for each {f'full {every}' if every > 1 else 'point'} of {of}"
    return Amount(f"{amount} {each}", lambda spec: f"{amount:{spec}} {each}")


@value(
    "for-every",
    Fields({"every": Whole(1), "of": LANGUAGE.values, "amount": LANGUAGE.values}, {"every": 1, "amount": 1}),
    _every_text,
    "So much for every so many of a value: `{for-every: {every: 5, of: {count: your-soul}, amount: 10000}}`.",
)
def _for_every(use: Use, every: int, of: int, amount: int) -> int:
    return max(of, 0) // every * amount


@value("printed-power", LANGUAGE.cards, "{:'s} printed power", "As printed.")
def _printed_power(use: Use, cards: Sequence[Card]) -> int:
    return sum(card.print.power for card in cards)


_SPANS: dict[str, Callable[[Table, Memory], bool]] = {
    "turn": lambda table, memory: True,
    "phase": lambda table, memory: memory.phase == table.phase,
    "battle": lambda table, memory: bool(table.battle) and memory.battle == table.battles,
}


def _times(written: Any, scope: Scope, span: str) -> tuple[Sequence[Trigger], Callable[[Use], int]]:
    """Some triggers, and how often they would have been set off."""
    triggers = LANGUAGE.triggers.build(written, scope.inner())

    def count(use: Use) -> int:
        table = use.game.table
        return sum(
            trigger.matches(use, Happening(each.kind, {key: recalled(role) for key, role in each.roles.items()}))
            for each in table.history
            for trigger in triggers
            if trigger.kind == each.kind and _SPANS[span](table, each)
        )

    return triggers, count


def _declare_memory(span: str) -> None:
    @LANGUAGE.conditions.special(f"this-{span}", LANGUAGE.triggers, f"It has happened this {span}: any trigger.")
    def happened(written: Any, scope: Scope) -> Condition:
        triggers, count = _times(written, scope, span)
        return Condition(f"{past(triggers)} this {span}", count, f"{never(triggers)} this {span}")


_declare_memory("turn")
_declare_memory("battle")


def _declare_tally(span: str) -> None:
    manual = f"How often it has happened this {span}: any trigger."

    @LANGUAGE.values.special(f"times-this-{span}", LANGUAGE.triggers, manual)
    def tally(written: Any, scope: Scope) -> Part:
        triggers, count = _times(written, scope, span)
        return Part(Amount(f"the number of times that {past(triggers)} this {span}"), count)


_declare_tally("turn")
_declare_tally("phase")
