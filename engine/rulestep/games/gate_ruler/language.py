"""Gate Ruler's side of the ability language, and the happenings that abilities can watch."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from rulestep.abilities import Ability, Language, Noun, Question, Role, Scope, Thing, Use, sentence
from rulestep.abilities.answers import AskingHost
from rulestep.abilities.played import check_timing
from rulestep.core.commands import Choice
from rulestep.core.decisions import Asking
from rulestep.core.rules import Rule
from rulestep.core.shapes import Word
from rulestep.core.words import capital, listing
from rulestep.games.gate_ruler import rulebook as rules
from rulestep.games.gate_ruler.prints import EVENT, PERK, SPECIAL_RULE, TITLES, Aim, Details
from rulestep.games.gate_ruler.table import EXVADER, P1, PILES, RULER, Card, Game, Table

ENEMY_UNIT, OWN_UNIT = "enemy-unit", "own-unit"
_THE_TARGET = "that unit"


class GateRuler(AskingHost):
    asking_rule = rules.CHOICES
    # What the rules do about a changed number. units.py gives it, as destroying a unit needs this module.
    after_a_change: Callable[[Game], None]

    def rule(self, ability: Ability | None) -> Rule:
        return rules.WIZARD_PERKS if ability and ability.details.kind == PERK else rules.CARD_TEXT

    def printed(self, card: Card) -> Sequence[Ability]:
        return card.print.abilities

    def holder(self, game: Game, card: Card, ability: Ability) -> Card:
        return card  # the table enrols only the abilities that work

    def places(self, table: Table) -> Mapping[str, Sequence[Card]]:
        places: dict[str, Sequence[Card]] = {"p1.ruler": [table.p1.ruler], "exvader.fault": [table.exvader.ruler]}
        for side in (table.p1, table.exvader):
            places |= {f"{side.player}.field.{zone}": [unit] for zone, unit in side.field.items() if unit}
            places |= {f"{side.player}.{pile}": side.pile(pile) for pile in PILES}
        return places

    def stamp(self, card: Card) -> int:
        return card.stamp

    def called(self, game: Game, thing: Thing) -> str:
        return thing.title if isinstance(thing, Card) else super().called(game, thing)

    def can_hold(self, use: Use, thing: Thing) -> bool:
        return isinstance(thing, Card) and use.game.table.is_in_play(thing)

    # Reading and wording

    def prepare(self, data: Mapping[str, Any], scope: Scope) -> Details:
        kinds = () if "left behind" in scope.facts else (EVENT, PERK, SPECIAL_RULE, *TITLES)
        kind = next((each for each in kinds if each in scope.facts), "")
        if not kind:
            check_timing(data, scope, replaceable=[DAMAGED.name])
        if "target" not in data:
            if "where" in data:
                raise (scope / "where").error("where narrows the target, so the ability needs a target")
            return Details(kind, None)
        if not (kind or "when" in data):
            raise (scope / "target").error("only an ability that is played or triggered has a target")
        at_enemy, where = data["target"] == ENEMY_UNIT, data.get("where")
        narrowing = where if isinstance(where, dict) and "from" not in where else {"among": where} if where else {}
        units = LANGUAGE.selectors.plain({"from": "enemy-units" if at_enemy else "your-units", **narrowing}, scope)
        scope.bind("target", "card", Noun.the(_THE_TARGET, "unit"))
        return Details(kind, Aim(at_enemy, units, bool(where)))

    def text(self, ability: Ability) -> str:
        kind, aim = ability.details
        choice = f"choose {aim.units.noun.any()}" if aim else ""
        if kind in (EVENT, *TITLES):
            parts = [sentence(choice) if aim else "", ability.effects.sentences]
            text = " ".join(filter(None, parts)) or "No effect."
            return text if kind == EVENT else f"{TITLES[kind]}: {text}"
        if not aim:
            return ability.plain_text
        cost = f" Cost: {listing(each.text for each in ability.cost.effects)}." if ability.cost else ""
        return f"{sentence(f'{ability.lead}, {choice}')}{cost} {ability.effects.sentences}"

    # Asking. The Exvader takes the first of whatever it is offered.

    def in_play(self, game: Game, card: Card) -> Choice | None:
        side = game.table.sides[card.owner]
        if not (place := RULER if card is side.ruler else side.zone_of(card)):
            return None
        word = place if card.owner == P1 else f"exvader-{place}"
        return Choice(word, capital(card.title) if place == RULER else f"{card.title} ({place})", card)

    def choose(self, use: Use, question: Question) -> Asking[list[Thing]]:
        if question.player == P1:
            return (yield from super().choose(use, question))
        chosen: list[Thing] = []
        while options := question.open_after(chosen):
            chosen.append(options[0])
        names = listing(self.called(use.game, each) for each in chosen)
        use.game.emit(rules.EXVADER_CHOICES, f"For {use.name}, the Exvader takes what comes first: {names}.", use.card)
        return chosen

    def confirm(self, use: Use, player: str, what: str, hint: float) -> Asking[bool]:
        if player == EXVADER:
            use.game.emit(rules.EXVADER_CHOICES, f"The Exvader does what {use.name} says that it may.", use.card)
            return True
        return (yield from super().confirm(use, player, what, hint))

    def option(self, use: Use, player: str, texts: Sequence[str]) -> Asking[int]:
        if player == EXVADER:
            use.game.emit(rules.EXVADER_CHOICES, f"The Exvader takes the first option of {use.name}.", use.card)
            return 0
        return (yield from super().option(use, player, texts))

    # Reporting

    def nothing(self, use: Use, what: str) -> None:
        if what != _THE_TARGET:  # a lost target has been reported once for the whole ability
            super().nothing(use, what)

    def gave(self, use: Use, thing: Card, text: str, properties: Iterable[Any]) -> None:
        numbers = [str(max(0, each.of(use.game, thing))) for each in properties if each.kind == "number"]
        change = f"{thing.title} {text}{f', making {listing(numbers)}' if numbers else ''}"
        tell(use, f"{use.name}: {capital(change)}", change, thing)
        self.after_a_change(use.game)

    def replacing(self, use: Use) -> None:
        use.game.emit(rules.CARD_TEXT, f"{use.name} steps in. {use.ability.text}", use.card)


def tell(use: Use, by_card: str, by_hand: str, target: Card | str | None = None, rule: Rule | None = None) -> None:
    """Logs an effect. One that is applied by hand has no card to be the subject of its sentence."""
    if not use.card:
        use.game.emit(rules.BY_HAND, f"Applied by hand: {by_hand}.", target)
        return
    also = (rules.STAND_INS,) if use.card.print.stand_in else ()
    use.game.emit(rule or use.rule, f"{by_card}.", use.card, None if target is use.card else target, also=also)


HOST = GateRuler()
LANGUAGE = Language(HOST)
AIM_FIELDS = {
    "target": (
        Word("target", [ENEMY_UNIT, OWN_UNIT]),
        "The unit that is picked as it is played, and that effects act on",
    ),
    "where": (LANGUAGE.pattern(), "What else the target has to be, such as {level: {at-most: 1}}"),
}
LANGUAGE.ability.add(AIM_FIELDS)
THIS_TURN = LANGUAGE.duration("end-of-turn", "this turn", usual=True)
LANGUAGE.duration("leaves-play", "for as long as it stays in play")

_ORIGIN = Role(Word("pile", ["hand", "drive", "set", "counter", "deck", "graveyard", "damage"]), clause="from the {}")
ENTERS = LANGUAGE.happening(
    "enters", "{} enters the field", "A unit or field card comes into play.", {"card": Role("card"), "from": _ORIGIN}
)
DESTROYED = LANGUAGE.happening(
    "destroyed", "{} is destroyed", "A unit or field card is destroyed.", {"card": Role("card")}
)
ATTACKS = LANGUAGE.happening(
    "attacks",
    "{} attacks",
    "An attack is declared.",
    {"attacker": Role("card", "the attacker"), "target": Role("card", "the attacked card")},
)
DAMAGED = LANGUAGE.happening(
    "damaged",
    "{} takes damage",
    "A unit or ruler takes damage. This is the one happening that `before` and `instead-of` can change.",
    {
        "target": Role("card", "the damaged card"),
        "by": Role("card", "the card that deals it", "from {}"),
        "amount": Role("number", "that damage", "of {}"),
    },
)
COUNTERED = LANGUAGE.happening(
    "counters", "a damage check turns up the CNT of {}", "A card goes to the counter zone.", {"card": Role("card")}
)
TURN_STARTS = LANGUAGE.happening(
    "turn-starts", "at the start of {:'s} turn", "A start phase, after readying.", {"player": Role("player")}
)
TURN_ENDS = LANGUAGE.happening(
    "turn-ends", "at the end of {:'s} turn", "An end phase begins.", {"player": Role("player")}
)
