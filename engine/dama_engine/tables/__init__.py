"""The endgame tables: the result of every game of up to four pieces with best play, or five once they are built."""

from collections.abc import Iterable

from dama_engine._core.searcher import StopFlag
from dama_engine._game import Game, Rules
from dama_engine.tables._files import folder
from dama_engine.tables._slice_set import MEGABYTES, SLICED, Progress
from dama_engine.tables._sliced_ending import ending_of
from dama_engine.tables._table_set import LARGE, SMALL, table_set
from dama_engine.tables._verdict import Verdict, probe_text

__all__ = [
    "LARGE",
    "MEGABYTES",
    "SLICED",
    "SMALL",
    "Verdict",
    "build_five",
    "five_built",
    "folder",
    "is_ready",
    "prepare",
    "probe_text",
    "table_set",
    "verdict",
    "wait",
]


def wait(rules: Rules, on_progress: Progress | None = None, stop: StopFlag | None = None) -> None:
    """Return when the four-piece tables are loaded, and the five-piece ones if they were built, or stop is set.

    on_progress hears the share done, from 0 to 1, on this thread. It hears nothing if the tables are on disk.
    """
    table_set(rules).wait(on_progress, stop)


def prepare(rule_sets: Iterable[Rules], stop: StopFlag) -> None:
    """Wait for these rule sets' tables, one after the other, leaving all cores but one free."""
    for rules in rule_sets:
        if not stop.is_set():
            table_set(rules).wait(stop=stop, threads=1)


def is_ready(rules: Rules) -> bool:
    """Whether `wait` would return at once."""
    return table_set(rules).is_ready


def build_five(rules: Rules, on_progress: Progress | None = None, stop: StopFlag | None = None) -> None:
    """Build the five-piece tables on this thread, from where an earlier build ended. Raises OSError."""
    table_set(rules).build_slices(on_progress, stop)


def five_built(rules: Rules) -> float:
    """The share of the five-piece tables that is on disk, from 0 to 1."""
    return table_set(rules).slices.share_on_disk


def verdict(game: Game, stop: StopFlag | None = None) -> Verdict | None:
    """How the game ends with best play, under all its draw rules.

    None beyond the loaded tables, once stopped, or in the rare ending that some seconds do not prove.
    """
    tables = table_set(game.rules).at_hand()
    if tables.value(*game.position._board) is None:
        return None
    if outcome := game.outcome:
        return Verdict(outcome.winner, 0)
    try:
        return ending_of(game, tables, stop or StopFlag()).verdict()
    except InterruptedError:
        return None
