import random
from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt

from dama_engine import Piece, Position, Side, parse_square, square_name
from dama_qt.board import BoardView
from dama_qt.ui.sound import Sound
from dama_qt.ui.theme import DARK, LIGHT

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
START = Position.start().fen
CHAIN = "W:Wc3,g2:Bc4,d5,e6,a7,h7"
FORKED = "W:Wb3,c3,Kb5:Bc5,d6,e6,g6,h6,a7,c7,e7,h7"
LOOP = "W:WKb2:Bb4,d6,f4,d2"
ONTO_A_VICTIM = "W:WKa4:Bc4,f5,e7,c6,a7,a6"
TWO_WAYS = "W:Wd2:Bc2,e2,b3,f3,c4,e4,d5"
CROWNING = "W:Wf6,b2:Bf7,e8,d4,h6"


class Table:
    """A board with the least game behind it, and a hand to play on it."""

    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.board = board = BoardView()
        self.played, self.refusals, self.cues = [], [], []
        self.accepts = True
        qtbot.addWidget(board)
        board.set_animation_ms(0)
        board.move_chosen.connect(self.play)
        board.refused.connect(lambda *squares: self.refusals.append(squares))
        board.sounded.connect(lambda sound: self.cues.append(sound.value))
        board.resize(500, 420)
        with qtbot.waitExposed(board):
            board.show()

    def set_up(self, fen):
        self.position = Position.from_fen(fen)
        self.board.show_position(self.position)
        self.board.set_moves(self.position.legal_moves())

    def play(self, move):
        if self.accepts:
            self.played.append(str(move))
            self.position = self.position.after(move)
            self.board.play(move, self.position)
            self.board.set_moves(self.position.legal_moves())

    def point(self, name):
        return self.board.square_center(parse_square(name))

    def tap(self, names, button=LEFT):
        for name in names.split():
            self.qtbot.mouseClick(self.board, button, pos=self.point(name))

    def drag(self, start, end):
        target = end if isinstance(end, QPoint) else self.point(end)
        self.qtbot.mousePress(self.board, LEFT, pos=self.point(start))
        self.qtbot.mouseMove(self.board, self.point(start) + QPoint(9, 9))
        self.qtbot.mouseMove(self.board, target)
        self.qtbot.mouseRelease(self.board, LEFT, pos=target)

    def shown(self):
        return set(map(square_name, self.board.shown_pieces()))

    def is_in_step(self):
        return self.board.shown_pieces() == self.position.pieces()

    @property
    def marks(self):
        return self.board.scene().marks


@pytest.fixture
def table(qtbot):
    return Table(qtbot)


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("ms", [0, 200])
@pytest.mark.parametrize(
    ("fen", "taps", "route"),
    [
        (START, "a3 a4", "a3-a4"),
        (START, "a3 b3 b4", "b3-b4"),
        (CHAIN, "c3 c5 e5 e7", "c3xc5xe5xe7"),
        (CHAIN, "c3 e7", "c3xc5xe5xe7"),
        (CHAIN, "c3 c5 c5 e7", "c3xc5xe5xe7"),
        (LOOP, "b2 f2 f6 b6 b2", "b2xf2xf6xb6xb2"),
        (LOOP, "b2 b6 b2", "b2xb6xf6xf2xb2"),
        (ONTO_A_VICTIM, "a4 f4 f7 c7 c4", "a4xf4xf7xc7xc4"),
        (ONTO_A_VICTIM, "a4 c4", "a4xf4xf7xc7xc4"),
        (CROWNING, "f6 d8", "f6xf8xd8"),
    ],
)
def test_taps_play_a_route(table, fen, taps, route, ms, flipped):
    table.set_up(fen)
    table.board.set_flipped(flipped)
    table.board.set_animation_ms(ms)
    table.tap(taps)
    table.board.finish_animation()
    assert (table.played, table.refusals) == ([route], [])
    assert table.is_in_step()


@pytest.mark.parametrize(
    ("fen", "stops", "route"),
    [
        (START, "a3 a4", "a3-a4"),
        (CHAIN, "c3 e7", "c3xc5xe5xe7"),
        (CHAIN, "c3 c5 e5 e7", "c3xc5xe5xe7"),
        (ONTO_A_VICTIM, "a4 c4", "a4xf4xf7xc7xc4"),
    ],
)
def test_a_dragged_route_is_not_replayed(table, fen, stops, route):
    table.set_up(fen)
    table.board.set_animation_ms(5000)
    stops = stops.split()
    for index, end in enumerate(stops[1:]):
        table.drag(stops[index], end)
    assert table.played == [route]
    assert table.is_in_step()
    assert not table.board.is_animating


