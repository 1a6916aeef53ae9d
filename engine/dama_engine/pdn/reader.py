"""One game, from its place in the text to a record."""

import re
from collections.abc import Mapping
from functools import cached_property
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from dama_engine._errors import DamaError, excerpt
from dama_engine._game import Rules
from dama_engine._position import Position
from dama_engine.pdn import kinds
from dama_engine.pdn import syntax as s
from dama_engine.pdn.encoding import Source, repair
from dama_engine.pdn.errors import LimitError, OtherDraughtsError, PdnError
from dama_engine.pdn.movetext import TreeBuilder, check_closed
from dama_engine.pdn.record import Record
from dama_engine.pdn.splitter import Span, count_lines, has_move, split
from dama_engine.pdn.tags import BLOCK, DERIVED, OURS, read_result, read_rules, read_tags

_REMARK = re.compile(r"\{([^}]*+)\}?|%?([^{\r\n]++)")
_EMPTY_REMARK = re.compile(s.many(s.SCORE, r"[\W_]"))
_FIRST_NUMBER = re.compile(rf"{s.GAP}(?!{s.NUMBERED_MOVE})\(?(\d{{1,6}})")
_GAMES_ASKED = 100
_HEAD = 1 << 21


class ReadGame(NamedTuple):
    """A bad game has an error, and a record as far as it could be read, if any of it is of use."""

    number: int
    line: int
    record: Record | None
    error: PdnError | None
    tags: Mapping[str, str] = MappingProxyType({})  # as the file has them, with FEN, GameType and Rules


def file_tags(span: Span, code_page: str | None) -> dict[str, str]:
    return read_tags([(repair(n, code_page), repair(v, code_page)) for n, v in span.tags] if code_page else span.tags)


class Reader:
    def __init__(self, source: Source) -> None:
        self._source = source

    def read(self, span: Span, number: int, rules: Rules | None) -> ReadGame:
        game = _Reading(self._source, span, number).read(rules)
        if not game.error and _is_silent(game) and self._other_kind:
            return game._replace(record=None, error=PdnError.at(number, span.line, None, self._other_kind))
        return game

    @cached_property
    def _other_kind(self) -> OtherDraughtsError | None:
        """What the file's first games say, for a forfeit that shows no kind of its own."""
        for span in islice(split(self._source.text), _GAMES_ASKED):
            game = _Reading(self._source, span, 0).read(None)
            if not _is_silent(game):
                cause = game.error and game.error.values["cause"]
                return cause if isinstance(cause, OtherDraughtsError) else None
        return None


def _is_silent(game: ReadGame) -> bool:
    return bool(game.record and not game.record.root.children and not game.tags.keys() & {"GameType", "FEN"})


