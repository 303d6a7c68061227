"""Effects on the field: calling, riding, standing, locking, and changing a battle."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from rulestep.abilities import Effect, Fields, Noun, Scope, Selector, Unevaluated, Use, one_or_list
from rulestep.abilities.vocabulary import build_all
from rulestep.core.decisions import Asking, Flow
from rulestep.core.shapes import Flag, Text, Word
from rulestep.core.words import counted, fold, listing
from rulestep.games.vanguard import choices, damage, gifts, placing, zones
from rulestep.games.vanguard.guarding import call_guardians
from rulestep.games.vanguard.language import LANGUAGE, cited
from rulestep.games.vanguard.main_phase import why_not_circle
from rulestep.games.vanguard.power import vanguard_grade
from rulestep.games.vanguard.prints import ORDERS
from rulestep.games.vanguard.properties import CANNOT_GUARD_WITH, CANNOT_MOVE, fits_any
from rulestep.games.vanguard.refusals import why_not_a_unit
from rulestep.games.vanguard.ride_phase import why_never_ridden
from rulestep.games.vanguard.rulebook import BOOK, basics, earlier, extras, play, today
from rulestep.games.vanguard.table import (
    CIRCLE_NAMES,
    GUARDIAN,
    OTHER,
    OVERDRESS,
    PLAYERS,
    REAR_GUARD,
    VANGUARD,
    Card,
    Circle,
    Game,
    era,
)
from rulestep.games.vanguard.words.piles import Moved, send, why

effect, CARDS = LANGUAGE.effects.word, LANGUAGE.cards
_CIRCLES = Unevaluated(LANGUAGE.things("circle"))
_SEEK_MATE_GRADE = BOOK.number("seek-mate-grade")


def _where(circles: Any, rested: bool) -> str:
    return (f" to {circles:any}" if circles else "") + (", rested" if rested else "")


def _choose_circle(use: Use, card: Card, among: Selector | None, taken: Sequence[str] = ()) -> Asking[str | None]:
    """The card's owner chooses, unless the effect names the circles."""
    game, own = use.game, use.game.table.sides[card.owner].rear_guard_circles()
    circles = [Circle(card.owner, each) for each in own if each not in taken and not why_not_circle(game, card, each)]
    if not (circles := [each for each in circles if not among or among.has(use, each)]):
        return None
    chooser = use.player if among else card.owner
    name = card.name if chooser == card.owner or card.zone == REAR_GUARD else "a card"
    what = f"a circle for {'a unit' if card.zone in ('hand', 'deck') else name}"
    (chosen,) = yield from choices.pick(game, chooser, circles, what, play.SUPERIOR_CALL, purpose="call")
    return chosen.circle


def _drop_orders(use: Use, cards: Sequence[Card]) -> Flow:
    if orders := [card for card in cards if card.print.type in ORDERS and card.zone != "drop"]:
        yield from send(use, orders, "drop", "cannot call an order, and drops {}", rule=basics.NOT_UNITS)


def _in_the_way(game: Game, calls: Mapping[str, Card]) -> dict[str, Card]:
    there = {circle: game.table.sides[card.owner].field[circle] for circle, card in calls.items()}
    return {circle: old for circle, old in there.items() if old and old not in calls.values()}


def call(use: Use, cards: Sequence[Card], among: Selector | None = None, rested: bool = False) -> Moved:
    """Several go to separate circles, all at once. Those that find none stay where they are."""
    game, calls = use.game, dict[str, Card]()
    yield from _drop_orders(use, cards)
    units = [card for card in cards if not why_not_a_unit(card.print)]
    made = [card for card in units if not card.zone]
    for card in made + (yield from zones.unreplaced(game, units, REAR_GUARD, use)):
        if circle := (yield from _choose_circle(use, card, among, list(calls))):
            calls[circle] = card
    yield from zones.unreplaced(game, list(_in_the_way(game, calls).values()), "drop")
    displaced = _in_the_way(game, calls)  # one that a replacement has left there still has to go
    origins = [placing.enter(game, card, circle) for circle, card in calls.items()]
    for card, origin in zip(calls.values(), origins, strict=True):
        card.rested = rested
        placing.announce_placed(game, card, origin, "called", use)
    if displaced:
        zones.move(game, list(displaced.values()), "drop")
    for circle, card in calls.items():
        also = (today.TOKEN,) if card.print.token else ()
        where = f"{CIRCLE_NAMES[circle]}{', rested,' if rested else ''}"
        text = f"{PLAYERS[card.owner]} calls {card.name} to {where} {why(use)}."
        game.emit(play.SUPERIOR_CALL, text, use.card if use.card is not card else None, card, also=also)
    for circle, old in displaced.items():
        placing.tell_displaced(game, old, circle)
    if not calls:
        use.host.nothing(use, "a unit to call")
    return list(calls.values())


