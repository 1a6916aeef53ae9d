"""How long a search may go on."""

import math
from dataclasses import dataclass

MAX_DEPTH = 100
MOST_OF_CLOCK = 0.7  # the largest share of its clock that one move may take


@dataclass(frozen=True, slots=True, kw_only=True)
class Limit:
    """A search ends at the first of these that it meets. With none, it ends when stopped or at a proven result.

    `clock` is the seconds left to the side to move, of which the engine takes a share. It gains `increment` with
    each move, and must last `moves_to_go` moves, or the whole game.
    """

    seconds: float | None = None
    depth: int | None = None
    nodes: int | None = None
    clock: float | None = None
    increment: float = 0.0
    moves_to_go: int | None = None

    def __post_init__(self) -> None:
        for name in self.__slots__:
            value = getattr(self, name)
            if value is not None and not 0 <= value < math.inf:
                raise ValueError(f"{name} must be a finite number, zero or more")


def is_repeatable(limit: Limit) -> bool:
    """Whether only depth or nodes bound it. In an ending such a search waits for the tables, and no other does."""
    return limit.seconds is None and limit.clock is None and (limit.depth, limit.nodes) != (None, None)


def time_budget(limit: Limit) -> tuple[float, float]:
    """The seconds after which no new depth is begun, and those after which the search is cut off."""
    aim = most = math.inf if limit.seconds is None else limit.seconds
    if limit.clock is not None:
        # A reserve pays for the time that passes outside the search.
        usable = max(0.0, limit.clock - min(0.05 + 0.02 * limit.clock, 0.6 * limit.clock, 1.0))
        share = usable / min(limit.moves_to_go or 22, 22) + 0.7 * limit.increment
        most = min(most, 3 * share, MOST_OF_CLOCK * usable)
        aim = min(0.6 * share, most)
    return aim, most
