"""New game, rematch, hint, undo, redo and pause."""

from PySide6.QtWidgets import QMainWindow, QMenu

from dama_engine.online.snapshot import Kind
from dama_qt.app.controller import Controller, Key
from dama_qt.app.workspace import Workspace
from dama_qt.features.online.leaving import ask_before_leaving
from dama_qt.features.play.new_game_dialog import NewGameDialog
from dama_qt.features.play.offers import Offers
from dama_qt.features.play.page import PlayPage
from dama_qt.game.preferences import PIECE_FIRST, GamePreferences
from dama_qt.ui.icons import icon
from dama_qt.ui.widgets import open_dialog


class GameCommands(Controller):
    def __init__(self, workspace: Workspace, page: PlayPage, window: QMainWindow) -> None:
        super().__init__(window)
        self._workspace = workspace
        self._session = session = workspace.session
        self.offers = Offers(workspace, page, window)
        self.new_game = self.action(
            self.tr("&New Game…"), self._ask_new_game, Key.New, icon_name="new", short=self.tr("New game")
        )
        self.rematch = self.action(self.tr("Re&match"), self._rematch, "Ctrl+R")
        self.hint = self.action(self.tr("&Hint"), self._ask_hint, "H", icon_name="hint")
        self.piece_first = self.action(self.tr("Hint the Piece &First"), self._store_piece_first)
        self.piece_first.setCheckable(True)
        workspace.settings.changed.connect(self._follow_settings)
        self._follow_settings()
        self.undo = self.action(self.tr("&Undo"), session.undo, Key.Undo, icon_name="undo")
        self.redo = self.action(self.tr("&Redo"), session.redo, Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z", icon_name="redo")
        self.pause = self.action(self.tr("&Pause"), self._toggle_pause, "P", icon_name="pause")
        self.pause.setToolTip(self.tr("Stop or start the clocks (P)"))
        self.draw, self.resign = self.offers.draw, self.offers.resign
        self.in_game = [self.hint, self.undo, self.redo, self.pause, self.offers.take_back, self.draw, self.resign]
        self._warning = page.panel.warning
        for signal in session.changed, self._warning.asked, self._warning.withdrawn:
            signal.connect(self._refresh)
        self._refresh()

    def fill(self, menu: QMenu) -> None:
        endings = [self.draw, self.resign, self.rematch]
        for group in [self.undo, self.redo, self.offers.take_back], [self.hint, self.pause], endings:
            menu.addActions(group)
            menu.addSeparator()
        menu.addAction(self.piece_first)

    def _ask_hint(self) -> None:
        self._workspace.hints.request(piece_first=self.piece_first.isChecked())

    def _follow_settings(self) -> None:
        self.piece_first.setChecked(self._workspace.settings.get(PIECE_FIRST))

    def _store_piece_first(self) -> None:
        self._workspace.settings.set(PIECE_FIRST, self.piece_first.isChecked())

    def _rematch(self) -> None:
        friend = self._session.remote
        if friend and friend.question == Kind.REMATCH:
            friend.answer(Kind.REMATCH, True)
        elif friend:
            friend.offer(Kind.REMATCH)
        else:
            self._session.rematch()

    def _ask_new_game(self) -> None:
        ask_before_leaving(self._session, self.window, self._choose_game)

    def _choose_game(self) -> None:
        self._session.pause()
        dialog = NewGameDialog(GamePreferences.load(self._workspace.settings), self.window)
        dialog.chosen.connect(self._start)
        open_dialog(dialog)

    def _start(self, preferences: GamePreferences) -> None:
        self._session.new_game(preferences.setup())
        preferences.store(self._workspace.settings)

    def _toggle_pause(self) -> None:
        if self._session.is_paused:
            self._session.unpause()
        else:
            self._session.pause()

    def _refresh(self) -> None:
        session = self._session
        self.hint.setEnabled(self._workspace.hints.is_available and self._warning.isHidden())
        self.undo.setEnabled(session.can_undo)
        self.redo.setEnabled(session.can_redo)
        for action in self.hint, self.undo, self.redo:
            action.setVisible(not session.remote)
        self.pause.setVisible(session.setup.time_control is not None and not session.remote)
        self.pause.setEnabled(session.can_pause)
        if (text := self.tr("R&esume") if session.is_paused else self.tr("&Pause")) != self.pause.text():
            self.pause.setText(text)
            self.pause.setIcon(icon("play" if session.is_paused else "pause"))
        if friend := session.remote:
            self.rematch.setEnabled(friend.can_offer(Kind.REMATCH) or friend.question == Kind.REMATCH)
        else:
            self.rematch.setEnabled(bool(session.ending))
