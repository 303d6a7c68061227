"""Moving cards between zones, and standing and resting them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from rulestep.abilities import Use
from rulestep.core.decisions import Asking
from rulestep.core.rules import Rule
from rulestep.core.words import counted, listing
from rulestep.games.vanguard import happenings
from rulestep.games.vanguard.happenings import announce, announce_of
from rulestep.games.vanguard.rulebook import extras, today
from rulestep.games.vanguard.table import (
    GUARDIAN,
    MATE,
    ON_FIELD,
    OTHER,
    PILES,
    PLAYERS,
    REAR_GUARD,
    VANGUARD,
    Card,
    Game,
    Table,
)

_UNSETTLING = {VANGUARD, "heart", "order-zone", "crest-zone"}  # a rule action may follow when a card leaves one


def names(cards: Sequence[Card]) -> str:
    """Semicolons keep apart names that have commas of their own."""
    if len(cards) == 1:
        return cards[0].print.name
    found = [card.print.name for card in cards]
    if len(found) > 2 and any("," in name for name in found):
        return f"{'; '.join(found[:-1])}; and {found[-1]}"
    return listing(found)


def cause(by: Use | None) -> dict[str, Any]:
    """The roles `how` and `by` of a happening."""
    return {"how": "cost" if by.paying else "effect", "by": by.card} if by else {"how": "rule"}


def lift(table: Table, card: Card) -> None:
    """Takes a card out of wherever it is, unless another has already taken its circle."""
    zone, side = card.zone, table.sides[card.owner]
    if zone == "hand":  # by far the commonest, and quicker than `pile`
        side.hand.remove(card)
    elif zone in PILES:
        (table.sides[OTHER[card.owner]] if zone == "prison" else side).pile(zone).remove(card)
    elif card.circle:
        if side.field.get(card.circle) is card:
            side.field[card.circle] = None
        elif side.mate is card:
            side.mate = None
        elif zone == "locked":
            del side.locked[card.circle]
        if table.battle:
            table.battle.gone.add(card)
    elif zone == "trigger-zone":
        side.checked = None
    elif zone == "order-area":
        side.order = None
    elif zone == "heart":
        side.hearts.remove(card)
    elif zone == "dress":
        for outer in (*side.units(), *side.guardians, *side.locked.values()):
            outer.dress = tuple(each for each in outer.dress if each is not card)
    if zone in _UNSETTLING:
        table.untidy = True
        for heart in side.hearts if zone == VANGUARD else ():
            heart.rested = card.rested  # it takes over as the G unit lay
    card.zone = card.circle = ""


def renew(table: Table, card: Card) -> None:
    """A card that changes zone is a new card."""
    card.stamp += 1
    card.rested = card.face_down = card.sought = False
    card.used = ()
    if table.in_force.lasting or table.in_force.waiting:
        table.in_force.forget(card)


def place(table: Table, card: Card, circle: str) -> None:
    """On a circle, which may be `guardian` or `mate`. The card has been lifted."""
    side = table.sides[card.owner]
    if circle == GUARDIAN:
        card.zone, card.rested = GUARDIAN, True
        side.guardians.append(card)
        return
    card.zone, card.circle = VANGUARD if circle in (VANGUARD, MATE) else REAR_GUARD, circle
    if circle == MATE:
        side.mate = card
    else:
        side.field[circle] = card


def lay(table: Table, card: Card, zone: str, on_top: bool = False) -> None:
    """In a zone off the field, or where the rules send such a card instead. The card has been lifted."""
    side, printed = table.sides[card.owner], card.print
    if printed.token and zone not in printed.homes:
        return
    if printed.type == "g-unit" and zone not in ("g-zone", "removed"):
        zone = "g-zone-face-up"
    elif zone == "deck" and card.from_ride_deck:
        zone = "ride-deck-face-up"
    card.zone = zone
    if zone == "drop":  # by far the commonest, and quicker than `pile`
        side.drop.append(card)
    elif zone == "trigger-zone":
        side.checked = card
    elif zone == "order-area":
        side.order = card
    elif on_top and zone == "deck":
        side.deck.insert(0, card)
    else:
        (table.sides[OTHER[card.owner]] if zone == "prison" else side).pile(zone).append(card)


def _kinds(origin: str, zone: str) -> tuple[Any, ...]:
    if zone == "drop" and origin in ON_FIELD:
        return (happenings.RETIRED,)
    return (happenings.DISCARDED,) if zone == "drop" and origin in ("hand", "deck") else ()


def announce_move(game: Game, card: Card, origin: str, zone: str, why: dict[str, Any]) -> None:
    for kind in _kinds(origin, zone):
        announce(game, kind, card=card, from_=origin, **why)
    announce(game, happenings.PUT, card=card, into=zone, from_=origin, **why)


def follow(table: Table, start: int) -> None:
    """An ability that a card's move has set off finds the card where it arrives."""
    for waiting in table.in_force.waiting[start:]:
        card = waiting.happening.roles["card"]
        waiting.names["that-card"] = [card]
        if waiting.card is card:
            waiting.stamp = card.stamp


