"""A typed game as the score-sheet reader hands it over: what is written, before any move is played."""

from typing import NamedTuple

from dama_engine._errors import DamaError


class WrittenMove(NamedTuple):
    text: str  # the move alone, in any form that `Position.parse_move` reads
    at: int  # where it, or its row, begins in the text
    comment: str = ""  # after the move
    glyphs: tuple[int, ...] = ()
    clock: float | None = None  # seconds


class Fault(NamedTuple):
    cause: DamaError
    at: int  # a place on the line at fault


class Transcript(NamedTuple):
    start: int  # text[start:end] is the game, with its title and its result
    end: int
    tags: dict[str, str]  # in PDN's standard names and spellings, with Result and FEN if they are written
    moves: list[WrittenMove]  # in playing order, up to the fault
    comment: str = ""  # on the whole game
    fault: Fault | None = None
    first_move_number: int = 1
    all_moves: list[WrittenMove] | None = None  # with a fault: those past it too, and empty ones for a missing row
