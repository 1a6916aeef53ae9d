import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from dama_engine import Level, Position, Rules, Side
from dama_engine.pdn import read_games
from dama_qt.base.disk import Disk, profile_queue
from dama_qt.base.journal import Journal
from dama_qt.database.index import Index
from dama_qt.database.query import Query, Result
from dama_qt.game.setup import Seat, Setup, TimeControl

PROBLEM = Position.from_fen("W:Wa3,b2:Bg7,h7")


@pytest.mark.parametrize("moves", ["", "a3-a4"])
def test_a_restart_brings_back_the_game_with_its_players_level_and_rules(start, searches, moves):
    searches.hold()
    setup = Setup((Seat("Ayşe"), Seat(level=Level.HARD)), Rules.CASUAL)
    first = start().new_game(moves, setup, PROBLEM)
    searches.release()
    first.close()
    second = start()
    assert (second.session.record, second.session.setup) == (first.session.record, setup)
    assert second.library() == [moves.split()]


def test_new_games_lose_nothing_and_leave_no_litter(start):
    copy = start().new_game("a3-a4").new_game()
    copy.new_game("b3-b4").session.undo()
    copy.new_game("c3-c4")
    assert copy.library() == [["a3-a4"], ["c3-c4"]]
    copy.close()
    assert not [*copy.profile.glob("drafts/*"), *copy.profile.glob("locks/*")]


def test_two_copies_never_write_one_game(start):
    first = start().new_game("a3-a4")
    first.documents.open(first.load("1. b3-b4 *"))
    second = start()
    assert (second.session.end.game.plies, second.documents.tabs) == (0, ())
    second.documents.play(second.load(first.path))
    second.play("h6-h5")
    first.play("g6-g5")
    assert second.library() == [["a3-a4", "g6-g5"], ["a3-a4", "h6-h5"], ["b3-b4"]]


def test_a_takeback_in_a_finished_game_from_the_library_makes_a_new_game(start):
    copy = start().new_game("a3-a4 h6-h5")
    copy.session.resign(Side.WHITE)
    path = copy.path
    copy.new_game().documents.play(copy.load(path))
    before = path.read_bytes()
    copy.session.undo()
    copy.session.redo()
    assert (copy.library(), copy.path) == ([["a3-a4", "h6-h5"]], path)
    copy.session.undo()
    copy.session.undo()
    copy.play("g6-g5")
    assert copy.library() == [["a3-a4", "g6-g5"], ["a3-a4", "h6-h5"]]
    assert path.read_bytes() == before


def test_a_game_that_has_just_ended_outlives_undo(start):
    copy = start().new_game("a3-a4 h6-h5")
    copy.session.resign(Side.WHITE)
    for _ in range(3):
        copy.session.undo()
    assert copy.library() == [["a3-a4", "h6-h5"]]


@pytest.mark.parametrize("text", ["", "[]", '{"version": 1, "file": "\\u0000"}', '{"version": 2, "pdn": "1. a3-a9"}'])
def test_a_damaged_bookmark_gives_a_new_game(start, text):
    first = start().new_game("a3-a4")
    first.close()
    (first.profile / "current.json").write_text(text)
    second = start()
    assert (second.session.end.game.plies, second.library()) == (0, [["a3-a4"]])


def test_a_full_disk_is_told_once_and_all_is_unsaved_until_there_is_room(start, full_disk):
    copy, told = start().new_game("a3-a4"), []
    copy.documents.troubled.connect(told.append)
    with full_disk():
        copy.play("h6-h5").new_game("b3-b4 g6-g5").new_game()
        assert (copy.documents.save_now(), copy.documents.is_unsaved) == (False, True)
        assert copy.library() == [["a3-a4"]]
    assert len(told) == 1
    assert (copy.documents.save_now(), copy.documents.is_unsaved) == (True, False)
    assert copy.library() == [["a3-a4", "h6-h5"], ["b3-b4", "g6-g5"]]
    assert not list(copy.profile.glob("drafts/*"))


