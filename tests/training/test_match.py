import shlex
import sys

import pytest

from dama_engine import Engine, Game, Limit, Position
from training.adjudication import Adjudicator
from training.layout import untrained_weights
from training.match import match
from training.openings import uneven_opening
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


def test_uneven_openings_repeat_differ_and_give_one_side_a_lead():
    games = [uneven_opening(seed) for seed in range(12)]
    assert uneven_opening(3) == games[3]
    assert len(set(games)) == 12
    leads = sorted(abs(Engine(hash_mb=1).search(game, Limit(nodes=5000)).score) for game in games)
    assert 0.2 < leads[6] < 1


@pytest.mark.parametrize(
    ("white", "black", "result"), [(3, -3, 1), (-3, 3, 0), (0.05, 0, 0.5), (3, 3, None), (3, None, None), (1, -1, None)]
)
def test_a_game_is_adjudicated_only_by_scores_that_agree(white, black, result):
    game, adjudicator = Game(Position.from_fen("W:Wa2,c2,e2:Bb7,d7,f7")), Adjudicator()
    for move in ["a2-b2", "b7-a7", "b2-a2", "a7-b7"] * 8:
        adjudicator.hear(game, (white, black)[game.position.turn])
        game = game.after(move)
    assert adjudicator.result(game) == result
