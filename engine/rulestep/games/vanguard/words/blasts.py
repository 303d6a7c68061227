"""Counter Blast, Soul Blast and Energy Blast, and the three charges."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from rulestep.abilities import Effect, Fields, Noun, Scope, Use
from rulestep.abilities.vocabulary import build_all
from rulestep.core.decisions import Asking, Flow, Refusal
from rulestep.core.rules import Rule
from rulestep.core.shapes import Flag, Text
from rulestep.core.words import counted, fold
from rulestep.games.vanguard import choices, happenings, zones
from rulestep.games.vanguard.happenings import announce
from rulestep.games.vanguard.language import LANGUAGE
from rulestep.games.vanguard.properties import ENERGY_LIMIT
from rulestep.games.vanguard.rulebook import basics, extras, today
from rulestep.games.vanguard.table import PLAYERS, Card, Side

effect, NUMBER = LANGUAGE.effects.word, LANGUAGE.values
_BLAST = Fields(
    {"number": NUMBER, "only": LANGUAGE.pattern(), "or-more": Flag(), "as": Text()},
    {"only": None, "or-more": False, "as": None},
    "number",
)


def _side(use: Use) -> Side:
    side: Side = use.game.table.sides[use.player]
    return side


def _discount(use: Use, word: str) -> int:
    return int(use.context.discount.get(word, 0)) if use.context else 0


def _declare_blast(
    word: str,
    rule: Rule,
    noun: str,
    means: Callable[[Side], list[Card]],
    pay: Callable[[Use, list[Card]], None],
) -> None:
    label = word.replace("-", " ").title()
    manual = f"A number, or `number` with `only` (filters), `or-more` and `as`, a name for the {noun}s."

    @lru_cache(maxsize=256)  # an ACT that cannot be paid for is asked about at every main-phase decision
    def too_few(player: str, has: int, due: int) -> Refusal:
        return Refusal(rule, f"it takes {counted(due, noun)}, and {PLAYERS[player]} has {has} to give")

    @LANGUAGE.effects.special(word, _BLAST, manual)
    def builder(value: Any, scope: Scope) -> Effect:
        number, only, more, name = build_all(_BLAST, value, scope)
        slot = name.text and scope.bind(fold(name.text), "card", Noun.the("the cards paid", plural=True)).slot

        def options(use: Use) -> list[Card]:
            cards = means(use.game.table.sides[use.player])
            return list(filter(only.get(use), cards)) if only.text else cards

        def unmet(use: Use) -> Refusal | None:
            if (has := len(options(use))) >= (due := number.get(use) - _discount(use, word)):
                return None
            return too_few(use.player, has, due)

        def run(use: Use) -> Flow:
            use.did, paid = not unmet(use), list[Card]()
            if not use.did:
                use.game.emit(rule, f"{PLAYERS[use.player]} cannot {label} in full, and so does not at all.", use.card)
                return
            asked = max(number.get(use), 0)
            waived = min(_discount(use, word), asked)
            if waived:
                use.context.discount[word] -= waived
                use.game.emit(extras.DISCOUNT, f"An effect takes {waived} off the {label} of {use.name}.", use.card)
            due, cards = asked - waived, options(use)
            if most := len(cards) if more.text else due:
                what = f"{counted(due, noun)}{' or more' if more.text else ''} for the {label} of {use.name}"
                paid = yield from choices.pick(
                    use.game, use.player, cards, what, rule, least=due, most=most, purpose=word, hint=-1
                )
            if paid:
                pay(use, paid)
                use.changed = True
            if slot:
                use.names[slot] = paid

        narrowed = f" ({'' if number.text == '1' and not more.text else 'each '}{only.text})" if only.text else ""
        made = Effect(f"{label} {number.text}{' or more' if more.text else ''}{narrowed}", run, unmet)
        made.arguments = [number]
        return made


def _counter_blast(use: Use, cards: list[Card]) -> None:
    for card in cards:
        card.face_down = True
    turning = f"turning {counted(len(cards), 'damage card')} face down"
    text = f"{PLAYERS[use.player]} pays Counter Blast {len(cards)}, {turning}."
    use.game.emit(extras.COUNTER_BLAST, text, f"{use.player}.damage")


def _soul_blast(use: Use, cards: list[Card]) -> None:
    zones.move(use.game, cards, "drop", use)
    text = f"{PLAYERS[use.player]} pays Soul Blast {len(cards)}, sending {zones.names(cards)} to the drop zone."
    use.game.emit(extras.SOUL_BLAST, text, f"{use.player}.soul", f"{use.player}.drop")


_declare_blast(
    "counter-blast",
    extras.COUNTER_BLAST,
    "face-up damage card",
    lambda side: [card for card in side.damage if not card.face_down],
    _counter_blast,
)
_declare_blast("soul-blast", extras.SOUL_BLAST, "soul card", lambda side: side.soul.copy(), _soul_blast)


def _too_little_energy(use: Use, number: int) -> Refusal | None:
    if (has := _side(use).energy) < number:
        return Refusal(today.ENERGY_BLAST, f"it takes {number} energy, and {PLAYERS[use.player]} has {has}")
    return None


@effect("energy-blast", NUMBER, "Energy Blast {}", "Spends energy.", unmet=_too_little_energy)
def _energy_blast(use: Use, number: int) -> bool:
    side = _side(use)
    if not 0 < number <= side.energy:
        return False
    side.energy -= number
    text = f"{PLAYERS[use.player]} pays Energy Blast {number}, and has {side.energy} left."
    use.game.emit(today.ENERGY_BLAST, text, use.card, f"{use.player}.energy")
    return True


@effect("energy-charge", NUMBER, "Energy Charge {}", "Gains energy, up to the player's limit.", hint=1)
def _energy_charge(use: Use, number: int) -> bool:
    side, limit = _side(use), ENERGY_LIMIT.of(use.game, use.player)
    gained = max(min(number, limit - side.energy) if limit else number, 0)
    side.energy += gained
    lost = f" The limit is {limit}, so the rest is lost." if gained < number else ""
    text = f"{PLAYERS[use.player]} Energy Charges {gained}, and has {side.energy}.{lost}"
    use.game.emit(today.ENERGY, text, use.card, f"{use.player}.energy", also=(today.ENERGY_LIMIT,) if lost else ())
    if gained:
        announce(use.game, happenings.ENERGY_CHARGES, player=use.player)
    return bool(gained)


@LANGUAGE.values.word("energy", LANGUAGE.players, "{:'s} energy", "A player's energy.")
def _energy(use: Use, players: Sequence[str]) -> int:
    return sum(use.game.table.sides[player].energy for player in players)


_CHARGE = Fields({"number": NUMBER, "as": Text()}, {"as": None}, "number")


@LANGUAGE.effects.special("soul-charge", _CHARGE, "From the top of the deck to the soul. `as` names the cards.")
def _soul_charge(value: Any, scope: Scope) -> Effect:
    number, name = build_all(_CHARGE, value, scope)
    slot = name.text and scope.bind(fold(name.text), "card", Noun.the("the cards charged", plural=True)).slot

    def run(use: Use) -> None:
        top = _side(use).deck[: max(number.get(use), 0)]
        zones.move(use.game, top, "soul", use)
        text = f"{PLAYERS[use.player]} Soul Charges {zones.names(top) or 'nothing'} from the top of the deck."
        use.game.emit(extras.CHARGE, text, f"{use.player}.deck", f"{use.player}.soul")
        use.did = bool(top)
        if top:
            use.changed = True
            announce(use.game, happenings.SOUL_CHARGES, player=use.player)
        if slot:
            use.names[slot] = top

    made = Effect(f"Soul Charge {number.text}", run)
    made.hint = 0.5
    return made


@effect("counter-charge", NUMBER, "Counter Charge {}", "Turns face-down damage face up.", hint=1)
def _counter_charge(use: Use, number: int) -> Asking[bool]:
    game, player = use.game, use.player
    spent = [card for card in _side(use).damage if card.face_down]
    if (number := min(number, len(spent))) < 1:
        game.emit(basics.AS_FAR_AS_POSSIBLE, f"{PLAYERS[player]} has no face-down damage to Counter Charge.")
        return False
    what = f"{counted(number, 'damage card')} to turn face up"
    for card in (
        yield from choices.pick(game, player, spent, what, extras.CHARGE, least=number, purpose="counter-charge")
    ):
        card.face_down = False
    text = f"{PLAYERS[player]} Counter Charges, turning {counted(number, 'damage card')} face up."
    game.emit(extras.CHARGE, text, f"{player}.damage")
    announce(game, happenings.COUNTER_CHARGES, player=player)
    return True
