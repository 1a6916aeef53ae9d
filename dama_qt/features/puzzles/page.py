"""The Puzzles page and its commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from dama_qt.features.puzzles.attempts import PuzzleAttempt
from dama_qt.features.puzzles.panel import PuzzlePanel
from dama_qt.features.puzzles.trainer import Mode, Trainer
from dama_qt.pages.exercise import Attempt
from dama_qt.pages.exercise_page import ExercisePage
from dama_qt.pages.requests import Review, Send
from dama_qt.ui.commands import CommandGroup
from dama_qt.ui.icons import icon
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.sound import Sound

_Key = Qt.Key


class PuzzlePage(ExercisePage):
    def __init__(self, trainer: Trainer, presentation: Presentation, send: Send) -> None:
        self.panel = PuzzlePanel(trainer, presentation)
        super().__init__(self.panel, self.panel.status, trainer.stepper, presentation, send)
        self._trainer, self._sounds = trainer, presentation.sounds
        make = self.make_command
        self._modes = {
            mode: make(text, partial(self._choose_mode, mode), key, icon_name=icon_name, short=short)
            for mode, text, key, icon_name, short in (
                (Mode.RATED, self.tr("Rated puzzles"), _Key.Key_1, "puzzle", self.tr("Rated")),
                (Mode.DAILY, self.tr("Puzzle of the day"), _Key.Key_2, "calendar", self.tr("Daily")),
                (Mode.MISTAKES, self.tr("My mistakes"), _Key.Key_3, "again", ""),
            )
        }
        for action in self._modes.values():
            action.setCheckable(True)
        self.hint = make(self.tr("Hint"), partial(self._ask, Attempt.hint), _Key.Key_H)
        self.solution = make(self.tr("Solution"), partial(self._ask, Attempt.reveal), _Key.Key_S)
        self.why = make(self.tr("Show why"), self._show_why, _Key.Key_W)
        self.practise = make(self.tr("Practise now"), trainer.practise, _Key.Key_P)
        self.again = make(self.tr("Try again"), partial(self._ask, Attempt.take_back), _Key.Key_N)
        self.next = make(self.tr("Next"), trainer.go_on, _Key.Key_N)
        self.back = make(self.tr("Back to the review"), self._back_to_review, _Key.Key_N)
        helps = [self.hint, self.solution, self.why, self.practise]
        ways_on = [self.again, self.next, self.back]
        self._own_commands = CommandGroup(None, [*self._modes.values(), *helps, *ways_on])
        self.panel.add_actions(list(self._modes.values()), [*helps, self.analyse], ways_on)
        presentation.appearance.changed.connect(self.refresh)
        presentation.settings.changed.connect(self.refresh)
        trainer.solved.connect(self._cheer)

    @property
    def attempt(self) -> Attempt | None:
        return self._trainer.attempt

    def commands(self) -> list[CommandGroup]:
        return [*super().commands(), self._own_commands]

    def showEvent(self, event: QShowEvent) -> None:
        self._trainer.resume()
        super().showEvent(event)

    def refresh_panel(self) -> None:
        self._refresh_modes()
        self._refresh_commands()
        self.panel.refresh()

    def _refresh_modes(self) -> None:
        trainer = self._trainer
        for mode, action in self._modes.items():
            action.setChecked(mode == trainer.mode and not trainer.review)
        self._modes[Mode.DAILY].setIcon(icon("tick" if trainer.is_daily_done else "calendar"))
        due = len(trainer.mistakes.due())
        self._modes[Mode.MISTAKES].setIconText(self.tr("My mistakes ({due})").format(due=due) if due else "")

    def _refresh_commands(self) -> None:
        trainer, attempt = self._trainer, self.attempt
        is_open = attempt is not None and not attempt.is_over
        is_refuted = attempt is not None and attempt.is_refuted
        has_missed = isinstance(attempt, PuzzleAttempt) and attempt.missed is not None
        is_between_rounds = trainer.mode == Mode.MISTAKES and not attempt and trainer.has_engine
        has_more = is_between_rounds and bool(trainer.mistakes.due())
        leads_back = is_between_rounds and trainer.review is not None
        self.hint.setVisible(is_open and not is_refuted)
        self.solution.setVisible(is_open)
        self.why.setVisible(has_missed and not is_refuted and trainer.has_engine)
        for action in self.hint, self.solution, self.why:
            action.setEnabled(attempt is not None and attempt.can_be_helped)
        may_analyse = attempt is not None and attempt.is_over and trainer.has_engine
        self.offer_position(may_analyse)
        self.analyse.setVisible(may_analyse)
        self.back.setVisible(leads_back)
        self.again.setVisible(is_refuted)
        self.practise.setVisible(is_between_rounds and not (has_more or leads_back) and bool(trainer.mistakes.cards()))
        self.next.setVisible(not (is_open or leads_back) and (attempt is not None or trainer.mode == Mode.MISTAKES))
        if trainer.mode == Mode.MISTAKES and (attempt or has_more):
            self.next.setIconText(self.tr("Continue"))
        else:
            self.next.setIconText(self.tr("Next puzzle") if trainer.mode == Mode.RATED else self.tr("Rated puzzles"))

    def _choose_mode(self, mode: Mode) -> None:
        if mode == self._trainer.mode and not self._trainer.review:
            self._trainer.resume()
        else:
            self._trainer.begin(mode)

    def _ask(self, act: Callable[[Attempt], None]) -> None:
        if self.attempt:
            act(self.attempt)

    def _show_why(self) -> None:
        if isinstance(self.attempt, PuzzleAttempt):
            self.attempt.show_why()

    def _back_to_review(self) -> None:
        if review := self._trainer.review:
            self._send(Review(review))

    def _cheer(self) -> None:
        self._sounds.play(Sound.END)
