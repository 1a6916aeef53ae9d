import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dama_engine import Level, Position, Rules, Side, parse_square
from dama_engine.pdn import Record
from dama_qt.document.document import Document


def test_it_opens_ready_to_play_and_the_computer_replies(user):
    user.tap("c3 c4")
    assert user.panel.far.turn.text() == "Thinking…"
    user.settle()
    assert len(user.moves) == 2
    assert user.panel.near.turn.text() == "Your move"
    assert user.sees_the_game


def test_the_reply_waits_for_the_animation_of_the_players_move(user):
    user.board.set_animation_ms(600_000)
    user.tap("c3 c4")
    user.wait_until(lambda: len(user.moves) == 2)
    assert parse_square("c3") in user.board.shown_pieces()
    user.board.finish_animation()
    assert user.sees_the_game


@pytest.mark.parametrize(
    ("fen", "taps", "line"),
    [
        ("W:Wc3,h2:Bc4,d5,e6,h7", "h2", "You must take three pieces, with the man on c3."),
        ("W:WKc1,h2:Bc4,h7", "h2", "You must capture, with the king on c1."),
        ("W:Wa3,c3,h2:Ba4,c4", "h2", "You must capture, with one of the marked pieces."),
        (None, "a6", "It is White's turn: move a white piece."),
        (None, "b2", "The piece on b2 is blocked."),
        (None, "b3 c4", "Pieces move along rows and columns, never diagonally."),
        (None, "b3 b5", "A man moves one square, forward or sideways."),
        ("B:Wa2,b2:Bd5,h7", "d5 d6", "A man never moves backwards."),
        ("W:WKa1,a2:Bd5,h7", "a1 a5", "Other pieces are in the king's way."),
    ],
)
def test_a_refusal_is_explained(user, fen, taps, line):
    user.start(fen)
    user.tap(taps)
    assert (user.panel.status.text(), user.panel.status.property("danger")) == (line, True)
    assert user.moves == []


@pytest.mark.parametrize(
    ("fen", "rules", "taps", "result", "reason"),
    [
        ("W:Wa3,b2:Ba4", Rules.TUDAF, "a3 a5", "White wins", "Black has no pieces left."),
        ("W:Wa3:Ba4,a6", Rules.TUDAF, "a3 a7", "White wins", "Black has no pieces left."),
        ("W:Wb3:Bb4,Kh5", Rules.TUDAF, "b3 b5", "Draw", "even though one could now take the other."),
        ("W:Wa3:Ba4,h7", Rules.TUDAF, "a3 a5", "Draw", "Each side has one piece left."),
        ("W:WKa3:Ba4,Kh7", Rules.CASUAL, "a3 a5", "Draw", "A lone king faces a lone king."),
        ("W:Wa2,b3:Bg7,h6", Rules.TUDAF, "b3 c3 h6 g6 c3 b3 g6 h6 " * 2, "Draw", "occurred three times."),
    ],
)
def test_the_end_gives_its_reason(user, fen, rules, taps, result, reason):
    user.start(fen, rules=rules)
    user.tap(taps)
    assert user.panel.end.isVisible()
    assert user.panel.end.result.text() == result
    assert user.panel.end.reason.text().endswith(reason)


def test_cards_count_the_pieces_taken_and_follow_a_flip(user):
    user.start("W:Wc3,h2:Bc4,d5,g7,h7", white="<b>Ali", black="Zehra")
    user.tap("c3 e5")
    assert (user.panel.near.name.text(), user.panel.near.taken.count) == ("<b>Ali", 2)
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in user.panel.findChildren(QLabel))
    user.press("F")
    assert user.board.is_flipped
    assert (user.panel.near.name.text(), user.panel.near.taken.count) == ("Zehra", 0)


def test_stepping_only_browses(user, searches):
    user.start(black=Level.MEDIUM)
    user.tap("c3 c4")
    user.settle()
    moves = user.moves
    user.press("Left")
    assert (user.session.current.game.plies, user.sees_the_game) == (1, True)
    user.press("Home")
    user.tap("a3 a4")
    assert "earlier position" in user.panel.status.text()
    assert (user.moves, searches.levels) == (moves, [Level.MEDIUM])
    user.press("End")
    assert user.session.awaits_board


def test_a_reply_does_not_drag_the_player_out_of_an_earlier_position(user, searches):
    searches.hold()
    user.tap("c3 c4")
    user.press("Left")
    searches.release()
    user.settle()
    assert (len(user.moves), user.session.current.game.plies, user.sees_the_game) == (2, 0, True)


def test_the_longest_game_takes_no_further_move_but_any_of_its_moves_can_be_clicked(user):
    record = Record(Position.from_fen("B:Wa2,b3:Bg7,h6"), Rules.CASUAL)
    node = record.root
    for text in ["h6-g6", "b3-c3", "g6-h6", "c3-b3"] * 5000:
        node = node.add(node.game.position.parse_move(text))
    user.documents.play(Document(record))
    user.rest()
    user.tap("h6 g6")
    user.wait_until(lambda: "more than 20,000 plies" in user.panel.status.text())
    user.settle()
    assert (len(user.moves), user.sees_the_game) == (20_000, True)
    view = user.panel.moves
    cell = view.model().index(9999, 1)
    assert view.currentIndex() == view.model().index(10_000, 0)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(cell).center())
    assert (user.session.current.game.plies, view.currentIndex(), cell.data()) == (19_999, cell, "g6-h6")
    assert user.sees_the_game


def test_a_legal_beginning_replaces_the_refusal_with_advice(user):
    user.start("W:Wc3,h2:Bc4,d5,e6,h7")
    user.tap("h2 c3 c5")
    status = user.panel.status
    assert status.text() == "Tap the next landing square. Escape or a right click puts the piece back."
    assert not status.property("danger")
    QTest.keyClick(user.board, Qt.Key.Key_Escape)
    assert status.text() == "You must take three pieces, with the man on c3."


def test_a_player_with_no_name_is_not_called_by_the_colour_twice(user):
    user.documents.play(Document(Record()))
    assert (user.panel.far.name.text(), user.panel.far.turn.text()) == ("Black", "")


def test_sixteen_taken_pieces_lie_apart_and_fit_in_the_card(user):
    card, width = user.panel.near, user.panel.width()
    height = card.height()
    user.start("W:Wa3,h2:Ba4,h7")
    user.tap("a3 a5")
    card.taken.set_pieces(Side.BLACK, 16)
    user.rest()
    assert card.taken.width() == 16 * card.taken.height()
    assert card.minimumSizeHint().width() <= width and card.height() == height


def test_the_panel_grows_with_a_large_window_and_shrinks_again(user):
    def sizes():
        user.rest()
        return user.panel.near.name.height(), user.panel.near.taken.sizeHint().height(), user.panel.width()

    small = sizes()
    user.window.resize(2560, 1440)
    assert all(large > 1.5 * size for large, size in zip(sizes(), small, strict=True))
    user.window.resize(1024, 640)
    assert sizes()[1:] == small[1:]
