"""A game that is being entered, and its edits. No widgets."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal

import msgspec
from msgspec.structs import replace

from dama_engine import AmbiguousMoveError, DamaError, Move, MoveError, Outcome, Position, parse_square
from dama_engine.mending import (
    MAX_WRITTEN_PLIES,
    Repair,
    Written,
    WrittenGame,
    add_variations,
    repair_with,
    spelled_out,
    write_line,
)
from dama_engine.pdn import Node, Record
from dama_qt.document.document import Document
from dama_qt.document.library_folder import ENTRY_TAG
from dama_qt.document.tree import copy_record
from dama_qt.game.problem_tags import GOAL_TAG
from dama_qt.game.tags import RESULTS, settled_result

_NEXT_GAME_TAGS = ("Event", "Site", "Date", "Round")
_MISTYPED = re.compile(r"(?=.*\d)(?=.*[^\W\d]).{2,30}")  # it keeps its place, as an illegal move does


class Sheet(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the record itself cannot hold. It is a tag, so it shares the undo history and is stored with the tab."""

    version: Literal[1]
    collection: str = ""  # where the game is to go
    written: tuple[Written, ...] = ()  # every move; the record has those before the first bad one
    text: str = ""  # what was pasted or opened
    is_typing_on: bool = False  # the last edit typed a move that has to wait
    replaces: str = ""  # the key of the damaged game whose place it takes, if the collection has that


def new_entry(collection: str, tags: Mapping[str, str] | None = None) -> Document:
    record = Record()
    record.tags.update({"Date": date.today().strftime("%Y.%m.%d")} if tags is None else tags)
    return _entry_of(record, Sheet(1, collection))


def entry_to_mend(collection: str, game: WrittenGame, text: str, replaces: str = "") -> Document:
    """Without those of Dama's tags by which it would pass for a game that was played here."""
    record, written = game
    record.tags = {name: value for name, value in record.tags.items() if name == GOAL_TAG or name[:4] != "Dama"}
    return _entry_of(record, Sheet(1, collection, tuple(written), text, replaces=replaces))


def _entry_of(record: Record, sheet: Sheet) -> Document:
    record.tags[ENTRY_TAG] = _encoded(sheet)
    return Document(record)


def _encoded(sheet: Sheet) -> str:
    return msgspec.json.encode(sheet).decode()


def _fitting(position: Position, text: str) -> list[Move]:
    try:
        return [position.parse_move(text)]
    except MoveError as error:
        return list(error.moves) if isinstance(error, AmbiguousMoveError) else []


def _is_movers(position: Position, text: str) -> bool:
    """Whether a move that is spelled out starts from a piece of the side to move."""
    piece = position.piece_at(parse_square(text[:2]))
    return piece is not None and piece.side == position.turn


