"""`rulestep play`."""

import io
import os
import random
import shutil
import subprocess
import sys

import pytest

import rulestep
from rulestep import games
from tests.support import ROOT

POSITION = "format: 1\ngame: kyoukai\nsetup: {p1: {field: {a1: Wayfarer}}, p2: {field: {e5: Kindler}}}\n"
RESUME = "play kyoukai --people p1 p2 --resume game.yaml --save ./game.yaml"


@pytest.fixture
def type_in(monkeypatch):
    def set_lines(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))

    return set_lines


def saved(path):
    result = rulestep.run_replay(path)
    assert result.failures == []
    return result.game


@pytest.mark.parametrize("game", games.GAMES)
def test_a_game_reaches_a_result_and_saves_a_replay(cli, type_in, tmp_path, game):
    type_in("nonsense", "99999", "help", "1", "undo", "board", *random.Random(1).choices("1234", k=20_000))
    status, printed = cli(f"play {game} --seed 3 --save game.yaml")
    assert (status, "unknown verb" in printed, "Game over" in printed) == (0, True, True)
    assert saved(tmp_path / "game.yaml").winner


def test_each_move_is_on_disk_before_the_next_is_asked_for(tmp_path):
    (tmp_path / "game.yaml").write_text(POSITION)
    command = [sys.executable, "-u", "-m", "rulestep", *RESUME.split()]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as player:
        player.stdin.write("end\n")
        player.stdin.flush()
        seen = ""
        while "Pass the keyboard" not in seen:
            seen += player.stdout.read(1) or pytest.fail(seen)
        player.kill()
    assert "p1 end" in saved(tmp_path / "game.yaml").commands


def test_a_save_that_fails_half_way_leaves_the_last_one_whole(cli, type_in, tmp_path, monkeypatch):
    type_in()
    cli("play duel --save game.yaml")
    before = (tmp_path / "game.yaml").read_bytes()

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    status, printed = cli("play duel --resume game.yaml --save game.yaml")
    assert (status, "game.yaml cannot be written: No space" in printed) == (2, True)
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("game.yaml", before)]


def test_a_game_resumes_into_its_own_file_and_keeps_what_was_written_there(cli, type_in, tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text(
        POSITION + "title: Ours\nsteps: [{do: p1 end, note: Hm., variations: [{steps: [{do: p1 move a1}]}]}]"
    )
    for turn in (5, 6):
        type_in(*([""] if turn == 5 else []), "end")
        assert cli(RESUME)[0] == 0
        assert saved(file).view()["status"]["turn"] == turn
    report = rulestep.run_replay(file).report
    assert (report["title"], report["steps"][0]["note"], len(report["steps"][0]["variations"])) == (
        "Ours",
        "Hm.",
        1,
    )
    assert file.read_text().count("expect") == 1


def test_another_file_is_never_overwritten(cli, type_in, tmp_path):
    type_in()
    cli("play duel --save game.yaml")
    (tmp_path / "other.yaml").write_text("mine")
    for line in ("play duel --save other.yaml", "play duel --resume game.yaml --save other.yaml"):
        assert cli(line) == (2, "rulestep: other.yaml exists already; choose another name\n")


@pytest.mark.parametrize("flag", ["--seed 2", "--deck list.txt", "--reading era=v", "--match 2"])
def test_a_flag_that_a_resumed_game_cannot_take_is_refused(cli, type_in, flag):
    type_in()
    cli("play vanguard --seed 1 --save game.yaml")
    status, printed = cli(f"play vanguard --resume game.yaml {flag}")
    assert (status, f"{flag.split()[0]} cannot change a resumed game" in printed) == (2, True)
    assert cli("play vanguard --resume game.yaml --seed 1 --reading era=original")[0] == 0


def test_a_deck_of_another_era_is_refused_with_the_command_that_says_why(cli, tmp_path):
    ruleset = games.ruleset("vanguard")
    entries = ruleset.deck("Harbor Force", ruleset.library).entries()
    (tmp_path / "list.txt").write_text("".join(f"{each.copies}x {each.name}\n" for each in entries))
    assert cli("deck vanguard list.txt")[0] == 0
    refused, printed = cli("play vanguard --deck list.txt")
    status, reasons = cli(printed.split("`")[1].removeprefix("rulestep "))
    assert (refused, status, "Broken: " in reasons) == (2, 1, True)


def test_a_person_needs_a_seat(cli):
    assert cli("play duel --people p3") == (2, 'rulestep: --people: unknown player "p3"; expected p1 or p2\n')


def test_bytes_that_are_not_text_are_only_a_bad_command(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\xff\xfe\n"), encoding="utf-8"))
    status, printed = cli("play duel --seed 1")
    assert (status, "unknown verb" in printed) == (0, True)


def test_a_computer_that_could_attack_for_ever_ends_its_turn(cli, type_in, tmp_path):
    type_in()
    shutil.copy(ROOT / "tests/faults/computer-loop.yaml", tmp_path / "game.yaml")
    assert cli("play vanguard --resume game.yaml --save game.yaml")[0] == 0
    assert saved(tmp_path / "game.yaml").view()["status"]["active"] == "p1"


def test_a_move_that_runs_away_is_taken_back_and_the_file_still_resumes(cli, type_in, tmp_path):
    shutil.copy(ROOT / "tests/faults/runaway.yaml", tmp_path / "game.yaml")
    type_in("play Zap")
    status, printed = cli("play gate-ruler --resume game.yaml --save game.yaml")
    assert (status, "not a rule. The last move is taken back" in printed) == (0, True)
    type_in("next")
    assert cli("play gate-ruler --resume game.yaml --save game.yaml")[0] == 0
    assert saved(tmp_path / "game.yaml").commands == ["p1 next"]
