"""`rulestep play`: a whole game in the terminal."""

from __future__ import annotations

import argparse
import io
import secrets
import sys
from pathlib import Path
from typing import Any

from rulestep import games
from rulestep.cli import common
from rulestep.cli.saved_game import SavedGame
from rulestep.core.chance import MAX_SEED
from rulestep.core.decisions import IllegalError
from rulestep.core.decklist import check_deck, read_deck_list
from rulestep.core.document import read_file
from rulestep.core.errors import MalformedError, RunawayError
from rulestep.core.game import Game
from rulestep.core.picker import Picker
from rulestep.core.ruleset import Ruleset
from rulestep.core.shapes import Data, Where, Word
from rulestep.core.text_board import board_lines
from rulestep.core.words import fold, listing
from rulestep.replay.format import FORMAT, read_replay, replay_from_data
from rulestep.replay.run import Run, run_replay
from rulestep.simulate import unattended

_HELP = "Type a number from the list, a command such as `end`, or one of: board, card NAME, undo, help, quit."


def add_commands(commands: common.Commands) -> None:
    parser = commands.add_parser("play", help="play a whole game", epilog=_HELP)
    parser.add_argument("game", metavar="GAME", help=common.GAME_HELP)
    parser.add_argument("--match", help="a built-in match, by number or name; `list` lists them")
    parser.add_argument("--deck", type=Path, metavar="FILE", help="a deck list for p1")
    parser.add_argument("--people", nargs="+", default=["p1"], metavar="PLAYER", help="the rest are the computer's")
    parser.add_argument("--seed", help="random if left out")
    parser.add_argument("--resume", type=Path, metavar="FILE", help="play on from the end of a replay")
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help="keep the replay here, after each move; it may be the resumed file"
    )
    common.add_reading_option(parser)
    parser.set_defaults(run=play)


def play(arguments: argparse.Namespace) -> int:
    ruleset = games.ruleset(arguments.game)
    if arguments.match == "list":
        print(*(f"{number}. {title}" for number, title in enumerate(ruleset.matches, 1)), sep="\n")
        return common.OK
    save, resume = arguments.save, arguments.resume
    if save and save.exists() and not (resume and resume.exists() and save.samefile(resume)):
        raise MalformedError(f"{save} exists already; choose another name")
    run = _resumed(arguments, ruleset) if resume else _new_game(arguments, ruleset)
    people = [Word("player", run.game.seats).read(each, Where(("--people",))) for each in arguments.people]
    print(f"{ruleset.title}, seed {run.game.setup.seed}. {_HELP}")
    if resume and not save:
        print(f"Your moves are not being saved. To keep them, add: --save {resume}")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        _Sitting(run.game, people, SavedGame(run, save)).run()
    except EOFError:
        print()
    if save:
        print(f"The replay is in {save}")
    return common.OK


def _resumed(arguments: argparse.Namespace, ruleset: Ruleset) -> Run:
    path = arguments.resume
    try:
        run = run_replay(read_replay(read_file(path)), rewindable=True)
    except MalformedError as error:
        raise MalformedError(f"{path}: {error}") from None
    if run.failures or run.replay.ruleset is not ruleset:
        raise MalformedError(f"{path}: {run.failures[0] if run.failures else 'this is a replay of another game'}")
    at_odds = {
        "--match": arguments.match,
        "--deck": arguments.deck,
        "--seed": arguments.seed not in (None, str(run.game.setup.seed)),
        "--reading": common.chosen_readings(arguments, ruleset).items() - run.game.readings.items(),
    }
    if flags := [flag for flag, given in at_odds.items() if given]:
        raise MalformedError(f"{listing(flags)} cannot change a resumed game, whose set-up is in {path}")
    return run


def _new_game(arguments: argparse.Namespace, ruleset: Ruleset) -> Run:
    numbered = {str(number): title for number, title in enumerate(ruleset.matches, 1)}
    title = numbered.get(arguments.match or "1") or Word("match", ruleset.matches).read(
        arguments.match, Where(("--match",))
    )
    match = ruleset.matches[title]
    readings = match.get("readings", {}) | common.chosen_readings(arguments, ruleset)
    decks = dict(match["setup"]["decks"])
    if arguments.deck:
        try:
            deck = read_deck_list(read_file(arguments.deck), ruleset, ruleset.library, readings)
        except MalformedError as error:
            raise MalformedError(f"{arguments.deck}: {error}") from None
        if (report := check_deck(deck, ruleset, readings)).verdict == "illegal" or report.unknown:
            flags = "".join(f" --reading {reading}={option}" for reading, option in readings.items())
            check = f"rulestep deck {ruleset.id} {arguments.deck}{flags}"
            raise MalformedError(f"{arguments.deck}: {report.summary} `{check}` says why.")
        decks["p1"] = deck.sections
    seed = secrets.randbelow(MAX_SEED) if arguments.seed is None else arguments.seed
    data = {"format": FORMAT, "game": ruleset.id, "readings": readings, "seed": seed}
    return run_replay(replay_from_data(data | {"setup": match["setup"] | {"decks": decks}}), rewindable=True)


