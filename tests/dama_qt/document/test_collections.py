import errno
import os
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dama_engine import DamaError, Level
from dama_engine.pdn import files, read_games
from dama_qt.base.disk import collections_queue, profile_queue
from dama_qt.database.collections import MY_GAMES, ChangeReport, Collections, GameRef
from dama_qt.document import file_parts
from dama_qt.document.collection_names import LONGEST_NAME, collection_name, file_name, tidy_name
from dama_qt.game.setup import Seat, Setup


def text(white, moves="1. a3-a4 h6-h5 *"):
    return f'[White "{white}"]\n[Black "Işık"]\n\n{moves}\n'


def record(white, moves="1. a3-a4 h6-h5 *"):
    return next(read_games(text(white, moves))).record


def replace_all_but_club(temporary, target, replace=Path.replace):
    if target.name == "Club.pdn":
        raise PermissionError(errno.EACCES, "Access is denied")
    return replace(temporary, target)


class Desk:
    """A running copy, with its collections."""

    def __init__(self, copy):
        self.copy, self.documents = copy, copy.documents
        self.collections = Collections(copy.documents)

    def do(self, change, *arguments):
        results = []
        getattr(self.collections, change)(*arguments, results.append)
        collections_queue.wait()
        return results[0]

    def fill(self, name, whites):
        return self.do("add", name, [record(white) for white in whites]).refs

    def games(self, name):
        return self.copy.finish(self.collections.read(name))

    def whites(self, name):
        return "".join(game.record.tags["White"] for game in self.games(name))

    def lengths(self, name):
        return [len(list(game.record.root.line())) for game in self.games(name)]

    def open(self, ref):
        (game,) = self.copy.finish(self.collections.load([ref]))
        return self.documents.open(self.collections.document_for(game))


@pytest.fixture
def desk(start):
    return Desk(start())


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*'<>:"/\\|?*.% =İıع😀2F\t\x7f\u200f', "CON", "nul", "COM1", ".pdn"])))
def test_any_name_has_a_file_that_windows_allows(parts):
    if name := tidy_name(tidy_name("".join(parts))[:LONGEST_NAME]):
        path = PureWindowsPath("folder") / file_name(name)
        assert (path.parent.name, collection_name(path)) == ("folder", name)
        assert not set(path.name) & set('<>:"|?*')
        assert path.name.partition(".")[0].strip().upper() not in ("", "CON", "NUL", "COM1")
        assert len(path.name.encode()) <= 220


def test_names_that_differ_only_in_case_are_one_collection(desk):
    desk.fill("IŞIK/2024.", "A")
    assert isinstance(desk.do("create", "ışık/2024."), DamaError)
    assert desk.do("add", "işik/2024.", [record("B")]).collection == "IŞIK/2024."
    assert desk.do("rename", "IŞIK/2024.", "Işık/2024.") == ChangeReport("Işık/2024.")
    assert (desk.collections.names, desk.whites("Işık/2024.")) == (["Işık/2024."], "AB")


def test_a_ref_finds_its_own_game_or_none(desk):
    a, b, c = desk.fill("Club", "ABC")
    desk.copy.finish(desk.collections.load([a]))
    desk.do("delete", [a])
    assert [game.record.tags["White"] for game in desk.copy.finish(desk.collections.load([c, a, b]))] == ["C", "B"]
    assert isinstance(desk.do("delete", [a]), DamaError)
    assert desk.whites("Club") == "BC"


def test_undo_puts_games_and_collections_back_in_their_places(desk):
    _, b, c, d = desk.fill("Club", "ABCD")
    desk.fill("Other", "C")
    assert desk.do("move", [b, c], "Other").known == 1
    desk.do("delete", [d])
    desk.do("rename", "Club", "Lig")
    desk.do("delete_collection", "Other")
    assert (desk.collections.names, desk.whites("Lig")) == (["Lig"], "A")
    while desk.collections.can_undo:
        assert isinstance(desk.do("undo"), ChangeReport)
    assert (desk.whites("Lig"), desk.whites("Other"), desk.collections.folder.deleted()) == ("ABCD", "C", [])


def test_undo_tells_apart_two_collections_that_had_one_name(desk):
    desk.do("delete", desk.fill("Club", "AB")[:1])
    desk.do("delete_collection", "Club")
    desk.fill("Club", "X")
    desk.do("rename", "Club", "Other")
    desk.fill("Club", "Y")
    desk.do("undo")
    desk.do("undo")
    assert {name: desk.whites(name) for name in desk.collections.names} == {"Club": "Y", "Club (2)": "AB", "Other": "X"}


@pytest.mark.parametrize("target", [MY_GAMES, "Other"])
def test_undoing_a_move_leaves_a_game_that_was_edited_since_and_says_so(desk, target):
    tab = desk.open(desk.do("move", desk.fill("Club", "AB"), target).refs[0])
    tab.show(tab.record.end)
    desk.copy.add(tab, "a4-b4")
    desk.documents.save_now()
    desk.documents.close_tab(tab)
    assert desk.do("undo").kept == 1
    assert (desk.lengths("Club"), desk.lengths(target)) == ([2, 2], [3])


