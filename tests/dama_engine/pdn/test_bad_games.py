import gc
import os
import random
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dama_engine import DamaError
from dama_engine.pdn import OtherDraughtsError, PdnError, read_file, read_games, write_game

KINGS = '[FEN "W:WKa1,a2:BKh8,h7"]\n'
SHUFFLE = "a1-b1 h8-g8 b1-a1 g8-h8 "


@pytest.mark.parametrize(
    ("moves", "message", "plies"),
    [
        ("1. a3-a4 h6-h5\n2. a4-c4 *", "line 6, move 2. a4-c4: the man on a4 cannot reach c4", 2),
        ("1. a3-a4 h6-h9 *", "line 5, move 1... h6-h9: “h6-h9” is not a move", 1),
        ("1. a3-a4 h6-h *", "line 5, move 1... h6-h", 1),
        ("1. a3-a4\nh6", "line 6, move 1... h6", 1),
        ("1. a3-a4 {open\nh6-h5 *", "line 5: a comment opens with { and is never closed", 1),
        ("1. a3-a4 {open h6-h5\n2. b3-b4 {ok} g6-g5 *", "line 5: a comment opens with { and is not closed", 1),
        ("1. a3-a4 {a {b} c} *", "line 5", 1),
        ("1. a3-a4 (1. b3-b4\nh6-h5 *", "line 5: a variation opens with ( and is never closed", 1),
        ("1. a3-a4 ) *", "line 5: a ) closes no variation", 1),
        ("(1. a3-a4) *", "a variation but no move", 0),
        ('1. a3-a4 /FEN "W:Wa2:Bh7"/ *', "set up in the middle", 1),
        ("just some words", "line 5: there is text where the moves should be", 0),
        ('[FEN "W:Wa3\n1. a3-a4 *', 'line 5: “[FEN "W:Wa3” is not a tag', None),
        ('[Rules "house"] [DamaFormat "1"]\n1. a3-a4 *', "line 5: the rule set “house”", 1),
        ('[GameType "30"]\n1. c3-d4 *', "line 6, move 1. c3-d4: the man on c3", 0),
        ("1. a3-a4 h6-h5 3. b3-b4 *", "line 5: move 2 is missing", 2),
        ("1. a3-a4 -- 2. b3-b4 *", "move 1... --: a side cannot pass", 1),
        ('[FEN "W:Wb2:Bc1"] *', "line 5: the man on c1", None),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_bad_game_is_named_and_spares_the_others(moves, message, plies, newline):
    text = f'[Event "1"]\n1. a3-a4 *\n\n[Event "2"]\n{moves}\n\n[Event "3"]\n1. b3-b4 {{fine}} *\n'
    first, bad, last = read_games(text.replace("\n", newline))
    assert (first.error, last.error, last.record.end.comment) == (None, None, "fine")
    assert str(bad.error).startswith("game 2, line ")
    assert message in str(bad.error)
    assert (bad.record and bad.record.end.game.plies) == plies


def test_the_remains_at_the_end_of_a_file_are_one_bad_game():
    assert [bool(game.error) for game in read_games("1. a3-a4 *\n1. oops *\n1. oops *")] == [False, True]


@pytest.mark.parametrize(
    "text",
    [
        "1. a3 oops\n2. b3-b4",
        "White played a3-a4 h6-h5\nb3-b4",
        "1. a3-a4 *\n1. oops",
        "1. a3-a4 * {open\n1. b3-b4 {ok}",
    ],
)
def test_moves_are_not_taken_for_prose(text):
    assert list(read_games(text))[-1].error


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[GameType "25,W,8,8,A0,0"] 1. c3-d4 *', "Russian draughts"),
        ('[GameType "77"] *', "game type “77”"),
        ('[Variant "Frisian"] *', "Frisian draughts"),
        ("1. 32-28 19-23 2-0", "numbered"),
        ('[FEN "W:W31-50:B1-20"] *', "numbered"),
        ("1. c3-d4 f6-g5", "diagonal"),
        ('[Event "forfeit"] 1-0 [Event "played"] 1. c3-d4 *', "diagonal"),
    ],
)
def test_other_draughts_are_declined(text, words):
    for game in read_games(text):
        assert game.record is None
        assert isinstance(game.error.values["cause"], OtherDraughtsError)
        assert words in str(game.error)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"Dear Can,\nwe won 2-0 on the 3. day.\n", "no game"),
        (random.Random(1).randbytes(5000), "not a text file"),
    ],
    ids=["empty", "blank", "prose", "binary"],
)
def test_data_without_a_game(data, words):
    (game,) = read_games(data)
    assert game.record is None
    assert words in str(game.error)


