"""Rounds of the player's own mistakes: those that are due, or those of one review."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from dama_engine.coach import Judgement
from dama_qt.base.history import Practised
from dama_qt.document.document import Document
from dama_qt.features.puzzles.attempts import MistakeAttempt
from dama_qt.features.puzzles.mistakes import Mistake, MistakeCards, distinct_mistakes, rests_on_history
from dama_qt.features.puzzles.modes.mode import Mode
from dama_qt.pages.exercise import Attempt

if TYPE_CHECKING:
    from dama_qt.features.puzzles.trainer import Trainer

_ROUND = 10  # stored mistakes between two summaries


@dataclass
class Round:
    mistakes: Sequence[Mistake] = ()
    place: int = 0
    results: list[bool] = field(default_factory=list)


class MistakesMode(Mode):
    needs_engine = True

    def __init__(self, trainer: "Trainer") -> None:
        super().__init__(trainer)
        self.kept = MistakeCards(trainer.progress)
        self.round = Round()
        self.review: Document | None = None  # whose mistakes the round is made of

    @property
    def is_between_rounds(self) -> bool:
        return self.is_current and not self.trainer.attempt and self.trainer.has_engine

    @property
    def leads_back(self) -> bool:
        """To the review."""
        return self.is_between_rounds and self.review is not None

    @property
    def can_practise(self) -> bool:
        return self.is_between_rounds and not (self.review or self.kept.due()) and bool(self.kept.cards())

    @property
    def next_text(self) -> str:
        if self.leads_back or (self.trainer.attempt and not self.trainer.is_attempt_over):
            return ""
        has_more = self.trainer.attempt or (self.is_between_rounds and self.kept.due())
        return self.tr("Continue") if has_more else self.tr("Rated puzzles")

    def begin(self) -> None:
        self.begin_round(self.kept.due()[:_ROUND])

    def begin_round(self, mistakes: Sequence[Mistake], review: Document | None = None) -> None:
        self.enter()
        self.round, self.review = Round(mistakes), review
        self._ask()

    def try_again(self, judgements: Iterable[Judgement], review: Document) -> None:
        self.begin_round(distinct_mistakes(judgements), review)

    def practise(self) -> None:
        """The mistakes whose day is nearest, due or not."""
        self.begin_round([card.mistake for card in self.kept.cards()[:_ROUND]])

    def remember(self, judgements: Iterable[Judgement], player: str) -> None:
        if found := distinct_mistakes(each for each in judgements if not rests_on_history(each)):
            MistakeCards(self.trainer.progress.of(player)).add(found)
            if self.trainer.mode:
                self.trainer.resume()

    def record(self, attempt: Attempt, is_solved: bool) -> None:
        assert isinstance(attempt, MistakeAttempt)
        self.round.results.append(is_solved)
        self.kept.record(attempt.mistake, is_solved)
        self.trainer.progress.record(Practised())

    def go_on(self) -> None:
        if self.trainer.attempt:
            self.round.place += 1
            self._ask()
        elif self.trainer.has_engine and self.kept.due():
            self.begin()
        else:
            super().go_on()

    def resume(self) -> None:
        if self.round.mistakes:
            super().resume()
        else:
            self.begin()

    def leave(self) -> None:
        self.review = None

    def forget_player(self) -> None:
        self.round = Round()

    def follow_engine(self) -> None:
        self.round.place = len(self.round.results)
        self._ask()

    def _ask(self) -> None:
        trainer, waiting = self.trainer, self.round.mistakes[self.round.place :]
        if trainer.has_engine and waiting:
            trainer.show(trainer.watch(MistakeAttempt(waiting[0], trainer.stepper, trainer.engines)))
        elif trainer.has_engine and self.round.results:
            trainer.show_last_position()
        else:
            trainer.show(None)
