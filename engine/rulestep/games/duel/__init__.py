"""D6 Duel: our name for a game of characters, equipment and dice whose rule book gives it none."""

from pathlib import Path

from rulestep.core.ruleset import Ruleset
from rulestep.games.duel import (
    actions,
    board,
    by_hand,
    card_text,
    cards,
    computer,
    decks,
    new_game,
    position,
    turn,
    verbs,
)
from rulestep.games.duel.language import LANGUAGE
from rulestep.games.duel.rulebook import BOOK, basics
from rulestep.games.duel.table import PLAYERS
from rulestep.games.duel.words import PHASES

_FORGE, _TIDE = "Forge and Flame", "Tide and Storm"
_TEAMS = {"decks": {"p1": _FORGE, "p2": _FORGE, "p3": _TIDE, "p4": _TIDE}, "characters": {"p2": "Gorrim", "p4": "Pip"}}

RULESET = Ruleset(
    title="D6 Duel",
    credit='The rule book names no game and no maker: "D6 Duel" is our name for it, and all cards are our examples.',
    book=BOOK,
    players=PLAYERS,
    phases=PHASES,
    game_over=basics.DEATH,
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
    begin=new_game.begin,
    sandbox={
        "phase": "action",
        "p1": {
            "character": "Brann",
            "field": ["Sword", "Hound"],
            "hand": ["Lunge", "Impale", "Fireball"],
            "attack-points": 5,
            "defense-points": 2,
        },
        "p2": {
            "character": "Nerissa",
            "field": ["Ice Wall", "Coral Staff"],
            "hand": ["Parry", "Denial"],
            "defense-points": 3,
        },
    },
    matches={
        f"{_FORGE} against {_TIDE}": {"setup": {"decks": {"p1": _FORGE, "p2": _TIDE}}},
        f"{_TIDE} against {_FORGE}": {"setup": {"decks": {"p1": _TIDE, "p2": _FORGE}}},
        "Teams, to the first death": {"setup": _TEAMS, "readings": {"team-end": "first-death"}},
        "Teams, until both are dead": {"setup": _TEAMS, "readings": {"team-end": "both-dead"}},
    },
    verbs=verbs.VERBS,
    reserved_words=verbs.RESERVED,
    take_turn=turn.take_turn,
    by_hand=by_hand.BY_HAND,
    manual=LANGUAGE.manual,
    mistimed=actions.mistimed,
    computer=computer.choose,
    fill_board=board.fill_board,
    face=board.face,
    stats=board.STATS,
)
