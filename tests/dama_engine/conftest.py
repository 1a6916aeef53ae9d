import random

import pytest

from dama_engine import Piece, Position, Side


def _random_position(rng: random.Random, most=16):
    kingly = rng.choice([0.0, 0.1, 0.5, 0.9])
    free = rng.sample(range(64), 64)
    pieces = {}
    for side in Side:
        for _ in range(rng.choice([rng.randint(1, most), most])):
            square = free.pop()
            pieces[square] = Piece(side, rng.random() < kingly or square // 8 == (7, 0)[side])
    return Position(pieces, rng.choice(list(Side)))


@pytest.fixture(scope="session")
def random_position():
    """Makes positions from sparse to crowded, and from all men to nearly all kings."""
    return _random_position
