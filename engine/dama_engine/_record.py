"""A recorded game: tags and a tree of moves, as a PDN file holds it."""

from collections.abc import Iterator

from dama_engine._game import Game, Rules
from dama_engine._position import Position
from dama_engine._values import Move


class Node:
    """One position of a record. The first child continues the line; the others are variations."""

    __slots__ = ("children", "comment", "game", "glyphs", "parent")

    def __init__(self, game: Game, parent: "Node | None" = None) -> None:
        self.game = game
        self.parent = parent
        self.children: list[Node] = []
        self.comment = ""
        self.glyphs: tuple[int, ...] = ()

    @property
    def move(self) -> Move | None:
        """The move that led here; None at the root."""
        return self.game.last_move

    def add(self, move: Move) -> "Node":
        """Append a child for a legal move."""
        child = Node(self.game.after(move), self)
        self.children.append(child)
        return child

    def line(self) -> Iterator["Node"]:
        """The nodes that follow, by first children."""
        node = self
        while node.children:
            node = node.children[0]
            yield node


class Record:
    """A game with its tags. The start position and the rule set live in `root.game`, not in `tags`."""

    def __init__(self, start: Position | None = None, rules: Rules = Rules.TUDAF) -> None:
        self.tags: dict[str, str] = {}
        self.root = Node(Game(start, rules))

    @property
    def end(self) -> Node:
        """The last node of the main line."""
        node = self.root
        while node.children:
            node = node.children[0]
        return node
