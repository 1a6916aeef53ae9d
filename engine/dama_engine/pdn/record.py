"""A recorded game: tags and a tree of moves, as a PDN file holds it."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from dama_engine._game import Game, Rules
from dama_engine._position import Position
from dama_engine._values import Move


class Arrow(NamedTuple):
    """An arrow drawn on the board. The colour is PDN's capital: `G`reen, `R`ed, `Y`ellow, `B`lue."""

    start: int
    end: int
    colour: str = "G"


class Mark(NamedTuple):
    """A marked square, coloured like an arrow."""

    square: int
    colour: str = "G"


class Node:
    """One position of a record. The first child continues the line; the others are variations."""

    __slots__ = (
        "_first_number",
        "arrows",
        "children",
        "clock",
        "commands",
        "comment",
        "comment_before",
        "game",
        "glyphs",
        "marks",
        "parent",
    )

    def __init__(self, game: Game, parent: "Node | None" = None) -> None:
        self.game = game
        self.parent = parent
        # The record's first move number, in one list that all its nodes share.
        self._first_number: list[int] = parent._first_number if parent else [1]
        self.children: list[Node] = []
        self.comment = ""  # after the move; at the root, on the whole game
        self.comment_before = ""  # before the move, so never at the root
        self.glyphs: tuple[int, ...] = ()
        self.clock: float | None = None  # seconds left to the side that moved, stored to the millisecond
        self.arrows: tuple[Arrow, ...] = ()
        self.marks: tuple[Mark, ...] = ()
        self.commands: tuple[str, ...] = ()  # other programs' embedded commands, such as `[%eval 0.3]`

    @property
    def move(self) -> Move | None:
        """The move that led here; None at the root."""
        return self.game.last_move

    @property
    def move_number(self) -> int:
        """The number of the move that led here; at the root, of the first move."""
        return (self.parent or self)._next_number()

    def _next_number(self) -> int:
        plies = self.game.plies
        first_turn = (self.game.position.turn + plies) % 2
        return self._first_number[0] + (plies + first_turn) // 2

    @property
    def is_main_line(self) -> bool:
        return all(parent.children[0] is node for parent, node in self._path())

    def add(self, move: Move) -> "Node":
        """Append a child for a legal move."""
        child = Node(self.game.after(move), self)
        self.children.append(child)
        return child

    def children_by(self, move: Move) -> Iterator["Node"]:
        """The children that this move leads to, by whichever route."""
        return (child for child in self.children if child.move and child.move.key == move.key)

    def line(self) -> Iterator["Node"]:
        """The nodes that follow, by first children."""
        node = self
        while node.children:
            node = node.children[0]
            yield node

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, each before its children."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack += reversed(node.children)

    def promote(self) -> None:
        """Move the innermost variation that holds this node one place up."""
        for parent, node in self._path():
            if index := parent.children.index(node):
                parent.children.insert(index - 1, parent.children.pop(index))
                return

    def promote_to_main_line(self) -> None:
        for parent, node in self._path():
            parent.children.insert(0, parent.children.pop(parent.children.index(node)))

    def remove(self) -> None:
        """Cut this move and all that follows it from the tree. `parent` still says where it stood."""
        if self.parent is None:
            raise ValueError("the root cannot be removed")
        self.parent.children.remove(self)

    def _path(self) -> Iterator[tuple["Node", "Node"]]:
        """Each parent and child from here up to the root."""
        node = self
        while node.parent:
            yield node.parent, node
            node = node.parent

    def _content(self) -> tuple[object, ...]:
        notes = self.comment, self.comment_before, self.glyphs, self.clock, self.arrows, self.marks, self.commands
        return self.move, len(self.children), notes


class Record:
    """A game with its tags. The start position and the rule set live in `root.game`, not in `tags`."""

    def __init__(self, start: Position | None = None, rules: Rules = Rules.TUDAF) -> None:
        self.tags: dict[str, str] = {}
        self.root = Node(Game(start, rules))

    @property
    def first_move_number(self) -> int:
        """More than 1 in a record that begins in the middle of a game."""
        return self.root._first_number[0]

    @first_move_number.setter
    def first_move_number(self, number: int) -> None:
        self.root._first_number[0] = number

    @property
    def end(self) -> Node:
        """The last node of the main line."""
        node = self.root
        while node.children:
            node = node.children[0]
        return node

    def __eq__(self, other: object) -> bool:
        """The same tags, start, first number, rules and annotated tree. No Result tag counts as `*`."""
        return (
            isinstance(other, Record)
            and {"Result": "*"} | self.tags == {"Result": "*"} | other.tags
            and self.root.game == other.root.game
            and self.first_move_number == other.first_move_number
            and all(
                mine and theirs and mine._content() == theirs._content()
                for mine, theirs in zip_longest(self.root.walk(), other.root.walk())
            )
        )