effect(
    "call",
    Fields({"cards": CARDS, "to": _CIRCLES, "rested": Flag()}, {"to": None, "rested": False}, "cards"),
    lambda cards, circles, rested: f"call {cards}{_where(circles, rested)}",
    "A superior call to rear-guard circles, which `to` can narrow. Afterwards `it` is what was really called.",
    hint=1,
)(call)

_TOKENS = Fields(
    {"name": Text(), "number": LANGUAGE.values, "up-to": Flag(), "to": _CIRCLES},
    {"number": 1, "up-to": False, "to": None},
    "name",
)


@LANGUAGE.effects.special("call-token", _TOKENS, "Makes and calls tokens of that name, which are `it` afterwards.")
def _call_token(value: Any, scope: Scope) -> Effect:
    name, number, optional, circles = build_all(_TOKENS, value, scope)
    one = number.text == "1"
    slot = scope.bind("it", "card", Noun.the("it" if one else "them", "unit", plural=not one)).slot

    def run(use: Use) -> Flow:
        count = min(number.get(use), len(use.game.table.sides[use.player].rear_guard_circles()))
        if optional.text and count > 0:
            counts = range(count, -1, -1)
            count = counts[
                (yield from choices.option(use.game, use.player, [f"call {x}" for x in counts], today.TOKEN))
            ]
        tokens = [token for _ in range(count) if (token := zones.create(use.game, name.text, use.player))]
        use.names[slot] = called = (yield from call(use, tokens, circles.get(use))) if count > 0 else []
        use.did = bool(called)
        use.changed |= use.did

    how_many = f"{'up to ' if optional.text else ''}{number.text} {name.text} token{'' if one else 's'}"
    made = Effect(f"call {how_many}{_where(circles.text, rested=False)}", run)
    made.hint = 1
    return made


@effect("call-guardian", CARDS, "call {} to the guardian circle", "A superior call to the guardian circle.", hint=1)
def _call_guardian(use: Use, cards: list[Card]) -> Moved:
    game, battle = use.game, use.game.table.battle
    yield from _drop_orders(use, cards)
    barred = [card for card in cards if card.zone == "hand" and fits_any(game, CANNOT_GUARD_WITH, card.owner, card)]
    if barred:
        text = f"An effect says that {counted(len(barred), 'card')} cannot be called from the hand to guard."
        game.emit(play.GUARD_RESTRICTION, text, use.card)
    units = [card for card in cards if card.print.type in ("unit", "g-unit") and card not in barred]
    if not (units := (yield from zones.unreplaced(game, units, GUARDIAN, use))):
        return units
    attacked = [unit for unit in battle.attacked if unit.owner == units[0].owner] if battle else []
    if len(attacked) > 1:
        attacked = yield from choices.pick(
            game, units[0].owner, attacked, "the unit to guard", play.SEVERAL_TARGETS, hint=1
        )
    call_guardians(game, units, next(iter(attacked), None), use)
    text = f"{PLAYERS[units[0].owner]} calls {zones.names(units)} to the guardian circle {why(use)}."
    game.emit(play.SUPERIOR_CALL, text, units[0], next(iter(attacked), None))
    return units


@effect(
    "ride",
    Fields({"cards": CARDS, "rested": Flag()}, {"rested": False}, "cards"),
    lambda cards, rested: f"ride {cards}{', rested' if rested else ''}",
    "A superior ride.",
    hint=1,
)
def _ride(use: Use, cards: list[Card], rested: bool) -> list[Card]:
    game, ridden = use.game, []
    for card in cards:
        if card.zone in ("", VANGUARD) or why_not_a_unit(card.print):
            use.host.nothing(use, "a unit to ride")
        elif refusal := why_never_ridden(game, card):
            game.emit(refusal.rule, refusal.text, use.card)
        else:
            text = f"{PLAYERS[card.owner]} superior rides {card.name}{placing.ride(game, card, use, rested=rested)}"
            game.emit(play.SUPERIOR_RIDE, text, card)
            ridden.append(card)
    return ridden


