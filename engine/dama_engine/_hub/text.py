"""Hub's lines, positions, moves and levels as text."""

import re

from dama_engine._errors import DamaError, IllegalMoveError, MalformedMoveError, PositionError, excerpt
from dama_engine._limits import Limit
from dama_engine._position import Position
from dama_engine._thinking import SearchResult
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


def parse_level(arguments: dict[str, str]) -> Limit:
    values: dict[str, float] = {}
    overdrawn = None
    for name, text in arguments.items():
        if name == "infinite":
            continue
        if name not in _LEVEL_NAMES:
            raise DamaError("level has no {name}", name=excerpt(name))
        try:
            value = float(text)
        except ValueError:
            value = -1.0
        else:
            if name == "time" and value <= 0:
                value, overdrawn = 0.0, value
        if not 0 <= value < 1e18:
            raise DamaError("{name} must be a number, zero or more, not {text}", name=name, text=excerpt(text))
        values[_LEVEL_NAMES[name]] = value
    if not arguments.keys() & {"move-time", "depth", "nodes", "time", "infinite"}:
        raise DamaError("level needs move-time, depth, nodes or time")
    # Some clients send the clock less the increment. Only a time of zero or less is sure to mean that.
    if overdrawn is not None:
        values["clock"] = max(0.0, overdrawn + values.get("increment", 0.0))
    depth, nodes, moves = (int(values[n]) if n in values else None for n in ("depth", "nodes", "moves_to_go"))
    return Limit(
        seconds=values.get("seconds"),
        depth=depth,
        nodes=nodes,
        clock=values.get("clock"),
        increment=values.get("increment", 0.0),
        moves_to_go=moves,
    )


def format_level(limit: Limit) -> str:
    values = {word: getattr(limit, name) for word, name in _LEVEL_NAMES.items()}
    return " ".join(["level", *(f"{word}={value}" for word, value in values.items() if value is not None)])