def test_a_last_square_that_is_also_a_hop_only_begins_a_route(table):
    table.set_up(FORKED)
    table.tap("b5 d5")
    assert table.played == []
    assert "d5" in table.shown()
    assert not {"b5", "c5"} & table.shown()


def test_a_square_that_ends_two_moves_keeps_the_piece_in_hand(table, qtbot):
    table.set_up(TWO_WAYS)
    with qtbot.waitSignal(table.board.ambiguous) as signal:
        table.drag("d2", "d6")
    assert signal.args == [parse_square("d2"), parse_square("d6")]
    assert table.is_in_step()
    table.tap("b2 d6")
    assert table.played == ["d2xb2xb4xd4xd6"]


@pytest.mark.parametrize(
    "cancel",
    [
        lambda table: table.qtbot.keyClick(table.board, Qt.Key.Key_Escape),
        lambda table: table.tap("e5", RIGHT),
        lambda table: table.tap("a1"),
        lambda table: table.tap("c3"),
        lambda table: table.drag("c5", QPoint(2, 2)),
        lambda table: table.board.set_moves([]),
    ],
    ids=["escape", "right click", "elsewhere", "origin", "off the board", "input off"],
)
def test_a_half_entered_route_is_cancelled(table, cancel):
    table.set_up(CHAIN)
    table.tap("c3 c5")
    assert not table.is_in_step()
    cancel(table)
    assert table.is_in_step()
    table.tap("e7")
    assert table.played == []


def test_offering_the_same_routes_again_keeps_the_entry(table):
    table.set_up(CHAIN)
    table.tap("c3 c5")
    table.board.set_moves(table.position.legal_moves())
    table.tap("e5 e7")
    assert table.played == ["c3xc5xe5xe7"]


def test_a_second_tap_puts_the_piece_down(table):
    table.set_up(LOOP)
    table.tap("b2 b2")
    assert (table.played, table.marks.entered) == ([], ())


def test_refusals_name_the_squares(table):
    table.set_up(CHAIN)
    assert table.marks.must_capture == {parse_square("c3")}
    table.tap("h1 g2 c3 d3")
    table.drag("c3", "b3")
    g2, c3, d3, b3 = map(parse_square, ("g2", "c3", "d3", "b3"))
    assert table.refusals == [(g2, -1), (c3, d3), (c3, b3)]
    assert table.is_in_step()


def test_a_choice_that_nobody_plays_is_put_back(table):
    table.set_up(CHAIN)
    table.accepts = False
    table.drag("c3", "e7")
    assert table.is_in_step()


def test_a_press_with_input_off_is_only_reported(table, qtbot):
    table.set_up(START)
    table.board.set_moves([])
    with qtbot.waitSignal(table.board.idle_pressed):
        table.tap("a3 a4")
    assert (table.played, table.refusals) == ([], [])


def test_victims_leave_one_by_one_and_the_crown_comes_last(table, qtbot):
    table.set_up(CROWNING)
    table.board.set_animation_ms(15)
    seen = []
    table.board.sounded.connect(lambda sound: sound is Sound.CAPTURE and seen.append(table.board.shown_pieces()))
    with qtbot.waitSignal(table.board.animation_finished):
        table.play(table.position.parse_move("f6xf8xd8"))
        assert table.board.is_animating
    f7, e8, f8, d8 = map(parse_square, ("f7", "e8", "f8", "d8"))
    assert [{f7, e8, f8, d8} & set(pieces) for pieces in seen] == [{f8, e8}, {d8}]
    assert seen[1][d8] == Piece(Side.WHITE, False)
    assert table.cues == ["capture", "capture", "crown"]
    assert table.is_in_step()


def test_an_instant_reply_waits_for_the_players_move(table, qtbot):
    table.set_up(START)
    table.board.set_animation_ms(15)
    with qtbot.waitSignal(table.board.animation_finished):
        table.tap("a3 a4")
        table.play(table.position.parse_move("h6-h5"))
    assert table.cues == ["step", "step"]
    assert table.is_in_step()


def test_entered_hops_are_seen_once(table):
    table.set_up(CHAIN)
    table.tap("c3 c5 e5 e7")
    assert table.cues == ["capture"] * 3


def test_showing_a_position_ends_the_animation(table, qtbot):
    table.set_up(CHAIN)
    table.board.set_animation_ms(5000)
    table.tap("c3 e7")
    with qtbot.waitSignal(table.board.animation_finished, timeout=0):
        table.set_up(START)
    assert table.is_in_step()
    assert (table.board.is_animating, table.cues) == (False, [])


