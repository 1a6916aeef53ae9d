"""The Puzzles page and its commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from dama_qt.features.puzzles.attempts import PuzzleAttempt
from dama_qt.features.puzzles.choosing import MOST_SHIFT
from dama_qt.features.puzzles.panel import PuzzlePanel
from dama_qt.features.puzzles.rush import SECONDS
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
                (Mode.MISTAKES, self.tr("My mistakes"), _Key.Key_3, "again", self.tr("Mistakes")),
                (Mode.RUSH, self.tr("Three-minute rush"), _Key.Key_4, "stopwatch", self.tr("Rush")),
                (Mode.BROWSE, self.tr("All puzzles"), _Key.Key_5, "search", self.tr("Browse")),
            )
        }
        for action in self._modes.values():
            action.setCheckable(True)
        self.easier = make(self.tr("Easier"), partial(trainer.shift_by, -1), _Key.Key_Minus)
        self.harder = make(self.tr("Harder"), partial(trainer.shift_by, 1), _Key.Key_Plus, _Key.Key_Equal)
        self.any_theme = make(self.tr("Any theme"), partial(trainer.train, None))
        self.hint = make(self.tr("Hint"), partial(self._ask, Attempt.hint), _Key.Key_H)
        self.solution = make(self.tr("Solution"), partial(self._ask, Attempt.reveal), _Key.Key_S)
        self.why = make(self.tr("Show why"), self._show_why, _Key.Key_W)
        self.practise = make(self.tr("Practise now"), trainer.practise, _Key.Key_P)
        self.train = make(self.tr("Train this theme"), self._train, _Key.Key_P, short=self.tr("Train"))
        self.missed = make(self.tr("Missed ones"), trainer.browse_missed, _Key.Key_P)
        self.to_list = make(
            self.tr("Back to the list"), partial(trainer.begin, Mode.BROWSE), _Key.Key_L, short=self.tr("List")
        )
        self.stop = make(self.tr("Stop"), trainer.rush.end)
        self.start = make(self.tr("Start"), trainer.start_rush, _Key.Key_N)
        self.again = make(self.tr("Try again"), partial(self._ask, Attempt.take_back), _Key.Key_N)
        self.next = make(self.tr("Next"), trainer.go_on, _Key.Key_N)
        self.back = make(self.tr("Back to the review"), self._back_to_review, _Key.Key_N)
        choices = [self.easier, self.harder, self.any_theme]
        helps = [self.hint, self.solution, self.practise, self.train, self.missed, self.to_list, self.stop]
        ways_on = [self.start, self.again, self.next, self.back]
        self._own_commands = CommandGroup(None, [*self._modes.values(), *choices, self.why, *helps, *ways_on])
        self.panel.rating.add_actions(*choices)
        self.panel.add_actions(list(self._modes.values()), self.why, [*helps, self.analyse], ways_on)
        presentation.appearance.changed.connect(self.refresh)
        presentation.settings.changed.connect(self.refresh)
        trainer.rush.ticked.connect(self._offer_stop)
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
        self._refresh_choices()
        self._refresh_help()
        self._refresh_ways_on()
        self.panel.refresh()

    def _refresh_modes(self) -> None:
        trainer = self._trainer
        for mode, action in self._modes.items():
            action.setChecked(mode == trainer.mode and not trainer.review)
        self._modes[Mode.DAILY].setIcon(icon("tick" if trainer.rating.standing.is_daily_solved else "calendar"))
        due = len(trainer.mistakes.due())
        text = self.tr("Mistakes ({due})").format(due=due) if due else self.tr("Mistakes")
        self._modes[Mode.MISTAKES].setIconText(text)

    def _refresh_choices(self) -> None:
        trainer, rush = self._trainer, self._trainer.rush
        self.easier.setEnabled(trainer.mode == Mode.RATED and trainer.has_easier)
        self.harder.setEnabled(trainer.mode == Mode.RATED and trainer.shift < MOST_SHIFT)
        self.train.setVisible(trainer.is_listing and trainer.filter.theme is not None)
        self.to_list.setVisible(trainer.mode == Mode.BROWSE and self.attempt is not None and self.attempt.is_over)
        self.missed.setVisible(rush.is_over and rush.misses > 0)
        self.stop.setVisible(rush.is_running)
        self._offer_stop()
        self.start.setVisible(trainer.mode == Mode.RUSH and not rush.is_running)
        self.start.setIconText(self.tr("Once more") if rush.is_over else self.tr("Start"))

    def _offer_stop(self) -> None:
        """Not at once: it takes the place of Start, which may be double-clicked."""
        self.stop.setEnabled(self._trainer.rush.seconds_left < SECONDS - 1)

    def _refresh_help(self) -> None:
        trainer = self._trainer
        attempt = None if trainer.rush.is_running else self.attempt
        is_open = attempt is not None and not attempt.is_over
        is_refuted = attempt is not None and attempt.is_refuted
        has_missed = isinstance(attempt, PuzzleAttempt) and attempt.missed is not None
        self.hint.setVisible(is_open and not is_refuted)
        self.solution.setVisible(is_open)
        self.why.setVisible(has_missed and not is_refuted and trainer.has_engine)
        for action in self.hint, self.solution, self.why:
            action.setEnabled(attempt is not None and attempt.can_be_helped)
        may_analyse = attempt is not None and attempt.is_over and trainer.has_engine
        self.offer_position(may_analyse)
        self.analyse.setVisible(may_analyse)
        self.again.setVisible(is_refuted)

    def _refresh_ways_on(self) -> None:
        trainer, attempt, mode = self._trainer, self.attempt, self._trainer.mode
        is_between_rounds = mode == Mode.MISTAKES and not attempt and trainer.has_engine
        has_more = is_between_rounds and bool(trainer.mistakes.due())
        leads_back = is_between_rounds and trainer.review is not None
        self.back.setVisible(leads_back)
        self.practise.setVisible(is_between_rounds and not (has_more or leads_back) and bool(trainer.mistakes.cards()))
        self.next.setVisible(
            mode != Mode.RUSH and attempt.is_over if attempt else mode == Mode.MISTAKES and not leads_back
        )
        if mode == Mode.MISTAKES:
            self.next.setIconText(self.tr("Continue") if attempt or has_more else self.tr("Rated puzzles"))
        elif mode == Mode.DAILY and not trainer.next_size:
            self.next.setIconText(self.tr("Rated puzzles"))
        else:
            self.next.setIconText(self.tr("Next") if mode == Mode.BROWSE else self.tr("Next puzzle"))

    def _choose_mode(self, mode: Mode) -> None:
        if mode == self._trainer.mode != Mode.BROWSE and not self._trainer.review:
            self._trainer.resume()
        else:
            self._trainer.begin(mode)

    def _ask(self, act: Callable[[Attempt], None]) -> None:
        if self.attempt:
            act(self.attempt)

    def _show_why(self) -> None:
        if attempt := self._trainer.puzzle_attempt:
            attempt.show_why()

    def _train(self) -> None:
        self._trainer.train(self._trainer.filter.theme)

    def _back_to_review(self) -> None:
        if review := self._trainer.review:
            self._send(Review(review))

    def _cheer(self) -> None:
        self._sounds.play(Sound.END)
