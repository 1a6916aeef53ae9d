import json
import random

import pytest
from recount import assert_counts, first_visit, positions, random_record, recount

from dama_engine import Position, openings
from dama_engine._cli import main
from dama_engine.pdn import read_main_lines, write_game

GAMES = """
[White "IŞIK"] [Black "Çağrı"] [Result "2-0"] 1. a3-a4 h6-h5 2. b3-b4 g6-g5 *
[Beyaz "cagri"] [Siyah "ışık"] [Sonuç "1/2-1/2"] 1. b3-b4 h6-h5 2. a3-a4 f6-f5 *
[White "Işıklar"] [Black "Can"] 1. b3-b4 h6-h5 2. a3-a4 f6-f5 0-1
[White "Can"] [Black "Ali"] 1. b3-b4 h6-h5 2. a3-a4 *
"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *flags, encoding="utf-8"):
        (tmp_path / "games.pdn").write_text(text, encoding=encoding)
        status = main(["openings", str(tmp_path / "games.pdn"), *flags])
        output, errors = capsys.readouterr()
        lines = [json.loads(line) for line in output.splitlines()]
        assert all(list(line) == ["move", "games", "white", "draws", "black"] for line in lines)
        return status, [tuple(line.values()) for line in lines], errors

    return run


@pytest.mark.parametrize("seed", range(3))
def test_the_counts_equal_a_plain_recount(seed):
    rng = random.Random(seed)
    records = [random_record(rng) for _ in range(80)]
    games = list(read_main_lines("\n".join(map(write_game, records))))
    packed = openings.Games((game.moves for game in games), (game.result for game in games))
    for _ in range(20):
        position, folds = rng.choice(positions(rng.choice(records))[:5]), rng.random() < 0.5
        visits = openings.Visits(packed, position, folds=folds)
        played = visits.moves
        assert_counts(played, recount(records, position, folds))
        assert all(each.move in position.legal_moves() for each in played)
        expected = [first_visit(record, position, folds) for record in records]
        assert list(visits.reaching) == [visit is not None for visit in expected]
        found = [openings.first_visit(game.moves, position, folds=folds) for game in games]
        assert found == [visit and visit[:2] for visit in expected]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_most_played_move_comes_first(run, encoding):
    assert run(GAMES, encoding=encoding) == (0, [("b3-b4", 3, 0, 1, 1), ("a3-a4", 1, 1, 0, 0)], "")


def test_transpositions_count_and_a_game_that_ends_there_plays_nothing(run):
    fen = next(read_main_lines("1. a3-a4 h6-h5 2. b3-b4 *")).end.fen
    assert run(GAMES, "--fen", fen)[1] == [("f6-f5", 2, 0, 1, 1), ("g6-g5", 1, 1, 0, 0)]


def test_a_game_counts_once_by_the_first_time(run):
    fen = "W:Wa2,c2:Bf7,h7"
    text = f'[FEN "{fen}"] 1. a2-b2 h7-g7 2. b2-a2 g7-h7 3. c2-c3 1-0'
    assert run(text, "--fen", fen)[1] == [("a2-b2", 1, 1, 0, 0)]


def test_routes_that_are_one_move_count_together(run):
    fen = "W:WKa1:Ba3,a7,h7"
    routes = [str(move) for move in Position.from_fen(fen).legal_moves()]
    assert len(routes) == 3
    text = "".join(f'[FEN "{fen}"] 1. {route} *\n' for route in routes)
    assert run(text, "--fen", fen)[1] == [("a1xa4xa8", 3, 0, 0, 0)]


@pytest.mark.parametrize(
    ("flags", "moves"),
    [
        (["--player", " isik"], ["a3-a4", "b3-b4"]),
        (["--player", "Işık", "--side", "white"], ["a3-a4"]),
        (["--player", "ÇAĞRI", "--side", "white"], ["b3-b4"]),
        (["--player", "Ali", "--side", "white"], []),
    ],
)
def test_a_player_is_named_in_any_case_and_without_accents(run, flags, moves):
    status, lines, errors = run(GAMES, *flags)
    assert (status, [line[:2] for line in lines]) == (0, [(move, 1) for move in moves])
    assert ("no game has “Ali” as White" in errors) == (not moves)


def test_a_position_from_which_no_game_goes_on_is_said_to_be_one(run):
    status, lines, errors = run(GAMES, "--fen", "W:Wa2:Bh7,h6")
    assert (status, lines, "no game goes on" in errors) == (0, [], True)


def test_a_side_needs_a_player(run):
    status, lines, errors = run(GAMES, "--side", "white")
    assert (status, lines) == (1, [])
    assert "--player" in errors


def test_a_bad_game_is_named_and_the_others_count(run):
    status, lines, errors = run(GAMES + '[White "X"] 1. a3-a4 a6-a1 *')
    assert (status, lines) == (1, run(GAMES)[1])
    assert "game 5" in errors


def test_a_typed_sheet_is_read(run):
    assert run("Beyaz: Ali\nSiyah: Veli\nSonuç: 1-0\n1) a3 a4  h6 h5\n", "--player", "ALİ")[1] == [
        ("a3-a4", 1, 1, 0, 0)
    ]


@pytest.mark.parametrize(("usual", "rare"), [("h3-h4", "a3-a4"), ("a3-a4", "h3-h4")])
def test_folded_moves_go_by_the_one_played_more_often(usual, rare):
    games = list(read_main_lines("".join(f'[Event "?"] 1. {move} *\n' for move in (rare, usual, usual))))
    packed = openings.Games((game.moves for game in games), (game.result for game in games))
    (played,) = openings.Visits(packed, Position.start(), folds=True).moves
    assert (str(played.move), played.games) == (usual, 3)
