"""Finds where each game of a text begins and ends, without playing a move."""

import re
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dama_engine.pdn import syntax as s
from dama_engine.pdn.errors import MAX_PLIES, MAX_TOKENS
from dama_engine.pdn.tags import BLOCK, tag_pairs

_FIRST_NUMBER = rf"0?1{s.INDENT}[.)]{s.GAP}"
_RESTART = rf"{s.LINE_START}{s.INDENT}{_FIRST_NUMBER}{s.MOVE_START}"
# A star that touches a move may mark it as forced; a result may close a variation.
_RESULT = (
    rf"(?:(?<=\(){s.SCORE}\)(?={s.INDENT}(?:[\r\n]|\Z))|{s.SCORE}|(?<!\d)\*|\*(?={s.GAP}(?:\Z|\[|{_FIRST_NUMBER})))"
    rf"(?!{s.GAP}(?:\{{[^{{}}]*+\}}{s.GAP})?\))"
)
_MOVES_START = (
    rf"(?<!\w){s.NUMBER}[.…{s.BLANKS}]*+(?:{s.MOVE_START}|[a-zA-Z]\d++[{s.DASHES}x]|{s.NUMBERED_MOVE}(?! *+[^\W\d]))"
    rf"|(?:{s.LINE_START}|(?<=[}}*:]))[ \t>|(•-]*+(?:\d{{1,6}}+[\s|,;]++)?{s.MOVE_START}"
    rf"|{s.LINE_START}{s.INDENT}(?:{s.NUMBERED_MOVE}\s++{s.NUMBERED_MOVE}|/FEN)"
)


def _until(stop: str, plain: str) -> re.Pattern[str]:
    """Text up to the first stop outside comments. Runs of plain text, where no stop can begin, pass at speed."""
    return re.compile(s.many(s.COMMENT, s.LINE_COMMENT, plain, rf"(?!{stop})[\s\S]"))


_TITLE = _until(f"{s.TAG_START}|{s.FEN_START}|{_MOVES_START}", r"(?<=[^\W\d])[^\W\d]++|[\r\n]++")
_BODY = _until(
    f"{s.TAG_START}|{_RESULT}|(?<=[\\r\\n])(?:{_RESTART}|{s.FEN_START})",
    rf"(?<![\r\n])[^{{%\[*012{s.HALVES}\r\n]++|(?<=[a-h\d])[012]|[\r\n]++",
)
_WINDOW = 1 << 20
_TAG_START = re.compile(s.TAG_START)
_SPACE = re.compile(s.GAP)
_MORE_TAGS = re.compile(rf"{s.REMARKS}(?={s.TAG_START})")
_FEN_LINE = re.compile(rf"(?={s.FEN_START})[^\r\n]*+")
_SUBTITLE = re.compile(
    rf"{s.GAP}(?!{s.SCORE})(?=\w)(?:(?!{_FIRST_NUMBER}{s.MOVE_START})[^{{(\[*$%]|\([^()]*+\)){{1,500}}?(?={_RESTART})"
)
_RESULT_HERE = re.compile(_RESULT)
_RESTART_HERE = re.compile(_RESTART)
_LINE_REST = re.compile(s.many(r"[^{\[\r\n]++", s.COMMENT))
_ANY_MOVE = re.compile(s.MOVE_START)
_SIGN = re.compile(r"[()$]|[!?]++")
_COMMENTS = re.compile(f"{s.COMMENT}|{s.LINE_COMMENT}")
_BRACKETS = re.compile(rf"(?<![\w$]){s.NUMBER}|[()]")
_NOT_PROSE = re.compile(rf"{s.MOVE_START}|{s.LINE_START}{s.INDENT}(?:\[|{s.NUMBER}(?!\d))|[{{}}\x01-\x08\x0e-\x19]")


class Span(NamedTuple):
    """A game's place in the text: title, tags, moves, result and the remarks after it, each up to the next."""

    line: int
    start: int
    tags_start: int
    moves_start: int
    result_start: int
    result_end: int
    end: int
    tags: list[tuple[str, str]]  # as written; a broken tag has no name, and its whole text as its value


def count_lines(text: str, start: int, end: int) -> int:
    returns = text.count("\r", start, end)
    return text.count("\n", start, end) + (returns and returns - text.count("\r\n", start, end))


def has_move(text: str) -> bool:
    return bool(_ANY_MOVE.search(_COMMENTS.sub("", text)))