@effect("make-vanguard", CARDS, "put {} on its owner's vanguard circle", "For a rear-guard. Today that is a ride.")
def _make_vanguard(use: Use, cards: list[Card]) -> list[Card]:
    units = [card for card in cards if card.zone == REAR_GUARD]
    if units and era(use.game) == OVERDRESS:
        use.game.emit(play.FROM_REAR_GUARD, "Putting a rear-guard on the vanguard circle counts as a ride.", use.card)
        return _ride(use, units, rested=False)
    for unit in units:
        placing.promote(use.game, unit)
    return units


@effect("stride", CARDS, "stride {}", "A face-down G unit strides, with no further cost.", hint=1)
def _stride(use: Use, cards: list[Card]) -> Moved:
    card, side = cards[0], use.game.table.sides[cards[0].owner]
    if card.zone != "g-zone" or side.hearts or not side.field[VANGUARD] or card.owner != use.game.table.active:
        use.host.nothing(use, "a G unit to stride")
        return []
    yield from placing.stride(use.game, card, (use.rule,), use)
    return [card]


@effect(
    "overdress",
    Fields({"cards": CARDS, "on": CARDS}),
    "overDress {} on {}",
    "Puts a card on top of a rear-guard, as an overDress.",
    hint=1,
)
def _overdress(use: Use, cards: list[Card], units: list[Card]) -> list[Card]:
    card, unit = cards[0], units[0]
    if unit.zone != REAR_GUARD or card.circle or card.owner != unit.owner or why_not_a_unit(card.print):
        return []
    placing.dress(use.game, card, unit.circle, [unit], use)
    return [card]


@effect("move", Fields({"cards": CARDS, "to": _CIRCLES}), "move {} to {:any}", "A rear-guard to an open circle.")
def _move(use: Use, cards: list[Card], among: Selector) -> Moved:
    moved = []
    for unit in cards:
        side = use.game.table.sides[unit.owner]
        taken = [circle for circle, there in side.field.items() if there]
        is_free = unit.zone == REAR_GUARD and not CANNOT_MOVE.of(use.game, unit)
        if is_free and (circle := (yield from _choose_circle(use, unit, among, taken))):
            zones.lift(use.game.table, unit)
            zones.place(use.game.table, unit, circle)
            use.emit(f"{unit.name} moves to {CIRCLE_NAMES[circle]} {why(use)}.", unit)
            moved.append(unit)
    return moved


def _turning(word: str, *, rested: bool) -> None:
    able = LANGUAGE.things("card", able=lambda use, card: card.rested != rested)

    @effect(word, able, f"{word} {{}}", f"{word.capitalize()}s units or set orders.", hint=-1 if rested else 1)
    def turn(use: Use, cards: list[Card]) -> Any:
        if turned := zones.turn(use.game, cards, zones.cause(use), rested=rested):
            text = f"{zones.names(turned)} {word}{'s' if len(turned) == 1 else ''} {why(use)}."
            use.game.emit(cited(use), text, use.card, None if turned[0] is use.card else turned[0])
        else:
            state = "rested" if rested else "standing"
            use.game.emit(basics.AS_FAR_AS_POSSIBLE, f"There is nothing to {word}: it is {state} already.", cards[0])
        return bool(turned)


_turning("stand", rested=False)
_turning("rest", rested=True)


_LOCKABLE = LANGUAGE.things("card", able=lambda use, card: card.zone == REAR_GUARD)


@effect("lock", _LOCKABLE, "lock {}", "Turns rear-guards face down, as locked cards.", hint=-1)
def _lock(use: Use, cards: list[Card]) -> list[Card]:
    units = [card for card in cards if card.zone == REAR_GUARD]
    for unit in units:
        placing.lock(use.game, unit, use)
    return units


@effect("unlock", CARDS, "unlock {}", "Turns locked cards face up.", hint=1)
def _unlock(use: Use, cards: list[Card]) -> list[Card]:
    locked = [card for card in cards if card.zone == "locked"]
    for card in locked:
        placing.unlock(use.game, card)
    return locked


