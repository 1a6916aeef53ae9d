import json
import os
import subprocess
import sys

import pytest

from dama_engine import Engine, Game, MoveError, Position, Rules, Side, StopFlag
from dama_engine.coach import Goal, Solutions, check_problem, shipped_puzzles
from dama_engine.tables import verdict

SHOT = "W:Wc3,f3,h3,h4:BKb4,e6"


def moves_of(fen, text):
    game = Game(Position.from_fen(fen))
    for move in text.split():
        game = game.after(move)
    return game.moves


def check(fen, line="", rules=Rules.TUDAF):
    return check_problem(Engine(hash_mb=1), Position.from_fen(fen), rules, moves_of(fen, line), nodes=25_000)


def written(moves):
    return " ".join(map(str, moves))


def solve(*arguments, **environment):
    command = [sys.executable, "-m", "dama_engine", "solve", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment)


def test_easy_shipped_puzzles_are_unique():
    for puzzle in [each for each in shipped_puzzles() if each.goal == Goal.WIN][:300:30]:
        found = check(puzzle.position.fen)
        assert (found.verdict, found.others) == (Solutions.UNIQUE, ())
        assert puzzle.accepts(0, found.line[0])


def test_a_lead_is_not_called_proven():
    found = check("W:Wc2,d2,g2,h2,a3,d3,f3,g3,h3,g4,h4,c5:Bb3,e5,g5,h5,a6,b6,c6,d6,f6,g6,h6,e7,h7")
    assert (found.verdict, str(found.line[0]), found.is_proven) == (Solutions.UNIQUE, "c5xc7", False)


@pytest.mark.parametrize(
    "fen",
    ["W:Wa2:Ba3", "W:Wa2:B", "W:W:Bh7", "W:Wa2:Ba3,a4,b2,c2", "W:WKa1,Kb2:BKg7,Kh8"],
    ids=["one piece each", "no defender", "no solver", "blocked", "drawn ending"],
)
def test_no_win_is_certain_where_the_rules_or_the_tables_say_so(fen):
    found = check(fen)
    assert (found.verdict, found.line, found.is_proven, found.is_exhaustive) == (Solutions.NONE, (), False, True)


def test_the_rules_decide_whether_lone_pieces_play_on():
    found = check("W:Wa2:Ba3", rules=Rules.CASUAL)
    assert (found.verdict, written(found.line), found.is_proven) == (Solutions.UNIQUE, "a2xa4", True)


def test_the_start_has_no_win_but_that_is_not_certain():
    found = check(Position.start().fen)
    assert (found.verdict, found.is_exhaustive) == (Solutions.NONE, False)


def test_a_forced_first_move_must_win_like_any_other():
    assert written(check("W:Wc3,h3,h4:BKg4,e6").line) == "h4xf4"
    assert check("W:Wa2,h2:Ba3,Kc8,Kd8,Ke8").verdict is Solutions.NONE


def test_two_routes_of_one_move_are_one_solution_and_the_authors_route_is_kept():
    fen = "W:WKb2,h2:Bb3,c4,d3,c2"
    routes = [move for move in Position.from_fen(fen).legal_moves() if move.end == move.start]
    assert len(routes) == 2
    for route in routes:
        found = check(fen, str(route))
        assert found.line == (route,)
        assert route.key not in {way.move.key for way in found.others}


def test_another_landing_square_is_told_from_another_idea():
    found = check("W:WKb1,Kc1:Bd4,Ke8")
    assert found.verdict is Solutions.SEVERAL
    assert [(way.ply, way.is_other_landing) for way in found.others] == [(2, True), (2, True)]


def test_a_slower_win_is_another_solution():
    assert any(way.is_slower and way.is_proven for way in check("W:WKa1,Kb2,Kc3:BKh8").others if way.ply == 0)


def test_a_move_that_only_loses_time_is_no_solution():
    fen = "W:Wf4,a7,c7:BKf1"

    def wins(line):
        game = Game(Position.from_fen(fen))
        for move in line.split():
            game = game.after(move)
        return {str(move) for move in game.position.legal_moves() if verdict(game.after(move)).winner == Side.WHITE}

    assert wins("") == {"f4-e4", "f4-g4"}
    assert wins("f4-g4 f1-g1") == {"g4-f4"}  # and g1-f1 is the start again
    found = check(fen)
    assert str(found.line[0]) == "f4-e4"
    assert all(way.ply for way in found.others)


