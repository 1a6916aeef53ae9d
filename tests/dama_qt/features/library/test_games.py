import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine import Level, Side
from dama_qt.features.library.index import Result


@pytest.fixture
def page(user):
    return user.window.games.page


def wait_for(user, page, *whites):
    user.wait_until(lambda: sorted(row.white for row in page.list.games.rows) == list(whites))


def test_played_games_are_listed_searched_previewed_and_played_on(user, page):
    user.click("Games")
    user.wait_until(lambda: page.heading.text() == "No games yet")
    user.start(white="Ali", black=Level.EASY)
    user.tap("a3 a4")
    user.session.resign(Side.WHITE)
    user.start(white="İlkay")
    user.tap("c3 c4 h6 h5")
    user.start()
    user.click("Games")
    wait_for(user, page, "Ali", "İlkay")
    assert page.record.counts[Level.EASY, Result.LOST].text() == "1"
    QTest.keyClicks(page.search.text, "ilk")
    wait_for(user, page, "İlkay")
    user.wait_until(lambda: page.preview.diagram.game.plies == 2)
    QTest.keyClick(page.list, Qt.Key.Key_Left)
    assert str(page.preview.diagram.game.last_move) == "c3-c4"
    user.click("Open", page)
    user.wait_until(user.board.isVisible)
    user.tap("d3 d4")
    assert user.library[1:] == [["c3-c4", "h6-h5", "d3-d4"]]


def test_delete_can_be_undone(user, page):
    user.start(white="Ali")
    user.tap("a3 a4")
    user.click("Games")
    wait_for(user, page, "Ali")
    user.click("Delete", page)
    assert user.library == []
    user.click("Undo delete", page)
    wait_for(user, page, "Ali")
    assert user.library == [["a3-a4"]]


def test_a_game_that_another_copy_is_playing_is_not_deleted(user, page, launch):
    user.start(white="Ali")
    user.tap("a3 a4")
    user.start()
    user.click("Games")
    wait_for(user, page, "Ali")
    lock = launch().library_folder.lock(next(user.workspace.library_folder.folder.iterdir()))
    user.click("Delete", page)
    lock.release()
    assert "another Dama window" in user.dialog().text()
    assert user.library == [["a3-a4"]]


def test_importing_names_the_bad_games_and_keeps_the_others(user, page, tmp_path):
    path = tmp_path / "club.pdn"
    path.write_text('[White "Ali"]\n1. a3-a4 *\n[White "Bad"]\n1. a3-a9 *\n[White "Can"]\n1. b3-b4 *\n')
    user.window.files.open(path)
    user.click("Import All", user.dialog())
    wait_for(user, page, "Ali", "Can")
    assert "game 2, line 4" in user.dialog().text()


def test_an_import_is_selected_and_led_by_its_players(user, page, tmp_path):
    user.start(white="Ali")
    user.tap("a3 a4")
    user.click("Games")
    wait_for(user, page, "Ali")
    (tmp_path / "old.txt").write_text("Ahmet - Mehmet\n1. b3-b4")
    user.window.files.importer.start([tmp_path / "old.txt"])
    user.wait_until(lambda: page.list.games.texts(page.list.row)[0] == "Ahmet – Mehmet")


def test_the_keyboard_undoes_a_delete_that_empties_the_list(user, page):
    user.start(white="Ali")
    user.tap("a3 a4")
    user.click("Games")
    wait_for(user, page, "Ali")
    QTest.keyClick(user.window.focusWidget(), Qt.Key.Key_Delete)
    user.wait_until(page.heading.isVisible)
    QTest.keySequence(user.window.focusWidget(), "Ctrl+Z")
    wait_for(user, page, "Ali")
