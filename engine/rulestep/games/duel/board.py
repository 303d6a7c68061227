"""The table as spots, and each card's face."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulestep.abilities.ability import ABILITIES
from rulestep.core.board import Board, Face, Stat, Waiting
from rulestep.core.shapes import Data
from rulestep.core.words import counted, listing
from rulestep.games.duel import stats, targets
from rulestep.games.duel.card_text import describe
from rulestep.games.duel.language import LANGUAGE, timers
from rulestep.games.duel.table import PLAYERS, TEAM, Card, Game, Side
from rulestep.games.duel.words import KEYWORDS, UNITS, WITH_HP, WORN, title


def fill_board(game: Game, board: Board) -> None:
    table = game.table
    for player, side in table.sides.items():
        board.place(f"{player}.character", "Character", player, side.character)
        board.pile(f"{player}.field", "Field", player, side.field, in_play=True)
        board.pile(f"{player}.waiting", "Waiting to resolve", player, side.waiting, shown=bool(side.waiting))
        board.counter(f"{player}.attack-points", "Attack points", player, side.attack_points)
        board.counter(f"{player}.defense-points", "Defense points", player, side.defense_points)
        board.counter(f"{player}.mp", "MP", player, side.character.mp, most=side.character.print.mp)
        board.counter(f"{player}.destroyed", "Cards destroyed", player, side.destroyed)
        board.pile(f"{player}.hand", "Hand", player, side.hand, seen="owner")
        board.pile(f"{player}.deck", "Deck", player, side.deck, seen="nobody", ordered=True)
        board.pile(f"{player}.discard", "Discard", player, side.discard)
    board.extra["sides"] = {player: _side_extra(side, board.remarks) for player, side in table.sides.items()}
    if (attack := table.attack) and not attack.spell:
        board.stack.append(
            Waiting(
                f"{attack.source.name} attacks {attack.target.name}",
                attack.source.owner,
                attack.source,
                [attack.target],
            )
        )
    for play in table.stack:
        text = play.name + (f" on {play.target.name}" if play.target else "")
        board.stack.append(Waiting(text, play.card.owner, play.card, [play.target] if play.target else []))
        if play.roll:
            board.extra["element"] = {"roll": play.roll, "name": play.element or "no element"}


def _side_extra(side: Side, remarks: list[str]) -> Data:
    """`cards` has the character first, and then the field in order. A `bearer` is an index into it."""
    cards, entries = side.in_play(), []
    for card in cards:
        entry: Data = {"type": card.print.type}
        if card.bearer:
            entry["bearer"] = cards.index(card.bearer)
            remarks.append(f"{PLAYERS[side.player]}'s {card.bearer.name} wears {card.name}.")
        if card.print.type in WITH_HP and (cover := targets.shields(side, card)):
            entry["shieldedBy"] = listing(each.name for each in cover)
            remarks.append(f"{PLAYERS[side.player]}'s {card.name} is shielded by {entry['shieldedBy']}.")
        if card.rolls:
            entry["rolls"] = dict(card.rolls)
        entries.append(entry)
    bonus = stats.dice_bonus(side)
    if bonus:
        remarks.append(f"{PLAYERS[side.player]} has a Dice Bonus of +{bonus}.")
    return {"cards": entries, "dice": list(side.dice), "bonus": bonus, "team": TEAM[side.player], "out": side.out}


def face(game: Game, card: Card) -> Face:
    side, printed = game.table.sides[card.owner], card.print
    if printed.type not in WITH_HP:
        return Face(describe(printed).stats, ["Used"] if card.used else [])
    lost = [f"{printed.hp - card.hp} lost so far"] if card.hp < printed.hp else []
    numbers = [Stat("HP", "HP", card.hp, printed.hp, lost)]
    if printed.type in UNITS or printed.atk:
        numbers.append(Stat("ATK", "ATK", stats.total_atk(game, card), printed.atk, _atk_lines(game, side, card)))
    if printed.type == "summon" and printed.mp:
        spent = ["Spent on its ability"] if card.mp < printed.mp else []
        numbers.append(Stat("MP", "MP", card.mp, printed.mp, spent))
    limit = []
    if printed.type in UNITS:
        limit = [f"It uses {stats.load(game, side.worn_by(card))} of its equip limit of {stats.equip_limit(card)}"]
    numbers.append(Stat("Cost", "C", printed.cost, why=limit))
    return Face(numbers, _tags(game, side, card))


def _atk_lines(game: Game, side: Side, card: Card) -> list[str]:
    lines = []
    for amount, cause, _ in stats.atk_changes(game, card):
        timer = f", for {counted(card.burn_turns, 'more turn')}" if cause == "Burn" else ""
        lines.append(f"{amount:+} from {cause}{timer}")
    for worn in side.worn_by(card):
        if worn.print.atk:
            frozen = "freeze" in worn.ailments
            lines.append(
                f"+0 from {worn.name}, which is frozen" if frozen else f"+{stats.own_atk(game, worn)} from {worn.name}"
            )
    return lines


def _tags(game: Game, side: Side, card: Card) -> list[str]:
    if not card.hp:
        return ["Dead"] if card is side.character else []
    marks = {word: ailment.turns for word, ailment in card.ailments.items()}
    if card.print.type not in WORN:
        given = timers(game.table, card)
        marks |= {word: given.get(word) for word in KEYWORDS if word in stats.keywords(game, card)}
    tags = [f"{title(word)} {turns}" if turns else title(word) for word, turns in marks.items()]
    if LANGUAGE.properties[ABILITIES].of(game, card):
        tags.append("Gained an ability")
    if card.attacked:
        tags.append("Attacked")
    if card.used:
        tags.append("Used")
    return tags


STATS: dict[str, Callable[[Game, Card], Any]] = {
    "hp": lambda game, card: card.hp if card.print.type in WITH_HP else None,
    "atk": lambda game, card: stats.total_atk(game, card) if card.print.type in WITH_HP else None,
    "mp": lambda game, card: card.mp if card.print.type in UNITS else None,
    "ailments": lambda game, card: list(card.ailments),
    "keywords": lambda game, card: sorted(stats.keywords(game, card)),
    "bearer": lambda game, card: card.bearer and card.bearer.name,
    "attacked": lambda game, card: card.attacked,
    "under-attack": lambda game, card: bool(game.table.attack and game.table.attack.target is card),
}
