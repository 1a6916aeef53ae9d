from types import SimpleNamespace

import pytest

from dama_qt.features.puzzles import rush
from dama_qt.features.puzzles.rating import PuzzleRating


@pytest.fixture
def clock(solver, monkeypatch):
    """The rush has begun, and its time passes only when a test says so."""
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(rush, "monotonic", lambda: clock.now)
    monkeypatch.setattr(rush, "PAUSE_MS", 1)
    solver.open()
    solver.click("Rush")
    solver.click("Start")
    return clock


def answer(solver, *, is_right):
    attempt = solver.attempt
    *moves, last = solver.rest[::2]
    if is_right:
        for move in moves:
            solver.play(move)
        solver.play(last, settle=False)
    else:
        solver.err(settle=False)
    solver.user.wait_until(lambda: solver.attempt is not attempt)
    solver.settle()


def test_a_rush_lasts_three_minutes_and_keeps_the_best_score_but_no_rating(solver, clock, launch):
    for key in "H", "S":
        solver.press(key)
    assert solver.attempt.result is None
    for _ in range(2):
        answer(solver, is_right=True)
    assert PuzzleRating(launch().progress.file).standing.best_rush == 2  # even if the app is killed now
    clock.now = 179
    solver.user.wait_until(lambda: solver.panel.rush.clock.number.text() == "0:01.0")
    clock.now = 180
    solver.user.wait_until(lambda: solver.says.startswith("A new best! You solved 2 "))
    solver.click("Once more")
    solver.click("Stop")  # the second click of a double one
    clock.now += 5
    answer(solver, is_right=True)
    solver.click("Stop")
    card = solver.panel.rush
    assert (card.score.number.text(), card.best.number.text()) == ("1", "2")
    assert "new best" not in solver.says
    solver.click("Rated")
    assert solver.figures == ["900?", "0"]


def test_three_misses_end_it_and_can_be_retried(solver, clock):
    for _ in range(3):
        answer(solver, is_right=False)
    assert solver.says.startswith("Three misses")
    dealt = solver.trainer.rush.run.dealt
    solver.click("Missed ones")
    assert set(solver.trainer.browse.listed) == set(dealt)


def test_it_goes_on_through_a_change_of_language_and_ends_with_its_tab(solver, clock):
    attempt = solver.attempt
    solver.user.change_language("tr")
    assert solver.attempt is attempt and solver.trainer.rush.run.is_running
    solver.press("1")
    assert not solver.trainer.rush.run.is_running and solver.attempt is not attempt


def test_its_clock_runs_on_while_another_page_is_open(solver, clock):
    answer(solver, is_right=True)
    solver.user.go("Games")
    clock.now = 181
    solver.user.wait_until(lambda: solver.trainer.rush.run.is_over)
    solver.user.go("Puzzles")
    assert solver.says.startswith("A new best! You solved 1 ")
