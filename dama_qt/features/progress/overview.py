"""One player's progress."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from dama_qt.base.player_file import PlayerFile
from dama_qt.features.progress.chart import TrendCard
from dama_qt.features.progress.trends import ThemeScore, Trends, recent_mean
from dama_qt.pages.requests import TrainTheme
from dama_qt.pages.summaries import Summaries
from dama_qt.pages.today_card import TodayCard
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, Label, push_button

_THEMES_SHOWN = 3


class Overview(QWidget):
    chosen = Signal(object)  # Request

    def __init__(self, file: PlayerFile, summaries: Summaries, trends: Trends) -> None:
        super().__init__()
        play, puzzles = summaries.play, summaries.puzzles
        today = TodayCard(file, summaries)
        today.chosen.connect(self.chosen)
        accuracy, blunders = recent_mean(trends.accuracy), recent_mean(trends.blunders)
        review = self.tr("Review a game of yours to see this.")
        cards = [
            today,
            self._weak_themes(trends.weak_themes, puzzles.theme_names if puzzles else {}),
            TrendCard(
                self.tr("Playing rating"),
                str(play.rating) if play and play.rating is not None else "",
                trends.playing,
                100,
                self.tr("Finish a game against the computer, with no hint or take-back."),
            ),
            TrendCard(
                self.tr("Puzzle rating"),
                str(puzzles.rating) if puzzles and puzzles.rating is not None else "",
                trends.puzzles,
                100,
                self.tr("The line begins with your next puzzle."),
            ),
            TrendCard(
                self.tr("Accuracy"),
                "" if accuracy is None else self.tr("{percent}%").format(percent=round(accuracy)),
                trends.accuracy,
                10,
                review,
            ),
            TrendCard(
                self.tr("Blunders a game"),
                "" if blunders is None else f"{blunders:.1f}".replace(".", self.locale().decimalPoint()),
                trends.blunders,
                2,
                review,
            ),
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(2, 10, 2, 2)
        grid.setSpacing(10)
        for place, card in enumerate(cards):
            grid.addWidget(card, *divmod(place, 2))
        for number in 0, 1:
            grid.setColumnStretch(number, 1)
            grid.setRowStretch(number + 1, 1)

    def _weak_themes(self, scores: Sequence[ThemeScore], names: dict[str, str]) -> Card:
        card, shown = Card(), [score for score in scores if score.theme in names][:_THEMES_SHOWN]
        layout = column(Label(self.tr("Weak themes"), heading=1.15), on=card, margins=(12, 10, 12, 12))
        for score in shown:
            train = push_button(self.tr("Train"))
            train.setAutoDefault(False)
            train.setAccessibleName(self.tr("Train: {theme}").format(theme=names[score.theme]))
            train.clicked.connect(partial(self._train, score.theme))
            solved = Label(
                self.tr("{solved} of {tried} solved").format(solved=score.solved, tried=score.tried), muted=True
            )
            layout.addLayout(row((Label(names[score.theme], wrap=True), 1), solved, train, spacing=10))
        if not shown:
            advice = self.tr("None so far. The kinds of puzzle that you often miss will be listed here.")
            layout.addWidget(Label(advice, muted=True, wrap=True))
        layout.addStretch()
        return card

    def _train(self, theme: str) -> None:
        self.chosen.emit(TrainTheme(theme))
