import contextlib
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dama_engine import AmbiguousMoveError, IllegalMoveError, MalformedMoveError, MoveError, Piece, Position, Side
from dama_engine._notation import standard_route
from dama_engine.pdn import federation_text

START = Position.start().fen
DOUBLE = "W:Wb3,g2:Bb4,c5,g7"
KING = "W:WKa1,h2:Ba4,h7"
STRAIGHT = "W:WKa1,h2:Ba3,a7,h7"


def parsed(fen, text):
    return str(Position.from_fen(fen).parse_move(text))


@pytest.mark.parametrize(
    "text",
    [
        *("d3-d4", "d3d4", "D3-D4", "d3 - d4", "d3 d4", "d3–d4", "d3—d4", "d3−d4", "d3--d4", "d3->d4", "d3→d4"),
        *(" d3-d4\n", "d3-d4!?", "1. d3-d4", "1) d3-d4", "d3:d4", "d٣-d٤", "\u2066d3-d4\u2069", "d3,d4"),
    ],
)
def test_ways_to_write_a_step(text):
    assert parsed(START, text) == "d3-d4"


@pytest.mark.parametrize(
    "text",
    [
        *("b3xb5xd5", "b3xd5", "b3:b5:d5", "b3b5d5", "b3d5", "b3-d5", "b3-b5-d5", "B3XB5XD5", "b3 × b5 × d5"),
        *("b3 b5 d5", "b3xb4xc5", "b3:b4:c5", "b3xb4xc5-d5", "b3xb4xc5xd5"),
    ],
)
def test_ways_to_write_a_capture(text):
    assert parsed(DOUBLE, text) == "b3xb5xd5"


@pytest.mark.parametrize("text", ["a7-a8=K", "a7-a8 = D", "a7-a8K", "a7a8(K)", "a7-a8=K!"])
def test_a_crowning_mark_is_passed_over(text):
    assert parsed("W:Wa7:Bh6", text) == "a7-a8"


@pytest.mark.parametrize("text", ["", "e4", "a3-", "a3-a9", "a0-a1", "i3-i4", "a3-a44", "32-28", "a3-" * 5000])
def test_malformed(text):
    with pytest.raises(MalformedMoveError):
        parsed(START, text)


@pytest.mark.parametrize(
    ("fen", "text", "words"),
    [
        (START, "a4-a5", "no piece on a4"),
        (START, "a6-a5", "not to move"),
        (START, "a2-a3", "a3 is occupied"),
        (START, "a3-b4", "one square forward or sideways"),
        (START, "a3xa4", "nothing to capture"),
        ("W:WKa1,a3:Bh7", "a1-a5", "no open row or column"),
        ("W:W:Bh7", "a1-a2", "game is over"),
        (DOUBLE, "g2-g3", "a capture is compulsory: b3xb5xd5"),
        (DOUBLE, "b3xb5", "longest capture is compulsory, and it takes 2 pieces: b3xb5xd5"),
        ("W:Wa3:Ba4,h7", "a3-a4", "a capture is compulsory: a3xa5"),
        ("W:Wa3:Ba4,h7", "a3xc3", "no capture goes that way"),
    ],
)
def test_an_illegal_move_says_why(fen, text, words):
    with pytest.raises(IllegalMoveError, match=words):
        parsed(fen, text)


def test_an_ambiguous_move_lists_its_routes():
    with pytest.raises(AmbiguousMoveError, match="a1xa5, a1xa6, a1xa7, a1xa8"):
        parsed(KING, "a1xa4")


def test_routes_of_one_move_are_not_ambiguous_and_the_written_one_is_kept():
    assert parsed(STRAIGHT, "a1xa8") == "a1xa4xa8"
    assert parsed(STRAIGHT, "a1xa6xa8") == "a1xa6xa8"


def test_federation_text_names_a_landing_only_for_a_king_with_a_choice():
    double, king = Position.from_fen(DOUBLE), Position.from_fen(KING)
    assert federation_text(Position.start().parse_move("a3-a4")) == "a3-a4"
    assert federation_text(double.parse_move("b3xd5")) == "b3xb4xc5"
    assert federation_text(king.parse_move("a1xa7")) == "a1xa4-a7"
    straight = Position.from_fen(STRAIGHT)
    assert federation_text(straight.parse_move("a1xa8"), straight) == "a1xa3xa7"


def test_all_we_write_reads_back_as_itself():
    rng = random.Random(3)
    for _ in range(400):
        squares = rng.sample(range(8, 56), rng.randint(4, 18))
        position = Position({s: Piece(Side(i >= 2), rng.random() < 0.7) for i, s in enumerate(squares)})
        moves = position.legal_moves()
        for move in moves[:20]:
            assert position.parse_move(str(move)) == move
            assert position.parse_move(federation_text(move, position)).key == move.key
            assert standard_route(move) in moves


@given(st.text() | st.text("abd1345x-: =K"))
def test_any_text_is_a_legal_move_or_a_move_error(text):
    position = Position.from_fen(DOUBLE)
    with contextlib.suppress(MoveError):
        assert position.parse_move(text) in position.legal_moves()
