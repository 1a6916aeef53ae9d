"""What a document is called, on its tab and above its moves."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Position, Side
from dama_engine.pdn import Record
from dama_qt.document.document import Document
from dama_qt.features.analysis.set_up.draft import Draft
from dama_qt.game import tags
from dama_qt.game.wording import seat_name
from dama_qt.ui.wording import date_text

translate = QCoreApplication.translate

_LONGEST_FACT = 100


def tab_title(document: Document) -> str:
    record, source = document.record, document.source
    if Draft.of(document):
        return translate("Titles", "Set up")
    if any(tags.player_name(record.tags, side) for side in Side):
        return players_text(record)
    if source:
        return f"{source.path.stem} · {source.number}" if source.number else source.path.stem
    if name := _fact(record.tags.get("Event", "")):
        return name
    if tags.is_played_here(record):
        return players_text(record)
    is_start = record.root.game.position == Position.start()
    return translate("Titles", "Board") if is_start else translate("Titles", "Position")


def players_text(record: Record) -> str:
    white, black = (seat_name(tags.read_setup(record).seats, side) for side in Side)
    return translate("Titles", "{white} – {black}").format(white=white, black=black)


def facts_text(record: Record) -> str:
    known = record.tags | {"Date": date_text(record.tags.get("Date", ""))}
    return " · ".join(filter(None, (_fact(known.get(tag, "")) for tag in ("Result", "Event", "Site", "Date"))))


def _fact(value: str) -> str:
    return " ".join(value[:_LONGEST_FACT].split()) if value.strip("?.* ") else ""
