"""The Puzzles page and its commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction, QShowEvent

from dama_engine.coach import Puzzle
from dama_engine.pdn import Record
from dama_qt.features.puzzles.attempts import PuzzleAttempt
from dama_qt.features.puzzles.browser import number_of
from dama_qt.features.puzzles.choosing import MOST_SHIFT
from dama_qt.features.puzzles.modes.mode import Mode
from dama_qt.features.puzzles.panel import PuzzlePanel
from dama_qt.features.puzzles.repertoire.opener import StudyOpener
from dama_qt.features.puzzles.repertoire.stored import Repertoire
from dama_qt.features.puzzles.rush import SECONDS
from dama_qt.features.puzzles.trainer import Trainer
from dama_qt.game.problem_tags import puzzle_record
from dama_qt.pages.exercise import Attempt
from dama_qt.pages.exercise_page import ExercisePage
from dama_qt.pages.requests import AddToCollection, Review, Send
from dama_qt.ui.commands import CommandGroup
from dama_qt.ui.icons import icon
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.sound import Sound

_Key = Qt.Key


class PuzzlePage(ExercisePage):
    def __init__(self, trainer: Trainer, opener: StudyOpener, presentation: Presentation, send: Send) -> None:
        self.panel = PuzzlePanel(trainer, presentation)
        super().__init__(self.panel, self.panel.status, trainer.stepper, presentation, send)
        self._trainer, self._sounds = trainer, presentation.sounds
        self._opener = opener
        make = self.make_command
        self._modes: dict[Mode, QAction] = {
            mode: make(text, partial(self._choose_mode, mode), key, icon_name=icon_name, short=short)
            for mode, text, key, icon_name, short in (
                (trainer.rated, self.tr("Rated puzzles"), _Key.Key_1, "puzzle", self.tr("Rated")),
                (trainer.daily, self.tr("Puzzle of the day"), _Key.Key_2, "calendar", self.tr("Daily")),
                (trainer.mistakes, self.tr("My mistakes"), _Key.Key_3, "again", self.tr("Mistakes")),
                (trainer.rush, self.tr("Three-minute rush"), _Key.Key_4, "stopwatch", self.tr("Rush")),
                (trainer.browse, self.tr("All puzzles"), _Key.Key_5, "search", self.tr("Browse")),
                (trainer.own, self.tr("My sets and repertoires"), _Key.Key_6, "book", self.tr("Mine")),
            )
        }
        for action in self._modes.values():
            action.setCheckable(True)
        self.easier = make(self.tr("Easier"), partial(trainer.rated.shift_by, -1), _Key.Key_Minus)
        self.harder = make(self.tr("Harder"), partial(trainer.rated.shift_by, 1), _Key.Key_Plus, _Key.Key_Equal)
        self.any_theme = make(self.tr("Any theme"), partial(trainer.rated.train, None))
        self.hint = make(self.tr("Hint"), partial(self._ask, Attempt.hint), _Key.Key_H)
        self.solution = make(self.tr("Solution"), partial(self._ask, Attempt.reveal), _Key.Key_S)
        self.why = make(self.tr("Show why"), self._show_why, _Key.Key_W)
        self.practise = make(self.tr("Practise now"), self._practise, _Key.Key_P)
        self.train = make(self.tr("Train this theme"), self._train, _Key.Key_P, short=self.tr("Train"))
        self.missed = make(self.tr("Missed ones"), trainer.browse.list_missed, _Key.Key_P)
        self.to_list = make(self.tr("Back to the list"), trainer.browse.begin, _Key.Key_L, short=self.tr("List"))
        self.study = make(self.tr("Open the study"), self._open_study, _Key.Key_O, short=self.tr("Edit"))
        self.remove = make(self.tr("Remove"), self.panel.own.ask_to_remove, _Key.Key_Delete)
        self.stop = make(self.tr("Stop"), trainer.rush.run.end)
        self.start = make(self.tr("Start"), trainer.rush.start, _Key.Key_N)
        self.again = make(self.tr("Try again"), partial(self._ask, Attempt.take_back), _Key.Key_N)
        self.next = make(self.tr("Next"), trainer.go_on, _Key.Key_N)
        self.back = make(self.tr("Back to the review"), self._back_to_review, _Key.Key_N)
        choices = [self.easier, self.harder, self.any_theme]
        helps = [self.hint, self.solution, self.practise, self.train, self.missed, self.to_list, self.stop]
        helps += [self.remove, self.study]
        ways_on = [self.start, self.again, self.next, self.back]
        self._own_commands = CommandGroup(None, [*self._modes.values(), *choices, self.why, *helps, *ways_on])
        self.panel.rating.add_actions(*choices)
        self.panel.add_actions(list(self._modes.values()), self.why, [*helps, self.analyse], ways_on)
        presentation.appearance.changed.connect(self.refresh)
        presentation.settings.changed.connect(self.refresh)
        trainer.rush.run.ticked.connect(self._offer_stop)
        trainer.solved.connect(self._cheer)
        self.panel.browser.add.clicked.connect(self._add_selected)

    @property
    def attempt(self) -> Attempt | None:
        return self._trainer.attempt

    def commands(self) -> list[CommandGroup]:
        return [*super().commands(), self._own_commands]

    def records_to_collect(self) -> list[Record]:
        """A shipped puzzle goes with its solution, seen or not."""
        trainer = self._trainer
        if trainer.browse.is_listing:
            return list(map(_record_of, self.panel.browser.selected()))
        if trainer.puzzle and not trainer.rush.run.is_running:
            return [_record_of(trainer.puzzle)]
        if trainer.problems.is_current and trainer.problems.problem:
            return [trainer.problems.problem.record]
        return super().records_to_collect()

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
            action.setChecked(mode is trainer.tab)
        self._modes[trainer.daily].setIcon(icon("tick" if trainer.rating.standing.is_daily_solved else "calendar"))
        due = len(trainer.mistakes.kept.due())
        text = self.tr("Mistakes ({due})").format(due=due) if due else self.tr("Mistakes")
        self._modes[trainer.mistakes].setIconText(text)
        due, own = trainer.repertoire.lines_due, self._modes[trainer.own]
        own.setIconText(self.tr("Mine ({due})").format(due=due) if due else self.tr("Mine"))
        own.setVisible(bool(trainer.own.entries))

    def _refresh_choices(self) -> None:
        trainer, rush = self._trainer, self._trainer.rush.run
        self.easier.setEnabled(trainer.rated.is_current and trainer.rated.has_easier)
        self.harder.setEnabled(trainer.rated.is_current and trainer.rated.shift < MOST_SHIFT)
        self.train.setVisible(trainer.browse.is_listing and trainer.browse.filter.theme is not None)
        self.to_list.setVisible(trainer.browse.is_current and trainer.is_attempt_over)
        self.missed.setVisible(rush.is_over and rush.misses > 0)
        self.stop.setVisible(rush.is_running)
        self._offer_stop()
        self.start.setVisible(trainer.rush.is_current and not rush.is_running)
        self.start.setIconText(self.tr("Once more") if rush.is_over else self.tr("Start"))

    def _offer_stop(self) -> None:
        """Not at once: it takes the place of Start, which may be double-clicked."""
        self.stop.setEnabled(self._trainer.rush.run.seconds_left < SECONDS - 1)

    def _refresh_help(self) -> None:
        trainer = self._trainer
        attempt = None if trainer.rush.run.is_running else self.attempt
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
        trainer = self._trainer
        self.back.setVisible(trainer.mistakes.leads_back)
        self.practise.setVisible(trainer.mistakes.can_practise or trainer.repertoire.can_practise)
        self.remove.setVisible(trainer.own.is_current)
        self.study.setVisible(self._repertoire_at_rest() is not None)
        self.next.setIconText(text := trainer.mode.next_text if trainer.mode else "")
        self.next.setVisible(bool(text))

    def _choose_mode(self, mode: Mode) -> None:
        if mode.is_current and mode is not self._trainer.browse and not self._trainer.mistakes.review:
            mode.resume()
        else:
            mode.begin()

    def _ask(self, act: Callable[[Attempt], None]) -> None:
        if self.attempt:
            act(self.attempt)

    def _show_why(self) -> None:
        if attempt := self._trainer.puzzle_attempt:
            attempt.show_why()

    def _practise(self) -> None:
        trainer = self._trainer
        (trainer.repertoire if trainer.repertoire.is_current else trainer.mistakes).practise()

    def _repertoire_at_rest(self) -> Repertoire | None:
        """The one chosen in the list, or being drilled while no move is asked for."""
        trainer = self._trainer
        if trainer.repertoire.is_current and (trainer.is_attempt_over or not trainer.attempt):
            return trainer.repertoire.repertoire
        return chosen if isinstance(chosen := trainer.own.chosen, Repertoire) else None

    def _open_study(self) -> None:
        if repertoire := self._repertoire_at_rest():
            self._opener.open(repertoire.entry)

    def _add_selected(self) -> None:
        self._send(AddToCollection())

    def _train(self) -> None:
        self._trainer.rated.train(self._trainer.browse.filter.theme)

    def _back_to_review(self) -> None:
        if review := self._trainer.mistakes.review:
            self._send(Review(review))

    def _cheer(self) -> None:
        self._sounds.play(Sound.END)


def _record_of(puzzle: Puzzle) -> Record:
    title = QCoreApplication.translate("Sets", "Dama puzzle {number}")
    return puzzle_record(puzzle, title.format(number=number_of(puzzle)))
