"""Play: starts games, and holds what must outlast the page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QWidget

from dama_engine import Game, Position, Rules, Side
from dama_engine.pdn import Record
from dama_qt.base.player_file import PlayerFile
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.document import Document
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.play.coach import Coach
from dama_qt.features.play.first_question import FirstQuestion
from dama_qt.features.play.help_watch import HelpWatch
from dama_qt.features.play.hints import Hints
from dama_qt.features.play.ladder import Ladder
from dama_qt.features.play.standing import standing_of
from dama_qt.features.play.turning_point import TurningPoint
from dama_qt.game.engine_service import EngineService
from dama_qt.game.preferences import Extras, GamePreferences
from dama_qt.game.session import Session
from dama_qt.game.setup import LEVELS
from dama_qt.game.tags import new_record
from dama_qt.pages.feature import PageFeature
from dama_qt.pages.page import Page
from dama_qt.pages.requests import PlayAtThisComputer, PlayFromPosition, PlayOn, Request, Send
from dama_qt.pages.summaries import PlaySummary
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import open_dialog, restyle


class Play(PageFeature):
    takes = (PlayOn, PlayAtThisComputer, PlayFromPosition)
    icon_name = "play"

    def __init__(
        self,
        session: Session,
        documents: OpenDocuments,
        engines: EngineService,
        progress: PlayerProgress,
        presentation: Presentation,
        send: Send,
    ) -> None:
        super().__init__()
        self.session, self.documents, self.presentation, self.send = session, documents, presentation, send
        self.hints = Hints(session, engines, self)
        self.coach = Coach(session, engines, self.hints, presentation.settings, self)
        self.progress = progress
        HelpWatch(session, documents, self)
        self.ladder = Ladder(session, documents, progress, engines.runner(self), self)
        self.turning_point = TurningPoint(session, engines, self.hints, self)
        self.first_question = FirstQuestion(session, progress, send, self)
        session.started.connect(self._show_game)
        session.rematch_agreed.connect(self._start)

    def title(self) -> str:
        return self.tr("Play")

    def make_page(self) -> Page:
        from dama_qt.features.play.page import PlayPage

        self._page = PlayPage(self)
        return self._page

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        return [CommandGroup(Menu.GAME, [self.make_new_game_command(window)], order=0)]

    def make_new_game_command(self, parent: QObject) -> QAction:
        text, key = self.tr("&New Game…"), QKeySequence.StandardKey.New
        return command(parent, text, self._ask_new_game, key, icon_name="new", short=self.tr("New game"))

    def begin(self, *, is_first_start: bool) -> None:
        self.ladder.look_for_earlier_wins()
        if is_first_start:
            self.first_question.ask()

    def take(self, request: Request) -> None:
        match request:
            case PlayOn(document) if document is not self.documents.in_play:
                self._leave_game(partial(self.documents.play, document))
            case PlayAtThisComputer():
                self._leave_game(self._choose_two_players)
            case PlayFromPosition(position, rules):
                self._leave_game(partial(self._choose_opponent, position, rules))

    def summary(self, file: PlayerFile) -> PlaySummary:
        standing = standing_of(file)
        beaten = sum(bool(standing.tick(level)) for level in LEVELS)
        return PlaySummary(standing.rating if standing.games else None, beaten, len(LEVELS))

    def face_next_opponent(self) -> None:
        """On the same terms as the game just won."""
        if level := self.ladder.next_level:
            setup, settings = self.session.setup, self.presentation.settings
            white, black = (replace(seat, level=level) if seat.is_computer else seat for seat in setup.seats)
            self._start(new_record(replace(setup, seats=(white, black), score=(0, 0), match=None)))
            replace(GamePreferences.load(settings), level=level).store(settings)

    @property
    def _window(self) -> QWidget:
        return self._page.window()

    def _leave_game(self, go_on: Callable[[], object]) -> None:
        self.session.opponent.ask_before_leaving(self._window, go_on)

    def _ask_new_game(self) -> None:
        self._leave_game(self._choose_game)

    def _choose_game(self) -> None:
        self._open_dialog(self.tr("New Game"), GamePreferences.load(self.presentation.settings), self._start_new_game)

    def _choose_two_players(self) -> None:
        offered = GamePreferences.load(self.presentation.settings).against("person")
        self._open_dialog(self.tr("New Game"), offered, self._start_new_game)

    def _choose_opponent(self, position: Position, rules: Rules) -> None:
        offered = replace(
            GamePreferences.load(self.presentation.settings),
            opponent="computer",
            is_from_position=True,
            extras=Extras(),
            colour=position.turn.name.lower(),
            rules=Rules.CASUAL if Game(position, rules).outcome else rules,  # they may alone call it drawn
        )
        self._open_dialog(self.tr("Play from Here"), offered, partial(self._start_from, position))

    def _open_dialog(self, title: str, offered: GamePreferences, start: Callable[[GamePreferences], None]) -> None:
        from dama_qt.features.play.new_game_dialog import NewGameDialog

        dialog = NewGameDialog(title, offered, self.ladder.standing, self._window)
        if self.ladder.is_losing_rated_game:
            dialog.start.setText(self.tr("Resign and start"))
            restyle(dialog.start, "danger", True)
            dialog.chosen.connect(self._resign)
        dialog.chosen.connect(start)
        open_dialog(dialog)

    def _resign(self) -> None:
        self.session.resign(self.session.opponent.side.opponent)

    def _start_new_game(self, preferences: GamePreferences) -> None:
        self._start(new_record(preferences.setup()))
        preferences.store(self.presentation.settings)

    def _start_from(self, position: Position, preferences: GamePreferences) -> None:
        self._start(new_record(preferences.setup(), position))
        preferences.store_help(self.presentation.settings)

    def _start(self, record: Record) -> None:
        self.documents.play(Document(record))

    def _show_game(self) -> None:
        if self.documents.in_play.is_flipped != ((self.session.own_side or self.session.setup.near_side) == Side.BLACK):
            self.documents.in_play.flip()
        self.page_wanted.emit()
