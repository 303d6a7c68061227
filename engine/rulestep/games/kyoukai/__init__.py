"""Kyoukai, by Chris Lin."""

from pathlib import Path

from rulestep.core.ruleset import Ruleset
from rulestep.games.kyoukai import (
    actions,
    board,
    by_hand,
    cards,
    computer,
    decks,
    new_game,
    position,
    rulebook,
    turn,
    verbs,
)
from rulestep.games.kyoukai.client_lists import ClientLists
from rulestep.games.kyoukai.host import LANGUAGE
from rulestep.games.kyoukai.table import PLAYERS

RULESET = Ruleset(
    title="Kyoukai",
    credit=(
        "Kyoukai is a game by Chris Lin, published on the Alabaster Goldfish site. The real cards' data is from "
        "KyoukaiClient/liveCardPool, copyright 2024 KyoukaiClient, under the MIT License."
    ),
    book=rulebook.BOOK,
    players=PLAYERS,
    phases={"start": "Draw and ready", "action": "Actions", "end": "End of turn"},
    game_over=rulebook.WIN,
    folder=Path(__file__).parent,
    card_shape=cards.CARD,
    make_print=cards.make_print,
    manual=LANGUAGE.manual,
    describe=cards.describe,
    check_deck=decks.check_deck,
    deck_lists=ClientLists(),
    position_fields=position.FIELDS,
    lay_out=position.lay_out,
    write_position=position.write_position,
    new_game_fields=new_game.FIELDS,
    deal=new_game.deal,
    begin=new_game.begin,
    sandbox=position.SANDBOX,
    matches=new_game.MATCHES,
    verbs=verbs.VERBS,
    take_turn=turn.take_turn,
    mistimed=actions.mistimed,
    by_hand=by_hand.BY_HAND,
    computer=computer.choose,
    fill_board=board.fill_board,
    face=board.face,
    stats=board.STATS,
)
