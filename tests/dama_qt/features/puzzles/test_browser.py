from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from dama_engine.coach import Theme, shipped_puzzles


def tick_missed_ones(solver):
    solver.user.rest()
    box = solver.panel.browser.only_missed
    QTest.mouseClick(box, Qt.MouseButton.LeftButton, pos=box.rect().topLeft() + QPoint(12, box.height() // 2))
    solver.settle()


def test_the_list_is_narrowed_and_previews_without_storing_anything(solver):
    solver.open()
    solver.click("Browse")
    card = solver.panel.browser
    assert card.count.text() == f"{len(shipped_puzzles())} puzzle(s)"
    assert [card.list.model().index(row).data().split(" · ")[0] for row in range(2)] == ["No. 1", "No. 2"]
    for box, text in (card.theme, "Breakthrough"), (card.length, "3 or 4 moves"), (card.difficulty, "Hard"):
        solver.pick(box, text)
    fitting = [each for each in shipped_puzzles() if Theme.BREAKTHROUGH in each.themes and each.rating >= 1500]
    assert set(solver.trainer.browse.listed) == {each for each in fitting if each.solver_moves in (3, 4)}
    assert "far row" in card.meaning.text()
    solver.user.rest()
    second = card.list.visualRect(card.list.model().index(1)).center()
    QTest.mouseClick(card.list.viewport(), Qt.MouseButton.LeftButton, pos=second)
    solver.settle()
    assert solver.sees(solver.trainer.browse.listed[1].position)
    QTest.keyClick(card.list, Qt.Key.Key_Down)
    solver.settle()
    assert solver.sees(solver.trainer.browse.listed[2].position)
    assert solver.user.app.progress.value("puzzles") is None
    solver.click("Train")
    assert solver.trainer.rated.is_current and Theme.BREAKTHROUGH in solver.attempt.puzzle.themes


def test_a_missed_puzzle_is_retried_until_it_is_solved_and_the_rating_stays(solver):
    missed = solver.open()
    solver.err()
    rating = solver.trainer.rating.standing.rating
    solver.click("Browse")
    tick_missed_ones(solver)
    assert solver.trainer.browse.listed == [missed]
    solver.click("Solution")
    assert not solver.panel.browser.isVisible()
    solver.click("List")
    assert solver.panel.browser.isVisible() and solver.sees(missed.position)
    solver.solve()
    solver.click("Next")
    assert solver.says.startswith("No puzzles") and solver.panel.browser.isVisible()
    assert solver.trainer.rating.standing.rating == rating


def test_a_solution_seen_in_the_list_earns_no_rating_later(solver):
    puzzle = solver.open()
    solver.click("Browse")
    solver.trainer.browse.preview(puzzle)
    solver.settle()
    solver.click("Solution")
    solver.click("Rated")
    solver.solve()
    assert solver.attempt.puzzle == puzzle and solver.figures == ["900?", "0"]
