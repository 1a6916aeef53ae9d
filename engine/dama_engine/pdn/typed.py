"""Hands typed text to the score-sheet reader, and gives its games the same tokens as PDN has."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dama_engine._notation import MOVE
from dama_engine.pdn.grammar import CLOSED_COMMENT, GAP, Token, pattern, skip, tokens
from dama_engine.pdn.sheet import read_sheets
from dama_engine.pdn.transcript import Fault, Transcript

_BRACKETS = rf"{CLOSED_COMMENT}|[()]|\$\d{{1,3}}\b"
_COMMENTS = rf"(?:\s*+{CLOSED_COMMENT})*"
_VARIATION = r"\(\s*+(?:\{[^{}]*+\}\s*+)?(?:\d++\.[. ]*+)?[a-h][1-8][-x:]?[a-h][1-8]"
_BRACKETED = rf"[(\[] ?(?:{MOVE})[!?]{{0,2}}(?:[ ,]{{1,3}}(?:{MOVE})[!?]{{0,2}})? ?[)\]]"
_BRACKETED_ROW = rf"(?<![\w(])\d{{1,3}}+[.)]{{1,3}}+[ \t]*+{_BRACKETED}"
_BRACKETED_REPLY = r"(?i)(?<![\w-])[a-h]3\W{0,3}[a-h]4[)\]]?[\s,;]*+[(\[]?[a-h]6\W{0,3}[a-h]5 ?[)\]]"
_NO_BRACKETS = str.maketrans("()[]", "    ")
_HEAD = 2000  # characters


class TypedGame(NamedTuple):
    start: int
    end: int
    tags: dict[str, str]
    first_move_number: int
    tokens: list[Token]
    fault: Fault | None
    all_tokens: list[Token]  # past the fault too


def typed_games(text: str, start: int, end: int, tags: Mapping[str, str]) -> Iterator[TypedGame]:
    """PDN's variations and glyphs are hidden from the score-sheet reader, and put back among its moves."""
    text = _without_brackets(text[start:end])
    hidden = deque(_pdn_parts(text))
    parts: list[str] = []
    at = 0
    for first, last in hidden:
        parts += text[at:first], " " * (last - first)
        at = last
    shown = "".join(parts) + text[at:]
    for game in read_sheets(shown, tags):
        own = []
        while hidden and hidden[0][0] < skip(GAP, shown, game.end):
            own.append(hidden.popleft())
        found = whole = _merged(game, shown, text, own, start)
        if game.all_moves:
            whole = _merged(game._replace(moves=game.all_moves, fault=None), shown, text, own, start)
        fault = game.fault and Fault(game.fault.cause, start + game.fault.at)
        yield TypedGame(start + game.start, start + game.end, game.tags, game.first_move_number, found, fault, whole)


def _merged(game: Transcript, shown: str, text: str, parts: list[tuple[int, int]], offset: int) -> list[Token]:
    found: list[Token] = []
    hidden = deque(parts)
    for token in _tokens(game, shown):
        while token.kind in ("move", "end") and hidden and hidden[0][0] < token.at:
            found += tokens(text, *hidden.popleft())
        found.append(token)
    return [Token(kind, word, at + offset) for kind, word, at in found]


def _without_brackets(text: str) -> str:
    """Brackets round a move are only the writer's habit after its number, or where the first reply has them too."""
    bracketed = _BRACKETED if pattern(_BRACKETED_REPLY).search(text, 0, _HEAD) else _BRACKETED_ROW
    return pattern(bracketed).sub(lambda found: found[0].translate(_NO_BRACKETS), text)


def _tokens(game: Transcript, text: str) -> Iterator[Token]:
    if game.comment:
        yield Token("note", game.comment, game.start)
    after = 0
    for move in game.moves:
        # A move's place may be its row's, which a variation on that row would not be sorted by.
        at = text.find(move.text, max(move.at, after if after - move.at < 200 else 0), move.at + 200)
        at, after = (move.at, after) if at < 0 else (at, at + 1)
        yield Token("move", move.text, at)
        yield from (Token("glyph", f"${glyph}", at) for glyph in move.glyphs)
        if move.clock is not None:
            yield Token(
                "note", f"[%clk {int(move.clock) // 3600}:{int(move.clock) // 60 % 60}:{move.clock % 60:.3f}]", 0
            )
        if move.comment:
            yield Token("note", move.comment, at)
    yield Token("end", "", game.fault.at if game.fault else skip(GAP, text, game.end))


def _pdn_parts(text: str) -> Iterator[tuple[int, int]]:
    """Where `$14` stands, and brackets that hold PDN moves and nothing else."""
    depth = opening = 0
    for mark in pattern(_BRACKETS).finditer(text):
        if mark[0] == "(" and (depth or pattern(_VARIATION).match(text, mark.start())):
            opening = opening if depth else mark.start()
            depth += 1
        elif mark[0] == ")" and depth:
            depth -= 1
            if not depth and all(token.kind != "word" for token in tokens(text, opening, mark.end())):
                yield opening, skip(_COMMENTS, text, mark.end())
        elif mark[0][0] == "$" and not depth:
            yield mark.span()
