"""Problems with a second solution, to test the checker. They rest on the rules and the tables, never on a search."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from dama_engine import Game, Move, Piece, Position, Rules, Side
from dama_engine._mirror import mirrored_move
from dama_engine.coach import ProblemCheck, Puzzle, Solutions, shipped_puzzles
from dama_engine.coach.goals import can_capture
from dama_engine.coach.story import material_lead
from dama_engine.tables import table_set

_MOST_MOVES = 3  # of the solver's, in a combination
_LONGEST_ENDING = 41  # plies: well inside the move limit
_FORCED_SHARE = 0.1  # of the positions that begin with a capture, which would crowd out the rest


class Planted(NamedTuple):
    position: Position
    fork: Position  # the position, or a later one of its solution, in which
    moves: tuple[Move, ...]  # each of these wins

    def fork_ply(self, check: ProblemCheck) -> int | None:
        """None if the check's line goes another way."""
        position = self.position
        for ply, move in enumerate(check.line):
            if position == self.fork:
                return ply
            position = position.after(move)
        return None

    def is_found_by(self, check: ProblemCheck) -> bool:
        """Where the line comes to the fork, each planted move must be named there."""
        if check.verdict is not Solutions.SEVERAL:
            return False
        if (ply := self.fork_ply(check)) is None:
            return True
        named = {move.key for move in (check.line[ply], *(way.move for way in check.others if way.ply == ply))}
        return all(move.key in named for move in self.moves)


def mirror_doubles(rng: random.Random) -> Iterator[Planted]:
    """A board that is its own mirror image, with a combination that takes every piece: so does its mirror image."""
    while True:
        half = _scattered(rng, rng.randint(2, 4), rng.randint(1, 3), files=4, kingly=0.15)
        position = Position(half | {square ^ 7: piece for square, piece in half.items()}, rng.choice(list(Side)))
        if material_lead(position, position.turn) > 0 or (can_capture(position) and rng.random() > _FORCED_SHARE):
            continue
        if move := next((each for each in position._moves() if _sweeps(position, each, _MOST_MOVES)), None):
            yield Planted(position, position, (move, mirrored_move(move)))


def late_doubles(rng: random.Random) -> Iterator[Planted]:
    """A shipped combination that takes every piece, with one piece moved so that a later move has a twin."""
    puzzles = [each for each in shipped_puzzles() if each.solver_moves > 2 and _takes_all(each)]
    while True:
        puzzle = rng.choice(puzzles)
        pieces, square, turn = puzzle.position.pieces(), rng.randrange(8, 56), puzzle.position.turn
        if square in pieces:
            continue
        pieces[square] = pieces.pop(rng.choice(list(pieces)))
        position = fork = Position(pieces, turn)
        for ply in range(0, len(puzzle.line) - 1, 2):
            if puzzle.line[ply] not in fork._moves() or len(replies := fork.after(puzzle.line[ply])._moves()) != 1:
                break
            fork = fork.after(puzzle.line[ply]).after(replies[0])
            left = puzzle.solver_moves - 1 - ply // 2
            moves = () if Game(fork).outcome else tuple(each for each in fork._moves() if _sweeps(fork, each, left))
            if len({move.start for move in moves}) > 1:
                if sum(_sweeps(position, each, puzzle.solver_moves) for each in position._moves()) == 1:
                    yield Planted(position, fork, moves)
                break


def table_doubles(rng: random.Random) -> Iterator[Planted]:
    """Endings with two quickest wins, or with a slower one by a man's advance, which cannot be a loss of time."""
    for position, wins in _won_endings(rng):
        advances = [
            move for move in wins if not position.pieces()[move.start].is_king and abs(move.start - move.end) == 8
        ]
        if len(moves := tuple(dict.fromkeys(_quickest(wins) + advances))) > 1 and len(wins) <= 4:
            yield Planted(position, position, moves)


def late_table_doubles(rng: random.Random) -> Iterator[Planted]:
    """Endings with one winning move, which gains nothing yet, one longest defence, and then two quickest wins."""
    for position, wins in _won_endings(rng):
        if len(wins) == 1 and not (move := next(iter(wins))).captured and move.end // 8 not in (0, 7):
            after = position.after(move)
            forks = [each for each in map(after.after, after._moves()) if _value(each) == wins[move] - 1]
            if len(forks) == 1 and len(moves := _quickest(_wins(forks[0]))) > 1:
                yield Planted(position, forks[0], tuple(moves))


PLANTERS: dict[str, Callable[[random.Random], Iterator[Planted]]] = {
    "mirror doubles": mirror_doubles,
    "combinations, at a later move": late_doubles,
    "endings": table_doubles,
    "endings, at the second move": late_table_doubles,
}


def _takes_all(puzzle: Puzzle) -> bool:
    taken = sum(route.count("x") for route in puzzle.written_line[::2])
    return taken == puzzle.position.count(puzzle.position.turn.opponent)


def _sweeps(position: Position, move: Move, moves_left: int) -> bool:
    """Whether move wins against every reply, with nothing but captures left to the defender."""
    offered = position._after_legal(move)
    if not (replies := offered._moves()):
        return True
    if moves_left == 1 or not replies[0].captured or Game(offered).outcome:
        return False
    return all(
        not Game(reached).outcome and any(_sweeps(reached, each, moves_left - 1) for each in reached._moves())
        for reached in map(offered._after_legal, replies)
    )


def _scattered(rng: random.Random, white: int, black: int, files: int, kingly: float) -> dict[int, Piece]:
    sides = [Side.WHITE] * white + [Side.BLACK] * black
    squares = rng.sample([square for square in range(64) if square % 8 < files], len(sides))
    return {
        square: Piece(side, rng.random() < kingly or square // 8 == (7, 0)[side])
        for square, side in zip(squares, sides, strict=True)
    }


def _won_endings(rng: random.Random) -> Iterator[tuple[Position, dict[Move, int]]]:
    table_set(Rules.TUDAF).wait()
    while True:
        white = rng.randint(1, 3)
        position = Position(_scattered(rng, white, 4 - white, files=8, kingly=0.3), rng.choice(list(Side)))
        if (value := _value(position)) and value % 2 == 0 and value <= _LONGEST_ENDING:
            yield position, _wins(position)


def _value(position: Position) -> int:
    """0 for a draw, else one more than the plies to the end: odd where the side to move loses."""
    return table_set(Rules.TUDAF).at_hand().value(*position._board) or 0


def _wins(position: Position) -> dict[Move, int]:
    values = {move: _value(position._after_legal(move)) for move in position._moves()}
    return {move: value for move, value in values.items() if value % 2}


def _quickest(wins: dict[Move, int]) -> list[Move]:
    return [move for move, value in wins.items() if value == min(wins.values())]
