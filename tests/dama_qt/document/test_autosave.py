import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from dama_engine import Level, Position, Rules, Side
from dama_engine.pdn import read_games
from dama_qt.base.journal import Journal
from dama_qt.document.game_files import digest, load
from dama_qt.features.analysis.study.study import Study
from dama_qt.features.library.index import Index, Query, Result
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import mark_as_study, new_record


def play(copy, *moves):
    for move in moves:
        copy.session.play(copy.session.end.game.position.parse_move(move))


def two_people(copy, *moves):
    copy.session.new_game(Setup())
    play(copy, *moves)
    return copy


def reopen(copy, path):
    data = path.read_bytes()
    copy.autosave.open(next(read_games(data)).record, path, digest(data))


@pytest.mark.parametrize("moves", [[], ["a3-a4"]])
def test_a_restart_brings_back_the_game_with_its_players_level_and_rules(launch, moves):
    first = launch()
    setup = Setup((Seat("Ayşe"), Seat(level=Level.HARD)), Rules.CASUAL)
    first.session.start(new_record(setup, Position.from_fen("W:Wa3,b2:Bg7,h7")))
    play(first, *moves)
    first.close()
    second = launch()
    assert (second.session.record, second.session.setup) == (first.session.record, setup)
    assert second.library() == [moves]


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
    first.autosave.journal.wait()
    second = launch()
    assert second.session.end.game.plies == 0
    reopen(second, first.autosave.path)
    play(second, "h6-h5")
    play(first, "g6-g5")
    first.autosave.journal.wait()
    assert second.library() == [["a3-a4", "g6-g5"], ["a3-a4", "h6-h5"]]


def test_a_takeback_in_a_finished_game_from_the_library_makes_a_new_game(launch):
    copy = two_people(launch(), "a3-a4", "h6-h5")
    copy.session.resign(Side.WHITE)
    path = copy.autosave.path
    two_people(copy).autosave.journal.wait()
    before = path.read_bytes()
    reopen(copy, path)
    copy.session.undo()
    copy.session.redo()
    assert (copy.library(), copy.autosave.path) == ([["a3-a4", "h6-h5"]], path)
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
    monkeypatch.setattr(journal, "_finish", lambda *_: None)  # as if killed before the disk answered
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
    write = first.autosave.journal.write
    monkeypatch.setattr(first.autosave.journal, "write", lambda path, data: path.suffix == ".pdn" or write(path, data))
    play(first, "a3-a4")
    first.close()
    second = launch()
    play(second, "h6-h5")
    assert second.library() == [["a3-a4", "h6-h5"]]
    assert second.autosave.path.stem == second.session.record.tags["DamaId"]


def test_a_profile_that_cannot_be_written_is_told_and_play_goes_on(user):
    (user.workspace.profile / "games").write_text("not a folder")
    user.start()
    user.tap("a3 a4")
    assert "could not be saved in your library" in user.dialog().text()
    assert user.moves == ["a3-a4"]


def finish(steps):
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def no_space(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_game_that_has_just_ended_outlives_undo(launch):
    copy = two_people(launch(), "a3-a4", "h6-h5")
    copy.session.resign(Side.WHITE)
    for _ in range(3):
        copy.session.undo()
    assert copy.library() == [["a3-a4", "h6-h5"]]


@pytest.mark.parametrize(("ply", "left"), [(1, []), (2, [["a3-a4"]])])
def test_a_large_cut_leaves_the_old_study_among_the_deleted(launch, ply, left):
    copy = two_people(launch(), "a3-a4", "h6-h5", "b3-b4", "g6-g5")
    mark_as_study(copy.session.record)
    study = Study(copy.session)
    study.show(copy.session.line[ply])
    study.delete()
    (old,) = copy.profile.glob("deleted/*.pdn")
    assert (copy.library(), "b3-b4 g6-g5" in old.read_text()) == (left, True)


@pytest.mark.parametrize("failing", [(os, "fsync"), (Path, "write_bytes")])
def test_a_failed_save_is_tried_again_after_the_game_has_left_the_board(launch, monkeypatch, failing):
    copy = two_people(launch(), "a3-a4")
    copy.library()
    with monkeypatch.context() as patch:
        patch.setattr(*failing, no_space)
        play(copy, "h6-h5")
        two_people(copy, "b3-b4")
        assert copy.library() == [["a3-a4"]]
    two_people(copy)
    assert copy.library() == [["a3-a4", "h6-h5"], ["b3-b4"]]
    assert not list(copy.profile.glob("drafts/*"))


def test_a_draft_that_could_not_be_put_in_place_waits_for_the_next_start(launch, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        two_people(launch(), "a3-a4", "h6-h5").close()
    assert launch().library() == [["a3-a4", "h6-h5"]]


def test_the_games_may_be_on_another_disk(launch, monkeypatch):
    def within_a_folder(move):
        def moved(source, target):
            if Path(source).parent != Path(target).parent:
                raise OSError(errno.EXDEV, "Invalid cross-device link")
            return move(source, target)

        return moved

    monkeypatch.setattr(Path, "replace", within_a_folder(Path.replace))
    monkeypatch.setattr(os, "rename", within_a_folder(os.rename))
    copy = two_people(launch(), "a3-a4", "h6-h5")
    assert copy.library() == [["a3-a4", "h6-h5"]]
    copy.library_folder.restore(copy.library_folder.delete(copy.autosave.path, is_locked=True), copy.autosave.path)
    assert copy.library() == [["a3-a4", "h6-h5"]]


def test_an_outside_edit_is_not_overwritten(launch):
    copy = two_people(launch(), "a3-a4")
    copy.library()
    path = copy.autosave.path
    path.write_text(edited := path.read_text().replace("a3-a4", "a3-a4 {mine}"))
    play(copy, "h6-h5")
    assert (copy.library(), path.read_text()) == ([["a3-a4"], ["a3-a4", "h6-h5"]], edited)


def test_a_problem_is_kept_without_a_move(launch):
    copy = launch()
    copy.session.start(new_record(Setup(), Position.from_fen("W:Wa3,b2:Bg7,h7")))
    assert two_people(copy).library() == [[]]


def test_a_restart_remembers_the_file_and_the_place_in_it(launch, tmp_path):
    path, first = tmp_path / "club.pdn", launch()
    path.write_text("1. a3a4 *\n1. b3b4 *\n")
    first.document.open(finish(load(path)).load(1))
    play(first, "h6-h5")
    first.close()
    document = launch().document
    assert (document.path, document.is_modified) == (path, True)
    document.save_to(path, may_replace=False)
    assert path.read_text().startswith("1. a3a4 *\n[")
    assert path.read_text().endswith("1. b3-b4 h6-h5 *\n")


def test_the_record_counts_a_game_once_by_its_first_result(launch, tmp_path):
    copy = launch()
    copy.session.new_game(Setup((Seat(), Seat(level=Level.HARD))))
    play(copy, "a3-a4")
    copy.session.resign(Side.WHITE)
    copy.library_folder.add(copy.session.record)
    copy.session.undo()
    copy.session.resign(Side.BLACK)
    copy.document.save_to(path := tmp_path / "mine.pdn")
    path.write_text(path.read_text().replace(copy.session.record.tags["DamaId"], "a friend's"))
    copy.document.open(finish(load(path)))
    copy.session.amend()
    assert len(copy.library()) == 4
    finish((index := Index(copy.library_folder)).update())
    assert index.search(Query()).record == {(Level.HARD, Result.LOST): 1}
