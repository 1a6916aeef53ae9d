"""What there is to do today, each a click away."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget, QWidgetAction

from dama_qt.base.player_file import PlayerFile
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.pages.requests import (
    DrillRepertoires,
    OpenDailyPuzzle,
    OpenLesson,
    OpenProgress,
    PractiseMistakes,
    Request,
    Send,
)
from dama_qt.pages.summaries import Summaries, Summarise
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import STRETCH, column, row
from dama_qt.ui.widgets import Card, Label, push_button
from dama_qt.ui.zoom import text_scale

_MOST_IN_A_ROW = 2  # buttons, beside the title or with large text


class TodayCard(Card):
    chosen = Signal(object)  # Request

    def __init__(self, file: PlayerFile, summaries: Summaries, *, is_wide: bool = False) -> None:
        """A wide one has its buttons in a row, and among them the way to Progress."""
        super().__init__()
        lessons, puzzles, days = summaries.lessons, summaries.puzzles, file.days_in_a_row
        self.days = Label(self.tr("%n day(s) in a row", "", days) if days else "", muted=True)
        buttons = []
        if lessons and lessons.next_key:
            text = self.tr("Lesson: {title}").format(title=lessons.next_title)
            buttons.append(self._button(text, "learn", OpenLesson(lessons.next_key)))
        if puzzles and puzzles.is_daily_solved:
            buttons.append(self._button(self.tr("Puzzle of the day: solved"), "tick", OpenDailyPuzzle()))
        elif puzzles:
            buttons.append(self._button(self.tr("Puzzle of the day"), "calendar", OpenDailyPuzzle()))
        if puzzles and puzzles.mistakes_due:
            text = self.tr("%n mistake(s) to try again", "", puzzles.mistakes_due)
            buttons.append(self._button(text, "again", PractiseMistakes()))
        if puzzles and puzzles.lines_due:
            text = self.tr("%n line(s) to drill", "", puzzles.lines_due)
            buttons.append(self._button(text, "book", DrillRepertoires()))
        title, margins = Label(self.tr("Today"), heading=1.15), (12, 10, 12, 10)
        if not is_wide:
            column(row(title, 12, STRETCH, self.days), *buttons, STRETCH, on=self, margins=margins)
            return
        to_progress = self._button(self.tr("Progress…"), "review", OpenProgress())
        if text_scale() == 1 and len(buttons) <= _MOST_IN_A_ROW:
            row(title, 6, self.days, STRETCH, *buttons, to_progress, on=self, margins=margins)
        else:  # large text or a third button leaves no room for one row
            parts = buttons[:_MOST_IN_A_ROW], buttons[_MOST_IN_A_ROW:]
            rows = [row(*part, STRETCH) for part in ([buttons] if text_scale() == 1 else parts) if part]
            column(row(title, 6, self.days, STRETCH, to_progress), *rows, on=self, margins=margins)

    def _button(self, text: str, icon_name: str, request: Request) -> QPushButton:
        button = push_button(f" {text}")  # the style leaves no gap after the icon
        button.setIcon(icon(icon_name))
        button.setAutoDefault(False)
        button.setStyleSheet("QPushButton { text-align: left; }")
        button.clicked.connect(partial(self._choose, request))
        return button

    def _choose(self, request: Request) -> None:
        self.chosen.emit(request)


class TodayBar(QWidget):
    """The card across a page that itself offers the next lesson. It is made afresh whenever it is shown."""

    def __init__(self, progress: PlayerProgress, summarise: Summarise, send: Send) -> None:
        super().__init__()
        self._progress, self._summarise, self._send = progress, summarise, send
        self._card: TodayCard | None = None
        self._column = column(on=self)
        progress.switched.connect(self._refresh)

    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        if self._card:
            self._card.hide()
            self._card.deleteLater()
        file = self._progress.file
        self._card = TodayCard(file, self._summarise(file)._replace(lessons=None), is_wide=True)
        self._card.chosen.connect(self._send)
        self._column.addWidget(self._card)
        self._card.show()


def today_action(menu: QMenu, file: PlayerFile, summaries: Summaries, send: Send) -> QWidgetAction:
    """The card as an entry of a menu, which it closes."""
    card, action = TodayCard(file, summaries), QWidgetAction(menu)
    card.setStyleSheet("TodayCard { border: none; }")
    card.chosen.connect(menu.close)
    card.chosen.connect(send)
    action.setDefaultWidget(card)
    return action
