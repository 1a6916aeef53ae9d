"""The core's quick replay against the full reader, and the federation's notation in both."""

import random

import pytest

from dama_engine import AmbiguousMoveError, Game, Position
from dama_engine.pdn import Collection, federation_text, positions_in, read_games, read_main_lines
from dama_engine.pdn.main_line import main_line_of

STARTS = [Position.start().fen, "W:WKa1,Kc1,h2:Ba3,a7,c6,e6,Kh7,Kg5", "B:WKa1,a2:BKh8,h7"]
SPELLINGS = [lambda move, _: str(move), federation_text, lambda move, _: federation_text(move).split("-")[0]]


@pytest.mark.parametrize("seed", range(60))
def test_random_games_replay_as_they_were_played(seed):
    rng = random.Random(seed)
    game, words = Game(Position.from_fen(STARTS[seed % 3])), []
    spell = rng.choice(SPELLINGS)
    while game.plies < 120 and (moves := game.position.legal_moves()):
        move = rng.choice(moves)
        words.append(spell(move, game.position) if move.captured else str(move))
        game = game.after(move)
    text = f'[FEN "{game.start.fen}"]\n\n{" ".join(words)} *'
    (quick,), (full,) = read_main_lines(text), read_games(text)
    assert (quick.error, full.error, quick.plies) == (None, None, game.plies)
    assert list(positions_in(quick.moves))[1:] == [node.game.position for node in full.record.root.line()]
    assert quick.outcome == full.record.end.game.outcome
    if spell is not SPELLINGS[-1]:
        assert (quick.end, quick.outcome) == (game.position, game.outcome)


def random_line(rng, game, length):
    """Numbered moves with nested variations, and now and then a move that is illegal."""
    words = []
    while length and (moves := game.position.legal_moves()):
        move, length = rng.choice(moves), length - 1
        words.append(
            f"{game.plies // 2 + 1}{'...' if game.plies % 2 else '.'} {move if rng.randrange(150) else 'a1-h8'}"
        )
        while rng.random() < 0.2:
            words.append(rng.choice(["({})", "( {{a (b}} {} $1)"]).format(random_line(rng, game, rng.randint(1, 3))))
        game = game.after(move)
    return " ".join(words)


@pytest.mark.parametrize("seed", range(40))
def test_variations_are_checked_as_the_full_reader_checks_them(seed):
    text = f'[Event "x"]\n{random_line(random.Random(seed), Game(), 30)} {"1-0" if seed % 2 else "*"}'
    (quick,), (full,) = read_main_lines(text), read_games(text)
    assert [*map(str, [quick.error, *quick.warnings])] == [*map(str, [full.error, *full.warnings])]
    assert list(positions_in(quick.moves))[1:] == [node.game.position for node in full.record.root.line()]


@pytest.mark.parametrize(
    "moves", ["1. a3-a5 *", "1. a3xa4 *", "1. a3-a4 h6-h5 3. b3-b4 *", "1. d3-d4 d6-d5 2. d4-d5 *"]
)
def test_a_bad_game_gets_the_same_message(moves):
    (quick,), (full,) = read_main_lines(moves), read_games(moves)
    assert full.error
    assert str(quick.error) == str(full.error)


@pytest.mark.parametrize(
    ("later", "route", "is_guess"),
    [("", "a1xa5", True), ("h7-h6 h2-h3", "a1xa5", True), ("h7-h6 a7-b7", "a1xa7", False)],
)
def test_a_king_stops_on_the_nearest_square_that_fits(read, later, route, is_guess):
    first = read(f'[FEN "W:WKa1,h2:Ba4,h7"] 1. a1xa4 {later} *').root.children[0]
    assert (str(first.move), "nearest" in first.comment) == (route, is_guess)


def test_the_player_chooses_where_the_victims_differ():
    collection = Collection(b'[FEN "W:WKa1:Ba4,c6,c8,h5"] 1. a1xh4 *')
    game = collection.read(0)
    cause = game.error.values["cause"]
    assert isinstance(cause, AmbiguousMoveError)
    assert (game.record.end.move, [*map(str, cause.moves)]) == (None, ["a1xa6xh6xh4", "a1xa8xh8xh4"])
    for move in cause.moves:
        chosen = collection.read(0, choices=[move])
        assert (chosen.error, chosen.record.end.move) == (None, move)


@pytest.mark.parametrize(
    "text",
    [
        '{Kupa}\n[Result "2-0"]\n\n$10 {[%csl Ra1] final} 1. a3-a4 {[%clk 1:00] iyi &#125;} (1. b3-b4 {yan}) h6-h5 *',
        '[White "A"]\n\n{[%before] önce} 1. a3-a4 h6-h5 1-1\n{son söz}',
        '[FEN "W:WKa1:BKh8,h7"]\n\n1. a1-b1 h8-g8 2. b1-a1 g8-h8 3. a1-b1 h8-g8 4. b1-a1 g8-h8 *',
    ],
)
def test_the_quick_reading_has_all_that_the_full_one_has(text):
    (quick,), (full,) = read_main_lines(text), map(main_line_of, read_games(text))
    assert quick._replace(comments="") == full._replace(comments="")
    assert sorted(quick.comments.split()) == sorted(full.comments.split())
    assert quick.comments or quick.outcome
