"""The Turkish federation's notation lists a capture's victims, and so does not say where a king stops."""

from collections.abc import Iterable
from itertools import pairwise

from dama_engine._core import rules as core
from dama_engine._errors import MoveError
from dama_engine._notation import Board, readings
from dama_engine._position import Position
from dama_engine._values import Move, square_name

_WORK_PER_GAME = 200_000  # positions tried: some tenths of a second


def federation_text(move: Move, position: Position | None = None) -> str:
    """A move as the Turkish federation writes it: a capture lists its start and its victims, `a3xa4xb5`.

    That leaves open where a king stops, so his last square follows a dash: `a1xa4-a7`. Given the position before the
    move, it is added just when he had a choice; without, whenever the route itself shows a king.
    """
    if not move.captured:
        return str(move)
    text = "x".join(map(square_name, (move.start, *move.captured)))
    if position:
        is_open = len(readings(position._board, text)) > 1
    else:
        is_open = any(abs(a - b) not in (2, 16) for a, b in pairwise(move.route))
    return f"{text}-{square_name(move.end)}" if is_open else text


def nearest_landing(moves: list[Move]) -> Move | None:
    """The move that stops nearest to its last victim; None if the victims differ."""
    if len({frozenset(move.captured) for move in moves}) > 1:
        return None
    return min(moves, key=lambda move: sum(map(_distance, divmod(move.end, 8), divmod(move.captured[-1], 8))))


def _distance(a: int, b: int) -> int:
    return abs(a - b)


def landing_comment(move: Move) -> str:
    return f"The notation does not say where the king stops: {square_name(move.end)} is the nearest square that fits."


class Lookahead:
    """Narrows an ambiguous move down by the moves that follow it, within a bound on the work for one game."""

    def __init__(self) -> None:
        self._work_left = _WORK_PER_GAME

    def fitting(self, board: Board, candidates: list[Move], later: Iterable[str]) -> list[Move]:
        """The candidates after which the later moves go on the furthest."""
        origins = {_after(board, move): {move} for move in candidates}
        alive = set(candidates)
        for text in later:
            reached = self._step(origins, text)
            if not reached:
                break
            origins, alive = reached, set().union(*reached.values())
            if all(moves == alive for moves in reached.values()):
                break  # one is left, or the lines have met and nothing can part them
        return [move for move in candidates if move in alive]

    def _step(self, origins: dict[Board, set[Move]], text: str) -> dict[Board, set[Move]]:
        reached: dict[Board, set[Move]] = {}
        for board, moves in origins.items():
            try:
                replies = readings(board, text)
            except MoveError:
                return {}
            self._work_left -= 1 + len(replies)
            if self._work_left < 0:
                return {}
            for reply in replies:
                reached.setdefault(_after(board, reply), set()).update(moves)
        return reached


def _after(board: Board, move: Move) -> Board:
    return core.board_after(*board, move.route[0], move.route[-1], move.captured)
