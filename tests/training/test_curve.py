import numpy as np
import pytest

from training.curve import fit


def test_the_fit_recovers_the_slope_that_drew_the_results():
    rng = np.random.default_rng(1)
    scores = rng.normal(0, 2, 20_000)
    results = rng.random(len(scores)) < 1 / (1 + np.exp(-0.7 * scores))
    assert fit(scores, results.astype(float)) == pytest.approx(0.7, abs=0.03)