def test_the_authors_line_is_followed_and_finished():
    found = check(SHOT, "f3-f4 b4xg4")
    assert (found.verdict, written(found.line), found.flaw) == (Solutions.UNIQUE, "f3-f4 b4xg4 h4xf4", None)


def test_the_authors_failing_move_is_named_with_its_refutation():
    found = check(SHOT, "h3-g3")
    assert (found.flaw.ply, str(found.flaw.move), str(found.line[0])) == (0, "h3-g3", "f3-f4")
    assert len(found.flaw.line) > 1


def test_a_save_is_checked_for_holding():
    puzzle = next(each for each in shipped_puzzles() if each.goal == Goal.SAVE)
    wrong = next(move for move in puzzle.position.legal_moves() if not puzzle.accepts(0, move))
    for line, flaw in (puzzle.line, None), ((wrong,), wrong):
        found = check_problem(Engine(hash_mb=1), puzzle.position, line=line, goal=Goal.SAVE, nodes=25_000)
        assert (found.verdict, found.flaw and found.flaw.move) == (Solutions.UNIQUE, flaw)
        assert puzzle.accepts(0, found.line[0])


def test_searches_too_short_to_rule_out_a_win_do_not_say_none():
    found = check_problem(Engine(hash_mb=1), Position.start(), seconds=0.5, nodes=10_000)
    assert found.verdict is Solutions.UNDECIDED


def test_an_illegal_line_is_refused():
    with pytest.raises(MoveError):
        check_problem(Engine(hash_mb=1), Position.start(), line=moves_of(SHOT, "f3-f4 b4xg4"))


def test_a_check_without_time_claims_nothing():
    stop = StopFlag()
    stop.set()
    for limit in {"seconds": 0}, {"stop": stop}:
        found = check_problem(Engine(hash_mb=1), Position.from_fen(SHOT), **limit)
        assert (found.verdict, found.line, found.is_proven) == (Solutions.UNDECIDED, (), False)


@pytest.mark.parametrize("searches", range(1, 4))
def test_a_check_stopped_part_way_never_calls_a_late_double_unique(searches):
    stop, begun = StopFlag(), []

    class Stopping(Engine):
        def _begin_full(self, *arguments):
            begun.append(arguments)
            if len(begun) > searches:
                stop.set()
            return super()._begin_full(*arguments)

    position = Position.from_fen("W:We2,c3,b4,d4,d5,Kd8:Bh3,f4,a5,g5,a7,Kf7")
    assert check_problem(Stopping(hash_mb=1), position, nodes=25_000, stop=stop).verdict is Solutions.UNDECIDED


def test_solve_prints_one_line_of_json():
    done = solve("--fen", "W:WKb1,Kc1:Bd4,Ke8")
    fields = json.loads(done.stdout)
    assert (done.returncode, list(fields)) == (0, ["verdict", "proven", "line", "others"])
    assert (fields["verdict"], fields["proven"], fields["line"][:2]) == ("several", True, ["c1-c4", "d4xb4"])
    ends = {fields["line"][2], *(other["move"] for other in fields["others"] if other["ply"] == 2)}
    assert ends == {"b1xb8xf8", "b1xb8xg8", "b1xb8xh8"}


def test_solve_needs_no_tables(tmp_path):
    done = solve("--fen", "W:Wa2,h2:Ba3,b4,c5", "--seconds", "60", DAMA_TABLES=str(tmp_path))
    assert json.loads(done.stdout) == {"verdict": "unique", "proven": True, "line": ["a2xa4xc4xc6"], "others": []}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--fen"),
        (["--fen", "W:Wa9:Bh7"], "a9"),
        (["--fen", SHOT, "--seconds", "nan"], "seconds"),
        (["--fen", SHOT, "--seconds", "1e-9"], "time ran out"),
    ],
)
def test_solve_says_why_it_has_no_answer(arguments, cause):
    done = solve(*arguments)
    assert done.returncode and cause in done.stderr
    assert not done.stdout
