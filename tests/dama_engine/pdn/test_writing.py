import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dama_engine import Position, Rules
from dama_engine.pdn import Arrow, Mark, Record, write_game

# The tokens that PDN 3.0 allows a writer.
STRICT = re.compile(
    r'(?:\[[A-Z]\w* "(?:\\"|[^"\n])*+"\]\n)+'
    r"(?:\s|[()]|\{[^}]*\}|\$\d+|(?:\d+\.(?:\.\.)? )?[a-h][1-8](?:-[a-h][1-8]|(?:x[a-h][1-8])+)[!?]*)*+\*\n",
    re.ASCII,
)
AWKWARD = [*'{}[]"\\%\n\r\t\0 &*ş😀\udc96', "[%clk 0:00:01]", "&#65;", '\n[Event "x"]\n', "[%before]", "دامة"]
texts = st.text(max_size=8) | st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join)
squares, colours = st.integers(0, 63), st.sampled_from("GRYB")
STARTS = [Position.start().fen, "B:Wb3,d3,d5,f3,Kh1,g6:BKb8,Kd8,a6", "W:WKa1,h2:Ba3,a7,c8,e6,h7"]


@st.composite
def records(draw):
    record = Record(Position.from_fen(draw(st.sampled_from(STARTS))), draw(st.sampled_from(Rules)))
    record.tags = draw(st.dictionaries(st.sampled_from(["Event", "White", "Own_1"]), texts))
    record.tags["Result"] = draw(st.sampled_from(["1-0", "0-1", "1/2-1/2", "*"]))
    nodes = [record.root]
    for _ in range(draw(st.integers(0, 10))):
        node = draw(st.sampled_from(nodes[::-1]))
        if moves := node.game.position.legal_moves():
            nodes.append(node.add(draw(st.sampled_from(moves))))
    for node in draw(st.lists(st.sampled_from(nodes), max_size=4)):
        node.comment, node.comment_before = draw(texts), draw(texts) if node.parent else ""
        node.glyphs = tuple(draw(st.lists(st.integers(0, 20), max_size=2)))
        node.clock = draw(st.none() | st.integers(0, 10**8).map(lambda milliseconds: milliseconds / 1000))
        node.arrows = tuple(draw(st.lists(st.builds(Arrow, squares, squares, colours), max_size=2)))
        node.marks = tuple(draw(st.lists(st.builds(Mark, squares, colours), max_size=2)))
        node.commands = tuple(f"[%own {text}]" for text in draw(st.lists(texts, max_size=1)))
    record.first_move_number = draw(st.sampled_from([1, 2, 23])) if record.root.children else 1
    return record


@given(records())
def test_round_trip_through_strict_pdn(read, record):
    text = write_game(record)
    assert STRICT.fullmatch(text)
    assert read(text.encode()) == record


def test_the_written_form(read):
    record = read('[zeta "z"]\n[Result "2-0"]\n[Açılış "a"]\n1) D3D4 {[%clk 0:05:00]} d6d5? (a6a5) 2) d4:d5:d7 2-0')
    assert write_game(record) == (
        '[Zeta "z"]\n[Result "1-0"]\n[Acilis "a"]\n[GameType "30"]\n[Rules "tudaf"]\n\n'
        "1. d3-d4 {[%clk 0:05:00]} 1... d6-d5? (1... a6-a5) 2. d4xd8 *\n"
    )


@pytest.mark.parametrize(
    ("fen", "route", "written"),
    [
        ("W:WKa1:Ba4,c6,Kd8,h5", "a1xa6xh6xh4", "1. a1xa6xh6xh4 *"),
        ("W:WKa1:Ba3,a7,h7", "a1xa4xa8", "1. a1xa8 *"),
        ("W:WKa1:Ba3,a7,h7", "a1xa6xa8", "1. a1xa8 {[%route a1xa6xa8]} *"),
    ],
)
def test_a_route_is_written_where_it_is_needed(read, main_line, fen, route, written):
    text = write_game(read(f'[FEN "{fen}"] {route}'))
    assert text.splitlines()[-1] == written
    assert main_line(read(text)) == route


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ('[White "&#55357;&#56832;"] *', '[White "😀"]'),
        ("1. a3-a4 {&#55357;&#56832;}", "{😀}"),
        ('[Rules "Turkish"] 1. a3-a4', '[Rules "Turkish"]'),
        ('[Result "1-0"] 1. a3-a4 0-1', '[Result "1-0"]\n[OriginalResult "0-1"]'),
        (r'[Site "C:\games"] *', r'[Site "C:\games"]'),
        ("1. a3-a4 {[%clock w0:10:00 B0:09:00]}", "a3-a4 {[%clock w0:10:00 B0:09:00]} *"),
    ],
)
def test_what_another_program_wrote_comes_back(read, text, written):
    assert written in write_game(read(text))


def test_a_clock_is_written_in_whole_seconds_and_loses_nothing(read):
    text = write_game(read("1. a3-a4 {[%clk 0:04:59.95]} *"))
    assert "{[%clk 0:04:59] [%clkms 950]}" in text
    assert read(text).end.clock == 299.95


def test_a_foreign_rule_set_makes_way_for_ours(read):
    record = read('[Rules "Turkish"] 1. a3-a4')
    record.tags["DamaFormat"] = "1"
    again = read(write_game(record))
    assert (again.root.game.rules, again.tags["OriginalRules"]) == (Rules.TUDAF, "Turkish")
