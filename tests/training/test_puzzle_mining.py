import sys

import pytest

from dama_engine import Engine, Game, Position
from dama_engine.coach.puzzles import HEADER, Puzzle, Theme
from training.puzzles import __main__ as command
from training.puzzles.journal import add_to_journal, read_journal
from training.puzzles.lines import winning_line
from training.puzzles.miner import Find, mine_game
from training.puzzles.ratings import Effort, effort_of, rating_of
from training.puzzles.selection import select
from training.puzzles.themes import themes_of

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


def find_of(position, line):
    return Find(Puzzle.of(position, None, line, 0, ()), Effort(64, 1))


@pytest.mark.parametrize(("fen", "line"), [CLEAR_SHOT, DEEP])
def test_a_combination_is_followed_to_its_payoff(fen, line):
    assert " ".join(map(str, winning_line(Engine(hash_mb=1), Position.from_fen(fen), 20_000))) == line


@pytest.mark.parametrize(
    "fen",
    [
        Position.start().fen,  # nothing wins
        "W:Wa2,b2,c2,d2,e2,f2,g2,h2,d3,d4:Bd6,c5,a7,h7",  # everything wins
        "W:Wa2,b2,d3,h2:Bd4,d6,e7,a7",  # a plain capture
    ],
)
def test_a_position_without_one_winning_combination_is_no_puzzle(fen):
    assert winning_line(Engine(hash_mb=1), Position.from_fen(fen), 20_000) == ()


@pytest.mark.parametrize(
    ("fen", "line", "themes"),
    [
        (*SHOT, {Theme.SACRIFICE, Theme.KING_HUNT}),
        (*DEEP, {Theme.SACRIFICE, Theme.LONGEST_CAPTURE, Theme.BREAKTHROUGH}),
        ("W:Wa2,h6:Bc7,d7", "h6-h7 c7-c6 h7-h8", {Theme.BREAKTHROUGH, Theme.ENDGAME}),
        # Black may not take b5 alone; with c5 behind it, there is no such capture to bar.
        ("W:Wb5,f4,d3,h2:Ba5,e5", "f4-e4 e5xe3xc3 h2-h3", {Theme.SACRIFICE, Theme.LONGEST_CAPTURE, Theme.ENDGAME}),
        ("W:Wb5,c5,f4,d3,h2:Ba5,e5", "f4-e4 e5xe3xc3 h2-h3", {Theme.SACRIFICE, Theme.ENDGAME}),
    ],
)
def test_themes_come_from_the_line(fen, line, themes):
    assert set(themes_of(*played(fen, line))) == themes


def test_a_deeper_combination_is_rated_higher():
    engine = Engine(hash_mb=1, seed=1)
    shot, deep = (rating_of(*each, effort_of(engine, *each)) for each in (played(*SHOT), played(*DEEP)))
    assert 600 <= shot < deep - 200 <= 2200


def test_a_mirror_image_and_a_tail_are_left_out():
    position, line = played(*DEEP)
    tail = find_of(position.after(line[0]).after(line[1]), line[2:])
    shot, image = find_of(*played(*SHOT)), find_of(*played(*MIRRORED_SHOT))
    chosen = select([[tail], [shot], [image], [find_of(position, line)]])
    assert [puzzle.position for puzzle in chosen] == [shot.puzzle.position, position]


def test_a_game_is_mined_alike_each_time():
    number, finds = next((number, finds) for number in range(30) if (finds := mine_game(1, number)))
    assert mine_game(1, number) == finds


def test_a_run_goes_on_after_an_entry_was_cut_short(tmp_path, monkeypatch):
    journal, output, mined = tmp_path / "journal", tmp_path / "puzzles.txt", []
    add_to_journal(journal, 1, 0, [find_of(*played(*SHOT))])
    add_to_journal(journal, 1, 1, [find_of(*played(*DEEP))])
    journal.write_bytes(journal.read_bytes()[:-9])
    monkeypatch.setattr(command, "mine_game", lambda _, number, __: mined.append(number) or [find_of(*played(*DEEP))])
    monkeypatch.setattr(sys, "argv", ["puzzles", str(journal), str(output), "--games", "2"])
    command.main()
    header, *rows = output.read_text().splitlines()
    assert (mined, header, len(read_journal(journal))) == ([1], HEADER, 2)
    assert [Puzzle.from_row(row).position.fen for row in rows] == [played(*each)[0].fen for each in (SHOT, DEEP)]


@pytest.mark.parametrize("text", ['{"version": 2}', "[1]", '{"version": 1}', "Some notes\nof mine", HEADER])
def test_a_file_that_is_no_journal_is_refused(tmp_path, text):
    (tmp_path / "other").write_text(text)
    with pytest.raises(ValueError, match="not a journal"):
        read_journal(tmp_path / "other")
