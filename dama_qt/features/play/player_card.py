"""One side's name, turn, clock, pieces taken, odds and match score."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from dama_engine import Piece, Side
from dama_qt.board.pieces import paint_piece
from dama_qt.features.play.ladder import Ladder
from dama_qt.game.emblems import Emblem
from dama_qt.game.match_wording import men_off_text, points_label
from dama_qt.game.opponents import opponent_line
from dama_qt.game.session import Session
from dama_qt.game.wording import seat_name
from dama_qt.pages.clock_face import ClockFace
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.layouts import STRETCH, column, row, widget_of
from dama_qt.ui.widgets import Card, ElidedLabel, Label, set_visible
from dama_qt.ui.wording import side_name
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
    def __init__(self, session: Session, ladder: Ladder, appearance: Appearance, side: Side) -> None:
        super().__init__()
        self._session, self._ladder = session, ladder
        self._appearance = appearance
        self._side = side
        self._colour = PieceRow(appearance, 42)
        self.emblem = Emblem(42)
        self.name = ElidedLabel(heading=1.15)
        self.turn = ElidedLabel(muted=True)
        self.taken = PieceRow(appearance, 16)
        self._taken_count = Label(muted=True)
        self.odds = Label(muted=True)
        self.score = Label(heading=1)
        self.clock = ClockFace()

        self._is_compact = False
        self._below = widget_of(row(self.taken, self._taken_count, STRETCH, self.odds, 4, self.score, spacing=4))
        above = row(self._colour, self.emblem, (column(self.name, self.turn, spacing=0), 1), spacing=8)
        above.addWidget(self.clock, 0, Qt.AlignmentFlag.AlignVCenter)
        column((None, 1), above, self._below, (None, 1), on=self, margins=(10, 6, 10, 6), spacing=0)
        session.clock.changed.connect(self._show_clock)
        session.changed.connect(self._refresh)
        ladder.changed.connect(self._refresh)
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
        seat = session.setup.seats[side]
        is_series = session.setup.match or any(session.setup.score)  # a single game's result needs no score
        score, odds = points_label(session.setup, session.ending, side) if is_series else "", men_off_text(seat.men_off)
        self._colour.set_pieces(side, 1)
        set_visible({self._colour: not seat.level, self.emblem: bool(seat.level)})
        if seat.level:
            self.emblem.show_opponent(seat.level, self._ladder.standing.tick(seat.level))
            self.emblem.setToolTip(opponent_line(seat.level))
        self.name.setText(seat_name(session.setup.seats, side))
        self.turn.setText(self._turn_text())
        self.taken.set_pieces(side.opponent, min(taken, 1) if score or odds else taken)  # they share its row
        self.taken.setToolTip(self.tr("Pieces taken: %n", None, taken) if taken else "")
        self._taken_count.setText(str(taken))  # even when hidden: an empty label is a pixel shorter
        for part in self.taken, self._taken_count:
            part.setVisible(not (score or odds) or (taken > 0 and not self._is_compact))
        self.odds.set_text_or_hide(odds)
        self.score.set_text_or_hide(score)
        self._below.setVisible(bool(score or odds) or (taken > 0 and not self._is_compact))
        self._show_clock()
        self.update()
