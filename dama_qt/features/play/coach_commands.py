"""The coach's switch, and its warnings."""

from functools import partial, reduce

from PySide6.QtWidgets import QMainWindow, QMenu

from dama_engine import Game, Move
from dama_engine.coach import Judgement, chance
from dama_qt.app.controller import Controller
from dama_qt.app.workspace import Workspace
from dama_qt.features.play.coach import Coach
from dama_qt.features.play.page import PlayPage
from dama_qt.game.preferences import COACH
from dama_qt.pages.notation import FEDERATION, line_text, spelling
from dama_qt.pages.story_words import LocalNarrator
from dama_qt.ui.bidi import isolated

_LONGEST_LINE = 11  # plies
_SHOWN_AT_EACH_END = 4


class Coaching(Controller):
    def __init__(self, workspace: Workspace, page: PlayPage, window: QMainWindow) -> None:
        super().__init__(window)
        self._session, self._settings, self._page = workspace.session, workspace.settings, page
        self._coach = Coach(workspace.session, workspace.engines, workspace.hints, workspace.settings, self)
        self.switch = self.action(self.tr("&Coach: Warn Me of Blunders"), self._switch)
        self.switch.setCheckable(True)
        self._coach.changed.connect(self._warn)
        self._settings.changed.connect(self._follow_setting)
        self._follow_setting()

    def fill(self, menu: QMenu) -> None:
        menu.addAction(self.switch)
        menu.addSeparator()

    def _switch(self) -> None:
        self._settings.set(COACH, self.switch.isChecked())

    def _follow_setting(self) -> None:
        self.switch.setChecked(self._settings.get(COACH))
        if self._coach.blunder:
            self._warn()  # the notation may have changed

    def _warn(self) -> None:
        coach, warning = self._coach, self._page.panel.warning
        blunder = coach.blunder
        self._page.presenter.show_threat(next(iter(blunder.replies), None) if blunder else None)
        if blunder is None:
            warning.withdraw()
            return
        stay = self.tr("Keep the draw") if self._session.ending else self.tr("Play on")
        spell = spelling(federation=self._settings.get(FEDERATION))
        text = self.tr("{move} is a blunder.").format(move=isolated(spell(blunder.game, blunder.move)))
        warning.ask(
            text, (self.tr("Take it back"), coach.take_back), (stay, coach.play_on), details=self._proof(blunder)
        )

    def _proof(self, blunder: Judgement) -> str:
        if self._session.ending:
            return self.tr("It draws a game in which you were ahead.")
        if not (deeds := LocalNarrator().allows(blunder)):
            text = self.tr("Your winning chances fall from {before}% to {after}%.")
            return text.format(before=round(chance(blunder.best_score)), after=round(chance(blunder.score)))
        return f"{deeds}\n{isolated(self._line_text(blunder.game.after(blunder.move), blunder.replies))}"

    def _line_text(self, game: Game, line: tuple[Move, ...]) -> str:
        """A line too long for the panel loses its middle, never its payoff."""
        first_number = self._session.record.first_move_number
        text = partial(line_text, federation=self._settings.get(FEDERATION), first_number=first_number)
        if len(line) <= _LONGEST_LINE:
            return text(game, line)
        late = reduce(Game.after, line[:-_SHOWN_AT_EACH_END], game)
        return f"{text(game, line[:_SHOWN_AT_EACH_END])} […] {text(late, line[-_SHOWN_AT_EACH_END:])}"
