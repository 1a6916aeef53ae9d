import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine import Side
from dama_engine.coach import Goal, shipped_puzzles
from dama_qt.features.puzzles.choosing import next_puzzle
from dama_qt.features.puzzles.modes import rated
from dama_qt.features.puzzles.rating import PuzzleRating
from dama_qt.features.puzzles.theme_words import theme_words
from dama_qt.features.puzzles.words import telling_themes
from dama_qt.game.session import Session
from dama_qt.pages.notation import FEDERATION, spelling


def deal(monkeypatch, puzzle):
    monkeypatch.setattr(rated, "next_puzzle", lambda *_: puzzle)


@pytest.fixture(autouse=True)
def combination(monkeypatch):
    """The first puzzle is one of several moves, after a lead-in."""

    def next_combination(puzzles, *rest):
        return next_puzzle([each for each in puzzles if each.solver_moves == 3 and each.goal == Goal.WIN], *rest)

    monkeypatch.setattr(rated, "next_puzzle", next_combination)


@pytest.mark.parametrize("goal", Goal)
@pytest.mark.parametrize("side", Side)
def test_a_puzzle_states_its_goal_and_again_after_a_wrong_move(solver, monkeypatch, goal, side):
    deal(monkeypatch, next(each for each in shipped_puzzles() if each.goal == goal and each.position.turn == side))
    solver.open()
    assert solver.panel.heading.text() == f"{'Save' if goal == Goal.SAVE else 'Win with'} {side.name.title()}"
    task = solver.panel.status.text()
    solver.err()
    assert solver.says.startswith(f"Not that move {task}")
    solver.solve()
    assert ("saves the game" in solver.says) == (goal == Goal.SAVE)


def test_solving_a_puzzle_raises_rating_and_streak_and_tells_its_themes(solver):
    assert solver.trainer.attempt is None  # nothing is loaded before the page is shown
    puzzle = solver.open()
    assert solver.sees(puzzle.position)
    assert solver.board.is_flipped == (puzzle.position.turn == Side.BLACK)
    assert solver.figures == ["900?", "0"]
    assert "Puzzle rating" not in solver.says
    solver.solve()
    assert solver.says.startswith("Solved!")
    assert solver.board.advice.badge.text == "✓"
    solver.user.window.resize(1200, 720)  # in a lower window, what a theme means is its tooltip
    solver.user.rest()
    assert all(theme_words(theme)[1] in solver.says for theme in telling_themes(puzzle)[:2])
    assert solver.panel.rating.gain.text() == f"+{int(solver.figures[0][:-1]) - 900}"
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
    after_restart = PuzzleRating(launch().progress.file).standing
    assert after_restart.rating.value < 900
    assert next_puzzle(shipped_puzzles(), after_restart) != puzzle
    solver.settle()
    assert solver.sees(puzzle.position)
    solver.err()
    solver.solve()
    assert solver.says.startswith("Solved in the end")
    assert solver.trainer.rating.standing == after_restart


def test_the_hint_gives_the_piece_then_the_route_and_the_solution_plays_itself(solver):
    puzzle = solver.open()
    solver.press("N")
    assert solver.attempt.puzzle == puzzle  # there is no skipping
    solver.press("H")
    assert solver.board.advice.piece == puzzle.line[0].start
    assert str(puzzle.line[0]) not in solver.says
    assert solver.panel.rating.gain.text().startswith("−")
    solver.press("H")
    assert str(puzzle.line[0]) in solver.says
    solver.play(puzzle.line[0])
    assert solver.board.advice.piece is None
    solver.press("S")
    assert solver.moves == puzzle.line
    assert solver.sees(solver.trainer.stepper.end.game.position)
    solver.press("N")
    assert solver.attempt.puzzle != puzzle


def test_a_double_click_on_next_does_not_spend_the_new_puzzle(solver):
    solver.open()
    solver.click("Solution")
    solver.user.click("Next puzzle")
    solver.user.page.solution.trigger()
    assert (solver.attempt.result is None) == bool(solver.attempt.puzzle.lead_in)


def test_an_earlier_position_takes_no_move(solver):
    puzzle = solver.open()
    solver.play(puzzle.line[0])
    solver.press("Left")
    solver.press("Left")
    assert solver.sees(puzzle.position)
    assert "earlier position" in solver.says
    for square in puzzle.line[0].route:
        QTest.mouseClick(solver.board, Qt.MouseButton.LeftButton, pos=solver.board.square_center(square))
    assert solver.sees(puzzle.position)
    solver.press("End")
    solver.solve()
    assert solver.attempt.result


