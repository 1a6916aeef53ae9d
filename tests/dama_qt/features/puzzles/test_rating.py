from datetime import date, timedelta

import pytest

from dama_engine.coach import Theme, shipped_puzzles
from dama_qt.base.glicko import Rating
from dama_qt.features.puzzles.choosing import daily_puzzle, next_puzzle, rush_puzzle
from dama_qt.features.puzzles.kinds import Daily, Size
from dama_qt.features.puzzles.rating import Standing


def standing(rating=1500, seen=(), **rest):
    return Standing(Rating(rating), seen=tuple(seen), **rest)


def test_the_worked_example_in_glickmans_paper():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    value, deviation, volatility = Rating(1500, 200, 0.06).after(results)
    assert value == pytest.approx(1464.06, abs=0.015)  # the paper rounds as it goes
    assert deviation == pytest.approx(151.52, abs=0.01)
    assert 0.05999 <= volatility < 0.06


def test_a_rating_settles_with_results_and_grows_uncertain_again_with_rest():
    rating = Rating()
    for number in range(30):
        assert rating.is_provisional or number > 5
        rating = rating.after([(Rating(rating.value, 100), number % 2)])
    assert not rating.rested(7).is_provisional
    assert rating.rested(120).is_provisional
    assert rating.rested(10**6) == rating._replace(deviation=350)
    assert rating.rested(-5) == rating


def test_a_great_upset_raises_volatility():
    assert Rating(1500, 50).after([(Rating(2500, 50), 1)] * 5).volatility > 0.06


def test_the_next_puzzle_follows_the_rating():
    puzzles = shipped_puzzles()
    ratings = sorted(puzzle.rating for puzzle in puzzles)
    assert next_puzzle(puzzles, standing(100)).rating < 1000
    assert next_puzzle(puzzles, standing(4000)).rating >= ratings[-25]


def test_none_repeats_until_all_are_met_and_then_the_oldest_does():
    puzzles, seen = shipped_puzzles()[:60], []
    for _ in puzzles:
        seen.append(next_puzzle(puzzles, standing(seen=seen)).id)
    assert len(set(seen)) == len(puzzles)
    assert next_puzzle(puzzles, standing(seen=seen)).id == seen[0]


@pytest.mark.parametrize("theme", Theme)
def test_a_theme_narrows_the_choice(theme):
    assert theme in next_puzzle(shipped_puzzles(), standing(), theme).themes
    assert next_puzzle([each for each in shipped_puzzles() if theme not in each.themes], standing(), theme) is None


@pytest.mark.parametrize(
    ("size", "moves", "ratings"),
    [
        (Size.SMALL, (1, 2), range(1000)),
        (Size.MEDIUM, (2, 3), range(1000, 1500)),
        (Size.LARGE, range(3, 99), range(1500, 4000)),
    ],
)
def test_the_puzzle_of_the_day_has_its_size_and_depends_on_the_date_alone(size, moves, ratings):
    puzzles = shipped_puzzles()
    days = [Daily(date(2027, 1, 1) + timedelta(number), size) for number in range(15)]
    chosen = [daily_puzzle(puzzles, day) for day in days]
    assert len(set(chosen)) == 15
    assert all(len(puzzle.line[::2]) in moves and puzzle.rating in ratings for puzzle in chosen)
    assert chosen == [daily_puzzle(puzzles[::-1], day) for day in days]


def test_a_rush_climbs_and_differs_from_run_to_run():
    runs = [], []
    for number, dealt in enumerate(runs):
        for _ in range(20):
            dealt.append(rush_puzzle(shipped_puzzles(), number, dealt))
        assert len(set(dealt)) == 20
        assert dealt[0].rating < 800 < 1200 < dealt[-1].rating
    assert len(set(runs[0]) & set(runs[1])) < 10


def test_a_line_just_met_does_not_come_again_in_another_position():
    lines = {}
    for puzzle in shipped_puzzles():
        if puzzle.solver_moves > 1:
            lines.setdefault(tuple(puzzle.row.split()[6:9]), []).append(puzzle)
    first, twin, *_ = next(twins for twins in lines.values() if len(twins) > 1)
    assert first.line[:3] == twin.line[:3]
    for other in [twins[0] for twins in lines.values() if first not in twins][:20]:
        assert next_puzzle([first, twin, other], standing(twin.rating, [first.id])) == other
    assert next_puzzle([first, twin], standing(seen=[first.id])) == twin
