import random

import pytest

from dama_engine import Engine, Game, Limit, Position, Side, StopFlag
from dama_engine._exchanges import gain_of, is_trade, sets_trap
from dama_engine._levels import HANDICAPS
from dama_engine._styles import favourites, races, steps_to_king

# White can walk into a capture with d4-d5, or keep out of it in many ways.
HANGING = Game(Position.from_fen("W:Wd4,a2,b2,g2,h2:Bd6,a7,b7,g7,h7"))


@pytest.mark.parametrize(
    ("fen", "text", "gain", "trade"),
    [
        ("W:Wd4,a2:Bd6,h7", "a2-a3", 0, False),
        ("W:Wd4,a2:Bd6,h7", "d4-d5", -1, False),
        ("W:Wd4,d3,d2:Bd6,h7", "d4-d5", 0, True),
        ("W:Wa4,a3,a2:Ba6,b5,h7", "a4-a5", 1, False),
        ("W:WKd4,a2:Bd6,d7,h7", "d4-d5", -2, False),
    ],
)
def test_the_captures_that_follow_a_move_are_added_up(fen, text, gain, trade):
    position = Position.from_fen(fen)
    move = position.parse_move(text)
    assert (gain_of(position, move), is_trade(position, move)) == (gain, trade)


def test_a_trap_is_a_quiet_move_that_threatens_a_shot():
    position = Position.from_fen("W:Wa4,a2,b3:Ba6,b5,h7")
    assert [str(move) for move in position.legal_moves() if sets_trap(position, move)] == ["b3-a3"]


@pytest.mark.parametrize(
    ("fen", "white", "black"),
    [
        ("W:Wd5:Bh7", 3, 6),
        ("W:Wd5:Bd7", 5, 8),
        ("W:Wa5:Bb6,b7", 3, 6),
        ("W:Wh6,Ka1:Ba7,b7,c7,d7,e7,f7,g7,h7", 0, 6),
        (Position.start().fen, 8, 8),
    ],
)
def test_a_run_for_a_king_keeps_clear_of_the_enemy(fen, white, black):
    position = Position.from_fen(fen)
    assert [steps_to_king(position, side) for side in Side] == [white, black]


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        ("W:Wd5,g5,b2:Bf7,g7,h7", ["d5-d6"]),
        ("B:Wf2,g2,h2:Bd4,g4,b7", ["d4-d3"]),
        ("W:Wd7,a2:Bh7", ["d7-d8"]),
    ],
)
def test_the_raider_likes_the_man_with_the_shortest_clear_run(fen, moves):
    game = Game(Position.from_fen(fen))
    assert [str(move) for move in favourites(races, game, game.position.legal_moves())] == moves


def gifts(handicap):
    engine, limit = Engine(hash_mb=1, seed=1), handicap.limit(Limit())
    return sum(str(engine._begin_weak(HANGING, handicap, limit).run().move) == "d4-d5" for _ in range(60))


@pytest.mark.parametrize("level", range(3, 10))
def test_above_easy_no_misjudgement_gives_a_man_away(level):
    muddled = HANDICAPS[level]._replace(noise=1500, nodes=300, sight=2)
    assert gifts(muddled._replace(is_careful=False)) > 0
    assert gifts(muddled) == 0


@pytest.mark.parametrize("level", HANDICAPS)
def test_a_level_plays_its_favourites_more_often_than_without_its_bias(level):
    rng, engine, handicap = random.Random(level), Engine(hash_mb=1, seed=1), HANDICAPS[level]
    limit, liked = Limit(depth=handicap.sight, nodes=300), [0, 0]
    for _ in range(12):
        game = Game()
        while game.plies < 30 and not game.outcome:
            best, seed = favourites(handicap.style, game, game.position._moves()), rng.random()
            for number, bias in enumerate((0, handicap.bias)):
                engine._random.seed(seed)
                move = engine._begin_weak(game, handicap._replace(bias=bias, is_careful=False), limit).run().move
                liked[number] += move in best
            game = game.after(move)
    assert liked[1] > liked[0]


@pytest.mark.parametrize("level", HANDICAPS)
def test_a_stopped_level_still_answers_with_a_legal_move(level):
    (stop := StopFlag()).set()
    assert Engine(hash_mb=1).choose_move(HANGING, level, stop=stop).move in HANGING.position.legal_moves()
