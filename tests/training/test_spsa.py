import random

import pytest

from dama_engine._tuning import NUDGES, TUNING
from training.spsa import ROUND_PAIRS, learned, nudges_for, tune


def test_the_values_find_the_best_ones_through_noisy_results():
    rng, best = random.Random(1), {name: TUNING[name] + 3 * NUDGES[name] * (-1) ** i for i, name in enumerate(NUDGES)}
    values = {name: TUNING[name] for name in NUDGES}
    for pair in range(3000):
        nudges = nudges_for(pair, list(values))
        slope = sum((best[name] - values[name]) * nudges[name] / NUDGES[name] ** 2 for name in values)
        values = learned(values, pair, 0.05 * slope + rng.choice((-0.5, 0, 0.5)), pair / 3000)
    assert all(abs(values[name] - best[name]) < NUDGES[name] for name in values)


def test_a_run_goes_on_from_its_file_and_refuses_other_constants(tmp_path):
    path, names = tmp_path / "run.json", ["reduction_base"]
    path.write_text(f'{{"pairs": {ROUND_PAIRS}, "values": {{"reduction_base": 500}}}}')
    value = tune(path, names, 2 * ROUND_PAIRS, 200, 1)["reduction_base"]
    assert value == pytest.approx(500, abs=20)
    assert f'"pairs": {2 * ROUND_PAIRS}' in path.read_text()
    assert '"reduction_base": 500}' not in path.read_text()
    with pytest.raises(ValueError, match="other constants"):
        tune(path, ["window"], 100, 200, 1)
