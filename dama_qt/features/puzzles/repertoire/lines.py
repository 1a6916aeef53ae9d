"""A study as the lines that one side has to know."""

from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from dama_engine import Game, Move, Position, Side
from dama_engine.pdn import Record
from dama_qt.game.problem_tags import is_marked_bad


class Step(NamedTuple):
    move: Move
    after: Position
    comment: str
    card: str = ""  # names an own move by the positions round it, so that no edit elsewhere changes the name


class Line(NamedTuple):
    """From the study's start to an own move."""

    steps: tuple[Step, ...]
    transposes: bool  # its last move is made in a position that another line goes on from

    @property
    def cards(self) -> list[str]:
        return [step.card for step in self.steps if step.card]


class Study:
    """Moves are kept by position, so transpositions share them. An own move marked as bad is left out."""

    def __init__(self, record: Record, side: Side) -> None:
        self.side, self.start = side, record.root.game
        self._steps: dict[Position, dict[Position, Step]] = {}
        nodes = [record.root]
        while nodes:
            node = nodes.pop()
            position = node.game.position
            children = [child for child in node.children if position.turn != side or not is_marked_bad(child)]
            steps = self._steps.setdefault(position, {})
            for child in children:
                assert child.move
                after, comment = child.game.position, f"{child.comment_before} {child.comment}".strip()
                if after not in steps or not steps[after].comment:
                    steps[after] = Step(child.move, after, comment)
            nodes += reversed(children)
        self.lines = self._distinct_lines()
        self.cards = frozenset(card for line in self.lines for card in line.cards)

    def has(self, game: Game, move: Move) -> bool:
        return game.position.after(move) in self._steps.get(game.position, ())

    def _distinct_lines(self) -> list[Line]:
        """One that has lost its last move, the opponent's, may be just the start of another."""
        lines = list(self._paths())
        passed = {card for line in lines for card in line.cards[:-1]}
        return list({line.cards[-1]: line for line in lines if line.cards[-1] not in passed}.values())

    def _paths(self) -> Iterator[Line]:
        """Each position is gone on from once, by the first path that reaches it."""
        start = self.start.position
        expanded, paths = set[Position](), [(start, start, tuple[Step, ...]())]
        while paths:
            earlier, position, path = paths.pop()
            steps, is_own = list(self._steps[position].values()), position.turn == self.side
            if is_own:
                steps = [step._replace(card=_card(earlier, position, step.after)) for step in steps]
            if steps and position not in expanded:
                expanded.add(position)
                paths += ((position, step.after, (*path, step)) for step in reversed(steps))
            elif steps and is_own:
                yield Line((*path, steps[0]), transposes=True)
            elif path := path[:-1] if is_own else path:
                yield Line(path, transposes=False)


def _card(*positions: Position) -> str:
    return sha256(" ".join(position.fen for position in positions).encode()).hexdigest()[:12]
