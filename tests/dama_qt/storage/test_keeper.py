import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from dama_engine import Level, Position, Rules, Side
from dama_engine._pdn import read_games
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import new_record
from dama_qt.storage.journal import Journal


def play(copy, *moves):
    for move in moves:
        copy.session.play(copy.session.end.game.position.parse_move(move))


def two_people(copy, *moves):
    copy.session.new_game(Setup())
    play(copy, *moves)
    return copy


def reopen(copy, path):
    data = path.read_bytes()
    copy.keeper.open(next(read_games(data)).record, path, data)


@pytest.mark.parametrize("moves", [[], ["a3-a4"]])
def test_a_restart_brings_back_the_game_with_its_players_level_and_rules(launch, moves):
    first = launch()
    setup = Setup((Seat("Ayşe"), Seat(level=Level.HARD)), Rules.CASUAL)
    first.session.start(new_record(setup, Position.from_fen("W:Wa3,b2:Bg7,h7")))
    play(first, *moves)
    first.close()
    second = launch()
    assert (second.session.record, second.session.setup) == (first.session.record, setup)
    assert second.library() == ([moves] if moves else [])


def test_new_games_lose_nothing_and_leave_no_litter(launch):
    copy = two_people(launch(), "a3-a4")
    two_people(copy)
    two_people(copy, "b3-b4").session.undo()
    two_people(copy, "c3-c4")
    assert copy.library() == [["a3-a4"], ["c3-c4"]]
    copy.close()
    assert not [*copy.profile.glob("drafts/*"), *copy.profile.glob("locks/*")]


def test_two_copies_never_write_one_game(launch):
    first = two_people(launch(), "a3-a4")
    first.keeper.journal.wait()
    second = launch()
    assert second.session.end.game.plies == 0
    reopen(second, first.keeper.path)
    play(second, "h6-h5")
    play(first, "g6-g5")
    first.keeper.journal.wait()
    assert second.library() == [["a3-a4", "g6-g5"], ["a3-a4", "h6-h5"]]


def test_a_takeback_in_a_finished_game_from_the_library_makes_a_new_game(launch):
    copy = two_people(launch(), "a3-a4", "h6-h5")
    copy.session.resign(Side.WHITE)
    path = copy.keeper.path
    two_people(copy).keeper.journal.wait()
    before = path.read_bytes()
    reopen(copy, path)
    copy.session.undo()
    copy.session.redo()
    assert (copy.library(), copy.keeper.path) == ([["a3-a4", "h6-h5"]], path)
    copy.session.undo()
    copy.session.undo()
    play(copy, "g6-g5")
    assert copy.library() == [["a3-a4", "g6-g5"], ["a3-a4", "h6-h5"]]
    assert path.read_bytes() == before


@pytest.mark.parametrize("text", ["", "[]", '{"version": 1, "file": "\\u0000"}', '{"version": 1, "pdn": "1. a3-a9"}'])
def test_a_damaged_bookmark_gives_a_new_game(launch, text):
    first = two_people(launch(), "a3-a4")
    first.close()
    (first.profile / "current.json").write_text(text)
    second = launch()
    assert (second.session.end.game.plies, second.library()) == (0, [["a3-a4"]])


def test_a_full_disk_is_told_once_and_the_old_file_stays_whole(user, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    user.start()
    user.tap("a3 a4")
    assert user.library == [["a3-a4"]]
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        user.tap("h6 h5 b3 b4")
        assert user.library == [["a3-a4"]]
        assert "No space left" in user.dialog().text()
    assert len(user.dialogs()) == 1
    user.dialog().accept()
    user.tap("g6 g5")
    assert user.library == [["a3-a4", "h6-h5", "b3-b4", "g6-g5"]]


def test_recovery_takes_the_last_whole_draft(tmp_path, monkeypatch):
    path, journal = tmp_path / "game.pdn", Journal(tmp_path / "drafts", print)
    monkeypatch.setattr(journal, "_finish", lambda draft, path: None)  # as if killed before the disk answered
    for data in b"one", b"two", b"three":
        journal.write(path, data)
    journal.close()
    max(tmp_path.glob("drafts/*")).write_bytes(b"thr")
    journal.recover(path)
    assert (path.read_bytes(), journal.unfinished()) == (b"two", set())


@pytest.mark.skipif(sys.platform != "linux", reason="the script forks")
def test_kills_at_random_moments_lose_at_most_the_move_in_flight():
    script = Path(__file__).parents[3] / "benchmarks" / "faults.py"
    done = subprocess.run([sys.executable, script, "5", "--seed", "7"], capture_output=True, text=True, timeout=170)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("5 kills")


def test_a_kill_before_the_first_move_reaches_the_library_leaves_no_twin(launch, monkeypatch):
    first = two_people(launch())
    write = first.keeper.journal.write
    # The game's own draft is the last thing written.
    monkeypatch.setattr(first.keeper.journal, "write", lambda path, data: write(path, data) and path.suffix != ".pdn")
    play(first, "a3-a4")
    first.close()
    second = launch()
    play(second, "h6-h5")
    assert second.library() == [["a3-a4", "h6-h5"]]


def test_a_profile_that_cannot_be_written_is_told_and_play_goes_on(user):
    (user.workspace.profile / "locks").write_text("not a folder")
    user.start()
    user.tap("a3 a4")
    assert "could not be saved in your library" in user.dialog().text()
    assert user.moves == ["a3-a4"]
