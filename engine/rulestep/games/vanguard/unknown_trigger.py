"""Asking for the icon of a trigger unit whose kind no source gives."""

from __future__ import annotations

from rulestep.core.commands import Slot, Verb, word_kind
from rulestep.core.decisions import Decision, Flow, Move
from rulestep.games.vanguard.pool import TRIGGERS, told_key
from rulestep.games.vanguard.prints import Print
from rulestep.games.vanguard.rulebook import play
from rulestep.games.vanguard.table import PLAYERS, Card, Game

VERB = Verb(
    "icon",
    "Its icon is",
    play.TRIGGER_POWER,
    "You give a trigger's icon only when we do not know it.",
    (Slot("kind", word_kind("trigger", TRIGGERS), "Which icon does your card show?", bare=True),),
    offered=lambda game: bool(game.decision and game.decision.kind == "icon"),
)
_MOVES = {"icon": Move(lambda game, player: [f"{player} icon {kind}" for kind in TRIGGERS], lambda game, command: None)}


def ask_for_icon(game: Game, checked: Card) -> Flow:
    """The answer holds for every copy of the card, from now on."""
    unknown, name = checked.print, PLAYERS[checked.owner]
    prompt = f"{checked.name} is a trigger, but no source gives its kind. {name} reads the icon off the card."
    kind = (yield Decision(checked.owner, "icon", prompt, play.TRIGGER_POWER, _MOVES))["kind"]
    known = _with_icon(game, unknown, kind)
    for card in game.board().cards():
        if card.print is unknown:
            card.print = known
    game.emit(play.TRIGGER_POWER, f"{name} says that {checked.name} shows the {kind} icon.", checked)


def _with_icon(game: Game, card: Print, kind: str) -> Print:
    known: Print | None = game.setup.library.get(told_key(card, kind))
    if known and card is game.ruleset.library.get(card.key):
        return known
    # The file defines the card itself, and its numbers stand.
    data = card.data | {"trigger": kind, "told": [*card.data.get("told", ()), "trigger"]}
    data["unknown"] = [key for key in data["unknown"] if key != "trigger"]
    if known and "trigger-power" in known.data:
        data.setdefault("trigger-power", known.data["trigger-power"])
    made: Print = game.ruleset.make_prints({known.key if known else card.key: data})[0]
    return made
