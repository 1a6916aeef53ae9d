import copy
import pickle

import pytest

from dama_engine import Game, Outcome, Position, Reason, Rules, Side


def game_of(fen, moves="", rules=Rules.TUDAF):
    game = Game(Position.from_fen(fen), rules)
    for move in moves.split():
        assert game.outcome is None
        game = game.after(move)
    return game


def wander(game, plies, seen=()):
    """Play king moves that repeat no position and offer no capture; the game must go on before each."""
    if not plies:
        return game
    assert game.outcome is None
    for move in game.position.legal_moves():
        after = game.after(move)
        is_new = game.position.piece_at(move.start).is_king and after.position not in seen
        is_calm = is_new and not after.position.legal_moves()[0].captured
        if is_calm and (end := wander(after, plies - 1, (*seen, game.position))):
            return end
    return None


KINGS = "W:WKa1,h2:BKd8,h7"


@pytest.mark.parametrize("rules", Rules)
def test_a_side_without_pieces_loses(rules):
    assert game_of("W:Wa3,h2:Ba4", "a3xa5", rules).outcome == Outcome(Side.WHITE, Reason.NO_PIECES)


@pytest.mark.parametrize("rules", Rules)
def test_a_blocked_side_loses(rules):
    game = game_of("B:Wa7:Bb7,c7,Kh8", "h8-a8", rules)
    assert game.outcome == Outcome(Side.BLACK, Reason.NO_MOVES)
    assert game.outcome.result == "0-1"


@pytest.mark.parametrize(
    ("fen", "casual_draws"), [("W:Wa3:Ba4,h7", False), ("W:WKa3:Ba4,h7", False), ("W:WKa3:Ba4,Kh7", True)]
)
def test_one_piece_each(fen, casual_draws):
    drawn = Outcome(None, Reason.ONE_PIECE_EACH)
    assert game_of(fen, "a3xa5").outcome == drawn
    assert game_of(fen, "a3xa5", Rules.CASUAL).outcome == (drawn if casual_draws else None)


def test_casual_draws_when_the_last_man_is_crowned():
    assert game_of("W:Wa7:BKh2", "a7-a8", Rules.CASUAL).outcome.reason == Reason.ONE_PIECE_EACH


@pytest.mark.parametrize("rules", Rules)
def test_one_piece_each_draws_with_a_capture_pending(rules):
    game = game_of("W:Wc6:Bc7,Kh8", "c6xc8", rules)
    assert game.position.legal_moves()[0].captured
    assert game.outcome.result == "1/2-1/2"


@pytest.mark.parametrize("shuffle", ["a1-b1 d8-e8 b1-a1 e8-d8 ", "h2-g2 h7-g7 g2-h2 g7-h7 "])
def test_the_third_occurrence_draws_under_tudaf_alone(shuffle):
    assert game_of(KINGS, shuffle * 2).outcome == Outcome(None, Reason.REPETITION)
    assert game_of(KINGS, shuffle * 5, Rules.CASUAL).outcome is None


def test_repetition_needs_the_same_side_to_move():
    triangle = "a1-b1 d8-e8 b1-c1 e8-d8 c1-a1 "
    assert game_of(KINGS, triangle + "d8-e8 a1-b1 e8-d8 b1-a1").outcome is None


@pytest.mark.parametrize(("rules", "limit"), [(Rules.TUDAF, 80), (Rules.CASUAL, 50)])
def test_the_move_limit(rules, limit):
    assert wander(game_of(KINGS, rules=rules), limit).outcome == Outcome(None, Reason.MOVE_LIMIT)


@pytest.mark.parametrize("step", ["h2-g2", "h2-h3"])
@pytest.mark.parametrize(("rules", "left"), [(Rules.TUDAF, 80), (Rules.CASUAL, 46)])
def test_a_man_move_restarts_the_count_under_tudaf_alone(rules, left, step):
    game = game_of(KINGS, f"a1-b1 d8-e8 b1-c1 e8-f8 {step}", rules)
    assert wander(game, left).outcome.reason == Reason.MOVE_LIMIT


@pytest.mark.parametrize(("rules", "limit"), [(Rules.TUDAF, 80), (Rules.CASUAL, 50)])
def test_a_capture_restarts_the_count(rules, limit):
    game = game_of("W:WKa1,h2,c3:BKd8,h7,c5", "a1-b1 d8-e8 b1-a1 c5-c4 c3xc5", rules)
    assert wander(game, limit).outcome.reason == Reason.MOVE_LIMIT


def test_a_loss_outranks_a_draw_on_the_same_move():
    black = ["h8-g8", "g8-h8"] * 24 + ["h8-g8"]
    white = ["b5-a5", "a5-b5"] * 23 + ["b5-a5", "a5-a6", "a6-a7"]
    game = game_of("B:Wb5:Bb7,c7,Kh8", " ".join(f"{b} {w}" for b, w in zip(black, white, strict=True)), Rules.CASUAL)
    assert game.after("g8-f8").outcome == Outcome(None, Reason.MOVE_LIMIT)
    assert game.after("g8-a8").outcome == Outcome(Side.BLACK, Reason.NO_MOVES)


def test_a_winner_is_true_whichever_side_it_is():
    assert game_of("W:Wa3:Ba4,a6", "a3xa5xa7").outcome.winner


def test_a_game_is_an_immutable_value():
    first = Game().after("e3-e4")
    second = first.after("d6-d5")
    assert [str(move) for move in second.moves] == ["e3-e4", "d6-d5"]
    assert (first.plies, second.previous, second.start) == (1, first, Position.start())
    assert second == Game().after("e3-e4").after("d6-d5") != Game(second.position)


def test_a_very_long_game_can_be_copied_and_pickled():
    game = Game(rules="casual").after("a3-a4").after("h6-h5")
    for move in ["a4-b4", "h5-g5", "b4-a4", "g5-h5"] * 2000:
        game = game.after(move)
    assert pickle.loads(pickle.dumps(game)) == copy.deepcopy(game) == game
