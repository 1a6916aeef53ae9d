import contextlib
import random
import subprocess
import sys

import pytest

from dama_engine import Engine, Game, IllegalMoveError, Limit, Move, Piece, Position, Rules, Side
from dama_engine.tables import probe_text, table_set, verdict


def small_positions(count, seed, sizes=(2, 3, 3, 3)):
    rng = random.Random(seed)
    for _ in range(count):
        sides = [*Side, *rng.choices(list(Side), k=2)][: rng.choice(sizes)]
        squares = zip(rng.sample(range(64), 4), sides, strict=False)
        pieces = {s: Piece(side, rng.random() < 0.5 or s // 8 == (7, 0)[side]) for s, side in squares}
        yield Position(pieces, rng.choice(list(Side)))


def follows(tables, position, rules):
    """The verdict that the rules and the successors' verdicts give."""
    if outcome := Game(position, rules).outcome:
        return "loss 0" if outcome.winner else "draw"
    after = [probe_text(tables, position.after(move)).split() for move in position.legal_moves()]
    if wins := [int(words[1]) for words in after if words[0] == "loss"]:
        return f"win {min(wins) + 1}"
    return "draw" if ["draw"] in after else f"loss {max(int(words[1]) for words in after) + 1}"


@pytest.mark.parametrize("rules", Rules)
def test_every_value_follows_from_its_successors(rules):
    tables = table_set(rules).at_hand()
    for position in small_positions(3000, 1, sizes=(2, 3, 3, 4, 4, 4)):
        assert probe_text(tables, position) == follows(tables, position, rules), position


def test_two_kings_beat_one_as_often_as_is_known():
    tables, king = table_set(Rules.TUDAF).at_hand(), Piece(Side.WHITE, is_king=True)
    verdicts = [
        probe_text(tables, Position({a: king, b: king, c: Piece(Side.BLACK, is_king=True)}))
        for c in range(64)
        if c % 8 < 4 and c < 32  # a quarter of the board stands for all of it
        for a in range(64)
        for b in range(a)
        if c not in (a, b)
    ]
    wins = [int(words.split()[1]) for words in verdicts if words.startswith("win")]
    assert (round(100 * len(wins) / len(verdicts), 2), max(wins)) == (30.58, 5)


@pytest.mark.parametrize("rules", Rules)
def test_hard_wins_as_fast_as_the_tables_say(rules):
    tables, engine = table_set(rules).at_hand(), Engine()
    for position in small_positions(300, 2):
        words, game = probe_text(tables, position).split(), Game(position, rules)
        if words[0] == "win":
            while not game.outcome:
                game = game.after(engine.choose_move(game).move)
            assert (game.outcome.winner, game.plies) == (position.turn, int(words[1]))


def test_hard_holds_a_drawn_ending_and_calls_it_level():
    tables, engine = table_set(Rules.TUDAF).at_hand(), Engine()
    for position in small_positions(200, 3):
        if probe_text(tables, position) == "draw" and not Game(position).outcome:
            result = engine.search(Game(position), Limit(nodes=2000))
            assert (result.score, probe_text(tables, position.after(result.move))) == (0, "draw")


@pytest.mark.parametrize("rules", Rules)
def test_a_win_is_kept_when_its_position_has_stood_before(rules):
    tables, tried = table_set(rules).at_hand(), 0
    for position in small_positions(1500, 4):
        game = Game(position, rules)
        if probe_text(tables, position) in ("win 3", "win 5"):
            # The best move, a reply, and both taken back, where the rules allow it.
            line = Engine(hash_mb=1).search(game, Limit(depth=6)).line[:2]
            with contextlib.suppress(IllegalMoveError):
                for move in (*line, *(Move(move.route[::-1]) for move in line)):
                    game = game.after(move)
                tried += 1
                assert Engine(hash_mb=1).choose_move(game).plies_to_end == int(probe_text(tables, game.position)[4:])
    assert tried


def test_a_win_too_long_to_prove_in_its_nodes_still_draws_nearer():
    tables, engine, tried = table_set(Rules.CASUAL).at_hand(), Engine(), 0
    for position in small_positions(1500, 6):
        game, words = Game(position, Rules.CASUAL), probe_text(tables, position).split()
        game._idle = 40
        if words[0] == "win" and not (result := engine.search(game, Limit(nodes=5))).plies_to_end:
            tried += 1
            assert probe_text(tables, position.after(result.move)) == f"loss {int(words[1]) - 1}"
    assert tried


@pytest.mark.parametrize("fen", ["W:WKe2,h2,c4:BKb6", "W:WKa1,Kb2,Kc3:BKh8"])
def test_hard_wins_a_four_piece_ending_against_itself(fen):
    game, engine = Game(Position.from_fen(fen)), Engine()
    expected = verdict(game)
    while not game.outcome:
        game = game.after(engine.choose_move(game).move)
    assert (game.outcome.winner, game.plies) == (Side.WHITE, expected.plies)


def test_a_draw_is_held_however_near_the_move_limit():
    tables, engine = table_set(Rules.CASUAL).at_hand(), Engine()
    for position in small_positions(1500, 5):
        game = Game(position, Rules.CASUAL)
        game._idle = 44
        if probe_text(tables, position) == "draw" and not game.outcome:
            for move in engine.search(game, Limit(nodes=300)).line:
                position = position.after(move)
                assert probe_text(tables, position) == "draw"


def test_probe_answers_each_line_in_step():
    fens = ["W:WKa1,Kb2:BKa5", "W:Wb3:BKh5", "B:Wa2:B", "", "nonsense", Position.start().fen]
    command = [sys.executable, "-m", "dama_engine", "probe"]
    done = subprocess.run(command, input="\n".join(fens), capture_output=True, encoding="utf-8")
    assert done.stdout.splitlines() == ["win 1", "draw", "loss 0", "unknown", "unknown"]
    assert (done.returncode, done.stderr.split(":")[1]) == (1, " line 5")
