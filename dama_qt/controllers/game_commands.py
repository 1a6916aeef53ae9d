"""New game, rematch, hint, undo, redo, draw and resign."""

from PySide6.QtWidgets import QMainWindow, QMenu

from dama_engine import Side
from dama_qt.controllers.controller import Controller, Key
from dama_qt.game.preferences import GamePreferences
from dama_qt.play.new_game_dialog import NewGameDialog
from dama_qt.play.page import PlayPage
from dama_qt.widgets import open_dialog
from dama_qt.workspace import Workspace


class GameCommands(Controller):
    def __init__(self, workspace: Workspace, page: PlayPage, window: QMainWindow) -> None:
        super().__init__(window)
        self._workspace = workspace
        self._session = session = workspace.session
        self._panel = page.panel
        self.new_game = self.action(
            self.tr("&New Game…"), self._ask_new_game, Key.New, icon_name="new", short=self.tr("New game")
        )
        self.rematch = self.action(self.tr("Re&match"), session.rematch, "Ctrl+R")
        self.hint = self.action(self.tr("&Hint"), workspace.hints.request, "H", icon_name="hint")
        self.undo = self.action(self.tr("&Undo"), session.undo, Key.Undo, icon_name="undo")
        self.redo = self.action(self.tr("&Redo"), session.redo, Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z", icon_name="redo")
        self.draw = self.action(self.tr("Offer a &Draw"), self._offer_draw, icon_name="draw", short=self.tr("Draw"))
        self.resign = self.action(self.tr("Re&sign"), self._ask_resign, icon_name="resign")
        self.in_game = [self.hint, self.undo, self.redo, self.draw, self.resign]
        self._panel.end.add_button(self.rematch, primary=True)
        session.changed.connect(self._refresh)
        session.started.connect(self._panel.question.withdraw)
        session.edited.connect(self._withdraw_stale_question)
        session.draw_declined.connect(self._tell_declined)
        self._refresh()

    def fill(self, menu: QMenu) -> None:
        for group in [self.undo, self.redo], [self.hint], [self.draw, self.resign, self.rematch]:
            menu.addActions(group)
            menu.addSeparator()

    def _ask_new_game(self) -> None:
        dialog = NewGameDialog(GamePreferences.load(self._workspace.settings), self.window)
        dialog.chosen.connect(self._start)
        open_dialog(dialog)

    def _start(self, preferences: GamePreferences) -> None:
        self._session.new_game(preferences.setup())
        preferences.store(self._workspace.settings)

    def _offer_draw(self) -> None:
        self._panel.question.withdraw()
        self._session.offer_draw(self._session.acting_side)

    def _ask_resign(self) -> None:
        if self._session.own_side is not None:
            question = self.tr("Resign this game?")
        elif self._session.acting_side == Side.WHITE:
            question = self.tr("White, do you resign?")
        else:
            question = self.tr("Black, do you resign?")
        self._panel.question.ask(question, self.tr("Resign"), self.tr("Play on"), self._answer_resign)

    def _answer_resign(self, resigns: bool) -> None:
        if resigns:
            self._session.resign(self._session.acting_side)

    def _withdraw_stale_question(self) -> None:
        # The opponent's move does not answer "Resign this game?", but between two people it changes who is asked.
        if self._session.ending or self._session.own_side is None:
            self._panel.question.withdraw()
        else:
            self._panel.question.withdraw(only=self._session.answer_draw)

    def _tell_declined(self, side: Side) -> None:
        if self._session.setup.seats[side].is_computer:
            self._panel.status.say(self.tr("The computer declines the draw."))
        else:
            self._panel.status.say(self.tr("The draw is declined."))

    def _is_asked_for_draw(self) -> bool:
        offer = self._session.draw_offer
        return offer is not None and self._session.players[offer.opponent].uses_board

    def _refresh(self) -> None:
        session = self._session
        is_asked = self._is_asked_for_draw()
        self.hint.setEnabled(self._workspace.hints.is_available)
        self.undo.setEnabled(session.can_undo)
        self.redo.setEnabled(session.can_redo)
        self.draw.setEnabled(not session.ending and session.draw_offer is None)
        self.resign.setEnabled(not session.ending and not is_asked)
        self.rematch.setEnabled(session.ending is not None)
        if is_asked:
            if session.draw_offer == Side.WHITE:
                question = self.tr("White offers a draw. Black, do you accept?")
            else:
                question = self.tr("Black offers a draw. White, do you accept?")
            self._panel.question.ask(question, self.tr("Accept"), self.tr("Decline"), session.answer_draw)
