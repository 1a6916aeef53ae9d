"""A lesson on the board."""

from PySide6.QtCore import QTimer

from dama_engine import Side
from dama_qt.app.workspace import Workspace
from dama_qt.board.badges import VERDICT_BADGES
from dama_qt.board.drawing_board import DrawingBoard
from dama_qt.board.drawings import Drawing
from dama_qt.board.picture import Picture
from dama_qt.features.learn.course import Course, Phase
from dama_qt.features.learn.panel import LessonPanel
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.presenter import BoardPresenter
from dama_qt.pages.refusals import capture_advice

_PAUSE_MS = 450  # before each move that the lesson plays


class LessonPage(BoardPage):
    shows_the_game = False

    def __init__(self, workspace: Workspace, course: Course) -> None:
        self.panel = LessonPanel(course)
        self.board = DrawingBoard()
        super().__init__(self.board, self.panel)
        self._course = course
        self.pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self.pause.timeout.connect(course.step)
        self._presenter = BoardPresenter(self.board, workspace)
        self._presenter.explained.connect(self.panel.warn)
        self.board.move_chosen.connect(course.play)
        self.board.idle_pressed.connect(self._take_back)
        self.board.entry_changed.connect(self._advise)
        self.board.animation_finished.connect(self._carry_on)
        course.changed.connect(self._catch_up)
        course.opened.connect(self._face_player)
        self.turned.connect(self._note_turn)

    def flip(self) -> None:
        self.board.set_flipped(not self.board.is_flipped)

    def picture(self) -> Picture:
        node = self._course.node
        return Picture(node.game.position, node.move, flipped=self.board.is_flipped)

    def _face_player(self) -> None:
        if self._course.lesson:
            self.board.set_flipped(self._course.exercise.side == Side.BLACK)

    def _note_turn(self) -> None:
        if self.isVisible():
            self.board.setFocus()

    def _take_back(self) -> None:
        if self._course.phase == Phase.WRONG and not self._course.sequel:
            self._course.go_on()

    def _advise(self) -> None:
        if self.board.is_mid_capture and not self.panel.notice.text():
            self.panel.say(capture_advice())

    def _catch_up(self) -> None:
        course, board = self._course, self.board
        self.pause.stop()
        self._presenter.present(course.node, takes_moves=course.awaits_move)
        rings = () if course.phase == Phase.SOLVED else course.exercise.rings
        board.set_drawings(Drawing(square, square, "G") for square in rings)
        board.show_piece_hint(course.hinted.start if course.hinted else None)
        board.show_routes([course.hinted] if course.hinted and course.hints > 2 else [])
        self._carry_on()

    def _carry_on(self) -> None:
        course, move = self._course, self._course.node.move
        if self.board.is_animating or not course.lesson:
            return
        if move and course.phase != Phase.JUDGING and len(course.exercise.played(course.node.game)) % 2:
            if course.phase != Phase.WRONG:
                self.board.show_badge(move.end, *VERDICT_BADGES[True])
            elif course.node.parent is course.asked:
                self.board.show_badge(move.end, *VERDICT_BADGES[False])
        if course.sequel:
            self.pause.start()
