import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine.pdn import read_games
from dama_qt.database.crosstable import crosstable
from dama_qt.database.query import Query
from dama_qt.features.analysis.entry.move_field import MoveField
from dama_qt.pages.notation import FEDERATION
from dama_qt.pages.requests import OpenFiles, PrintGames
from dama_qt.ui.widgets import ElidedLabel


def games(whites):
    return "".join(f'[White "{white}"]\n[Black "Ayşe Işık"]\n\n1. a3-a4   h6-h5 *\n\n' for white in whites)


@pytest.fixture
def imported(user, library, tmp_path):
    """Imports files, given by name, and returns each collection's games by their White."""

    def imported(files, into=None, encoding="utf-8"):
        (folder := tmp_path / "Kulüp").mkdir(exist_ok=True)
        for name, text in files.items():
            (folder / name).write_bytes(text.encode(encoding))
        library.importer.start([folder / name for name in files], into)
        user.wait_for_the_pool()
        read = user.app.collections.folder.read
        return {name: "".join(g.tags["White"] for g in read_games(read(name))) for name in user.app.collections.names}

    return imported


def test_each_file_makes_a_collection_and_lone_games_make_one_together(user, imported):
    files = {"a.pdn": games("A"), "Lig.pdn": games("BC"), "d.txt": "Beyaz: D\n1) A3–A4 h6h5"}
    assert imported(files) == {"Kulüp": "AD", "Lig": "BC"}
    assert user.app.collections.folder.read("Lig").decode() == games("BC")[:-1]
    user.app.collections.rename("Lig", "Final")
    assert imported(files) == {"Final": "BC", "Kulüp": "AD"}
    assert imported({"Final.pdn": games("BCE").replace("\n", "\r\n")}, encoding="cp1254")["Final"] == "BCE"
    assert imported({"final.pdn": games("XY")})["final (2)"] == "XY"
    assert imported({"My games.pdn": games("VW")})["My games (2)"] == "VW"
    assert imported({"more.pdn": games("FB").replace("   ", " ")}, into="Final")["Final"] == "BCEF"
    assert (user.library, user.dialogs()) == ([], [])


def test_quit_during_an_import_asks_and_leaves_nothing_half_done(user, library, tmp_path):
    (path := tmp_path / "large.pdn").write_text(games(range(100_000)), encoding="utf-8")
    library.importer.start([path])
    assert not user.window.close()
    assert "still importing" in user.dialog().text()
    user.click("Quit Anyway", user.dialog())
    user.wait_until(lambda: not user.window.isVisible())
    user.wait_for_the_pool()
    assert user.app.collections.names == []


def test_the_game_on_screen_is_added_and_a_deleted_collection_comes_back(user):
    user.start(white="=Ali", black="<b>Can")
    user.tap("c3 c4")
    for name in "=A/B", "":
        user.choose("Add to Collection")
        QTest.keyClicks(user.dialog().name, name)
        QTest.keyClick(user.dialog().name, Qt.Key.Key_Return)
        user.wait_for_the_pool()
    assert not user.action("Bring Back Deleted Games").isVisible()
    user.app.collections.delete_collection("=A/B")
    user.wait_for_the_pool()
    user.choose("Bring Back Deleted Games")
    user.click("Bring Back", user.dialog())
    user.wait_for_the_pool()
    (game,) = read_games(user.app.collections.folder.read("=A/B"))
    assert (game.tags["White"], game.tags["Black"]) == ("=Ali", "<b>Can")


def test_enter_on_a_file_of_problems_imports_it_and_shows_no_solution(user, tmp_path):
    (path := tmp_path / "set.pdn").write_text('[DamaGoal "win"]\n[FEN "W:Wa2,d3:Bd4,d6"]\n\n1. d3xd7 *\n')
    user.send(OpenFiles((path,)))
    QTest.keyClick(user.dialog().table, Qt.Key.Key_Return)
    user.wait_until(lambda: user.app.collections.names == ["set"])
    assert user.documents.tabs == ()


def test_a_file_of_problems_is_listed_by_title_and_side(user, tmp_path):
    (path := tmp_path / "set.pdn").write_text('[Event "Shot"] [FEN "W:Wa2:Bd6,h6"] *\n\n[FEN "B:Wa2:Bd6,h6"] *\n')
    user.send(OpenFiles((path,)))
    model = user.dialog().table.model()
    cells = [model.index(row, column).data() for row in range(2) for column in range(model.columnCount())]
    assert cells == ["Shot", "White to move", "Puzzle 2", "Black to move"]


def test_closing_the_tab_of_a_collections_game_saves_it_without_a_question(user, imported):
    imported({"Lig.pdn": games("AB")})
    collections, page = user.app.collections, user.go("Games")
    user.wait_for_the_pool()
    user.click("Open", page)
    user.wait_until(lambda: bool(user.documents.tabs))
    with user.page.document().edit() as record:
        record.end.comment = "iyi"
    assert "Lig*" in user.window.windowTitle()
    user.press("Ctrl+W")
    user.wait_until(lambda: not user.documents.tabs)
    assert sorted(game.record.end.comment for game in read_games(collections.folder.read("Lig"))) == ["", "iyi"]
    assert (user.dialogs(), user.library) == ([], [])


