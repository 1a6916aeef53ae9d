"""Random games in random sheet forms."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dama_engine import Position
from dama_engine.pdn import read_games
from dama_engine.pdn.sheet import read_sheets

NAMES = ["Ali", "Veli Işık", "Ayşe Çağ", "İpek", "John O'Neil", "M. Demir", "سعيد الأحمد", "حسن"]
SCORES = {"1-0": ["1-0", "2 – 0"], "0-1": ["0-1", "٠-١"], "1/2-1/2": ["½-½", "1-1", "1/2-1/2"]}
WORDS = {
    "1-0": ["Beyaz kazandı", "Black resigned.", "فاز الأبيض", "{0} kazandı"],
    "0-1": ["Beyaz terk etti", "Black wins", "{0} resigns", "فاز {1}"],
    "1/2-1/2": ["Berabere", "Draw", "تعادل"],
}
# What stands above the moves, and what below.
HEADINGS = [
    ("{0} - {1} {score}", ""),
    ("{0} vs {1}", "{words}"),
    ("{0} – {1}", "{score}"),
    ("Beyaz: {0}\nSiyah: {1}\nSonuç: {score}", ""),
    ("Result: {words}\nWhite: {0}\nBlack: {1}", ""),
    ("الأبيض: {0}\nالأسود: {1}", "النتيجة: {score}"),
    ("", "{0} - {1} {score}"),
    ("{0} - {1} ({score})", "{words}"),
]
# A header, and a row.
ROWS = [
    ("", "{n}. {white} {black}"),
    ("", "{n}) {white} - {black}"),
    ("", "{n}- {white}, {black}"),
    ("", "{n}. {white}\n{black}"),
    ("", "{n} {white} {black} iyi hamle"),
    ("No;Beyaz;;Siyah", "{n};{white};;{black}"),
    ("No\tWhite\tBlack\tNotes", "{n}\t{white}\t{black}\ta3-a4 was possible"),
    ("Siyah,Beyaz,No", '"{black}","{white}","{n}"'),
    ("", "| {n} | {white} | {black} |"),
]


def random_moves(rng):
    position, moves = Position.start(), []
    for _ in range(rng.randint(2, 40)):
        if legal := position.legal_moves():
            moves.append(rng.choice(legal))
            position = position.after(moves[-1])
    return [str(move) for move in moves]


@pytest.mark.parametrize("seed", range(60))
def test_games_names_and_results_are_read_back(main_line, seed):
    rng = random.Random(seed)
    (above, below), gap, games, parts = rng.choice(HEADINGS), rng.choice(["\n", "\n\n"]), [], []
    for _ in range(rng.randint(1, 4)):
        moves, names, result = random_moves(rng), rng.sample(NAMES, 2), rng.choice(list(SCORES))
        told = {"score": rng.choice(SCORES[result]), "words": rng.choice(WORDS[result]).format(*names)}
        header, row = rng.choice(ROWS)
        pairs = zip(moves[::2], [*moves[1::2], ""], strict=False)
        rows = [row.format(n=n, white=white, black=black) for n, (white, black) in enumerate(pairs, 1)]
        sheet = [above.format(*names, **told), "\n".join(filter(None, [header, *rows])), below.format(*names, **told)]
        parts.append(gap.join(filter(None, sheet)))
        games.append((None, " ".join(moves), {"White": names[0], "Black": names[1], "Result": result}))
    text = rng.choice(["\n", "\n\n", "\n-----\n"]).join(parts).replace("\n", rng.choice(["\n", "\r\n"]))
    assert [(game.error, main_line(game.record), game.record.tags) for game in read_games(text)] == games


PIECES = [
    *'{}()";,\t|\n\r :*-.١²',
    "1",
    "2.",
    "1...",
    "a3-a4",
    "h6-h5",
    "b3",
    "1-0",
    "Beyaz",
    "Siyah",
    "No",
    "Ali",
    "terk",
]


@given(st.lists(st.sampled_from([*PIECES, "12.03.2024 21:10 - ", "B:Wa2:Bh7"]), max_size=40).map("".join))
def test_any_text_gives_games_or_faults(text):
    for game in read_sheets(text):
        assert game.moves or game.fault or "FEN" in game.tags
        assert 0 <= game.start < game.end <= len(text)
