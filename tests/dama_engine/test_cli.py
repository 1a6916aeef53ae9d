import subprocess
import sys

import pytest


def run(*arguments):
    return subprocess.run([sys.executable, "-m", "dama_engine", *arguments], capture_output=True, text=True)


def test_moves_lists_each_route():
    assert run("moves", "--fen", "W:Wa3,h2:Ba4,b5,h7").stdout == "a3xa5xc5\n"
    assert run("moves").stdout.split() == [f"{file}3-{file}4" for file in "abcdefgh"]


def test_perft_prints_the_count_alone():
    assert run("perft", "5").stdout == "85090\n"
    assert run("perft", "1", "--fen", "W:WKa1:Ba3,a7,h7").stdout == "1\n"


def test_bench_repeats_its_node_count():
    first, second = (run("bench").stdout.splitlines() for _ in range(2))
    assert first[0] == second[0]
    assert first[1].endswith(" nodes a second")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["moves", "--fen", "W:Wa9:Bh7"], "a9"),
        (["perft", "-1"], "depth"),
        (["perft", "999"], "depth"),
        (["replay", "no-such-file.pdn"], "no-such-file.pdn"),
        (["replay", "x", "--rules", "chess"], "chess"),
        ([], "COMMAND"),
    ],
)
def test_an_error_names_its_cause_without_a_traceback(arguments, cause):
    done = run(*arguments)
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_the_engine_never_loads_qt():
    code = "import sys, dama_engine._cli; sys.exit(any(name.startswith('PySide6') for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
