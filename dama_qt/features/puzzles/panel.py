"""The column beside the puzzle board."""

from itertools import pairwise

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from dama_engine import Piece, Side
from dama_qt.board.pieces import paint_piece
from dama_qt.features.puzzles.browser_card import BrowserCard
from dama_qt.features.puzzles.daily_card import DailyCard
from dama_qt.features.puzzles.details import Details
from dama_qt.features.puzzles.mistakes_card import MistakesCard
from dama_qt.features.puzzles.rating_card import RatingCard
from dama_qt.features.puzzles.rush_card import RushCard
from dama_qt.features.puzzles.trainer import Mode, Trainer
from dama_qt.features.puzzles.words import message
from dama_qt.pages.move_list import MoveList
from dama_qt.pages.notation import FEDERATION, spelling
from dama_qt.pages.step_buttons import step_buttons
from dama_qt.ui.announcements import announce
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import STRETCH, column, row, widget_of
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import Card, Label, Notice, action_button, scrolling_part, set_visible, tool_row
from dama_qt.ui.zoom import zoom_of

_SIGN = 30
_LIST_SHARE = 100  # of the spare room, to the goal's 1
_INKS = {"tick": QPalette.ColorRole.Link, "cross": QPalette.ColorRole.BrightText}

_ModeCard = RatingCard | DailyCard | MistakesCard | RushCard | BrowserCard


class PuzzlePanel(QWidget):
    """Tabs, the card of the chosen tab, the goal or the verdict, and the buttons."""

    def __init__(self, trainer: Trainer, presentation: Presentation) -> None:
        super().__init__()
        self._trainer, self._presentation = trainer, presentation
        self._buttons: dict[QAction, QPushButton] = {}
        self.rating = RatingCard(trainer)
        self.daily = DailyCard(trainer)
        self.mistakes = MistakesCard(trainer)
        self.rush = RushCard(trainer)
        self.browser = BrowserCard(trainer)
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
        self._room = widget_of(column((self.moves, 1), (self.details, 1), STRETCH, self._arrows, spacing=2))
        card, head = Card(), row(STRETCH, self._sign, self.heading, STRETCH, spacing=2)
        self._under_verdict = row(STRETCH, STRETCH)
        column(head, self.status, self._under_verdict, (self._room, 1), on=card, margins=(10, 10, 10, 4), spacing=2)
        parts = self.rating, self.daily, self.mistakes, self.rush, (card, 1), (self.browser, _LIST_SHARE), self.note
        self._column = column((scrolling_part(*parts), 1), on=self)

    def add_actions(self, modes: list[QAction], why: QAction, helps: list[QAction], on: list[QAction]) -> None:
        """A button is on show while its action is visible."""
        self._column.insertWidget(0, tabs := tool_row(modes, with_text=True))
        self._column.addLayout(buttons := row())
        self._buttons[why] = action_button(why)  # not among the others, which would shift under the pointer
        self._under_verdict.insertWidget(1, self._buttons[why])
        for action in helps + on:
            self._buttons[action] = button = action_button(action, primary=action in on)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            buttons.addWidget(button, 1)
        browser = self.browser
        stops = [part for top in (tabs, self.rating, self.daily) for part in _tab_stops(top)]
        stops += [browser.theme, browser.length, browser.difficulty, browser.only_missed, browser.list, self.details]
        for first, second in pairwise([*stops, *_tab_stops(self._arrows), *self._buttons.values()]):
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
        has_moves &= not self._trainer.rush.is_running
        if attempt and has_moves:
            self.moves.set_range(attempt.start, attempt.last_shown)
        self.moves.setVisible(has_moves)
        self._arrows.setVisible(has_moves)
        self.details.refresh()
        self.details.setVisible(not self.details.document().isEmpty())
        self._refresh_cards()
        self.note.set_text_or_hide(self._note())
        for action, button in self._buttons.items():
            button.setText(action.iconText())
        set_visible({button: action.isVisible() for action, button in self._buttons.items()})

    def _refresh_cards(self) -> None:
        trainer, mode = self._trainer, self._trainer.mode
        has_figures = bool(trainer.mistakes.cards()) and not trainer.review if mode == Mode.MISTAKES else False
        cards: dict[_ModeCard, bool] = {
            self.rating: mode == Mode.RATED,
            self.daily: mode == Mode.DAILY,
            self.mistakes: mode == Mode.MISTAKES and (trainer.attempt is not None or has_figures),
            self.rush: mode == Mode.RUSH,
            self.browser: trainer.is_listing,
        }
        for card in filter(cards.get, cards):
            card.refresh()
        set_visible({**cards, self._room: not trainer.is_listing})

    def _man(self, side: Side, size: QSize) -> QPixmap:
        pixmap = QPixmap(size * self.devicePixelRatioF())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_piece(painter, QRectF(pixmap.rect()), Piece(side), self._presentation.appearance.theme)
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        return pixmap

    def _note(self) -> str:
        trainer = self._trainer
        if trainer.mode != Mode.MISTAKES and not trainer.has_engine:
            return self.tr("Your online game goes on. These puzzles use no engine, so they stay open.")
        if trainer.puzzle_attempt and trainer.puzzle_attempt.is_repeat:
            return self.tr("You have met this puzzle before, so it counts for neither rating nor streak.")
        return ""


def _tab_stops(top: QWidget) -> list[QWidget]:
    return [part for part in top.findChildren(QWidget) if part.focusPolicy() & Qt.FocusPolicy.TabFocus]
