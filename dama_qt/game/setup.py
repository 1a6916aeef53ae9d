"""Who plays, by which rules, and how it ended: plain values."""

from dataclasses import dataclass, replace

from dama_engine import Reason, Rules, Side

LEVELS = range(1, 11)
SECONDS = range(1, 3 * 3600 + 1)
INCREMENTS = range(181)


@dataclass(frozen=True, slots=True)
class TimeControl:
    """Each side's seconds for the whole game, and those that it gains with every move."""

    seconds: int
    increment: int = 0

    @property
    def low_seconds(self) -> float:
        """When a player is warned."""
        return min(60, max(10, self.seconds / 10))


@dataclass(frozen=True, slots=True)
class Seat:
    """Who plays one side: a person, whose name may be empty, or the computer at a level."""

    name: str = ""
    level: int | None = None

    @property
    def is_computer(self) -> bool:
        return self.level is not None


@dataclass(frozen=True, slots=True)
class Ending:
    """How a game ended. The reason is None where a file gives only the result."""

    winner: Side | None
    reason: Reason | None


@dataclass(frozen=True, slots=True)
class Setup:
    """Seats and score are indexed by side. The score is that of the match before this game, a draw counting half."""

    seats: tuple[Seat, Seat] = (Seat(), Seat())
    rules: Rules = Rules.TUDAF
    score: tuple[float, float] = (0, 0)
    time_control: TimeControl | None = None

    def score_after(self, ending: Ending | None) -> tuple[float, float]:
        if ending is None:
            return self.score
        white = 0.5 if ending.winner is None else float(ending.winner == Side.WHITE)
        return self.score[0] + white, self.score[1] + 1 - white

    def rematch(self, ending: Ending | None) -> "Setup":
        white, black = self.score_after(ending)
        return replace(self, seats=(self.seats[1], self.seats[0]), score=(black, white))