def test_a_hint_is_drawn_until_the_position_changes(table):
    table.set_up(CHAIN)

    def colour_on_the_way():
        return table.board.grab().toImage().pixelColor(table.point("e5") - QPoint(15, 0))

    table.board.show_hint(table.position.legal_moves()[0])
    assert colour_on_the_way().blue() > colour_on_the_way().red()
    table.set_up(CHAIN)
    assert colour_on_the_way().blue() < colour_on_the_way().red()


def test_a1_stays_at_whites_left_in_a_right_to_left_app(qapp, table):
    qapp.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    try:
        table.board.resize(700, 400)
        assert table.point("a1").x() < table.point("h1").x()
        assert table.point("a1").y() > table.point("a8").y()
    finally:
        qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)


def test_the_scene_follows_the_game_through_random_use(table, qtbot):
    chance = random.Random(7)
    board = table.board
    table.set_up(START)

    def likely_square():
        moves = table.position.legal_moves()
        near = table.marks.next_hops | table.marks.shortcuts | set(table.marks.entered[-1:])
        squares = sorted(near) or [move.start for move in moves]
        return board.square_center(chance.choice(squares if squares and chance.random() < 0.8 else range(64)))

    def reply():
        if moves := table.position.legal_moves():
            table.play(chance.choice(moves))

    actions = {
        lambda: qtbot.mouseClick(board, LEFT, pos=likely_square()): 30,
        lambda: qtbot.mouseDClick(board, LEFT, pos=likely_square()): 2,
        lambda: qtbot.mousePress(board, LEFT, pos=likely_square()): 10,
        lambda: qtbot.mouseMove(board, likely_square()): 15,
        lambda: qtbot.mouseRelease(board, LEFT, pos=likely_square()): 10,
        lambda: qtbot.keyClick(board, Qt.Key.Key_Escape): 2,
        lambda: qtbot.wait(3): 5,
        lambda: board.set_flipped(not board.is_flipped): 1,
        lambda: board.set_theme(chance.choice([LIGHT, DARK])): 0.3,
        lambda: board.set_animation_ms(chance.choice([0, 2, 200])): 2,
        lambda: table.set_up(chance.choice([START, FORKED, LOOP, ONTO_A_VICTIM, TWO_WAYS, CROWNING])): 3,
        reply: 2,
    }
    for step, action in enumerate(chance.choices(list(actions), list(actions.values()), k=4000)):
        action()
        if step % 20 == 0 and not table.marks.entered:
            board.finish_animation()
            assert table.is_in_step()
    qtbot.mouseRelease(board, LEFT)
    assert min(Counter(table.cues)[cue] for cue in ("step", "capture", "crown")) > 0


@pytest.mark.parametrize("fen", [CHAIN, CROWNING])
def test_a_move_leaves_no_stale_pixels(table, qtbot, fen):
    def on_screen():
        qtbot.wait(1)
        return table.board.screen().grabWindow(table.board.winId()).toImage()

    table.set_up(fen)
    start, end = (table.board.square_center(table.position.legal_moves()[0].route[place]) for place in (0, -1))
    qtbot.mousePress(table.board, LEFT, pos=start)
    for point in end, QPoint(2, 2), end + QPoint(7, 3), QPoint(2, 200):
        qtbot.mouseMove(table.board, point)
        on_screen()
    qtbot.mouseRelease(table.board, LEFT, pos=QPoint(2, 200))
    table.board.set_animation_ms(30)
    with qtbot.waitSignal(table.board.animation_finished):
        table.play(table.position.legal_moves()[0])
    left_behind = on_screen()
    table.board.repaint()
    assert not left_behind.isNull() and left_behind == on_screen()


def test_a_quick_reply_is_marked_only_once_it_is_shown(table):
    table.set_up(START)
    table.board.set_animation_ms(600_000)
    table.tap("a3 a4")
    table.play(table.position.parse_move("h6-h5"))
    assert str(table.marks.last_move) == "a3-a4"
    table.board.finish_animation()
    assert str(table.marks.last_move) == "h6-h5"


def test_a_move_played_as_a_press_ends_an_animation_cannot_be_dragged_over(table):
    table.set_up("W:Wa3,h2:Ba6,h7")
    table.board.set_animation_ms(600_000)
    table.tap("a3 a4")
    replies = [table.position.parse_move("a6-a5")]
    table.board.animation_finished.connect(lambda: replies and table.play(replies.pop()))
    table.drag("a4", "a6")
    table.board.finish_animation()
    assert table.board.shown_pieces() == table.position.pieces()