def pairing(white, black, moves):
    return f'[Event "Kupa"]\n[White "{white}"]\n[Black "{black}"]\n[Result "1-0"]\n\n{moves} 1-0\n\n'


MISTYPED = "1. a3-a4 h6-h5 2. b3-b5 g6-g5 3. b4-c4 f6-f5"
CUP = pairing("A", "B", MISTYPED) + pairing("B", "C", "1. c3-c4") + pairing("C", "Bay", "")


def errors(user):
    return [bool(game.error) for game in read_games(user.app.collections.folder.read("Kupa"))]


def test_a_mistyped_game_counts_and_its_correction_takes_its_place(user, library, imported, tmp_path):
    (path := tmp_path / "Kupa.pdn").write_text(CUP)
    library.importer.start([path])
    assert "b3-b5" in user.dialog().text()
    user.wait_until(lambda: len(user.app.index.catalogue.game_tags("Kupa")) == 3)
    assert [each.points for each in crosstable(user.app.index.catalogue.game_tags("Kupa")).standings] == [1, 1, 1]
    assert user.app.index.catalogue.search(Query("Kupa")).totals == (3, 2, 0, 0)
    user.click("Correct the Moves", user.dialog())
    user.wait_until(lambda: bool(user.documents.tabs))
    field = user.window.findChild(MoveField)
    QTest.keyClicks(field, "b3-b4\r")
    user.choose("Save the Game and Finish")
    user.wait_until(lambda: not user.documents.tabs)
    assert errors(user) == [False, False, False]
    assert imported({"Kupa.pdn": CUP}) == {"Kupa": "ABC"}
    assert errors(user) == [False, False, False]


def test_a_mistyped_game_does_not_print_as_a_whole_one(user, library, tmp_path, monkeypatch):
    (path := tmp_path / "Kupa.pdn").write_text(CUP)
    library.importer.start([path])
    user.click("Close", user.dialog())
    user.wait_for_the_pool()
    taken = []
    monkeypatch.setattr(next(each for each in user.dama.features if PrintGames in each.takes), "take", taken.append)
    user.action("Print the Collection…").trigger()
    user.wait_until(lambda: bool(taken))
    assert ["b3-b5" in record.end.comment for record in taken[0].records] == [True, False, False]


def test_a_file_that_was_corrected_replaces_its_damaged_game(user, library, imported, tmp_path):
    (path := tmp_path / "Kupa.pdn").write_text(CUP)
    library.importer.start([path])
    user.click("Close", user.dialog())
    assert imported({"Kupa.pdn": CUP.replace("b3-b5", "b3-b4")}) == {"Kupa": "ABC"}
    assert errors(user) == [False, False, False]


PROBLEMS = "".join(
    f'[DamaGoal "win"]\n[FEN "W:W{square},d3:Bd4,d6"]\n\n1. d3xd7 1-0\n\n' for square in ("a2", "b2", "c2")
)


def test_a_chosen_problem_is_set_and_its_solution_is_shown_only_on_request(user, tmp_path):
    def is_set(square):
        picture = user.page.picture()
        return bool(picture) and picture.position.fen == f"W:W{square},d3:Bd4,d6" and not user.documents.tabs

    (path := tmp_path / "set.pdn").write_text(PROBLEMS)
    user.send(OpenFiles((path,)))
    for key in Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return:
        QTest.keyClick(user.dialog().table, key)
    user.wait_until(lambda: is_set("c2"))
    puzzles, games = user.page, user.go("Games")
    user.wait_until(lambda: is_set("a2"))
    assert not games.results.totals.isVisible()
    user.window.activateWindow()
    user.wait_until(games.table.hasFocus)
    QTest.keyClick(games.table, Qt.Key.Key_Down)
    QTest.keyClick(games.table, Qt.Key.Key_Return)
    user.wait_until(lambda: user.page is puzzles and is_set("b2"))
    user.click("Solution", user.go("Games"))
    user.wait_until(lambda: bool(user.documents.tabs))


def test_a_game_that_the_rules_have_ended_is_not_unfinished_and_is_previewed_in_the_chosen_notation(user, imported):
    over = '[White "A"]\n[Black "B"]\n[FEN "W:Wa2,d3:Bd4,d6"]\n\n1. d3xd7 *\n\n'
    imported({"Lig.pdn": over + games("C")})
    page = user.go("Games")
    user.wait_until(lambda: page.document() is not None)
    assert not page.play_on.isVisible()
    QTest.keyClick(page.table, Qt.Key.Key_Right)
    user.app.settings.set(FEDERATION, True)
    assert any("d3xd4xd6" in label.text() for label in page.preview.findChildren(ElidedLabel))
