"""The end of a game, announced on the board itself."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMarginsF, QObject, QRect, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from dama_qt.board import BoardView
from dama_qt.board.geometry import SQUARES_RECT, fit_board
from dama_qt.features.play.confetti import paint_confetti, paint_rays
from dama_qt.features.play.end_commands import EndCommands
from dama_qt.features.play.end_words import consequences, is_won_here, rating_text
from dama_qt.game.emblems import CUP, Emblem, emblem_icon
from dama_qt.game.match_wording import rematch_text, standing_text
from dama_qt.game.opponents import opponent_name
from dama_qt.game.wording import reason_text, result_text
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Card, Label, push_button, restyle
from dama_qt.ui.zoom import set_zoom, text_scale, zoom_for

if TYPE_CHECKING:
    from dama_qt.features.play.feature import Play

_PAUSE_MS = 450  # to see the last move first
_CELEBRATION_MS = 3600
_WIDTH = 300


class EndBanner(QWidget):
    """Covers the board until it is clicked, or the player does anything else. The end panel keeps all that it says."""

    def __init__(self, board: BoardView, play: "Play", commands: EndCommands) -> None:
        super().__init__(board)
        self._board, self._play, self._commands, self._session = board, play, commands, play.session
        self._is_due = False
        self._card: Card | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._appear)
        self._celebration = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_CELEBRATION_MS)
        self._celebration.valueChanged.connect(self._animate)
        self.hide()
        board.installEventFilter(self)
        board.animation_finished.connect(self._follow)
        for signal in play.session.changed, play.coach.changed, play.turning_point.changed:
            signal.connect(self._follow)
        play.session.started.connect(self.dismiss)

    def announce(self) -> None:
        """Once the last move has been seen."""
        self._is_due = True
        self._pause.stop()

    def dismiss(self) -> None:
        self._is_due = False
        self._pause.stop()
        self._celebration.stop()
        self.hide()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._place()
        elif event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.dismiss()
        return False

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.dismiss()

    def paintEvent(self, _event: QPaintEvent) -> None:
        squares = fit_board(QRectF(self.rect()), self.devicePixelRatioF()).mapRect(SQUARES_RECT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(squares)
            if is_won_here(self._session):
                is_running = self._celebration.state() == QVariantAnimation.State.Running
                progress = float(self._celebration.currentValue()) if is_running else 1.0
                paint_rays(painter, squares, progress)
                paint_confetti(painter, squares.marginsAdded(QMarginsF(0, 10, 0, 10)), progress)
            else:
                painter.fillRect(squares, QColor(20, 14, 10, 95))

    def _animate(self) -> None:
        self.update()

    def _follow(self) -> None:
        session, play = self._session, self._play
        if not session.ending or session.is_browsing or play.coach.blunder or play.turning_point.is_asked:
            self.dismiss()
        elif self._is_due and not self._pause.isActive():
            self._pause.start(round(_PAUSE_MS * play.presentation.appearance.theme.pace))

    def _appear(self) -> None:
        if self._board.is_animating:
            return  # its end starts the pause again
        self._is_due = False
        if self._card:
            self._card.hide()
            self._card.deleteLater()
        self._card = self._make_card()
        self.show()
        self._card.show()
        self._place()
        if is_won_here(self._session) and self._play.presentation.appearance.theme.pace:
            self._celebration.start()

    def _make_card(self) -> Card:
        session, ladder = self._session, self._play.ladder
        assert session.ending
        is_won, seats = is_won_here(session), session.setup.seats
        card = Card()
        card.setParent(self)
        card.setLayoutDirection(QApplication.layoutDirection())  # the board's is always from left to right
        restyle(card, "triumph", is_won)
        layout = column(on=card, margins=(18, 16, 18, 18))
        if (drawing := CUP if is_won else ladder.level) is not None:
            layout.addWidget(Emblem(96 if is_won else 64, drawing), 0, Qt.AlignmentFlag.AlignHCenter)
        result, meaning = result_text(session.ending, seats, session.own_side), consequences(session, ladder)
        if session.setup.match_winner(session.ending) is not None:  # the greater news
            result, meaning = (
                standing_text(session.setup, session.ending, session.own_side),
                rating_text(session, ladder),
            )
        self.heading = Label(result, heading=2.2 if is_won else 1.6, wrap=True, centred=True)
        layout.addWidget(self.heading)
        for text in reason_text(session.ending, session.end.game, seats, session.own_side), meaning:
            if text:
                layout.addWidget(Label(text, wrap=True, centred=True))
        layout.addSpacing(4)
        for button in self._make_buttons():
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            layout.addWidget(button)
        return card

    def _make_buttons(self) -> Iterator[QWidget]:
        session, ladder = self._session, self._play.ladder
        if level := ladder.next_level:
            text = self.tr("Next opponent: {name}").format(name=opponent_name(level))
            button = push_button(f"  {text}  ", primary=True)  # Qt leaves no gap beside an icon
            button.setIcon(emblem_icon(level))
            button.setIconSize(button.iconSize() * 1.75)
            button.clicked.connect(self._commands.next_opponent.trigger)
            yield button
        elif ladder.level or (session.setup.match and not session.opponent.rules_game):
            button = push_button(rematch_text(session.setup, session.ending), primary=True)
            button.clicked.connect(session.begin_rematch)
            yield button
        if self._play.turning_point.is_available:
            button = push_button(self.tr("Show the turning point"))
            button.clicked.connect(self._commands.turning_point.trigger)
            yield button

    def _place(self) -> None:
        assert self._card
        card, room = self._card, self._board.rect()
        self.setGeometry(room)
        set_zoom(card, zoom := zoom_for(self.window().size()))
        wanted = _WIDTH * zoom / text_scale() * (1 + text_scale()) / 2
        width = min(room.width(), max(round(wanted), card.minimumSizeHint().width()))
        place = QRect(0, 0, width, min(room.height(), card.heightForWidth(width)))
        place.moveCenter(room.center())
        card.setGeometry(place)
