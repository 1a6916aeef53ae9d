import shlex
import sys

import pytest

from dama_engine import Limit
from training.layout import untrained_weights
from training.match import match
from training.players import Contestant
from training.selfplay import load_samples, play_batch
from training.sprt import BOUND, Tally


def test_a_hub_engine_beats_the_lowest_level_and_the_test_stops_early():
    hub = Contestant(f"{shlex.quote(sys.executable)} -m dama_engine hub")
    tally = match([hub, Contestant(settings={"strength": "1"})], Limit(nodes=2000), 200, cores=1, sprt=(0, 100))
    assert tally.score > 0.9
    assert len(tally.pairs) < 20


def test_even_play_refutes_a_lead():
    even = Tally([(1, 0), (1, 1), (0, 0), (0.5, 0.5)] * 500)
    assert even.log_likelihood_ratio(0, 20) < -BOUND
    assert Tally([(1, 0.5), (0.5, 0)] * 9 + [(1, 0.5)] * 2).score == pytest.approx(0.525)


def test_self_play_repeats_and_its_chances_follow_its_scores(tmp_path):
    path = tmp_path / "0.samples"
    runs = []
    for _ in range(2):
        play_batch(untrained_weights(), 120, 300, 5, path)
        runs.append(load_samples([path]))
    samples = runs[0]
    assert samples.tobytes() == runs[1].tobytes()
    assert (
        samples["chance"][samples["score"] > 200].mean() > 0.7 > 0.3 > samples["chance"][samples["score"] < -200].mean()
    )
