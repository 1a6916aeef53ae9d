"""Odds (avans): the usual start, less some of one side's men."""

from dama_engine._position import Position
from dama_engine._values import Piece, Side

MEN_OFF = range(5)
_FIRST_OFF = (8, 15, 9, 14)  # White's back row from the edges in: a2, h2, b2, g2
_LAST_SQUARE = 63


def start_with(men_off: tuple[int, int]) -> Position:
    """White's number first. Each player sees the same gaps from their own side of the board."""
    if not all(count in MEN_OFF for count in men_off):
        raise ValueError("odds are at most four men")
    white, black = men_off
    gone = {*_FIRST_OFF[:white], *(_LAST_SQUARE - square for square in _FIRST_OFF[:black])}
    return Position({square: man for square, man in Position.start().pieces().items() if square not in gone})


def men_off(start: Position) -> tuple[int, int]:
    """What each side lacks, whichever men they are; (0, 0) for a position that is not a start with odds."""
    usual = Position.start()
    white, black = (usual.count(side) - start.count(side) for side in Side)
    is_start = start.turn == Side.WHITE and start.pieces().items() <= usual.pieces().items()
    return (white, black) if is_start and white in MEN_OFF and black in MEN_OFF else (0, 0)


def swapped(start: Position) -> Position:
    """The same start once the players have changed colours."""
    return Position({_LAST_SQUARE - square: Piece(man.side.opponent) for square, man in start.pieces().items()})
