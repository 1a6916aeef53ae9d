import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine import Level, Side
from dama_qt.database.query import Result
from dama_qt.pages.requests import OpenFiles


@pytest.fixture
def page(user):
    page = user.go("Games")
    user.go("Play")
    return page


def wait_for(user, page, *whites):
    user.wait_until(lambda: sorted(row.white for row in page.table.games.rows) == list(whites))


def test_played_games_are_listed_searched_previewed_and_played_on(user, page):
    user.go("Games")
    user.wait_until(lambda: page.results.heading.text() == "No games yet")
    user.start(white="Ali", black=Level.EASY)
    user.tap("a3 a4")
    user.session.resign(Side.WHITE)
    user.start(white="İlkay")
    user.tap("c3 c4 h6 h5")
    user.start()
    user.go("Games")
    wait_for(user, page, "Ali", "İlkay")
    assert page.record.counts[Level.EASY, Result.LOST].text() == "1"
    QTest.keyClicks(page.search.text, "ilk")
    wait_for(user, page, "İlkay")
    user.wait_until(lambda: page.preview.stepper.current.game.plies == 2)
    QTest.keyClick(page.table, Qt.Key.Key_Left)
    assert str(page.picture().last_move) == "c3-c4"
    user.click("Play on", page)
    user.wait_until(lambda: user.page is not page)
    user.tap("d3 d4")
    assert user.library[1:] == [["c3-c4", "h6-h5", "d3-d4"]]


def test_delete_can_be_undone(user, page):
    user.start(white="Ali")
    user.tap("a3 a4")
    user.go("Games")
    wait_for(user, page, "Ali")
    user.click("Delete", page)
    wait_for(user, page)
    assert (user.library, user.moves) == ([], ["a3-a4"])
    user.click("Undo delete", page)
    wait_for(user, page, "Ali")
    assert user.library == [["a3-a4"]]


def test_a_game_that_another_copy_is_playing_is_not_deleted(user, page, launch):
    user.start(white="Ali")
    user.tap("a3 a4")
    user.start()
    user.go("Games")
    wait_for(user, page, "Ali")
    locks, name = launch().documents.library.locks, page.table.row.ref.key
    user.wait_until(lambda: locks.take(name))
    user.click("Delete", page)
    assert "another Dama window" in user.dialog().text()
    locks.release(name)
    assert user.library == [["a3-a4"]]


def test_importing_names_the_bad_games_and_keeps_them_too(user, page, tmp_path):
    path = tmp_path / "club.pdn"
    path.write_text('[White "Ali"]\n1. a3-a4 *\n[White "Bad"]\n1. a3-a9 *\n[White "Can"]\n1. b3-b4 *\n')
    user.send(OpenFiles((path,)))
    user.click("Import All", user.dialog())
    wait_for(user, page, "Ali", "Bad", "Can")
    assert [row.white for row in page.table.games.rows if row.is_damaged] == ["Bad"]
    assert "Bad" in user.dialog().text() and "a3-a9" in user.dialog().text()


def test_an_import_is_selected_and_led_by_its_players(user, page, library, tmp_path):
    user.start(white="Ali")
    user.tap("a3 a4")
    user.go("Games")
    wait_for(user, page, "Ali")
    (tmp_path / "old.txt").write_text("Ahmet - Mehmet\n1. b3-b4")
    library.importer.start([tmp_path / "old.txt"])
    user.wait_until(
        lambda: page.table.row is not None and page.table.games.texts(page.table.row)[0] == "Ahmet – Mehmet"
    )


@pytest.mark.parametrize("key", [Qt.Key.Key_Delete, Qt.Key.Key_Backspace])
def test_the_keyboard_undoes_a_delete_that_empties_the_list(user, page, key):
    user.start(white="Ali")
    user.tap("a3 a4")
    user.go("Games")
    wait_for(user, page, "Ali")
    QTest.keyClick(user.window.focusWidget(), key)
    user.wait_until(page.results.heading.isVisible)
    QTest.keySequence(user.window.focusWidget(), "Ctrl+Z")
    wait_for(user, page, "Ali")


@pytest.fixture
def two_games(user, page):
    """Ali's is stored, and Can's is in play."""
    user.start(white="Ali")
    user.tap("a3 a4")
    user.start(white="Can")
    user.tap("c3 c4")
    user.go("Games")
    wait_for(user, page, "Ali", "Can")


def select(user, page, white):
    page.search.text.setText(white)
    wait_for(user, page, white)


@pytest.mark.parametrize("button", ["Open", "Review"])
def test_a_game_opens_in_a_tab_which_closes_when_it_is_deleted(user, page, two_games, button):
    select(user, page, "Ali")
    user.click(button, page)
    user.wait_until(lambda: user.page is not page)
    assert (user.page.document().record.tags["White"], user.moves) == ("Ali", ["c3-c4"])
    user.go("Games")
    user.click("Delete", page)
    wait_for(user, page)
    assert (user.documents.tabs, user.library) == ((), [["c3-c4"]])


def test_the_deleted_game_in_play_is_stored_again_by_its_next_move(user, page, two_games):
    select(user, page, "Can")
    user.click("Delete", page)
    wait_for(user, page)
    user.go("Play")
    user.tap("h6 h5")
    assert user.library == [["a3-a4"], ["c3-c4", "h6-h5"]]


def test_the_search_by_position_takes_the_one_on_show(user, page, two_games):
    user.go("Play")
    user.press("Ctrl+Shift+F")
    wait_for(user, page, "Can")
    user.go("Play")
    user.press("Left")
    user.press("Ctrl+Shift+F")
    wait_for(user, page, "Ali", "Can")


def test_the_search_and_the_chosen_game_outlast_a_change_of_language(user, page, two_games):
    QTest.keyClicks(page.search.text, "a")
    QTest.keyClick(page.table, Qt.Key.Key_Down)
    chosen = page.table.row
    user.change_language("tr")
    wait_for(user, user.page, "Ali", "Can")
    assert (user.page.search.text.text(), user.page.table.row) == ("a", chosen)
