"""Asking a player something in the middle of an effect or a procedure."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from rulestep.core.cards import alike, named
from rulestep.core.commands import Command
from rulestep.core.decisions import Asking, Decision, Move, Refusal, always, ask_several
from rulestep.core.rules import Rule
from rulestep.core.selections import Selection
from rulestep.core.words import counted, listing
from rulestep.games.vanguard.table import GUARDIAN, PLAYERS, Card, Circle, Game, Question

T = TypeVar("T", bound=Card | Circle)
THEIRS = "their-"  # before the opponent's circle, where both sides' are on offer
_YES_OR_NO = {"pay": always("pay"), "decline": always("decline")}


def _word(game: Game, thing: Card | Circle) -> str:
    if thing.circle:
        return thing.circle
    return next(word for word, card in game.table.sides[thing.owner].named_guardians().items() if card is thing)


def _offer(game: Game, player: str, things: Sequence[Any]) -> tuple[str, list[tuple[str, Any]]]:
    """The verb that picks among them, and the word for each."""
    if any(each.circle for each in things) and all(each.circle or each.zone == GUARDIAN for each in things):
        both = len({each.owner for each in things}) > 1
        return "target", [((THEIRS if both and x.owner != player else "") + _word(game, x), x) for x in things]
    if all(card.zone == "deck" for card in things):
        things = sorted(things, key=lambda card: card.name)  # so that the question does not give the deck's order away
    states = {(card.zone, card.owner, card.face_down, card.rested, card.circle) for card in things}
    return "choose", alike(things) if len(states) < 2 else list(named(things))


def pick(
    game: Game,
    player: str,
    things: Sequence[T],
    what: str,
    rule: Rule,
    *,
    least: int = 1,
    most: int | None = None,
    purpose: str = "choose",
    hint: float = 0,
    key: Callable[[T], object] | None = None,
    fits: Callable[[Sequence[T]], bool] | None = None,
    suffices: Callable[[Sequence[T]], bool] | None = None,
    ordered: bool = False,
    number_rule: Rule | None = None,
) -> Asking[list[T]]:
    """`what` follows "chooses": "2 cards to discard". `most` is `least` if left out. No two may share a `key`."""
    table, most = game.table, least if most is None else most
    verb, options = _offer(game, player, things)
    selection: Selection[T] = Selection(options, max(least, 1), most, ordered=ordered)

    def go_together(picked: list[T]) -> bool:
        return (not key or len(set(map(key, picked))) == len(picked)) and (not fits or fits(picked))

    if key or fits:
        selection.enough, selection.viable = go_together, lambda picked, rest: go_together(picked)
    if suffices:
        selection.enough, selection.viable = suffices, lambda picked, rest: suffices([*picked, *rest])
    if options and (least < most or (least < len(options) and len({word for word, _ in options}) > 1)):
        table.choices += 1
    in_deck = verb == "choose" and all(isinstance(each, Card) and each.zone == "deck" for each in things)
    kind = "search" if in_deck else "target" if verb == "target" else purpose
    table.question = Question(purpose, options, hint)
    prompt = f"{PLAYERS[player]} {'chooses' if least else 'may choose'} {what}."
    otherwise = None if least else "decline"
    chosen = yield from ask_several(
        player, kind, prompt, rule, selection, what="of them", verb=verb, otherwise=otherwise, number_rule=number_rule
    )
    table.question = None
    return chosen


def put_in_order(game: Game, player: str, cards: Sequence[Card], rule: Rule) -> Asking[list[Card]]:
    """Cards that go to one end of a deck together, topmost first."""
    if len({card.print for card in cards}) < 2:
        return list(cards)
    what = f"the order of {counted(len(cards), 'card')}, topmost first"
    return (yield from pick(game, player, cards, what, rule, least=len(cards), purpose="order", ordered=True))


def confirm(game: Game, player: str, prompt: str, rule: Rule) -> Asking[bool]:
    game.table.choices += 1
    command = yield Decision(player, "pay", prompt, rule, _YES_OR_NO)
    return command.verb == "pay"


def option(game: Game, player: str, texts: Sequence[str], rule: Rule) -> Asking[int]:
    """The index of one of the texts."""
    table, options = game.table, [(str(number), text) for number, text in enumerate(texts, 1)]

    def refusal(game: Game, command: Command) -> Refusal | None:
        if int(command["number"]) > len(texts):
            return Refusal(rule, f"There {'is' if len(texts) < 2 else 'are'} only {counted(len(texts), 'option')}.")
        return None

    move = Move(lambda game, player: [f"{player} option {word}" for word, _ in options], refusal)
    if len(texts) > 1:
        table.choices += 1
    table.question = Question("option", options)
    prompt = f"{PLAYERS[player]} chooses: {listing((f'({word}) {text}' for word, text in options), 'or')}."
    command = yield Decision(player, "option", prompt, rule, {"option": move})
    table.question = None
    return int(command["number"]) - 1
