"""The record of an online game: making it, keeping it to the protocol's snapshot, and finding a saved one."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from dama_engine import DamaError, Reason, Side
from dama_engine.online import Snapshot
from dama_engine.pdn import Node, Record, read_games
from dama_qt.document.document import Document
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.game import tags, times
from dama_qt.game.setup import INCREMENTS, SECONDS, Seat, Setup, TimeControl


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


def latest(match: str, in_play: Snapshot | None, documents: OpenDocuments) -> tuple[Snapshot | None, Document | None]:
    """The saved state that has seen most of a match, with its document unless that is the game in play."""
    best, source, library = in_play if in_play and in_play.match == match else None, None, documents.library
    for path in library.folder.glob("*.pdn"):
        with suppress(OSError, DamaError):
            if library.is_imported(path) or match.encode() not in (data := library.read(path)):
                continue
            game = next(read_games(data))
            if game.record and not game.error and tags.is_played_here(game.record):
                saved = Snapshot.from_tags(game.record.tags, game.record.end.game)
                if saved.match == match and (not best or saved.sent + saved.heard > best.sent + best.heard):
                    best, source = saved, (game.record, path, data)
    return best, documents.stored_document(*source) if source else None