def move(
    game: Game, cards: Sequence[Card], zone: str, by: Use | None = None, how: str = "", on_top: bool = False
) -> None:
    """Abilities see a unit that leaves the field as it last was there, and any other card where it arrives."""
    table = game.table
    if not happenings.is_heeded(table, happenings.MOVES_TO_DROP if zone == "drop" else happenings.MOVES, cards):
        _carry(game, cards, zone, on_top)
        return
    why = {"how": how} if how else cause(by)
    start, origins = len(table.in_force.waiting), [card.zone for card in cards]
    for card in cards:
        if card.zone in ON_FIELD:
            announce_move(game, card, card.zone, zone, why)
    _carry(game, cards, zone, on_top)
    for card, origin in zip(cards, origins, strict=True):
        if origin not in ON_FIELD and origin != zone:
            announce_move(game, card, origin, zone, why)
    if table.in_force.waiting:
        follow(table, start)


def _carry(game: Game, cards: Sequence[Card], zone: str, on_top: bool) -> None:
    table = game.table
    for card in reversed(cards) if on_top else cards:
        lift(table, card)
        renew(table, card)
        lay(table, card, zone, on_top)
        if dress := card.dress:
            card.dress = ()
            _carry(game, dress, zone, on_top)
            game.emit(today.ORIGINAL_DRESS, f"{card.name} takes its originalDress along: {names(dress)}.", card)


def moves_can_be_replaced(game: Game) -> bool:
    index = game.table.in_force.index
    return happenings.PUT.before in index or happenings.RETIRED.before in index


def unreplaced(game: Game, cards: Sequence[Card], zone: str, by: Use | None = None) -> Asking[list[Card]]:
    """Those that still make the move, once replacement effects have had their say."""
    if not moves_can_be_replaced(game):
        return [card for card in cards if card.zone]
    going = []
    for card in cards:
        stamp, roles = card.stamp, {"card": card, "from_": card.zone, **cause(by)}
        proposals = [(kind, roles) for kind in _kinds(card.zone, zone)] + [(happenings.PUT, {**roles, "into": zone})]
        for kind, given in proposals:
            if (yield from kind.propose(game, **given)).prevented or card.stamp != stamp:
                break
        else:
            going.append(card)
    return [card for card in going if card.zone]


def aftermath(cards: Sequence[Card], zone: str) -> tuple[str, tuple[Rule, ...]]:
    """Sentences and rules for those cards that were sent to a zone, and did not stay there."""
    text = ""
    rules: list[Rule] = []
    for card in cards:
        if card.zone == zone:
            continue
        if card.print.token:
            text += f" {card.name} reaches the {PILES[zone]}, and vanishes."
            is_unit = card.print.type == "unit"
            rules.append(extras.PROTECT if card.print.only_guards else today.TOKEN_LEAVES if is_unit else today.TICKET)
        elif card.zone == "g-zone-face-up":
            text += f" {card.name} goes to the G zone face up."
            rules.append(extras.G_RETURN)
        elif card.zone == "ride-deck-face-up":
            text += f" {card.name} began in the ride deck, so it goes back there, face up."
            rules.append(today.RIDE_DECK_RETURNS)
    return text, tuple(dict.fromkeys(rules)) if rules else ()


def draw(game: Game, player: str, number: int, rule: Rule, why: str = "", also: tuple[Rule, ...] = ()) -> list[Card]:
    side, name = game.table.sides[player], PLAYERS[player]
    drawn = side.deck[:number]
    if not drawn:
        game.emit(rule, f"{name} has no card left to draw.", f"{player}.deck")
        return drawn
    del side.deck[:number]
    side.hand += drawn
    for card in drawn:
        card.zone = "hand"
        card.stamp += 1
        announce_of(game, happenings.DRAWS, player)
    text, secret = f"{name} draws {names(drawn)}{why}.", _secret_draw(player, len(drawn), why)
    game.emit(rule, text, f"{player}.deck", drawn[-1], also=also, secret=secret)
    return drawn


@lru_cache(maxsize=256)
def _secret_draw(player: str, number: int, why: str) -> tuple[str, str]:
    return player, f"{PLAYERS[player]} draws {counted(number, 'card')}{why}."


def discard(game: Game, cards: list[Card], rule: Rule, why: str, by: Use | None = None, *, how: str = "") -> None:
    player, origin = cards[0].owner, cards[0].zone
    move(game, cards, "drop", by, how=how)
    after, also = aftermath(cards, "drop")
    source = " from the deck" if origin == "deck" else ""
    text = f"{PLAYERS[player]} discards {names(cards)}{source} {why}.{after}"
    game.emit(rule, text, f"{player}.{'deck' if origin == 'deck' else 'hand'}", f"{player}.drop", also=also)


def turn(game: Game, cards: Iterable[Card], why: dict[str, Any], *, rested: bool) -> list[Card]:
    """Rests or stands them, and gives those that changed. A legion turns as one."""
    changed = []
    for card in cards:
        together = game.table.sides[card.owner].vanguards() if card.zone == VANGUARD else (card,)
        for each in together:
            if each.rested != rested and each.zone in (*ON_FIELD, "order-zone"):
                each.rested = rested
                changed.append(each)
    kind = happenings.RESTS if rested else happenings.STANDS
    for card in changed if happenings.is_heeded(game.table, (kind,)) else ():
        announce(game, kind, card=card, **why)
    return changed


def create(game: Game, name: str, player: str) -> Card | None:
    """A token that is nowhere yet."""
    printed = game.setup.library.get(name)
    return game.table.enrol(Card(printed, player)) if printed and (printed.token or printed.type == "crest") else None
