"""The ways in which something can be printed, the likeliest first."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from dama_engine.pdn import Node, Record
from dama_qt.database.crosstable import Crosstable
from dama_qt.features.paper.drawing.sheet import Sheet
from dama_qt.features.paper.drawing.text import one_line
from dama_qt.features.paper.layouts.crosstable import crosstable_sheets
from dama_qt.features.paper.layouts.games import fact, game_sheets
from dama_qt.features.paper.layouts.movetext import Movetext
from dama_qt.features.paper.layouts.score_sheet import MOVES_TO_A_SHEET, score_sheets
from dama_qt.features.paper.layouts.worksheet import Problem, problem_sheets, solution_sheets
from dama_qt.game.problem_tags import (
    GOAL_TAG,
    authors_title,
    is_marked_good,
    is_problem,
    looks_played,
    problem_goal,
    problem_start,
)
from dama_qt.game.tags import is_played_here, read_setup
from dama_qt.pages.exercise import Attempt

translate = QCoreApplication.translate


class Printout(NamedTuple):
    name: str
    title: str  # until the player types another
    sheets: Callable[[str, bool], Iterator[Sheet]]  # given the title, and whether the option is ticked
    option: str = ""
    is_ticked: bool = True
    note: str = ""  # of what it leaves out


def of_records(records: Sequence[Record], title: str, *, federation: bool, shown: Node | None = None) -> list[Printout]:
    """`shown` is the place on screen, where there is one record."""
    title = one_line(title)
    problems = list(filter(None, (_problem_in(record, shown) for record in records)))
    if not problems:
        return [_games(records, title, federation)]
    own_title = ""
    if len({problem.title for problem in problems}) == 1:  # then it is the whole set's
        own_title, problems = problems[0].title, [problem._replace(title="") for problem in problems]
    worksheet = _worksheet(problems, own_title or title, federation)
    if left_out := len(records) - len(problems):
        note = translate("Paper", "Games left out, with no move marked as good (!): {count}.")
        worksheet = worksheet._replace(note=note.format(count=left_out))
    both = [worksheet, _games(records, title, federation)]
    return both if 2 * sum(map(_is_likely_problem, records)) > len(records) else both[::-1]


def of_exercise(attempt: Attempt, *, federation: bool) -> list[Printout]:
    """The position that is asked, with no solution until the player has seen it."""
    record = Record(attempt.start.game.position, attempt.start.game.rules)
    for node in attempt.start.line() if attempt.is_over else ():
        assert node.move
        record.end.add(node.move)
    return [_worksheet([Problem(record.root)], "", federation)]


def of_crosstable(table: Crosstable) -> list[Printout]:
    name = translate("Paper", "Crosstable")
    return [Printout(name, one_line(table.event) or name, lambda title, _: crosstable_sheets(table, title))]


def of_score_sheet() -> list[Printout]:
    name, option = translate("Paper", "Score sheet"), translate("Paper", "A second page, to move {number}")
    option = option.format(number=2 * MOVES_TO_A_SHEET)
    return [Printout(name, name, lambda title, is_long: score_sheets(title, 1 + is_long), option, is_ticked=False)]


def _worksheet(problems: Sequence[Problem], title: str, federation: bool) -> Printout:
    name, is_solved = translate("Paper", "Worksheet"), any(problem.has_solution for problem in problems)

    def sheets(title: str, with_solutions: bool) -> Iterator[Sheet]:
        yield from problem_sheets(problems, title)
        if with_solutions and is_solved:
            yield from solution_sheets(problems, title, Movetext(federation, is_main_line_first=True))

    return Printout(name, title or name, sheets, translate("Paper", "Solutions, on a page apart") if is_solved else "")


def _games(records: Sequence[Record], title: str, federation: bool) -> Printout:
    def sheets(title: str, with_diagrams: bool) -> Iterator[Sheet]:
        return game_sheets(records, title, Movetext(federation, with_diagrams))

    name = translate("Paper", "Game score") if len(records) == 1 else translate("Paper", "Game scores")
    events = {fact(record, "Event") for record in records}
    event = events.pop() if len(events) == 1 else ""
    return Printout(name, title or event or name, sheets, translate("Paper", "Diagrams"))


def _is_likely_problem(record: Record) -> bool:
    has_players = is_played_here(record) and any(seat.name or seat.level for seat in read_setup(record).seats)
    looks_composed = not (has_players or looks_played(record))
    return is_problem(record) and (GOAL_TAG in record.tags or looks_composed)


def _problem_in(record: Record, shown: Node | None) -> Problem | None:
    """Of a game: the position on screen, or else the one before its first good move, if any."""
    if _is_likely_problem(record):
        return Problem(problem_start(record), problem_goal(record), authors_title(record), record.root.comment)
    marked = (node.parent for node in record.root.line() if is_marked_good(node))
    start = shown or next(marked, None)
    return Problem(start) if start else None
