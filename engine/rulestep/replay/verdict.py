"""The Lab's verdict on one line of play: the outcome in a sentence, what decided it, and what it rests on."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from rulestep.core.by_hand import BY_HAND
from rulestep.core.cards import BLANK
from rulestep.core.errors import RulestepError
from rulestep.core.events import Event
from rulestep.core.game import Game
from rulestep.core.lab_guide import lab_guide
from rulestep.core.setup import Setup
from rulestep.core.shapes import Data
from rulestep.replay import outcome_words as words
from rulestep.replay.outcome_words import Snapshot
from rulestep.replay.run import Run

_LONGEST_SENTENCE = 170  # characters; what does not fit is among the events below it


@dataclass
class _Episode:
    """The latest stretch of play: from when nothing was last under way, to where it ends if nobody responds."""

    game: Game[Any]
    before: Snapshot
    events: list[Event] = field(default_factory=list)
    by_hand: list[str] = field(default_factory=list)  # what effects by hand did at once, as clauses
    lead: list[str] = field(default_factory=list)  # those of the latest one that the sentence opens with
    reasons: list[str] = field(default_factory=list)
    foreseen: bool = False  # its end was reached by passing for the players

    def play(self, commands: Iterable[str]) -> None:
        game = self.game
        for command in commands:
            before = Snapshot(game) if game.parse(command).verb == BY_HAND else None
            self.events += game.apply(command)
            if before:
                after = Snapshot(game)
                gone = list(words.departures(before, after, lab_guide(game.ruleset)))
                numbers = list(words.changed_numbers(before, after))
                self.by_hand += gone + numbers
                self.lead = gone[:1] + numbers[:1] or self.lead
                self.reasons += words.lost_reasons(before, after)
        self.foreseen = bool(game.decision and game.decision.window and not game.decision.quiet)
        guide = lab_guide(game.ruleset)
        for command in game.passes() if self.foreseen else ():
            self.events += (events := game.apply(command))
            if any(event.rule.id in (*guide.decisive, *guide.conclusive) for event in events):
                break  # what comes after that is another question

    def outcome(self) -> str:
        told = [event for event in self.events if not event.minor]
        if not told:
            return ""
        # What an effect by hand has done already does not hang on the responses.
        clauses = list(self.lead)
        results = self._results(told) or ([] if clauses else [words.clause(told[-1].text)])
        if self.foreseen and results:
            results[0] = f"if nobody responds, {results[0]}"
        if (decision := self.game.decision) and not (decision.quiet or decision.window):
            chooser, prompt = self.game.ruleset.players[decision.player], words.clause(decision.prompt)
            is_plain = prompt.startswith(f"{chooser} chooses ") and len(prompt) <= _LONGEST_SENTENCE // 2
            results.insert(1, f"now {prompt}" if is_plain else f"{chooser} now has a choice to make")
        for result in results:
            if result is results[0] or len(" ".join([*clauses, result])) <= _LONGEST_SENTENCE:
                clauses.append(result)
        return words.sentence(clauses)

    def _results(self, told: list[Event]) -> list[str]:
        """The most telling first."""
        game, guide, before, after = self.game, lab_guide(self.game.ruleset), self.before, Snapshot(self.game)
        if game.winner:
            return [words.clause(told[-1].text)]
        by_rule = groupby(told, lambda event: event.rule.id)  # of several events in a row, the first gives the reason
        results = [words.last_sentence(next(run).text) for rule, run in by_rule if rule in guide.decisive][-1:]
        decided, settled = bool(results), bool(game.decision and game.decision.quiet)
        gone = [each for each in words.departures(before, after, guide) if not (decided and each in results[0])]
        results += [*words.harm(before, after, guide), *gone]
        if settled and not (decided and guide.numbers_pass):
            results += words.changed_numbers(before, after)
        results = [each for each in (*results, *words.arrivals(before, after)) if each not in self.by_hand]
        if settled and not results:
            results += words.survivors(before, after, told)
        return results


def _episode_start(setup: Setup, commands: list[str]) -> int | None:
    """How many commands come before it. None if it begins with what runs by itself from the set-up."""
    game: Game[Any] = Game(setup)
    start, latest, by_hand = None, None, False
    for played, command in enumerate(commands):
        if game.decision and game.decision.quiet and not by_hand:  # an effect by hand belongs with what follows it
            latest = played
        by_hand = game.parse(command).verb == BY_HAND
        if not all(event.minor for event in game.apply(command)):  # merely going on to the next phase is no news
            start = latest
    return start


def _episode(setup: Setup, commands: list[str], start: int | None) -> _Episode:
    if start is None:
        first: list[Snapshot] = []
        game: Game[Any] = Game(setup, watcher=lambda game, event: None if first else first.append(Snapshot(game)))
        game.watcher = None
        episode = _Episode(game, first[0] if first else Snapshot(game), list(game.events))
    else:
        game = Game(setup)
        for command in commands[:start]:
            game.apply(command)
        episode = _Episode(game, Snapshot(game))
    episode.play(commands[start:])
    return episode


def _without_effects_by_hand(setup: Setup, commands: list[str], start: int | None, game: Game[Any]) -> str:
    since = commands[start:]
    kept = [command for command in since if game.parse(command).verb != BY_HAND]
    if len(kept) == len(since):
        return ""
    try:
        episode = _episode(setup, commands[: start or 0] + kept, start)
    except RulestepError:  # the later moves needed them
        return ""
    episode.foreseen = False
    return episode.outcome()


def verdict(run: Run) -> Data:
    """`run` is of a single line, such as `Moment.so_far` gives."""
    setup, commands = run.replay.setup, run.game.commands
    last = next((each for each in reversed(run.main.steps) if each.data.keys() & {"do", "refuse", "deck"}), run.opening)
    events, found = list(run.game.events), dict[str, Any]()
    if last.refusal:
        found = {"outcome": f"Not allowed: {last.refusal.text}", "deciding": [], "rule": last.refusal.rule.id}
    elif "refuse" in last.data:
        found = {"outcome": "That move is allowed here.", "deciding": []}
    elif last.deck_summary:
        deciding = [{"text": each.text, "rule": each.rule.id} for each in last.findings]
        found = {"outcome": last.deck_summary, "deciding": deciding}
    else:
        start = _episode_start(setup, commands)
        episode = _episode(setup, commands, start)
        events, pending = episode.game.events, episode.game.decision
        found = {
            "outcome": episode.outcome(),
            "deciding": [event.to_json() for event in episode.events if not event.minor],
            "reasons": episode.reasons,
            "without": _without_effects_by_hand(setup, commands, start, run.game),
            "foreseen": episode.foreseen,
            "waiting": pending.prompt if pending and not pending.quiet else "",
        }
    rules = dict.fromkeys([*run.rules(), *(rule for event in events for rule in event.rules)])
    return found | {"rules": [rule.id for rule in rules]} | _caveats(run.game, events)


def _caveats(game: Game[Any], events: list[Event]) -> Data:
    by_hand = [game.parse(command) for command in game.commands if game.parse(command).verb == BY_HAND]
    told = " ".join(event.text for event in events)
    prints = [each for each in dict.fromkeys(card.print for card in game.board().cards()) if each.name != BLANK]
    return {
        "byHand": len(by_hand),
        "standIns": [card.name for card in prints if card.basis == "stand-in" and card.name in told],
        "caveats": game.board().caveats(),
    }
