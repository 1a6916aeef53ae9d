"""Problems, six to a page, and their solutions on pages of their own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from dama_engine import Piece, Side
from dama_engine.coach import Goal
from dama_engine.pdn import Node
from dama_qt.features.paper.drawing.columns import COLUMN_WIDTH, Row, flow
from dama_qt.features.paper.drawing.diagram import LETTERS, Diagram
from dama_qt.features.paper.drawing.shapes import Disc, Rule
from dama_qt.features.paper.drawing.sheet import Item, Sheet
from dama_qt.features.paper.drawing.text import BODY, HEADING, SMALL, Align, Style, Text, one_line, wrapped
from dama_qt.features.paper.layouts.movetext import Movetext, comment_rows, turn_text

translate = QCoreApplication.translate

_ACROSS, _DOWN = 2, 3
_BOARD = 592  # less the room that the author's words take
_WORDS_WIDTH, _MOST_LINES, _LONGEST_WORDS = 800, 3, 400
_NUMBER = Style(46, True)
_CAPTION_HEIGHT, _NUMBER_WIDTH, _DISC, _ANSWER_HEIGHT = 70, 84, 36, 72


class Problem(NamedTuple):
    start: Node  # the solution follows it
    goal: Goal | None = None
    title: str = ""
    task: str = ""  # in the author's words

    @property
    def has_solution(self) -> bool:
        is_in_words = not self.start.parent and self.start.comment not in ("", self.task)  # else it is about a move
        return bool(self.start.children) or is_in_words

    @property
    def goal_text(self) -> str:
        turn = self.start.game.position.turn
        tasks = {
            (Side.WHITE, Goal.WIN): translate("Paper", "White to move and win"),
            (Side.BLACK, Goal.WIN): translate("Paper", "Black to move and win"),
            (Side.WHITE, Goal.SAVE): translate("Paper", "White to move and hold"),
            (Side.BLACK, Goal.SAVE): translate("Paper", "Black to move and hold"),
        }
        return tasks[turn, self.goal] if self.goal else turn_text(turn)


def problem_sheets(problems: Sequence[Problem], title: str) -> Iterator[Sheet]:
    """With what a solver is shown on screen. Any other comment, or an arrow, could give the answer away."""
    for first in range(0, len(problems), _ACROSS * _DOWN):
        sheet = Sheet(title, translate("Paper", "Name: {blank}").format(blank="." * 52))
        width, height = sheet.width / _ACROSS, (sheet.bottom - sheet.top) / _DOWN
        six = problems[first : first + _ACROSS * _DOWN]
        words = [_cut_short(_lines_of(problem)) for problem in six]
        board = _BOARD - max(map(len, words)) * SMALL.line_height
        for place, (problem, lines) in enumerate(zip(six, words, strict=True)):
            down, across = divmod(place, _ACROSS)
            middle, y = (across + 0.5) * width, sheet.top + down * height
            _add_caption(sheet, first + place + 1, problem, middle - board / 2, y, board)
            sheet.add(Diagram(problem.start.game.position), middle - board / 2, y + _CAPTION_HEIGHT, board, board)
            _add_foot(sheet, lines, middle, y + _CAPTION_HEIGHT + LETTERS, board)
        yield sheet


def solution_sheets(problems: Sequence[Problem], title: str, movetext: Movetext) -> Iterator[Sheet]:
    rows = (row for number, problem in enumerate(problems, 1) for row in _solution(number, problem, movetext))
    return flow(rows, title, translate("Paper", "Solutions"))


def _lines_of(problem: Problem) -> list[Text]:
    text = " · ".join(f"\u2068{each}\u2069" for each in (problem.title, one_line(problem.task, _LONGEST_WORDS)) if each)
    return [line._replace(align=Align.CENTRE) for line in wrapped(text, SMALL, _WORDS_WIDTH)] if text else []


def _cut_short(lines: list[Text]) -> list[Text]:
    last = lines[_MOST_LINES - 1] if len(lines) > _MOST_LINES else None
    return [*lines[: _MOST_LINES - 1], last._replace(text=f"{last.text}…")] if last else lines


def _add_caption(sheet: Sheet, number: int, problem: Problem, x: float, y: float, width: float) -> None:
    sheet.add(Text(str(number), _NUMBER), x, y, _NUMBER_WIDTH, _CAPTION_HEIGHT)
    goal = Text(problem.goal_text, BODY, Align.END)
    sheet.add(goal, x + _NUMBER_WIDTH, y, width - _NUMBER_WIDTH - 1.4 * _DISC, _CAPTION_HEIGHT)
    sheet.add(Disc(Piece(problem.start.game.position.turn)), x + width - _DISC, y, _DISC, _CAPTION_HEIGHT)


def _add_foot(sheet: Sheet, lines: Sequence[Text], middle: float, y: float, board: float) -> None:
    """The author's words, and a line for the answer."""
    for number, line in enumerate(lines):
        sheet.add(
            line, middle - _WORDS_WIDTH / 2, y + board + number * SMALL.line_height, _WORDS_WIDTH, SMALL.line_height
        )
    sheet.add(Rule(2.5, is_dotted=True), middle - _BOARD / 2, y + _BOARD + _ANSWER_HEIGHT, _BOARD, 0)


def _solution(number: int, problem: Problem, movetext: Movetext) -> Iterator[Row]:
    height = HEADING.line_height
    items = [
        Item(Text(str(number), HEADING), 0, 0, COLUMN_WIDTH / 2, height),
        Item(Text(problem.goal_text, SMALL, Align.END), 0, 0, COLUMN_WIDTH, height),
        Item(Rule(), 0, height, COLUMN_WIDTH, 0),
    ]
    yield Row(items, height, gap=36, keeps_next=True)
    yield from comment_rows(problem.task)
    if problem.has_solution and problem.start.comment != problem.task:
        yield from comment_rows(problem.start.comment)
    yield from movetext.rows(problem.start)
    if not problem.has_solution:
        yield from comment_rows(translate("Paper", "No solution is given."))
