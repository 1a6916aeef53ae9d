import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from dama_engine import Level

TWO_GAMES = '[White "Ali"]\n1. a3-a4 h6-h5 *\n\n[White "Zehra"]\n1. b3-b4 g6-g5 2. c3-c4 *\n'
BAD_GAME = '[Result "1-0"]\n1. a3-a4 h6-h5\n2. a4-a8 g6-g5 1-0\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "oyun ğ.pdn"


def choose_file(user, name):
    field = user.dialog().findChild(QLineEdit, "fileNameEdit")
    field.setText(str(name))
    QTest.keyClick(field, Qt.Key.Key_Return)


def test_a_saved_game_resumes_against_the_same_opponent(user, path):
    user.start(white="Ali", black=Level.MEDIUM)
    user.tap("c3 c4")
    user.settle()
    moves, setup = user.moves, user.session.setup
    user.press("Ctrl+S")
    choose_file(user, path.with_suffix(""))
    user.start()
    assert user.window.windowTitle() == "Dama"
    user.press("Ctrl+O")
    choose_file(user, path)
    user.wait_until(lambda: user.moves == moves)
    assert (user.session.setup, user.window.windowTitle()) == (setup, "oyun ğ.pdn – Dama")
    user.press("Ctrl+Z")
    assert user.window.windowTitle() == "oyun ğ.pdn* – Dama"
    user.press("Ctrl+S")
    assert not user.dialogs()
    assert "c3-c4" not in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"", "no game"), (b'[FEN "W:Wz9:Ba6"]\n*', "z9"), (b"1. a3-a8 *", "line 1")],
)
def test_a_bad_file_gets_its_cause_and_the_game_stays(user, path, content, cause):
    if content is not None:
        path.write_bytes(content)
    user.start()
    user.tap("c3 c4")
    user.window.files.open(path)
    assert cause in user.dialog().text()
    assert user.dialog().textFormat() == Qt.TextFormat.PlainText
    assert user.moves == ["c3-c4"]


def test_an_unwritable_file_gets_its_cause(user, path):
    assert not user.window.files.save_to(path / "game.pdn")
    assert "No such file or directory" in user.dialog().text()
    assert user.workspace.document.path is None


def test_one_of_several_games_is_picked_and_never_saved_over_them(user, path):
    path.write_text(TWO_GAMES)
    user.window.files.open(path)
    picker = user.dialog()
    QTest.keyClick(picker.table, Qt.Key.Key_Down)
    user.click("Open", picker)
    user.wait_until(lambda: user.moves == ["b3-b4", "g6-g5", "c3-c4"])
    user.press("Ctrl+S")
    assert isinstance(user.dialog(), QFileDialog)
    user.dialog().reject()
    assert not user.window.files.save_to(path)
    assert "other games" in user.dialog().text()
    assert path.read_text() == TWO_GAMES


@pytest.mark.parametrize(("answer", "moves"), [("Open Up to There", ["a3-a4", "h6-h5"]), ("Cancel", [])])
def test_a_bad_game_is_offered_up_to_the_bad_move(user, path, answer, moves):
    path.write_text(BAD_GAME)
    user.window.files.open(path)
    assert "line 3" in user.dialog().text()
    user.click(answer, user.dialog())
    assert (user.moves, user.session.ending, user.workspace.document.path) == (moves, None, None)
    assert not user.window.files.save_to(path)
    assert path.read_text() == BAD_GAME
