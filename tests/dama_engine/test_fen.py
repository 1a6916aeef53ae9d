import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dama_engine import Piece, Position, PositionError, Side

CLEAN = "B:Wa2,b2,Kc4:Bd6,Ke8"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "B:BKe8,d6:WKc4,b2,a2.",
        " b : w A2, B2, kC4 :\r\n b D6, KE8 ",
        "B:Wa2 b2 Kc4:Bd6;Ke8",
        "B:Wa2-b2,Kc4:Bd6,Ke8,",
        f'[FEN "{CLEAN}"]',
        f"FEN: “{CLEAN}”",
        f"\ufeff\u200e{CLEAN}:H0:F12",
    ],
)
def test_ways_to_write_a_position(text):
    assert Position.from_fen(text).fen == CLEAN


def test_ranges_run_across_and_up():
    assert Position.from_fen("W:Wa2-h3:Ba6–h7") == Position.start()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a FEN"),
        ("?:Wa2:Bb7", "not a FEN"),
        ("W:Wa2", "not a FEN"),
        ("W:Wa2:Wb3", "not a FEN"),
        ("W:Wa9:Bb7", "“a9”"),
        ("W:Wa22:Bb7", "“a22”"),
        ("W:W31:B1", "“31”"),
        ("W:Wh2-a2:Bb7", "“h2-a2”"),
        ("W:Wa2-:Bb7", "“a2-”"),
        ("W:Wa2:BKa2", "two pieces on a2"),
        ("W:Wa8:Bb7", "man on a8"),
        ("W:Wa2-a4:Bb7", "17 pieces"),
        ("W:W" + " " * 1000 + ":B", "1000 characters"),
    ],
)
def test_refusals_name_the_cause(text, words):
    with pytest.raises(PositionError, match=words):
        Position.from_fen(text)


@given(
    st.dictionaries(st.integers(8, 55), st.builds(Piece, st.sampled_from(Side), st.booleans()), max_size=16),
    st.sampled_from(Side),
)
def test_round_trip(pieces, turn):
    position = Position(pieces, turn)
    assert Position.from_fen(position.fen) == position


@given(st.text() | st.text("WBK:,.-abh1289 ").map("W:W{}:Bh7".format))
def test_any_text_is_a_position_or_a_position_error(text):
    with contextlib.suppress(PositionError):
        position = Position.from_fen(text)
        assert Position.from_fen(position.fen) == position
