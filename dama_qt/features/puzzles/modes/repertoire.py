"""A round of one repertoire's lines."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import count
from typing import TYPE_CHECKING

from dama_engine import Side
from dama_qt.base.history import Practised
from dama_qt.base.player_progress import new_id
from dama_qt.document.document import Document
from dama_qt.features.puzzles.modes.mode import Mode
from dama_qt.features.puzzles.repertoire.attempt import LineAttempt
from dama_qt.features.puzzles.repertoire.lines import Line, Study
from dama_qt.features.puzzles.repertoire.stored import Repertoire, Repertoires
from dama_qt.game.problem_tags import problem_title
from dama_qt.game.tags import is_study
from dama_qt.pages.study_identity import STUDY_TAG, is_outside, study_id

if TYPE_CHECKING:
    from dama_qt.features.puzzles.trainer import Trainer


class Refusal(Enum):
    NO_MOVES = auto()
    NO_ROOM = auto()


class RepertoireMode(Mode):
    """A missed line comes once more at the end of the round."""

    needs_engine = True

    def __init__(self, trainer: "Trainer") -> None:
        super().__init__(trainer)
        self.kept = Repertoires(trainer.progress)
        self.refusal: Refusal | None = None
        self.waiting: list[Line] = []  # with the one on the board
        self.results: dict[Line, bool] = {}  # at the first try
        self._key = ""
        self._study: Study | None = None  # as it was when the round began

    @property
    def repertoire(self) -> Repertoire | None:
        return self.kept.get(self._key)

    @property
    def lines_left(self) -> int:
        """In this round. A finished line counts only if it is to come once more."""
        attempt = self.trainer.attempt
        if isinstance(attempt, LineAttempt) and attempt.is_over and (attempt.result or attempt.line in self.results):
            return len(self.waiting) - 1
        return len(self.waiting)

    @property
    def lines_due(self) -> int:
        """Of all the repertoires. The one that is being drilled counts as its round does."""
        drilled = self._key if self.is_current and self.waiting else None
        return sum(self.lines_left if each.key == drilled else len(each.due()) for each in self.kept.all())

    @property
    def can_practise(self) -> bool:
        is_idle = self.is_current and not self.trainer.attempt and not self.trainer.is_barred
        return is_idle and (repertoire := self.repertoire) is not None and bool(repertoire.study.lines)

    @property
    def next_text(self) -> str:
        if self.trainer.attempt:
            return self.tr("Continue") if self.trainer.is_attempt_over else ""
        return self.tr("Continue") if self.trainer.has_engine and self._first_due() else ""

    def begin(self) -> None:
        """With whichever repertoire has lines due."""
        if repertoire := self._first_due():
            self.drill(repertoire.key)
        else:
            self.trainer.own.begin()

    def drill(self, key: str) -> None:
        self._key, self.refusal = key, None
        self._begin_round(repertoire.due() if (repertoire := self.repertoire) else ())

    def drill_study(self, document: Document, side: Side) -> None:
        document.about_to_save.emit()  # for a comment that is being typed
        study = Study(document.record, side)
        has_moves, is_new = bool(study.lines), not study_id(document) or self.kept.would_lose_moves(document, study)
        if has_moves and is_new and not is_outside(document):
            document.set_tag(STUDY_TAG, new_id() + new_id())
        if has_moves and is_study(document.record) and not (is_outside(document) or problem_title(document.record)):
            document.set_tag("Event", self._new_name())
        if has_moves and (key := self.kept.keep(document, side)):
            self.drill(key)
        else:
            self._key, self.refusal = "", Refusal.NO_ROOM if has_moves else Refusal.NO_MOVES
            self._begin_round(())

    def practise(self) -> None:
        """Every line, due or not."""
        self._begin_round(repertoire.study.lines if (repertoire := self.repertoire) else ())

    def go_on(self) -> None:
        if not isinstance(attempt := self.trainer.attempt, LineAttempt):
            self.begin()
            return
        self.waiting.remove(line := attempt.line)
        if line not in self.results:
            self.results[line] = bool(attempt.result)
            self.waiting += [] if attempt.result else [line]
        self._ask()

    def resume(self) -> None:
        """The study may have been edited meanwhile, and more may be due."""
        repertoire = self.repertoire
        if repertoire and (repertoire.study is not self._study or (not self.waiting and repertoire.due())):
            self.drill(self._key)
        else:
            super().resume()

    def follow_engine(self) -> None:
        self._ask()

    def _new_name(self) -> str:
        taken = {each.entry.name for each in self.kept.all()}
        names = (self.tr("Repertoire {number}").format(number=number) for number in count(1))
        return next(name for name in names if name not in taken)

    def _first_due(self) -> Repertoire | None:
        return next((each for each in self.kept.all() if each.due()), None)

    def _begin_round(self, lines: Sequence[Line]) -> None:
        self.enter()
        self._study = repertoire.study if (repertoire := self.repertoire) else None
        self.waiting, self.results = list(lines), {}
        self._ask()

    def _ask(self) -> None:
        trainer = self.trainer
        if trainer.has_engine and self._study and self.waiting:
            attempt = LineAttempt(self._study, self.waiting, trainer.stepper, trainer.engines)
            attempt.recalled.connect(self._record_card)
            trainer.show(trainer.watch(attempt))
        elif trainer.has_engine and self.results:
            trainer.show_last_position()
        else:
            trainer.show(None)

    def _record_card(self, card: str, is_known: bool) -> None:
        self.kept.record(self._key, card, is_known)
        self.trainer.progress.record(Practised())
