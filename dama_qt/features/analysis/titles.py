"""What a document is called, on its tab and above its moves."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Position, Side
from dama_engine.pdn import Record
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.document import Document
from dama_qt.features.analysis.entry.entry import Entry
from dama_qt.features.analysis.set_up.draft import Draft
from dama_qt.game import tags
from dama_qt.game.owner import player_of
from dama_qt.game.setup import Seat
from dama_qt.game.wording import seat_name
from dama_qt.pages.player_names import shown_seats
from dama_qt.pages.result_words import result_text
from dama_qt.ui.wording import date_text

translate = QCoreApplication.translate

_LONGEST_FACT = 100


def tab_title(document: Document, progress: PlayerProgress) -> str:
    record, source = document.record, document.source
    if Draft.of(document):
        return translate("Titles", "Set up")
    if Entry.of(document) and not any(tags.player_name(record.tags, side) for side in Side):
        return translate("Titles", "Enter a game")
    if any(tags.player_name(record.tags, side) for side in Side):
        return players_text(record, progress)
    if source and source.key:
        return _fact(record.tags.get("Event", "")) or source.name
    if source:
        return f"{source.path.stem} · {source.number}" if source.number else source.path.stem
    if name := _fact(record.tags.get("Event", "")):
        return name
    if tags.is_played_here(record):
        return players_text(record, progress)
    is_start = record.root.game.position == Position.start()
    return translate("Titles", "Board") if is_start else translate("Titles", "Position")


def seats_of(record: Record, progress: PlayerProgress) -> tuple[Seat, Seat]:
    return shown_seats(progress, tags.read_setup(record).seats, player_of(record))


def players_text(record: Record, progress: PlayerProgress) -> str:
    white, black = (seat_name(seats_of(record, progress), side) for side in Side)
    return translate("Titles", "{white} – {black}").format(white=white, black=black)


def goes_by_event(record: Record) -> bool:
    """A study that names no player."""
    return tags.is_study(record) and not any(tags.player_name(record.tags, side) for side in Side)


def heading_text(record: Record, progress: PlayerProgress) -> str:
    if goes_by_event(record):
        return _fact(record.tags.get("Event", "")) or translate("Titles", "Unnamed study")
    return players_text(record, progress)


def facts_text(record: Record) -> str:
    """What the heading leaves out."""
    known = record.tags | {"Date": date_text(record.tags.get("Date", ""))}
    known["Result"] = result_text(known.get("Result", "")) or known.get("Result", "")
    if goes_by_event(record):
        known.pop("Event", None)
    return " · ".join(filter(None, (_fact(known.get(tag, "")) for tag in ("Result", "Event", "Site", "Date"))))


def _fact(value: str) -> str:
    return " ".join(value[:_LONGEST_FACT].split()) if value.strip("?.* ") else ""
