"""Vanguard's side of the ability language: its own keys of an ability, where one works, and how players are asked."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulestep.abilities import Ability, Condition, Host, Language, Question, Role, Scope, Thing, Use, one_or_list
from rulestep.abilities.english import while_
from rulestep.abilities.in_force import Listener
from rulestep.core.decisions import Asking, Flow
from rulestep.core.rules import Rule
from rulestep.core.shapes import Flag, Text, Whole, Word
from rulestep.core.words import capital, fold, listing
from rulestep.games.vanguard import choices
from rulestep.games.vanguard.rulebook import basics, earlier, extras, play, today
from rulestep.games.vanguard.table import (
    CIRCLES,
    FRONT_ROW,
    GUARDIAN,
    ON_FIELD,
    PLAYERS,
    REAR_GUARD,
    VANGUARD,
    Card,
    Game,
    Table,
)

_ROWS = {
    "front-row": FRONT_ROW,
    "back-row": frozenset(CIRCLES) - FRONT_ROW,
    **{circle: frozenset([circle]) for circle in ("front-left", "front-right", "back-center")},
}
_IN_PLAY = (VANGUARD, REAR_GUARD, "order-zone", "crest-zone", "arms")
_ELSEWHERE = (GUARDIAN, "hand", "soul", "drop", "damage", "bind", "ride-deck", "g-zone", "g-zone-face-up")
_ANYWHERE = frozenset((*_IN_PLAY, *_ELSEWHERE, "deck", "trigger-zone", "order-area"))
PLACES = (*_IN_PLAY, *_ROWS, *_ELSEWHERE, "trigger-zone", "anywhere")
# A card's ability about its own move works wherever the move begins or ends.
_OWN_MOVES = ("placed", "ridden", "put", "retired", "discarded", "checked", "unlocked")
_KEYWORD_RULES = {"revoldress": today.REVOLDRESS, "forerunner": earlier.FORERUNNER, "seek mate": earlier.SEEK_MATE}


@dataclass(frozen=True, slots=True)
class Details:
    """Vanguard's own keys of an ability."""

    zones: frozenset[str]
    circles: frozenset[str]  # the rear-guard circles that it works on, if not all
    limit: str  # "turn" or "game", if it can be used only once in that
    divine: bool
    limit_break: int
    generation_break: int
    active: Condition | None
    for_opponent: bool
    timed: bool  # an effect left it behind
    notes: tuple[str, ...]  # all that, in words
    rules: tuple[Rule, ...]  # those that its keywords bring in


@dataclass(slots=True)
class Play:
    """What is known of one playing of a card, as `Use.context`."""

    alchemagic: bool = False
    discount: dict[str, int] = field(default_factory=dict)  # a kind of blast -> how much of it need not be paid


def generation(table: Table, player: str) -> int:
    """The face-up G units that Generation Break counts."""
    side = table.sides[player]
    return len(side.g_zone_face_up) + sum(unit.print.type == "g-unit" for unit in side.vanguards())


def is_in_place(card: Card, details: Details) -> bool:
    return card.zone in details.zones or (card.zone == REAR_GUARD and card.circle in details.circles)


def why_inactive(game: Game, card: Card, ability: Ability) -> tuple[Rule, str] | None:
    """The condition of a keyword that switches the ability off for now."""
    details, table = ability.details, game.table
    if details.limit_break and details.limit_break > (has := len(table.sides[card.owner].damage)):
        return earlier.LIMIT_BREAK, f"needs Limit Break {details.limit_break}, and you have {has} damage"
    if details.generation_break and details.generation_break > (has := generation(table, card.owner)):
        text = f"needs Generation Break {details.generation_break}, and your face-up G units come to {has}"
        return extras.GENERATION_BREAK, text
    if details.active and not details.active.get(ability.use(game, card)):
        return extras.CONDITIONS, f"works only {while_(details.active.text)}"
    return None


