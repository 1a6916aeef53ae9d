"""The ten playing strengths."""

from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from dama_engine import _styles as styles
from dama_engine._game import Game
from dama_engine._limits import Limit, is_repeatable


class Level(IntEnum):
    """The named strengths. Any number from 1 to 10 is a level too."""

    EASY = 2
    MEDIUM = 5
    HARD = 10


class Handicap(NamedTuple):
    """A weaker level errs as people do: it misses what lies a few plies off, and misjudges positions a little."""

    nodes: int
    sight: int  # plies; even a capture past them is overlooked
    noise: int  # the most by which it misjudges, in hundredths of a man
    style: styles.Style
    bias: int  # what it will pay, in hundredths of a man, to play one of its style's favourites
    is_careful: bool = True  # it looks again before it leaves a piece to be taken

    def limit(self, offered: Limit) -> Limit:
        """Of what it is offered, it heeds only the clock."""
        return replace(offered, seconds=None, depth=self.sight, nodes=self.nodes)


# docs/opponents.md says how these are calibrated. The biases are set by hand, so that each style shows.
HANDICAPS = {
    1: Handicap(200, 2, 168, styles.charges, 60, is_careful=False),
    2: Handicap(200, 3, 184, styles.copies, 130, is_careful=False),
    3: Handicap(300, 2, 310, styles.trades, 110),
    4: Handicap(300, 4, 375, styles.races, 200),
    5: Handicap(400, 4, 58, styles.builds, 30),
    6: Handicap(500, 6, 98, styles.guards, 22),
    7: Handicap(1_000, 10, 60, styles.traps, 25),
    8: Handicap(4_500, 99, 27, styles.coasts, 12),
    9: Handicap(10_000, 99, 18, styles.waits, 10),
}
HARD_SECONDS = 1.0


def move_limit(game: Game, level: int, limit: Limit | None) -> Limit:
    """How long an opponent of level thinks here, when offered limit."""
    if level != Level.HARD and level not in HANDICAPS:
        raise ValueError("the level must be from 1 to 10")
    limit = limit or Limit(seconds=HARD_SECONDS)
    if len(game.position._moves()) == 1:
        return Limit(depth=1, nodes=1000, seconds=None if is_repeatable(limit) else HARD_SECONDS)
    return limit if level == Level.HARD else HANDICAPS[level].limit(limit)
