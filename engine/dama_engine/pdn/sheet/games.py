"""Gathers the rows of a sheet into games."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from types import MappingProxyType

from dama_engine.pdn.errors import LimitError, check_extent
from dama_engine.pdn.sheet import boundary, chat, tables
from dama_engine.pdn.sheet.draft import Draft, position_alone
from dama_engine.pdn.sheet.headings import Heading, read_heading
from dama_engine.pdn.sheet.numbering import is_opening_reply
from dama_engine.pdn.sheet.rows import Ply, Row, split_lines
from dama_engine.pdn.sheet.typed import is_remark
from dama_engine.pdn.sheet.worded import WordedRows
from dama_engine.pdn.transcript import Fault, Transcript

_SPEAKER = re.compile(r"[>\s]*+(?:\d++[.)]++ *+)?([^\W\d_][^\d:]{0,40}):")
_OPENING_MOVE = re.compile(r"(?i)([a-h])3\W*\1[4]")
_LAST_LINES = 4000  # characters


def read_sheets(text: str, tags: Mapping[str, str] = MappingProxyType({})) -> Iterator[Transcript]:
    """The games of a text, without playing a move. `tags` stood above it, and belong to its first game."""
    return _Sheet(text, tags).games()


def _rows(text: str) -> Iterator[Row]:
    return tables.read_rows(chat.without_prefixes(split_lines(text)))


class _Sheet:
    def __init__(self, text: str, tags: Mapping[str, str]) -> None:
        self._text, self._given = text, dict(tags)
        self._game: Draft | None = None
        self._between: list[Heading] = []  # the lines since the last ply
        self._number: int | None = None  # at the end of the line above
        self._signs = 0
        self._worded = WordedRows()

    def games(self) -> Iterator[Transcript]:
        """Reading stops at a limit. A line that is too long by itself spares the game above it."""
        is_between_rows = True
        try:
            for row in _rows(self._text):
                is_between_rows = False
                yield from self._read(row)
                is_between_rows = True
        except LimitError as cause:
            start = self._game.start if self._game else 0
            if self._game and is_between_rows:
                start = self._game.end
                yield self._game.transcript()
            yield Transcript(start, len(self._text), {}, [], fault=Fault(cause, start))
            return
        if self._game and self._first_position() == len(self._between):
            self._game.end = len(self._text.rstrip())  # with any empty numbered rows
        yield from self._end_game(self._first_position())
        yield from self._positions()

    def _first_position(self) -> int:
        """How many of the lines since the last ply stand above a FEN."""
        return next((index for index, line in enumerate(self._between) if "FEN" in line.tags), len(self._between))

    def _end_game(self, line_count: int) -> Iterator[Transcript]:
        if game := self._game:
            game.below += self._between[:line_count]
            del self._between[:line_count]
            yield game.transcript()

    def _positions(self, spare: int = 0) -> Iterator[Transcript]:
        """A FEN with no moves below it is a game too. The last `spare` of them have moves."""
        places = [index for index, line in enumerate(self._between) if "FEN" in line.tags]
        edges = [0, *places[1:], len(self._between)][: len(places) + 1 - spare]
        for first, last in pairwise(edges):
            yield position_alone(self._between[first:last])
        del self._between[: edges[-1] if edges else 0]

    def _read(self, row: Row) -> Iterator[Transcript]:
        if plies := self._worded_plies(row):
            row.plies, row.title, row.may_be_prose = plies, "", False
        if len(row.plies) == 1 and " - " not in row.title and (speaker := _SPEAKER.fullmatch(row.title)):
            row.sender, row.title = speaker[1].strip(), ""
        if row.plies and not self._is_prose(row):
            if row.title:
                self._between.append(read_heading(Row(row.at, row.at, row.title)))
            if row.plies[0].number is None:
                row.plies[0].number = self._number
            for ply in row.plies:
                ply.sender = row.sender
                yield from self._add(ply, row)
        elif row.next_number is None:
            self._between.append(read_heading(row))
            self._signs += 1
            check_extent(tokens=self._signs)
        if row.text.strip():
            self._number = row.next_number

    def _worded_plies(self, row: Row) -> list[Ply]:
        if (row.plies and row.plies[0].number is not None) or row.tags or is_remark(row.text):
            return []
        last = self._game.plies[-2:][0].number if self._game else None
        return self._worded.plies(row, last + 1 if last else 0)

    def _is_prose(self, row: Row) -> bool:
        """In a numbered game, a line with words and no number is a remark, unless Black's reply is still to come."""
        game = self._game
        if not (row.may_be_prose and game) or self._number is not None or len(row.plies) > 3:
            return False
        last = game.plies[-1]
        if not game.numbers:  # in a chat, so is one from the player who has just moved
            return bool(row.plies[0].notes) and row.sender == last.sender != game.plies[-2:][0].sender
        return last.number is None or last.is_black or bool(last.score)

    def _add(self, ply: Ply, row: Row) -> Iterator[Transcript]:
        game = self._game
        if game and self._is_list_item(game, ply, row):
            ply.number = None
        if game and not self._begins_game(game, ply, row):
            self._keep_as_notes(game)
        else:
            if game:
                count = boundary.cut(self._between, game.given | game.tags(), boundary.habit(game.above), self._ending)
                yield from self._end_game(min(count, self._first_position()))
            yield from self._positions(spare=1)
            start = next((line.at for line in self._between if line.form != "blank"), row.at)
            game = self._game = Draft(self._between, {} if game else self._given, start, sent_on=row.sent_on)
            self._signs = 0
        self._between = []
        game.plies.append(ply)
        game.end = max(game.end, row.end)
        if row.tags:
            game.columns = row.tags | game.columns
        if ply.number is not None:
            game.numbers.add(ply.number)
        check_extent(plies=len(game.plies), glyphs=len(ply.glyphs))

    def _is_list_item(self, game: Draft, ply: Ply, row: Row) -> bool:
        """Whether `1.` only marks the game's next row, as it marks every row of a list in Markdown."""
        plies = game.plies
        if ply.number != 1 or game.numbers != {1} or self._between or plies[-1].score or row.tags:
            return False
        if len(plies) == 1:
            return is_opening_reply(ply)
        are_rows_short = len(row.plies) <= 2 and (len(plies) == 2 or plies[-3].at != plies[-1].at)
        return are_rows_short and (len(plies) > 2 or ply.text != plies[0].text)

    def _begins_game(self, game: Draft, ply: Ply, row: Row) -> bool:
        if any(game.columns.get(side, name) != name for side, name in row.tags.items() if side in ("White", "Black")):
            return True
        last, lines = game.plies[-1], self._between
        if ply.number == 1 and (1 in game.numbers or not game.numbers or lines or last.score):
            if len(game.plies) == 1 and not last.score and (ply.is_black or is_opening_reply(ply)):
                return False
            is_row_repeated = game.numbers == {1} and not lines and not last.score and ply.text == game.plies[0].text
            return not is_row_repeated and not ply.is_black
        if not (lines or last.score):
            return False
        if any("FEN" in line.tags for line in lines):
            return True
        has_ended = bool(last.score) or any(line.form == "result" or "White" in line.tags for line in lines)
        if ply.number is not None:
            return has_ended and ply.number in game.numbers and ply.number != last.number
        if last.score:
            return row.at != last.at or not game.numbers or last.score == "*"
        is_titled = has_ended or any(line.form in ("title", "labels") for line in lines)
        return is_titled and bool(_OPENING_MOVE.fullmatch(ply.text))

    def _keep_as_notes(self, game: Draft) -> None:
        """The lines in the middle of a game are comments on the move above them."""
        last = game.plies[-1]
        for line in self._between:
            if line.form == "labels" and line.is_all_read:
                game.below.append(line)
            elif line.form == "result" and line.tags and line.is_all_read:
                last.score = line.tags["Result"]
            elif line.form != "blank":
                last.notes.append(line.text)

    @cached_property
    def _ending(self) -> boundary.Habit:
        """The kinds of line below the last game: they show what this sheet's writer puts after the moves."""
        lines: list[Row] = []
        for row in _rows(self._text[-_LAST_LINES:]):
            lines = [] if row.plies else [*lines, row]
        return boundary.habit(map(read_heading, lines))
