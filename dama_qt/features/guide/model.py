"""What the guide is made of."""

from dataclasses import dataclass

from dama_engine import Move, Position


@dataclass(frozen=True)
class Example:
    """A position, and either a `line` to step through or, with `shows_choices`, every legal move."""

    fen: str
    caption: str
    line: str = ""
    shows_choices: bool = False

    def play_out(self) -> tuple[list[Position], list[Move]]:
        """Return the line's moves, and the positions before each and after the last."""
        positions = [Position.from_fen(self.fen)]
        moves = []
        for text in self.line.split():
            moves.append(positions[-1].parse_move(text))
            positions.append(positions[-1].after(moves[-1]))
        return positions, moves


@dataclass(frozen=True)
class Topic:
    """A heading and its plain text. The `key` is the same in every language."""

    key: str
    title: str
    text: str
    example: Example | None = None
    lesson: str = ""  # the key of the lesson that practises it


@dataclass(frozen=True)
class Chapter:
    """One page of the guide."""

    title: str
    topics: tuple[Topic, ...]
