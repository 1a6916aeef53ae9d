"""The shipped puzzles. engine/training/puzzles writes the file, and docs/puzzle-mining.md describes it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from importlib.resources import files
from typing import Self

from dama_engine._position import Position
from dama_engine._values import Move, Side

HEADER = "dama-puzzles 2"
_NOTHING = "-"


class Goal(StrEnum):
    WIN = "win"
    SAVE = "save"  # one move alone holds the game


class Theme(StrEnum):
    """docs/puzzle-mining.md says what in a line gives each."""

    SACRIFICE = "sacrifice"
    LONGEST_CAPTURE = "longest-capture-trap"
    BREAKTHROUGH = "breakthrough"
    KING_HUNT = "king-hunt"
    ENDGAME = "endgame"
    CAPTURE_CHOICE = "capture-choice"
    DOUBLE_ATTACK = "double-attack"
    TWO_FOR_ONE = "two-for-one"
    QUIET_MOVE = "quiet-move"
    FREE_MOVE = "free-move"
    SWEEP = "sweep"
    KING_STRIKE = "king-strike"
    LONG_COMBINATION = "long-combination"
    DEFENCE = "defence"
    DRAW = "draw"


@dataclass(frozen=True)
class Puzzle:
    """A position in which one line wins, or saves the game, under the tudaf rules. The rating is an estimate."""

    id: str
    rating: int
    goal: Goal
    themes: tuple[Theme, ...]
    _play: str  # a FEN, the lead-in and the line; read on first use, so that thousands load at once

    @classmethod
    def of(
        cls,
        start: Position,
        lead_in: Move | None,
        line: Sequence[Move],
        rating: int,
        themes: Sequence[Theme],
        goal: Goal = Goal.WIN,
    ) -> Self:
        """The lead-in, if any, is played from start, and the line after it."""
        play = " ".join([start.fen, str(lead_in or _NOTHING), *map(str, line)])
        return cls(position_id(start.after(lead_in) if lead_in else start), rating, goal, tuple(themes), play)

    @classmethod
    def from_row(cls, row: str) -> Self:
        name, rating, goal, themes, play = row.split(" ", 4)
        return cls(name, int(rating), Goal(goal), _themes(themes), play)

    @property
    def row(self) -> str:
        return f"{self.id} {self.rating} {self.goal} {','.join(self.themes) or _NOTHING} {self._play}"

    @property
    def solver_moves(self) -> int:
        """Counted in the text, as is `piece_count`, so that choosing among thousands plays no move."""
        return self._play.count(" ") // 2

    @property
    def written_line(self) -> tuple[str, ...]:
        """The line's routes as text, which is quicker to get than `line`."""
        return tuple(self._play.split()[2:])

    @property
    def piece_count(self) -> int:
        """Both sides', when the solver is first to move."""
        fen, lead_in, _ = self._play.split(" ", 2)
        return sum(map(fen.count, "12345678")) - lead_in.count("x")

    @cached_property
    def lead_in(self) -> tuple[Position, Move] | None:
        """The position before, and an opponent's move that leads here. For most puzzles it is made up."""
        fen, move, _ = self._play.split(" ", 2)
        if move == _NOTHING:
            return None
        before = Position.from_fen(fen)
        return before, before.parse_move(move)

    @cached_property
    def position(self) -> Position:
        """The solver is to move."""
        if self.lead_in:
            before, move = self.lead_in
            return before.after(move)
        return Position.from_fen(self._play.split()[0])

    @cached_property
    def line(self) -> tuple[Move, ...]:
        """Both sides' moves. The first and the last are the solver's."""
        position, moves = self.position, list[Move]()
        for text in self.written_line:
            moves.append(position.parse_move(text))
            position = position._after_legal(moves[-1])
        return tuple(moves)

    def accepts(self, ply: int, move: Move) -> bool:
        """Whether move, played after `ply` plies of the line, leads where the line's own move does."""
        if not 0 <= ply < len(self.line):
            return False
        position = self.position
        for earlier in self.line[:ply]:
            position = position._after_legal(earlier)
        goal = position._after_legal(self.line[ply])
        return any(each.key == move.key and position._after_legal(each) == goal for each in position._moves())


def position_id(position: Position) -> str:
    """The same for a position's mirror images, left to right and with the colours swapped."""
    rows = 0 if position.turn == Side.WHITE else 56
    kinds = {square ^ rows: 2 * (side != position.turn) + king for square, (side, king) in position.pieces().items()}
    images = (bytes(sorted(4 * (square ^ flip) + kind for square, kind in kinds.items())) for flip in (0, 7))
    return hashlib.sha256(min(images)).hexdigest()[:10]


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    return read_puzzles((files("dama_resources") / "puzzles" / "puzzles.txt").read_text(encoding="ascii"))


def read_puzzles(text: str) -> tuple[Puzzle, ...]:
    header, *rows = text.splitlines() or [""]
    if header != HEADER:
        raise ValueError("not a puzzle file of this engine")
    return tuple(map(Puzzle.from_row, rows))


@cache
def _themes(text: str) -> tuple[Theme, ...]:
    return () if text == _NOTHING else tuple(map(Theme, text.split(",")))
