"""Making the record of an online game, and finding a saved one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from dama_engine import DamaError, Side
from dama_engine.online.snapshot import Snapshot
from dama_engine.pdn import Record, read_file, read_games
from dama_qt.document.game_files import digest
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.game import tags
from dama_qt.game.remote import read_snapshot, write_snapshot
from dama_qt.game.setup import INCREMENTS, SECONDS, Seat, Setup, TimeControl


class Saved(NamedTuple):
    snapshot: Snapshot
    record: Record
    path: Path | None = None  # None for the game on the board
    version: str = ""


def new_record(snapshot: Snapshot, name: str, score: tuple[float, float]) -> Record:
    terms, own, friend = snapshot.terms, Seat(name), Seat(snapshot.friend)
    setup = Setup((own, friend) if snapshot.side == Side.WHITE else (friend, own), terms.rules, score)
    if terms.base_ms:  # the protocol allows times that the tag does not; the clocks show the protocol's
        seconds = min(max(terms.base_ms // 1000, SECONDS[0]), SECONDS[-1])
        setup = replace(setup, time_control=TimeControl(seconds, min(terms.increment_ms // 1000, INCREMENTS[-1])))
    record = tags.new_record(setup)
    record.tags["Event"] = QCoreApplication.translate("Online", "Online game")  # so it is kept before any move
    write_snapshot(record, snapshot)
    return record


def latest(match: str, on_board: Record, library_folder: LibraryFolder) -> Saved | None:
    """The copy that has seen most of a match. Among equals, the one on the board."""
    copies = (saved for saved in _copies(match, on_board, library_folder) if saved.snapshot.match == match)
    return max(copies, key=lambda saved: saved.snapshot.sent + saved.snapshot.heard, default=None)


def _copies(match: str, on_board: Record, library_folder: LibraryFolder) -> Iterator[Saved]:
    if snapshot := read_snapshot(on_board):
        yield Saved(snapshot, on_board)
    for path in library_folder.folder.glob("*.pdn"):
        with suppress(OSError, DamaError):
            if not library_folder.is_imported(path) and match.encode() in (data := read_file(path)):
                game = next(read_games(data))
                if game.record and not game.error and (snapshot := read_snapshot(game.record)):
                    yield Saved(snapshot, game.record, path, digest(data))
