import random
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dama_engine import Engine, Game, Limit, Move, Position, Side, StopFlag, tables
from dama_engine._cli import main
from dama_engine.coach import Fault, Haul, Merit, Narrator, Story, accuracy, advise, chance, judge, story_of
from dama_engine.coach.chances import fault_of
from dama_engine.coach.judgement import accuracy_of
from dama_engine.coach.lines import LineFinder
from dama_engine.pdn import read_games

OPENING = "h3-h4 d6-d5 g3-g4 d7-d6 a3-a4"  # then f6-f5 walks into a shot
BEFORE_SACRIFICE = (
    "e3-e4 a6-a5 b3-b4 c6-c5 g3-g4 c5-b5 b4-a4 a7-a6 h3-h4 f6-f5 g2-g3 c7-c6 h2-h3 d7-c7 f2-g2 b7-a7 b2-b3 a7-b7 "
    "d3-d4 b7-a7 e2-e3 c6-c5"
)
SACRIFICE = "d2-d3 d6-d5 d4xd6xf6xf8 c7-b7 f8xf4 g6-f6 f4xf7xc7xc4 b5-b4 b3xb5 b6xb4xd4xf4xf2xh2"  # and h2 can crown


def played(moves, fen=None):
    game = Game(fen and Position.from_fen(fen))
    for move in moves.split():
        game = game.after(move)
    return game


def judged(game, move):
    return judge(Engine(hash_mb=1), game, game.position.parse_move(move), nodes=20_000)


def story(fen, moves, side=Side.WHITE):
    return story_of(played("", fen), played(moves, fen).moves, side)


def test_chances_rise_with_the_score_and_sum_to_a_hundred():
    chances = [chance(score) for score in (-300, -2, -0.1, 0, 0.1, 2, 300)]
    assert all(low < high for low, high in pairwise(chances))
    assert [a + b for a, b in zip(chances, reversed(chances), strict=True)] == pytest.approx([100] * 7)


def test_marks_begin_at_five_ten_and_fifteen_points():
    marks = [fault and fault.glyph for fault in map(fault_of, (4.9, 5, 9.9, 10, 14.9, 15, 100))]
    assert marks == [None, 6, 6, 2, 2, 4, 4]


def test_one_blunder_shows_in_the_accuracy_of_a_long_game():
    assert accuracy([]) is None
    assert accuracy([0] * 40) == pytest.approx(100)
    assert accuracy([0] * 39 + [40]) < 90


def test_a_blunder_comes_with_its_punishment():
    judgement = judged(played(OPENING), "f6-f5")
    assert judgement.fault == Fault.BLUNDER
    assert judgement.white_chance > 60
    punishment = judgement.punishment
    assert " ".join(map(str, punishment.line)) == "f6-f5 a4-a5 a6xa4 b3-b4 a4xc4 c3xc5xe5xg5"
    assert (punishment.side, punishment.won, punishment.lost) == (Side.WHITE, Haul(men=3), Haul(men=2))


def test_a_forced_move_is_neither_marked_nor_counted():
    forced = judged(played(OPENING + " f6-f5 a4-a5"), "a6xa4")
    assert forced.is_forced
    assert forced.fault is None
    assert accuracy_of([forced], Side.BLACK) is None


def test_a_move_that_ends_the_game_is_judged_by_the_result():
    assert judged(played("", "W:WKa1,h2:Ba4"), "a1xa8").white_chance == pytest.approx(100)
    assert judged(played("", "W:WKa1:Ba4,h7"), "a1xa8").white_chance == 50


def test_a_story_stops_at_its_payoff():
    told = story("W:Wa6,c2,h2:Ba7,h7,g7", "a6xa8 h7-h6 c2-c3 h6-h5")
    assert (len(told.line), told.won) == (1, Haul(men=1, crowned=1))


def test_a_man_that_is_taken_back_is_no_gain():
    assert story("W:Wc3,h2,g2:Bc4,c6,c7,h7", "c3xc5").line == ()
    assert story("W:Wc3,h2,g2:Bc4,c6,c7,h7", "c3xc5 c6xc4").gain == 0


@given(st.integers(0, 10_000), st.sampled_from(Side))
def test_a_story_counts_what_its_own_line_does(random_position, seed, side):
    rng = random.Random(seed)
    start = game = Game(random_position(rng, 8))
    while game.plies < 12 and not game.outcome:
        game = game.after(rng.choice(game.position.legal_moves()))
    told = story_of(start, game.moves, side)
    end = played(" ".join(map(str, told.line)), start.position.fen).position
    for owner, own, other in (side, told.won, told.lost), (side.opponent, told.lost, told.won):
        kings = [sum(piece == (owner, True) for piece in at.pieces().values()) for at in (start.position, end)]
        assert kings[1] == kings[0] + own.crowned - other.kings
        assert end.count(owner) == start.position.count(owner) - other.men - other.kings


