"""The ways to the players, and to the backup."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow, QWidget

from dama_qt.base.jobs import Workers
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.players.game_in_play import GameInPlay
from dama_qt.game.session import Session
from dama_qt.pages.feature import Feature
from dama_qt.pages.page import Screen
from dama_qt.pages.requests import Send
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.widgets import open_dialog

if TYPE_CHECKING:
    from dama_qt.features.players.backups import Backups
    from dama_qt.pages.summaries import Summarise


class Players(Feature):
    def __init__(
        self,
        session: Session,
        documents: OpenDocuments,
        progress: PlayerProgress,
        workers: Workers,
        screen: Screen,
        summarise: "Summarise",
        send: Send,
    ) -> None:
        super().__init__()
        self.progress, self.summarise, self.send = progress, summarise, send
        self._session, self._documents, self._workers, self._screen = session, documents, workers, screen
        self._game = GameInPlay(session, documents, progress, self)
        self._game.owner_resumed.connect(self._tell_of_owner)

    @cached_property
    def backups(self) -> "Backups":
        from dama_qt.features.players.backups import Backups

        return Backups(self._documents, self.progress, self._game, self._workers, self._screen)

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        actions = [
            command(window, self.tr("&Players…"), self.manage),
            command(window, self.tr("&Back Up Everything…"), self.back_up),
            command(window, self.tr("Restore &from a Backup…"), self.restore),
        ]
        return [CommandGroup(Menu.FILE, actions, order=70)]

    def make_bar_button(self) -> QWidget:
        from dama_qt.features.players.button import PlayerButton

        return PlayerButton(self)

    def switch_to(self, player: str) -> None:
        if player != self.progress.player:
            self._after_leaving(partial(self.progress.switch_to, player))

    def add(self, parent: QWidget) -> None:
        from dama_qt.features.players.name_dialog import NameDialog

        dialog = NameDialog(self.progress, None, parent)
        dialog.named.connect(self._add)
        open_dialog(dialog)

    def remove(self, player: str) -> None:
        """Their files stay, so they can be brought back."""
        if player == self.progress.player:
            self._after_leaving(partial(self._remove_current, player))
        else:
            self.progress.of(player).set_details(is_removed=True)

    def manage(self) -> None:
        from dama_qt.features.players.players_dialog import PlayersDialog

        open_dialog(PlayersDialog(self, self._screen.window))

    def back_up(self) -> None:
        self.backups.ask_where_to_save()

    def restore(self) -> None:
        self._after_leaving(self.backups.ask_which_to_restore)

    def _add(self, name: str) -> None:
        self.switch_to(self.progress.add(name).player)

    def _remove_current(self, player: str) -> None:
        self.progress.switch_to(next(file.player for file in self.progress.present() if file.player != player))
        self.remove(player)

    def _after_leaving(self, go_on: Callable[[], object]) -> None:
        self._session.opponent.ask_before_leaving(self._screen.window, go_on)

    def _tell_of_owner(self) -> None:
        from dama_qt.pages.player_names import shown_name
        from dama_qt.ui.bidi import isolated_name
        from dama_qt.ui.toast import Toast

        name = isolated_name(shown_name(self.progress, self.progress.file))
        Toast(self._screen.window).tell(self.tr("{name} began this game, and is the player now.").format(name=name))
