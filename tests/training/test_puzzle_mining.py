import random
import sys

import numpy as np
import pytest

from dama_engine import Engine, Game, Limit, Position
from dama_engine.coach.puzzles import HEADER, Goal, Puzzle, Theme, read_puzzles
from training.puzzles import __main__ as command
from training.puzzles.backwards import earlier_captures, earlier_steps
from training.puzzles.forks import steps_into_forks
from training.puzzles.growth import lengthened
from training.puzzles.journal import read_journal
from training.puzzles.lines import only_line
from training.puzzles.ratings import Effort, effort_of, rating_of
from training.puzzles.scout import Scout
from training.puzzles.selection import Find, Selection
from training.puzzles.themes import themes_of
from training.selfplay import SAMPLE

CHOICE = "W:Wa2,b6,Ka8:BKa3,e4,f4,a7", "a2xa4"
FORK = "B:Wb3,d3,f5:Bc4,d5,g6", "c4-c3 b3-b4 c3xe3"
RESCUE = "W:Wg3,Kg8:BKg1,b2,a5,a6", "g3-g4 g1xg6 g8xg2xa2"
SHOT = "W:Wc2,d2,e2,a3,e3,a4,c4,a5:BKf1,e5,f5,b6,h6,h7", "e3-f3 f1xf4xb4 a4xc4"
MIRRORED_SHOT = "B:WKc8,d4,c4,g3,a3,a2:Bf7,e7,d7,h6,d6,h5,f5,h4", "d6-c6 c8xc5xg5 h5xf5"
# Its scores lie far from the bars, so that a new network still proves it.
CLEAR_SHOT = "W:Wa3,c3,h3,a4,e4,g4:Bf4,a5,h5,a6,c6,g6", "g4-h4 f4xd4 h4xh6xf6"
DEEP = (
    "W:Wa2,b2,d2,e2,f2,g2,h2,a3,c3,d3,e3,h3,a4,b4,e4,f4:Ba5,c5,d5,e5,h5,a6,e6,f6,h6,a7,b7,c7,d7,e7,g7,h7",
    "f4-f5 f6xf4xd4 b4-c4 d4xb4 a4xc4xc6xc8",
)


def played(fen, line):
    game = Game(Position.from_fen(fen))
    for move in line.split():
        game = game.after(move)
    return game.start, game.moves


def puzzle_of(fen, line):
    position, moves = played(fen, line)
    return Puzzle.of(position, None, moves, 0, ())


@pytest.mark.parametrize(("fen", "line", "goal"), [(*CLEAR_SHOT, Goal.WIN), (*RESCUE, Goal.SAVE)])
def test_a_line_is_followed_to_its_goal(fen, line, goal):
    found = only_line(Engine(hash_mb=1), Position.from_fen(fen), goal, 20_000, 0.3)
    assert [str(move) for move in found[::2]] == line.split()[::2]


@pytest.mark.parametrize(
    ("fen", "goal"),
    [
        (Position.start().fen, Goal.WIN),  # nothing wins
        (Position.start().fen, Goal.SAVE),  # nothing loses
        ("W:Wa2,b2,c2,d2,e2,f2,g2,h2,d3,d4:Bd6,c5,a7,h7", Goal.WIN),  # everything wins
        ("B:Wa2,b2,c2,d2,e2,f2,g2,h2,d3,d4:Bd6,c5,a7,h7", Goal.SAVE),  # everything loses
        (CLEAR_SHOT[0], Goal.SAVE),
        (RESCUE[0], Goal.WIN),
    ],
)
def test_a_position_without_one_way_to_the_goal_is_no_puzzle(fen, goal):
    assert only_line(Engine(hash_mb=1), Position.from_fen(fen), goal, 20_000) == ()


@pytest.mark.parametrize(
    ("fen", "line", "themes"),
    [
        (*SHOT, "sacrifice king-hunt"),
        (*DEEP, "sacrifice longest-capture-trap breakthrough"),
        (*CLEAR_SHOT, "sacrifice two-for-one"),
        (*CHOICE, "king-hunt endgame capture-choice"),
        (*FORK, "endgame double-attack"),
        ("W:Wa2,h6:Bc7,d7", "h6-h7 c7-c6 h7-h8", "breakthrough endgame quiet-move"),
        # Black may not take b5 alone; with c5 behind it, there is no such capture to bar.
        ("W:Wb5,f4,d3,h2:Ba5,e5", "f4-e4 e5xe3xc3 h2-h3", "sacrifice longest-capture-trap endgame"),
        ("W:Wb5,c5,f4,d3,h2:Ba5,e5", "f4-e4 e5xe3xc3 h2-h3", "sacrifice endgame"),
        ("B:Wc3,g7,Ke8:Be2,Kb5", "b5-c5 e8xe1 c5xc1xg1xg8", "sacrifice king-hunt endgame free-move"),
        (
            "W:Wg2,e4,d5,h7:BKc2,f3",
            "h7-h8 c2xh2 h8xh1",
            "sacrifice breakthrough king-hunt endgame king-strike",
        ),
        ("W:Wa2,Kb1:Bb3,d4,f6,g7,h3", "b1xb4xf4xf7xh7xh1", "endgame capture-choice sweep"),
    ],
)
def test_a_wins_themes_come_from_the_line(fen, line, themes):
    assert themes_of(*played(fen, line), Goal.WIN) == tuple(map(Theme, themes.split()))


