"""The core's shortcuts against the grammar that they stand for."""

import random
import re

from dama_engine._core.plain_text import end_of_simple_moves, plain_tags
from dama_engine.pdn.grammar import PLAIN_MOVES, PLAIN_RESULT


def jumbles(common, rare):
    rng = random.Random(1)
    return (
        "".join(rng.choice(rng.choice([common] * 5 + [rare])) for _ in range(rng.randrange(9))) for _ in range(5000)
    )


def test_simple_moves_end_where_plain_moves_do():
    rare = [
        "1.",
        "1...",
        "2..",
        "0.",
        "1234567.",
        "a3",
        "a3-a4",
        "a3-a9 ",
        "-",
        "x",
        "{",
        "}",
        "!",
        "(",
        "ş",
        "\0",
        "1",
    ]
    ended = 0
    for moves in jumbles(["a3-a4 ", "a3xa5xc5\n", "2. ", "3... ", "{ş 1. *}", " "], rare):
        end = end_of_simple_moves(text := f"{moves}1-0\n", 0)
        if re.compile(PLAIN_RESULT).match(text, end):
            ended += 1
            assert re.match(PLAIN_MOVES, text).end() == end, text
    assert ended > 1000


def test_plain_tags_are_those_of_the_grammar():
    tag = r'\[([A-Za-z][A-Za-z0-9_]*) "([^"\\\r\n]*)"\]\r?\n'
    for text in jumbles(
        ['[White "Işık"]\n', '[a_1 ""]\r\n', '[B "]['], ['"]', '"]\n', '"', "\\", "\r", "\n", "[1", "\0"]
    ):
        end = re.match(f"(?:{tag})*", text).end()
        assert plain_tags(text, 0) == (re.findall(tag, text[:end]), end), text
