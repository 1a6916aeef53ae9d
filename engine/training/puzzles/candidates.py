"""Positions worth a glance, drawn from self-play's samples by their scores and by the rules."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from dama_engine import Engine, Move, Position
from dama_engine.coach.goals import Line, can_capture, passed
from dama_engine.coach.story import KING_WORTH
from training.layout import Array
from training.puzzles.forks import steps_into_forks
from training.puzzles.growth import lengthened
from training.puzzles.scout import Scout

_MOST_KINGS = 3
_DRAWISH_PIECES = 9  # among so few, one more man often fails to win
_WINNING = 1.5  # men
_LEVEL = 0.6
_PLAYABLE = 1.5  # a position within so many men of level could still be from a game in earnest
_THREAT_NODES = 100


class Candidate(NamedTuple):
    position: Position
    lead_in: tuple[Position, Move] | None = None
    line: Line = ()  # if the source already knows it


def wins(samples: Array, _: Scout) -> Iterator[Candidate]:
    """The side to move wins, and not just by being ahead on the board."""
    most_lead = np.where(_counts(samples) <= _DRAWISH_PIECES, 1, 0)
    return map(Candidate, _positions(samples[(samples["score"] >= 100 * _WINNING) & (_leads(samples) <= most_lead)]))


def threats(samples: Array, scout: Scout) -> Iterator[Candidate]:
    """The game is level, but would be lost if the side to move passed."""
    for position in _positions(samples[abs(samples["score"]) <= 100 * _LEVEL]):
        if scout.glance(passed(position), _THREAT_NODES).score >= _WINNING:
            yield Candidate(position)


def deficits(samples: Array, _: Scout) -> Iterator[Candidate]:
    """The game is level, though the side to move is behind on the board."""
    return map(Candidate, _positions(samples[(abs(samples["score"]) <= 100 * _LEVEL) & (_leads(samples) < 0)]))


def captures(samples: Array, _: Scout) -> Iterator[Candidate]:
    """One move on from a sample, there is a capture to make."""
    for before in _positions(samples[abs(samples["score"]) <= 100 * _PLAYABLE]):
        for move in before._moves():
            if can_capture(position := before._after_legal(move)):
                yield Candidate(position, (before, move))


def forks(samples: Array, _: Scout) -> Iterator[Candidate]:
    """One move on from a sample, a man can attack two pieces."""
    level = samples[abs(samples["score"]) <= 100 * _PLAYABLE]
    for index, step in steps_into_forks(level):
        (before,) = _positions(level[index : index + 1])
        if not can_capture(position := before._after_legal(step)):
            yield Candidate(position, (before, step))


def long_wins(samples: Array, scout: Scout) -> Iterator[Candidate]:
    """Long combinations are rare in games, so shorter ones are grown backwards."""
    engine = Engine(hash_mb=1)
    for seed, *_ in wins(samples, scout):
        for position, line in lengthened(scout, engine, seed):
            yield Candidate(position, line=line)


def with_pieces(samples: Array, pieces: range) -> Array:
    chosen: Array = samples[np.isin(_counts(samples), pieces) & (np.bitwise_count(samples["kings"]) <= _MOST_KINGS)]
    return chosen


def _counts(samples: Array) -> Array:
    counts: Array = np.bitwise_count(samples["white"] | samples["black"])
    return counts


def _leads(samples: Array) -> Array:
    """In material, for the side to move."""
    white, black = (
        np.bitwise_count(army).astype(int) + (KING_WORTH - 1) * np.bitwise_count(army & samples["kings"])
        for army in (samples["white"], samples["black"])
    )
    leads: Array = np.where(samples["turn"] == 0, white - black, black - white)
    return leads


def _positions(samples: Array) -> Iterator[Position]:
    return map(Position._of, samples[["white", "black", "kings", "turn"]].tolist())
