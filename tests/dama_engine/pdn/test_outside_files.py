"""Other people's files, which are not ours to ship: the tests run where ../shared/cases holds them."""

from pathlib import Path

import pytest

from dama_engine.pdn import read_file, read_games, read_main_lines, write_game

CASES = Path(__file__).parents[4] / "shared" / "cases"
MESSAGES = {
    "ambiguous.pdn": ["move 1.", "a1xa6xh6xh4", "a1xa8xh8xh4"],
    "man-on-far-row.pdn": ["man on a8"],
    "second-game-bad.pdn": ["game 2", "line 5", "a4-a6"],
}
DAY = "2024.03.12"
SHEET_END = "W:Wa2,b2,c2,e2,f2,g2,h2,a3,c3,f3,b4,c4,f4,h5:Bd4,a5,b6,e6,f6,g6,a7,b7,c7,d7,e7,f7,g7,h7"
# Each game's plies, and what its PDN must hold.
MISREAD = {
    "result-in-title.txt": [(2, "Ali", "Veli", "1-0"), (2, "Can", "Efe", "0-1"), (2, "Ayşe", "Ece", "1/2-1/2")],
    "result-in-header.txt": [(24, "Ali Işık", "Ayşe Çağ", DAY, f'[Result "{result}"]') for result in ("1-0", "0-1")],
    "result-in-words.txt": [(24, '[Result "1/2-1/2"]')],
    "turkish-tags.pdn": [(24, '[White "Ali"]', '[Black "Veli"]', f'[Date "{DAY}"]', '[Result "1-0"]')],
    "dates.pdn": [(1, f'[Date "{DAY}"]')] * 7,
    "row-missing.txt": [(4,)],
    "two-columns.txt": [(6, "1. h3-h4 b6-b5 2. a3-a4 c6-c5 3. e3-e4 f6-f5")],
    "semicolon-prose.txt": [(6, '[Result "1-0"]')],
    "semicolon-extra-move.pdn": [(2, "{")],
    "semicolon-names-move.pdn": [(2, "{")],
    "start-number.pdn": [(2, "23... h7-h6 24. c2-c3")],
    "tag-colon.pdn": [(4,)],
    "tag-space.pdn": [(4,)],
    "tag-noname.pdn": [(4,)],
    "novelty.pdn": [(4, "$146")],
    "null-in-variation.pdn": [(4, "--")],
    "illegal-in-variation.pdn": [(4, "h6-h4")],
    "federation-last-capture.pdn": [(1, '[Result "1-0"]')],
    "spreadsheet-empty-rows.csv": [(24,)],
    "spreadsheet-quoted.csv": [(24,)],
    "spreadsheet-empty-column.csv": [(24,)],
    "notes-column.txt": [(24, "{iyi hamle}")],
    "date-last.txt": [(24, f'[Date "{DAY}"]')],
    "prose-with-square.txt": [(24, "e5 karesi")],
    "emoji.txt": [(24,)],
    "chat-messages.txt": [(24,)],
    "two-tables.txt": [(24,)] * 2,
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


@pytest.mark.parametrize("name", MISREAD)
def test_files_that_are_easy_to_misread(name):
    for game, (plies, *words) in zip(games_of(CASES / "misread" / name), MISREAD[name], strict=True):
        end, written = game.record.end.game, " ".join(write_game(game.record).split())
        assert (end.plies, [word for word in words if word not in written]) == (plies, [])
        assert plies != 24 or end.position.fen == SHEET_END
        assert "move 3 is missing" in str(game.error) if name == "row-missing.txt" else game.error is None
        assert name != "illegal-in-variation.pdn" or "h6-h4" in str(game.warnings[0])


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
    quick = read_main_lines(read_file(CASES / "kish-games-federation.pdn"))
    assert [line.end for line in quick] == [game.record.end.game.position for game in federation]
    for exact, guessed in zip(landing, federation, strict=True):
        for one, other in zip(exact.record.root.line(), guessed.record.root.line(), strict=True):
            assert one.move.key == other.move.key or "nearest" in other.comment
