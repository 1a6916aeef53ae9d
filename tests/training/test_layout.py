import random

import numpy as np
import pytest

from dama_engine import Game
from dama_engine._weights import read_network, shipped_weights
from training.layout import FEATURES, MIDDLE, TOP, WIDTH, layers_of, material, quantised


def random_layers(spread):
    rng = np.random.default_rng(5)
    shapes = {
        "input": (FEATURES, WIDTH),
        "input_bias": WIDTH,
        "middle": (2 * WIDTH, MIDDLE),
        "middle_bias": MIDDLE,
        "top": (MIDDLE, TOP),
        "top_bias": TOP,
        "output": TOP,
    }
    layers = {name: rng.uniform(-spread, spread, shape) for name, shape in shapes.items()}
    return layers | {"middle": np.rint(layers["middle"] * 64) / 64, "worth": material() / 100}


def positions():
    rng, game = random.Random(6), Game()
    for _ in range(500):
        game = Game() if game.outcome else game.after(rng.choice(game.position.legal_moves()))
        yield game.position


def float_lead(layers, position):
    def features(viewer):
        return [(2 * (side != viewer) + king) * 64 + (s ^ 56 * viewer) for s, (side, king) in position.pieces().items()]

    own, other = features(position.turn), features(position.turn.opponent)
    x = np.concatenate([layers["input"][view].sum(0) + layers["input_bias"] for view in (own, other)]).clip(0, 1)
    x = (x @ layers["middle"] + layers["middle_bias"]).clip(0, 1)
    x = (x @ layers["top"] + layers["top_bias"]).clip(0, 1)
    return 100 * (x @ layers["output"] + layers["worth"][own].sum())


def test_the_core_computes_the_network_that_was_trained():
    layers = random_layers(0.3)
    network = read_network(quantised(layers, 100))
    for position in positions():
        assert network.static_eval(*position._board) == pytest.approx(float_lead(layers, position), abs=2.5)


def test_training_goes_on_from_exactly_the_shipped_network():
    assert quantised(layers_of(shipped_weights(), 75), 75) == shipped_weights()


@pytest.mark.parametrize("spread", [0.3, 1.9])
def test_the_kernels_agree_up_to_the_largest_weights(spread):
    weights = quantised(random_layers(spread), 100)
    fastest, portable = read_network(weights), read_network(weights, portable=True)
    assert [fastest.static_eval(*p._board) for p in positions()] == [
        portable.static_eval(*p._board) for p in positions()
    ]
