"""Requests that open, vary and save replays, and check decks."""

from __future__ import annotations

from rulestep import games
from rulestep.browser.game_cache import GAME_CACHE
from rulestep.core.decklist import check_deck, read_deck_list
from rulestep.core.shapes import Data
from rulestep.replay.edit import from_latest_position
from rulestep.replay.format import read_replay, replay_from_data
from rulestep.replay.moment import Filmed
from rulestep.replay.repair import moves_only
from rulestep.replay.ruling import saved_file
from rulestep.replay.run import run_replay
from rulestep.replay.write import embedded, replay_data, to_yaml


def filmed_from(replay: Data | None, text: str | None, octets: list[int] | None) -> Filmed:
    if replay is not None:
        return Filmed.of(replay)
    return Filmed.of_run(run_replay(read_replay(text or "" if octets is None else bytes(octets)), rewindable=True))


def shown(filmed: Filmed) -> Data:
    GAME_CACHE.remember(filmed.film["replay"], filmed.run.game)
    return filmed.film | {"failures": [failure.to_json() for failure in filmed.run.failures]}


def show(replay: Data | None = None, text: str | None = None, octets: list[int] | None = None) -> Data:
    """The frames of a replay given as data, as text or as the bytes of a file."""
    return shown(filmed_from(replay, text, octets))


def vary(replay: Data, changes: Data) -> Data:
    """The same moves with other `dice` or `readings`, as far as they stay legal."""
    return show(moves_only(replay) | changes)


def position(replay: Data, commands: list[str]) -> Data:
    """The nearest earlier moment that can be written as a position, with the moves since as its steps."""
    return from_latest_position(moves_only(replay) | {"steps": [{"do": command} for command in commands]})


def write(replay: Data) -> str:
    return to_yaml(replay_data(replay_from_data(replay)))


def embed(replay: Data) -> Data:
    return embedded(replay_from_data(replay))


def save(replay: Data) -> Data:
    text, mended = saved_file(replay)
    return {"text": text, "dropped": list(map(str, mended))}


def deck(game: str, text: str, readings: Data, cards: Data | None = None) -> Data:
    ruleset = games.ruleset(game)
    library = ruleset.library.adding(ruleset.make_prints(ruleset.read_cards(cards or {})))
    listed = read_deck_list(text, ruleset, library, readings)
    return check_deck(listed, ruleset, readings).to_json() | {"deck": listed.sections}


def totals(fault: str, cards: Data) -> Data:
    from rulestep.games.gate_ruler.faults import check_totals  # a game is loaded only when a page needs it

    return check_totals(games.ruleset("gate-ruler"), fault, cards)