def test_what_the_profile_could_not_take_can_be_saved_elsewhere(start, full_disk, tmp_path):
    copy = start()
    (tmp_path / "club.pdn").write_text("1. c3-c4 *")
    tab = copy.open(tmp_path / "club.pdn")
    with full_disk():
        copy.new_game("a3-a4 h6-h5").new_game("b3-b4").add(tab, "a6-a5")
    copy.documents.save_unsaved_to(path := tmp_path / "rescued.pdn")
    assert sorted(game.record.end.game.plies for game in read_games(path.read_bytes())) == [1, 2, 2]


@pytest.mark.parametrize("full_disk", [(Path, "replace")], indirect=True)
def test_a_draft_that_could_not_be_put_in_place_waits_for_the_next_start(start, full_disk):
    with full_disk():
        start().new_game("a3-a4 h6-h5").close()
    assert start().library() == [["a3-a4", "h6-h5"]]


def test_recovery_takes_the_last_whole_draft(qapp, tmp_path, monkeypatch):
    path, journal = tmp_path / "games" / "game.pdn", Journal(Disk(tmp_path))
    monkeypatch.setattr(profile_queue, "submit", lambda *_: None)  # as if killed before the disk answered
    for data in b"one", b"two", b"three":
        journal.write(path, data)
    max(tmp_path.glob("drafts/*")).write_bytes(b"thr")
    journal.recover()
    assert (path.read_bytes(), list(tmp_path.glob("drafts/*"))) == (b"two", [])


@pytest.mark.parametrize(("found", "left"), [(b"one", [b"three"]), (b"two", [b"three"]), (b"ed", [b"ed", b"three"])])
@pytest.mark.parametrize("age", [0, 60])
def test_recovery_leaves_another_programs_edit_and_loses_no_move(qapp, tmp_path, monkeypatch, found, left, age):
    path, journal = tmp_path / "games" / "game.pdn", Journal(Disk(tmp_path))
    monkeypatch.setattr(profile_queue, "submit", lambda *_: None)
    journal.expect(path, b"one")
    journal.write(path, b"two")
    journal.write(path, b"three")
    path.parent.mkdir()
    path.write_bytes(found)
    os.utime(path, (path.stat().st_mtime - age,) * 2)
    journal.recover()
    assert (path.read_bytes(), sorted(each.read_bytes() for each in path.parent.iterdir())) == (left[0], left)


@pytest.mark.parametrize("full_disk", [(Path, "replace")], indirect=True)
def test_moves_that_a_full_disk_held_back_go_into_their_own_game_at_the_next_start(start, full_disk):
    copy = start().new_game("a3-a4")
    with full_disk():
        copy.play("h6-h5 b3-b4 g6-g5").close()
    assert start().library() == [["a3-a4", "h6-h5", "b3-b4", "g6-g5"]]


def test_the_games_may_be_on_another_disk(start, monkeypatch):
    def within_a_folder(move):
        def moved(source, target):
            if Path(source).parent != Path(target).parent:
                raise OSError(errno.EXDEV, "Invalid cross-device link")
            return move(source, target)

        return moved

    monkeypatch.setattr(Path, "replace", within_a_folder(Path.replace))
    monkeypatch.setattr(os, "rename", within_a_folder(os.rename))
    copy = start().new_game("a3-a4 h6-h5")
    assert copy.library() == [["a3-a4", "h6-h5"]]
    deleted = copy.documents.library.delete(copy.path)
    assert copy.library() == []
    copy.documents.library.restore(deleted, copy.path)
    assert copy.library() == [["a3-a4", "h6-h5"]]


def test_a_profile_that_cannot_be_written_is_told_and_play_goes_on(user):
    user.app.profile.mkdir(exist_ok=True)
    (user.app.profile / "games").write_text("not a folder")
    user.start()
    user.tap("a3 a4")
    assert "could not be saved in your library" in user.dialog().text()
    user.click("OK", user.dialog())
    user.tap("h6 h5")
    assert (user.moves, user.documents.is_unsaved) == (["a3-a4", "h6-h5"], True)


