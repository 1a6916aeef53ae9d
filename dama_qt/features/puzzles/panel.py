"""The column beside the puzzle board."""

from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from dama_qt.app.workspace import Workspace
from dama_qt.features.play.player_card import PieceRow
from dama_qt.features.puzzles.details import Details
from dama_qt.features.puzzles.standing_card import StandingCard
from dama_qt.features.puzzles.trainer import Mode, Trainer
from dama_qt.features.puzzles.words import message
from dama_qt.pages.notation import FEDERATION, spelling
from dama_qt.ui.announcements import announce
from dama_qt.ui.icons import icon
from dama_qt.ui.widgets import Card, Label, Notice, action_button, tool_row
from dama_qt.ui.zoom import zoom_of

_SIGN = 30
_INKS = {"tick": QPalette.ColorRole.Link, "cross": QPalette.ColorRole.BrightText}


class PuzzlePanel(QWidget):
    def __init__(self, trainer: Trainer, workspace: Workspace) -> None:
        super().__init__()
        self._trainer, self._settings = trainer, workspace.settings
        self._buttons: dict[QAction, QPushButton] = {}
        self.standing = StandingCard(trainer)
        self._piece = PieceRow(workspace.appearance, _SIGN)
        self._sign = Label()
        self.heading = Label(heading=1.35)
        self.status = Notice()
        self.details = Details(trainer, workspace)
        self.note = Label(muted=True, wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignCenter)

        head = QHBoxLayout()
        head.addStretch()
        for part in self._piece, self._sign, self.heading:
            head.addWidget(part)
        head.addStretch()
        self.heading.setMinimumWidth(1)
        card = Card()
        self._card = QVBoxLayout(card)
        self._card.setContentsMargins(10, 10, 10, 4)
        self._card.setSpacing(2)
        self._card.addLayout(head)
        self._card.addWidget(self.status)
        self._card.addWidget(self.details, 1)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(6)
        for block in self.standing, card, self.note:
            self._column.addWidget(block, int(block is card))

    def add_actions(self, modes: list[QAction], steps: list[QAction], helps: list[QAction], on: list[QAction]) -> None:
        """A button is on show while its action is visible."""
        self._column.insertWidget(0, tabs := tool_row(modes, with_text=True))
        self._card.addWidget(arrows := tool_row(steps))
        row = QHBoxLayout()
        self._column.addLayout(row)
        for action in helps + on:
            self._buttons[action] = button = action_button(action, primary=action in on)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            row.addWidget(button, 1)
        stops = [*tabs.findChildren(QToolButton), self.standing.theme, self.details, *arrows.findChildren(QToolButton)]
        for first, second in pairwise([*stops, *self._buttons.values()]):
            QWidget.setTabOrder(first, second)

    def warn(self, text: str) -> None:
        self.status.show_text(text, danger=True)

    def refresh(self) -> None:
        heading, text, sign = message(self._trainer, spelling(federation=self._settings.get(FEDERATION)))
        if heading != self.heading.text():
            self.heading.setText(heading)
            announce(self, heading)  # it carries the verdict, and the notice speaks only for itself
        self.status.show_text(text, danger=sign == "cross")
        if attempt := self._trainer.attempt:
            self._piece.set_pieces(attempt.side, 1)
        if sign:
            size = QSize(_SIGN, _SIGN) * zoom_of(self)
            picture = icon(sign, _INKS.get(sign, QPalette.ColorRole.ButtonText))
            self._sign.setPixmap(picture.pixmap(size, self.devicePixelRatioF()))
        self._piece.setVisible(not sign)
        self._sign.setVisible(bool(sign))
        self.standing.refresh()
        self.details.refresh()
        self.note.setText(self._note())
        self.note.setVisible(bool(self.note.text()))
        for action, button in self._buttons.items():
            button.setText(action.iconText())
            button.setVisible(action.isVisible())

    def _note(self) -> str:
        trainer = self._trainer
        if trainer.mode == Mode.MISTAKES:
            return self.tr("Your own mistakes never change your rating or your streak.")
        if not trainer.has_engine:
            return self.tr("Your online game goes on. These puzzles use no engine, so they stay open.")
        if trainer.is_repeat:
            return self.tr("You have met this puzzle before, so it counts for neither rating nor streak.")
        if trainer.attempt and trainer.attempt.is_over:
            return ""
        return self.tr("A wrong move or any help counts as a miss. Puzzle ratings are estimates from the engine.")
