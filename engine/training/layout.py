"""The network's sizes and weights file, as network.h has them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dama_engine._weights import MAGIC

Array = NDArray[Any]

FEATURES, WIDTH, MIDDLE, TOP = 256, 128, 16, 32
# What 1.0 is in each integer layer.
SUM_ONE, MIDDLE_ONE, ONE, TOP_ONE, SCORE_ONE = 4 * 127, 64, 1016, 1024, 16

WEIGHTS = np.dtype(
    [
        ("input", "<i2", (FEATURES, WIDTH)),
        ("input_bias", "<i2", (WIDTH,)),
        ("middle", "i1", (2 * WIDTH // 4, MIDDLE, 4)),
        ("middle_bias", "<i4", (MIDDLE,)),
        ("top", "<i2", (MIDDLE // 2, TOP, 2)),
        ("top_bias", "<i4", (TOP,)),
        ("output", "<i4", (TOP,)),
        ("worth", "<i4", (FEATURES,)),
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


def layers_of(network: bytes, scale: float) -> dict[str, Array]:
    """Layers that `quantised` turns into this weights file, for training to go on from."""
    weights = np.frombuffer(network, WEIGHTS, offset=len(MAGIC))[0]
    layers = {
        "input": weights["input"] / SUM_ONE,
        "input_bias": (weights["input_bias"] - 2) / SUM_ONE,
        "middle": weights["middle"].transpose(0, 2, 1).reshape(-1, MIDDLE) / MIDDLE_ONE,
        "middle_bias": (weights["middle_bias"] - 4) / (127 * MIDDLE_ONE),
        "top": weights["top"].transpose(0, 2, 1).reshape(-1, TOP) / TOP_ONE,
        "top_bias": (weights["top_bias"] - TOP_ONE // 2) / (ONE * TOP_ONE),
        "output": weights["output"] / (scale * SCORE_ONE),
        "worth": weights["worth"] / (scale * SCORE_ONE),
    }
    return {name: values.astype(np.float32) for name, values in layers.items()}


def quantised(layers: dict[str, Array], scale: float) -> bytes:
    """The weights file for trained layers, whose output is a logit worth `scale` hundredths of a man."""
    fields = {
        "input": layers["input"] * SUM_ONE,
        "input_bias": layers["input_bias"] * SUM_ONE + 2,  # so that the shift after it rounds
        "middle": layers["middle"].reshape(-1, 4, MIDDLE).transpose(0, 2, 1) * MIDDLE_ONE,
        "middle_bias": layers["middle_bias"] * 127 * MIDDLE_ONE + 4,
        "top": layers["top"].reshape(-1, 2, TOP).transpose(0, 2, 1) * TOP_ONE,
        "top_bias": layers["top_bias"] * ONE * TOP_ONE + TOP_ONE // 2,
        "output": layers["output"] * scale * SCORE_ONE,
        "worth": layers["worth"] * scale * SCORE_ONE,
    }
    weights = np.zeros((), WEIGHTS)
    for name, values in fields.items():
        weights[name] = np.rint(values)
    return MAGIC + weights.tobytes()
