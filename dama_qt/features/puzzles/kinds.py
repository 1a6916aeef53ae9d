"""The ways in which puzzles are sorted: by length, by difficulty, and into the day's three sizes."""

from datetime import date
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from dama_engine import Side
from dama_engine.coach import Goal, Puzzle

_FIRST_STEP_MOVES, _FIRST_STEP_PIECES = 2, 12
_MEDIUM_RATING, _HARD_RATING = 1000, 1500


class Length(Enum):
    """Each is the solver's moves that it stands for."""

    ONE = (1,)
    TWO = (2,)
    THREE_OR_FOUR = (3, 4)
    LONGER = tuple(range(5, 100))


class Difficulty(Enum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


class Size(StrEnum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


class Daily(NamedTuple):
    day: date
    size: Size


def is_first_step(puzzle: Puzzle) -> bool:
    """Never a save: a beginner cannot see that a draw has been held."""
    is_small = puzzle.solver_moves <= _FIRST_STEP_MOVES and puzzle.piece_count <= _FIRST_STEP_PIECES
    return is_small and puzzle.goal == Goal.WIN


def is_plain(puzzle: Puzzle) -> bool:
    """For White, with no king, and a wrong choice of capture loses a piece at once. Too slow to ask of all puzzles."""
    position = puzzle.position
    if position.turn != Side.WHITE or any(piece.is_king for piece in position.pieces().values()):
        return False
    wrong = (move for move in position.legal_moves() if move.captured and not puzzle.accepts(0, move))
    return all(any(reply.captured for reply in position.after(move).legal_moves()) for move in wrong)


def difficulty_of(rating: float) -> Difficulty:
    return (
        Difficulty.EASY if rating < _MEDIUM_RATING else Difficulty.MEDIUM if rating < _HARD_RATING else Difficulty.HARD
    )


def size_of(puzzle: Puzzle) -> Size | None:
    """None for one that is never a puzzle of the day."""
    match difficulty_of(puzzle.rating):
        case Difficulty.EASY if is_first_step(puzzle):
            return Size.SMALL
        case Difficulty.MEDIUM if puzzle.solver_moves in (2, 3):
            return Size.MEDIUM
        case Difficulty.HARD if puzzle.solver_moves >= 3:
            return Size.LARGE
    return None


def size_for(rating: float) -> Size:
    """The one that a player is shown first."""
    sizes = {Difficulty.EASY: Size.SMALL, Difficulty.MEDIUM: Size.MEDIUM, Difficulty.HARD: Size.LARGE}
    return sizes[difficulty_of(rating)]
