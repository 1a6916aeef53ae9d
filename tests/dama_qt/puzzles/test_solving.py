from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine import Side
from dama_engine._coach.puzzles import Theme, shipped_puzzles
from dama_qt.puzzles.choosing import daily_puzzle, next_puzzle
from dama_qt.puzzles.ledger import Ledger
from dama_qt.puzzles.words import theme_words


def test_solving_a_puzzle_raises_rating_and_streak_and_tells_its_themes(solver):
    assert solver.trainer.attempt is None  # nothing is loaded before the page is shown
    puzzle = solver.open()
    assert solver.sees(puzzle.position)
    assert solver.board.is_flipped == (puzzle.position.turn == Side.BLACK)
    assert solver.figures == ["1500?", "0"]
    assert "estimates from the engine" in solver.panel.note.text()
    assert "Puzzle rating" not in solver.says
    solver.solve()
    assert solver.says.startswith("Solved!")
    assert solver.board.advice.badge.text == "✓"
    assert all(theme_words(theme)[1] in solver.says for theme in puzzle.themes)
    assert solver.panel.standing.gain.text() == f"+{int(solver.figures[0][:-1]) - 1500}"
    assert solver.figures[1] == "1"

    end = solver.board.shown_pieces()
    for _ in puzzle.line:
        solver.press("Left")
    assert solver.sees(puzzle.position)
    solver.press("End")
    assert solver.board.shown_pieces() == end
    solver.click("Next puzzle")
    assert solver.attempt.puzzle != puzzle


def test_a_wrong_move_is_taken_back_and_rated_once_and_at_once(solver, launch):
    puzzle = solver.open()
    solver.err(settle=False)
    assert solver.board.advice.badge.text == "✗"
    after_restart = Ledger(launch().progress).standing
    assert after_restart.rating.value < 1500
    assert next_puzzle(shipped_puzzles(), after_restart) != puzzle
    solver.settle()
    assert solver.sees(puzzle.position)
    solver.err()
    solver.solve()
    assert solver.says.startswith("Solved in the end")
    assert solver.trainer.ledger.standing == after_restart


def test_the_hint_gives_the_piece_then_the_route_and_the_solution_plays_itself(solver):
    puzzle = solver.open()
    solver.press("N")
    assert solver.attempt.puzzle == puzzle  # there is no skipping
    solver.press("H")
    assert solver.board.advice.piece == puzzle.line[0].start
    assert str(puzzle.line[0]) not in solver.says
    assert solver.panel.standing.gain.text().startswith("−")
    solver.press("H")
    assert str(puzzle.line[0]) in solver.says
    solver.play(puzzle.line[0])
    assert solver.board.advice.piece is None
    solver.press("S")
    assert tuple(node.move for node in solver.attempt.moves) == puzzle.line
    assert solver.sees(solver.attempt.moves[-1].game.position)
    solver.press("N")
    assert solver.attempt.puzzle != puzzle


def test_a_double_click_on_next_does_not_spend_the_new_puzzle(solver):
    solver.open()
    solver.click("Solution")
    solver.user.click("Next puzzle")
    solver.puzzles.solution.trigger()
    assert (solver.attempt.result is None) == bool(solver.attempt.puzzle.lead_in)


def test_an_earlier_position_takes_no_move(solver):
    puzzle = solver.open()
    solver.play(puzzle.line[0])
    solver.press("Left")
    solver.press("Left")
    assert solver.sees(puzzle.position)
    assert "earlier position" in solver.says
    for square in puzzle.line[0].route:
        QTest.mouseClick(solver.board.viewport(), Qt.MouseButton.LeftButton, pos=solver.board.square_center(square))
    assert solver.sees(puzzle.position)
    solver.press("End")
    solver.solve()
    assert solver.attempt.result


def test_a_theme_is_chosen_by_keys(solver):
    solver.open()
    for theme in Theme:
        QTest.keyClick(solver.panel.standing.theme, Qt.Key.Key_Down)
        assert solver.trainer.theme == theme
        assert theme in solver.attempt.puzzle.themes


def test_the_puzzle_of_the_day_counts_once_and_changes_overnight(solver, calendar):
    solver.open()
    solver.click("Daily")
    assert solver.attempt.puzzle == daily_puzzle(shipped_puzzles(), calendar.day)
    solver.solve()
    standing = solver.trainer.ledger.standing
    assert (standing.daily, standing.streak) == (calendar.day, 1)
    solver.click("Rated puzzles")
    solver.press("2")
    assert "met this puzzle before" in solver.panel.note.text()
    solver.solve()
    assert solver.trainer.ledger.standing == standing
    solver.user.click("Play")
    calendar.advance(1)
    assert solver.open() == daily_puzzle(shipped_puzzles(), calendar.day)


def test_a_puzzle_is_solved_by_keys_alone(solver):
    window = solver.user.window
    solver.press(f"Ctrl+{[tab.iconText() for tab in window.pages.tabs].index('Puzzles') + 1}")
    for move in solver.attempt.puzzle.line[::2]:
        solver.press("/")
        QTest.keyClicks(window.focusWidget(), f"{move}\r")
        solver.settle()
    assert solver.attempt.result
    solver.press("N")
    assert solver.attempt.result is None
