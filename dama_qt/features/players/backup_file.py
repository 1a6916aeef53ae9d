"""A backup: one ZIP file with a manifest, every player's progress and history, the games and the collections."""

import io
import json
import os
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec

from dama_engine import DamaError
from dama_qt.base import json_file
from dama_qt.base.disk import Disk, FileError, profile_queue
from dama_qt.base.jobs import Steps
from dama_qt.base.player_file import FIRST, PLAYER_ID, history_name, progress_name

VERSION = 2  # 1 had no collections
SUFFIX = "damabackup"
MAX_MEGABYTES = 500  # of the file, and of all that it holds

_MANIFEST = "dama-backup.json"
_FIRST_NAME_AT = 30  # in a ZIP file
_FOLDERS = ("games", "deleted")
_COLLECTION_FOLDERS = ("collections", "deleted/collections")
_UNSAFE = re.compile(r'[\\/:*?"<>|\x00-\x1f\ud800-\udfff]')


class SavedPlayer(NamedTuple):
    id: str  # on the computer that made the backup
    identity: str  # on any computer
    values: dict[str, Any]  # of the progress file, with the personal settings
    history: bytes = b""


class _Versioned(msgspec.Struct):
    version: int


class _Manifest(_Versioned):
    players: dict[str, str]  # each id's identity
    current: str
    settings: dict[str, Any]
    games: dict[str, Annotated[int, msgspec.Meta(ge=0, lt=2**63 - 1)]]  # each file's time, by which Games sorts a day
    collections: list[str] = []


class Backup(NamedTuple):
    """One that has been checked to its last byte."""

    players: list[SavedPlayer]
    current: str
    settings: dict[str, Any]
    games: dict[str, int]  # the names in `archive`, and their times in nanoseconds
    collections: list[str]  # the names in `archive`
    archive: ZipFile


def read_if_there(path: Path) -> bytes:
    """A file of the profile, once the saves before it are done."""
    with suppress(FileNotFoundError):
        return profile_queue.call(path.read_bytes)
    return b""


def write_backup(
    disk: Disk, path: Path, players: Sequence[SavedPlayer], current: str, settings: dict[str, Any]
) -> Steps[FileError | None]:
    """The players' histories are read here. An older file at the path stays whole unless the new one is."""
    try:
        games, collections = _game_files(disk, _FOLDERS), _game_files(disk, _COLLECTION_FOLDERS)
        times = {name: max(0, file.stat().st_mtime_ns) for name, file in games.items()}
        identities = {each.id: each.identity for each in players}
        manifest = _Manifest(VERSION, identities, current, settings, times, list(collections))
        files = games | collections
        with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            archive.writestr(_MANIFEST, json.dumps(msgspec.to_builtins(manifest)))
            for player in players:
                archive.writestr(progress_name(player.id), json.dumps(player.values))
                archive.writestr(history_name(player.id), read_if_there(disk.profile / history_name(player.id)))
            size = sum(entry.file_size for entry in archive.infolist())
            for done, (name, file) in enumerate(files.items()):
                _check_size(size := size + file.stat().st_size)
                archive.writestr(name, disk.queue(file).call(file.read_bytes))
                yield done / len(files)
        _check_size(max(size, data.tell()))
        disk.write(path, data.getvalue())
    except (OSError, DamaError) as error:
        return error
    return None


def read_backup(path: Path) -> Steps[Backup | FileError]:
    try:
        with path.open("rb") as file:
            _check_size(size := os.fstat(file.fileno()).st_size)
            data = file.read(size)
        if not data.startswith(_MANIFEST.encode(), _FIRST_NAME_AT):
            raise DamaError("it is not a backup made by Dama")
        with _as_damage():
            return (yield from _read(ZipFile(io.BytesIO(data))))
    except (OSError, DamaError) as error:
        return error


def _read(archive: ZipFile) -> Steps[Backup]:
    _check_size(sum(entry.file_size for entry in archive.infolist()))
    stored = json.loads(read_entry(archive, _MANIFEST))
    if msgspec.convert(stored, _Versioned).version > VERSION:
        raise DamaError("it was made by a newer Dama, so update Dama on this computer first")
    manifest = msgspec.convert(stored, _Manifest)
    identities = set(manifest.players.values())
    _require(manifest.current in manifest.players and len(identities - {FIRST}) == len(manifest.players))
    _require(all(map(PLAYER_ID.fullmatch, (*manifest.players, *identities))))
    _require(len(json.dumps(manifest.settings, indent=1)) < json_file.MAX_BYTES // 2)
    players = []
    for player, identity in manifest.players.items():
        values = msgspec.convert(json.loads(read_entry(archive, progress_name(player))), dict[str, Any])
        _require(len(json.dumps(values, indent=1)) < json_file.MAX_BYTES)
        players.append(SavedPlayer(player, identity, values, read_entry(archive, history_name(player))))
    entries = dict.fromkeys(manifest.games, _FOLDERS) | dict.fromkeys(manifest.collections, _COLLECTION_FOLDERS)
    _require(len(entries) == len(manifest.games) + len(manifest.collections))
    for done, (entry, folders) in enumerate(entries.items()):
        folder, _, name = entry.rpartition("/")
        _require(folder in folders and name.lower().endswith(".pdn") and name == _safe_name(name))
        read_entry(archive, entry)
        yield done / len(entries)
    return Backup(players, manifest.current, manifest.settings, manifest.games, manifest.collections, archive)


def read_entry(archive: ZipFile, name: str) -> bytes:
    """No more than its stated size is unpacked, and its checksum is tested."""
    entry = archive.getinfo(name)
    _require(entry.compress_type == ZIP_DEFLATED)
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _game_files(disk: Disk, folders: Sequence[str]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for folder in folders:
        disk.queue(disk.profile / folder).call(lambda: None)  # so that a file on its way to the disk is listed
        for file in filter(Path.is_file, sorted(disk.profile.glob(f"{folder}/*.[Pp][Dd][Nn]"))):
            name = _safe_name(file.name)
            while f"{folder}/{name}" in files:
                name = f"_{name}"
            files[f"{folder}/{name}"] = file
    return files


def _safe_name(name: str) -> str:
    """A plain file's name on every system."""
    name = _UNSAFE.sub("_", name)
    return f"_{name}" if PureWindowsPath(name).is_reserved() else name


def _check_size(size: int) -> None:
    if size > MAX_MEGABYTES << 20:
        raise DamaError("a backup holds {limit} MB at most", limit=MAX_MEGABYTES)


def _require(holds: bool) -> None:
    if not holds:
        raise BadZipFile


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except DamaError:
        raise
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, OverflowError, RuntimeError) as error:
        raise DamaError("the backup is damaged or was not copied whole") from error
