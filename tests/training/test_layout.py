import random
import shutil

import numpy as np
import pytest

from dama_engine import Game
from dama_engine._weights import read_network, shipped_weights
from training import trainer
from training.layout import LAYERS, LIMITS, layers_of, material, quantised
from training.selfplay import SAMPLE

needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="the trainer compiles its gradient")


def random_layers(spread):
    rng, layers = np.random.default_rng(5), np.zeros((), LAYERS)
    for name in LAYERS.names:
        layers[name] = rng.uniform(-spread, spread, layers[name].shape)
    layers["middle"] = np.rint(layers["middle"] * 32).clip(-64 * LIMITS["middle"], 64 * LIMITS["middle"]) / 64
    layers["worth"] = material() / 100
    return layers


@pytest.fixture(scope="module")
def boards():
    rng, game, boards = random.Random(6), Game(), []
    for _ in range(1000):
        game = Game() if game.outcome else game.after(rng.choice(game.position.legal_moves()))
        boards.append(game.position._board)
    return boards


def examples_of(boards, chances):
    samples = np.array([(*board, 0, chance) for board, chance in zip(boards, chances, strict=True)], SAMPLE)
    return trainer.examples_of(samples, 100)


@needs_compiler
def test_the_core_computes_the_network_that_was_trained(boards):
    layers = random_layers(0.3)
    network = read_network(quantised(layers, 100))
    leads = 100 * trainer.logits(layers, examples_of(boards, [0.5] * len(boards)))
    assert [network.static_eval(*board) for board in boards] == pytest.approx(leads.tolist(), abs=3)


@needs_compiler
def test_the_shipped_network_loses_little_to_its_integers(boards):
    network = read_network(shipped_weights())
    leads = 100 * trainer.logits(layers_of(shipped_weights(), 100), examples_of(boards, [0.5] * len(boards)))
    assert [network.static_eval(*board) for board in boards] == pytest.approx(leads.tolist(), abs=15)


@needs_compiler
def test_training_learns_what_no_sum_of_squares_can_tell(boards):
    boards = [(white, black, kings, 0) for white, black, kings, _ in boards if white.bit_count() == black.bit_count()]
    edges = 0x8181818181818181
    examples = examples_of(boards, [0.2 + 0.6 * ((white & edges).bit_count() % 2) for white, *_ in boards])
    fresh = trainer.fresh_layers(100)
    trained = trainer.train(fresh, examples, epochs=2500, rate=0.01)
    assert trainer.error(trained, examples) < trainer.error(fresh, examples) / 20


def test_training_goes_on_from_exactly_the_shipped_network():
    assert quantised(layers_of(shipped_weights(), 75), 75) == shipped_weights()


@pytest.mark.parametrize("spread", [0.3, 1.9])
def test_the_kernels_agree_up_to_the_largest_weights(boards, spread):
    weights = quantised(random_layers(spread), 100)
    fastest, portable = read_network(weights), read_network(weights, portable=True)
    assert [fastest.static_eval(*board) for board in boards] == [portable.static_eval(*board) for board in boards]
