"""The record of an online game: making it, keeping it to the protocol's snapshot, and finding a saved one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from dama_engine import DamaError, Reason, Side
from dama_engine.online import MATCH_TAG, Snapshot
from dama_engine.pdn import Node, Record
from dama_qt.document.game_files import sound_game
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.game import tags, times
from dama_qt.game.setup import INCREMENTS, SECONDS, Match, Seat, Setup, TimeControl


def new_record(snapshot: Snapshot, name: str, carried: Setup | None) -> Record:
    """For a rematch, `carried` has the score and the match so far."""
    terms = snapshot.terms
    own, friend = Seat(name, men_off=terms.men_off), Seat(snapshot.friend, men_off=terms.friend_men_off)
    control = None
    if terms.base_ms:
        control = TimeControl(_seconds(terms.even().base_ms), min(terms.increment_ms // 1000, INCREMENTS[-1]))
        own, friend = (
            replace(seat, seconds=None if _seconds(ms) == control.seconds else _seconds(ms))
            for seat, ms in ((own, terms.base_ms), (friend, terms.starting_ms(is_own=False)))
        )
    seats = (own, friend) if snapshot.side == Side.WHITE else (friend, own)
    carried = carried or Setup(match=Match(terms.first_to) if terms.first_to else None)
    record = tags.new_record(Setup(seats, terms.rules, carried.score, control, carried.match))
    record.tags["Event"] = QCoreApplication.translate("Online", "Online game")  # so it is kept before any move
    write_snapshot(record, snapshot)
    return record


def _seconds(ms: int) -> int:
    """The protocol allows times that the tags do not; the clocks show the protocol's."""
    return min(max(ms // 1000, SECONDS[0]), SECONDS[-1])


def write_snapshot(record: Record, snapshot: Snapshot) -> None:
    """Moves that the two have in common keep their nodes, and so their notes."""
    node = record.root
    for move, left in zip(snapshot.game.moves, snapshot.times, strict=True):
        if not (node.children and node.children[0].move == move):
            node.children = [Node(node.game.after(move), node)]
        node = node.children[0]
        node.clock = left / 1000 if snapshot.terms.base_ms else None
    node.children = []
    tags.write_outcome(record, outcome := snapshot.outcome)
    if outcome and outcome.reason == Reason.TIME:
        white, black = (snapshot.banked(side) / 1000 if side == outcome.winner else 0 for side in Side)
        record.tags[times.STOPPED_TAG] = times.stopped_tag((white, black))
    record.tags.update(snapshot.to_tags())


def read_online_files(library: LibraryFolder) -> dict[Path, bytes]:
    """For a job, since it reads the whole library."""
    files = {}
    for path in library.folder.glob("*.pdn"):
        with suppress(OSError, DamaError):
            if not library.is_imported(path) and MATCH_TAG.encode() in (data := library.read(path)):
                files[path] = data
    return files


def saved_states(match: str, files: dict[Path, bytes]) -> Iterator[tuple[Snapshot, tuple[Record, Path, bytes]]]:
    for path, data in files.items():
        with suppress(DamaError):
            record = sound_game(data) if match.encode() in data else None
            if record and tags.is_played_here(record) and record.tags.get(MATCH_TAG) == match:
                yield Snapshot.from_tags(record.tags, record.end.game), (record, path, data)
