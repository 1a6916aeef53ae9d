"""Fits the network to self-play samples, with JAX and Optax."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from training.layout import FEATURES, MIDDLE, MIDDLE_ONE, TOP, WIDTH, Array, material

Layers = dict[str, Any]

BATCH = 2048
STEPS_AT_ONCE = 32
_OTHER_VIEW = np.arange(FEATURES) ^ (128 | 56)
# Bounds under which no integer sum of the quantised network can overflow.
_LIMITS = {"input": 1.9, "input_bias": 1.9, "middle": 127 / MIDDLE_ONE, "top": 8.0, "output": 8.0}


def fresh_layers(scale: float) -> Layers:
    rng = np.random.default_rng(0)
    layers = {
        "input": rng.normal(0, 0.08, (FEATURES, WIDTH)),
        "input_bias": np.full(WIDTH, 0.2),
        "middle": rng.normal(0, 0.06, (2 * WIDTH, MIDDLE)),
        "middle_bias": np.full(MIDDLE, 0.4),
        "top": rng.normal(0, 0.3, (MIDDLE, TOP)),
        "top_bias": np.full(TOP, 0.3),
        "output": rng.normal(0, 0.1, TOP),
        "worth": material() / scale,
    }
    return {name: values.astype(np.float32) for name, values in layers.items()}


def _rows(samples: Array) -> Array:
    """The 32 bytes of feature bits of each sample, as its side to move sees them."""
    is_black = samples["turn"].astype(bool)
    white, black, kings = (np.where(is_black, samples[n].byteswap(), samples[n]) for n in ("white", "black", "kings"))
    own, foes = np.where(is_black, black, white), np.where(is_black, white, black)
    return np.stack([own & ~kings, own & kings, foes & ~kings, foes & kings], axis=1).view(np.uint8)


def _features(rows: Any, is_mirrored: Any) -> Any:
    bits = jnp.arange(8, dtype=jnp.uint8)
    shifts = jnp.where(is_mirrored, 7 - bits, bits)
    return ((rows[:, :, None] >> shifts) & 1).reshape(-1, FEATURES).astype(jnp.float32)


def _clipped(x: Any) -> Any:
    return jnp.where(x > 0, jnp.where(x < 1, x, 1.0), 0.0)


def _logits(layers: Layers, features: Any) -> Any:
    both_views = jnp.concatenate([layers["input"], layers["input"][_OTHER_VIEW]], axis=1)
    x = _clipped(features @ both_views + jnp.tile(layers["input_bias"], 2))
    x = _clipped(x @ layers["middle"] + layers["middle_bias"])
    x = _clipped(x @ layers["top"] + layers["top_bias"])
    return x @ layers["output"] + features @ layers["worth"]


def _loss(layers: Layers, features: Any, chance: Any, lead: Any) -> Any:
    logits = _logits(layers, features)
    # Chances say nothing once a game is decided. The second term still ranks such positions, so that wins get finished.
    ranking = optax.huber_loss(logits, lead) * (jnp.abs(lead) > 3)
    return jnp.mean((jax.nn.sigmoid(logits) - chance) ** 2 + 0.001 * ranking)


def train(layers: Layers, samples: Array, scale: float, epochs: float, rate: float) -> tuple[Layers, float]:
    """The layers after more training, and their error on held-out games. `scale` is that of the samples' scores."""
    rows = _rows(samples)
    counts = np.bitwise_count(rows.view(np.uint64)).astype(np.float32)
    plain_lead = counts @ np.array([100, 300, -100, -300], np.float32)
    leads = ((0.75 * samples["score"].clip(-1200, 1200) + 0.25 * plain_lead) / scale).astype(np.float32)
    chances = np.ascontiguousarray(samples["chance"])
    held = min(len(rows) // 20, 30_000)

    rounds = max(1, int(epochs * len(rows)) // (BATCH * STEPS_AT_ONCE))
    schedule = optax.warmup_cosine_decay_schedule(
        rate / 20, rate, STEPS_AT_ONCE - 1, rounds * STEPS_AT_ONCE, rate / 100
    )
    optimiser = optax.adamw(schedule, weight_decay=0.03, mask={name: name != "worth" for name in layers})

    def step(carried: Any, batch: Any) -> tuple[Any, None]:
        layers, state = carried
        rows, is_mirrored, chance, lead = batch
        gradient = jax.grad(_loss)(layers, _features(rows, is_mirrored), chance, lead)
        updates, state = optimiser.update(gradient, state, layers)
        layers = optax.apply_updates(layers, updates)
        return (layers | {name: layers[name].clip(-most, most) for name, most in _LIMITS.items()}, state), None

    steps = jax.jit(lambda carried, batches: jax.lax.scan(step, carried, batches)[0])
    rng = np.random.default_rng(len(rows))
    carried = layers, optimiser.init(layers)
    for _ in range(rounds):
        chosen = rng.integers(0, len(rows) - held, (STEPS_AT_ONCE, BATCH))
        carried = steps(carried, (rows[chosen], np.arange(STEPS_AT_ONCE) % 2 == 1, chances[chosen], leads[chosen]))
    layers = {name: np.asarray(values) for name, values in jax.block_until_ready(carried[0]).items()}
    errors = jax.nn.sigmoid(_logits(layers, _features(rows[-held:], False))) - chances[-held:]
    return layers, float(jnp.mean(errors**2))


def scale_of(layers: Layers, samples: Array) -> float:
    """The hundredths of a man that one logit is worth: found by taking a man away in level middle games."""
    is_level = (np.abs(samples["score"]) < 50) & (np.bitwise_count(samples["white"] | samples["black"]) >= 20)
    features = np.asarray(_features(_rows(samples[is_level][-20_000:]), False))
    draws = np.random.default_rng(0).random((len(features), 64))
    fewer = features.copy()
    fewer[np.arange(len(features)), 128 + np.argmax(draws * features[:, 128:192], axis=1)] = 0
    return 100 / float(jnp.mean(_logits(layers, fewer) - _logits(layers, features)))
