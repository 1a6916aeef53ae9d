from itertools import accumulate

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from dama_engine import Game, IllegalMoveError, Piece, Position, Side, parse_square, square_name
from dama_qt.features.guide.chapters import chapters
from dama_qt.features.guide.dialog import GuideDialog
from dama_qt.features.guide.example_view import ExampleView
from dama_qt.ui.theme import LIGHT

EXAMPLES = {topic.key: topic.example for chapter in chapters() for topic in chapter.topics if topic.example}
WHITE_KING = Piece(Side.WHITE, True)


def play_out(key):
    """The positions before each move and after the last, and the moves."""
    game = EXAMPLES[key].played()
    return list(accumulate(game.moves, Position.after, initial=game.start)), list(game.moves)


def routes(position):
    return {str(move) for move in position.legal_moves()}


def edited(key, old, new):
    """The example's position with one change, to show that the caption names the true cause."""
    assert old in EXAMPLES[key].fen
    return Position.from_fen(EXAMPLES[key].fen.replace(old, new))


def taken(moves):
    return [len(move.captured) for move in moves]


def claim_start(positions, moves):
    assert positions == [Position.start()]


def claim_men(positions, moves):
    assert routes(positions[0]) == {"d4-c4", "d4-d5", "d4-e4"}


def claim_capture(positions, moves):
    assert routes(positions[0]) == {"c3xc5xe5xe7"}


def claim_kings(positions, moves):
    row_and_column = {f"{file}4" for file in "abcefgh"} | {f"d{rank}" for rank in "1235678"}
    assert {square_name(move.end) for move in positions[0].legal_moves()} == row_and_column


def claim_king_capture(positions, moves):
    assert routes(positions[0]) == {"b2xb7xf7", "b2xb7xg7", "b2xb7xh7"}


def claim_at_once(positions, moves):
    assert moves[0].captured[0] == moves[0].end == parse_square("c4")


def claim_longest(positions, moves):
    assert positions[0].piece_at(parse_square("b4")).is_king
    assert routes(positions[0]) == {"f3xf5xf7"}
    assert "b3xb5" in routes(edited("longest", "f6,", ""))


def claim_crowning(positions, moves):
    assert routes(positions[0]) == {"f6xf8xd8"}
    assert positions[1].piece_at(parse_square("d8")) == WHITE_KING
    assert any(parse_square("d4") in move.captured for move in edited("crowning", "Wf6", "WKf6").legal_moves())


def claim_backward(positions, moves):
    assert routes(positions[0]) == {"d5-c5", "d5-d6", "d5-e5"}


def claim_trap(positions, moves):
    assert routes(positions[1]) == {"f5xf3xh3"}
    assert taken(moves) == [0, 2, 4]
    assert not any(taken(positions[3].legal_moves()))
    without_bait = edited("trap", "g3,", "")
    assert "c5xa5" in routes(without_bait.after(without_bait.parse_move("b4-b5")))


def claim_groups(positions, moves):
    assert routes(positions[0]) == {"g5xg3"}
    assert not any(taken(positions[1].legal_moves()))
    assert "c5xc3" in routes(edited("groups", "c3,", ""))


def claim_sacrifice(positions, moves):
    assert routes(positions[1]) == {"g5xe5"}
    assert taken(moves) == [0, 1, 3]
    assert positions[3].piece_at(moves[2].end) == WHITE_KING


def claim_edge(positions, moves):
    assert positions[1].piece_at(parse_square("b6")).side is Side.BLACK
    assert not any(taken(positions[1].legal_moves()))
    assert positions[5].piece_at(parse_square("a8")) == WHITE_KING


def claim_line(positions, moves):
    assert routes(positions[0]) == {"a4xd4xf4xh4"}
    only_the_pair = edited("line", "c4,e4,g4,", "")
    with pytest.raises(IllegalMoveError):
        only_the_pair.parse_move("a4xa8")


def white_wins_in(positions, moves):
    """By the rules: that no defence lasts longer is the five-piece tables' word, which tests do not build."""
    game = Game(positions[0])
    for move in moves:
        assert not game.outcome
        game = game.after(move)
    assert game.outcome.winner == Side.WHITE and positions[0].turn == Side.BLACK
    return len(moves) // 2


def claim_three_kings(positions, moves):
    assert white_wins_in(positions, moves) == 15 and all(piece.is_king for piece in positions[0].pieces().values())


def claim_four(positions, moves):
    assert white_wins_in(positions, moves) == 43 and positions[0].count(Side.WHITE) == 4


def claim_longest_win(positions, moves):
    assert white_wins_in(positions, moves) == 57 and positions[0].count(Side.WHITE) == 3


@pytest.mark.parametrize("key", EXAMPLES)
def test_the_rules_confirm_each_line_and_its_caption(key):
    positions, moves = play_out(key)
    assert [str(move) for move in moves] == EXAMPLES[key].line.split()
    assert all(move in position.legal_moves() for position, move in zip(positions, moves, strict=False))
    globals()["claim_" + key.replace("-", "_")](positions, moves)


@pytest.fixture
def guide(qtbot):
    dialog = GuideDialog(LIGHT)
    qtbot.addWidget(dialog)
    with qtbot.waitExposed(dialog):
        dialog.show()
    return dialog


def open_chapter(qtbot, guide, row):
    item = guide.contents.visualItemRect(guide.contents.item(row))
    qtbot.mouseClick(guide.contents.viewport(), Qt.MouseButton.LeftButton, pos=item.center())


def test_each_chapter_opens_and_fits_the_narrowest_window(qtbot, guide):
    guide.resize(guide.minimumSize())
    for row, chapter in enumerate(chapters()):
        open_chapter(qtbot, guide, row)
        guide.grab()
        shown = {label.text() for label in guide.page.widget().findChildren(QLabel)}
        assert {topic.text for topic in chapter.topics} <= shown
        qtbot.waitUntil(lambda: guide.page.widget().width() <= guide.page.viewport().width())


def test_a_line_is_stepped_through_without_the_page_moving(qtbot, guide):
    open_chapter(qtbot, guide, 3)
    view = guide.page.widget().findChildren(ExampleView)[0]
    positions, moves = play_out("trap")
    view.forward_button.setFocus()
    for position, move in zip(positions, moves, strict=False):
        assert (view.diagram.position, view.diagram.routes) == (position, [move])
        qtbot.mouseClick(view.forward_button, Qt.MouseButton.LeftButton)
    assert (view.diagram.position, view.diagram.routes) == (positions[-1], [])
    assert not view.forward_button.isEnabled()
    assert guide.page.verticalScrollBar().value() == 0
    qtbot.mouseClick(view.back_button, Qt.MouseButton.LeftButton)
    assert view.diagram.position == positions[-2]


def test_the_page_keys_scroll_the_chapter(qtbot, guide):
    guide.activateWindow()
    qtbot.waitUntil(guide.isActiveWindow)
    bar = guide.page.verticalScrollBar()
    qtbot.keyClick(guide.contents, Qt.Key.Key_PageDown)
    assert (bar.value(), guide.contents.currentRow()) == (bar.pageStep(), 0)
    qtbot.keyClick(guide.contents, Qt.Key.Key_PageUp)
    assert bar.value() == 0
