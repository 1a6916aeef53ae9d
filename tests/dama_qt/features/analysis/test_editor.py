import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dama_engine import Side, parse_square

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def editor(analyst):
    analyst.go("Analysis")
    analyst.click("Set up a position")
    return analyst.view


def drag(editor, start, end):
    board = editor.board
    QTest.mousePress(board, LEFT, pos=board.square_center(parse_square(start)))
    QTest.mouseRelease(board, LEFT, pos=board.square_center(parse_square(end)) if end else QPoint(1, 1))


def test_a_position_is_set_up_by_mouse_and_studied(analyst, editor):
    analyst.click("Empty board")
    for square in "a2", "b2", "c2", "c2", "d2":
        drag(editor, square, square)
    analyst.click("Black king")
    drag(editor, "h8", "h8")
    drag(editor, "h8", "g8")
    drag(editor, "d2", None)
    analyst.click("Black to move")
    assert editor.panel.fen.toPlainText() == "B:Wa2, b2:BKg8"
    analyst.click("Study from here")
    assert analyst.board.isVisible() and analyst.board.position.fen == "B:Wa2,b2:BKg8"
    analyst.tap("g8 g7")
    assert analyst.library == [["g8-g7"]]
    analyst.press("Ctrl+Z")
    analyst.press("Ctrl+Z")
    assert editor.isVisible() and editor.board.draft.fen == "B:Wa2,b2:BKg8"


def test_a_typed_fen_is_played(analyst, editor):
    editor.panel.fen.selectAll()
    QTest.keyClicks(editor.panel.fen, "b:wa2-c2:bkh8")
    analyst.click("Play from here")
    analyst.click("Start", analyst.dialog())
    assert (analyst.session.end.game.position.fen, analyst.session.own_side) == ("B:Wa2,b2,c2:BKh8", Side.BLACK)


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
def test_it_says_why_a_position_will_not_do(analyst, editor, fen, why):
    editor.panel.fen.setPlainText(fen)
    assert why in editor.panel.status.text()
    assert not analyst.action("Play from Here").isEnabled()
    assert not analyst.action("Study from here").isEnabled()


def test_text_that_is_no_fen_leaves_the_board(editor):
    editor.panel.fen.setPlainText("W:Wz9:Ba6")
    assert "“z9” in the FEN is not a square" in editor.panel.status.text()
    assert len(editor.board.draft.pieces) == 32


def test_each_edit_is_one_step_of_undo(analyst, editor):
    start = editor.board.draft.fen
    drag(editor, "a3", "a5")
    moved = editor.board.draft.fen
    analyst.click("Empty board")
    editor.board.setFocus()
    for keys, fen in ("Ctrl+Z", moved), ("Ctrl+Z", start), ("Ctrl+Y", moved):
        analyst.press(keys)
        assert editor.board.draft.fen == fen


def test_commands_act_on_the_position_and_never_on_the_game_in_play(analyst, editor):
    tags = dict(analyst.session.record.tags)
    editor.panel.fen.setPlainText("W:Wa2,b2:Bh7")
    analyst.click("Players")
    QTest.keyClicks(analyst.dialog().fields["Event"], "Problem 1")
    analyst.click("OK", analyst.dialog())
    record = analyst.page.document().record
    assert (record.root.game.position.fen, record.tags["Event"]) == ("W:Wa2,b2:Bh7", "Problem 1")
    assert "DamaSetUp" not in record.tags and analyst.session.record.tags == tags
    drag(editor, "a2", "a8")
    assert (analyst.page.document(), analyst.page.picture(), analyst.library) == (None, None, [])


def test_an_impossible_draft_outlasts_a_change_of_language_and_a_restart(analyst, editor):
    editor.panel.fen.setPlainText("B:Wa8:Bh7")
    analyst.change_language("tr")
    assert analyst.board.draft.fen == "B:Wa8:Bh7"
    analyst.change_language("en")
    analyst.restart()
    analyst.go("Analysis")
    assert analyst.board.draft.fen == "B:Wa8:Bh7"


def test_the_fen_wraps_between_squares_and_is_copied_without_spaces(analyst, editor):
    analyst.rest()
    box = editor.panel.fen
    layout, text = box.document().firstBlock().layout(), box.toPlainText()
    starts = [layout.lineAt(line).textStart() for line in range(1, layout.lineCount())]
    assert starts and all(text[:start].endswith(", ") for start in starts)
    box.selectAll()
    box.copy()
    assert QApplication.clipboard().text() == editor.board.draft.fen
    QApplication.clipboard().clear()
