"""Other people's files, which are not ours to ship: the tests run where ../shared/cases holds them."""

from pathlib import Path

import pytest

from dama_engine.pdn import read_file, read_games

CASES = Path(__file__).parents[4] / "shared" / "cases"
MESSAGES = {
    "ambiguous.pdn": ["move 1.", "a1xa6xh6xh4", "a1xa8xh8xh4"],
    "man-on-far-row.pdn": ["man on a8"],
    "second-game-bad.pdn": ["game 2", "line 5", "a4-a6"],
}
pytestmark = pytest.mark.skipif(not CASES.is_dir(), reason="the outside files are absent")


def games_of(path):
    return list(read_games(read_file(path)))


def test_files_give_the_expected_results():
    rows = (CASES / "files" / "expected.tsv").read_text("utf-8").splitlines()[1:]
    assert rows
    for name, expected in (row.split("\t") for row in rows):
        games = games_of(CASES / "files" / name)
        if name in MESSAGES:
            (message,) = (str(game.error) for game in games if game.error)
            assert all(words in message for words in MESSAGES[name])
        else:
            fen, _, white = expected.partition(" with White's name ")
            assert [(g.error, g.record.end.game.position.fen, g.tags.get("White", "")) for g in games] == [
                (None, fen, white)
            ]


def test_the_examples_of_the_standard_are_declined_as_other_draughts():
    paths = list(CASES.glob("pdn-public/*/*.pdn"))
    assert paths
    for path in paths:
        words = "not Turkish draughts" if path.parent.name == "succeed" else ", line "
        assert all(words in str(game.error) for game in games_of(path)), path.name


def test_opening_lines_are_legal():
    assert [game.error for game in games_of(CASES / "dagaz-opening-lines.pdn")] == [None] * 54


def test_both_notations_give_the_same_games():
    landing, federation = (games_of(CASES / f"kish-games-{name}.pdn") for name in ("landing", "federation"))
    assert [game.error for game in landing + federation] == [None] * 2 * 261
    for exact, guessed in zip(landing, federation, strict=True):
        for one, other in zip(exact.record.root.line(), guessed.record.root.line(), strict=True):
            assert one.move.key == other.move.key or "nearest" in other.comment
