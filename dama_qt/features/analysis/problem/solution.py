"""A problem in a document: where it starts, its author's line, and writing a checked solution there."""

from collections.abc import Sequence
from itertools import pairwise

from dama_engine import Move
from dama_engine.coach import Goal, ProblemCheck
from dama_engine.pdn import SYMBOLS, Node, Record
from dama_qt.document.document import Document
from dama_qt.features.analysis.study import edits
from dama_qt.game import tags
from dama_qt.game.problem_tags import GOAL_TAG, is_marked_bad, is_problem, looks_played, problem_goal, problem_start
from dama_qt.pages.notation import VERDICTS

_MOST_VARIATIONS = 12  # of other solutions: a won ending has hundreds


def likely_start(document: Document) -> Node:
    """The cursor. But whoever has just entered a problem's solution stands at its end, and means its start."""
    record = document.record
    is_entered = _is_composed(record) and is_problem(record) and document.current is record.end
    return problem_start(record) if is_entered else document.current


def authors_line(record: Record, start: Node) -> tuple[Move, ...]:
    """The moves of a game that was played are nobody's solution."""
    return tuple(node.move for node in start.line() if node.move) if _is_composed(record) else ()


def goal_at(record: Record, start: Node) -> Goal:
    """To win, unless the problem asks this side to save the game."""
    is_solver = start.game.position.turn == problem_start(record).game.position.turn
    return (problem_goal(record) if _is_composed(record) and is_problem(record) and is_solver else None) or Goal.WIN


def is_whole_record(record: Record, start: Node) -> bool:
    """Whether a collection would set this position, if it were given the record."""
    return _is_composed(record) and is_problem(record) and start in (record.root, problem_start(record))


def write_solution(document: Document, start: Node, check: ProblemCheck, goal: Goal) -> None:
    """One step of undo. What was there stays, as variations. Raises DamaError if no file could hold the result."""
    with document.edit() as record:
        if _is_composed(record):
            end, is_whole = record.end, is_whole_record(record, start)
            _add_lines(start, check)
            tags.mark_as_study(record)
            if record.end is not end:
                result = record.tags.get("Result", "*")
                tags.write_outcome(record, record.end.game.outcome)
                if tags.WINNERS.get(result) == start.game.position.turn:  # it may be all that says who is to solve
                    record.tags["Result"] = result
            if is_whole:
                record.tags[GOAL_TAG] = goal.value
        else:
            document.current = start
            for move in check.line:
                edits.play(document, move, may_extend=False)
        document.current = start


def problem_record(start: Node, check: ProblemCheck, goal: Goal) -> Record:
    """The position by itself, with its solution."""
    record = Record(start.game.position, start.game.rules)
    record.tags[GOAL_TAG] = goal.value
    tags.mark_as_study(record)
    _add_lines(record.root, check)
    tags.write_outcome(record, record.end.game.outcome)
    return record


def _is_composed(record: Record) -> bool:
    return tags.is_study(record) or (is_problem(record) and not (tags.is_played_here(record) or looks_played(record)))


def _add_lines(start: Node, check: ProblemCheck) -> None:
    nodes = [start, *_added(start, check.line)]
    for parent, node in pairwise(nodes):
        parent.children.insert(0, parent.children.pop(parent.children.index(node)))
    for way in check.others[:_MOST_VARIATIONS]:
        _added(nodes[way.ply], way.line)
    # A solver is let off with any variation that is not marked as a mistake.
    if (flaw := check.flaw) and flaw.ply < len(check.line):
        wrong = _added(nodes[flaw.ply], flaw.line)[0]
        if not is_marked_bad(wrong):
            wrong.glyphs = (SYMBOLS["?"], *(glyph for glyph in wrong.glyphs if glyph not in VERDICTS))


def _added(node: Node, line: Sequence[Move]) -> list[Node]:
    return [node := next(node.children_by(move), None) or node.add(move) for move in line]
