"""Taking the position on show elsewhere: into a new game, a study or the editor."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QMainWindow, QMenu

from dama_engine import Game, Position, Rules
from dama_engine.pdn import Record
from dama_qt.app.controller import Controller
from dama_qt.app.page_bar import Pages
from dama_qt.app.stage import Stage
from dama_qt.app.workspace import Workspace
from dama_qt.features.analysis.set_up.page import EditorPage
from dama_qt.features.analysis.study.page import StudyPage
from dama_qt.features.play.new_game_dialog import NewGameDialog
from dama_qt.game import tags
from dama_qt.game.preferences import GamePreferences
from dama_qt.game.setup import Setup
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.excerpt import Excerpt
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import open_dialog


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
        self._settings, self._autosave = workspace.settings, workspace.autosave
        self._excerpts: dict[BoardPage, Callable[[], Excerpt | None]] = {}
        self._studied: set[Position] = set()  # with which a game in the library is known to begin
        self._toast = Toast(window)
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

    def follow(self, page: BoardPage, excerpt: Callable[[], Excerpt | None], changed: SignalInstance) -> None:
        """For a page with moves of its own, which gives None while they must not be analysed."""
        self._excerpts[page] = excerpt
        changed.connect(self._refresh)

    def analyse(self) -> None:
        """Turn to Study with the engine on."""
        if self._is_allowed():
            self._turn_to_study()
            self._study.analysis.switch(True)

    def _is_allowed(self) -> bool:
        page = self._stage.page
        return self._session.allows_help and (page not in self._excerpts or self._excerpt() is not None)

    def _excerpt(self) -> Excerpt | None:
        page = self._stage.page
        return self._excerpts[page]() if page in self._excerpts else None

    def _position(self) -> Position | None:
        picture = self._stage.page.picture() if self._stage.page else None
        return picture.position if picture and self._is_allowed() else None

    def _turn_to_study(self) -> None:
        page = self._stage.page
        if page and (excerpt := self._excerpt()):
            picture = page.picture()
            self._study_excerpt(excerpt)
            if picture and picture.flipped != self._study.board.is_flipped:
                self._study.flip()
        elif page is not self._study:
            self._study.study.show(self._session.current)
        self._pages.show_page(self._study)

    def _study_excerpt(self, excerpt: Excerpt) -> None:
        """A position from the game in hand is shown in that game. Any other line is stored only once it is changed."""
        line = [] if tags.is_study(self._session.record) else self._session.line
        node = next((each for each in line if each.game == excerpt.start and each.parent), None)
        if node is None:
            record = self._new_study(excerpt.end.start, excerpt.end.rules)
            nodes = [record.root]
            for move in excerpt.end.moves:
                nodes.append(nodes[-1].add(move))
            node = nodes[excerpt.shown.plies]
            self._take_up(record, is_stored=True)
        self._study.study.show(node)

    def _new_study(self, position: Position, rules: Rules) -> Record:
        record = tags.new_record(Setup(rules=rules), position)
        tags.mark_as_study(record)
        return record

    def _take_up(self, record: Record, *, is_stored: bool) -> None:
        session = self._session
        if self._autosave.path and tags.is_played_here(session.record) and not session.ending:
            self._toast.tell(self.tr("Your unfinished game is saved. Open it under Games to play on."))
        if is_stored:
            self._autosave.open(record)
        else:
            session.start(record)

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
            if self._autosave.path:
                self._studied.add(self._session.record.root.game.position)
            self._take_up(self._new_study(position, self._rules(position)), is_stored=position in self._studied)
            self._studied.add(position)
            self._pages.show_page(self._study)

    def _refresh(self) -> None:
        position = self._position()
        is_open = position is not None and not Game(position, Rules.CASUAL).outcome
        self.study_game.setEnabled(self._is_allowed())
        self.set_up.setEnabled(position is not None)
        self.play_on.setEnabled(is_open)
        self.study_position.setEnabled(is_open)
