"""What there is to do today, each a click away."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QWidgetAction

from dama_qt.base.player_file import PlayerFile
from dama_qt.pages.requests import OpenDailyPuzzle, OpenLesson, PractiseMistakes, Request, Send
from dama_qt.pages.summaries import Summaries
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import STRETCH, column, row
from dama_qt.ui.widgets import Card, Label, push_button


class TodayCard(Card):
    chosen = Signal(object)  # Request

    def __init__(self, file: PlayerFile, summaries: Summaries) -> None:
        super().__init__()
        lessons, puzzles, days = summaries.lessons, summaries.puzzles, file.days_in_a_row
        self.days = Label(self.tr("%n day(s) in a row", "", days) if days else "", muted=True)
        heading = row(Label(self.tr("Today"), heading=1.15), 12, STRETCH, self.days)
        layout = column(heading, on=self, margins=(12, 10, 12, 12))
        if lessons and lessons.next_key:
            text = self.tr("Lesson: {title}").format(title=lessons.next_title)
            layout.addWidget(self._button(text, "learn", OpenLesson(lessons.next_key)))
        if puzzles and puzzles.is_daily_solved:
            layout.addWidget(self._button(self.tr("Puzzle of the day: solved"), "tick", OpenDailyPuzzle()))
        elif puzzles:
            layout.addWidget(self._button(self.tr("Puzzle of the day"), "calendar", OpenDailyPuzzle()))
        if puzzles and puzzles.mistakes_due:
            text = self.tr("%n mistake(s) to try again", "", puzzles.mistakes_due)
            layout.addWidget(self._button(text, "again", PractiseMistakes()))
        layout.addStretch()

    def _button(self, text: str, icon_name: str, request: Request) -> QPushButton:
        button = push_button(f" {text}")  # the style leaves no gap after the icon
        button.setIcon(icon(icon_name))
        button.setAutoDefault(False)
        button.setStyleSheet("QPushButton { text-align: left; }")
        button.clicked.connect(partial(self._choose, request))
        return button

    def _choose(self, request: Request) -> None:
        self.chosen.emit(request)


def today_action(menu: QMenu, file: PlayerFile, summaries: Summaries, send: Send) -> QWidgetAction:
    """The card as an entry of a menu, which it closes."""
    card, action = TodayCard(file, summaries), QWidgetAction(menu)
    card.setStyleSheet("TodayCard { border: none; }")
    card.chosen.connect(menu.close)
    card.chosen.connect(send)
    action.setDefaultWidget(card)
    return action
