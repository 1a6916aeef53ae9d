"""Solving one problem of a set."""

from collections.abc import Iterable
from functools import partial

from dama_engine import Game, Move
from dama_engine.pdn import Node
from dama_qt.base.jobs import Job
from dama_qt.document.document import Document
from dama_qt.document.tree import copy_record, node_at, place_of
from dama_qt.features.puzzles.sets.judging import ProblemAnswer, Remark, following, judge_other_move, judge_variation
from dama_qt.features.puzzles.sets.problem import Problem
from dama_qt.game.engine_service import EngineService
from dama_qt.game.problem_tags import is_marked_bad, is_marked_good
from dama_qt.pages.exercise import Attempt, Phase
from dama_qt.pages.line_stepper import LineStepper


class ProblemAttempt(Attempt):
    """The author's marks decide where there are any. The engine weighs every other move."""

    answer: ProblemAnswer | None

    def __init__(self, problem: Problem, stepper: LineStepper, engines: EngineService) -> None:
        super().__init__(problem.start.game, stepper, engines)
        self.problem = problem

    def judge(self, game: Game, move: Move) -> ProblemAnswer | Job:
        problem, solution = self.problem, self.authors_line(game)
        child = problem.child_by(problem.nodes_along(game)[-1], move)
        if child is None:
            return self._engines.job(partial(judge_other_move, game, move, solution, problem.goal))
        if is_marked_bad(child):
            return ProblemAnswer(Phase.WRONG, _moves(child.line()), remark=Remark.REJECTED)
        replies = _moves(problem.line_from(child))
        if child.game.position == game.position.after(solution[0]) or is_marked_good(child):
            return following(replies)
        return self._engines.job(partial(judge_variation, game, (move, *replies), solution))

    def right_move(self, game: Game) -> Move:
        return self.authors_line(game)[0]

    def solution(self, game: Game) -> ProblemAnswer:
        return ProblemAnswer(Phase.SHOWN, self.authors_line(game))

    def authors_line(self, game: Game) -> tuple[Move, ...]:
        return _moves(self.problem.line_from(self.problem.nodes_along(game)[-1]))

    def copy_of_shown(self) -> Document:
        """Once it is over, with all the author's variations and notes."""
        if not self.is_over:
            return super().copy_of_shown()
        record, shown = copy_record(self.problem.record), self.problem.nodes_along(self.stepper.current.game)[-1]
        return Document(record, node_at(record.root, place_of(shown)), is_flipped=self.stepper.document.is_flipped)


def _moves(nodes: Iterable[Node]) -> tuple[Move, ...]:
    return tuple(filter(None, (node.move for node in nodes)))
