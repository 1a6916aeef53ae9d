"""The players as a backup holds them, and their return. Progress that a restore would replace is kept beside it."""

import json
from itertools import chain, count
from typing import Any

from PySide6.QtCore import QCoreApplication

from dama_engine.names import fold
from dama_qt.base import json_file
from dama_qt.base.disk import Disk, profile_queue
from dama_qt.base.player_file import DETAILS_KEY, FIRST, LONGEST_NAME, Details, PlayerFile, plain_name, read_model
from dama_qt.base.player_progress import GAME_NAME, PlayerProgress, new_id
from dama_qt.base.settings import PERSONAL
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.features.players.backup_file import Backup, SavedPlayer, read_if_there
from dama_qt.features.players.saved_games import has_own_games, shares_first_players_game
from dama_qt.pages.player_names import shown_name


def saved_player(progress: PlayerProgress, file: PlayerFile) -> SavedPlayer:
    """Without the history. The first player has one id on every computer, and so is given an identity here.

    Raises OSError or DamaError.
    """
    _read_whole(progress, file)
    if not file.identity:
        file.set_details(identity=new_id())
    return SavedPlayer(file.player, file.identity, _values(progress, file))


class PlayerRestorer:
    """For the main thread. Raises OSError or DamaError, and can then be run again."""

    def __init__(self, progress: PlayerProgress, backup: Backup, library: LibraryFolder) -> None:
        self.ids: dict[str, str] = {}  # here, by the id in the backup
        self.kept: list[str] = []  # the names under which earlier progress is kept
        self._progress, self._backup, self._library = progress, backup, library

    def restore(self, saved: SavedPlayer) -> None:
        progress = self._progress
        profile_queue.wait()
        _read_whole(progress, progress.of(FIRST))
        _read_whole(progress, file := progress.of(self._id_for(saved)))
        self.ids[saved.id] = file.player
        values, history = _values(progress, file), read_if_there(file.history_path)
        is_same = (_earned(values), history) == (_earned(saved.values), saved.history)
        if is_same and file.value(DETAILS_KEY) is not None and file.identity == saved.identity:
            if file.details.is_removed and not read_model(saved.values.get(DETAILS_KEY), Details).is_removed:
                file.set_details(is_removed=False)
            return
        if not is_same and (_earned(values) or not saved.history.startswith(history)):
            self._keep(file, values, history)
        name = plain_name(read_model(saved.values.get(DETAILS_KEY), Details).name or _text(saved.values.get(GAME_NAME)))
        if not name and file.player != FIRST:
            name = QCoreApplication.translate("Players", "Player 1")
        details: dict[str, object] = {"name": name and self._free_name(name, file), "identity": saved.identity}
        if file is progress.file:
            details |= {"is_removed": False}
        self._write(file, _with_details(saved.values, details), saved.history)

    def _id_for(self, saved: SavedPlayer) -> str:
        first = self._progress.of(FIRST)
        if first.identity == saved.identity:
            return FIRST
        if saved.id != FIRST or first.identity or self._progress.of(saved.identity).stored_keys():
            return saved.identity
        is_used = has_own_games(self._library) or first.details.name or _earned(_values(self._progress, first))
        # A first player whose file was damaged has lost their identity with it, but not their games.
        return FIRST if not is_used or shares_first_players_game(self._backup, self._library) else saved.identity

    def _keep(self, file: PlayerFile, values: dict[str, Any], history: bytes) -> None:
        copy, text = self._progress.of(new_id()), QCoreApplication.translate("Players", "{name} (before restore)")
        name = shown_name(self._progress, file)[: LONGEST_NAME - len(text.format(name=""))]
        name = self._free_name(text.format(name=name), copy)
        self._write(
            copy, _with_details(values, {"name": name, "identity": "", "game": "", "is_removed": False}), history
        )
        self.kept.append(name)

    def _free_name(self, name: str, file: PlayerFile) -> str:
        taken = {fold(shown_name(self._progress, each)) for each in self._progress.everyone() if each is not file}
        names = chain([name], (f"{name[: LONGEST_NAME - 6]} ({number})" for number in count(2)))
        return next(each for each in names if fold(each) not in taken)

    def _write(self, file: PlayerFile, values: dict[str, Any], history: bytes) -> None:
        disk, settings = Disk(file.path.parent), self._progress.settings_of(file)
        own = values if settings is file else {key: values[key] for key in values if not key.startswith(PERSONAL)}
        disk.profile.mkdir(parents=True, exist_ok=True)
        disk.write(file.history_path, history)
        for key in (values.keys() | settings.stored_keys()) if settings is not file else ():
            if key.startswith(PERSONAL) and settings.value(key) != values.get(key):
                settings.put(key, values.get(key))
        # Last, because a second restore passes over a player who has this file.
        disk.write(file.path, json.dumps(own | {"version": json_file.VERSION}).encode())
        self._progress.reload(file)


def _read_whole(progress: PlayerProgress, file: PlayerFile) -> None:
    """A file that was in use at the start looks empty, and must be neither backed up nor replaced as such."""
    if file.read_error:
        profile_queue.wait()
        progress.reload(file)
    if file.read_error:
        raise file.read_error


def _values(progress: PlayerProgress, file: PlayerFile) -> dict[str, Any]:
    settings = progress.settings_of(file)
    personal = {key: settings.value(key) for key in settings.stored_keys() if key.startswith(PERSONAL)}
    return {key: file.value(key) for key in file.stored_keys()} | personal


def _earned(values: dict[str, Any]) -> dict[str, Any]:
    """All but the name, the settings, and the parts that hold nothing yet."""
    keys = (key for key in values.keys() - {DETAILS_KEY, "version"} if not key.startswith(PERSONAL))
    return {key: values[key] for key in keys if not _is_blank(values[key])}


def _is_blank(part: object) -> bool:
    """A part may note that it has been set up, before anything is earned."""
    if not isinstance(part, dict):
        return part is None
    return all(name == "version" or isinstance(value, bool) or not value for name, value in part.items())


def _with_details(values: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    details = values.get(DETAILS_KEY)
    return values | {DETAILS_KEY: (details if isinstance(details, dict) else {}) | changes}


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""
