"""The endgame tables: the result of every position of up to four pieces, with best play."""

from dataclasses import dataclass

from dama_engine._core.searcher import StopFlag
from dama_engine._game import Game, Rules
from dama_engine._values import Side
from dama_engine.tables.store import LARGE, SMALL, Progress, folder, probe_text, table_set

__all__ = ["LARGE", "SMALL", "Verdict", "folder", "is_ready", "probe_text", "table_set", "verdict", "wait"]


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a game ends with best play. `plies` is how far off a win is, and 0 for a draw."""

    winner: Side | None
    plies: int


def wait(rules: Rules, on_progress: Progress | None = None, stop: StopFlag | None = None) -> None:
    """Return when the four-piece tables are loaded, or stop is set. on_progress hears the share done, 0 to 1."""

    def report(share: float) -> None:
        if stop and stop.is_set():
            raise InterruptedError
        if on_progress:
            on_progress(share)

    try:
        table_set(rules).build(LARGE, report)
    except InterruptedError:
        return


def is_ready(rules: Rules) -> bool:
    """Whether `wait` would return at once."""
    return table_set(rules).at_hand().pieces >= LARGE


def verdict(game: Game) -> Verdict | None:
    """How the game ends with best play, or None beyond the loaded tables."""
    value = table_set(game.rules).at_hand().value(*game.position._board)
    if value is None:
        return None
    if outcome := game.outcome:
        return Verdict(outcome.winner, 0)
    turn = game.position.turn
    return Verdict(turn.opponent if value % 2 else turn, value - 1) if value else Verdict(None, 0)