def cited(use: Use) -> Rule:
    return extras.COSTS if use.paying else use.rule


def _moves_itself(data: Mapping[str, Any]) -> bool:
    triggers = data.get("when") or data.get("before") or data.get("instead-of")
    for trigger in triggers if isinstance(triggers, list) else [triggers] if triggers else ():
        word, roles = (trigger, {}) if isinstance(trigger, str) else next(iter(trigger.items()))
        if word in _OWN_MOVES and dict[str, Any](roles).get("card", "self") == "self":
            return True
    return False


def _place_text(place: str) -> str:
    if place in _ROWS:
        return f"{place.replace('-', ' ')} rear-guard"
    return {"hand": "in hand", REAR_GUARD: REAR_GUARD}.get(place) or place.replace("-", " ").replace("g zone", "G zone")


class _Host(Host):
    this = "this card"

    def rule(self, ability: Any) -> Rule:
        if ability and ability.always:
            return next(iter(ability.details.rules), extras.CONT)
        return extras.EFFECTS

    def printed(self, card: Card) -> Sequence[Ability]:
        return () if card.face_down and card.zone in ON_FIELD else card.print.abilities

    def holder(self, game: Game, card: Card, ability: Ability) -> Card | None:
        details = ability.details
        if not is_in_place(card, details) or (card.face_down and ability in card.print.abilities):
            return None
        conditional = details.limit_break or details.generation_break or details.active
        return None if conditional and why_inactive(game, card, ability) else card

    def awake(self, listeners: list[Any]) -> list[Any]:
        """Every card of the game is enrolled, and most lie in a deck."""
        return [
            each
            for each in listeners
            if not isinstance(each, Listener)
            or each.lasting
            or each.hook.via
            or each.card.zone in each.hook.ability.details.zones
            or each.card.zone == REAR_GUARD
        ]

    def prepare(self, data: Mapping[str, Any], scope: Scope) -> Details:
        places = data.get("from") or (["anywhere"] if _moves_itself(data) else _IN_PLAY)
        shown = data.get("from") or ([VANGUARD, REAR_GUARD] if places is _IN_PLAY and "unit" in scope.facts else [])
        if "always" in data and (data.keys() & {"cost", "once-per-turn", "once-per-game", "effects", "when"}):
            raise (scope / "always").error("a CONT ability has no cost, event, effects or limit on its uses")
        if not data.keys() & {"always", "effects", "cost", "if", "instead-of"}:
            raise scope.error("this needs at least one effect")
        limit = "game" if data.get("once-per-game") else "turn" if data.get("once-per-turn") else ""
        active = LANGUAGE.conditions.build(data["while"], scope / "while") if "while" in data else None
        notes = [listing(map(_place_text, shown), "or"), limit and f"once per {limit}", data.get("keyword", "")]
        rules = [_KEYWORD_RULES.get(fold(data.get("keyword", "")))]
        for key, label, rule in (
            ("limit-break", "Limit Break {}", earlier.LIMIT_BREAK),
            ("generation-break", "Generation Break {}", extras.GENERATION_BREAK),
            ("divine-skill", "Divine Skill", today.DIVINE_SKILL),
            ("used-by-opponent", "used by your opponent", today.BAIL),
        ):
            if data.get(key):
                notes.append(label.format(data[key]))
                rules.append(rule)
        if active:
            notes.append(f"only {while_(active.text)}")
        return Details(
            _ANYWHERE if "anywhere" in places else frozenset(places),
            frozenset(circle for place in places for circle in _ROWS.get(place, ())),
            limit,
            data.get("divine-skill", False),
            data.get("limit-break", 0),
            data.get("generation-break", 0),
            active,
            data.get("used-by-opponent", False),
            "left behind" in scope.facts,
            tuple(filter(None, notes)),
            tuple(filter(None, rules)),
        )

    def text(self, ability: Ability) -> str:
        label = {"activated": "ACT", "triggered": "AUTO"}.get(ability.kind, "CONT")
        notes = f" ({'; '.join(ability.details.notes)})" if ability.details.notes else ""
        return f"{label}{notes}: {ability.plain_text}"

    def places(self, table: Table) -> Mapping[str, Sequence[Card]]:
        return table.places()

    def stamp(self, card: Card) -> int:
        return card.stamp

    def can_hold(self, use: Use, thing: Thing) -> bool:
        return isinstance(thing, str) or (isinstance(thing, Card) and thing.zone in (*_IN_PLAY, GUARDIAN))

    def can_last(self, use: Use, until: str) -> bool:
        if until != BATTLE or use.game.table.battle:
            return True
        text = f"There is no battle, so what {use.name} would give for one never begins."
        use.game.emit(extras.LASTING, text, use.card)
        return False

    def choosable(self, use: Use, options: list[Thing], paying: bool) -> list[Thing]:
        master = use.card.owner if use.card else use.player
        safe = [each for each in options if isinstance(each, Card) and each.owner != master and resists(use, each)]
        for card in safe:
            use.game.emit(earlier.RESIST, f"{card.name} cannot be chosen by its opponent's effects.", card, minor=True)
        return [each for each in options if each not in safe]

    def counts_as(self, use: Use, thing: Thing, purpose: str) -> int:
        is_own = purpose == "retire" and isinstance(thing, Card) and use.card and use.card.owner == thing.owner
        return 2 if is_own and _RETIRES_AS_TWO.of(use.game, thing) else 1

    def choose(self, use: Use, question: Question) -> Asking[list[Thing]]:
        game, player = use.game, question.player
        if question.sort == "player":
            index = yield from choices.option(game, player, [PLAYERS[each] for each in question.options], use.rule)
            return [question.options[index]]
        what, hint = f'for {use.name}: "{question.what}"', question.hint or (-1 if question.paying else 0)

        def suffices(things: Sequence[Thing]) -> bool:
            return sum(self.counts_as(use, each, question.purpose) for each in things) >= question.due

        doubles = question.due > 1 and any(self.counts_as(use, x, question.purpose) > 1 for x in question.options)
        chosen = yield from choices.pick(
            game,
            player,
            question.options,
            what,
            cited(use),
            least=1 if doubles else question.least,
            most=question.most,
            number_rule=None if question.paying else extras.CHOOSING,
            purpose=question.purpose,
            hint=hint,
            key=question.key,
            fits=question.fits,
            suffices=suffices if doubles else None,
        )
        for each in chosen:
            if isinstance(each, Card) and each.zone in ON_FIELD and not question.paying:
                CHOSEN.happened(game, card=each, by=use.card)
        return chosen

    def confirm(self, use: Use, player: str, what: str, hint: float) -> Asking[bool]:
        prompt = f'{PLAYERS[player]} decides for {use.name}: "you may {what}".'
        agreed = yield from choices.confirm(use.game, player, prompt, use.rule)
        if not agreed:
            use.emit(f"{PLAYERS[player]} declines what {use.name} offers.", minor=True)
        return agreed

    def option(self, use: Use, player: str, texts: Sequence[str]) -> Asking[int]:
        return choices.option(use.game, player, texts, use.rule)

    def first_replacement(self, game: Game, uses: Sequence[Use]) -> Asking[Use]:
        roles = uses[0].happening.roles if uses[0].happening else {}
        affected = self.controller(next(iter(roles.values())))
        texts = [f"apply {use.name} first" for use in uses]
        return uses[(yield from choices.option(game, affected, texts, extras.REPLACEMENT))]

    def replacing(self, use: Use) -> None:
        use.game.emit(extras.REPLACEMENT, f"{use.name} changes what was about to happen.", use.card)

    def nothing(self, use: Use, what: str) -> None:
        text = f"{use.name} finds nothing to affect, so that part is skipped."
        if not use.game.events or use.game.events[-1].text != text:
            use.game.emit(basics.AS_FAR_AS_POSSIBLE, text, use.card)

    def unmet(self, use: Use, condition: str) -> None:
        use.game.emit(extras.CONDITIONS, f'The condition "{condition}" of {use.name} is not met.', use.card)

    def gave(self, use: Use, thing: Thing, text: str, properties: Iterable[Any]) -> Flow | None:
        game, names = use.game, [each.name for each in properties]
        cause = "its own ability" if thing is use.card else use.name
        shown = READ_OUT.get(names[0]) if len(names) == 1 and isinstance(thing, Card) else None
        result = f", making {shown(game, thing):,}" if shown else ""
        end = "" if text.endswith('."') and not result else "."
        also = (extras.LASTING, *(PROPERTY_RULES[name] for name in names if name in PROPERTY_RULES))
        target = thing if isinstance(thing, Card) and thing is not use.card else None
        sentence = capital(f"through {cause}, {self.called(game, thing)} {text}{result}{end}")
        game.emit(use.rule, sentence, use.card, target, also=also)
        return None