def test_the_command_marks_a_game_keeps_its_notes_and_adds_nothing_the_second_time(tmp_path, capfd):
    path = tmp_path / "game.pdn"
    path.write_text(f'[FEN "{played(OPENING).position.fen}"]\n[Event "Çay"]\n1... f6-f5 {{Bold.}} 2. a4-a5 *', "utf-8")
    assert main(["review", str(path)]) == 0
    first = capfd.readouterr().out
    record = next(iter(read_games(first.encode()))).record
    blunder, better = record.root.children
    assert blunder.glyphs == (4,)
    assert blunder.comment.startswith("Bold. Black's chances fall from")
    assert "White gives two men and takes three men: a4-a5 a6xa4 b3-b4 a4xc4 c3xc5xe5xg5." in blunder.comment
    assert f"Better was {better.move}" in blunder.comment
    assert blunder.children[0].glyphs == ()
    assert (record.tags["Event"], record.tags["WhiteAccuracy"]) == ("Çay", "100")
    path.write_text(first, "utf-8")
    assert main(["review", str(path)]) == 0
    assert capfd.readouterr().out == first


def test_a_line_that_loses_the_game_gains_nothing():
    moves = "b6-h6 f4xa4 h3-g3 f3xh3 h6xh2xa2xa5"
    assert not story("W:Wh3,b4,Kb6:Be2,f3,Kf4", moves, Side.BLACK).is_telling
    assert story("W:Wh3,b4,Kb6:Be2,f3,Kf4", moves).outcome.winner == Side.WHITE


def test_a_later_exchange_does_not_make_a_combination_of_a_free_man():
    game = played("d3-d4 a6-a5")
    line = played("d3-d4 a6-a5 d4-d5 d6xd4 h3-h4 b6-b5 e3-d3 f6-f5 d3xd5 e6-e5 d2-d3 e5xc5").moves[2:]
    told = story_of(game, line, Side.BLACK)
    assert (len(told.line), told.won, told.lost) == (2, Haul(men=1), Haul())


@pytest.mark.parametrize("score", [0.7, 1.0, 1.5])
@pytest.mark.parametrize("delay", ["d3-d4 g7-g6 g4-f4 b7-c7", "g4-g5 h2-g2 g3-g4 b7-b6 e3-f3 b6-b5 f3-f4 g2-h2 d3-d4"])
def test_men_given_for_a_king_are_told_though_the_search_puts_off_the_crowning(delay, score):
    game = played(BEFORE_SACRIFICE)
    line = played(f"{BEFORE_SACRIFICE} {SACRIFICE} {delay}").moves[game.plies :]
    told = LineFinder(Engine(hash_mb=1), 20_000).follow(game, line, Side.BLACK, score)
    assert told.is_telling and str(told.line[11]) == "h2-h1"


def test_a_sacrifice_runs_on_to_its_king():
    game = played(BEFORE_SACRIFICE)
    judgement = judge(Engine(), game, game.position.parse_move("d2-d3"))
    assert (str(judgement.replies[0]), str(judgement.replies[-1])) == ("d6-d5", "h2-h1")
    assert Narrator().allows(judgement).endswith("and crowns.")


def test_a_better_move_that_gives_nothing_names_the_threat():
    game = played(BEFORE_SACRIFICE)
    slip, quiet = map(game.position.parse_move, ("d2-d3", "g2-h2"))  # the search may prefer a sacrifice of White's own
    better = advise(Engine(), game, quiet)
    judgement = replace(judge(Engine(), game, slip), best_line=better.line, better=better)
    assert Narrator().better(judgement) == "Better was g2-h2, which stops the threat d6-d5."


def test_a_line_longer_than_one_search_sees_is_searched_on_to_its_payoff():
    game = played("", "W:Wa2,b2,c2,g2,h3:Ba7,b7,c7,a6,b6")
    advice = advise(Engine(hash_mb=1), game, game.position.parse_move("h3-h4"), nodes=2_000)
    assert advice.story.won.crowned and advice.story.gain > 0 and len(advice.line) >= 9


@pytest.mark.parametrize(("fen", "move"), [("W:Wg2,f3,h3:Bb4", "f3-f4"), ("W:Wg4,e5,c7:BKb2", "g4-g5")])
def test_a_perfect_move_of_a_known_ending_costs_nothing(fen, move):
    assert judged(played("", fen), move).drop == 0


@given(st.integers(0, 10_000))
def test_in_a_known_ending_a_move_is_marked_just_when_it_changes_the_result(random_position, seed):
    rng = random.Random(seed)
    game = Game(random_position(rng, 2))
    if not game.outcome:
        move = rng.choice(game.position.legal_moves())
        judgement = judge(Engine(hash_mb=1), game, move, nodes=1)
        assert bool(judgement.fault) == (tables.verdict(game).winner != tables.verdict(game.after(move)).winner)
        assert not judgement.fault or (Narrator().allows(judgement) and judgement.better.story.is_telling)


