import itertools
import random
import threading

import pytest

from dama_engine import DamaError, Engine, Game, Level, Limit, Position, Rules, Side, StopFlag
from dama_engine._book import book_moves


def game_of(fen, moves="", rules=Rules.TUDAF):
    game = Game(Position.from_fen(fen), rules)
    for move in moves.split():
        game = game.after(move)
    return game


def play_out(game, white, black):
    while not game.outcome and game.plies < 300:
        game = game.after((white, black)[game.position.turn](game))
    return game.outcome


def test_it_gives_a_man_to_take_the_rest():
    result = Engine().search(game_of("W:Wa3,a4,a2:Ba6,b5,d5"), Limit(depth=4))
    assert result.score > 0
    game = game_of("W:Wa3,a4,a2:Ba6,b5,d5")
    for move in result.line:
        game = game.after(move)
    assert game.position.count(Side.BLACK) < 3


def test_a_proven_win_says_how_far_off_it_is():
    game = game_of("W:WKa1,Kb2:Bh7")
    result = Engine().search(game, Limit(depth=20))
    for move in result.line:
        game = game.after(move)
    assert (game.outcome.winner, game.plies) == (Side.WHITE, result.plies_to_end)


def test_a_search_limited_by_nodes_repeats_exactly():
    engine = Engine()
    first = engine.search(Game(), Limit(nodes=50_000))
    engine.clear()
    second = engine.search(Game(), Limit(nodes=50_000))
    assert (first.line, first.score, first.nodes) == (second.line, second.score, 50_000)


SHOT = "B:Wa2,c2,d2,e2,f2,g2,h2,a3,b3,c3,e3,f3,g3,h3,c4,e4:Bb5,d5,h5,b6,c6,e6,f6,g6,a7,b7,c7,d7,e7,f7,g7,h7"


@pytest.mark.parametrize(("threads", "depth"), [(1, 1), (3, 7)])
def test_a_shot_of_two_sacrifices_is_found_at_the_horizon_and_by_threads(threads, depth):
    result = Engine(threads=threads, hash_mb=1).search(game_of(SHOT), Limit(depth=depth))
    assert str(result.move) == "h5-h4"
    assert result.score > 0.75


def test_threads_that_divide_the_moves_leave_none_out():
    game = game_of(SHOT)
    result = Engine(threads=3, hash_mb=1).search(game, Limit(depth=4), lines=50)
    assert {line.move for line in (result, *result.alternatives)} == set(game.position.legal_moves())


@pytest.mark.parametrize("threads", [1, 2])
def test_another_thread_can_stop_an_endless_search(threads):
    stop, deep = StopFlag(), threading.Event()
    results = []

    def search():
        on_depth = lambda result: result.depth >= 8 and deep.set()  # noqa: E731
        results.append(Engine(threads=threads).search(Game(), Limit(), stop=stop, on_depth=on_depth))

    thread = threading.Thread(target=search)
    thread.start()
    assert deep.wait(60)
    stop.set()
    thread.join()
    assert results[0].move in Position.start().legal_moves()


@pytest.mark.parametrize("limit", [Limit(nodes=0), Limit(seconds=0), Limit(depth=0), Limit(clock=0)])
def test_the_smallest_limits_still_give_a_legal_move(limit):
    assert Engine().search(Game(), limit).move in Position.start().legal_moves()


def test_several_lines_are_different_moves_best_first():
    result = Engine().search(Game(), Limit(depth=6), lines=20)
    lines = [result, *result.alternatives]
    assert sorted(line.move for line in lines) == sorted(Position.start().legal_moves())
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)


def test_every_line_is_legal_in_any_position(random_position):
    rng, engine = random.Random(2), Engine(hash_mb=1)
    for _ in range(300):
        game = Game(random_position(rng), rng.choice(list(Rules)))
        if game.position.legal_moves():
            for move in engine.search(game, Limit(nodes=3000)).line:
                game = game.after(move)


def test_the_search_knows_the_piece_count_draws():
    # White's man must take, and is then the prey of the one piece left.
    fen = "W:Wb3:Bb4,Kh5"
    assert Engine().search(game_of(fen), Limit(depth=8)).score == 0
    assert Engine().search(game_of(fen, rules=Rules.CASUAL), Limit(depth=8)).plies_to_end == 2


