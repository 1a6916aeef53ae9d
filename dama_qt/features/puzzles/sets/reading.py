"""A collection's positions, read in the pool."""

from collections.abc import Sequence
from typing import NamedTuple

from dama_engine import DamaError
from dama_engine.pdn import read_games
from dama_qt.base.disk import FileError
from dama_qt.base.jobs import Steps
from dama_qt.document.collection_text import games_in
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.features.puzzles.sets.problem import Problem
from dama_qt.game.problem_tags import is_problem

MOST_PROBLEMS = 2000


class ProblemSet(NamedTuple):
    problems: Sequence[Problem] = ()
    left_out: int = 0  # whole games, and damaged ones
    is_cut_short: bool = False


def read_set(library: LibraryFolder, name: str) -> Steps[ProblemSet | FileError]:
    problems, left_out = list[Problem](), 0
    try:
        for _, text in games_in(library.collections.read(name)):
            # A look for the tag spares playing through thousands of whole games.
            game = next(read_games(text)) if b"fen" in text.lower() else None
            if not (game and game.record and not game.error and is_problem(game.record)):
                left_out += 1
            elif len(problems) == MOST_PROBLEMS:
                return ProblemSet(problems, left_out, is_cut_short=True)
            else:
                problems.append(Problem(game.record))
            yield 0
    except (OSError, DamaError) as error:
        return error
    return ProblemSet(problems, left_out)
