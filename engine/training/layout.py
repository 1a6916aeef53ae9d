"""The network's sizes and weights file, as network.h has them, and the same layers in floats."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dama_engine._weights import MAGIC

Array = NDArray[Any]

FEATURES, WIDTH, MIDDLE, TOP, PHASES, FACTS, FACT_ROWS = 256, 128, 32, 32, 4, 5, 389
# What 1.0 is in each integer layer.
SUM_ONE, ACTIVE_ONE, MIDDLE_ONE, ONE, TOP_ONE, SCORE_ONE = 512, 128, 64, 1024, 1024, 16
# Bounds under which the integer sums fit. network.h says why the middle layer's need no more.
LIMITS = {"input": 1.9, "input_bias": 1.9, "middle": 64 / MIDDLE_ONE, "top": 8.0, "output": 8.0}

_PHASE = [
    ("middle", "i1", (2 * WIDTH // 4, MIDDLE, 4)),
    ("top", "<i2", (MIDDLE // 2, TOP, 2)),
    ("top_bias", "<i4", (TOP,)),
    ("output", "<i4", (TOP,)),
]
WEIGHTS = np.dtype(
    [
        ("input", "<i2", (FEATURES, WIDTH)),
        ("input_bias", "<i2", (WIDTH,)),
        ("facts", "<i4", (FACT_ROWS, MIDDLE)),
        ("phases", _PHASE, (PHASES,)),
        ("worth", "<i4", (FEATURES,)),
    ]
)
LAYERS = np.dtype(
    [
        ("input", "f4", (FEATURES, WIDTH)),
        ("input_bias", "f4", (WIDTH,)),
        ("facts", "f4", (FACT_ROWS, MIDDLE)),
        ("middle", "f4", (PHASES, MIDDLE, 2 * WIDTH)),
        ("top", "f4", (PHASES, TOP, MIDDLE)),
        ("top_bias", "f4", (PHASES, TOP)),
        ("output", "f4", (PHASES, TOP)),
        ("worth", "f4", (FEATURES,)),
    ]
)


def material() -> Array:
    """Each feature's worth in hundredths of a man, before any learning: pieces, and a little for advancing."""
    men = np.repeat([100, 100, 102, 105, 110, 125, 160, 100], 8)
    kings = np.full(64, 300)
    return np.concatenate([men, kings, -men[::-1], -kings])


def untrained_weights() -> bytes:
    weights = np.zeros((), WEIGHTS)
    weights["worth"] = material() * SCORE_ONE
    return MAGIC + weights.tobytes()


def layers_of(network: bytes, scale: float) -> Array:
    """Layers that `quantised` turns into this weights file, for training to go on from."""
    weights = np.frombuffer(network, WEIGHTS, offset=len(MAGIC))[0]
    phases, layers = weights["phases"], np.zeros((), LAYERS)
    layers["input"] = weights["input"] / SUM_ONE
    layers["input_bias"] = weights["input_bias"] / SUM_ONE
    layers["facts"] = (weights["facts"] - 1) / (ACTIVE_ONE * MIDDLE_ONE)
    layers["middle"] = phases["middle"].swapaxes(1, 2).reshape(PHASES, MIDDLE, -1) / MIDDLE_ONE
    layers["top"] = phases["top"].swapaxes(1, 2).reshape(PHASES, TOP, -1) / TOP_ONE
    layers["top_bias"] = (phases["top_bias"] - TOP_ONE // 2) / (ONE * TOP_ONE)
    layers["output"] = phases["output"] / (scale * SCORE_ONE)
    layers["worth"] = weights["worth"] / (scale * SCORE_ONE)
    return layers


def quantised(layers: Array, scale: float) -> bytes:
    """The weights file for trained layers, whose output is a logit worth `scale` hundredths of a man."""
    weights = np.zeros((), WEIGHTS)
    phases = weights["phases"]
    weights["input"] = np.rint(layers["input"] * SUM_ONE)
    weights["input_bias"] = np.rint(layers["input_bias"] * SUM_ONE)
    weights["facts"] = np.rint(layers["facts"] * ACTIVE_ONE * MIDDLE_ONE) + 1  # so that the shift after it rounds
    phases["middle"] = np.rint(layers["middle"].reshape(PHASES, MIDDLE, -1, 4).swapaxes(1, 2) * MIDDLE_ONE)
    phases["top"] = np.rint(layers["top"].reshape(PHASES, TOP, -1, 2).swapaxes(1, 2) * TOP_ONE)
    phases["top_bias"] = np.rint(layers["top_bias"] * ONE * TOP_ONE) + TOP_ONE // 2
    phases["output"] = np.rint(layers["output"] * scale * SCORE_ONE)
    weights["worth"] = np.rint(layers["worth"] * scale * SCORE_ONE)
    return MAGIC + weights.tobytes()
