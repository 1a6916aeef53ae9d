from functools import cache

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine.coach import Goal, shipped_puzzles
from dama_engine.pdn import read_games
from dama_qt.features.library.feature import Library
from dama_qt.features.puzzles.sets import judging
from dama_qt.game.problem_tags import problem_goal, problem_start, puzzle_record
from dama_qt.pages.requests import SolveCollection

WON = '[FEN "W:WKa1,Kb1,c2,d2:Bh7,g7"]'
LEVEL = '[FEN "W:Wa2,b2,c2,d2:Be7,f7,g7,h7"]'


def record_of(text):
    game = next(read_games(f'[GameType "30"] {text}'))
    assert not game.error
    return game.record


@cache
def combination():
    return next(p for p in shipped_puzzles() if p.solver_moves == 2 and p.goal == Goal.WIN and p.rating < 800)


def other_move(puzzle):
    return next(move for move in puzzle.position.legal_moves() if not puzzle.accepts(0, move))


def wait_for_the_set(solver):
    solver.user.wait_until(lambda: not solver.trainer.problems.is_busy)
    solver.settle()


def open_set(solver, *records):
    done = []
    solver.user.app.collections.add("Week 1", records, done.append)
    solver.user.wait_until(lambda: bool(done))
    solver.user.send(SolveCollection("Week 1"))
    wait_for_the_set(solver)


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(judging, "_SOLVING", judging.Limit(nodes=50_000))
    monkeypatch.setattr(judging, "_LOOK", judging.Limit(nodes=20_000))


@pytest.mark.parametrize(
    ("text", "plies", "goal"),
    [
        ("1. a2-a3 h7-h6 *", 0, None),
        ('[Result "1-0"] 1. a2-a3 h7-h6', 0, Goal.WIN),
        ('[Result "0-1"] 1. a2-a3 h7-h6', 1, Goal.WIN),
        ('[DamaGoal "Save"] 1. a2-a3?? h7-h6 *', 1, Goal.SAVE),
        ('[Result "1/2-1/2"] 1. a2-a3? (1. b2-b3) h7-h6', 0, Goal.SAVE),
    ],
)
def test_who_solves_and_for_what(text, plies, goal):
    record = record_of(f"{LEVEL} {text}")
    assert (problem_start(record).game.plies, problem_goal(record)) == (plies, goal)


def test_a_set_hides_its_answers_and_keeps_the_place_but_not_the_rating(solver, user):
    first = puzzle_record(combination(), "<i>First")
    first.root.comment, first.root.children[0].comment = "Look for a gift.", "The point."
    open_set(solver, record_of("1. a3-a4 *"), first, record_of(f"{LEVEL} 1. a2-a3 *"))
    assert solver.says.startswith("Win with") and "<i>First\nLook for a gift." in solver.says
    assert not user.page.document().record.root.children and solver.panel.note.text().endswith(": 1.")
    solver.play(other_move(combination()))
    assert solver.says.startswith("Not that move")
    solver.click("Try again")
    solver.play(combination().line[0])
    assert "The point." not in solver.says
    solver.solve()
    assert solver.says.startswith("Solved in the end") and "The point." in solver.says
    solver.click("Next")
    user.restart()
    solver = type(solver)(user)
    solver.open()
    solver.click("Mine")
    assert solver.panel.own.list.item(0).text() == "Week 1\nSolved: 0 of 2"
    solver.click("Solve")
    wait_for_the_set(solver)
    assert solver.says.startswith("White to move")
    solver.play("b2-b3")
    assert solver.says.startswith("A good move")
    solver.play("a2-a3")
    solver.click("Next")
    assert "1 of 2" in solver.says
    solver.click("Try the rest")
    solver.solve()
    solver.click("Next")
    assert solver.says.startswith("All solved!") and user.app.progress.value("puzzles") is None


def test_the_authors_marks_decide_and_the_engine_weighs_the_rest(solver):
    tried = puzzle_record(combination(), "")
    tried.root.add(other_move(combination())).comment = "Too slow."
    marked = record_of(f"{LEVEL} 1. a2-a3 (1. b2-b3? {{Loose.}}) (1. c2-c3 h7-h6 2. c3-c4) *")
    open_set(solver, tried, marked, record_of(f"{WON} 1. a1-a6 {{Cuts them off.}} *"))
    solver.play(other_move(combination()))
    assert solver.says.startswith("A fair try") and "Too slow." in solver.says and solver.attempt.result is None
    solver.pick(solver.panel.problems.problem, "2 of 3")
    solver.play("c2-c3")
    solver.play("c3-c4")
    assert solver.says.startswith("Solved!")
    solver.click("Next")
    solver.play("c2-c3")
    assert solver.says.startswith("Solved! That wins too.") and "a1-a6\nCuts them off." in solver.says
    QTest.keyClick(solver.panel.problems.problem, Qt.Key.Key_Up)
    solver.settle()
    solver.play("b2-b3")
    assert "as a mistake" in solver.says and "Loose." in solver.says and solver.attempt.result is False


def test_a_position_with_no_moves_gets_the_engines_answer_or_is_skipped(solver):
    open_set(solver, record_of(f"{LEVEL} *"), record_of(f'[FEN "{combination().position.fen}"] *'))
    assert solver.says.startswith("Skipped")
    solver.click("Next")
    wait_for_the_set(solver)
    assert "the engine's" in solver.panel.note.text() and solver.rest[0].key == combination().line[0].key
    solver.solve()
    solver.click("Next")
    assert "1 of 1" in solver.says
    solver.user.send(SolveCollection("Week 1"))
    wait_for_the_set(solver)
    assert solver.says.startswith("All solved!")
    solver.click("Mine")
    assert solver.panel.own.list.item(0).text() == "Week 1\nSolved: 1 of 1"


def test_puzzles_chosen_in_the_list_become_a_set_with_their_solutions(solver, user):
    solver.open()
    solver.click("Browse")
    view = solver.panel.browser.list
    third = view.visualRect(view.model().index(2)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier, third)
    chosen = solver.trainer.browse.listed[0:3:2]
    solver.click("Add to Collection… (2)")
    QTest.keyClicks(user.dialog().name, "Week 1\r")
    user.wait_until(lambda: user.app.collections.names == ["Week 1"])
    open_set(solver)
    for puzzle, number in zip(chosen, (1, 3), strict=True):
        assert solver.sees(puzzle.position) and solver.rest == puzzle.line and f"Dama puzzle {number}" in solver.says
        solver.solve()
        solver.click("Next")


def test_a_renamed_set_stays_on_the_list_at_its_place(solver, user):
    open_set(solver, puzzle_record(combination(), ""), record_of(f"{LEVEL} 1. a2-a3 *"))
    solver.solve()
    user.feature(Library).changes.rename("Week 1", "Shots")
    user.wait_until(lambda: user.feature(Library).games.collection == "Shots")
    solver.click("Next")
    assert solver.panel.problems.name.text() == "Shots"
    solver.click("Mine")
    assert solver.panel.own.list.count() == 1 and solver.panel.own.list.item(0).text() == "Shots\nSolved: 1 of 2"


def test_an_online_game_bars_a_set_until_it_ends(solver, user, set_help):
    open_set(solver, puzzle_record(combination(), "Shot"))
    set_help(False)
    user.send(SolveCollection("Week 1"))
    wait_for_the_set(solver)
    assert solver.attempt is None and "online game" in solver.says and "Shot" not in solver.says
    assert not solver.sees(combination().position) and not user.action("Next").isVisible()
    set_help(True)
    solver.settle()
    solver.solve()
    assert solver.says.startswith("Solved!")