class _Interrupted(Exception):  # noqa: N818 - a signal, not an error
    """The player typed something other than a number while picking a move."""


class _Sitting:
    def __init__(self, game: Game[Any], people: list[str], file: SavedGame) -> None:
        self.game, self.people, self.file = game, people, file
        self.viewer = people[0]
        self.told = dict.fromkeys(people, 0)  # events that each person has read
        self.moves = [  # where each person's move began
            at
            for at, command in enumerate(game.commands)
            if at >= file.fixed_commands and command.split()[0] in people and not command.endswith(" pass")
        ]

    def run(self) -> None:
        while True:
            self.play_unattended()
            self.file.save(self.game)
            if (player := self.game.to_act) and player != self.viewer and player in self.people:
                self.tell()
                input(f"Pass the keyboard to {self.game.name(player)}, then press Enter. ")
                print("\n" * 60)
                self.viewer = player
            self.tell()
            if not (decision := self.game.decision):
                names = [self.game.name(winner) for winner in self.game.winners]
                result = f"{' and '.join(names)} {'win' if len(names) > 1 else 'wins'}" if names else "a draw"
                print(f"Game over: {result}.", *self.game.board().caveats(), sep="\n")
                return
            if decision.player == self.viewer:
                print("", *board_lines(self.game, self.viewer), sep="\n")
                self.take_move()

    def play_unattended(self) -> None:
        try:
            for command in unattended(self.game, self.game.ruleset.players.keys() - set(self.people)):
                self.game.apply(command)
        except RunawayError as error:
            if not self.moves:
                raise
            print(f"{error} The last move is taken back.")
            self.undo()

    def undo(self) -> None:
        self.game = self.game.fork(self.moves.pop())
        self.told = {player: min(told, len(self.game.events)) for player, told in self.told.items()}

    def tell(self) -> None:
        for event in self.game.events[self.told[self.viewer] :]:
            house = " (house ruling)" if any(rule.basis == "house" for rule in event.rules) else ""
            if not event.minor:
                print(f"  {event.text_for(self.viewer)} [{event.rule.id}]{house}")
        self.told[self.viewer] = len(self.game.events)

    def take_move(self) -> None:
        """Asks until the game has changed."""
        while True:
            try:
                typed = self.pick()
            except _Interrupted as words:
                typed = str(words)
            try:
                if self.obey(typed):
                    return
            except IllegalError as error:
                print(f"Not allowed: {error}", *self.game.board().caveats(self.viewer), sep="\n")
            except RunawayError as error:
                print(f"{error} The move is not played.")
            except MalformedError as error:
                print(f"{error}. {_HELP}")

    def pick(self) -> str:
        picker = Picker(self.game, self.viewer)
        menu = picker.menu()
        listed = {move["verb"] for move in menu["moves"]}
        verbs = [verb | {"label": f"{verb['label']}..."} for verb in menu["verbs"] if verb["verb"] not in listed]
        chosen = _choose(menu["prompt"], [verb for verb in verbs if verb["legal"]] + menu["moves"])
        verb, answers = chosen["verb"], list[str | None]()
        while "command" not in chosen and "command" not in (chosen := picker.ask(self.viewer, verb, answers)):
            options = [*chosen["choices"], *([chosen["close"]] if "close" in chosen else [])]
            answers.append(_choose(chosen["ask"], [each for each in options if each["legal"]]).get("token"))
        return str(chosen["command"])

    def obey(self, typed: str) -> bool:
        """True if the game has changed."""
        game = self.game
        word, _, rest = fold(typed).partition(" ")
        if word == "quit":
            raise EOFError
        if word in ("help", ""):
            print(
                _HELP,
                *(f"  {verb.usage}" for verb in game.ruleset.verbs if not verb.offered or verb.offered(game)),
                sep="\n",
            )
        elif word == "board":
            print(*board_lines(game, self.viewer), sep="\n")
        elif word == "card":
            card = game.ruleset.print_json(game.setup.library[rest])
            numbers = listing(f"{stat['label']} {stat['value']}" for stat in card["stats"])
            print(f"{card['name']} ({card['type']}, {card['basis']}) {numbers}", *card["text"], sep="\n")
        elif word == "undo":
            if not self.moves:
                raise MalformedError("there is no move to undo")
            self.undo()
            return True
        else:
            played = len(game.commands)
            game.apply(typed if word in game.ruleset.players else f"{self.viewer} {typed}")
            self.moves.append(played)
            return True
        return False


def _choose(question: str, options: list[Data]) -> Data:
    numbered = {str(number): option for number, option in enumerate(options, 1)}
    print(question, *(f"  {number}. {option['label']}" for number, option in numbered.items()), sep="\n")
    typed = input("> ").strip()
    if typed not in numbered:
        raise _Interrupted(typed)
    return numbered[typed]
