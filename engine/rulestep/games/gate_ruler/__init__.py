"""Gate Ruler's single-player mode: one player against the Exvader's Dimensional Faults."""

from pathlib import Path

from rulestep.core.ruleset import Ruleset
from rulestep.games.gate_ruler import board, by_hand, card_text, cards, decks, new_game, position, rulebook, turn, verbs
from rulestep.games.gate_ruler.language import LANGUAGE
from rulestep.games.gate_ruler.table import PLAYERS

RULESET = Ruleset(
    title="Gate Ruler",
    credit="Gate Ruler and its single-player mode belong to their publisher, whose site is gateruler.jp.",
    book=rulebook.BOOK,
    players=PLAYERS,
    phases=turn.PHASES,
    game_over=rulebook.LIFE,
    folder=Path(__file__).parent,
    card_shape=cards.CARD,
    make_print=cards.make_print,
    describe=card_text.describe,
    check_deck=decks.check_deck,
    position_fields=position.FIELDS,
    lay_out=position.lay_out,
    write_position=position.write_position,
    new_game_fields=new_game.FIELDS,
    deal=new_game.deal,
    deal_without_decks=new_game.deal_for_physical_cards,
    begin=new_game.begin,
    sandbox={
        "p1": {"hand": ["Rift Lancer", "Seal Breaker", "Hold the Line"], "field": {"left": "Bulwark Golem"}},
        "exvader": {
            "fault": 2,
            "field": {"left": "Dark Knight Reaver", "defense": "Dark Knight Geist"},
            "deck": ["Terminus, Dragon of Annihilation", "Dark Knight Zahar", "20x Blank"],
        },
    },
    matches={
        f"{deck} against Fault {fault}": {"setup": {"decks": {"p1": deck}, "fault": fault}}
        for deck in ("Knight's Watch", "Apprentice's Rush")
        for fault in (1, 2, 5, 6)
    },
    verbs=verbs.VERBS,
    reserved_words=verbs.RESERVED,
    take_turn=turn.take_turn,
    by_hand=by_hand.BY_HAND,
    manual=LANGUAGE.manual,
    mistimed=verbs.mistimed,
    computer=lambda game: game.table.mode.computer(game),
    fill_board=board.fill_board,
    face=board.face,
    stats=board.PATH_STATS,
)
