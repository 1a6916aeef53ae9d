import os
import subprocess
import sys

import pytest


def run(*arguments):
    return subprocess.run([sys.executable, "-m", "dama_engine", *arguments], capture_output=True, encoding="utf-8")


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


@pytest.mark.parametrize("arguments", [["replay", "yazı.pdn"], ["moves", "--fen", "W:Wı:Bh7"], ["yazı"]])
def test_a_pipe_gets_utf_8_whatever_the_code_page(arguments):
    command = [sys.executable, "-m", "dama_engine", *arguments]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "ı".encode() in done.stderr


def test_a_reader_that_has_had_enough_gets_no_complaint():
    command = [sys.executable, "-m", "dama_engine", "puzzles"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b'{"fen"')
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


def test_the_engine_never_loads_qt():
    code = "import sys, dama_engine._cli; sys.exit(any(name.startswith('PySide6') for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
