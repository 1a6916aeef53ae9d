"""The coach: what a move cost, what a line proves, puzzles and problems. The names below are its interface."""

from dama_engine.coach.advice import Advice, Merit, advise
from dama_engine.coach.chances import Fault, accuracy, chance
from dama_engine.coach.goals import HOLDING, WINNING_LEAD
from dama_engine.coach.judgement import Judgement, explain, judge
from dama_engine.coach.marks import annotate
from dama_engine.coach.narrator import Narrator
from dama_engine.coach.problems import ProblemCheck, Solutions, Way, check_problem
from dama_engine.coach.puzzles import Goal, Puzzle, Theme, shipped_puzzles
from dama_engine.coach.story import Haul, Story, story_of

__all__ = [
    "HOLDING",
    "WINNING_LEAD",
    "Advice",
    "Fault",
    "Goal",
    "Haul",
    "Judgement",
    "Merit",
    "Narrator",
    "ProblemCheck",
    "Puzzle",
    "Solutions",
    "Story",
    "Theme",
    "Way",
    "accuracy",
    "advise",
    "annotate",
    "chance",
    "check_problem",
    "explain",
    "judge",
    "shipped_puzzles",
    "story_of",
]
