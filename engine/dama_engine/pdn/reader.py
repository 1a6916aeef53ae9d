"""One game, from its place in the text to a record."""

from collections.abc import Iterable, Mapping
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from dama_engine._errors import DamaError, excerpt
from dama_engine._game import Rules
from dama_engine._values import Move
from dama_engine.pdn import kinds
from dama_engine.pdn.errors import MAX_TOKENS, OtherDraughtsError, PdnError
from dama_engine.pdn.grammar import Token, count_lines, pattern, tokens
from dama_engine.pdn.movetext import TreeBuilder
from dama_engine.pdn.record import Record
from dama_engine.pdn.splitter import Span
from dama_engine.pdn.start import named_move, square_names, start_of
from dama_engine.pdn.tags import (
    DERIVED,
    OURS,
    TagBlock,
    own_tags,
    read_rules,
    settle_result,
    shown_tags,
    standard_tags,
    tag_block,
)

_REMARK = r"\{([^}]*+)\}?|[ \t]*+[;%]?([^{\r\n]++)"


class ReadGame(NamedTuple):
    """A bad game has an error, and a record as far as it could be read, if any of it is of use."""

    number: int
    line: int
    record: Record | None
    error: PdnError | None
    tags: Mapping[str, str] = MappingProxyType({})  # the file's own, and beside them the standard ones
    warnings: tuple[PdnError, ...] = ()  # faults that did not cost the main line


class GameReader:
    """Reads the tags at once, and the moves when asked."""

    def __init__(self, text: str, span: Span, number: int, line: int) -> None:
        self.text, self.span, self.number, self.line = text, span, number, line
        self.block = tag_block(text, span.tags_start) if span.has_tags else TagBlock([], span.tags_start)
        own = own_tags(self.block.pairs)
        self.standard = standard_tags(own)
        ending = span.result
        if span.typed:
            known = {name: value for name, value in self.standard.items() if value.strip("?. ")}
            typed = {name: value for name, value in span.typed.tags.items() if name not in known}
            ending = span.typed.tags.get("Result", "")
            self.standard |= typed
        settle_result(self.standard, ending)
        self.tags = shown_tags(own, self.standard)
        self._error: PdnError | None = None
        self._warnings: list[PdnError] = []
        self._place = (span.start, line)

    def read(self, rules: Rules | None, choices: Iterable[Move] = ()) -> ReadGame:
        record = None
        try:
            is_turkish = kinds.check_tags(self.standard)
        except OtherDraughtsError as cause:
            self._fail(cause, self._tag_place("GameType"))
        else:
            record = self._record(rules, choices, is_turkish)
        return ReadGame(self.number, self.line, record, self._error, self.tags, tuple(self._warnings))

    def _record(self, rules: Rules | None, choices: Iterable[Move], is_turkish: bool) -> Record | None:
        found, typed = self._tokens(), self.span.typed
        if not (record := self._start(found, rules, is_turkish)):
            return None
        builder = TreeBuilder(record.root, self.text, found, choices, is_turkish)
        builder.read(self.title(), self.afterword())
        self._warnings += (self._error_at(*warning) for warning in builder.warnings)
        if builder.fault:
            self._fail(*builder.fault)
        elif typed and typed.fault:
            self._fail(*typed.fault)
        elif not self.span.has_tags and not record.root.children and record.root.game == Record().root.game:
            self._fail(DamaError("this text holds no move"), self.span.moves_start)
        return None if self._error and isinstance(self._error.values["cause"], OtherDraughtsError) else record

    def _tokens(self) -> list[Token]:
        span = self.span
        found = span.typed.tokens if span.typed else tokens(self.text, span.moves_start, span.moves_end)
        found = list(islice(found, MAX_TOKENS + 1))
        names = square_names(self.standard)
        return [named_move(token, names) for token in found] if names else found

    def _start(self, found: list[Token], rules: Rules | None, is_turkish: bool) -> Record | None:
        """A record of the tags. Of their faults, only a bad position keeps the moves from being read."""
        tags = self.standard
        named = read_rules(tags.get("Rules", ""))
        if not (rules or named) and OURS in tags:
            unknown = DamaError("the rule set “{name}” is neither tudaf nor casual", name=excerpt(tags["Rules"]))
            self._fail(unknown, self._tag_place("Rules"))
        for at, text in self.block.broken:
            cause = DamaError('“{text}” is not a tag such as [White "Ayşe"]', text=excerpt(text))
            if text[1:].lstrip().upper().startswith("FEN"):
                self._fail(cause, at)
                return None
            self._warnings.append(self._error_at(cause, at))
        try:
            position, number = start_of(tags, found, is_turkish)
        except DamaError as cause:
            self._fail(cause, self._tag_place("FEN") if "FEN" in tags or not found else found[0].at)
            return None
        record = Record(position, rules or named or Rules.TUDAF)
        record.first_move_number = self.span.typed.first_move_number if self.span.typed else number
        record.tags = {name: value for name, value in tags.items() if name not in DERIVED}
        if not named:
            record.tags["Rules"] = tags["Rules"]
        return record

    def title(self) -> list[str]:
        """What stands before and between the tags, and is no tag."""
        text = f"{self.text[self.span.start : self.span.tags_start]}\n{self.block.remarks}"
        return _remarks(text) + [broken for _, broken in self.block.broken]

    def afterword(self) -> list[str]:
        """What stands after the result."""
        return _remarks(self.text[self.span.moves_end + len(self.span.result) : self.span.end])

    def _tag_place(self, name: str) -> int:
        found = pattern(rf"(?i)\[\s*+{name}\b").search(self.text, self.span.tags_start, self.span.moves_start)
        return found.start() if found else self.span.tags_start

    def _fail(self, cause: DamaError, at: int, move: str | None = None) -> None:
        """Keep the first fault, without the frames that would hold the whole file."""
        self._error = self._error or self._error_at(cause.with_traceback(None), at, move)

    def _error_at(self, cause: DamaError, at: int, move: str | None = None) -> PdnError:
        # Counted on from the last fault, or a flood of them would cost quadratic time.
        start, line = self._place if at >= self._place[0] else (self.span.start, self.line)
        self._place = (at, line + count_lines(self.text, start, at))
        return PdnError.at(self.number, self._place[1], move, cause)


def _remarks(text: str) -> list[str]:
    """The comments and lines of prose outside the moves."""
    found = pattern(_REMARK).findall(text) if text.strip() else []
    return [comment or line for comment, line in found if comment or pattern(r"[^\W_]").search(line)]
