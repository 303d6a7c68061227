"""G assist, riding and striding: when each is allowed, and what it does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from rulestep.core.actions import first_steps
from rulestep.core.cards import alike, distinct, take_all
from rulestep.core.commands import Command
from rulestep.core.decisions import Flow, Move, Refusal, stepwise
from rulestep.core.rules import Rule
from rulestep.core.selections import Selection
from rulestep.core.words import counted, fold
from rulestep.games.vanguard import choices, placing, properties, zones
from rulestep.games.vanguard.decks import is_premium
from rulestep.games.vanguard.power import grade, vanguard_grade
from rulestep.games.vanguard.prints import Print
from rulestep.games.vanguard.refusals import ONWARD, ONWARD_COMMANDS, not_in_hand, why_not_a_unit
from rulestep.games.vanguard.rulebook import BOOK, basics, earlier, extras, play, today
from rulestep.games.vanguard.table import ORIGINAL, OTHER, OVERDRESS, PLAYERS, VANGUARD, Card, Game, Side, era

STRIDE_GRADE = BOOK.number("stride-grade")
STRIDE_COST = BOOK.number("stride-cost")
ULTIMATE_STRIDE_NEEDS = BOOK.number("ultimate-stride-needs")
ASSIST_LOOKS_AT = BOOK.number("assist-looks-at")
ASSIST_REMOVES = BOOK.number("assist-removes")
_HAS_RIDE_DECK = Refusal(play.ASSIST, "There is no G assist with a ride deck.")
_TOO_FEW_G_UNITS = Refusal(play.ASSIST_G_UNITS, f"In the original era G assist needs {ASSIST_REMOVES} G zone cards.")
_ASSIST_IS_PAST = Refusal(play.ASSIST, "G assist comes once, before the ride phase begins.")
_TOO_HIGH_TO_ASSIST = Refusal(play.ASSIST, "G assist is only for a vanguard below grade 3.")
_RODE = Refusal(play.RIDE_ONCE, "You have already ridden this turn.")
_NO_NEED_TO_ASSIST = Refusal(play.ASSIST, "You hold a unit of the next grade.")


def _next_grade(side: Side, cards: Iterable[Card]) -> list[Card]:
    wanted = side.grade + 1
    return [card for card in cards if card.print.grade == wanted and not why_not_a_unit(card.print)]


def why_not_assist(game: Game, player: str) -> Refusal | None:
    side = game.table.sides[player]
    if side.ride_deck or side.ride_deck_face_up:
        return _HAS_RIDE_DECK
    if era(game) == ORIGINAL and len(side.g_zone) + len(side.g_zone_face_up) < ASSIST_REMOVES:
        return _TOO_FEW_G_UNITS
    if side.assisted or side.rode or side.hearts:
        return _ASSIST_IS_PAST
    if side.grade >= STRIDE_GRADE:
        return _TOO_HIGH_TO_ASSIST
    if _next_grade(side, side.hand):
        return _NO_NEED_TO_ASSIST
    return _HAS_RIDE_DECK if era(game) == OVERDRESS and _had_a_ride_deck(side) else None


def _had_a_ride_deck(side: Side) -> bool:
    return any(card.from_ride_deck for _, held in side.places() for card in held if card.zone != "prison")


def assist(game: Game, command: Command) -> Flow:
    player = command.player
    side, name = game.table.sides[player], PLAYERS[player]
    side.assisted, top = True, side.deck[:ASSIST_LOOKS_AT]
    game.emit(play.ASSIST, f"{name} uses G assist, and reveals a hand of {zones.names(side.hand) or 'no cards'}.")
    looks = f"{name} looks at the top {counted(len(top), 'card')} of the deck"
    game.emit(play.ASSIST, f"{looks}: {zones.names(top)}.", f"{player}.deck", secret=(player, f"{looks}."))
    options, what = _next_grade(side, top), "a unit of the next grade"
    for card in (yield from choices.pick(game, player, options, what, play.ASSIST, least=0, most=1, hint=1)):
        zones.move(game, [card], "hand")
        game.emit(play.ASSIST, f"{name} shows {card.name} and takes it.", f"{player}.deck", card)
        yield from _remove(game, player, side.hand, "hand", play.ASSIST)
        if era(game) == ORIGINAL:
            yield from _remove(game, player, side.g_zone + side.g_zone_face_up, "G zone", play.ASSIST_G_UNITS)
    game.chance.shuffle(side.deck)
    game.emit(play.ASSIST, f"{name} shuffles the deck.", f"{player}.deck")


def _remove(game: Game, player: str, cards: list[Card], zone: str, rule: Rule) -> Flow:
    number = min(ASSIST_REMOVES, len(cards))
    what = f"{counted(number, 'card')} in the {zone} to remove from the game"
    removed = yield from choices.pick(game, player, list(cards), what, rule, least=number, purpose="remove", hint=-1)
    zones.move(game, removed, "removed")
    text = f"{PLAYERS[player]} reveals {zones.names(removed)} from the {zone}, to be removed from the game."
    game.emit(rule, text, f"{player}.removed")


def _why_no_ride(game: Game, player: str) -> Refusal | None:
    side = game.table.sides[player]
    if side.hearts or side.strode:
        return Refusal(extras.STRIDE_STEP, "You have stridden, and riding comes before striding.")
    if properties.NO_NORMAL_RIDE.of(game, player):
        return Refusal(basics.CANNOT_WINS, "An effect says that you cannot normal ride.")
    return _RODE if side.rode else None


@lru_cache(maxsize=4096)  # asked of every card in hand at every ride-phase decision
def _why_not_as_printed(card: Print, its: int, now: int, zone: str) -> Refusal | None:
    """`its` is the card's grade, and `now` the vanguard's."""
    if refusal := why_not_a_unit(card):
        return refusal
    if its == now + 1 or (its == now and zone == "hand"):
        return None
    if zone != "hand":
        return Refusal(extras.FROM_RIDE_DECK, f"From the ride deck you can only ride grade {now + 1}, one grade up.")
    return Refusal(play.RIDE, f"{card.name} is grade {its}. Over grade {now} you ride grade {now} or {now + 1}.")


def why_never_ridden(game: Game, card: Card) -> Refusal | None:
    """Not even by an effect."""
    if properties.BACK_ROW_ONLY.of(game, card) or properties.fits_any(game, properties.CANNOT_RIDE, card.owner, card):
        return Refusal(basics.CANNOT_WINS, f"An effect says that you cannot ride {card.name}.")
    return None


def _why_not_ride(game: Game, card: Card, now: int) -> Refusal | None:
    return _why_not_as_printed(card.print, grade(game, card), now, card.zone) or why_never_ridden(game, card)


def _rideable(game: Game, cards: list[Card], now: int) -> dict[str, Card]:
    """By their words."""
    index = game.table.in_force.index
    if "grade" in index or properties.BACK_ROW_ONLY.name in index or properties.CANNOT_RIDE.name in index:
        return {card.print.word: card for card in cards if not _why_not_ride(game, card, now)}
    return {x.print.word: x for x in cards if not _why_not_as_printed(x.print, x.print.grade, now, x.zone)}


def _legal_rides(game: Game, player: str) -> list[str]:
    side = game.table.sides[player]
    if not side.hand or _why_no_ride(game, player):  # a ride from the ride deck takes a card too
        return []
    now = vanguard_grade(game, player)
    rides = [f"{player} ride {word}" for word in _rideable(game, side.hand, now)]
    for word in _rideable(game, side.ride_deck, now) if side.ride_deck else ():
        rides += [f"{player} ride {word} discard {cost}" for cost, _ in distinct(side.hand)]
    return rides


def _ride_refusal(game: Game, command: Command) -> Refusal | None:
    side, ref, cost = game.table.sides[command.player], command["card"], command["discard"]
    if refusal := _why_no_ride(game, command.player):
        return refusal
    if card := ref.among(side.ride_deck if cost else side.hand):
        if cost and not cost.among(side.hand):
            return not_in_hand(cost, extras.FROM_RIDE_DECK)
        return _why_not_ride(game, card, vanguard_grade(game, command.player))
    if cost:
        text = f"Only a ride from the ride deck takes a discard: {ref.name} is not face down there."
        return Refusal(extras.FROM_RIDE_DECK, text)
    if ref.among(side.ride_deck):
        return Refusal(extras.FROM_RIDE_DECK, "Riding from the ride deck costs a card: say which you discard.")
    return not_in_hand(ref, play.RIDE)


def ride(game: Game, command: Command) -> None:
    player, cost = command.player, command["discard"]
    side = game.table.sides[player]
    card, old = command["card"].among(side.ride_deck if cost else side.hand), side.field[VANGUARD]
    is_persona = old and not cost and card.print.persona and old.print.persona and card.name == old.name
    if cost:
        zones.discard(
            game, [cost.among(side.hand)], extras.FROM_RIDE_DECK, "to ride from the ride deck", how="ride-deck"
        )
    side.rode = True
    also = (basics.SOUL, earlier.LEGION) if side.mate else (basics.SOUL,)
    text = f"{PLAYERS[player]} rides {card.name} (grade {card.print.grade}){placing.ride(game, card)}"
    game.emit(extras.FROM_RIDE_DECK if cost else play.RIDE, text, card, also=also)
    if is_persona:
        placing.persona_ride(game, player, "That is a persona ride")


def _why_no_stride(game: Game, player: str) -> Refusal | None:
    side = game.table.sides[player]
    if side.hearts or side.strode:
        return Refusal(extras.STRIDE_STEP, "You have already stridden this turn.")
    if era(game) == OVERDRESS and not (is_premium(game.readings) or properties.MAY_STRIDE.of(game, player)):
        return Refusal(extras.STRIDE_GRADES, "In overDress you can stride only in Premium, or if a card allows it.")
    return None


def _why_not_stride(game: Game, card: Card) -> Refusal | None:
    player, side = card.owner, game.table.sides[card.owner]
    if card.print.type != "g-unit":
        return why_not_a_unit(card.print)
    if "g-guardian" in card.print.keywords:
        return Refusal(extras.G_GUARDIAN, f"{card.name} is a G guardian, which guards and does not stride.")
    if _is_ultimate(card):
        return _why_not_ultimate(side, card)
    own, theirs = vanguard_grade(game, player), vanguard_grade(game, OTHER[player])
    if min(own, theirs) >= STRIDE_GRADE or (era(game) != ORIGINAL and side.grade_at_start >= STRIDE_GRADE):
        return None
    unless = "" if era(game) == ORIGINAL else ", unless yours was so when the turn began"
    text = f"The vanguards are grades {own} and {theirs}. Both must be {STRIDE_GRADE} or more{unless}."
    return Refusal(extras.STRIDE_GRADES, text)


def _is_ultimate(card: Card) -> bool:
    return "ultimate-stride" in card.print.keywords


def _why_not_ultimate(side: Side, card: Card) -> Refusal | None:
    if len(side.g_zone_face_up) < ULTIMATE_STRIDE_NEEDS:
        return Refusal(
            extras.ULTIMATE_STRIDE, f"An Ultimate Stride needs {ULTIMATE_STRIDE_NEEDS} face-up G zone cards."
        )
    vanguard = side.vanguards()[0].print
    nations = set(fold(vanguard.nation).split("/")) & set(fold(card.print.nation).split("/")) - {""}
    if nations or vanguard.clans & card.print.clans or card.print.cray_elemental:
        return None
    return Refusal(extras.ULTIMATE_STRIDE, f"{card.name} is not of your vanguard's nation.")


def stride_grades(game: Game, cards: Iterable[Card]) -> int:
    """As they count towards the cost of a stride."""
    return sum([grade(game, card) + properties.STRIDE_GRADE.of(game, card) for card in cards])


def _namesakes(game: Game, side: Side) -> list[Card]:
    names = {name for vanguard in side.vanguards() for name in properties.names_of(game, vanguard)}
    return [card for card in side.hand if fold(card.name) in names]


def _stride_selections(game: Game, player: str) -> Iterator[Selection[Card]]:
    side = game.table.sides[player]
    if not side.g_zone or not side.hand or _why_no_stride(game, player):
        return

    def enough(picked: list[Card]) -> bool:
        return stride_grades(game, picked) >= STRIDE_COST

    for word, card in distinct(side.g_zone):
        if _why_not_stride(game, card):
            continue
        if _is_ultimate(card):
            yield Selection(alike(_namesakes(game, side)), 1, 1, {"card": word})
        elif enough(side.hand):
            yield Selection(alike(side.hand), 1, None, {"card": word}, enough, lambda picked, rest: True)


def _stride_refusal(game: Game, command: Command) -> Refusal | None:
    side, ref = game.table.sides[command.player], command["card"]
    if refusal := _why_no_stride(game, command.player):
        return refusal
    card = ref.among(side.g_zone)
    if not card and ref.among(side.g_zone_face_up):
        return Refusal(extras.G_RETURN, f"{ref.name} is face up in the G zone, so it cannot stride again.")
    if not card:
        return Refusal(extras.STRIDE, f"{ref.name} is not face down in your G zone.")
    if refusal := _why_not_stride(game, card):
        return refusal
    payment = take_all(command["discard"], side.hand)
    if payment is None:
        return Refusal(extras.STRIDE, "You do not hold all of those cards.")
    if _is_ultimate(card):
        text = "An Ultimate Stride costs one card with the same name as your vanguard."
        return (
            None
            if len(payment) == 1 and payment[0] in _namesakes(game, side)
            else Refusal(extras.ULTIMATE_STRIDE, text)
        )
    if (paid := stride_grades(game, payment)) < STRIDE_COST:
        return Refusal(extras.STRIDE, f"The discarded grades add up to {paid}, and a stride needs {STRIDE_COST}.")
    return None


def stride(game: Game, command: Command) -> Flow:
    side = game.table.sides[command.player]
    card, payment = command["card"].among(side.g_zone), take_all(command["discard"], side.hand) or []
    if _is_ultimate(card):
        zones.discard(game, payment, extras.ULTIMATE_STRIDE, "for an Ultimate Stride", how="cost")
        also = [extras.ULTIMATE_STRIDE]
    else:
        zones.discard(
            game, payment, extras.STRIDE, f"to stride: a total grade of {stride_grades(game, payment)}", how="cost"
        )
        also = [extras.STRIDE_GRADES]
    if side.rode:
        also.append(extras.STRIDE_STEP)
    if era(game) == OVERDRESS or (is_premium(game.readings) and era(game) != ORIGINAL):
        also.append(today.PREMIUM_STRIDE)
    side.strode = True
    yield from placing.stride(game, card, tuple(also))


def _legal_assist(game: Game, player: str) -> tuple[str, ...]:
    return () if why_not_assist(game, player) else (f"{player} assist",)


ASSIST = Move(_legal_assist, lambda game, command: why_not_assist(game, command.player))
MOVES = {
    "ride": Move(_legal_rides, _ride_refusal),
    "stride": stepwise(_stride_selections, _stride_refusal),
    "assist": ASSIST,
    **ONWARD,
}


def listing(game: Game, player: str) -> list[str]:
    """Each of `MOVES` in turn."""
    actions = _legal_rides(game, player)
    if game.table.sides[player].g_zone:
        actions += first_steps(game, player, "stride", _stride_selections(game, player))
    actions += _legal_assist(game, player)
    actions += ONWARD_COMMANDS[player]
    return actions
