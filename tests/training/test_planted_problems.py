import random
from itertools import islice

import pytest

from dama_engine import Engine, Game
from dama_engine.coach import check_problem
from training.puzzles.planted import PLANTERS


@pytest.mark.parametrize("kind", PLANTERS)
def test_a_planted_second_solution_is_found(kind):
    for planted in islice(PLANTERS[kind](random.Random(1)), 2):
        found = check_problem(Engine(hash_mb=1), planted.position, nodes=25_000)
        assert planted.is_found_by(found)
        assert found.is_proven
        for way in found.others:
            assert way.move.key != found.line[way.ply].key
            game = Game(planted.position)
            for move in found.line[: way.ply] + way.line:
                game = game.after(move)
            assert game.position.turn != planted.position.turn
