"""A ready-made way to put an ability's questions to a player: `p1 answer yes`, `p1 answer Page`, `p1 answer done`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rulestep.abilities.use import Host, Question, Thing, Use
from rulestep.core.cards import Library, named
from rulestep.core.commands import Choice, Command, Kind, Slot, Verb
from rulestep.core.decisions import Asking, Decision, Move, Refusal
from rulestep.core.rules import Rule
from rulestep.core.words import capital, fold

ANSWER = "answer"
_YES, _NO, _DONE = Choice("yes", "Yes"), Choice("no", "No"), Choice("done", "No more")
PLAIN_ANSWERS = (_YES.token, _NO.token, _DONE.token)  # a game that asks this way reserves them


@dataclass(frozen=True)
class _Offer:
    """The answers to one question. It serves as its move's list of legal commands."""

    choices: Sequence[Choice]
    sensible: int  # the one for the computer

    def __call__(self, game: Any, player: str) -> list[str]:
        return [f"{player} {ANSWER} {choice.token}" for choice in self.choices]


def _offer(decision: Decision | None) -> _Offer | None:
    move = decision.moves.get(ANSWER) if decision else None
    return move.legal if move and isinstance(move.legal, _Offer) else None


def sensible_answer(decision: Decision) -> str | None:
    """By the hints of the ability's words. None if the decision is not such a question."""
    offer = _offer(decision)
    return offer(None, decision.player)[offer.sensible] if offer else None


def answer_verb(rule: Rule, parse_thing: Callable[[str, Library[Any]], Any]) -> Verb:
    """`parse_thing` reads a place or a card, and `str` of its result is the word that `AskingHost` offers."""

    def parse(word: str, library: Library[Any]) -> Any:
        plain = word.casefold() in PLAIN_ANSWERS or (word.isdecimal() and len(word) < 3)
        return fold(word) if plain else parse_thing(word, library)

    def choices(game: Any, player: str) -> Iterable[Choice]:
        offer = _offer(game.decision)
        return offer.choices if offer and player == game.to_act else ()

    slot = Slot("which", Kind(parse, choices), "Which?", bare=True)
    return Verb(
        ANSWER, "Answer:", rule, "No ability is asking anything.", (slot,), lambda game: bool(_offer(game.decision))
    )


class AskingHost(Host):
    """Asks with `answer`, one thing at a time."""

    asking_rule: Rule

    def in_play(self, game: Any, card: Any) -> Choice | None:
        """How commands name a card on the field. Any other card goes by its name."""
        raise NotImplementedError

    def ask(self, use: Use, player: str, prompt: str, choices: Sequence[Choice], sensible: int) -> Asking[int]:
        tokens, rule = [choice.token for choice in choices], self.asking_rule

        def refusal(game: Any, command: Command) -> Refusal | None:
            return None if str(command["which"]) in tokens else Refusal(rule, f"That is not on offer. {prompt}")

        command = yield Decision(player, ANSWER, prompt, rule, {ANSWER: Move(_Offer(choices, sensible), refusal)})
        return tokens.index(str(command["which"]))

    def choose(self, use: Use, question: Question) -> Asking[list[Thing]]:
        chosen: list[Thing] = []
        prompt = f"{use.game.name(question.player)} chooses for {use.name}: {question.what}."
        while options := question.open_after(chosen):
            choices = self._choices(use.game, options)
            if may_stop := len(chosen) >= question.least:
                choices.append(_DONE)
            suited = [at for at, thing in enumerate(options) if self._suits(use.game, question, thing)]
            sensible = suited[0] if suited else len(options) if may_stop else 0
            at = yield from self.ask(use, question.player, prompt, choices, sensible)
            if at == len(options):
                break
            chosen.append(options[at])
        return chosen

    def confirm(self, use: Use, player: str, what: str, hint: float) -> Asking[bool]:
        prompt = f'{use.game.name(player)} decides for {use.name}: "You may {what}."'
        return (yield from self.ask(use, player, prompt, [_YES, _NO], 0 if hint > 0 else 1)) == 0

    def option(self, use: Use, player: str, texts: Sequence[str]) -> Asking[int]:
        choices = [Choice(str(number), capital(text)) for number, text in enumerate(texts, 1)]
        return (yield from self.ask(use, player, f"{use.game.name(player)} picks an effect of {use.name}.", choices, 0))

    def _suits(self, game: Any, question: Question, thing: Thing) -> bool:
        is_enemy = self.controller(thing) in self.opponents(game, question.player)
        return is_enemy == (question.hint < 0)

    def _choices(self, game: Any, things: Sequence[Thing]) -> list[Choice]:
        found = {
            thing: Choice(thing, game.name(thing)) if isinstance(thing, str) else self.in_play(game, thing)
            for thing in things
        }
        elsewhere = named([thing for thing, choice in found.items() if not choice])
        found |= {card: Choice(word, card.name, card) for word, card in elsewhere}
        return [choice for choice in found.values() if choice]
