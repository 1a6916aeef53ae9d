"""What a page with moves of its own hands to the Study commands."""

from typing import NamedTuple

from dama_engine import Game


class Excerpt(NamedTuple):
    """Three points of one line."""

    start: Game  # where the exercise began
    shown: Game
    end: Game
