"""What is mined. Left to itself a miner finds little but short sacrifices, so each kind has its share."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dama_engine import Position
from dama_engine.coach import Goal, Theme
from dama_engine.coach.goals import Line
from training.layout import Array
from training.puzzles.candidates import Candidate, captures, deficits, forks, long_wins, threats, wins
from training.puzzles.ratings import FIRST_STEP_PIECES
from training.puzzles.scout import Scout
from training.puzzles.themes import LONG, themes_of

_FEW = range(5, FIRST_STEP_PIECES + 1)
_MANY = range(FIRST_STEP_PIECES + 1, 31)
_ANY = range(5, 31)
_ENDING = range(3, 8)


class Kind(NamedTuple):
    source: Callable[[Array, Scout], Iterator[Candidate]]
    goal: Goal
    theme: Theme
    pieces: range  # of the sample
    moves: range  # of the solver's
    nodes: int  # of the glance that must already see it: the fewer, the plainer the puzzles
    quota: int  # from each file of samples

    def fits(self, position: Position, line: Line) -> bool:
        if len(line[::2]) not in self.moves:
            return False
        themes = themes_of(position, line, self.goal)
        # A win ends with a blow, and a man's bare run to the far row is no combination.
        is_blow = line[-1].captured or (Theme.BREAKTHROUGH in themes and line[-1].end // 8 in (0, 7))
        ends_well = self.goal == Goal.SAVE or bool(is_blow and any(move.captured for move in line))
        return self.theme in themes and ends_well


KINDS = {
    "long": Kind(long_wins, Goal.WIN, Theme.LONG_COMBINATION, range(8, 28), range(LONG, 10), 1500, 4),
    "first-choice": Kind(captures, Goal.WIN, Theme.CAPTURE_CHOICE, _FEW, range(1, 2), 64, 5),
    "first-fork": Kind(forks, Goal.WIN, Theme.DOUBLE_ATTACK, range(4, _FEW.stop), range(2, 3), 64, 4),
    "first-shot": Kind(wins, Goal.WIN, Theme.TWO_FOR_ONE, _FEW, range(2, 3), 100, 4),
    "first-defence": Kind(threats, Goal.SAVE, Theme.DEFENCE, _FEW, range(1, 2), 100, 2),
    "choice": Kind(captures, Goal.WIN, Theme.CAPTURE_CHOICE, _MANY, range(1, LONG), 300, 5),
    "saving-choice": Kind(captures, Goal.SAVE, Theme.CAPTURE_CHOICE, _ANY, range(1, 3), 200, 3),
    "attack": Kind(wins, Goal.WIN, Theme.DOUBLE_ATTACK, range(9, 31), range(2, LONG), 300, 2),
    "quiet": Kind(wins, Goal.WIN, Theme.QUIET_MOVE, range(7, 31), range(2, 10), 600, 3),
    "defence": Kind(threats, Goal.SAVE, Theme.DEFENCE, _MANY, range(1, 2), 400, 2),
    "counter": Kind(threats, Goal.SAVE, Theme.DEFENCE, range(8, 31), range(2, LONG), 400, 3),
    "draw": Kind(deficits, Goal.SAVE, Theme.DRAW, _ENDING, range(1, LONG), 400, 3),
    "free-move": Kind(wins, Goal.WIN, Theme.FREE_MOVE, _ANY, range(2, LONG), 400, 2),
    "shot": Kind(wins, Goal.WIN, Theme.SACRIFICE, range(5, 21), range(3, LONG), 400, 3),
}