def test_the_longest_game_is_read_written_compared_and_freed(read):
    record = read(KINGS + SHUFFLE * 5000)
    assert record.end.game.plies == 20_000
    assert read(write_game(record)) == record
    record.end.add(record.root.children[0].move)
    with pytest.raises(DamaError, match="20,000 plies"):
        write_game(record)
    del record
    assert gc.collect() > 20_000


def test_one_ply_more_is_refused():
    assert "20,000 plies" in str(next(read_games(KINGS + SHUFFLE * 5000 + "a1-b1")).error)


def test_the_limit_on_variations(read):
    def nested(depth):
        plies = (SHUFFLE * 30).split()
        return KINGS + plies[0] + "".join(f" ({plies[i]} {plies[i + 1]}" for i in range(depth)) + ")" * depth

    record = read(nested(100))
    assert read(write_game(record)) == record
    assert "100 deep" in str(next(read_games(nested(101))).error)


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    path = tmp_path / "big.pdn"
    path.touch()
    os.truncate(path, (100 << 20) + 1)
    with pytest.raises(PdnError, match="100 MB"):
        read_file(path)


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="needs an endless device")
def test_an_endless_device_is_refused():
    with pytest.raises(PdnError, match="100 MB"):
        read_file("/dev/zero")


PIECES = [*'[]{}()"\\*%;\n\r $!/', '[Event "x"]', "[FEN ", "1.", "1)", "a3-a4", "h6-h5", "1-0", "W:Wa2:Bh7", "word"]


@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_data_gives_games_or_messages(read, data):
    games = list(read_games(data))
    assert games
    for game in games:
        assert game.record or str(game.error)
        if game.record:
            assert write_game(read(write_game(game.record))) == write_game(game.record)


def test_a_game_far_past_the_limit_spares_the_next():
    huge, last = read_games(KINGS + SHUFFLE * 100_000 + '\n[Event "next"] 1. a3-a4')
    assert ("20,000 plies" in str(huge.error), last.error, last.line) == (True, None, 3)


def test_a_huge_comment_is_no_reason_to_refuse(main_line):
    games = read_games("1. a3-a4 {" + SHUFFLE * 100_000 + "} h6-h5 * 1. b3-b4")
    assert [main_line(game.record) for game in games] == ["a3-a4 h6-h5", "b3-b4"]


@pytest.mark.parametrize("rest", ["1-0\n3. c3-c4 f6-f5", "*\n3) c3-c4", "1/2\n2... f6-f5"])
def test_moves_after_a_result_are_no_new_game(rest):
    first, second = read_games(f"1. a3-a4 h6-h5 2. b3-b4 g6-g5 {rest}")
    assert first.error is None
    assert re.fullmatch("game 2, line 2: .*(missing|do not begin at move 1)", str(second.error))


@pytest.mark.parametrize(("sign", "words"), [("! ", "50,000 glyphs"), ("{}", "250,000"), ("(", "100 deep")])
def test_a_flood_of_signs_is_refused(sign, words):
    flood, last = read_games(KINGS + "1. a1-b1 " + sign * 300_000 + '\n[Event "next"] 1. a3-a4')
    assert (words in str(flood.error), last.error) == (True, None)
