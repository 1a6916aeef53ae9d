"""Fits the network to self-play samples. It needs GCC or Clang, as `cc`."""

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from dama_engine import _core
from dama_engine._core.network import facts_of
from training.layout import FACTS, LAYERS, LIMITS, MIDDLE_ONE, PHASES, Array, material

# The squares of the side to move's men and kings, then of its opponent's, as it sees them. `lead` is in logits.
EXAMPLE = np.dtype([("kinds", "u8", (4,)), ("facts", "i2", (FACTS + 3,)), ("chance", "f4"), ("lead", "f4")])
BATCH = 2048
WEIGHT_DECAY = 0.03
LEAST_SLOPE = 0.015  # see add_gradient
DECIDED_SHARE = 0.3  # of the positions with a chance under 2% or over 98%, those that are learned from


@cache
def _compiled() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(__file__).with_name("gradient.c"), f"{folder}/gradient.so"
        flags = ["-O3", "-march=native", "-ffast-math", "-fPIC", f"-I{Path(_core.__file__).parent}"]
        # In two steps: to link with -ffast-math would change how the whole process rounds.
        subprocess.run(["cc", *flags, "-c", source, "-o", f"{library}.o"], check=True)
        subprocess.run(["cc", "-shared", f"{library}.o", "-lm", "-o", library], check=True)
        return ctypes.CDLL(library)


def _floats(layers: Array) -> Array:
    """A flat copy that starts on a cache line, as the vector loads need."""
    size = LAYERS.itemsize // 4
    room = np.zeros(size + 16, np.float32)
    floats = room[-room.ctypes.data % 64 // 4 :][:size]
    floats.view(LAYERS)[0] = layers
    return floats


def fresh_layers(scale: float) -> Array:
    """The phases start alike, so that a unit means much the same in each."""
    rng, layers = np.random.default_rng(0), np.zeros((), LAYERS)
    layers["input"] = rng.normal(0, 0.08, layers["input"].shape)
    for name, spread in ("middle", 0.04), ("top", 0.25), ("output", 0.1):
        layers[name] = rng.normal(0, spread, layers[name].shape[1:])
    layers["input_bias"], layers["facts"][:PHASES], layers["top_bias"], layers["worth"] = (
        0.2,
        0.3,
        0.3,
        material() / scale,
    )
    return layers


def examples_of(samples: Array, scale: float) -> Array:
    """`scale` is that of the samples' scores."""
    is_black = samples["turn"].astype(bool)
    white, black, kings = (np.where(is_black, samples[n].byteswap(), samples[n]) for n in ("white", "black", "kings"))
    own, foes = np.where(is_black, black, white), np.where(is_black, white, black)
    examples = np.zeros(len(samples), EXAMPLE)
    examples["kinds"] = np.stack([own & ~kings, own & kings, foes & ~kings, foes & kings], axis=1)
    boards = np.stack([own, foes, kings, np.zeros_like(own)], axis=1)
    examples["facts"][:, :FACTS] = np.frombuffer(facts_of(boards.tobytes()), np.intc).reshape(-1, FACTS)
    plain_lead = np.bitwise_count(examples["kinds"]) @ np.array([100, 300, -100, -300], np.float32)
    examples["lead"] = (0.75 * samples["score"].clip(-1200, 1200) + 0.25 * plain_lead) / scale
    examples["chance"] = samples["chance"]
    return examples


def logits(layers: Array, examples: Array) -> Array:
    found = np.zeros(len(examples), np.float32)
    _compiled().find_logits(_floats(layers).ctypes, np.ascontiguousarray(examples).ctypes, len(found), found.ctypes)
    return found


def error(layers: Array, examples: Array) -> float:
    return float(np.mean((0.5 + 0.5 * np.tanh(logits(layers, examples) / 2) - examples["chance"]) ** 2))


def train(layers: Array, examples: Array, epochs: float, rate: float) -> Array:
    """The layers after more training by AdamW, whose rate falls evenly to nothing."""
    rng = np.random.default_rng(len(examples))
    weights, rounded, gradient = _floats(layers), _floats(layers), _floats(np.zeros((), LAYERS))
    mean, square, most, decay = (np.full_like(weights, value) for value in (0, 0, np.inf, WEIGHT_DECAY))
    for name, limit in LIMITS.items():
        most.view(LAYERS)[name] = limit
    decay.view(LAYERS)["worth"] = 0
    is_open = np.abs(examples["chance"] - 0.5) < 0.48
    steps = max(1, int(epochs * len(examples) * (DECIDED_SHARE + (1 - DECIDED_SHARE) * is_open.mean()) / BATCH))
    order = np.zeros(0, int)
    for step in range(1, steps + 1):
        if len(order) < BATCH:
            order = rng.permutation(np.flatnonzero(is_open | (rng.random(len(examples)) < DECIDED_SHARE)))
        batch, order = examples.take(order[:BATCH]), order[BATCH:]
        # The middle layer's weights are coarse in the engine, so the others learn to suit them as they will be.
        rounded[:], gradient[:] = weights, 1e-12  # not 0, which would let the means decay into slow subnormals
        rounded.view(LAYERS)["middle"] = np.rint(weights.view(LAYERS)["middle"] * MIDDLE_ONE) / MIDDLE_ONE
        _compiled().add_gradient(rounded.ctypes, batch.ctypes, len(batch), ctypes.c_float(LEAST_SLOPE), gradient.ctypes)
        mean += 0.1 * (gradient - mean)
        square += 0.002 * (gradient * gradient + 1e-12 - square)
        pace = rate * min(step / 100, 1.005 - step / steps)
        weights -= pace * (mean / np.sqrt(square / (1 - 0.998**step)) + decay * weights)
        weights.clip(-most, most, out=weights)
    return rounded.view(LAYERS).reshape(())


def scale_of(layers: Array, samples: Array) -> float:
    """The hundredths of a man that one logit is worth: found by taking a man away in level middle games."""
    is_level = (np.abs(samples["score"]) < 50) & (np.bitwise_count(samples["white"] | samples["black"]) >= 20)
    level = samples[is_level & (samples["turn"] == 0) & (samples["kings"] == 0)][-20_000:]
    squares = np.uint64(1) << np.arange(64, dtype=np.uint64)
    draws = np.random.default_rng(0).random((len(level), 64)) * (level["black"][:, None] & squares != 0)
    fewer = level.copy()
    fewer["black"] ^= squares[np.argmax(draws, axis=1)]
    return 100 / float(np.mean(logits(layers, examples_of(fewer, 1)) - logits(layers, examples_of(level, 1))))
