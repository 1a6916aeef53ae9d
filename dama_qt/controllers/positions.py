"""Taking the position on show elsewhere: into a new game, a study or the editor."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMainWindow, QMenu

from dama_engine import Game, Position, Rules
from dama_qt.controllers.controller import Controller
from dama_qt.editor.page import EditorPage
from dama_qt.game import tags
from dama_qt.game.preferences import GamePreferences
from dama_qt.game.setup import Setup
from dama_qt.pages import Pages
from dama_qt.play.new_game_dialog import NewGameDialog
from dama_qt.stage import Stage
from dama_qt.study.page import StudyPage
from dama_qt.widgets import open_dialog
from dama_qt.workspace import Workspace


class Positions(Controller):
    def __init__(
        self,
        workspace: Workspace,
        stage: Stage,
        pages: Pages,
        study: StudyPage,
        editor: EditorPage,
        window: QMainWindow,
    ) -> None:
        super().__init__(window)
        self._session = workspace.session
        self._settings = workspace.settings
        self._stage, self._pages, self._study, self._editor = stage, pages, study, editor
        self.study_game = self.action(
            self.tr("&Study This Game"), self._turn_to_study, "Ctrl+T", icon_name="study", short=self.tr("Study")
        )
        self.play_on = self.action(
            self.tr("Play from &Here…"), self._ask_opponent, icon_name="play", short=self.tr("Play from here")
        )
        self.set_up = self.action(self.tr("Ed&it This Position"), self._edit, "Ctrl+E", icon_name="board")
        self.study_position = self.action(self.tr("Study from here"), self._start_study)
        for signal in stage.occupied, self._session.changed, study.study.changed, editor.draft.changed:
            signal.connect(self._refresh)

    def fill(self, menu: QMenu) -> None:
        menu.addActions([self.study_game, self.play_on, self.set_up])

    def _position(self) -> Position | None:
        picture = self._stage.page.picture() if self._stage.page else None
        return picture.position if picture and self._session.allows_help else None

    def _turn_to_study(self) -> None:
        if self._stage.page is not self._study:
            self._study.study.show(self._session.current)
            self._pages.show_page(self._study)

    def _edit(self) -> None:
        if position := self._position():
            self._editor.draft.load(position)
            self._pages.show_page(self._editor)

    def _ask_opponent(self) -> None:
        if position := self._position():
            last = GamePreferences.load(self._settings)
            offered = replace(last, opponent="computer", colour=position.turn.name.lower(), rules=self._rules(position))
            dialog = NewGameDialog(offered, self.window)
            dialog.setWindowTitle(self.tr("Play from Here"))
            dialog.chosen.connect(partial(self._start_game, position))
            open_dialog(dialog)

    def _rules(self, position: Position) -> Rules:
        """Those of the game in hand, unless they alone would call the position drawn."""
        return Rules.CASUAL if Game(position, self._session.setup.rules).outcome else self._session.setup.rules

    def _start_game(self, position: Position, preferences: GamePreferences) -> None:
        self._session.start(tags.new_record(preferences.setup(), position))

    def _start_study(self) -> None:
        if position := self._position():
            record = tags.new_record(Setup(rules=self._rules(position)), position)
            tags.mark_as_study(record)
            self._session.start(record)
            self._pages.show_page(self._study)

    def _refresh(self) -> None:
        position = self._position()
        is_open = position is not None and not Game(position, Rules.CASUAL).outcome
        self.study_game.setEnabled(self._session.allows_help)
        self.set_up.setEnabled(position is not None)
        self.play_on.setEnabled(is_open)
        self.study_position.setEnabled(is_open)