def test_a_deleted_collection_takes_its_tabs_edit_along_behind_another_change(desk):
    tab = desk.open(*desk.fill("Club", "A"))
    desk.copy.add(tab, "b3-b4")
    desk.collections.create("Other")
    desk.do("delete_collection", "Club")
    desk.documents.save_now()
    assert desk.collections.names == ["Other"]


def test_a_save_during_a_move_follows_the_game(desk):
    a, _ = desk.fill("Club", "AB")
    tab = desk.open(a)
    tab.show(tab.record.end)
    desk.copy.add(tab, "a4-b4")
    desk.collections.move([a], "Other")
    desk.documents.save(tab, tab.source.path)
    collections_queue.wait()
    assert (desk.whites("Club"), desk.lengths("Other"), tab.source.name) == ("B", [3], "Other")


def test_what_was_deleted_comes_back_after_a_restart(desk, start):
    desk.do("delete", desk.fill("Club", "AB")[:1])
    desk.fill("CON", "C")
    desk.do("delete_collection", "CON")
    desk.copy.close()
    desk = Desk(start())
    desk.fill("con", "D")
    for deleted in desk.collections.folder.deleted():
        desk.do("bring_back", deleted)
    assert {name: desk.whites(name) for name in desk.collections.names} == {"Club": "BA", "con": "D", "CON (2)": "C"}


def test_a_tab_saves_its_game_to_its_place_whatever_has_happened_around_it(desk):
    a, b, _ = desk.fill("Club", "ABC")
    tab = desk.open(b)
    assert desk.open(b) is tab
    tab.show(tab.record.end)
    desk.do("delete", [a])
    desk.do("rename", "Club", "Lig")
    desk.fill("Lig", "D")
    desk.copy.add(tab, "a4-b4")
    desk.documents.save_now()
    assert (desk.whites("Lig"), desk.lengths("Lig"), desk.documents.is_modified(tab)) == ("BCD", [3, 2, 2], False)
    desk.do("move", [desk.collections.ref_of(tab)], "Best")
    desk.copy.add(tab, "h5-g5")
    desk.documents.save_now()
    assert (desk.whites("Lig"), desk.lengths("Best")) == ("CD", [4])
    desk.do("undo")
    assert desk.copy.library() == []


def test_two_copies_that_edit_one_game_keep_both_forms(desk, start):
    (ref,) = desk.fill("Club", "A")
    other = Desk(start())
    for each, tab, moves in (desk, desk.open(ref), "a4-b4"), (other, other.open(ref), "b3-b4 h5-g5"):
        tab.show(tab.record.end)
        each.copy.add(tab, moves)
        each.documents.save_now()
    assert desk.lengths("Club") == [3, 4]