def test_a_puzzle_is_solved_by_keys_alone(solver):
    window = solver.user.window
    solver.press("Ctrl+3")
    for move in solver.attempt.puzzle.line[::2]:
        solver.press("/")
        QTest.keyClicks(window.focusWidget(), f"{move}\r")
        solver.settle()
    assert solver.attempt.result
    solver.press("N")
    assert solver.attempt.result is None


def test_only_a_finished_puzzle_goes_to_analysis_and_the_game_in_play_is_left_alone(solver):
    user = solver.user
    user.start()
    user.tap("c3 c4")
    puzzle, page = solver.open(), user.page
    for keys in "Ctrl+T", "Ctrl+E":
        solver.press(keys)
        assert user.page is page
    assert not user.action("Play from Here…").isEnabled()
    solver.solve()
    solver.press("Left")
    shown, is_flipped = solver.board.position, solver.board.is_flipped
    user.press("Ctrl+T")
    document = user.page.document()
    assert user.page is not page
    assert (document.current.game.position, document.is_flipped) == (shown, is_flipped)
    assert document.record.end.game.moves[-len(puzzle.line) :] == puzzle.line
    assert user.library == [user.moves] == [["c3-c4"]]


def test_saving_and_copying_get_only_the_moves_shown_so_far(solver):
    puzzle, page = solver.open(), solver.user.page
    solver.press("H")
    assert page.document().record.end.game.position == puzzle.position
    solver.play(puzzle.line[0], settle=False)
    assert page.document().record.end.move == puzzle.line[0]
    solver.settle()
    assert page.document().record.end.game.moves[-2:] == puzzle.line[:2]


def test_a_change_of_language_keeps_the_puzzle_as_it_was(solver):
    puzzle = solver.open()
    solver.play(puzzle.line[0])
    solver.press("F")
    solver.press("H")

    def seen():
        return solver.board.shown_pieces(), solver.board.is_flipped, solver.board.advice.piece, solver.moves

    before = seen()
    solver.user.change_language("ar")
    assert seen() == before
    solver.solve()
    assert solver.attempt.is_over


def test_a_wrong_move_is_explained_on_request_but_not_online(solver, monkeypatch):
    puzzle = solver.open()
    solver.err()
    missed = solver.attempt.missed
    solver.click("Show why")
    first, reply, *_ = solver.moves
    assert first == missed and solver.attempt.is_refuted
    assert reply in puzzle.position.after(missed).legal_moves()
    assert solver.says.startswith("Not that move") and "Try something else" not in solver.says
    solver.click("Try again")
    assert solver.sees(puzzle.position)
    solver.user.click("Show why", solver.panel)
    monkeypatch.setattr(Session, "allows_help", False)
    solver.user.session.changed.emit()
    solver.press("W")
    assert solver.sees(puzzle.position) and not solver.moves


def test_a_hint_on_a_forced_move_is_free_and_follows_the_notation(solver, monkeypatch):
    def ends_by_force(puzzle):
        line = puzzle.line
        return len(line) == 3 and len(puzzle.position.after(line[0]).after(line[1]).legal_moves()) == 1

    deal(monkeypatch, puzzle := next(filter(ends_by_force, shipped_puzzles())))
    solver.user.settings.set(FEDERATION, True)
    solver.open()
    solver.play(puzzle.line[0])
    solver.press("H")
    solver.press("H")
    assert f"Play {spelling(federation=True)(solver.attempt.asked.game, puzzle.line[2])}." in solver.says
    solver.solve()
    assert solver.attempt.result and solver.attempt.gain > 0


def test_an_unfinished_puzzle_waits_while_another_tab_is_open(solver):
    puzzle = solver.open()
    solver.err()
    gain = solver.attempt.gain
    solver.click("Daily")
    solver.click("Large")
    solver.play(solver.rest[0])
    daily = solver.board.shown_pieces()
    solver.click("Mistakes")
    solver.click("Rated")
    assert solver.sees(puzzle.position) and solver.attempt.gain == gain
    solver.click("Daily")
    assert solver.board.shown_pieces() == daily


def test_the_card_holds_the_puzzle_with_the_most_themes(solver, monkeypatch):
    deal(monkeypatch, max(shipped_puzzles(), key=lambda puzzle: (len(puzzle.themes), len(puzzle.row))))
    puzzle = solver.open()
    solver.click("Solution")
    assert all(theme_words(theme)[0] in solver.says for theme in puzzle.themes)
    assert solver.panel.details.verticalScrollBar().maximum() == 0
