"""Hub's lines, positions, moves and levels as text."""

import math
import re

from dama_engine._errors import DamaError, IllegalMoveError, MalformedMoveError, PositionError, excerpt
from dama_engine._limits import MOST_OF_CLOCK, Limit
from dama_engine._position import Position
from dama_engine._search_result import SearchResult
from dama_engine._values import Move, Piece, Side

_ARGUMENT = re.compile(r'\s*([^\s="]+)(?:=(?:"([^"]*)"|([^\s"]*)))?(?=\s|\Z)')
_MOVE = re.compile(r"[0-9]{1,2}(?:-[0-9]{1,2}|(?:x[0-9]{1,2}){2,17})")
_PIECES = {
    "w": Piece(Side.WHITE),
    "b": Piece(Side.BLACK),
    "W": Piece(Side.WHITE, is_king=True),
    "B": Piece(Side.BLACK, is_king=True),
}
_LETTERS: dict[Piece | None, str] = {None: "e"} | {piece: letter for letter, piece in _PIECES.items()}
_LEVEL_NAMES = {
    "move-time": "seconds",
    "depth": "depth",
    "nodes": "nodes",
    "time": "clock",
    "inc": "increment",
    "moves": "moves_to_go",
}


def parse_line(line: str) -> tuple[str, dict[str, str]]:
    """A line's command and its arguments. An argument without a value has the empty one."""
    line = line.strip()
    words, at = [], 0
    while at < len(line):
        match = _ARGUMENT.match(line, at)
        if not match:
            raise DamaError("cannot read {text}", text=excerpt(line[at:].strip()))
        words.append((match[1], match[2] or match[3] or ""))
        at = match.end()
    return (words[0][0], dict(words[1:])) if words else ("", {})


def parse_position(text: str) -> Position:
    if not re.fullmatch("[WB][ewbWB]{64}", text):
        raise PositionError("a position is W or B, then 64 of the letters e w b W B")
    pieces = {index ^ 56: _PIECES[letter] for index, letter in enumerate(text[1:]) if letter != "e"}
    return Position(pieces, _PIECES[text[0]].side)


def format_position(position: Position) -> str:
    return "WB"[position.turn] + "".join(_LETTERS[position.piece_at(index ^ 56)] for index in range(64))


def parse_move(position: Position, text: str) -> Move:
    if not _MOVE.fullmatch(text):
        raise MalformedMoveError("{text} is not a move such as 17-25 or 17x35x25x34", text=excerpt(text))
    start, end, *captured = (int(number) - 1 for number in re.split("[-x]", text))
    for move in position._moves(start) if 0 <= start < 64 else ():
        if move.end == end and sorted(move.captured) == sorted(captured):
            return move
    raise IllegalMoveError("illegal move {move}", move=text)


def format_move(move: Move) -> str:
    squares = (move.start, move.end, *sorted(move.captured))
    return ("x" if move.captured else "-").join(str(square + 1) for square in squares)


def format_score(result: SearchResult) -> str:
    """In men. Clients take 100, less a hundredth for each ply, for a proven win."""
    size = min(abs(result.score), 89.0) if result.plies_to_end is None else 100 - result.plies_to_end / 100
    return f"{-size if result.score < 0 else size:.2f}"


def parse_level(arguments: dict[str, str]) -> Limit | None:
    """None for a level that has only arguments from some other version of the protocol."""
    values = {name: _level_value(name, text) for name, text in arguments.items() if name in _LEVEL_NAMES}
    if "infinite" not in arguments and not values.keys() & {"move-time", "depth", "nodes", "time"}:
        if arguments and not values:
            return None
        raise DamaError("level needs move-time, depth, nodes or time")
    depth, nodes, moves = (int(values[name]) if name in values else None for name in ("depth", "nodes", "moves"))
    increment = values.get("inc", 0.0)
    return Limit(
        seconds=values.get("move-time"),
        depth=depth,
        nodes=nodes,
        clock=_clock(values["time"], increment) if "time" in values else None,
        increment=increment,
        moves_to_go=moves,
    )


def _clock(time: float, increment: float) -> float:
    """Hub adds the increment before the move."""
    if time <= 0:
        return max(0.0, time + increment)
    # Some clients add it afterwards, so count only as much of it as keeps the longest move well within `time`.
    return min(time + increment, 0.9 * time / MOST_OF_CLOCK)


def _level_value(name: str, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) < 1e18 or (value < 0 and name != "time"):
        raise DamaError("{name} must be a number, zero or more, not {text}", name=name, text=excerpt(text))
    return value


def format_level(limit: Limit) -> str:
    values = {word: getattr(limit, name) for word, name in _LEVEL_NAMES.items()}
    if limit.clock is not None:
        values["time"] = round(limit.clock - limit.increment, 6)
    return " ".join(["level", *(f"{word}={value}" for word, value in values.items() if value is not None)])
