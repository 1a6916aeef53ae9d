"""What the guide is made of."""

from dataclasses import dataclass

from dama_engine import Game, Position


@dataclass(frozen=True)
class Example:
    """A position, and either a `line` to step through or, with `shows_choices`, every legal move."""

    fen: str
    caption: str
    line: str = ""
    shows_choices: bool = False

    def played(self) -> Game:
        game = Game(Position.from_fen(self.fen))
        for text in self.line.split():
            game = game.after(text)
        return game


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