def test_a_full_disk_leaves_the_file_whole_and_the_edit_for_the_next_start(desk, start, monkeypatch):
    def no_space(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    a, b = desk.fill("Club", "AB")
    tab = desk.open(a)
    tab.show(tab.record.end)
    desk.copy.add(tab, "a4-b4")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        assert desk.do("move", [b], "Other").errno == desk.do("delete", [b]).errno == errno.ENOSPC
        desk.copy.close()
    desk = Desk(start())
    assert desk.lengths("Club") == [2, 2]
    desk.documents.save_now()
    assert desk.lengths("Club") == [3, 2]


def test_a_move_out_of_a_file_that_cannot_be_replaced_leaves_the_game_in_both(desk, monkeypatch):
    refs = desk.fill("Club", "AB")
    monkeypatch.setattr(Path, "replace", replace_all_but_club)
    assert desk.do("move", refs[:1], "Other").errno == errno.EACCES
    assert (desk.whites("Club"), desk.whites("Other")) == ("AB", "A")
    monkeypatch.undo()
    desk.do("move", refs[:1], "Other")
    assert (desk.whites("Club"), desk.whites("Other")) == ("B", "A")


def test_what_another_program_writes_during_a_change_is_not_overwritten(desk):
    desk.fill("Club", "A")
    folder = desk.collections.folder

    def change():
        with folder.changing("Club") as games:
            games.texts.clear()
            folder.path("Club").write_text(text("Outsider"), encoding="utf-8")

    with pytest.raises(DamaError, match="another program"):
        collections_queue.call(change)
    assert desk.whites("Club") == "Outsider"


def test_a_large_cut_leaves_the_old_game_among_the_deleted(desk):
    (ref,) = desk.do("add", "Club", [record("A", "1. a3-a4 h6-h5 2. a4-b4 h5-g5 *")]).refs
    tab = desk.open(ref)
    with tab.edit() as edited:
        edited.root.children[0].children[0].remove()
    desk.documents.save_now()
    desk.do("bring_back", *desk.collections.folder.deleted())
    assert desk.lengths("Club") == [1, 4]


def test_replacing_skips_an_open_game(desk):
    desk.open(desk.fill("Club", "AB")[0])
    games = desk.games("Club")
    for game in games:
        game.record.tags["White"] += "!"
    outcome = desk.do("replace", games)
    assert (outcome.count, outcome.kept, desk.whites("Club")) == (1, 1, "AB!")


def test_a_game_of_the_record_stays_in_my_games_and_its_copies_have_no_secret(desk, tmp_path):
    desk.copy.new_game("a3-a4", Setup((Seat("A"), Seat(level=Level.EASY))))
    desk.documents.in_play.set_tag("DamaOnline", "secret")
    against_computer = desk.copy.path
    friendly = desk.copy.new_game("b3-b4", Setup((Seat("B"), Seat("C")))).path
    desk.copy.new_game()
    profile_queue.wait()
    refs = [GameRef(MY_GAMES, path.name) for path in (against_computer, friendly)]
    desk.do("export", refs, exported := tmp_path / "out.pdn")
    outcome = desk.do("move", refs, "Club")
    assert (outcome.count, outcome.kept, against_computer.exists(), friendly.exists()) == (2, 1, True, False)
    assert b"secret" in against_computer.read_bytes()
    assert b"secret" not in exported.read_bytes() + desk.collections.folder.read("Club")
    (back,) = desk.copy.finish(desk.collections.load(desk.do("copy", outcome.refs[:1], MY_GAMES).refs))
    assert "DamaId" not in back.record.tags


def test_a_change_past_the_size_limit_is_refused(desk, monkeypatch):
    desk.fill("Club", "AB")
    monkeypatch.setattr(files, "MAX_BYTES", len(desk.collections.folder.read("Club")) + 10)
    assert "100 MB at most" in str(desk.do("add", "Club", [record("C")]))
    assert desk.whites("Club") == "AB"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1254", "utf-16"])
@pytest.mark.parametrize("ending", [" *", " 1-0", ""])
def test_a_file_that_another_program_wrote_is_changed_without_loss(desk, encoding, ending):
    desk.do("create", "Club")
    games = "\n".join(text(white, "1. a3-a4 {Şaşırtıcı} h6-h5" + ending) for white in "ABC")
    desk.collections.folder.path("Club").write_bytes(games.replace("\n", "\r\n").encode(encoding))
    before = desk.games("Club")
    desk.do("delete", [before[1].ref])
    desk.fill("Club", "D")
    assert desk.whites("Club") == "ACD"
    assert [game.record for game in desk.games("Club")[:2]] == [before[0].record, before[2].record]


@pytest.mark.parametrize(
    "data", [text("يوسف").encode("cp1256", "replace"), text("Çağrı").encode().replace(b"\x9f", b"")]
)
def test_a_file_that_is_not_utf_8_is_kept_as_it_was_before_its_first_change(desk, monkeypatch, data):
    desk.do("create", "Club")
    desk.collections.folder.path("Club").write_bytes(data)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_all_but_club)
        assert desk.do("add", "Club", [record("A")]).errno == errno.EACCES
    desk.fill("Club", "A")
    desk.fill("Club", "B")
    assert [each.path.read_bytes() for each in desk.collections.folder.deleted()] == [data]


def test_a_file_that_is_changed_in_parts_keeps_every_other_byte(desk, monkeypatch):
    monkeypatch.setattr(file_parts, "PART", 70)
    desk.do("create", "Club")
    games = [text(white, "1. a3-a4 {as in *\n\n" + text("Quoted") + "} h6-h5 *") for white in "ABCDEF"]
    desk.collections.folder.path("Club").write_bytes("\n".join(games).encode())
    desk.do("delete", [desk.games("Club")[3].ref])
    assert desk.collections.folder.read("Club").decode() == "\n".join(games[:3] + games[4:])


def test_undo_brings_back_one_of_two_equal_games(desk):
    desk.do("create", "Club")
    desk.collections.folder.path("Club").write_text("\n".join(map(text, "ABA")), encoding="utf-8")
    desk.do("delete", [desk.games("Club")[0].ref])
    desk.do("undo")
    assert desk.whites("Club") == "ABA"


def test_a_tab_s_game_is_not_added_twice_when_a_kill_came_before_its_bookmark(desk):
    tab = desk.open(*desk.fill("Club", "A"))
    tab.show(tab.record.end)
    desk.copy.add(tab, "a4-b4")
    before = tab.source
    desk.documents.save_now()
    tab.source = before
    desk.documents.save_now()
    assert (desk.lengths("Club"), desk.documents.is_modified(tab)) == ([3], False)


def test_a_newer_release_s_collections_are_not_changed(desk):
    desk.fill("Club", "A")
    (desk.collections.folder.folder / "version.txt").write_text("2")
    assert "newer" in str(desk.do("delete_collection", "Club"))


def test_a_kill_during_a_change_loses_no_game():
    script = Path(__file__).parents[3] / "benchmarks" / "collection_kills.py"
    run = subprocess.run([sys.executable, script, "3"], capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr) == (0, "")
