"""Sheets with a bad move: what is read, and what is offered in its place."""

import random

import pytest
from spoiled_sheets import SLIPS, places, share, spelled, spoiled

from dama_engine import Engine, Game, Limit, Position
from dama_engine.mending import Written, add_variations, read_written, repair_with, repairs, text_to_mend, write_line
from dama_engine.pdn import Record, read_games, write_game

START = Position.start()
TWO_ROUTES = Position.from_fen("W:Wd3,h2:Bc3,b4,c5,d6,e3,f4,e5,a7")


def written(moves):
    return [Written(text) for text in moves.split()]


def texts(moves):
    return " ".join(each.text or "?" for each in moves)


def movetext(record):
    return " ".join(write_game(record).partition("\n\n")[2].split())


def mended_text(sheet):
    mended = repairs(START, sheet.written)[0].applied(sheet.written)
    write_line(sheet.record, mended)
    add_variations(sheet.record, mended)
    return movetext(sheet.record)


@pytest.fixture(scope="module")
def games():
    rng, engine, found = random.Random(15), Engine(), []
    while len(found) < 8:
        game = Game()
        while not game.outcome and game.plies < 90:
            moves = game.position.legal_moves()
            game = game.after(rng.choice(moves) if game.plies < 4 else engine.search(game, Limit(nodes=150)).move)
        found.append(game)
    return found


@pytest.mark.parametrize("slip", SLIPS)
def test_the_true_move_is_among_the_first_three_offered(games, slip):
    assert share(places(games, slip, 10, random.Random(slip)), 3) >= 0.9


def test_every_repair_plays_as_far_as_it_says_and_every_legal_move_is_offered(games):
    rng = random.Random(2)
    for game in games:
        sheet = read_written(spoiled(spelled(game, federation=False), "square", rng))
        found, bad = repairs(START, sheet.written), sheet.record.end.game
        assert [repair.left for repair in found] == sorted(repair.left for repair in found)
        offered = {repair.move.key for repair in found if repair.move and repair.ply == bad.plies}
        assert not found or offered >= {move.key for move in bad.position.legal_moves()}
        for repair in found[:5]:
            mended = repair.applied(sheet.written)
            assert len(write_line(Record(), mended)) - 1 == len(mended) - repair.left


@pytest.mark.parametrize(
    ("moves", "mended"),
    [
        ("a3-a4 h6-h5 b3-b5 g6-g5 b4-c4", "a3-a4 h6-h5 b3-b4 g6-g5 b4-c4"),
        ("a3-a4 h6-h5 g6-g5 b4-c4 f6-f5 c4-d4 e6-e5 a4-a5", "a3-a4 h6-h5 b3-b4 g6-g5 b4-c4 f6-f5 c4-d4 e6-e5 a4-a5"),
        ("a3-a4 h6-h5 h6-h5 b3-b4", "a3-a4 h6-h5 b3-b4"),
        ("a3-a4 h6-h5 a3-a4 h6-h5 b3-b4", "a3-a4 h6-h5 b3-b4"),
        ("f3-f4 a6-a5 e2-e3 b6-b5 e4-d4 c6-c5 e3-e4", "e3-e4 a6-a5 e2-e3 b6-b5 e4-d4 c6-c5 e3-e4"),
        ("a3-a4 h5-h6", "a3-a4 h6-h5"),
    ],
)
def test_the_first_offer(moves, mended):
    assert texts(repairs(START, written(moves))[0].applied(written(moves))) == mended


def test_the_first_of_two_bad_moves_is_mended_up_to_the_second():
    moves = written("a3-a4 h6-h5 b3-b5 g6-g5 b4-c4 f6-f1 c4-d4")
    first = repairs(START, moves)[0]
    assert (str(first.move), first.plays_on, first.left) == ("b3-b4", 2, 2)


def test_a_move_given_by_hand_goes_before_the_bad_one_only_if_that_then_plays():
    move = START.parse_move("a3-a4")
    assert [repair_with(START, written(rest), move).removed for rest in ("h6-h5 b3-b4", "a3-a5 h6-h5")] == [0, 1]


def test_an_ambiguous_capture_offers_only_its_routes():
    found = repairs(TWO_ROUTES, written("d3xd7 a7-a6"))
    assert {str(repair.move) for repair in found} == {"d3xb3xb5xd5xd7", "d3xf3xf5xd5xd7"}


