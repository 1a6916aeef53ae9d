import random

import pytest

from dama_engine import Piece, Position
from dama_engine._weights import read_network, shipped_network, shipped_weights


def test_the_vector_and_portable_kernels_give_the_same_scores(random_position):
    rng, portable = random.Random(3), read_network(shipped_weights(), portable=True)
    boards = [random_position(rng)._board for _ in range(3000)]
    assert [shipped_network().static_eval(*board) for board in boards] == [
        portable.static_eval(*board) for board in boards
    ]


def test_both_colours_are_judged_alike(random_position):
    rng = random.Random(4)
    for _ in range(200):
        position = random_position(rng)
        turned = {square ^ 56: Piece(side.opponent, king) for square, (side, king) in position.pieces().items()}
        other = Position(turned, position.turn.opponent)
        assert shipped_network().static_eval(*position._board) == shipped_network().static_eval(*other._board)


def test_a_mirror_image_is_judged_alike(random_position):
    rng = random.Random(5)
    for _ in range(200):
        position = random_position(rng)
        image = Position({square ^ 7: piece for square, piece in position.pieces().items()}, position.turn)
        assert shipped_network().static_eval(*position._board) == shipped_network().static_eval(*image._board)


@pytest.mark.parametrize("data", [b"", shipped_weights()[:-1], b"X" + shipped_weights()[1:]], ids=len)
def test_other_weights_are_refused(data):
    with pytest.raises(ValueError, match="weights"):
        read_network(data)