def test_a_save_is_a_draw_where_the_tables_prove_it_and_else_a_defence():
    assert {Theme.DRAW, Theme.DEFENCE} & set(themes_of(*played(*RESCUE), Goal.SAVE)) == {Theme.DRAW}
    assert themes_of(*played("W:Wd2,a3,d3,h3,a4,d4:Bf3,a5,h5,a6,c6", "d2-e2"), Goal.SAVE) == (Theme.DEFENCE,)


def test_taking_a_move_back_finds_the_move_played_and_only_legal_ones():
    rng, position, captures = random.Random(1), Position.start(), 0
    while moves := position.legal_moves():
        before, move = position, rng.choice(moves)
        position = before.after(move)
        earlier = [*earlier_steps(position), *earlier_captures(position)]
        assert all(start.after(each) == position for start, each in earlier)
        takes_a_man_at_most = [before.piece_at(square).is_king for square in move.captured] in ([], [False])
        if takes_a_man_at_most and before.piece_at(move.start) == position.piece_at(move.end):
            assert (before, move) in earlier
            captures += len(move.captured)
    assert captures


def test_a_combination_grows_backwards_into_a_long_one():
    seed, tail = played(
        "W:Wc2,d2,g2,a3,b3,c3,g3,h3,a4,b4,c4,g4,h4:Be4,a5,f5,g5,h5,a6,b6,c6,g6,h6,a7,b7,c7,h7",
        "c4-c5 c6xc4 b4xd4xf4xf6 g6xe6 g4xg6 h6xf6 h4xh6xh8",
    )
    grown = list(lengthened(Scout(), Engine(hash_mb=1), seed))
    assert grown
    for position, line in grown:
        assert played(position.fen, " ".join(map(str, line)))[1][-7:] == tail
        assert Theme.LONG_COMBINATION in themes_of(position, line, Goal.WIN)


@pytest.mark.parametrize(
    ("fen", "steps"),
    [
        ("W:Wb3,d2:Bc4,h7", ["d2-c2", "d2-d3"]),
        ("B:Wc5,h2:Bb6,d7", ["d7-c7", "d7-d6"]),
        ("W:Wa3,c2:Bb4,h7", []),  # a man on the edge cannot be jumped along the row
    ],
)
def test_a_step_into_a_double_attack_is_found(fen, steps):
    samples = np.array([(*Position.from_fen(fen)._board, 0, 0.5)], SAMPLE)
    assert [str(move) for _, move in steps_into_forks(samples)] == steps


def test_a_glance_agrees_with_the_engine():
    position, line = played(*CLEAR_SHOT)
    glance, result = Scout().glance(position, 3000), Engine(hash_mb=1).search(Game(position), Limit(nodes=3000))
    assert (glance.line[:3], glance.score) == (line, pytest.approx(result.score, abs=0.5))


def test_a_glance_without_the_only_move_finds_nothing():
    position = Position.from_fen("W:Wd3,h2:Bd4,a7")
    assert Scout().glance(position, 100, without=position.legal_moves()[0]).plies == []


def test_a_deeper_combination_is_rated_higher():
    scout, engine = Scout(), Engine(hash_mb=1, seed=1)
    puzzles = [puzzle_of(*each) for each in (CHOICE, SHOT, DEEP)]
    choice, shot, deep = (rating_of(puzzle, effort_of(scout, engine, puzzle)) for puzzle in puzzles)
    assert 600 <= choice < shot < deep - 200 <= 2200


def test_a_mirror_image_and_a_tail_are_not_new():
    selection = Selection()
    for each in (SHOT, DEEP):
        selection.add(Find(puzzle_of(*each), Effort(0, 0)))
    position, line = played(*DEEP)
    assert not selection.is_new(position.after(line[0]).after(line[1]), line[2:])
    assert not selection.is_new(*played(*MIRRORED_SHOT))
    assert selection.is_new(*played(*CLEAR_SHOT))


def test_a_run_keeps_what_the_file_holds_and_goes_on_after_an_entry_was_cut_short(tmp_path, monkeypatch):
    journal, output = tmp_path / "journal", tmp_path / "puzzles.txt"
    output.write_text(f"{HEADER}\n{puzzle_of(*DEEP).row}\n")
    samples = [(*Position.from_fen(fen)._board, 300, 1.0) for fen in (CLEAR_SHOT[0], "W:Wa2,b2,c2:Ba7,b7,c7")]
    np.array(samples, SAMPLE).tofile(tmp_path / "0.samples")
    monkeypatch.setattr(sys, "argv", ["puzzles", str(tmp_path), str(journal), str(output), "--kinds", "first-shot"])
    command.main()
    whole = output.read_text()
    shot, deep = read_puzzles(whole)
    assert (shot.position, shot.line, deep.id) == (*played(*CLEAR_SHOT), puzzle_of(*DEEP).id)
    assert shot.lead_in

    journal.write_text(journal.read_text().rpartition("\n")[0][:-9])
    output.unlink()
    command.main()
    assert output.read_text() == whole

    rejected = f"{HEADER}\n{deep.row}\n"
    output.write_text(rejected)
    command.main()
    assert output.read_text() == rejected


@pytest.mark.parametrize("text", ['{"version": 1}', "[1]", '{"version": 2}', "Some notes\nof mine", HEADER])
def test_a_file_that_is_no_journal_is_refused(tmp_path, text):
    (tmp_path / "other").write_text(text)
    with pytest.raises(ValueError, match="not a journal"):
        read_journal(tmp_path / "other")
