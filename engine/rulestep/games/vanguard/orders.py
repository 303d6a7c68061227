"""Playing an order, alone or by Alchemagic."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rulestep.abilities import Ability, Use
from rulestep.abilities.effects import constant
from rulestep.core.cards import distinct
from rulestep.core.commands import Command
from rulestep.core.decisions import Flow, Move, Refusal
from rulestep.core.words import fold
from rulestep.games.vanguard import choices, happenings, properties, zones
from rulestep.games.vanguard.happenings import announce
from rulestep.games.vanguard.language import NEXT_ALCHEMAGIC, Play
from rulestep.games.vanguard.playing import why_not_now
from rulestep.games.vanguard.power import grade, vanguard_grade
from rulestep.games.vanguard.prints import ORDERS
from rulestep.games.vanguard.refusals import above_vanguard, not_in_hand
from rulestep.games.vanguard.rulebook import basics, extras, today
from rulestep.games.vanguard.table import PILES, PLAYERS, VANGUARD, Card, Game, Playing, Side

_NOT_AN_ORDER = Refusal(extras.ORDERS, "Only an order is played. A unit is ridden, called or used to guard.")


def means(side: Side, blast: str) -> int:
    """How much of a blast the player could pay."""
    if blast == "counter-blast":
        return sum(not card.face_down for card in side.damage)
    return len(side.soul) if blast == "soul-blast" else side.energy


def _blasts(texts: Sequence[Ability], blast: str) -> int:
    costs = (each for text in texts for each in text.cost.effects if each.word == blast)
    return sum(max(constant(each.arguments[0], 0), 0) for each in costs)


def _discount(game: Game, player: str, texts: Sequence[Ability]) -> dict[str, int]:
    """The most that can be left unpaid of an Alchemagic."""
    free_soul = _blasts(texts, "soul-blast") if properties.FREE_SOUL_BLAST.of(game, player) else 0
    return {"counter-blast": max(properties.ALCHEMAGIC_DISCOUNT.of(game, player), 0), "soul-blast": free_soul}


def why_over_limit(game: Game, card: Card) -> Refusal | None:
    player = card.owner
    limit = properties.ORDER_LIMIT.of(game, player)
    if card.print.type == "blitz-order":
        limit += properties.EXTRA_BLITZ.of(game, player)
    if game.table.sides[player].orders_played >= limit:
        return Refusal(extras.ORDERS, "You have already played as many orders as you may this turn.")
    if properties.fits_any(game, properties.CANNOT_PLAY, player, card):
        return Refusal(basics.CANNOT_WINS, f"An effect says that you cannot play {card.name}.")
    return None


def _why_not_order(game: Game, card: Card) -> Refusal | None:
    if card.print.type not in ORDERS:
        return _NOT_AN_ORDER
    if (card.print.type == "blitz-order") != bool(game.table.battle):
        if game.table.battle:
            return Refusal(extras.BLITZ, f"{card.name} is not a blitz order, so it waits for your main phase.")
        return Refusal(extras.BLITZ, f"{card.name} is a blitz order, played only when you are attacked.")
    limit = vanguard_grade(game, card.owner)
    return why_over_limit(game, card) or above_vanguard(card.name, grade(game, card), limit, extras.ORDERS, "be played")


def why_not_paid(game: Game, card: Card) -> Refusal | None:
    text = card.print.play
    if not (text and (text.cost or text.condition)):
        return None
    return _with_set_aside(game, (card,), lambda: why_not_now(text.use(game, card), text))


def _with_set_aside(game: Game, cards: Sequence[Card], ask: Callable[[], Refusal | None]) -> Refusal | None:
    """An order has left its pile by the time that its condition is tested and its cost is paid."""
    piles = [game.table.sides[card.owner].pile(card.zone) for card in cards if card.zone in PILES]
    before = [list(pile) for pile in piles]
    for pile in piles:
        pile[:] = [each for each in pile if each not in cards]
    try:
        return ask()
    finally:
        for pile, held in zip(piles, before, strict=True):
            pile[:] = held


def _why_not_alchemagic(game: Game, card: Card, partner: Card) -> Refusal | None:
    player, same = card.owner, fold(card.name) == fold(partner.name)
    if not (allowed := properties.MAY_ALCHEMAGIC.of(game, player)):
        return Refusal(today.ALCHEMAGIC, "None of your cards lets you use Alchemagic.")
    if {card.print.type, partner.print.type} != {"normal-order"}:
        return Refusal(today.ALCHEMAGIC, "Alchemagic joins two normal orders.")
    if not {"any", "same-name" if same else "different-name"} & set(allowed):
        return Refusal(
            today.ALCHEMAGIC, f"Your card asks for an order of {'a different' if same else 'the same'} name."
        )
    texts = [each.print.play for each in (card, partner) if each.print.play]
    discount = _discount(game, player, texts)
    for blast in ("counter-blast", "soul-blast", "energy-blast"):
        if _blasts(texts, blast) - discount.get(blast, 0) > means(game.table.sides[player], blast):
            return Refusal(
                today.ALCHEMAGIC, "The costs of both orders are paid together, and you cannot pay that much."
            )
    refusals = (why_not_now(text.use(game, card, Play(True, discount)), text) for text in texts)
    return _with_set_aside(game, (card, partner), lambda: next(filter(None, refusals), None))


def _legal(game: Game, player: str) -> list[str]:
    side = game.table.sides[player]
    held = [card for card in side.hand if card.print.type in ORDERS]
    if not held:
        return []
    partners = list(distinct(side.drop)) if properties.MAY_ALCHEMAGIC.of(game, player) else []
    plays = []
    for word, card in distinct(held):
        if not _why_not_order(game, card):
            if not why_not_paid(game, card):
                plays.append(f"{player} play {word}")
            joined = [other for other, partner in partners if not _why_not_alchemagic(game, card, partner)]
            plays += [f"{player} play {word} alchemagic {other}" for other in joined]
    return plays


def _refusal(game: Game, command: Command) -> Refusal | None:
    side, other = game.table.sides[command.player], command["alchemagic"]
    if not (card := command["card"].among(side.hand)):
        return not_in_hand(command["card"], extras.ORDERS)
    if refusal := _why_not_order(game, card):
        return refusal
    if not other:
        return why_not_paid(game, card)
    if partner := other.among(side.drop):
        return _why_not_alchemagic(game, card, partner)
    return Refusal(today.ALCHEMAGIC, f"{other.name} is not in your drop zone.")


MOVE = Move(_legal, _refusal)


def play_from_hand(game: Game, command: Command) -> Flow:
    side, other = game.table.sides[command.player], command["alchemagic"]
    return play_order(game, command["card"].among(side.hand), other and other.among(side.drop))


def play_order(game: Game, card: Card, partner: Card | None = None) -> Flow:
    table, player, kind = game.table, card.owner, card.print.type
    side, name = table.sides[player], PLAYERS[player]
    zones.move(game, [card], "order-area")
    side.orders_played += 1
    rule = extras.BLITZ if kind == "blitz-order" else extras.ORDERS
    also = (today.TICKET,) if card.print.token else ()
    game.emit(rule, f"{name} plays the {kind.replace('-', ' ')} {card.name}.", card, also=also)
    announce(game, happenings.PLAYS, player=player, order=card)
    texts, context = [each.print.play for each in (card, partner) if each and each.print.play], Play(bool(partner))
    if partner:
        yield from _join(game, partner, texts, context)
    uses = [text.use(game, card, context) for text in texts]
    regalis = any(each and "regalis-piece" in each.print.keywords for each in (card, partner))
    outer = table.playing
    for use in uses:
        table.playing = Playing(card, use.ability, player, card.name)
        yield from use.ability.cost.run(use)
    wasted = regalis and side.regalis_piece_used
    if regalis:
        _note_regalis(game, card)
    for use in () if wasted else uses:
        table.playing = Playing(card, use.ability, player, card.name)
        yield from use.ability.effects.run(use)
    table.playing = outer
    if side.order is card:
        _put_away(game, card, wasted=wasted)


def _join(game: Game, partner: Card, texts: Sequence[Ability], context: Play) -> Flow:
    player = partner.owner
    zones.move(game, [partner], "bind")
    text = f"By Alchemagic, {PLAYERS[player]} binds {partner.name} and adds its cost and its effect."
    game.emit(today.ALCHEMAGIC, text, partner)
    announce(game, happenings.ALCHEMAGIC, player=player)
    context.discount = _discount(game, player, texts)
    if 0 < context.discount["soul-blast"] <= len(game.table.sides[player].soul):
        prompt = f"{PLAYERS[player]} may leave the Soul Blast unpaid."
        if not (yield from choices.confirm(game, player, prompt, today.ALCHEMAGIC)):
            context.discount["soul-blast"] = 0
    game.table.in_force.expire(NEXT_ALCHEMAGIC, lambda lasting: lasting.holder == player)


def _note_regalis(game: Game, card: Card) -> None:
    side, name = game.table.sides[card.owner], PLAYERS[card.owner]
    if side.regalis_piece_used:
        game.emit(today.REGALIS_PIECE, f"{name} has already had a Regalis Piece, so this one does nothing.", card)
    else:
        side.regalis_piece_used = True
        game.emit(today.REGALIS_PIECE, f"This is {name}'s one Regalis Piece of the game.", card)


def _put_away(game: Game, card: Card, *, wasted: bool) -> None:
    if card.print.type == "set-order" and not wasted:
        earlier_world = properties.world_of(game, card.owner)
        zones.move(game, [card], "order-zone")
        game.emit(extras.SET_ORDERS, f"{card.name} goes to the order zone, and stays there.", card)
        if (world := properties.world_of(game, card.owner)) not in ("", earlier_world):
            game.emit(today.WORLD, f"{PLAYERS[card.owner]}'s World becomes {properties.WORLDS[world]}.", card)
    elif wasted or not arm(game, card):
        zones.move(game, [card], "drop")
        after, also = zones.aftermath([card], "drop")
        if "arms" in card.print.data:
            also += (today.ARMS,)
        game.emit(extras.ORDERS, after.strip() or f"{card.name} goes to the drop zone.", card, also=also)


def can_bear(game: Game, arms: Card) -> bool:
    vanguard, wanted = game.table.sides[arms.owner].field[VANGUARD], arms.print.data.get("arms")
    return bool(vanguard and wanted and fold(wanted["for"]) in properties.names_of(game, vanguard))


def arm(game: Game, arms: Card, by: Use | None = None) -> bool:
    """False if the vanguard is not the one that they are for."""
    if not can_bear(game, arms):
        return False
    side, kind = game.table.sides[arms.owner], arms.print.data["arms"].get("kind", arms.name)
    replaced = [each for each in side.arms if each.print.data["arms"].get("kind", each.name) == kind]
    zones.move(game, replaced, "drop")
    zones.move(game, [arms], "arms", by)
    vanguard = side.vanguards()[0]
    instead = f" {zones.names(replaced)} goes to the drop zone." if replaced else ""
    game.emit(today.ARMS, f"{vanguard.name} is armed with {arms.name}.{instead}", arms, vanguard)
    announce(game, happenings.ARMED, card=vanguard, with_=arms)
    return True
