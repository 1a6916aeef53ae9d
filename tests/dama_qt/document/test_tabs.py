import threading

import pytest

from dama_engine import DamaError, Side
from dama_engine.pdn import write_game
from dama_qt.base.disk import outside_queue, profile_queue
from dama_qt.document import autosave


@pytest.fixture
def club(tmp_path):
    path = tmp_path / "club.pdn"
    path.write_text("1. a3a4 *\n1. b3b4 *\n")
    return path


def test_tabs_return_with_cursor_side_edits_and_source(start, club):
    first = start()
    outside, pasted = first.open(club, 1), first.open("1. c3-c4 a6-a5 (1... b6-b5) *")
    first.add(outside, "h6-h5")
    pasted.show(pasted.record.root.children[0].children[1])
    pasted.flip()
    first.documents.set_mode(pasted, "review")
    first.documents.activate(outside)
    first.close()
    second = start()
    outside, pasted = second.documents.tabs
    assert second.documents.active is outside
    assert (str(pasted.current.move), pasted.is_flipped, second.documents.mode_of(pasted)) == ("b6-b5", True, "review")
    assert (second.documents.source_of(outside).path, second.documents.would_lose_edits(outside)) == (club, True)
    assert second.save(outside, club, may_replace=False) is None
    assert club.read_text().startswith("1. a3a4 *\n[")
    assert club.read_text().endswith("1. b3-b4 h6-h5 *\n")
    second.documents.close_tab(outside)
    second.close()
    assert len(start().documents.tabs) == 1


def test_opening_editing_and_saving_an_outside_game_adds_nothing_to_the_library(start, club):
    copy = start()
    for move in "h6-h5", "c3-c4", "g6-g5":
        tab = copy.open(club, 0)
        assert (copy.open(club, 0), copy.documents.is_modified(tab)) == (tab, False)
        copy.add(tab, move)
        assert copy.documents.is_modified(tab)
        assert copy.save(tab, club, may_replace=False) is None
        assert not copy.documents.is_modified(tab)
        copy.documents.close_tab(tab)
    assert copy.library() == []
    assert "1. a3-a4 h6-h5 2. c3-c4 g6-g5" in club.read_text()


def test_two_games_of_one_file_are_both_saved_unless_another_program_changes_it(start, club):
    copy = start()
    tabs = copy.open(club, 0), copy.open(club, 1)
    for tab in tabs:
        copy.add(tab, "h6-h5")
        assert copy.save(tab, club, may_replace=False) is None
    assert club.read_text().count("h6-h5") == 2
    club.write_text("1. d3d4 *")
    assert isinstance(copy.save(tabs[0], club, may_replace=False), DamaError)
    assert club.read_text() == "1. d3d4 *"


def test_save_does_not_wait_for_the_disk(start, club):
    copy, disk = start(), threading.Event()
    copy.add(tab := copy.open(club, 0), "h6-h5")
    outside_queue.submit(lambda: disk.wait(60))
    profile_queue.submit(lambda: disk.wait(60))
    copy.documents.save(tab, club)
    copy.new_game("a3-a4").documents.open(copy.documents.in_play)
    assert "h6-h5" not in club.read_text()
    disk.set()
    copy.close()
    assert "h6-h5" in club.read_text()


def test_opening_a_file_writes_the_game_out_once(start, club, monkeypatch):
    copy, calls = start(), []
    monkeypatch.setattr(autosave, "write_game", lambda record, **how: calls.append(1) or write_game(record, **how))
    copy.open(club, 0)
    assert calls == [1]


def test_an_edited_outside_game_that_leaves_play_becomes_a_tab(start, club):
    copy = start()
    copy.documents.play(document := copy.open(club, 0))
    assert copy.documents.tabs == ()
    copy.play("h6-h5").new_game()
    assert (copy.documents.tabs, copy.documents.would_lose_edits(document), copy.library()) == ((document,), True, [])


def test_the_tab_of_an_unfinished_game_is_a_copy_stored_once_edited(start):
    copy = start().new_game("a3-a4")
    documents = copy.documents
    assert documents.open(documents.in_play) is documents.open(documents.in_play)
    tab = copy.play("h6-h5").documents.open(documents.in_play)
    assert (documents.tabs, copy.library()) == ((tab,), [["a3-a4", "h6-h5"]])
    copy.add(tab, "b3-b4")
    assert copy.library() == [["a3-a4", "h6-h5"], ["a3-a4", "h6-h5", "b3-b4"]]
    assert copy.session.end.game.plies == 2


@pytest.mark.parametrize("restarts", [False, True])
def test_the_tab_of_a_finished_game_takes_its_file(start, restarts):
    copy = start().new_game("a3-a4 h6-h5")
    copy.session.resign(Side.WHITE)
    path, tab = copy.path, copy.documents.open(copy.documents.in_play)
    if restarts:
        copy.close()
        copy = start()
        (tab,) = copy.documents.tabs
    with tab.edit() as record:
        record.end.comment = "mine"
    assert (copy.open(path), copy.session.end.comment) == (tab, "")
    copy.documents.close_tab(tab)
    assert copy.documents.open(copy.documents.in_play).record.end.comment == "mine"
    copy.session.undo()
    copy.play("b3-b4")
    assert copy.library() == [["a3-a4", "h6-h5"], ["a3-a4", "h6-h5", "b3-b4"]]
    assert "{mine}" in path.read_text()


@pytest.mark.parametrize("closes_tab", [False, True])
def test_online_state_stays_in_the_games_own_file(start, tmp_path, closes_tab):
    def set_state(state):
        with documents.in_play.edit() as record:
            record.tags["DamaOnline"] = state

    copy = start().new_game("a3-a4")
    documents = copy.documents
    set_state("first")
    assert "DamaOnline" not in documents.open(documents.in_play).record.tags
    copy.session.resign(Side.WHITE)
    tab = documents.open(documents.in_play)
    copy.save(tab, saved := tmp_path / "copy.pdn")
    assert "DamaOnline" not in saved.read_text()
    if closes_tab:
        documents.close_tab(tab)
    set_state("rematch")
    assert (copy.library(), '[DamaOnline "rematch"]' in copy.path.read_text()) == ([["a3-a4"]], True)
