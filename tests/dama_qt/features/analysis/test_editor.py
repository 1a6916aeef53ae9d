import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from dama_engine import Side, parse_square

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def editor(user):
    user.press("Ctrl+E")
    return user.window.editor


def drag(editor, start, end):
    board = editor.board
    QTest.mousePress(board, LEFT, pos=board.square_center(parse_square(start)))
    QTest.mouseRelease(board, LEFT, pos=board.square_center(parse_square(end)) if end else QPoint(1, 1))


def test_a_position_is_set_up_by_mouse_and_studied(user, editor):
    user.click("Empty board")
    for square in "a2", "b2", "c2", "c2", "d2":
        drag(editor, square, square)
    user.click("Black king")
    drag(editor, "h8", "h8")
    drag(editor, "h8", "g8")
    drag(editor, "d2", None)
    user.click("Black to move")
    assert editor.panel.fen.toPlainText() == "B:Wa2,b2:BKg8"
    user.click("Study from here")
    assert user.window.study.isVisible()
    assert user.session.record.root.game.position.fen == "B:Wa2,b2:BKg8"


def test_a_typed_fen_is_played(user, editor):
    editor.panel.fen.selectAll()
    QTest.keyClicks(editor.panel.fen, "b:wa2-c2:bkh8")
    user.click("Play from here")
    user.click("Start", user.dialog())
    assert (user.session.end.game.position.fen, user.session.own_side) == ("B:Wa2,b2,c2:BKh8", Side.BLACK)


@pytest.mark.parametrize(
    ("fen", "why"),
    [
        ("W:Wa8,b2:Bh7", "the man on a8 stands on the far row"),
        ("W:Wa2-a4:Bh7", "White has 17 pieces"),
        ("W:Wa2:B", "at least one piece"),
        ("W:Wa2:Ba3,a4,b2,c2", "White is blocked"),
        ("W:WKa1:BKh8", "lone king"),
    ],
)
def test_it_says_why_a_position_will_not_do(user, editor, fen, why):
    editor.panel.fen.setPlainText(fen)
    assert why in editor.panel.status.text()
    assert not user.window.positions.play_on.isEnabled()
    assert not user.window.positions.study_position.isEnabled()


def test_text_that_is_no_fen_leaves_the_board(editor):
    editor.panel.fen.setPlainText("W:Wz9:Ba6")
    assert "“z9” in the FEN is not a square" in editor.panel.status.text()
    assert len(editor.draft.pieces) == 32


def test_each_edit_is_one_step_of_undo(user, editor):
    start = editor.draft.fen
    drag(editor, "a3", "a5")
    moved = editor.draft.fen
    user.click("Empty board")
    editor.board.setFocus()
    for keys, fen in ("Ctrl+Z", moved), ("Ctrl+Z", start), ("Ctrl+Y", moved):
        user.press(keys)
        assert editor.draft.fen == fen
