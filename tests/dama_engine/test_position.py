import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dama_engine import IllegalMoveError, Move, Piece, Position, PositionError, Side, parse_square, square_name

ROUTES = {
    "the longest capture is compulsory": ("W:Wf3,Ka1:Bf4,f6,a6", "f3xf5xf7"),
    "a king has no priority": ("W:Wf3,Ka1:Bf4,a6,h7", "a1xa7 a1xa8 f3xf5"),
    "no turning straight back": ("W:WKe4,h2:Be6,e2,a7", "e4xe1 e4xe7 e4xe8"),
    "a man goes on sideways along the far row": ("W:Wc6,h2:Bc7,Kd8,e5,a6", "c6xc8xe8"),
    "a man crowned by a capture stops": ("W:Wc6,h2:Bc7,Kf8,a6", "c6xc8"),
    "a king passes over nothing": ("W:WKh1:Bh3,h4,a7", "h1-a1 h1-b1 h1-c1 h1-d1 h1-e1 h1-f1 h1-g1 h1-h2"),
    "two captures share both ends": (
        "W:WKh1,a2:Bh4,Ke8,a5,f6",
        "h1xh6xa6xa3 h1xh6xa6xa4 h1xh8xa8xa3 h1xh8xa8xa4",
    ),
    "a route ends where it began": (
        "W:WKg2,a2:Bg4,e6,c4,e2,a7",
        "g2xc2xc6xg6xg1 g2xc2xc6xg6xg2 g2xc2xc6xg6xg3 g2xg6xc6xc2xf2 g2xg6xc6xc2xg2 g2xg6xc6xc2xh2",
    ),
    "a blocked side has no move": ("W:Wh4,g4:Bh5,h6,g5,g6,f4,e4", ""),
    "a man never captures backwards": ("B:Wd6:Bd5", "d5-c5 d5-d4 d5-e5"),
    "the board does not wrap round": ("W:Wg4:Bh4,a5", "g4-f4 g4-g5"),
}


def routes(position):
    return sorted(map(str, position.legal_moves()))


@pytest.mark.parametrize(("fen", "expected"), ROUTES.values(), ids=ROUTES)
def test_legal_routes(fen, expected):
    assert routes(Position.from_fen(fen)) == expected.split()


def test_perft_from_the_start():
    counts = [1, 8, 64, 708, 7538, 85090, 931312, 10782308, 123285642]
    assert [Position.start().perft(depth) for depth in range(9)] == counts


@given(st.integers(0, 2**32))
def test_a_move_takes_its_victims_and_nothing_else(random_position, seed):
    position = random_position(random.Random(seed))
    before = position.pieces()
    for move in position.legal_moves()[:20]:
        mover = before[move.start]
        is_crowned = move.end // 8 == (7, 0)[mover.side]
        expected = {s: piece for s, piece in before.items() if s != move.start and s not in move.captured}
        expected[move.end] = Piece(mover.side, mover.is_king or is_crowned)
        assert position.after(move) == Position(expected, position.turn.opponent)
        for start, victim, end in zip(move.route, move.captured, move.route[1:], strict=False):
            assert min(start, end) < victim < max(start, end)
            assert before[victim].side != mover.side


@given(st.integers(0, 2**32))
def test_black_moves_as_white_does(random_position, seed):
    position = random_position(random.Random(seed))
    turned = {63 - square: Piece(side.opponent, is_king) for square, (side, is_king) in position.pieces().items()}
    other = Position(turned, position.turn.opponent)
    assert sorted(tuple(63 - s for s in m.route) for m in other.legal_moves()) == sorted(
        m.route for m in position.legal_moves()
    )
    assert other.perft(2) == position.perft(2)


def test_routes_that_take_the_same_pieces_are_one_move():
    position = Position.from_fen("W:WKa1:Ba3,a7,h7")
    assert routes(position) == ["a1xa4xa8", "a1xa5xa8", "a1xa6xa8"]
    assert len({move.key for move in position.legal_moves()}) == position.perft(1) == 1


@pytest.mark.parametrize("move", [Move((16, 32)), Move((40, 32)), Move((16, 24), (17,)), Move((99, 3)), Move((-1, 3))])
def test_an_illegal_move_is_refused(move):
    with pytest.raises(IllegalMoveError):
        Position.start().after(move)


@pytest.mark.parametrize(
    ("pieces", "cause"),
    [
        ({parse_square("c8"): Piece(Side.WHITE)}, "man on c8"),
        ({parse_square("c1"): Piece(Side.BLACK)}, "man on c1"),
        ({square: Piece(Side.BLACK, True) for square in range(17)}, "Black has 17"),
        ({64: Piece(Side.WHITE)}, "off the board"),
    ],
)
def test_an_impossible_position_is_refused(pieces, cause):
    with pytest.raises(PositionError, match=cause):
        Position(pieces)


@pytest.mark.parametrize("square", [-1, 64])
@pytest.mark.parametrize("call", [square_name, Position.start().piece_at, Position.start().legal_moves])
def test_a_square_off_the_board_is_refused(call, square):
    with pytest.raises(PositionError, match="off the board"):
        call(square)


def test_a_position_is_a_value():
    start = Position.start()
    assert {start, Position.from_fen(start.fen), pickle.loads(pickle.dumps(start))} == {start}
    assert start != Position(start.pieces(), Side.BLACK)
    assert bytes(start) == bytes(Position.from_fen(start.fen)) != bytes(Position(start.pieces(), Side.BLACK))
