"""The figures above a puzzle: rating and streak, or the mistakes that are due."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QComboBox, QSizePolicy

from dama_engine.coach import Theme
from dama_qt.features.puzzles.attempts import PuzzleAttempt
from dama_qt.features.puzzles.trainer import Mode, Trainer
from dama_qt.features.puzzles.words import day_text, theme_words
from dama_qt.ui.bidi import isolated
from dama_qt.ui.layouts import STRETCH, column, row
from dama_qt.ui.widgets import Card, Label


class StandingCard(Card):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__()
        self._trainer = trainer
        self._themes = [None, *Theme]
        self.figures = Label(heading=1.6), Label(heading=1.6)
        self.captions = Label(muted=True, wrap=True, centred=True), Label(muted=True, wrap=True, centred=True)
        self.gain = Label(heading=1.1)
        self.title = Label(wrap=True, centred=True)
        self.theme = QComboBox()
        self.theme.setAccessibleName(self.tr("Theme of the puzzles"))
        self.theme.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.theme.addItems([self.tr("Any theme"), *(theme_words(theme)[0] for theme in Theme)])
        self.theme.activated.connect(self._choose_theme)
        first = column(row(STRETCH, self.figures[0], self.gain, STRETCH), self.captions[0], STRETCH, spacing=0)
        second = column(row(STRETCH, self.figures[1], STRETCH), self.captions[1], STRETCH, spacing=0)
        column(row((first, 1), (second, 1)), self.title, self.theme, on=self, margins=(10, 6, 10, 10), spacing=8)

    def refresh(self) -> None:
        trainer = self._trainer
        columns = self._mistakes() if trainer.mode == Mode.MISTAKES else self._standing()
        for figure, caption, (number, name, meaning) in zip(self.figures, self.captions, columns, strict=True):
            figure.setText(isolated(number))
            figure.setAccessibleDescription(name)
            caption.setText(name)
            for label in figure, caption:
                label.setToolTip(meaning)
                label.setVisible(not trainer.review)  # its mistakes need not be among those kept
        gain = trainer.attempt.gain if isinstance(trainer.attempt, PuzzleAttempt) else None
        self.gain.setVisible(gain is not None)
        if gain is not None:
            self.gain.setText(isolated(f"{gain:+}".replace("-", "−")))
            self.gain.setForegroundRole(QPalette.ColorRole.BrightText if gain < 0 else QPalette.ColorRole.Link)
        self.theme.setCurrentIndex(self._themes.index(trainer.theme))
        self.theme.setVisible(trainer.mode == Mode.RATED)
        self.title.set_text_or_hide(self._title())
        self.setVisible(not trainer.review or bool(self.title.text()))

    def _standing(self) -> list[tuple[str, str, str]]:
        rating, streak, best, *_ = self._trainer.rating.standing
        return [
            (
                f"{rating.value:.0f}{'?' * rating.is_provisional}",
                self.tr("Provisional rating") if rating.is_provisional else self.tr("Your rating"),
                self.tr("A question mark means that the rating is still uncertain. It settles as you solve."),
            ),
            (
                str(streak),
                self.tr("Solved in a row (best {best})").format(best=best),
                self.tr("Your streak: new puzzles solved one after another, with no wrong move and no help."),
            ),
        ]

    def _mistakes(self) -> list[tuple[str, str, str]]:
        mistakes = self._trainer.mistakes
        meaning = self.tr("A mistake comes back after a longer rest each time you put it right.")
        return [
            (str(len(mistakes.due())), self.tr("Due today"), meaning),
            (str(len(mistakes.cards())), self.tr("Mistakes kept"), meaning),
        ]

    def _title(self) -> str:
        trainer = self._trainer
        if trainer.day:
            return day_text(trainer.day)
        if trainer.mode == Mode.MISTAKES and trainer.attempt:
            text = self.tr("Mistake {number} of {all}")
            return text.format(number=trainer.round.place + 1, all=len(trainer.round.mistakes))
        return ""

    def _choose_theme(self, index: int) -> None:
        self._trainer.choose_theme(self._themes[index])