def test_the_side_behind_takes_a_third_repetition_only_where_it_draws():
    fen, moves = "W:WKa1,a2,b2,c2,d2,b3,c3:BKh8,h7", "a1-b1 h8-g8 b1-a1 g8-h8 a1-b1 h8-g8 b1-a1"
    result = Engine().search(game_of(fen, moves), Limit(depth=8))
    assert (str(result.move), result.score) == ("g8-h8", 0)
    assert Engine().search(game_of(fen, moves, Rules.CASUAL), Limit(depth=8)).score < -1


def test_the_side_ahead_moves_a_man_before_the_move_limit():
    game = game_of("W:WKa1,a2,b2,c2,d2,b3,c3:BKh8,h7", "a1-b1 h8-g8 b1-a1 g8-h8 " * 19 + "a1-c1 h8-f8")
    result = Engine().search(game, Limit(depth=8))
    assert not game.position.piece_at(result.move.start).is_king
    assert result.score > 1


@pytest.mark.parametrize("level", Level)
def test_a_forced_move_needs_no_search(level):
    result = Engine().choose_move(game_of("W:Wa3,h2,g2:Ba4,h7,g7"), level)
    assert (str(result.move), result.depth) == ("a3xa5", 1)


@pytest.mark.parametrize(
    "fen", ["W:WKa1,Kb2,Kc3:BKh8", "W:Wa2,b3,c2,f3,g2:Bb7,g7", "W:WKd1,a2,b2,g3,h3,e2:Ba7,b7,c7,h6"]
)
@pytest.mark.parametrize("rules", Rules)
def test_hard_finishes_a_won_game(fen, rules):
    engines = Engine(), Engine()
    players = [lambda game, e=e: e.choose_move(game, limit=Limit(nodes=150_000)).move for e in engines]
    assert play_out(game_of(fen, rules=rules), *players).winner == Side.WHITE


def test_easy_plays_differently_each_game():
    engine = Engine(seed=1)
    games = set()
    for _ in range(10):
        game = Game()
        for _ in range(8):
            game = game.after(engine.choose_move(game, Level.EASY).move)
        games.add(game)
    assert len(games) >= 8


def test_hard_opens_from_its_book_in_many_ways():
    engine, openings = Engine(seed=1), set()
    for _ in range(12):
        game = Game()
        for _ in range(3):
            move = engine.choose_move(game).move
            assert move in book_moves(game.position)
            game = game.after(move)
        openings.add(game.position)
    assert len(openings) >= 8


def test_each_named_level_beats_the_one_below():
    engine, rng = Engine(seed=1), random.Random(1)
    ladder = [lambda game: rng.choice(game.position.legal_moves())]
    ladder += [lambda game, n=n: engine.choose_move(game, n, limit=Limit(nodes=20_000)).move for n in Level]
    for weaker, stronger in itertools.pairwise(ladder):
        outcomes = [play_out(Game(), weaker, stronger) for _ in range(10)]
        assert sum(bool(outcome and outcome.winner == Side.BLACK) for outcome in outcomes) >= 7


def test_a_draw_is_taken_when_behind_or_played_out():
    engine, lopsided = Engine(), game_of("W:Wa2,b2,c2,d2,e2,f2,g2:Ba7,h7")
    assert engine.accepts_draw(lopsided, Side.BLACK)
    assert not engine.accepts_draw(lopsided, Side.WHITE)
    assert not engine.accepts_draw(Game(), Side.BLACK)
    assert engine.accepts_draw(game_of("W:WKa1,Kb2:BKg7,Kh8"), Side.BLACK)


def test_a_move_with_thousands_of_routes_is_found():
    game = game_of("W:WKa5:BKe1,Kc2,Kg2,Kb3,Kf3,Ka4,Ke4,Kb5,Kd5,Kh5,Ka6,Kc6,Kg6,Kb7,Kf7,Kd8")
    move = Engine().search(game, Limit(depth=2)).move
    assert game.after(move).position.count(Side.BLACK) == 16 - len(move.captured) < 4


def test_on_depth_cannot_reenter_its_engine():
    engine = Engine()
    with pytest.raises(RuntimeError, match="on_depth"):
        engine.search(Game(), Limit(depth=2), on_depth=lambda _: engine.clear())
    assert engine.search(Game(), Limit(depth=2)).depth == 2


def test_bad_arguments_are_refused():
    with pytest.raises(DamaError, match="no legal move"):
        Engine().search(game_of("B:Wa2:B"), Limit(depth=1))
    with pytest.raises(ValueError, match="from 1 to 10"):
        Engine().choose_move(Game(), 11)
    with pytest.raises(ValueError, match="seconds"):
        Limit(seconds=float("nan"))
    with pytest.raises(ValueError, match="threads"):
        Engine(threads=0)
