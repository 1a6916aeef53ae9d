"""Moves as people write them.

A capture is written by its landing squares (all, some or only the last) or, as the Turkish federation does, by its
victims. No text fits one move in each way: a list of victims is as long as a full route, but its first square holds
an enemy, where a route's first landing square is empty.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from dama_engine._core import rules as core
from dama_engine._errors import AmbiguousMoveError, IllegalMoveError, MalformedMoveError, excerpt
from dama_engine._values import Move, square_name

Board = tuple[int, int, int, int]  # white, black, kings, turn: the core's arguments

# The bodies of character classes, shared with the PDN reader.
BLANKS = r"\s\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"  # with the marks that hide in Arabic text
DASHES = r"\-\u00ad\u0640\u2010-\u2015\u2212\ufe58\ufe63\uff0d"
CROSSES = "xX×хХ✕"

_SQUARE = r"[a-hA-H]\d"
_GAP = f"[{BLANKS}]*+"
_DASH = f"(?:[{DASHES}]{{1,3}}>?|[>→])"
_CROSS = f"[{CROSSES}:*]"
_SPACED_CROSS = f"{_GAP}[{CROSSES}:]{_GAP}"
# A spaced dash after an unspaced move stands between two moves: `e3-e4 - d6-d5`.
MOVE = (
    rf"[KkD]?{_SQUARE}(?:"
    rf"(?:(?:{_DASH}{_GAP}|{_CROSS}|{_SPACED_CROSS})?{_SQUARE}){{1,20}}"
    rf"|(?:{_GAP}(?:{_DASH}|[{CROSSES}:]){_GAP}{_SQUARE}){{1,20}}"
    rf"|[ \t]++{_SQUARE}"
    r")(?!\d)(?:(?: ?= ?[KkDdQq]| ?\([KkDd]\)|[KkD])(?!\w))?"
)
_PLAIN = re.compile(r"([a-h][1-8](?:[-x][a-h][1-8]){1,20})")
# Compiled at their first use, which a clean file never makes.
_TYPED = rf"{_GAP}(?:\d++{_GAP}[.…)]++[.…{BLANKS}]*+)?({MOVE})[!?+#*.,;(){BLANKS}]*+"
_TYPED_ROUTE = rf"{_GAP}({_SQUARE}(?:[ ,]++{_SQUARE}){{1,20}}){_GAP}"
_MAX_ROUTES_SHOWN = 12


class Written(NamedTuple):
    """What the text of a move says, before any position is known."""

    squares: tuple[int, ...]
    has_cross: bool
    has_dash: bool


def read_squares(text: str) -> Written:
    """Raises MalformedMoveError."""
    if match := _PLAIN.fullmatch(text) or re.fullmatch(_TYPED, text) or re.fullmatch(_TYPED_ROUTE, text):
        places = [("abcdefgh".index(name[0].lower()), int(name[1]) - 1) for name in re.findall(_SQUARE, match[1])]
        if all(0 <= row < 8 for _, row in places):
            squares = tuple(row * 8 + file for file, row in places)
            return Written(squares, bool(re.search(f"[{CROSSES}]", match[1])), bool(re.search(_DASH, match[1])))
    raise MalformedMoveError("“{text}” is not a move such as a3-a4 or a3xa5xc5", text=excerpt(text))


_remembered_squares = lru_cache(maxsize=1 << 14)(read_squares)


def readings(board: Board, text: str) -> list[Move]:
    """A route for each legal move that text may mean. Raises MalformedMoveError."""
    routes = core.matching_routes(*board, *(_remembered_squares(text) if len(text) < 100 else read_squares(text)))
    if len(routes) == 1:
        return [Move(*routes[0])]
    distinct: dict[object, Move] = {}
    for move in map(Move._make, routes):
        if move.key not in distinct or _is_plainer(move, distinct[move.key]):
            distinct[move.key] = move
    return list(distinct.values())


def find_move(board: Board, text: str) -> Move:
    """The one legal move that text names. Raises a MoveError that says why there is none."""
    moves = readings(board, text)
    if not moves:
        raise _why_illegal(board, read_squares(text))
    if len(moves) > 1:
        raise ambiguity(text, moves)
    return moves[0]


def ambiguity(text: str, moves: list[Move]) -> AmbiguousMoveError:
    error = AmbiguousMoveError(
        "{move} could be any of these: {routes}", move=excerpt(text.strip()), routes=_listed(moves)
    )
    error.moves = tuple(sorted(moves, key=str))
    return error


def standard_route(move: Move) -> Move:
    """The same move as PDN spells it: a king that goes straight on touches down right behind his victim."""
    route = list(move.route)
    for hop, victim in enumerate(move.captured[:-1]):
        step = _direction(move.route[hop], victim)
        if step == _direction(victim, move.route[hop + 1]) == _direction(move.route[hop + 1], move.route[hop + 2]):
            route[hop + 1] = victim + step
    return Move(tuple(route), move.captured)


def _direction(start: int, end: int) -> int:
    return (1 if start // 8 == end // 8 else 8) * (1 if end > start else -1)


def _is_plainer(move: Move, other: Move) -> bool:
    return move == standard_route(move) and other != standard_route(other)


def _listed(moves: Iterable[Move]) -> str:
    routes = sorted(map(str, moves))
    return ", ".join(routes[:_MAX_ROUTES_SHOWN] + ["…"] * (len(routes) > _MAX_ROUTES_SHOWN))


def _why_illegal(board: Board, written: Written) -> IllegalMoveError:
    white, black, kings, turn = board
    start, end = written.squares[0], written.squares[-1]
    names = {"start": square_name(start), "end": square_name(end)}
    captures = [Move(*route) for route in core.capture_routes(*board, False)]
    if not captures and not core.step_codes(*board, white | black):
        return IllegalMoveError("the game is over, as the side to move has no move")
    if not (white | black) >> start & 1:
        return IllegalMoveError("there is no piece on {start}", **names)
    if not board[turn] >> start & 1:
        return IllegalMoveError("the piece on {start} belongs to the side that is not to move", **names)
    if captures:
        count, routes = len(captures[0].captured), _listed({standard_route(move) for move in captures})
        if written.has_dash and not written.has_cross and len(written.squares) == 2:
            return IllegalMoveError("a capture is compulsory: {routes}", routes=routes)
        if count > 1:
            return IllegalMoveError(
                "the longest capture is compulsory, and it takes {count} pieces: {routes}", count=count, routes=routes
            )
        return IllegalMoveError("no capture goes that way, and a capture is compulsory: {routes}", routes=routes)
    if written.has_cross or len(written.squares) > 2:
        return IllegalMoveError("the piece on {start} has nothing to capture", **names)
    if (white | black) >> end & 1:
        return IllegalMoveError("{end} is occupied", **names)
    if kings >> start & 1:
        return IllegalMoveError("the king on {start} has no open row or column to {end}", **names)
    return IllegalMoveError(
        "the man on {start} cannot reach {end}: a man steps one square forward or sideways", **names
    )