@pytest.mark.parametrize(
    ("fen", "move", "merit", "reason"),
    [
        (None, "e3-e4", Merit.QUIET, "A quiet move that gives nothing away."),
        ("W:WKe2,h2,c4:BKb6", None, Merit.WINS_ENDING, "With best play it wins the ending."),
        ("W:Wg4,e5,c7:BKb2", "g4-g5", Merit.DRAWS_ENDING, "It holds the draw."),
        (played(OPENING + " f6-f5").position.fen, "a4-a5", Merit.GAINS, "White gives two men and takes three men."),
    ],
)
def test_advice_gives_the_reason_that_its_line_shows(fen, move, merit, reason):
    game, engine = played("", fen), Engine(hash_mb=1)
    tables.wait(game.rules)
    move = game.position.parse_move(move) if move else engine.search(game, Limit(depth=4)).move
    advice = advise(engine, game, move, nodes=20_000)
    assert (advice.merit, Narrator().reason(advice)) == (merit, reason)


def test_a_level_game_that_is_repeated_by_choice_is_not_called_drawn():
    game = played("a3-a4 h6-h5")
    line = played("a3-a4 h6-h5" + " a4-b4 h5-g5 b4-a4 g5-h5" * 2).moves[2:]
    story = LineFinder(Engine(hash_mb=1), 1000).follow(game, line + line, Side.WHITE, 0.0)
    assert (story.is_telling, len(story.line)) == (False, 4)


QUIET, CAPTURE = Move((16, 24), ()), Move((16, 32), (24,))
COMBINATION, LONG_PLAY = (QUIET, CAPTURE) * 6, (QUIET, QUIET, CAPTURE) * 12


@pytest.mark.parametrize(
    ("line", "won", "lost", "ending", "sentence"),
    [
        (COMBINATION, Haul(8), Haul(6), None, "White gives six men and takes eight men."),
        (LONG_PLAY, Haul(4), Haul(3), None, "White gives three men and takes four men."),
        (LONG_PLAY, Haul(13, 0, 1), Haul(11, 0, 1), None, "White trades many pieces and wins two men."),
        (LONG_PLAY, Haul(9, 2, 1), Haul(11, 0, 2), None, "White trades many pieces, gives one man and wins one king."),
        (
            LONG_PLAY,
            Haul(14),
            Haul(14),
            tables.Verdict(None, 0),
            "White trades many pieces and reaches a drawn ending.",
        ),
        (COMBINATION, Haul(2), Haul(), tables.Verdict(Side.WHITE, 9), "White takes two men and reaches a won ending."),
    ],
)
def test_a_combination_is_counted_and_a_long_exchange_summed_up(line, won, lost, ending, sentence):
    assert Narrator().story(Story(Side.WHITE, line, won, lost, ending=ending)) == sentence


@given(st.integers(0, 10_000), st.sampled_from([0, 3, 30]))
def test_an_ending_that_is_not_proven_in_time_is_never_told_wrongly(random_position, seed, nodes):
    rng = random.Random(seed)
    game = Game(random_position(rng, 2))
    if not game.outcome:
        move = rng.choice(game.position.legal_moves())
        is_fault = tables.verdict(game).winner != tables.verdict(game.after(move)).winner
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("dama_engine.tables._verdict.MOST_NODES", nodes)
            judgement = judge(Engine(hash_mb=1), game, move, nodes=500)
        assert is_fault or not judgement.fault
        assert not judgement.fault or Narrator().remark(judgement)


def test_a_stopped_review_of_an_ending_still_gives_a_judgement():
    game, stop = played("", "W:WKe2,h2,c4:BKb6"), StopFlag()
    stop.set()
    for move in game.position.legal_moves():
        assert judge(Engine(hash_mb=1), game, move, stop).line[0] == move
        assert advise(Engine(hash_mb=1), game, move, stop).line[0] == move


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("B:Wa1,a4,a6:Bh2,g5", "g5-f5"),
        ("W:WKd2,e6:Bc8,Kd8,e8", "d2-a2"),
        ("W:Wb1,g6,Kh7:Bc3,Kd8", "b1-b2"),
        ("B:WKb2,b3,Ka7:Bg4,Ke5", "e5-e8"),
    ],
)
def test_a_perfect_five_piece_move_is_not_marked_without_their_tables(fen, move):
    game = Game(Position.from_fen(fen))
    assert judge(Engine(), game, game.position.parse_move(move)).fault is None


def test_a_five_piece_move_that_loses_by_force_is_marked_without_their_tables():
    game = Game(Position.from_fen("W:WKe2,d3,f6:BKe8,h8"))
    assert judge(Engine(), game, game.position.parse_move("e2-e7")).fault


def test_a_remark_spells_out_only_the_start_of_a_long_line(monkeypatch):
    game = Game()
    for move in OPENING.split():
        game = game.after(move)
    judgement = judge(Engine(hash_mb=1), game, game.position.parse_move("f6-f5"))
    game = game.after(judgement.move)
    for _ in range(30):
        game = game.after(game.position.legal_moves()[0])
    replies = game.moves[-30:]
    monkeypatch.setattr(type(judgement), "replies", replies)
    assert f": {' '.join(map(str, replies[:9]))} …" in Narrator().remark(judgement)
