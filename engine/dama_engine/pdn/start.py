"""Where a game starts: its position, the side to move and the first move's number."""

import re
from collections.abc import Iterable, Mapping

from dama_engine._errors import DamaError, MoveError
from dama_engine._notation import read_squares
from dama_engine._position import Position
from dama_engine._values import SQUARE_NAMES, Side
from dama_engine.pdn import kinds
from dama_engine.pdn.grammar import Token, is_blacks, move_number


def start_of(tags: Mapping[str, str], tokens: Iterable[Token], is_turkish: bool) -> tuple[Position, int]:
    """The position and the number, from the tags and what stands before the first move."""
    fen, number, move = tags.get("FEN", "").strip(), None, None
    for token in tokens:
        if token.kind == "setup":
            fen = token.text.strip("/")
        elif token.kind == "number":
            number = number or token
        elif token.kind in ("move", "numbered", "open"):
            move = token
            break
    first_number = (number and move_number(number)) or 1
    starter = Side.BLACK if _attribute(tags, 1) == "B" else Side.WHITE
    if fen in ("", "?"):
        if first_number > 1 and move and move.kind == "move":
            raise DamaError("the moves do not begin at move 1")
        return Position(Position.start().pieces(), starter) if starter == Side.BLACK else Position.start(), 1
    if not is_turkish:
        kinds.check_fen(fen)
    if names := square_names(tags):
        fen = _named_fen(fen, names)
    if not re.search(r"\?\s*:", fen):
        return Position.from_fen(fen), first_number
    pieces = Position.from_fen(fen.replace("?", "W", 1)).pieces()
    mover = pieces.get(_first_square(move))
    return Position(
        pieces, mover.side if mover else Side.BLACK if number and is_blacks(number) else starter
    ), first_number


def _first_square(move: Token | None) -> int:
    try:
        return read_squares(move.text if move else "").squares[0]
    except MoveError:
        return -1


def square_names(tags: Mapping[str, str]) -> dict[str, str]:
    """Each square by its number, if GameType says that they are numbered, as `30,W,8,8,N2,0` does.

    The digit is the corner of square 1 as the starting side sees it: near left, near right, far left or far right.
    """
    notation = _attribute(tags, 4)
    if notation not in ("N0", "N1", "N2", "N3"):
        return {}
    corner = int(notation[1]) ^ (3 if _attribute(tags, 1) == "B" else 0)
    mirror = 7 * (corner & 1) + 56 * (corner >> 1)
    return {str(square + 1): SQUARE_NAMES[square ^ mirror] for square in range(64)}


def named_move(token: Token, names: Mapping[str, str]) -> Token:
    if token.kind != "numbered":
        return token
    return Token(
        "move", re.sub(r"\d+", lambda number: names.get(number[0].lstrip("0"), number[0]), token.text), token.at
    )


def _named_fen(fen: str, names: Mapping[str, str]) -> str:
    def named(match: re.Match[str]) -> str:
        numbers = map(str, range(int(match[2]), int(match[3] or match[2]) + 1))
        return ",".join(match[1] + names.get(number, number) for number in numbers)

    return re.sub(r"(?<=[WB,])\s*(K?)(\d\d?)(?:-(\d\d?))?", named, fen[:1001])


def _attribute(tags: Mapping[str, str], place: int) -> str:
    """GameType is the game, the side that starts, the board's width and height, and the notation."""
    attributes = tags.get("GameType", "").split(",")
    return attributes[place].strip().upper() if place < len(attributes) else ""
