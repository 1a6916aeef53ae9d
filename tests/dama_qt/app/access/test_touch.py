import pytest
import shiboken6
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScroller

from dama_engine import parse_square
from dama_qt.board.drawings import Drawing
from dama_qt.document.tree import drawings_of


@pytest.fixture
def touch(qapp, user):
    screen = QTest.createTouchDevice()

    def touch(widget, *places, holds_until=None):
        """Put a finger down on the first place, a square or a point, and lift it at the last."""
        window = widget.window()
        points = [widget.square_center(parse_square(at)) if isinstance(at, str) else at for at in places]
        points = [widget.mapTo(window, point) for point in points]
        steps = [("press", points[0]), *(("move", point) for point in points[1:]), ("release", points[-1])]
        for verb, point in steps:
            sequence = QTest.touchEvent(window.windowHandle(), screen, False)
            getattr(sequence, verb)(0, point, window.windowHandle())
            sequence.commit()
            if holds_until:
                user.wait_until(holds_until)

    yield touch
    shiboken6.delete(screen)


def test_a_finger_taps_and_drags_pieces(user, touch):
    user.start()
    touch(user.board, "a3")
    touch(user.board, "a4")
    touch(user.board, "h6", "h5")
    assert user.moves == ["a3-a4", "h6-h5"]
    user.press("Ctrl+E")
    touch(user.board, "a4", "b4", "c5")
    assert parse_square("c5") in user.page.picture().position.pieces()


def test_a_finger_held_still_draws(qapp, user, touch):
    user.start()
    user.press("Ctrl+T")
    board, hints = user.board, qapp.styleHints()
    interval = hints.mousePressAndHoldInterval()
    hints.setMousePressAndHoldInterval(1)
    try:
        touch(board, "a3", "a4", holds_until=lambda: bool(board.scene().drawings))
    finally:
        hints.setMousePressAndHoldInterval(interval)
    assert drawings_of(user.page.document().record.root) == (Drawing(parse_square("a3"), parse_square("a4"), "G"),)
    assert user.moves == []


def test_a_finger_scrolls_a_list_and_still_picks_from_it(user, touch):
    user.press("Ctrl+/")
    table = user.dialog().table
    user.wait_until(lambda: QScroller.hasScroller(table.viewport()))
    touch(table, QPoint(100, 200))
    assert table.selectedItems()
    touch(table, *(QPoint(100, y) for y in range(400, 100, -30)))
    user.wait_until(lambda: table.verticalScrollBar().value() > 0)
    QScroller.scroller(table.viewport()).stop()
