"""The column beside the puzzle board."""

from itertools import pairwise

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QPushButton, QSizePolicy, QToolButton, QWidget

from dama_engine import Piece, Side
from dama_qt.board.pieces import paint_piece
from dama_qt.features.puzzles.attempts import PuzzleAttempt
from dama_qt.features.puzzles.details import Details
from dama_qt.features.puzzles.standing_card import StandingCard
from dama_qt.features.puzzles.trainer import Mode, Trainer
from dama_qt.features.puzzles.words import message
from dama_qt.pages.move_list import MoveList
from dama_qt.pages.notation import FEDERATION, spelling
from dama_qt.pages.step_buttons import step_buttons
from dama_qt.ui.announcements import announce
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import STRETCH, column, row
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import Card, Label, Notice, action_button, scrolling_part, tool_row
from dama_qt.ui.zoom import zoom_of

_SIGN = 30
_INKS = {"tick": QPalette.ColorRole.Link, "cross": QPalette.ColorRole.BrightText}


class PuzzlePanel(QWidget):
    def __init__(self, trainer: Trainer, presentation: Presentation) -> None:
        super().__init__()
        self._trainer, self._presentation = trainer, presentation
        self._buttons: dict[QAction, QPushButton] = {}
        self.standing = StandingCard(trainer)
        self._sign = Label()
        self.heading = Label(heading=1.35)
        self.status = Notice()
        self.moves = MoveList(trainer.stepper, presentation)
        self.details = Details(trainer, presentation)
        self._arrows = step_buttons(trainer.stepper)
        self.note = Label(muted=True, wrap=True, centred=True)

        self.heading.setMinimumWidth(1)
        for view in self.moves, self.details:
            view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)  # they scroll by themselves
        card, head = Card(), row(STRETCH, self._sign, self.heading, STRETCH, spacing=2)
        parts = head, self.status, (self.moves, 2), (self.details, 3), self._arrows
        column(*parts, on=card, margins=(10, 10, 10, 4), spacing=2)
        self._column = column((scrolling_part(self.standing, (card, 1), self.note), 1), on=self)

    def add_actions(self, modes: list[QAction], helps: list[QAction], on: list[QAction]) -> None:
        """A button is on show while its action is visible."""
        self._column.insertWidget(0, tabs := tool_row(modes, with_text=True))
        self._column.addLayout(buttons := row())
        for action in helps + on:
            self._buttons[action] = button = action_button(action, primary=action in on)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            buttons.addWidget(button, 1)
        stops = [*tabs.findChildren(QToolButton), self.standing.theme, self.details]
        for first, second in pairwise([*stops, *self._arrows.findChildren(QToolButton), *self._buttons.values()]):
            QWidget.setTabOrder(first, second)

    def refresh(self) -> None:
        heading, text, sign = message(self._trainer, spelling(federation=self._presentation.settings.get(FEDERATION)))
        if heading != self.heading.text():
            self.heading.setText(heading)
            announce(self, heading)  # it carries the verdict, and the notice speaks only for itself
        self.status.show_text(text, danger=sign == "cross")
        attempt, size = self._trainer.attempt, QSize(_SIGN, _SIGN) * zoom_of(self)
        if sign:
            picture = icon(sign, _INKS.get(sign, QPalette.ColorRole.ButtonText))
            self._sign.setPixmap(picture.pixmap(size, self.devicePixelRatioF()))
        elif attempt:
            self._sign.setPixmap(self._man(attempt.side, size))
        has_moves = attempt is not None and attempt.last_shown.game.plies > attempt.start.game.plies
        if attempt and has_moves:
            self.moves.set_range(attempt.start, attempt.last_shown)
        self.moves.setVisible(has_moves)
        self._arrows.setVisible(attempt is not None)
        self.standing.refresh()
        self.details.refresh()
        self.details.setVisible(not (has_moves and self.details.document().isEmpty()))
        self.note.set_text_or_hide(self._note())
        for action, button in self._buttons.items():
            button.setText(action.iconText())
            button.setVisible(action.isVisible())

    def _man(self, side: Side, size: QSize) -> QPixmap:
        pixmap = QPixmap(size * self.devicePixelRatioF())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_piece(painter, QRectF(pixmap.rect()), Piece(side), self._presentation.appearance.theme)
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        return pixmap

    def _note(self) -> str:
        trainer = self._trainer
        if trainer.mode == Mode.MISTAKES:
            return self.tr("Your own mistakes never change your rating or your streak.")
        if not trainer.has_engine:
            return self.tr("Your online game goes on. These puzzles use no engine, so they stay open.")
        if isinstance(trainer.attempt, PuzzleAttempt) and trainer.attempt.is_repeat:
            return self.tr("You have met this puzzle before, so it counts for neither rating nor streak.")
        if trainer.attempt and trainer.attempt.is_over:
            return ""
        return self.tr("A wrong move or any help counts as a miss. Puzzle ratings are estimates from the engine.")
