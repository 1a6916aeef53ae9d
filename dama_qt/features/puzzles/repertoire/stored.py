"""A player's repertoires. Each holds a copy of its study, so it is drilled wherever the study itself has gone."""

import json
from contextlib import suppress
from copy import copy
from datetime import date
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from dama_engine import DamaError, Side
from dama_engine.pdn import write_game
from dama_qt.base import history
from dama_qt.base.json_file import KeyValues
from dama_qt.document.document import Document
from dama_qt.document.game_files import sound_game
from dama_qt.features.puzzles.repertoire.lines import Line, Study
from dama_qt.features.puzzles.schedule import Schedule
from dama_qt.game.problem_tags import problem_title
from dama_qt.pages.exercise_progress import read_progress, with_changes
from dama_qt.pages.study_identity import KEY, STUDY_TAG, Home, entry_key, home_of, is_outside, study_id

MOST_BYTES = 400_000  # of the progress file, which holds a megabyte
_CARD_BYTES = 70

_studies: dict[str, tuple[str, Study | None]] = {}  # by key, with its text: what is due is counted at every move


class StoredRepertoire(msgspec.Struct, frozen=True):
    study: str
    side: Literal["white", "black"]
    name: str
    pdn: str
    size: int = 0  # the bytes that it takes once all its moves have cards
    collection: str = ""
    path: str = ""
    number: int = 0
    is_behind: bool = False  # the study has grown past the limit since this copy
    cards: dict[str, Schedule] = {}

    @property
    def home(self) -> Home:
        """Where the study was last seen."""
        return Home(self.collection, self.path, self.number)


class _Stored(msgspec.Struct):
    entries: dict[str, Any] = {}  # each is checked alone, so that a damaged one costs no other


class Repertoire(NamedTuple):
    key: str
    entry: StoredRepertoire
    study: Study

    @property
    def next_day(self) -> date | None:
        return min((plan.due for card, plan in self.entry.cards.items() if card in self.study.cards), default=None)

    def due(self) -> list[Line]:
        """Enough lines to pass through every move that is new or due."""
        today, plans = history.today(), self.entry.cards
        waiting = {card for card in self.study.cards if card not in plans or plans[card].due <= today}
        lines = []
        for line in self.study.lines:
            if waiting and not waiting.isdisjoint(line.cards):
                waiting.difference_update(line.cards)
                lines.append(line)
        return lines


class Repertoires:
    def __init__(self, progress: KeyValues) -> None:
        self._progress = progress

    def all(self) -> list[Repertoire]:
        """The oldest first."""
        return list(filter(None, map(self.get, self._entries())))

    def get(self, key: str) -> Repertoire | None:
        entry = _read(self._entries().get(key))
        study = _study(key, entry.pdn, Side[entry.side.upper()]) if entry else None
        return Repertoire(key, entry, study) if entry and study else None

    def lines_due(self) -> int:
        return sum(len(each.due()) for each in self.all())

    def keep(self, document: Document, side: Side) -> str | None:
        """Add the study, or bring its copy up to date. Returns its key, or None if there is no room for it."""
        key, fields = entry_key(document, side), _fields(document, side)
        others = filter(None, (_read(stored) for name, stored in self._entries().items() if name != key))
        if fields["size"] + sum(each.size for each in others) > MOST_BYTES:
            return None
        self._change(key, fields, may_add=True)
        return key

    def entries_of(self, document: Document) -> dict[Side, StoredRepertoire]:
        """Those of its study, or of the study that it is a copy of."""
        entries = self._entries()
        return {side: entry for side in Side if (entry := _read(entries.get(entry_key(document, side))))}

    def would_lose_moves(self, document: Document, study: Study) -> bool:
        """Whether it is a copy of a repertoire's study, and lacks some of the moves that are drilled."""
        kept = self.get(entry_key(document, study.side))
        return kept is not None and kept.entry.home != home_of(document) and not kept.study.cards <= study.cards

    def follow(self, document: Document, side: Side) -> None:
        """After an edit of its study."""
        if (key := entry_key(document, side)) in self._entries() and not self.keep(document, side):
            self._change(key, {"is_behind": True, **home_of(document)._asdict()})

    def rename_collection(self, old: str, new: str) -> None:
        for key, stored in self._entries().items():
            if (entry := _read(stored)) and entry.collection == old:
                self._change(key, {"collection": new})

    def record(self, key: str, card: str, is_right: bool) -> None:
        """The cards of deleted moves go only now, so that an edit which is undone loses nothing."""
        repertoire, today = self.get(key), history.today()
        if repertoire is None:
            return
        cards = repertoire.study.cards

        def change(value: object) -> object:
            entries = read_progress(value, _Stored).entries
            if entry := _read(entries.get(key)):
                plans = entry.cards | {card: entry.cards.get(card, Schedule(0, today)).after(is_right, today)}
                kept = {name: [plan.step, plan.due.isoformat()] for name, plan in plans.items() if name in cards}
                entries = entries | {key: entries[key] | {"cards": kept}}
            return with_changes(value, _Stored, entries=entries)

        if (plan := repertoire.entry.cards.get(card)) is None or plan.after(is_right, today) != plan:
            self._progress.update(KEY, change)

    def remove(self, key: str) -> None:
        def change(value: object) -> object:
            entries = read_progress(value, _Stored).entries
            return with_changes(value, _Stored, entries={name: each for name, each in entries.items() if name != key})

        self._progress.update(KEY, change)

    def _entries(self) -> dict[str, Any]:
        return read_progress(self._progress.value(KEY), _Stored).entries

    def _change(self, key: str, fields: dict[str, Any], *, may_add: bool = False) -> None:
        def change(value: object) -> object:
            entries = read_progress(value, _Stored).entries
            if _read(old := entries.get(key)):
                return with_changes(value, _Stored, entries=entries | {key: entries[key] | fields})
            if not may_add:
                return with_changes(value, _Stored)
            return with_changes(value, _Stored, *([{key: old}] if old else []), entries=entries | {key: fields})

        self._progress.update(KEY, change)


def _study(key: str, pdn: str, side: Side) -> Study | None:
    """None for a damaged text."""
    if key not in _studies or _studies[key][0] != pdn:
        _studies[key] = pdn, None
        with suppress(DamaError):
            _studies[key] = pdn, Study(record, side) if (record := sound_game(pdn)) else None
    return _studies[key][1]


def _read(stored: object) -> StoredRepertoire | None:
    with suppress(ValueError):
        return msgspec.convert(stored, StoredRepertoire)
    return None


def _fields(document: Document, side: Side) -> dict[str, Any]:
    record, study, home = copy(document.record), study_id(document), home_of(document)
    record.tags = record.tags | {STUDY_TAG: study}
    own_moves = sum(node.game.position.turn != side for node in record.root.walk())
    return {
        "study": study,
        "side": side.name.lower(),
        "name": problem_title(record) or (Path(home.path).stem if is_outside(document) else ""),
        "pdn": (pdn := write_game(record)),
        "size": len(json.dumps(pdn)) + _CARD_BYTES * own_moves,
        "is_behind": False,
        **home._asdict(),
    }
