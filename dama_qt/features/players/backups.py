"""Backing up and restoring as the player sees them: which file, how far it is, and what came of it."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMessageBox

from dama_engine import DamaError
from dama_qt.base.disk import FileError
from dama_qt.base.jobs import Steps, Workers
from dama_qt.base.player_progress import CURRENT, PlayerProgress
from dama_qt.base.settings import PERSONAL, Setting
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.players.backup_file import SUFFIX, Backup, read_backup, write_backup
from dama_qt.features.players.game_in_play import GameInPlay
from dama_qt.features.players.saved_games import restore_games
from dama_qt.features.players.saved_players import PlayerRestorer, saved_player
from dama_qt.features.players.work_dialog import WorkDialog
from dama_qt.pages.page import Screen
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.file_dialogs import FileDialog
from dama_qt.ui.widgets import message_box, open_dialog
from dama_qt.ui.wording import error_text

FOLDER = Setting("files.backup_folder", "")
# Settings that mean nothing on another computer.
_LOCAL = ("window.", "files.", "export.", "online.host_address", CURRENT.key)


class Backups(QObject):
    def __init__(
        self, documents: OpenDocuments, progress: PlayerProgress, game: GameInPlay, workers: Workers, screen: Screen
    ) -> None:
        super().__init__(game)
        self._documents, self._progress, self._game = documents, progress, game
        self._settings, self._workers, self._screen = progress.settings, workers, screen

    def ask_where_to_save(self) -> None:
        dialog = self._file_dialog(self.tr("Back Up Everything"))
        dialog.ask_to_save(f"Dama-{date.today()}.{SUFFIX}", SUFFIX, self._back_up)

    def ask_which_to_restore(self) -> None:
        self._file_dialog(self.tr("Restore from a Backup")).ask_for_one(self._check)

    def _file_dialog(self, title: str) -> FileDialog:
        kinds = [self.tr("Dama backups") + f" (*.{SUFFIX})", self.tr("All files (*)")]
        return FileDialog(self._screen.window, title, kinds, self._settings.get(FOLDER))

    def _back_up(self, path: Path) -> None:
        progress, settings = self._progress, self._settings
        self._documents.save_now()
        self._game.note_game()
        try:
            players = [saved_player(progress, file) for file in progress.everyone()]
        except (OSError, DamaError) as error:
            self._tell_backed_up(path, error)
            return
        shared = {key: settings.value(key) for key in settings.stored_keys() if _is_shared(key)}
        steps = write_backup(self._documents.library.disk, path, players, progress.player, shared)
        self._run(self.tr("Backing up…"), steps, partial(self._tell_backed_up, path))

    def _tell_backed_up(self, path: Path, error: FileError | None) -> None:
        name = isolated_name(path.name)
        if error:
            self._warn(self.tr("“{name}” was not saved: {cause}.").format(name=name, cause=error_text(error)))
            return
        self._settings.set(FOLDER, str(path.parent))
        if self._documents.is_unsaved:
            self._warn(self.tr("“{name}” lacks your last moves, which Dama could not save.").format(name=name))
        else:
            self._inform(self.tr("All players and games are backed up in “{name}”.").format(name=name))

    def _check(self, path: Path) -> None:
        self._run(self.tr("Checking the backup…"), read_backup(path), partial(self._restore_players, path))

    def _restore_players(self, path: Path, backup: Backup | FileError) -> None:
        if not isinstance(backup, Backup):
            text = self.tr("“{name}” cannot be restored: {cause}.")
            self._warn(
                text.format(name=isolated_name(path.name), cause=error_text(backup)), self.tr("Nothing was changed.")
            )
            return
        library = self._documents.library
        self._game.put_away()
        self._documents.save_now()
        restorer = PlayerRestorer(self._progress, backup, library)
        try:
            for player in backup.players:
                restorer.restore(player)
        except (OSError, DamaError) as error:
            self._finish(backup, restorer, error)
            return
        steps = restore_games(backup, library, restorer.ids)
        dialog = self._run(self.tr("Restoring…"), steps, partial(self._finish, backup, restorer))
        dialog.rejected.connect(self._go_on)

    def _go_on(self) -> None:
        self._documents.stored.emit()
        self._documents.collection_saves.written.emit()
        self._game.resume()

    def _finish(self, backup: Backup, restorer: PlayerRestorer, added: int | FileError) -> None:
        self._go_on()
        if not isinstance(added, int):
            self._tell_stopped(added)
            return
        self._progress.switch_to(restorer.ids[backup.current])
        for key in filter(_is_shared, backup.settings.keys() - self._settings.stored_keys()):
            self._settings.put(key, backup.settings[key])
        # A language or a text size builds the window again, which would close the message.
        QTimer.singleShot(0, self, partial(self._tell_restored, len(backup.players), added, restorer.kept))

    def _tell_restored(self, players: int, games: int, kept_names: list[str]) -> None:
        counts = self.tr("Players: {players}. Games added: {games}.").format(players=players, games=games)
        kept = self.tr("The progress that was here before is kept as: {names}.")
        names = self.tr(", ").join(map(isolated_name, kept_names))
        self._inform(self.tr("The backup is restored."), f"{counts}\n\n{kept.format(names=names)}" if names else counts)

    def _tell_stopped(self, error: FileError) -> None:
        text = self.tr("The restore stopped part of the way: {cause}.").format(cause=error_text(error))
        self._warn(text, self.tr("Nothing is lost. Restore the same file again to finish."))

    def _run(self, text: str, steps: Steps[Any], done: Callable[[Any], None]) -> WorkDialog:
        dialog = WorkDialog(text, self._workers, steps, done, self._screen.window)
        open_dialog(dialog)
        return dialog

    def _warn(self, text: str, details: str = "") -> None:
        open_dialog(message_box(self._screen.window, text, details))

    def _inform(self, text: str, details: str = "") -> None:
        box = message_box(self._screen.window, text, details)
        box.setIcon(QMessageBox.Icon.Information)
        open_dialog(box)


def _is_shared(key: str) -> bool:
    """Whether a setting of the computer's goes into a backup."""
    return key != "version" and not key.startswith((*PERSONAL, *_LOCAL))