@effect("delete", CARDS, "delete {}", "Turns units face down, without their printed power and text.", hint=-1)
def _delete(use: Use, cards: list[Card]) -> list[Card]:
    units = [card for card in cards if card.zone in (VANGUARD, REAR_GUARD) and not card.face_down]
    for unit in units:
        unit.face_down = True
        use.game.emit(
            earlier.DELETE, f"{unit.name} is deleted: it loses its printed power and its text.", use.card, unit
        )
    return units


@LANGUAGE.conditions.word(
    "may-seek-mate",
    None,
    f"this unit has never been in legion and your opponent's vanguard is grade {_SEEK_MATE_GRADE} or more",
    "What Seek Mate asks.",
)
def _may_seek_mate(use: Use) -> bool:
    side = use.game.table.sides[use.player]
    alone = bool(use.card) and side.vanguards() == [use.card] and not side.hearts and not use.card.sought
    return alone and vanguard_grade(use.game, OTHER[use.player]) >= _SEEK_MATE_GRADE


@effect(
    "seek-mate",
    one_or_list(Text()),
    lambda names: f"search your deck for {listing(names, 'or')}, legion with it, and shuffle",
    "The effect of Seek Mate. A card's key `seek-mate` gives the whole ability.",
    hint=1,
)
def _seek_mate(use: Use, names: list[str]) -> Asking[bool]:
    game, leader, side = use.game, use.card, use.game.table.sides[use.player]
    if not leader or side.vanguards() != [leader] or side.hearts:
        return False
    leader.sought = True
    found = [card for card in side.deck if fold(card.name) in map(fold, names) and not why_not_a_unit(card.print)]
    for mate in (
        yield from choices.pick(game, use.player, found, "a mate", earlier.SEEK_MATE, least=0, most=1, hint=1)
    ):
        placing.legion(game, leader, mate, use)
    game.chance.shuffle(side.deck)
    text = f"{PLAYERS[use.player]} shuffles the deck. {leader.name} cannot seek a mate again."
    game.emit(earlier.SEEK_MATE, text, f"{use.player}.deck")
    return True


@effect("change-target", CARDS, "make {} the unit under attack", "The attack is now on that unit alone.")
def _change_target(use: Use, units: list[Card]) -> bool:
    battle, unit = use.game.table.battle, units[0]
    if not battle or battle.hit is not None or unit.zone not in (VANGUARD, REAR_GUARD):
        return False
    if unit.owner == battle.attacker.owner:
        return False
    battle.targets, battle.guarded = [unit], dict.fromkeys(battle.guarded, unit)
    battle.gone.discard(unit)
    text = f"Through {use.name_mid_sentence}, the attack is now on {unit.name}."
    use.game.emit(play.CHANGE_TARGET, text, use.card, unit)
    return True


@effect(
    "deal-damage",
    Fields({"number": LANGUAGE.values, "to": LANGUAGE.players}, {"to": "opponent"}, "number"),
    "deal {0:# damage} to {1:'s} vanguard",
    "Its checks come once the whole effect is done.",
    hint=1,
)
def _deal_damage(use: Use, number: int, players: list[str]) -> Asking[bool]:
    total = 0
    for player in players:
        total += (dealt := (yield from damage.deal(use.game, player, number, use.card, use)))
        text = f"{use.name} deals {dealt} damage to {PLAYERS[player]}'s vanguard."
        use.game.emit(play.EFFECT_DAMAGE, text, use.card, f"{player}.damage")
    return total > 0


@effect(
    "gain-gift",
    Word("gift", gifts.KINDS),
    lambda kind: f"gain an Imaginary Gift: {kind.capitalize()}",
    "At once, and whatever kind the player has ridden for.",
    hint=1,
)
def _gain_gift(use: Use, kind: str) -> Flow:
    return gifts.gain(use.game, use.player, kind, extras.GIFT_BY_EFFECT)


@effect("persona-ride", None, "activate persona ride", "A card, and power for the front row this turn.", hint=1)
def _persona_ride(use: Use) -> None:
    placing.persona_ride(use.game, use.player, f"{use.name} activates persona ride")


@effect("extra-turn", None, "take an extra turn after this one", "The last one gained comes first.", hint=3)
def _extra_turn(use: Use) -> None:
    table = use.game.table
    table.next_turns = [use.player, *(table.next_turns or [OTHER[table.active]])]
    use.game.emit(play.EXTRA_TURN, f"{PLAYERS[use.player]} gains an extra turn, to follow this one.", use.card)
