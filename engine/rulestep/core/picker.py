"""Building a command one answer at a time, for a board that is clicked and for the terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from rulestep.core.actions import list_actions
from rulestep.core.by_hand import BY_HAND
from rulestep.core.commands import Command, Slot, Verb
from rulestep.core.game import Game
from rulestep.core.selections import Selection
from rulestep.core.shapes import Data

# An answer is a slot's token. None leaves an optional slot out, or closes one that takes many.
Answers = Sequence[str | None]
Tokens = dict[str, list[str]]
_FEW_ENOUGH_TO_LIST = 6


def describe(game: Game[Any], command: Command) -> str:
    """The command in words, as the table stands before it: `Attack with Lancer (c2) at Squire (c3)`."""
    if command.verb == BY_HAND and game.ruleset.by_hand:
        return f"By hand, {game.ruleset.by_hand.describe(game, command)}"
    verb = game.ruleset.verb[command.verb]
    parts = [verb.label]
    for slot in verb.slots:
        if tokens := command.tokens.get(slot.name):
            labels = {choice.token: choice.label for choice in slot.kind.choices(game, command.player)}
            parts.append(slot.say.format(" and ".join(labels.get(each, each.replace('"', "")) for each in tokens)))
    return " ".join(parts).replace(" ,", ",") + (" and more" if command.is_draft else "")


class _Ways(NamedTuple):
    """The legal commands of one verb that agree with the answers so far."""

    listed: list[Tokens]
    selections: list[Selection[Any]]

    def __bool__(self) -> bool:
        return bool(self.listed or self.selections)

    def next_tokens(self, slot: Slot, given: list[str]) -> set[str]:
        tokens: set[str] = set()
        for used in {tuple(each.get(slot.name, ())) for each in self.listed}:
            if not Counter(given) - Counter(used):
                tokens.update(Counter(used) - Counter(given))
        for selection in self.selections:
            if slot.name in selection.fixed:
                tokens.add(selection.fixed[slot.name])
            elif slot.many and (picks := selection.locate(given)) is not None:
                tokens.update(selection.words(longer)[-1] for longer in selection.additions(picks))
        return tokens

    def closing(self, slot: Slot, given: list[str]) -> _Ways:
        """Those in which the slot holds just what is given."""

        def fits(selection: Selection[Any]) -> bool:
            if not slot.many:
                return selection.fixed.get(slot.name) == next(iter(given), None)
            return (picks := selection.locate(given)) is not None and selection.is_whole(picks)

        listed = [each for each in self.listed if sorted(each.get(slot.name, ())) == sorted(given)]
        return _Ways(listed, list(filter(fits, self.selections)))


class Picker:
    """The questions for one moment of one game. Illegal answers are offered too, so that they can be explained."""

    def __init__(self, game: Game[Any], viewer: str | None = None) -> None:
        self.game, self.viewer = game, viewer
        self.board = game.board()
        self.legal = [game.parse(text) for text in list_actions(game, None)]
        self.players = [viewer] if viewer else game.seats

    def menu(self) -> Data:
        """Every verb for every player, what each thing on the board can start, and the legal moves if they are few."""
        verbs, starts = [], []
        for player in self.players:
            for verb in self.game.ruleset.verbs:
                if verb.offered and not verb.offered(self.game):
                    continue
                ways = self._ways(player, verb)
                verbs.append({"player": player, "verb": verb.word, "label": verb.label, "legal": bool(ways)})
                for slot in verb.slots[:1]:
                    choices = self._choices(player, verb, slot, {slot.name: []}, ways)
                    starts += [{"player": player, "verb": verb.word} | each for each in choices if each["at"]]
        mine = [command for command in self.legal if command.player in self.players]
        few = len(mine) <= _FEW_ENOUGH_TO_LIST and not any(command.is_draft for command in mine)
        listed = mine if few else [command for command in mine if not command.tokens]
        return {
            "toAct": self.game.to_act,
            "prompt": self.game.decision.prompt if self.game.decision else "The game is over.",
            "window": bool(self.game.decision and self.game.decision.window),
            "verbs": verbs,
            "starts": starts,
            "moves": [{"command": each.text, "verb": each.verb, "label": describe(self.game, each)} for each in listed],
            "complete": len(listed) == len(mine),
        }

    def ask(self, player: str, word: str, answers: Answers, *, thorough: bool = False) -> Data:
        """The next question or, when none is left, the `command`. `thorough` asks about every slot."""
        verb, waiting = self.game.ruleset.verb[word], list(answers)
        ways = self._ways(player, verb)
        tokens: Tokens = {}
        for slot in verb.slots:
            given = tokens[slot.name] = []
            closed = self._is_passed_over(player, verb, slot, tokens, ways, thorough)
            while not closed:
                if not waiting:
                    return self._question(player, verb, slot, tokens, ways)
                answer = waiting.pop(0)
                given += [answer] if answer else []
                closed = answer is None or not slot.many
            ways = self._closing(player, verb, slot, tokens, ways)
        return {"command": verb.command(player, tokens)}

    def _ways(self, player: str, verb: Verb) -> _Ways:
        decision = self.game.decision
        move = decision.moves.get(verb.word) if decision and decision.player == player else None
        if not move:
            return _Ways([], [])
        selections = move.selections(self.game, player) if move.selections else ()
        return _Ways(
            [self.game.parse(text).tokens for text in move.legal(self.game, player)],
            [each for each in selections if each.is_whole(()) or each.can_grow(())],
        )

    def _accepted(self, player: str, verb: Verb, tokens: Tokens) -> bool:
        complete = all(slot.optional or tokens.get(slot.name) for slot in verb.slots)
        return complete and self.game.refusal(verb.command(player, tokens)) is None

    def _closing(self, player: str, verb: Verb, slot: Slot, tokens: Tokens, ways: _Ways) -> _Ways:
        """A move is listed in one spelling and accepted in others, such as with its obvious target left out."""
        if listed := ways.closing(slot, tokens[slot.name]):
            return listed
        others = {verb.command(player, each | tokens): each | tokens for each in [{}, *ways.listed]}
        return _Ways([each for each in others.values() if self._accepted(player, verb, each)], [])

    def _is_passed_over(self, player: str, verb: Verb, slot: Slot, tokens: Tokens, ways: _Ways, thorough: bool) -> bool:
        """Whether an optional slot is not worth a question: nothing could fill it, or no legal move does."""
        if not slot.optional:
            return False
        if not any(True for _ in slot.kind.choices(self.game, player)):
            return True
        if thorough:
            return False
        if ways:
            return slot is not verb.slots[0] and not ways.next_tokens(slot, [])
        return self._is_moot(player, verb, slot, tokens)

    def _is_moot(self, player: str, verb: Verb, slot: Slot, tokens: Tokens) -> bool:
        """Whether the move is refused in the same words whatever an optional slot holds."""
        if not all(each.optional for each in verb.slots[verb.slots.index(slot) :]):
            return False
        answers = [[], *([choice.token] for choice in slot.kind.choices(self.game, player))]
        refusals = {self.game.refusal(verb.command(player, tokens | {slot.name: each})) for each in answers}
        return len(refusals) == 1 and None not in refusals

    def _question(self, player: str, verb: Verb, slot: Slot, tokens: Tokens, ways: _Ways) -> Data:
        given = tokens[slot.name]
        so_far = Command(player, verb, {name: list(each) for name, each in tokens.items() if each})
        question = {
            "ask": slot.ask,
            "soFar": describe(self.game, so_far),
            "choices": self._choices(player, verb, slot, tokens, ways),
        }
        if slot.optional or given:
            legal = bool(self._closing(player, verb, slot, tokens, ways))
            return question | {"close": {"label": "Done" if given else slot.left_out, "legal": legal}}
        return question

    def _choices(self, player: str, verb: Verb, slot: Slot, tokens: Tokens, ways: _Ways) -> list[Data]:
        given = tokens[slot.name]
        listed = ways.next_tokens(slot, given)

        def is_legal(token: str) -> bool:
            if token in listed or not ways:
                return token in listed
            chosen = tokens | {slot.name: [*given, token]}
            if slot.optional and not listed:  # every listed spelling leaves it out, and may fill a later slot
                return bool(self._closing(player, verb, slot, chosen, ways))
            return self._accepted(player, verb, chosen)

        return [
            {"token": token, "label": label, "at": self.board.address(anchor, self.viewer), "legal": is_legal(token)}
            for token, label, anchor in slot.kind.choices(self.game, player)
        ]