LANGUAGE = Language(_Host())
# The numbers whose new total is told when one is given. power.py fills this in.
READ_OUT: dict[str, Any] = {}
# The further rule that giving one of these properties cites.
PROPERTY_RULES: dict[str, Rule] = {
    "also-named": basics.NAMES,
    "final-rush": today.FINAL_RUSH,
    "cannot-guard-with": play.GUARD_RESTRICTION,
    "cannot-normal-guard-with": play.GUARD_RESTRICTION,
}

LANGUAGE.ability.add(
    {
        "from": (one_or_list(Word("place", PLACES)), "Where the card must be; in play if left out"),
        "once-per-turn": (Flag(), "It can be used once a turn"),
        "once-per-game": (Flag(), "This card can use it once"),
        "divine-skill": (Flag(), "It is its player's one Divine Skill of the game"),
        "limit-break": (Whole(1, 5), "The damage that it needs"),
        "generation-break": (Whole(1, 16), "The face-up G units that it needs"),
        "while": (LANGUAGE.conditions, "What has to be true for it to work, or to be set off, at all"),
        "keyword": (Text(), "The keyword printed with it, such as RevolDress"),
        "used-by-opponent": (Flag(), "An ACT that the other player uses, as `you`, such as a Prison's way out"),
    }
)
TURN = LANGUAGE.duration("turn", "for this turn", usual=True)
BATTLE = LANGUAGE.duration("battle", "for this battle")
PHASE = LANGUAGE.duration("phase", "for this phase")
NEXT_STAND = LANGUAGE.duration("next-stand-phase", "until its next stand phase is over")
OPPONENTS_TURN = LANGUAGE.duration("opponents-turn", "until the end of your opponent's next turn")
NEXT_ALCHEMAGIC = LANGUAGE.duration("next-alchemagic", "(only the next one this turn)")
LANGUAGE.duration("game", "for the rest of the game")


def has_keyword(card: Card, keyword: str) -> bool:
    """As printed. A deleted unit has no text."""
    return keyword in card.print.keywords and not card.face_down


_RESIST = LANGUAGE.flag(
    "resist",
    "cannot be chosen by [its|their] opponent's effects",
    "Resist.",
    lambda game, card: has_keyword(card, "resist") and card.zone in ON_FIELD,
)
_RETIRES_AS_TWO = LANGUAGE.flag(
    "retires-as-two",
    "may count as two rear-guards when retired for the cost of one of your cards",
    "For a cost that retires several.",
)


def resists(use: Use, card: Card) -> bool:
    return _RESIST.of(use.game, card)


CHOSEN = LANGUAGE.happening(
    "chosen", "{} is chosen", "An effect chooses a unit.", {"card": Role("card"), "by": Role("card", clause="by {}")}
)
