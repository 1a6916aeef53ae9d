"""One position of a set, with its author's moves."""

from hashlib import sha256

from dama_engine import Game, Move
from dama_engine.pdn import Node, Record
from dama_qt.game.problem_tags import is_marked_bad, problem_goal, problem_start, problem_title


class Problem:
    def __init__(self, record: Record) -> None:
        self.record, self.start = record, problem_start(record)
        self.title, self.goal = problem_title(record), problem_goal(record)
        self.side = self.start.game.position.turn
        # By position, so that a result outlasts a new name, a new order and a corrected file.
        self.key = sha256(self.start.game.position.fen.encode()).hexdigest()[:10]
        self.task_key = f"{self.key}{self.goal or ''}"
        self.is_engines = False  # the author gives no solution, so the engine was asked
        self.is_skipped = False  # neither the author nor the engine has one

    def line_from(self, node: Node) -> list[Node]:
        """The first moves at each turn, but for the solver's that are marked as bad."""
        line = []
        while following := next(filter(self._is_playable, node.children), None):
            line.append(node := following)
        return line

    def nodes_along(self, game: Game) -> list[Node]:
        """The author's node for each of the game's positions, from the root, for as long as there is one."""
        nodes = [self.record.root]
        for move in game.moves:
            if not (child := self.child_by(nodes[-1], move)):
                break
            nodes.append(child)
        return nodes

    def child_by(self, node: Node, move: Move) -> Node | None:
        """By the position that it leads to. If the author has the move twice, the one with more to it."""
        after = node.game.position.after(move)
        children = (child for child in node.children if child.game.position == after)
        return max(children, key=lambda child: (self._is_playable(child), bool(child.children)), default=None)

    def take_engines_line(self, moves: tuple[Move, ...]) -> None:
        node, self.is_engines, self.is_skipped = self.start, True, not moves
        for move in moves:
            node = node.add(move)

    def _is_playable(self, node: Node) -> bool:
        return node.game.position.turn == self.side or not is_marked_bad(node)
