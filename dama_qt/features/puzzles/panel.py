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
from dama_qt.features.puzzles.own_card import OwnCard
from dama_qt.features.puzzles.rating_card import RatingCard
from dama_qt.features.puzzles.repertoire.card import RepertoireCard
from dama_qt.features.puzzles.repertoire.words import repertoire_footnote, repertoire_message
from dama_qt.features.puzzles.rush_card import RushCard
from dama_qt.features.puzzles.sets.card import SetCard
from dama_qt.features.puzzles.sets.words import set_footnote, set_message
from dama_qt.features.puzzles.trainer import Trainer
from dama_qt.features.puzzles.words import Message, barred, message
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

_ModeCard = RatingCard | DailyCard | MistakesCard | RushCard | BrowserCard | OwnCard | SetCard | RepertoireCard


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
        self.own = OwnCard(trainer.own)
        self.problems = SetCard(trainer.problems)
        self.repertoire = RepertoireCard(trainer.repertoire)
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
        self._verdict, head = Card(), row(STRETCH, self._sign, self.heading, STRETCH, spacing=2)
        self._under_verdict = row(STRETCH, STRETCH)
        column(
            head,
            self.status,
            self._under_verdict,
            (self._room, 1),
            on=self._verdict,
            margins=(10, 10, 10, 4),
            spacing=2,
        )
        above = self.rating, self.daily, self.mistakes, self.rush, self.problems, self.repertoire
        lists = (self.browser, _LIST_SHARE), (self.own, _LIST_SHARE)
        self._column = column((scrolling_part(*above, (self._verdict, 1), *lists, self.note), 1), on=self)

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
        stops += [browser.theme, browser.length, browser.difficulty, browser.only_missed, browser.list]
        stops += [browser.add, self.own.list, self.problems.problem, self.details]
        for first, second in pairwise([*stops, *_tab_stops(self._arrows), *self._buttons.values()]):
            QWidget.setTabOrder(first, second)

    def refresh(self) -> None:
        heading, text, sign = self._message()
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
        has_moves &= not self._trainer.rush.run.is_running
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

    def _message(self) -> Message:
        trainer, spell = self._trainer, spelling(federation=self._presentation.settings.get(FEDERATION))
        if trainer.own.is_current:
            return Message(self.own.list.accessibleName(), "")
        if trainer.problems.is_current:
            return barred() if trainer.is_barred else set_message(trainer.problems, spell)
        if trainer.repertoire.is_current:
            return barred() if trainer.is_barred else repertoire_message(trainer.repertoire, spell)
        return message(trainer, spell)

    def _refresh_cards(self) -> None:
        trainer, mistakes = self._trainer, self._trainer.mistakes
        has_figures = mistakes.is_current and not mistakes.review and bool(mistakes.kept.cards())
        cards: dict[_ModeCard, bool] = {
            self.rating: trainer.rated.is_current,
            self.daily: trainer.daily.is_current,
            self.mistakes: has_figures or (mistakes.is_current and trainer.attempt is not None),
            self.rush: trainer.rush.is_current,
            self.browser: trainer.browse.is_listing,
            self.own: trainer.own.is_current,
            self.problems: trainer.problems.is_current and bool(trainer.problems.problems) and not trainer.is_barred,
            self.repertoire: trainer.repertoire.is_current and trainer.repertoire.repertoire is not None,
        }
        for card in filter(cards.get, cards):
            card.refresh()
        set_visible({**cards, self._room: not trainer.browse.is_listing, self._verdict: not trainer.own.is_current})

    def _man(self, side: Side, size: QSize) -> QPixmap:
        pixmap = QPixmap(size * self.devicePixelRatioF())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_piece(painter, QRectF(pixmap.rect()), Piece(side), self._presentation.appearance.theme)
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        return pixmap

    def _note(self) -> str:
        trainer = self._trainer
        if trainer.problems.is_current:
            return set_footnote(trainer.problems)
        if trainer.repertoire.is_current:
            return repertoire_footnote(trainer.repertoire)
        if not (trainer.has_engine or trainer.is_barred or trainer.own.is_current):
            return self.tr("Your online game goes on. These puzzles use no engine, so they stay open.")
        if trainer.puzzle_attempt and trainer.puzzle_attempt.is_repeat:
            return self.tr("You have met this puzzle before, so it counts for neither rating nor streak.")
        return ""


def _tab_stops(top: QWidget) -> list[QWidget]:
    return [part for part in top.findChildren(QWidget) if part.focusPolicy() & Qt.FocusPolicy.TabFocus]
