"""The single changes that get a game past its first bad move, the likeliest first.

A wrong move is often legal, and shows only when a later one is not. So the moves before the bad one are doubted too.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from dama_engine._core import rules as core
from dama_engine._notation import Board
from dama_engine._position import Position
from dama_engine._values import Move
from dama_engine.mending.likeness import slips
from dama_engine.mending.written import Written, meanings, played

# What a change costs, in slips of the pen.
_DOUBLED = 0.5
_LEFT_OUT = 2.5
_SPARE = 3.5
_EARLIER = 0.3  # on top of the slips

_MOST_EARLIER = 6  # repairs offered
_MOST_BOARDS = 100  # followed side by side, where the notation leaves a king's square open
_WORK = 100_000  # positions tried for the earlier moves: some tenths of a second


class Repair(NamedTuple):
    """Takes `removed` written moves out at `ply`, which counts from 0, and puts `move` there."""

    ply: int
    removed: int
    move: Move | None
    plays_on: int  # how many of the written moves after it are then legal
    left: int  # and how many are not
    cost: float

    def applied(self, written: Sequence[Written]) -> list[Written]:
        """A corrected move keeps its notes and its place in the text."""
        old = written[self.ply] if self.removed else Written()
        new = [old._replace(text=str(self.move))] if self.move else []
        return [*written[: self.ply], *new, *written[self.ply + self.removed :]]


def repairs(start: Position, written: Sequence[Written]) -> list[Repair]:
    """Those that let the rest play through come first, then those that get furthest, then the smallest changes.

    Every legal move is among them, unless the bad move is a capture that fits several: then only those are.
    """
    return _Search(start, written).repairs()


def repair_with(start: Position, written: Sequence[Written], move: Move) -> Repair:
    """For a legal move at the bad one: in its place, or before it where that gets further."""
    return _Search(start, written).with_move(move)


def _rank(repair: Repair) -> tuple[int, float, int, str]:
    return repair.left, repair.cost, -repair.ply, str(repair.move)


def _after(board: Board, move: Move) -> Board:
    return core.board_after(*board, move.route[0], move.route[-1], move.captured)


def _step(boards: Iterable[Board], text: str | None) -> list[Board]:
    """Where a written move leads from any of the boards. None stands for any move."""
    reached = {
        _after(board, move): None
        for board in boards
        for move in (Position._of(board)._moves() if text is None else meanings(board, text))
    }
    return list(reached)[:_MOST_BOARDS]


class _Search:
    def __init__(self, start: Position, written: Sequence[Written]) -> None:
        self._texts = [each.text for each in written]
        self._corrected = {ply for ply, each in enumerate(written) if each.is_corrected}
        self._bad = sum(1 for _ in played(start, written))
        self._boards = [[start._board]]  # before each move up to the bad one: all that the notation leaves open
        for text in self._texts[: self._bad]:
            self._boards.append(_step(self._boards[-1], text))
        self._work = 0

    def repairs(self) -> list[Repair]:
        bad = self._bad
        if bad == len(self._texts):
            return []
        if fitting := {move for board in self._boards[bad] for move in meanings(board, self._texts[bad])}:
            return sorted((self._try(bad, 1, move, self._boards_after(bad, move), 0) for move in fitting), key=_rank)
        found = [*(self._at_bad(*each) for each in self._moves(bad).items()), *self._removals()]
        if self._texts[bad]:
            found += sorted(self._earlier(), key=_rank)[:_MOST_EARLIER]
        return sorted(found, key=_rank)

    def with_move(self, move: Move) -> Repair:
        return self._at_bad(move, self._boards_after(self._bad, move))

    def _boards_after(self, ply: int, move: Move) -> list[Board]:
        return _step(self._boards[ply], str(move))

    def _moves(self, ply: int) -> dict[Move, list[Board]]:
        """Each legal move, and where it leads."""
        found: dict[Move, list[Board]] = {}
        for board in self._boards[ply]:
            for move in Position._of(board)._moves():
                found.setdefault(move, []).append(_after(board, move))
        return found

    def _at_bad(self, move: Move, boards: list[Board]) -> Repair:
        text = self._texts[self._bad]
        replacing = self._try(self._bad, 1, move, boards, slips(text, move) if text else 0)
        inserting = self._try(self._bad, 0, move, boards, _LEFT_OUT)
        return min(replacing, inserting, key=_rank) if inserting.plays_on else replacing

    def _removals(self) -> Iterator[Repair]:
        """Of one move, or of a row of two."""
        bad, texts = self._bad, self._texts
        for count in range(1, min(2, len(texts) - bad) + 1):
            is_doubled = texts[bad : bad + count] == texts[max(0, bad - count) : bad]
            repair = self._try(bad, count, None, self._boards[bad], _DOUBLED if is_doubled else _SPARE * count)
            if repair.plays_on or not repair.left:
                yield repair

    def _earlier(self) -> Iterator[Repair]:
        """Other moves that make the bad move legal, from the nearest back."""
        self._work = 0
        for ply in sorted(set(range(self._bad)) - self._corrected, reverse=True):
            for move, boards in self._moves(ply).items():
                if self._work > _WORK:
                    return
                if ply + (repair := self._try(ply, 1, move, boards, 0)).plays_on >= self._bad:
                    yield repair._replace(cost=slips(self._texts[ply], move) + _EARLIER)

    def _try(self, ply: int, removed: int, move: Move | None, boards: list[Board], cost: float) -> Repair:
        """Any move may fill the second half of a missing row."""
        first = end = ply + removed
        while end < len(self._texts):
            self._work += len(boards)
            if not (boards := _step(boards, self._texts[end] or (None if end == self._bad + 1 else ""))):
                break
            end += 1
        return Repair(ply, removed, move, end - first, len(self._texts) - end, cost)
