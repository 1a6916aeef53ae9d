"""Puts the coach's warning into words."""

from functools import partial, reduce
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from dama_engine import Game, Move
from dama_qt.base.settings import Settings
from dama_qt.features.play.coach import Coach
from dama_qt.game.session import Session
from dama_qt.pages.notation import FEDERATION, line_text, spelling
from dama_qt.pages.question import Question
from dama_qt.ui.bidi import isolated

if TYPE_CHECKING:
    from dama_engine.coach import Judgement

_LONGEST_LINE = 11  # plies
_SHOWN_AT_EACH_END = 4


class CoachWarning(QObject):
    def __init__(self, session: Session, coach: Coach, settings: Settings, question: Question) -> None:
        super().__init__(question)
        self._session, self._coach, self._settings, self._question = session, coach, settings, question
        coach.changed.connect(self._refresh)
        settings.changed.connect(self._refresh)  # the notation may be another
        self._refresh()

    def _refresh(self) -> None:
        coach = self._coach
        if (blunder := coach.blunder) is None:
            self._question.withdraw()
            return
        stay = self.tr("Keep the draw") if self._session.ending else self.tr("Play on")
        spell = spelling(federation=self._settings.get(FEDERATION))
        text = self.tr("{move} is a blunder.").format(move=isolated(spell(blunder.game, blunder.move)))
        self._question.ask(
            text, (self.tr("Take it back"), coach.take_back), (stay, coach.play_on), details=self._reason(blunder)
        )

    def _reason(self, blunder: "Judgement") -> str:
        from dama_engine.coach import chance
        from dama_qt.pages.story_words import LocalNarrator

        if self._session.ending:
            return self.tr("It draws a game in which you were ahead.")
        if not (consequence := LocalNarrator().allows(blunder)):
            text = self.tr("Your winning chances fall from {before}% to {after}%.")
            return text.format(before=round(chance(blunder.best_score)), after=round(chance(blunder.score)))
        return f"{consequence}\n{isolated(self._line_text(blunder.game.after(blunder.move), blunder.replies))}"

    def _line_text(self, game: Game, line: tuple[Move, ...]) -> str:
        """A line too long for the panel loses its middle, never its payoff."""
        first_number = self._session.record.first_move_number
        text = partial(line_text, federation=self._settings.get(FEDERATION), first_number=first_number)
        if len(line) <= _LONGEST_LINE:
            return text(game, line)
        late = reduce(Game.after, line[:-_SHOWN_AT_EACH_END], game)
        return f"{text(game, line[:_SHOWN_AT_EACH_END])} […] {text(late, line[-_SHOWN_AT_EACH_END:])}"
