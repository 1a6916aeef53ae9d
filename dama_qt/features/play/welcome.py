"""The one question for a new player. It covers the empty move list, and never takes the keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QPushButton, QStackedLayout, QWidget

from dama_qt.base.player_file import Experience
from dama_qt.features.play.first_question import FirstQuestion
from dama_qt.ui.layouts import column, widget_of
from dama_qt.ui.scrolling import Scroller
from dama_qt.ui.widgets import Card, Label, push_button, set_visible
from dama_qt.ui.zoom import text_scale


class Welcome(Card):
    """A beginner's answer is followed by the offer of the rules lesson."""

    def __init__(self, host: QWidget, question: FirstQuestion) -> None:
        super().__init__()
        self._question = question
        self.setStyleSheet("Welcome { border: none; }")
        answers = [
            _button(self.tr("New to dama"), partial(question.answer, Experience.NEW)),
            _button(self.tr("I play"), partial(question.answer, Experience.PLAYS)),
            _button(self.tr("I am strong"), partial(question.answer, Experience.STRONG)),
        ]
        skip = _button(self.tr("Skip", "the question"), question.dismiss)
        skip.setStyleSheet("QPushButton:!focus:!hover { background: transparent; border-color: transparent; }")
        heading = Label(self.tr("How well do you play?"), wrap=True, heading=1.2, centred=True)
        grid, columns = QGridLayout(), 1 if text_scale() == 1 else 2  # large text leaves room for two rows
        for place, button in enumerate([*answers, skip]):
            grid.addWidget(button, *divmod(place, columns))
        self._answers = widget_of(column(heading, grid))
        advice = Label(self.tr("Learn it move by move, or just start playing."), wrap=True, centred=True)
        yes = _button(self.tr("Learn the rules"), question.accept_lesson, primary=True)
        self._offer = widget_of(column(advice, yes, _button(self.tr("Not now"), question.dismiss), spacing=8))
        margin = 20 if columns == 1 else 0
        content = widget_of(column((None, 1), self._answers, self._offer, (None, 1), margins=(margin, 4, margin, 4)))
        column(Scroller(content), on=self)
        QStackedLayout(host).addWidget(self)

    def refresh(self) -> None:
        set_visible({self._answers: not self._question.offers_lesson, self._offer: self._question.offers_lesson})
        self.setVisible(self._question.is_shown)


def _button(text: str, run: Callable[[], None], *, primary: bool = False) -> QPushButton:
    button = push_button(text, primary=primary)
    button.clicked.connect(lambda: run())
    return button