def test_kills_at_random_moments_lose_at_most_the_move_in_flight():
    script = Path(__file__).with_name("kills.py")
    done = subprocess.run([sys.executable, script, "5", "--seed", "7"], capture_output=True, text=True, timeout=170)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("5 kills")


def test_a_game_that_is_saved_to_a_file_before_its_first_move_is_in_the_library_too(start, tmp_path):
    copy = start().new_game()
    copy.documents.save(copy.documents.in_play, tmp_path / "saved.pdn")
    copy.documents.save_now()
    copy.add(copy.documents.in_play, "a3-a4")
    copy.new_game()
    copy.documents.save_now()
    assert (len(copy.library()), copy.documents.tabs) == (1, ())


def test_a_kill_before_the_first_move_reaches_the_library_leaves_no_twin(start, monkeypatch):
    first, write = start().new_game(), Journal.write
    with monkeypatch.context() as patch:
        patch.setattr(Journal, "write", lambda self, path, *data: path.suffix == ".pdn" or write(self, path, *data))
        first.play("a3-a4").close()
    second = start().play("h6-h5")
    assert second.library() == [["a3-a4", "h6-h5"]]
    assert second.path.stem == second.session.record.tags["DamaId"]


@pytest.mark.parametrize(("ply", "left"), [(0, []), (1, [["a3-a4"]])])
def test_a_large_cut_leaves_the_old_study_among_the_deleted(start, ply, left):
    copy = start()
    with copy.open("1. a3-a4 h6-h5 2. b3-b4 g6-g5 *").edit() as record:
        list(record.root.line())[ply].remove()
    assert copy.library() == left
    (old,) = copy.profile.glob("deleted/*.pdn")
    assert "b3-b4 g6-g5" in old.read_text()


def test_a_deleted_game_in_play_returns_with_its_next_move(start):
    copy = start().new_game("a3-a4")
    copy.documents.library.delete(copy.path)
    assert copy.library() == []
    assert copy.play("h6-h5").library() == [["a3-a4", "h6-h5"]]


def test_an_outside_edit_is_not_overwritten(start):
    copy = start().new_game("a3-a4")
    copy.library()
    path = copy.path
    path.write_text(edited := path.read_text().replace("a3-a4", "a3-a4 {mine}"))
    copy.play("h6-h5 b3-b4").library()
    copy.play("g6-g5").close()
    second = start()
    assert (second.library(), path.read_text()) == ([["a3-a4"], ["a3-a4", "h6-h5", "b3-b4", "g6-g5"]], edited)
    assert second.session.end.game.plies == 4


def test_a_problem_is_kept_without_a_move(start):
    assert start().new_game(start=PROBLEM).new_game().library() == [[]]


def test_a_saved_timed_game_holds_the_time_left(start, tmp_path, monkeypatch):
    copy = start().new_game("a3-a4", Setup(time_control=TimeControl(180)))
    monkeypatch.setattr(copy.session.clock, "readings", lambda: (180, 155))
    assert copy.save(copy.documents.in_play, path := tmp_path / "timed.pdn") is None
    assert '[DamaClocks "180.000-155.000"]' in path.read_text()


def test_the_record_counts_a_game_once_by_its_first_result(start, tmp_path):
    copy = start().new_game("a3-a4", Setup((Seat(), Seat(level=Level.HARD))))
    copy.session.resign(Side.WHITE)
    copy.documents.library.add(copy.session.record)
    copy.session.undo()
    copy.session.resign(Side.BLACK)
    copy.save(copy.documents.in_play, path := tmp_path / "mine.pdn")
    copy.open(path.read_text().replace(copy.session.record.tags["DamaId"], "a friend's"))
    assert len(copy.library()) == 4
    copy.finish((index := Index(copy.documents.library)).update())
    assert index.catalogue.search(Query()).record == {(Level.HARD, Result.LOST): 1}
