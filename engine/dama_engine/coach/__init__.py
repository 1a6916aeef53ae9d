"""The coach: what a move cost, what a line proves, and the puzzles. The names below are its public interface."""

from dama_engine.coach.advice import Advice, Merit, advise
from dama_engine.coach.chances import Fault, accuracy, chance
from dama_engine.coach.judgement import Judgement, explain, judge
from dama_engine.coach.marks import annotate
from dama_engine.coach.narrator import Narrator
from dama_engine.coach.puzzles import Goal, Puzzle, Theme, shipped_puzzles
from dama_engine.coach.story import Haul, Story, story_of

__all__ = [
    "Advice",
    "Fault",
    "Goal",
    "Haul",
    "Judgement",
    "Merit",
    "Narrator",
    "Puzzle",
    "Story",
    "Theme",
    "accuracy",
    "advise",
    "annotate",
    "chance",
    "explain",
    "judge",
    "shipped_puzzles",
    "story_of",
]
