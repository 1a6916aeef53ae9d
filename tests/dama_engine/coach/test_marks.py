from dataclasses import replace
from functools import cache

import pytest

from dama_engine import Engine
from dama_engine.coach import Narrator, annotate, judge
from dama_engine.pdn import read_games, write_game

GAME = "1. h3-h4 d6-d5 2. g3-g4 d7-d6 3. a3-a4 f6-f5"


def read(text):
    [game] = read_games(text.encode())
    return game.record


@cache
def judgements():
    nodes = read(f"{GAME} *").root.line()
    return [judge(Engine(hash_mb=1), node.parent.game, node.move, nodes=20_000) for node in nodes]


def reviewed(record, *, finds_fault=True, narrator=None):
    """After a save, since what a review knows of its marks must last in the file."""
    found = judgements() if finds_fault else [replace(each, score=each.best_score) for each in judgements()]
    annotate(record, found, narrator)
    return read(write_game(record))


@pytest.mark.parametrize(
    "notes", ["", "! {Bold.}", "?? {Better was a6-a5.} (3... a6-a5)", " $14 {Two\nlines} (3... h6-h5 {mine} 4. b3-b4)"]
)
def test_a_later_review_takes_away_all_of_an_earlier_one_and_nothing_of_the_players(notes):
    text = f"{GAME}{notes} *"
    once = reviewed(read(text))
    assert "chances fall" in once.end.comment
    assert once.end.glyphs[0] == (1 if notes.startswith("!") else 4)
    assert reviewed(read(write_game(once))) == once
    assert reviewed(once, finds_fault=False) == read(text)


def test_a_review_in_another_language_replaces_the_remark():
    class Brief(Narrator):
        def remark(self, judgement):
            return "Büyük hata."

    record = reviewed(read(f"{GAME} {{Before.}} *"))
    record.end.comment += " After."
    assert reviewed(record, narrator=Brief()).end.comment == "Before. After. Büyük hata."


def test_what_the_player_has_changed_is_the_players():
    record = reviewed(read(f"{GAME} *"))
    record.end.glyphs, record.end.comment = (5,), record.end.comment.replace("fall", "tumble")
    *_, last = record.end.parent.children[1].line()
    last.comment = "I like this."
    end = reviewed(record, finds_fault=False).end
    assert (end.glyphs, "tumble" in end.comment, len(end.parent.children)) == ((5,), True, 2)


@pytest.mark.parametrize(
    "remark",
    [
        "Better was a6-a5.",
        "White gives two men and takes three men: a4-a5 a6xa4. Better was a6-a5, which takes one man.",
        "Black's chances fall from 50% to 30%. White gives two men and takes three men. Better was a6-a5.",
        "Siyahın şansı %50 iken %30 oluyor. Beyaz, bir yoz alır. a6-a5 daha iyiydi: Siyah, damaya çıkar.",
        "تهبط فرص الأسود من \u206650%\u2069 إلى \u206630%\u2069. الأبيض يأكل حجرين. كان الأفضل \u2066a6-a5\u2069.",
    ],
)
def test_the_first_releases_marks_are_known_by_their_wording(remark):
    record = read(f'[BlackAccuracy "70"]\n{GAME}?? {{Mine. {remark} Mine too.}} (3... a6-a5) *')
    end = reviewed(record, finds_fault=False).end
    assert (end.glyphs, end.comment) == ((), "Mine. Mine too.")
