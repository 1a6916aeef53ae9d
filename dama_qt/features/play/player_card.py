"""One side's name, turn, clock, pieces taken and match score."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from dama_engine import Piece, Side
from dama_qt.board.pieces import paint_piece
from dama_qt.game.session import Session
from dama_qt.game.wording import seat_name
from dama_qt.pages.clock_face import ClockFace
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.layouts import STRETCH, column, row, widget_of
from dama_qt.ui.widgets import Card, ElidedLabel, Label
from dama_qt.ui.wording import points_text, side_name
from dama_qt.ui.zoom import text_scale, zoom_of


class PieceRow(QWidget):
    """Men of one colour side by side."""

    def __init__(self, appearance: Appearance, size: int) -> None:
        super().__init__()
        self.count = 0
        self._side = Side.WHITE
        self._appearance = appearance
        self._size = size
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_pieces(self, side: Side, count: int) -> None:
        self._side, self.count = side, count
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        size = round(self._size * zoom_of(self) / text_scale())  # large text needs the room more
        return QSize(size * self.count, size)

    def paintEvent(self, _event: QPaintEvent) -> None:
        size, theme = self.height(), self._appearance.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.muted_text if theme.is_dark else theme.disabled_text), 1))
            for index in range(self.count):
                rect = QRectF(index * size, 0, size, size)
                paint_piece(painter, rect, Piece(self._side), theme)
                inset = size * 0.11
                painter.drawEllipse(rect.adjusted(inset, inset, -inset, -inset))  # a black man on a dark card


class PlayerCard(Card):
    def __init__(self, session: Session, appearance: Appearance, side: Side) -> None:
        super().__init__()
        self._session = session
        self._appearance = appearance
        self._side = side
        self._colour = PieceRow(appearance, 42)
        self.name = ElidedLabel(heading=1.15)
        self.turn = ElidedLabel(muted=True)
        self.taken = PieceRow(appearance, 16)
        self._taken_count = Label(muted=True)
        self.score = Label(heading=1.15)
        self.score.setProperty("badge", True)
        self.score.setToolTip(self.tr("Points in this match"))
        self.clock = ClockFace()

        self._is_compact = False
        self._below = widget_of(row(self.taken, self._taken_count, STRETCH, spacing=4))
        above = row(self._colour, (column(self.name, self.turn, spacing=0), 1), spacing=8)
        for badge in self.score, self.clock:
            above.addWidget(badge, 0, Qt.AlignmentFlag.AlignVCenter)
        column((None, 1), above, self._below, (None, 1), on=self, margins=(10, 6, 10, 6), spacing=0)
        session.clock.changed.connect(self._show_clock)
        session.changed.connect(self._refresh)
        self._refresh()

    def set_side(self, side: Side) -> None:
        if side != self._side:
            self._side = side
            self._refresh()

    def set_compact(self, is_compact: bool) -> None:
        """Without the pieces taken."""
        if is_compact != self._is_compact:
            self._is_compact = is_compact
            self._refresh()
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        """As tall before the first capture as after it."""
        is_kept = self._below.isHidden() and not self._is_compact
        return super().sizeHint() + QSize(0, self._below.sizeHint().height() if is_kept else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._has_turn():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(self._appearance.theme.accent), 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, 9)

    def _has_turn(self) -> bool:
        session = self._session
        is_open = session.is_browsing or not session.ending
        return is_open and session.current.game.position.turn == self._side

    def _turn_text(self) -> str:
        session = self._session
        if not self._has_turn():
            if self.name.text() == side_name(self._side):
                return ""
            return self.tr("Plays White") if self._side == Side.WHITE else self.tr("Plays Black")
        if session.is_browsing or not session.is_ready:
            return self.tr("To move")
        if session.is_paused:
            return self.tr("Paused")
        if session.is_held:
            return self.tr("Waiting…")
        return self.tr("Your move") if session.awaits_board else self.tr("Thinking…")

    def _show_clock(self) -> None:
        self.clock.show_clock(self._session.clock, self._side)

    def _refresh(self) -> None:
        session, side = self._session, self._side
        start, now = session.record.root.game.position, session.current.game.position
        taken = start.count(side.opponent) - now.count(side.opponent)
        score = session.setup.score_after(session.ending)
        self._colour.set_pieces(side, 1)
        self.name.setText(seat_name(session.setup.seats, side))
        self.turn.setText(self._turn_text())
        self.taken.set_pieces(side.opponent, taken)
        self.taken.setToolTip(self.tr("Pieces taken: %n", None, taken) if taken else "")
        self._taken_count.setText(str(taken))  # even when hidden: an empty label is a pixel shorter
        self._below.setVisible(taken > 0 and not self._is_compact)
        self.score.setText(points_text(score[side]))
        self.score.setVisible(any(score))
        self._show_clock()
        self.update()
