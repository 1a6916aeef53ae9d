import io
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dama_engine import Game, Limit
from dama_engine._hub.server import MAX_LINE, serve
from dama_engine._hub.text import format_level, parse_level, parse_line
from dama_engine._levels import move_limit
from dama_engine._limits import time_budget

START = "W" + "e" * 8 + "b" * 16 + "e" * 16 + "w" * 16 + "e" * 8
FIRST_MOVES = re.compile(r"done move=(1[7-9]|2[0-4])-(2[5-9]|3[0-2]) ponder=4[1-8]-(3[3-9]|40)")


def position(turn, **pieces):
    return turn + "".join(pieces.get(file + row, "e") for row in "87654321" for file in "abcdefgh")


def talk(*lines):
    sink = io.BytesIO()
    serve(io.BytesIO(b"\n".join(line if isinstance(line, bytes) else line.encode() for line in lines)), sink)
    return sink.getvalue().decode().splitlines()


@pytest.fixture
def engine():
    command = [sys.executable, "-m", "dama_engine", "hub"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:

        def ask(line, answer):
            print(line, file=process.stdin, flush=True)
            replies = [process.stdout.readline().strip()]
            while not replies[-1].startswith(answer):
                assert replies[-1]
                replies.append(process.stdout.readline().strip())
            return replies

        yield ask
        print("quit", file=process.stdin, flush=True)
        assert process.wait() == 0


def test_the_greeting_declares_every_parameter():
    replies = talk("hub", "init", "ping")
    assert replies[0].startswith("id name=Dama")
    assert [line.split()[1] for line in replies[1:-3]] == [
        f"name={name}" for name in ("strength", "threads", "hash", "rules", "book")
    ]
    assert replies[-3:] == ["wait", "ready", "pong"]


def test_a_search_reports_each_depth_then_its_move():
    *infos, done = talk("set-param name=book value=false", f"pos pos={START}", "level depth=3", "go think")
    assert [line.split()[1] for line in infos] == ["depth=1", "depth=2", "depth=3"]
    assert [word.split("=")[0] for word in infos[0].split()] == ["info", "depth", "score", "nodes", "time", "pv"]
    assert FIRST_MOVES.fullmatch(done)


def test_a_capture_is_start_end_then_victims():
    board = position("W", a3="w", h2="w", a4="b", b5="b", h7="b")
    assert talk(f"pos pos={board}", "go think")[-1].startswith("done move=17x35x25x34 ponder=56-")
    assert talk(f'pos pos={board} moves="17x35x34x25"', "level depth=1", "go think")[-1].startswith("done move=56-")


def test_a_side_without_a_move_answers_done_alone():
    assert talk(f"pos pos={position('B', a2='w')}", "go think") == ["done"]


def test_the_rules_parameter_reaches_the_search():
    pos = f"pos pos={position('W', b3='w', b4='b', h5='B')} "
    assert "score=0.00" in talk(pos, "go think")[-2]
    assert "score=0.00" not in talk(pos, "set-param name=rules value=casual", "go think")[-2]


def test_a_proven_result_is_scored_as_clients_expect():
    assert "score=99.99" in talk(f"pos pos={position('W', a1='W', b2='W', a5='B')}", "go think")[-2]


def test_a_clock_sent_less_its_increment_still_gives_time():
    assert parse_level({"time": "-1", "inc": "2"}).clock == 1


def budget(level):
    return time_budget(parse_level(parse_line(f"level {level}")[1]))


def test_the_increment_counts_before_the_move():
    assert budget("time=60 inc=2") == time_budget(Limit(clock=62, increment=2))
    assert budget("time=1 inc=5")[1] > 0.8


@given(st.floats(0.001, 1000), st.floats(0, 100), st.integers(0, 50), st.integers(1, 10))
def test_a_move_never_takes_more_than_the_time_sent(time, increment, moves, strength):
    limit = parse_level({"time": str(time), "inc": str(increment), "moves": str(moves)})
    assert time_budget(move_limit(Game(), strength, limit))[1] < time


def test_a_match_sends_the_clock_less_the_increment():
    assert format_level(Limit(clock=3, increment=1)) == "level time=2 inc=1"


@pytest.mark.parametrize("line", ["dance", 'dance with="an open quote', b"\xff\xfe", "level pace=3", "stop now"])
def test_what_is_unknown_is_ignored(line):
    *infos, done = talk(
        "set-param name=book value=false lasting",
        f"pos pos={START} a=b",
        "level depth=2 pace=3",
        line,
        "go x think y=1",
    )
    assert [info.split()[:2] for info in infos] == [["info", "depth=1"], ["info", "depth=2"]]
    assert FIRST_MOVES.fullmatch(done)


def test_the_move_to_ponder_on_is_the_second_of_the_line():
    *_, info, done = talk("set-param name=book value=false", "level depth=5", "go think")
    assert list(parse_line(done)[1].values()) == parse_line(info)[1]["pv"].split()[:2]


def test_a_move_that_ends_the_game_has_nothing_to_ponder_on():
    assert talk(f"pos pos={position('W', a3='w', h2='w', a4='b')}", "go think")[-1] == "done move=17x33x25"


@pytest.mark.parametrize("lines", ["go analyze", "go ponder", "level infinite\ngo think"])
def test_a_search_without_a_bound_ends_with_the_input(lines):
    assert FIRST_MOVES.fullmatch(talk("set-param name=book value=false", lines)[-1])


def test_a_weaker_strength_keeps_its_own_budget():
    replies = talk("set-param name=strength value=easy", "level depth=30", "go think")
    assert int(replies[-2].split("nodes=")[1].split()[0]) < 1000


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pos pos=W", "64 of the letters"),
        ("pos", "64 of the letters"),
        (f"pos pos={position('W', a8='w', h7='b')}", "man on a8"),
        (f'pos pos={START} moves="17-33"', "illegal move 17-33"),
        (f'pos pos={START} moves="0-99"', "illegal move 0-99"),
        (f'pos pos={START} moves="a3-a4"', "not a move"),
        (f'pos pos={START} moves="17-25', "cannot read"),
        ("level move-time=nan", "move-time must be a number"),
        ("level depth=-1", "depth must be a number"),
        ("level inc=1", "level needs"),
        ("set-param name=threads value=0", "threads is from 1"),
        ("set-param name=strength value=11", "strength is one of"),
        ("set-param name=colour value=red", "no parameter colour"),
        ("level depth=x pace=3", "depth must be a number"),
        ("level time=-inf", "time must be a number"),
        ("go wild", "one of think"),
        ("go", "one of think"),
        ("ponder-hit", "without go ponder"),
        pytest.param("x" * 3 * MAX_LINE, "at most", id="endless"),
    ],
)
def test_a_bad_line_gets_an_error_and_the_engine_goes_on(line, cause):
    error, *_, done = talk(line, f"pos pos={START}", "level depth=1", "go think")
    assert error.startswith('error message="')
    assert cause in error
    assert FIRST_MOVES.fullmatch(done)