class _Reading:
    def __init__(self, source: Source, span: Span, number: int) -> None:
        self._source, self._span, self._number = source, span, number
        self._code_page = source.code_page(span.start, span.end)
        self._tags = file_tags(span, self._code_page)
        self._error: PdnError | None = None

    def read(self, rules: Rules | None) -> ReadGame:
        record = None
        try:
            is_turkish = kinds.check_tags(self._tags)
        except OtherDraughtsError as cause:
            self._fail(cause, self._tag_line("GameType"))
        else:
            record = self._start(rules)
            if record and not self._read_moves(record, is_turkish):
                record = None
        return ReadGame(self._number, self._span.line, record, self._error, self._tags)

    def _start(self, rules: Rules | None) -> Record | None:
        """A record of the tags. Of their faults, only a bad position keeps the moves from being read."""
        for name, text in self._span.tags:
            if not name and not self._error:
                shown = excerpt(repair(text, self._code_page))
                self._fail(DamaError('“{text}” is not a tag such as [White "Ayşe"]', text=shown), self._tag_line(text))
        rules_name = self._tags.get("Rules", "")
        named = read_rules(rules_name)
        if not (rules or named) and OURS in self._tags:
            unknown = DamaError("the rule set “{name}” is neither tudaf nor casual", name=excerpt(rules_name))
            self._fail(unknown, self._tag_line("Rules"))
        try:
            fen = self._tags.get("FEN", "").strip()
            record = Record(Position.from_fen(fen) if fen else None, rules or named or Rules.TUDAF)
        except DamaError as cause:
            self._fail(cause, self._tag_line("FEN"))
            return None
        record.tags = {name: value for name, value in self._tags.items() if name not in DERIVED}
        if not named:
            record.tags["Rules"] = rules_name
        stated = [self._tags.get("Result", ""), self._part(self._span.result_start, self._span.result_end)]
        results = map(read_result, stated)
        record.tags["Result"] = next((result for result in results if result not in (None, "*")), None) or "*"
        others = [text for text in stated if read_result(text) not in (record.tags["Result"], "*")]
        if others:
            kept = dict.fromkeys([record.tags.get("OriginalResult", ""), *others])
            record.tags["OriginalResult"] = "; ".join(filter(None, kept))
        return record

    def _read_moves(self, record: Record, is_turkish: bool) -> bool:
        """False if the moves show another kind of draughts."""
        span = self._span
        text, title = self._moves_text(record), self._part(span.start, span.tags_start)
        header = self._part(span.tags_start, span.moves_start)
        if span.tags and header.startswith("[") and ("{" in header or "%" in header or not header.endswith("]")):
            title += "\n" + BLOCK.sub("\n", header)
        if not span.tags and "/FEN" not in text and _begins_late(title, text, is_first=self._number <= 1):
            self._fail(DamaError("the moves do not begin at move 1"), self._line(span.moves_start))
            return True
        builder, ending = TreeBuilder(record.root, text, is_turkish), self._part(span.result_end, span.end)
        try:
            builder.read(_remarks(title), _remarks(ending))
            if not span.tags and not builder.plies and record.root.game.position == Position.start():
                raise DamaError("this text holds no move")
        except DamaError as cause:
            token = builder.token
            line = self._line(span.moves_start) + count_lines(
                text, 0, token.start(token.lastgroup or 0) if token else 0
            )
            self._fail(cause, line, builder.move_label())
            return not isinstance(cause, OtherDraughtsError)
        self._check_remarks(title, span.start)
        self._check_remarks(ending, span.result_end)
        return True

    def _check_remarks(self, text: str, start: int) -> None:
        for remark in _REMARK.finditer(text):
            try:
                check_closed(remark[1] or "")
            except DamaError as cause:
                self._fail(cause, self._line(start) + count_lines(text, 0, remark.start()))
                return

    def _moves_text(self, record: Record) -> str:
        """Only the head of a huge game, if that is past a limit already: a copy of it all would be slow."""
        start, end = self._span.moves_start, self._span.result_start
        if end - start > _HEAD:
            head = self._part(start, start + _HEAD)
            try:
                TreeBuilder(Record(record.root.game.position).root, head, True).read([], [])
            except LimitError:
                return head
            except DamaError:
                pass  # perhaps only the cut
        return self._part(start, end)

    def _part(self, start: int, end: int) -> str:
        return repair(self._source.text[start:end], self._code_page)

    def _line(self, at: int) -> int:
        return self._span.line + count_lines(self._source.text, self._span.start, at)

    def _tag_line(self, text: str) -> int:
        header = self._source.text[self._span.tags_start : self._span.moves_start]
        found = re.search(re.escape(text[:100]) if text[0] == "[" else rf"(?i)\[\s*+{text}\b", header)
        return self._line(self._span.tags_start + (found.start() if found else 0))

    def _fail(self, cause: DamaError, line: int, move: str | None = None) -> None:
        """Keep the first fault, without the frames that would hold the whole file."""
        self._error = self._error or PdnError.at(self._number, line, move, cause.with_traceback(None))


def _begins_late(title: str, text: str, *, is_first: bool) -> bool:
    """Whether untagged moves are the rest of a game, begun before a result or in what passed for a title."""
    number = _FIRST_NUMBER.match(text)
    return int(number[1]) > 1 and bool(title or not is_first) if number else has_move(title)


def _remarks(text: str) -> list[str]:
    """The comments and lines of prose outside the moves."""
    found = _REMARK.findall(text) if text else []
    return [comment or line for comment, line in found if comment or not _EMPTY_REMARK.fullmatch(line)]
