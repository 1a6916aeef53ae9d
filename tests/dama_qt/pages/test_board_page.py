import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QScrollArea, QToolButton

from dama_engine import Game
from dama_qt.pages import line_stepper
from dama_qt.ui import zoom

Key = Qt.Key


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(line_stepper, "PAUSE_MS", 1)
    monkeypatch.setattr(line_stepper, "SIDE_LINE_PAUSE_MS", 1)


def moves_of(stepper):
    return stepper.end.game.moves


def test_keys_and_buttons_step_the_documents_cursor(open_page, stepper):
    page = open_page()
    for key, plies in (Key.Key_Left, 3), (Key.Key_Home, 0), (Key.Key_Left, 0), (Key.Key_Right, 1), (Key.Key_End, 4):
        QTest.keyClick(page.board, key)
        assert stepper.document.current.game.plies == plies
    buttons = page.buttons.findChildren(QToolButton)
    assert [button.isEnabled() for button in buttons] == [True, True, False, False]
    QTest.mouseClick(buttons[1], Qt.MouseButton.LeftButton)
    assert page.board.position == stepper.nodes[3].game.position


def test_a_locked_stepper_takes_no_key_and_no_click(open_page, stepper):
    page = open_page()
    stepper.is_locked = True
    QTest.keyClick(page.board, Key.Key_Home)
    QTest.mouseClick(
        page.moves.viewport(), Qt.MouseButton.LeftButton, pos=page.moves.rect_of(stepper.nodes[1]).center()
    )
    assert stepper.is_at_end


def test_a_line_plays_itself_out_on_the_board(open_page, stepper, qtbot):
    page, end = open_page(), stepper.end.game.position
    stepper.set_line(Game(), moves_of(stepper))
    with qtbot.waitSignal(stepper.played_out):
        stepper.show(stepper.root, play_on=True)
    assert page.board.shown_pieces() == end.pieces()
    assert not stepper.is_playing


def test_a_step_stops_a_line_that_is_playing(stepper):
    stepper.show(stepper.root, play_on=True)
    stepper.next()
    assert not stepper.is_playing


def test_a_side_line_stays_out_of_the_record_and_leads_back(open_page, stepper, qtbot):
    page, cursor = open_page(), stepper.current
    with qtbot.waitSignal(stepper.played_out):
        stepper.play_side_line(cursor.game, cursor.game.position.legal_moves()[:1])
    assert page.picture().position != cursor.game.position
    assert stepper.document.current is cursor
    assert not cursor.children
    stepper.previous()
    assert stepper.side_line
    stepper.previous()
    assert stepper.current is cursor


def test_a_side_line_outlasts_a_flip_but_not_a_move_of_the_cursor(stepper):
    stepper.play_side_line(Game(), moves_of(stepper))
    stepper.document.flip()
    assert stepper.side_line
    stepper.document.show(stepper.root)
    assert not stepper.side_line


def test_the_board_faces_as_its_document_says(open_page, stepper):
    page = open_page()
    QTest.keyClick(page.board, Key.Key_F)
    assert page.board.is_flipped
    assert stepper.document.is_flipped
    stepper.set_line(Game())
    assert not page.board.is_flipped


def test_a_move_is_typed_and_the_position_read_out(open_page, stepper):
    page, chosen = open_page(), []
    stepper.first()
    page.board.move_chosen.connect(chosen.append)
    QTest.keyClick(page.board, Key.Key_F2)
    assert page.reading.text.text().startswith("White to move.")
    QTest.keyClick(page.board, Key.Key_F4)
    assert page.board.geometry().contains(page.move_box.geometry())
    QTest.keyClicks(page.move_box, "f3f4\r")
    assert [str(move) for move in chosen] == ["f3-f4"]


def test_with_large_text_a_tall_panel_scrolls(open_page, monkeypatch, rest):
    monkeypatch.setattr(zoom, "_text_scale", 2.0)
    page = open_page((1366, 620))
    page.column.addWidget(tall := QLabel(minimumHeight=900))
    rest()
    area = page.findChild(QScrollArea)
    assert page.panel.rect().contains(tall.geometry())
    assert area.verticalScrollBar().maximum() > 0
    assert area.horizontalScrollBar().maximum() == 0
    assert page.rect().contains(area.geometry())
    assert page.board.width() >= 560


def test_with_large_text_a_wide_panel_does_not_widen_the_window(open_page, monkeypatch, rest):
    monkeypatch.setattr(zoom, "_text_scale", 2.0)
    page = open_page()
    page.column.addWidget(QLabel(minimumWidth=1200))
    rest()
    assert page.minimumSizeHint().width() < 1100
