"""The words of today's game: Final Rush, Worlds, Prisons, Arms, Products, tickets and crests."""

from __future__ import annotations

from rulestep.abilities import Use, one_or_list
from rulestep.core.shapes import Text, Word
from rulestep.core.words import listing
from rulestep.games.vanguard import happenings, orders, properties, zones
from rulestep.games.vanguard.happenings import announce
from rulestep.games.vanguard.language import LANGUAGE
from rulestep.games.vanguard.prints import ORDERS
from rulestep.games.vanguard.properties import WORLDS
from rulestep.games.vanguard.rulebook import today
from rulestep.games.vanguard.table import PLAYERS, Card
from rulestep.games.vanguard.words.piles import Moved, why

effect, condition, CARDS = LANGUAGE.effects.word, LANGUAGE.conditions.word, LANGUAGE.cards


@condition("final-rush", None, "you are in Final Rush", "Given by `final-rush`.", opposite="you are not in Final Rush")
def _final_rush(use: Use) -> bool:
    return properties.FINAL_RUSH.of(use.game, use.player)


@condition(
    "world",
    one_or_list(Word("world", WORLDS)),
    lambda worlds: f"your World is {listing((WORLDS[each] for each in worlds), 'or')}",
    "Your World is this one, or one of these.",
)
def _world(use: Use, worlds: list[str]) -> bool:
    return properties.world_of(use.game, use.player) in worlds


LANGUAGE.effects.shorthand(
    "night-falls",
    None,
    "Under `always`, what every World order says about Dark Night and Abyssal Dark Night.",
    {
        "if": {
            "that": {"none": {"from": "your-order-zone", "except": {"subtype": "World"}}},
            "then": [
                {
                    "if": {
                        "that": {"count": {"of": "your-order-zone", "at-least": 2}},
                        "then": [{"give": {"to": "you", "world": "abyssal-dark-night"}}],
                        "else": [{"give": {"to": "you", "world": "dark-night"}}],
                    }
                }
            ],
        }
    },
    "while your order zone holds only Worlds, one makes your World Dark Night, and more make it Abyssal Dark Night",
)


@condition("alchemagic", None, "this is part of an Alchemagic", "The order is being played by Alchemagic.")
def _alchemagic(use: Use) -> bool:
    return bool(use.context and use.context.alchemagic)


@effect("imprison", CARDS, "imprison {}", "Puts your opponent's cards into your Prison, if you have one.", hint=-1)
def _imprison(use: Use, cards: list[Card]) -> Moved:
    game, master = use.game, use.card.owner if use.card else use.player
    if not game.table.sides[master].has_prison:
        game.emit(today.PRISON, f"{PLAYERS[master]} has no Prison, so nothing is imprisoned.", use.card)
        return []
    going = yield from zones.unreplaced(game, [card for card in cards if card.owner != master], "prison", use)
    if going:
        zones.move(game, going, "prison", use)
        after, also = zones.aftermath(going, "prison")
        text = f"{PLAYERS[master]} imprisons {zones.names(going)} {why(use)}.{after}"
        game.emit(today.PRISON, text, use.card, f"{master}.prison", also=also)
    return going


@effect("operate", CARDS, "operate {}", "Sets off a Product's abilities that wait for that.", hint=1)
def _operate(use: Use, cards: list[Card]) -> None:
    for card in cards:
        use.game.emit(today.OPERATE, f"{use.name} operates {card.name}.", use.card, card)
        announce(use.game, happenings.OPERATED, card=card, by=use.card)


@effect("arm", CARDS, "arm your vanguard with {}", "Only Arms that are for that vanguard.", hint=1)
def _arm(use: Use, cards: list[Card]) -> list[Card]:
    return [card for card in cards if orders.arm(use.game, card, use)]


@effect("play", CARDS, "play {}", "Plays an order, paying its cost. It counts towards the order limit.", hint=1)
def _play(use: Use, cards: list[Card]) -> Moved:
    game, played = use.game, []
    for card in cards:
        if card.print.type not in ORDERS or game.table.sides[card.owner].order:
            use.host.nothing(use, "an order to play")
        elif refusal := orders.why_over_limit(game, card) or orders.why_not_paid(game, card):
            game.emit(refusal.rule, refusal.text, use.card)
        else:
            yield from orders.play_order(game, card)
            played.append(card)
    return played


@effect("ticket", Text(), "put a {} ticket into your hand", "Makes a ticket, such as Quick Shield.", hint=1)
def _ticket(use: Use, name: str) -> bool:
    if not (card := zones.create(use.game, name, use.player)) or "hand" not in card.print.homes:
        use.host.nothing(use, f"a ticket named {name}")
        return False
    zones.lay(use.game.table, card, "hand")
    use.game.emit(today.TICKET, f"{PLAYERS[use.player]} shows a {card.name} ticket, and takes it into the hand.", card)
    return True


@effect("crest", Text(), "gain the crest {}", "Makes a crest in your crest zone.", hint=1)
def _crest(use: Use, name: str) -> bool:
    if not (card := zones.create(use.game, name, use.player)) or card.print.type != "crest":
        use.host.nothing(use, f"a crest named {name}")
        return False
    zones.move(use.game, [card], "crest-zone", use)
    use.game.emit(today.CREST, f"{PLAYERS[use.player]} gains the crest {card.name}.", use.card, card)
    return True