@pytest.mark.parametrize("line", ["pos pos=W", f'pos pos={START} moves="17-25'])
def test_no_move_is_given_for_a_refused_position(line):
    assert [reply.split()[0] for reply in talk(line, "go think")] == ["error", "error"]


@pytest.mark.parametrize("line", ["new-game", "level depth=1\ngo think", "stop", "quit"])
def test_a_long_search_never_deafens_the_engine(line):
    assert FIRST_MOVES.fullmatch(talk("set-param name=book value=false", "level depth=90", "go think", line)[-1])


WORDS = f'pos level go think ponder stop set-param name=rules value= pos={START} moves=" 17-25 " depth=2 inc=1 = x'


@given(st.lists(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=5).map(" ".join), max_size=6))
def test_no_line_ends_the_conversation(lines):
    assert talk("level nodes=100", *lines, "stop", "ping")[-1] == "pong"


def test_analysis_goes_on_until_stopped(engine):
    engine("level depth=1\ngo analyze", "info depth=6")
    assert not any(line.startswith("done") for line in engine("ping", "pong"))
    assert FIRST_MOVES.fullmatch(engine("stop", "done")[-1])


def test_pondering_answers_only_after_the_hit(engine):
    engine("set-param name=book value=false\nlevel depth=2\ngo ponder", "info depth=6")
    assert FIRST_MOVES.fullmatch(engine("ponder-hit", "done")[-1])


def test_it_plays_on_a_clock_with_two_threads(engine):
    assert FIRST_MOVES.fullmatch(
        engine("set-param name=threads value=2\nlevel time=1 inc=0.01 moves=30\ngo think", "done")[-1]
    )