def test_a_king_whose_square_is_open_may_have_moved_from_any():
    first = repairs(Position.from_fen("W:WKa1,h2:Ba3,h7,g7"), written("a1xa3 h7-h6 a8-b9 h6-h5 b8-b1"))[0]
    assert (first.ply, str(first.move), first.left) == (2, "a8-b8", 0)


def test_a_later_move_settles_where_a_king_stopped():
    record = Record(Position.from_fen("W:WKa1,h2:Ba3,h7,g7"))
    assert str(write_line(record, written("a1xa3"))[1].move) == "a1xa4"
    assert "a4 is the nearest" in record.end.comment
    king = write_line(record, written("a1xa3 h7-h6 a8-b8"))[1]
    assert (str(king.move), king.comment, record.end.game.plies) == ("a1xa8", "", 3)


@pytest.mark.parametrize(
    ("rows", "moves"),
    [
        ("1) a3-a4 h6-h5\n3) c3-c4 f6-f5", "a3-a4 h6-h5 ? ? c3-c4 f6-f5"),
        ("1. a3-a4 h6-h5 3. c3-c4 f6-f5 *", "a3-a4 h6-h5 ? ? c3-c4 f6-f5"),
        ("1) a3-a4 h6-h5\n4) b3-b4 g6-g5\n3) c3-c4 f6-f5", "a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5"),
        ("1;a3-a4;h6-h5\n2;b3-b;g6-g5", "a3-a4 h6-h5 b3-b g6-g5"),
    ],
)
def test_the_moves_are_read_past_a_fault(rows, moves):
    assert texts(read_written(rows).written) == moves


@pytest.mark.parametrize("gap", ["\n", "\r\n", " "])
def test_each_move_knows_its_place_in_the_text(games, gap):
    moves = [text.upper().replace("-", "–") for text in spelled(games[0], federation=False)]
    text = "😀 Işık - Ayşe\n" + gap.join(f"{n // 2 + 1}) {' '.join(moves[n : n + 2])}" for n in range(0, len(moves), 2))
    found = read_written(text).written
    assert [text[each.start : each.end] for each in found] == moves
    assert [each.start for each in found] == sorted({each.start for each in found})


def test_the_places_follow_a_tables_columns():
    text = "Bahar\xa0Kupası\nSiyah;Beyaz;No\nh6-h5;a3-a4;1\ng6-g5;b3-b5;2"
    record, found = read_written(text)
    assert [text[each.start : each.end] for each in found] == ["a3-a4", "h6-h5", "b3-b5", "g6-g5"]
    assert record.tags["Event"] == "Bahar Kupası"


def test_notes_and_tags_outlast_the_mending():
    sheet = read_written("Ali - Veli\n1) a3-a4 h6-h4 iyi\n2) b3-b4! (2. c3-c4 g6-g5) g6-g5 1:29:03\n0-1")
    assert mended_text(sheet) == "1. a3-a4 h6-h5 {iyi} 2. b3-b4! (2. c3-c4 g6-g5) 2... g6-g5 {[%clk 1:29:03]} *"
    assert sheet.record.tags == {"White": "Ali", "Black": "Veli", "Result": "0-1"}


@pytest.mark.parametrize(
    "variations",
    [
        "({or} 2. c3-c4!? {[%clk 0:01:00] [%cal Gc4c5] sharp} h5-g5 (2... g6-g5 3. c4-d4)) (2. d3-d4)",
        "(2. c3-c4 h5-h1 3. d3-d4)",
        "(2. c3-c6)",
    ],
)
def test_variations_come_out_as_if_the_game_had_never_had_a_bad_move(variations):
    text = "1. a3-a4 {} 2. b3-b4 {} g6-g5 *"
    [sound] = read_games(text.format("h6-h5", variations))
    assert mended_text(read_written(text.format("h6-h4", variations))) == movetext(sound.record)


def test_a_bad_game_is_cut_from_its_file():
    data = "Ali - Veli\n1) a3-a4 h6-h5\n\nAyşe - Işık\n1) b3-b4 h6-h4\n2) a3-a4".encode("cp1254")
    good, bad = read_games(data)
    assert text_to_mend(data, good) is None
    assert text_to_mend(data, bad) == "Ayşe - Işık\n1) b3-b4 h6-h4\n2) a3-a4"


@pytest.mark.parametrize(
    "text", ["", "hello", "1. 32-28 19-23", "1) a3-a4\n\n1-0\n\n1) b3-b4", "1) a3-a4 " * 9000], ids=len
)
def test_what_is_not_one_game_is_declined(text):
    assert read_written(text) is None
