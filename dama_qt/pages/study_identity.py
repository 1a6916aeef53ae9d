"""Which study a document holds, and where that is stored. A copy has the same id, and another home."""

from hashlib import sha256
from typing import NamedTuple

from dama_engine import Side
from dama_qt.base.json_file import KeyValues
from dama_qt.document.document import Document

STUDY_TAG = "DamaRepertoire"
KEY = "repertoires"  # of a player's progress


class Home(NamedTuple):
    """Empty for a study that is not stored yet."""

    collection: str = ""
    path: str = ""  # the file's name in My games, or an outside file's whole path
    number: int = 0  # its place in an outside file of several, from 1


def home_of(document: Document) -> Home:
    if document.file:
        return Home(path=document.file.path.name)
    if source := document.source:
        return Home(source.name) if source.key else Home("", source.location, source.number)
    return Home()


def is_outside(document: Document) -> bool:
    return bool(document.source and not document.source.key and not document.file)


def study_id(document: Document) -> str:
    """Its tag, if it has one. Drilling must not change an outside file, so that is known by its place."""
    if is_outside(document):
        _, path, number = home_of(document)
        return sha256(ascii((path, number)).encode()).hexdigest()[:12]
    return document.record.tags.get(STUDY_TAG, "")


def entry_key(document: Document, side: Side) -> str:
    return f"{study_id(document)} {side.name.lower()}"


def is_drilled(document: Document, progress: KeyValues) -> bool:
    """Whether one of the player's repertoires follows its edits."""
    match progress.value(KEY):
        case {"entries": dict(entries)}:
            home = home_of(document)._asdict().items()
            own = (entries.get(entry_key(document, side)) for side in Side)
            return any(isinstance(entry, dict) and home <= entry.items() for entry in own)
    return False
