"""What a search gives."""

from dataclasses import dataclass, field

from dama_engine._core.searcher import WIN_SCORE, WON_SCORE
from dama_engine._values import Move


@dataclass(frozen=True, slots=True, kw_only=True)
class SearchResult:
    """The best line found. `score` is the lead of the side to move, in men."""

    line: tuple[Move, ...]
    score: float
    depth: int
    nodes: int
    seconds: float
    alternatives: tuple["SearchResult", ...] = field(default=(), repr=False)
    """The next best lines, when more than one was asked for."""

    @property
    def move(self) -> Move:
        return self.line[0]

    @property
    def plies_to_end(self) -> int | None:
        """For a proven win or loss (the score's sign says which), how far off it is."""
        hundredths = abs(round(100 * self.score))
        return WIN_SCORE - hundredths if hundredths > WON_SCORE else None
