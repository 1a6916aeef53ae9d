import json
from collections import Counter

import pytest

from dama_engine import Game, Move, Piece, Position, Side
from dama_engine._cli import main
from dama_engine.coach.puzzles import Goal, Puzzle, Theme, position_id, shipped_puzzles


def puzzle_of(fen, lead_in, line):
    start = Position.from_fen(fen)
    game = Game(start)
    for move in filter(None, [lead_in, *line.split()]):
        game = game.after(move)
    return Puzzle.of(start, lead_in and game.moves[0], game.moves[bool(lead_in) :], 900, [Theme.SACRIFICE], Goal.SAVE)


def test_the_shipped_set_is_large_and_varied():
    puzzles = shipped_puzzles()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 6000
    assert sum(puzzle.solver_moves == 1 for puzzle in puzzles) >= 400
    assert sum(puzzle.solver_moves >= 5 for puzzle in puzzles) >= 250
    assert sum(puzzle.goal == Goal.SAVE for puzzle in puzzles) >= 500
    themes = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
    assert all(50 <= themes[theme] <= 0.7 * len(puzzles) for theme in Theme)
    assert all(sum(puzzle.position.turn == side for puzzle in puzzles) >= 2500 for side in Side)
    assert {puzzle.rating // 200 * 200 for puzzle in puzzles} >= set(range(600, 2400, 200))


def test_the_easiest_are_first_steps():
    puzzles = shipped_puzzles()
    assert [puzzle.rating for puzzle in puzzles] == sorted(puzzle.rating for puzzle in puzzles)
    assert 600 <= puzzles[0].rating < puzzles[-1].rating <= 2400
    easiest = [puzzle for puzzle in puzzles if puzzle.rating < 800]
    assert len(easiest) >= 300
    assert all(puzzle.solver_moves <= 2 and puzzle.piece_count <= 12 for puzzle in easiest)
    assert {Theme.CAPTURE_CHOICE, Theme.DOUBLE_ATTACK, Theme.TWO_FOR_ONE} <= {t for p in easiest for t in p.themes}


def test_every_shipped_line_begins_with_a_choice_and_ends_at_its_goal():
    for puzzle in shipped_puzzles():
        assert puzzle.id == position_id(puzzle.position)
        assert len({move.key for move in puzzle.position.legal_moves()}) > 1
        assert (puzzle.solver_moves, puzzle.piece_count) == (len(puzzle.line[::2]), len(puzzle.position.pieces()))
        assert len(puzzle.line) % 2
        game = Game(puzzle.position)
        for move in puzzle.line:
            assert not game.outcome
            game = game.after(move)
        last, solver = puzzle.line[-1], puzzle.position.turn
        crowns = game.position.piece_at(last.end) != game.previous.position.piece_at(last.start)
        assert puzzle.goal == Goal.SAVE or last.captured or crowns or game.outcome, puzzle.row
        if game.outcome:
            assert game.outcome.winner == (solver if puzzle.goal == Goal.WIN else None)
        else:
            assert not game.position.legal_moves()[0].captured


@pytest.mark.parametrize(("fen", "lead_in"), [("W:Wd3,d4,h2:Bd6,c5,b6", None), ("B:Wd3,d4,h2:Bd6,c5,b7", "b7-b6")])
def test_a_puzzle_survives_its_row(fen, lead_in):
    puzzle = Puzzle.from_row(puzzle_of(fen, lead_in, "h2-h3 b6-a6 h3-h4").row)
    assert puzzle.position == Position.from_fen("W:Wd3,d4,h2:Bd6,c5,b6")
    assert [str(move) for move in puzzle.line] == ["h2-h3", "b6-a6", "h3-h4"]
    assert (puzzle.rating, puzzle.themes, puzzle.goal) == (900, (Theme.SACRIFICE,), Goal.SAVE)
    if lead_in:
        assert (puzzle.lead_in[0], str(puzzle.lead_in[1])) == (Position.from_fen(fen), lead_in)
    else:
        assert puzzle.lead_in is None


def test_only_the_lines_own_move_is_accepted_at_each_ply():
    puzzle = puzzle_of("W:Wd3,d4,h2:Bd6,c5,b6", None, "h2-h3 b6-a6 h3-h4")
    assert [str(move) for move in puzzle.position.legal_moves() if puzzle.accepts(0, move)] == ["h2-h3"]
    assert [puzzle.accepts(ply, puzzle.line[2]) for ply in range(-1, 4)] == [False, False, False, True, False]
    assert not puzzle.accepts(0, Move((0, 63)))


def test_another_route_to_the_same_position_is_accepted():
    # The king can go round the ring either way, and come home or stop elsewhere.
    position = Position.from_fen("W:WKb2:Bb4,d6,f4,d2,h8")
    routes = position.legal_moves()
    for route in routes:
        puzzle = Puzzle.of(position, None, [route], 900, [])
        same = [other for other in routes if position.after(other) == position.after(route)]
        assert [other for other in routes if puzzle.accepts(0, other)] == same
    assert len({position.after(route) for route in routes}) < len(routes)


def test_an_id_is_shared_by_mirror_images_alone():
    position = Position.from_fen("W:Wa2,Kc4:Bd6,e7")
    pieces = position.pieces()
    mirrored = Position({square ^ 7: piece for square, piece in pieces.items()}, Side.WHITE)
    swapped = Position({square ^ 56: Piece(side.opponent, king) for square, (side, king) in pieces.items()}, Side.BLACK)
    # Stored progress is kept under these ids, so they may never change.
    assert {position_id(each) for each in (position, mirrored, swapped)} == {"bb1a80861c"}
    others = ["B:Wa2,Kc4:Bd6,e7", "W:Wa2,c4:Bd6,e7", "W:Wa2,Kc4:Bd6,f7"]
    assert position_id(position) not in {position_id(Position.from_fen(fen)) for fen in others}


def test_the_command_prints_a_line_of_json_for_each_puzzle(capsys):
    assert main(["puzzles"]) == 0
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(printed) == len(shipped_puzzles())
    last = shipped_puzzles()[-1]
    assert printed[-1] == {
        "fen": last.position.fen,
        "line": [str(move) for move in last.line],
        "rating": last.rating,
        "themes": [theme.value for theme in last.themes],
        "goal": last.goal.value,
    }
