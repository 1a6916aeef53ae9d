"""Which puzzles a player is given, and that each player has their own."""

from unittest.mock import ANY

import pytest

from dama_engine.coach import Theme
from dama_qt.base.history import PuzzleTried, read_history
from dama_qt.base.player_file import FIRST, Experience
from dama_qt.features.play.feature import Play
from dama_qt.features.puzzles.feature import Puzzles
from dama_qt.pages.requests import PractiseMistakes, RememberMistakes, TrainTheme


def is_gentle(solver):
    return len(solver.board.shown_pieces()) <= 12 and len(solver.rest[::2]) <= 2 and solver.says.startswith("Win")


@pytest.mark.parametrize("results", ["++++++++++", "----------", "+-++>+>+-+++"])
def test_a_novice_gets_ten_short_puzzles_with_few_pieces_however_they_go(solver, results):
    solver.user.feature(Play).begin(is_first_start=True)
    solver.open()
    solver.user.go("Play")
    solver.user.click("New to dama")
    solver.open()
    for result in results:
        assert is_gentle(solver)
        if result == ">":
            solver.click("Harder")
            continue
        solver.solve() if result == "+" else solver.click("Solution")
        solver.click("Next puzzle")
    assert len(solver.trainer.rating.standing.seen) == 10


@pytest.mark.parametrize(("experience", "clicks"), [(Experience.NEW, 0), (Experience.SKIPPED, 2)])
def test_the_easiest_are_for_white_with_few_men_and_no_king_and_vary(solver, experience, clicks):
    solver.user.app.progress.answer(experience)
    solver.open()
    for _ in range(clicks):
        solver.click("Easier")
    for theme in Theme.TWO_FOR_ONE, Theme.CAPTURE_CHOICE, Theme.DOUBLE_ATTACK:
        pieces = solver.board.shown_pieces().values()
        assert solver.says.startswith("Win with White") and theme in solver.attempt.puzzle.themes
        assert ("Choose the capture" in solver.says) == (theme == Theme.CAPTURE_CHOICE)
        assert is_gentle(solver) and not any(piece.is_king for piece in pieces)
        assert not solver.user.page.easier.isEnabled()
        solver.click("Solution")
        solver.click("Next puzzle")


def test_the_puzzle_of_the_day_leads_a_novice_to_no_larger_one(solver):
    solver.user.app.progress.answer(Experience.NEW)
    solver.open()
    for _ in range(2):
        solver.click("Daily")
        assert is_gentle(solver)
        solver.solve()
        solver.click("Rated puzzles")
        assert is_gentle(solver)


def test_the_answer_sets_the_first_puzzle(solver):
    solver.open()
    ratings = []
    for experience in Experience.NEW, Experience.PLAYS, Experience.STRONG:
        solver.user.app.progress.answer(experience)
        ratings.append(solver.attempt.puzzle.rating)
    assert ratings[0] < 1000 < ratings[1] < 1400 < ratings[2]


def test_three_misses_bring_even_a_settled_rating_to_an_easy_puzzle(solver):
    rating = {"value": 1900, "deviation": 60, "volatility": 0.06}
    solver.user.app.progress.update("puzzles", lambda _: {"version": 1, "rating": rating})
    solver.open()
    for _ in range(3):
        assert solver.attempt.puzzle.rating > 1400
        solver.click("Solution")
        solver.click("Next puzzle")
    assert is_gentle(solver) and solver.attempt.puzzle.rating < 1000
    solver.solve()
    solver.click("Next puzzle")
    assert solver.attempt.puzzle.rating > 1400


def test_easier_and_harder_deal_at_once_cost_nothing_and_are_remembered(solver):
    solver.user.app.progress.answer(Experience.STRONG)
    ratings = [solver.open().rating]
    for button in "Harder", "Easier", "Easier", "Easier":
        solver.click(button)
        ratings.append(solver.attempt.puzzle.rating)
    assert ratings == pytest.approx([1600, 1900, 1600, 1300, 1000], abs=100)
    assert not solver.user.page.easier.isEnabled()
    assert solver.figures == ["1600?", "0"] and not solver.trainer.rating.standing.met
    solver.user.restart()
    assert solver.user.go("Puzzles").attempt.puzzle.rating == pytest.approx(1000, abs=100)


def test_a_theme_is_trained_on_request_until_its_button_is_clicked(solver):
    solver.user.send(TrainTheme("king-hunt"))
    solver.settle()
    for _ in range(2):
        assert Theme.KING_HUNT in solver.attempt.puzzle.themes
        solver.solve()
        solver.click("Next puzzle")
    solver.click("King hunt")
    assert solver.trainer.rated.theme is None and not solver.panel.rating.theme.isVisible()


def test_each_player_has_their_own_puzzles_history_and_summary(solver, blunders):
    user, progress = solver.user, solver.user.app.progress
    solver.open()
    solver.click("Harder")
    puzzle = solver.attempt.puzzle
    solver.solve()
    figures = solver.figures
    solver.click("Rush")
    solver.click("Start")
    progress.switch_to(progress.add("Ayşe").player)
    solver.open()
    assert (solver.figures, solver.trainer.rated.shift, solver.trainer.rated.is_current) == (["900?", "0"], 0, True)
    assert not solver.trainer.rush.run.is_running
    user.send(RememberMistakes(blunders, FIRST))
    first, second = (user.feature(Puzzles).summary(file) for file in (progress.of(FIRST), progress.file))
    assert (f"{first.rating}?", first.tried, first.mistakes_due) == (figures[0], 1, 2)
    assert (second.rating, second.tried, second.mistakes_due) == (None, 0, 0)
    assert read_history(progress.of(FIRST).history_path) == [PuzzleTried(puzzle.themes, True, first.rating, ANY)]
    assert read_history(progress.file.history_path) == []
    progress.switch_to(FIRST)
    solver.open()
    assert solver.figures == figures
    user.send(PractiseMistakes())
    solver.settle()
    assert solver.sees(blunders[0].game.position)