@dataclass(frozen=True)
class Entry:
    """An entry as it is now. Each edit is one step of undo, and makes this value stale."""

    document: Document
    sheet: Sheet

    @classmethod
    def of(cls, document: Document) -> "Entry | None":
        try:
            sheet = msgspec.json.decode(document.record.tags[ENTRY_TAG], type=Sheet)
        except (KeyError, ValueError, msgspec.MsgspecError):
            return None
        return cls(document, sheet) if document.record.end.game.plies <= len(sheet.written) else None

    @cached_property
    def end(self) -> Node:
        return self.document.record.end

    @property
    def start(self) -> Position:
        return self.document.record.root.game.position

    @property
    def waiting(self) -> tuple[Written, ...]:
        """The first bad move, and all after it."""
        return self.sheet.written[self.end.game.plies :]

    @property
    def is_at_end(self) -> bool:
        return self.document.current is self.end

    @property
    def types_on(self) -> bool:
        """Whether a typed move joins the waiting ones, legal or not: the typist's eyes are on the paper."""
        return self.is_at_end and self.sheet.is_typing_on and len(self.waiting) > 1

    @property
    def outcome(self) -> Outcome | None:
        return None if self.waiting else self.end.game.outcome

    @property
    def result(self) -> str:
        return settled_result(self.document.record.tags.get("Result", "*"), self.outcome)

    @property
    def is_blank(self) -> bool:
        """Nothing is entered that the game before it did not hand on."""
        tags = self.document.record.tags
        return not (self.sheet.written or self.result in RESULTS or tags.get("White") or tags.get("Black"))

    def record(self) -> Record:
        """The game as it is saved or copied. The moves that wait become a comment."""
        record = copy_record(self.document.record)
        del record.tags[ENTRY_TAG]
        record.tags["Result"] = self.result
        add_variations(record, self.sheet.written)
        rest = (word for each in self.waiting for word in (each.text or "…", *each.comments, *each.variations))
        record.end.comment = " ".join([record.end.comment, *rest]).strip()
        return record

    def next_game(self) -> Document:
        tags = self.document.record.tags
        return new_entry(self.sheet.collection, {name: tags[name] for name in _NEXT_GAME_TAGS if name in tags})

    def set_tag(self, name: str, value: str) -> None:
        """A field is one step of undo, however many keys it took."""
        with self.document.edit(merge_key=name) as record:
            if value:
                record.tags[name] = value
            else:
                record.tags.pop(name, None)

    def set_collection(self, name: str) -> None:
        with self.document.edit() as record:
            record.tags[ENTRY_TAG] = _encoded(replace(self.sheet, collection=name))

    def play(self, move: Move, text: str = "") -> None:
        """A legal move at the cursor. `text` is given for one that is typed so that it fits several."""
        ply, written = self.document.current.game.plies, self.sheet.written
        if not self.is_at_end and _fitting(self.document.current.game.position, written[ply].text) == [move]:
            self.document.show(self.document.current.children[0])
            return
        is_inserted = self.is_at_end and bool(self.waiting) and not repair_with(self.start, written, move).removed
        self._put(ply, int(not is_inserted), text or str(move))

    def type_move(self, text: str, *, is_clicked: bool = False) -> None:
        """Raises MoveError for a move that neither can be played nor is the next on the paper.

        A move of the side that has just moved corrects the marked one. At the end of what is being typed, that move
        must have been clicked: otherwise the typist has skipped one.
        """
        position, written, waiting = self.document.current.game.position, self.sheet.written, self.waiting
        is_appending = self.is_at_end and (self.sheet.is_typing_on or not waiting)
        try:
            text = spelled_out(text)
        except MoveError:
            if is_clicked or not (is_appending and _MISTYPED.fullmatch(text)):
                raise
            self._write([*written, Written(text)], len(written) + 1, is_typing_on=True)
            return
        moves = _fitting(position, text)
        before = self.document.current.parent
        if before and (is_clicked or not is_appending) and _is_movers(before.game.position, text):
            moves = _fitting(before.game.position, text) or [before.game.position.parse_move(text)]
            self._put(before.game.plies, 1, text if len(moves) > 1 else str(moves[0]))
        elif moves and not self.types_on:
            self.play(moves[0], text if len(moves) > 1 else "")
        elif is_appending:
            is_second_try = len(waiting) == 1 and _is_movers(position, text)
            kept = written[: len(written) - is_second_try]
            self._write([*kept, Written(text)], len(kept) + 1, is_typing_on=True)
        else:
            position.parse_move(text)

    def repair(self, repair: Repair) -> None:
        """The cursor reads on to the next bad move."""
        written = repair.applied(self.sheet.written)
        self._write(written, len(written))

    def delete_move(self) -> None:
        """The last one typed, or else the one before the cursor."""
        written, is_typing_on = self.sheet.written, self.is_at_end and self.sheet.is_typing_on
        if ply := len(written) if is_typing_on else self.document.current.game.plies:
            self._write([*written[: ply - 1], *written[ply:]], ply - 1, is_typing_on=is_typing_on)

    def insert_row(self) -> None:
        """Room for a move of each side at the cursor."""
        ply, written = self.document.current.game.plies, self.sheet.written
        self._write([*written[:ply], Written(), Written(), *written[ply:]], ply)

    def _put(self, ply: int, removed: int, text: str) -> None:
        written = self.sheet.written
        old = written[ply] if removed and ply < len(written) else Written()
        new = [*written[:ply], old._replace(text=text, is_corrected=bool(old.text)), *written[ply + removed :]]
        self._write(new, len(new) if self.is_at_end else ply + 1)

    def _write(self, written: Sequence[Written], cursor: int, *, is_typing_on: bool = False) -> None:
        if len(written) > MAX_WRITTEN_PLIES:
            raise DamaError("the game has more than {limit} plies, which is the limit", limit=f"{MAX_WRITTEN_PLIES:,}")
        with self.document.edit() as record:
            nodes = write_line(record, written)
            is_typing_on = is_typing_on and len(nodes) <= len(written)
            record.tags[ENTRY_TAG] = _encoded(replace(self.sheet, written=tuple(written), is_typing_on=is_typing_on))
            self.document.current = nodes[min(cursor, len(nodes) - 1)]
