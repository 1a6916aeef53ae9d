import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine import parse_square
from dama_qt.board.refusal import Refusal
from dama_qt.game.preferences import AUTO_CAPTURE
from dama_qt.game.setup import TimeControl

BLITZ = TimeControl(180)
GIVES_A_MAN = "W:Wa2,b2,d4:Bd6,h7,g7"


@pytest.fixture
def waiting(user, searches):
    """The computer thinks until the test moves for it."""
    searches.hold()
    user.start(GIVES_A_MAN, black=3, time_control=BLITZ)
    user.tap("a2 a3")
    return user


def reply(user, text):
    user.session.make_move(user.session.end.game.position.parse_move(text))
    user.rest()


def test_a_premove_is_played_as_soon_as_the_reply(waiting):
    waiting.tap("b2 b3")
    assert (waiting.moves, str(waiting.board.premove), waiting.sees_the_game) == (["a2-a3"], "b2-b3", True)
    reply(waiting, "h7-h6")
    assert (waiting.moves, waiting.board.premove) == (["a2-a3", "h7-h6", "b2-b3"], None)
    waiting.wait_until(lambda: not waiting.board.is_animating)
    assert waiting.sees_the_game


def test_a_premove_is_dropped_when_a_capture_is_forced(waiting):
    waiting.tap("b2 b3")
    reply(waiting, "d6-d5")
    assert (len(waiting.moves), waiting.board.premove) == (2, None)
    assert waiting.board.findChild(Refusal).note.text() == "Your move was not played: you must capture."


@pytest.mark.parametrize("way", ["press", "right", "escape", "undo", "pause"])
def test_a_premove_can_be_cancelled(waiting, way):
    waiting.tap("b2 b3")
    {
        "press": lambda: waiting.tap("f4"),
        "right": lambda: QTest.mouseClick(waiting.board, Qt.MouseButton.RightButton),
        "escape": lambda: QTest.keyClick(waiting.board, Qt.Key.Key_Escape),
        "undo": lambda: waiting.click("Undo"),
        "pause": lambda: waiting.click("Pause"),
    }[way]()
    waiting.rest()
    assert waiting.board.premove is None


def test_a_dragged_piece_stays_in_the_hand_when_the_reply_comes(waiting):
    board, left = waiting.board, Qt.MouseButton.LeftButton
    start, end = (board.square_center(parse_square(name)) for name in ("b2", "b3"))
    QTest.mousePress(board, left, pos=start)
    QTest.mouseMove(board, end)
    reply(waiting, "h7-h6")
    QTest.mouseRelease(board, left, pos=end)
    assert waiting.moves == ["a2-a3", "h7-h6", "b2-b3"]


def test_there_is_no_premove_without_a_clock(user, searches):
    searches.hold()
    user.start(GIVES_A_MAN, black=3)
    user.tap("a2 a3 b2 b3")
    assert user.board.premove is None


@pytest.mark.parametrize(("is_on", "fen", "plies"), [(True, "", 2), (False, "", 1), (True, ",c5", 1)])
def test_only_a_lone_capture_plays_itself(qtbot, user, is_on, fen, plies):
    user.settings.set(AUTO_CAPTURE, is_on)
    user.start(f"B:Wa2,d4{fen}:Bd6,h7,g7")
    user.tap("d6 d5")
    user.wait_until(lambda: len(user.moves) == plies and not user.board.is_animating)
    qtbot.wait(400)
    assert len(user.moves) == plies
    if plies == 2:
        user.click("Undo")
        qtbot.wait(400)
        assert user.moves == ["d6-d5"]


def test_a_refusal_shows_at_the_piece_until_the_next_press(user):
    user.tap("a3 b4")
    refusal = user.board.findChild(Refusal)
    assert refusal.note.text() == "Pieces move along rows and columns, never diagonally."
    assert refusal.ring.contains(user.board.square_center(parse_square("a3")))
    assert user.board.rect().contains(refusal.note.geometry())
    user.tap("a3 a4")
    assert (refusal.isVisible(), user.moves[0]) == (False, "a3-a4")