def split(text: str) -> Iterator[Span]:
    start = _end(_SPACE, text, 0)
    opening = _end(_TITLE, text, start)
    line = 1 + count_lines(text, 0, start)
    while opening < len(text):
        span = _game(text, line, start, opening)
        start = _end(_SPACE, text, span.end)
        line += count_lines(text, span.start, start) if start < len(text) else 0
        opening = _end(_TITLE, text, start)
        if start < opening == len(text):
            rest = text[start:].rstrip()
            end = start + len(rest)
            if _NOT_PROSE.search(_COMMENTS.sub(lambda match: "" if match[0][-1] == "}" else match[0][0], rest)):
                yield span
                span = Span(line, start, start, start, end, end, end, [])  # the remains of a game, to be reported
            else:
                span = span._replace(end=end)
        yield span


def span_at(text: str, place: Sequence[int]) -> Span:
    """A span again, from all its fields but the tags."""
    line, start, tags_start, moves_start, result_start, result_end, end = place
    tags = _tags(text, tags_start)[0] if tags_start < moves_start else []
    return Span(line, start, tags_start, moves_start, result_start, result_end, end, tags)


def _end(pattern: re.Pattern[str], text: str, start: int, limit: int = sys.maxsize) -> int:
    match = pattern.match(text, start, limit)
    return match.end() if match else start


def _stripped_end(text: str, start: int, end: int) -> int:
    """Where text[start:end] ends without its blanks, found with no copy of it all."""
    while end > start:
        first = max(start, end - 4096)
        if kept := len(text[first:end].rstrip()):
            return first + kept
        end = first
    return start


def _game(text: str, line: int, start: int, opening: int) -> Span:
    tags, moves_start = _tags(text, opening)
    if tags:
        moves_start = _below_subtitle(text, moves_start)
    stop = _moves_end(text, moves_start)
    if result := _RESULT_HERE.match(text, stop):
        stop -= result[0].endswith(")")
        result_end, end = result.end(), _end(_LINE_REST, text, result.end())
        if has_move(text[result_end:end]):
            end = result_end
    else:
        stop = result_end = end = _stripped_end(text, moves_start, stop)
    return Span(line, start, opening, moves_start, stop, result_end, max(end, start + 1), tags)


def _tags(text: str, at: int) -> tuple[list[tuple[str, str]], int]:
    """Blocks of tags belong together until one repeats a name: the game before it had no moves."""
    if fen := _FEN_LINE.match(text, at):
        return [("FEN", fen[0].strip())], fen.end()
    tags: list[tuple[str, str]] = []
    names: set[str] = set()
    end = at
    while block := BLOCK.match(text, at):
        pairs = tag_pairs(block[0])
        if tags and any(name in names for name, _ in pairs):
            break
        tags += pairs
        end = block.end()
        if not (more := _MORE_TAGS.match(text, end)):
            break
        names.update(name for name, _ in pairs)
        at = more.end()
    return tags, end


def _below_subtitle(text: str, at: int) -> int:
    """Where move 1 stands, if only a title parts it from the tags."""
    title = _SUBTITLE.match(text, at)
    return title.end() if title and not has_move(title[0]) else at


def _moves_end(text: str, start: int) -> int:
    """Where the moves stop. Without tags or a result, a fresh `1.` below a blank line or a title begins a game."""
    at, depth, has_moves = start, 0, False
    while True:
        stop = _next_stop(text, at)
        if not (restart := _RESTART_HERE.match(text, stop)):
            return stop
        passed = _COMMENTS.sub("", text[at:stop])
        has_moves = has_moves or bool(_ANY_MOVE.search(passed))
        if has_moves:
            for mark in _BRACKETS.findall(passed):
                depth += (mark == "(") - (mark == ")")
            if depth <= 0 and (title := _title_length(text[max(at, stop - 1000) : stop])):
                return stop - title
        at, has_moves = restart.end(), True


def _next_stop(text: str, at: int) -> int:
    stop = _end(_BODY, text, at, at + _WINDOW)
    if stop < at + _WINDOW - 1000:  # too far from the window's edge to be an effect of it
        return stop
    bare = _COMMENTS.sub("", text[at:stop])
    if len(_ANY_MOVE.findall(bare)) <= MAX_PLIES and len(_SIGN.findall(bare)) <= MAX_TOKENS:
        return _end(_BODY, text, at)
    # The game is past the limit: refuse it quickly, by looking only for the next tag.
    tag = _TAG_START.search(text, stop)
    return tag.start() if tag else len(text)


def _title_length(text: str) -> int:
    """How many characters at the end of text are whole lines of prose, or blank."""
    length = 0
    for line in reversed(text.splitlines(keepends=True)[1:]):
        if _NOT_PROSE.search(line) or line.count(")") > line.count("("):
            break
        length += len(line)
    return length
