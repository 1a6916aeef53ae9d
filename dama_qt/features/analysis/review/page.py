"""The review page."""

from PySide6.QtCore import QTimer

from dama_engine import Side
from dama_engine.pdn import Node
from dama_qt.app.workspace import Workspace
from dama_qt.board import BoardView
from dama_qt.board.picture import Picture
from dama_qt.features.analysis.review.cursor import Aside, ReviewCursor
from dama_qt.features.analysis.review.marks import COLOURS, SIGNS
from dama_qt.features.analysis.review.panel import ReviewPanel
from dama_qt.features.analysis.review.review import Review
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.presenter import BoardPresenter

PAUSE_MS = 600  # between the moves of a line that plays itself out


class ReviewPage(BoardPage):
    def __init__(self, workspace: Workspace) -> None:
        self._session = session = workspace.session
        self.review, self.place = Review(session, workspace.engines), ReviewCursor(session)
        self.board = BoardView()
        self.panel = ReviewPanel(self.review, self.place, workspace)
        super().__init__(self.board, self.panel)
        self.review.setParent(self)
        self.place.setParent(self)
        self._is_open = False
        self._opened_on: Node | None = None  # the end of the game
        self._presenter = BoardPresenter(self.board, workspace)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self.place.play_on)
        self.board.animation_finished.connect(self._pace)
        self.board.idle_pressed.connect(self._explain_idle)
        self.turned.connect(self._note_turn)
        for signal in self.review.changed, self.place.changed, workspace.settings.changed:
            signal.connect(self._catch_up)
        session.started.connect(self._face_player)
        self._face_player()

    def flip(self) -> None:
        self.board.set_flipped(not self.board.is_flipped)

    def picture(self) -> Picture:
        node = self.place.current
        return Picture(node.game.position, node.move, flipped=self.board.is_flipped)

    def _face_player(self) -> None:
        self.board.set_flipped(self._session.own_side == Side.BLACK)

    def _explain_idle(self) -> None:
        if self.review.plies and not self.place.aside and self.place.ply not in self.review.report.faults:
            self.panel.verdict.say(self.tr("To try moves of your own from here, turn to Study."))

    def _note_turn(self) -> None:
        if self.isVisible() == self._is_open:
            return  # minimised, or restored
        self._is_open = self.isVisible()
        self.review.set_open(self._is_open)
        if self._is_open:
            self._rewind()
            self._catch_up()
            self.board.setFocus()
        else:
            self.place.leave_aside()

    def _rewind(self) -> None:
        """A game is first met at its start, where the summary stands, unless the player has chosen a move."""
        session = self._session
        if self.review.plies and session.end is not self._opened_on:
            self._opened_on = session.end
            if session.current is session.end:
                self.place.show_ply(0)

    def _catch_up(self) -> None:
        if not self._is_open:
            return
        place, report = self.place, self.review.report
        self._presenter.present(place.current, takes_moves=False)
        fault, judgement = report.faults.get(place.ply), report.at(place.ply)
        if fault and judgement and not place.step:
            is_replaced = place.aside is Aside.BETTER
            self.board.show_badge(None if is_replaced else judgement.move.end, SIGNS[fault], COLOURS[fault])
            self.board.show_routes(() if place.aside is Aside.PUNISHMENT else judgement.best_line[:1])
        else:
            self.board.show_badge(None)
            self.board.show_routes(())
        self.panel.refresh()
        self._pace()

    def _pace(self) -> None:
        if not self.place.is_playing or self.board.is_animating:
            self._pause.stop()
        elif not self._pause.isActive():
            self._pause.start()
