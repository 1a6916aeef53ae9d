"""`tables.verdict` and Hard, near the move limit and after repetitions, against a plain search of the game itself."""

import contextlib
import random
from collections import Counter

import pytest

from dama_engine import Engine, Game, IllegalMoveError, Limit, Move, Piece, Position, Rules, Side, StopFlag, tables
from dama_engine.tables import Verdict

LIMITS = {Rules.TUDAF: 80, Rules.CASUAL: 50}


def plain_verdict(game):
    return tables.verdict(Game(game.position, game.rules))


def wins(game, side, plies):
    """Tries every line, but for those that are too slow even with no draw rule."""
    if outcome := game.outcome:
        return outcome.winner == side and plies >= 0
    value = tables.table_set(game.rules).at_hand().value(*game.position._board)
    is_to_move = game.position.turn == side
    if not value or value % 2 == is_to_move or value - 1 > plies:
        return False
    later = (wins(game.after(move), side, plies - 1) for move in game.position.legal_moves())
    return any(later) if is_to_move else all(later)


def back(move):
    return Move(move.route[::-1])


def short_wins(rules, rng):
    while True:
        sides = [*Side, *rng.choices(list(Side), k=rng.choice([1, 1, 2]))]
        squares = zip(rng.sample(range(64), len(sides)), sides, strict=True)
        pieces = {s: Piece(side, rng.random() < 0.5 or s // 8 == (7, 0)[side]) for s, side in squares}
        game = Game(Position(pieces, rng.choice(list(Side))), rules)
        if 3 <= tables.verdict(game).plies <= 7:
            yield game


def endings(rules, seed):
    """Short wins whose best moves have been played and taken back, and whose move count is nearly out."""
    rng, engine = random.Random(seed), Engine(hash_mb=1)
    for game in short_wins(rules, rng):
        line = engine.search(game, Limit(depth=1)).line[:2]
        with contextlib.suppress(IllegalMoveError):
            for move in [*line, *map(back, line), *line, *map(back, line)][: rng.choice([0, 3, 4, 6, 7, 7])]:
                game = game.after(move)
        game._idle = rng.choice([game._idle, *range(LIMITS[rules] - 6, LIMITS[rules])])
        if not game.outcome and 0 < plain_verdict(game).plies <= 7:
            yield game


@pytest.mark.parametrize("rules", Rules)
def test_a_verdict_is_what_a_plain_search_finds(rules):
    kinds = Counter()
    for _, game in zip(range(150), endings(rules, 1), strict=False):
        plain, exact = plain_verdict(game), tables.verdict(game)
        reach = plain.plies + 2
        if exact.winner is None or exact.plies > reach:
            assert not wins(game, plain.winner, reach), game
        else:
            assert wins(game, exact.winner, exact.plies) and not wins(game, exact.winner, exact.plies - 2), game
        is_past_limit = game._idle + plain.plies > LIMITS[rules]
        kinds["drawn" if exact.winner is None else "slower" if exact != plain else is_past_limit] += 1
    assert set(kinds) == {"drawn", "slower", True, False}


@pytest.mark.parametrize("rules", Rules)
def test_hard_plays_a_game_out_as_the_verdict_says(rules):
    engine = Engine(hash_mb=1)
    for _, game in zip(range(100), endings(rules, 2), strict=False):
        expected, end = tables.verdict(game), game
        result = engine.search(game, Limit(depth=2), lines=2)
        assert (result.plies_to_end or 0, result.score == 0) == (expected.plies, expected.winner is None)
        while not end.outcome and tables.verdict(end).winner == expected.winner and end.plies < game.plies + 30:
            end = end.after(engine.search(end, Limit(depth=2)).move)
        assert tables.verdict(end).winner == expected.winner
        assert expected.winner is None or end.plies - game.plies == expected.plies


def test_there_is_no_verdict_beyond_the_tables_and_a_finished_game_has_its_own():
    assert tables.verdict(Game()) is None
    assert tables.verdict(Game(Position.from_fen("B:Wa2:B"))) == Verdict(Side.WHITE, 0)
    assert tables.verdict(Game(Position.from_fen("W:Wa2:Ba3"))) == Verdict(None, 0)


def test_a_long_proof_can_be_stopped():
    game, stop = Game(Position.from_fen("B:WKd1:Bd5,b7,Kh7"), Rules.CASUAL), StopFlag()
    game._idle = 23
    stop.set()
    assert tables.verdict(game, stop) is None
