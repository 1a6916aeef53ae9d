from dama_engine.coach import shipped_puzzles
from dama_qt.features.puzzles.choosing import daily_puzzle
from dama_qt.features.puzzles.feature import Puzzles
from dama_qt.features.puzzles.kinds import Daily, Size
from dama_qt.pages.requests import OpenDailyPuzzle
from dama_qt.ui.icons import icon


def has_tick(solver):
    """On the tab, which the Today card must agree with."""
    user = solver.user
    is_ticked = user.action("Puzzle of the day").icon().pixmap(24).toImage() == icon("tick").pixmap(24).toImage()
    assert is_ticked == user.feature(Puzzles).summary(user.app.progress.file).is_daily_solved
    return is_ticked


def marks(solver):
    return [action.toolTip() for action in solver.panel.daily.sizes.values()]


def test_the_three_sizes_follow_each_other_count_once_and_change_overnight(solver, calendar):
    solver.user.send(OpenDailyPuzzle())
    solver.settle()
    for size, way_on in zip(Size, ["Next puzzle", "Next puzzle", "Rated puzzles"], strict=True):
        assert solver.attempt.puzzle == daily_puzzle(shipped_puzzles(), Daily(calendar.day, size))
        solver.solve()
        assert has_tick(solver)
        solver.click(way_on)
    rating = solver.figures
    assert rating[1] == "3"
    solver.press("2")
    assert "met this puzzle before" in solver.panel.note.text()
    solver.click("Solution")
    assert marks(solver) == ["Solved"] * 3
    solver.click("Rated")
    assert solver.figures == rating
    solver.click("Daily")
    solver.user.click("Play")
    calendar.advance(1)
    solver.open()
    assert solver.attempt.daily.day == calendar.day
    assert marks(solver) == ["Not tried yet"] * 3 and not has_tick(solver)


def test_a_missed_one_never_shows_a_tick(solver):
    solver.open()
    solver.click("Daily")
    solver.click("Medium")
    solver.err()
    solver.solve()
    assert not has_tick(solver)
    solver.click("Medium")
    solver.solve()
    assert marks(solver) == ["Not tried yet", "Missed", "Not tried yet"] and not has_tick(solver)


def test_one_solved_after_midnight_ticks_nothing_of_the_new_day(solver, calendar):
    solver.open()
    solver.click("Daily")
    calendar.advance(1)
    solver.solve()
    assert not has_tick(solver)
    solver.click("Next puzzle")
    assert solver.attempt.daily.day == calendar.day
