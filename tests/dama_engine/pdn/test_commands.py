import io
import json
import sys

from dama_engine import Rules
from dama_engine.pdn.commands import convert, replay

GAMES = '[White "Işıl"]\n[FEN "W:Wa2:BKh7"]\n1. a2-a3 1-0\n\n1. a3-a5 *\n\n[Rules "casual"]\n[FEN "W:Wa2:Bh7"]\n*'


def run(command, rules, text, tmp_path, monkeypatch):
    """The status and output, under a locale that knows no Turkish."""
    path = tmp_path / "games.pdn"
    path.write_text(text, "utf-8")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    return command(path, rules), sys.stdout.buffer.getvalue().decode()


def test_replay_prints_the_sound_games_and_names_the_bad(tmp_path, capsys, monkeypatch):
    status, output = run(replay, None, GAMES, tmp_path, monkeypatch)
    assert status == 1
    assert [json.loads(line) for line in output.splitlines()] == [
        {
            "fen": "B:Wa3:BKh7",
            "plies": 1,
            "tags": {"White": "Işıl", "FEN": "W:Wa2:BKh7", "Result": "1-0"},
            "outcome": "1/2-1/2",
        },
        {"fen": "W:Wa2:Bh7", "plies": 0, "tags": {"Rules": "casual", "FEN": "W:Wa2:Bh7"}, "outcome": "*"},
    ]
    assert "game 2, line 5, move 1. a3-a5" in capsys.readouterr().err


def test_replay_takes_the_rules_given(tmp_path, monkeypatch):
    status, output = run(replay, Rules.CASUAL, '[FEN "W:Wa2:Bh7"]', tmp_path, monkeypatch)
    assert (status, json.loads(output)["outcome"]) == (0, "*")


def test_convert_gives_a_file_that_converts_to_itself(tmp_path, monkeypatch):
    status, output = run(convert, None, GAMES, tmp_path, monkeypatch)
    assert (status, output.count("[GameType"), "Işıl" in output) == (1, 2, True)
    assert run(convert, None, output, tmp_path, monkeypatch) == (0, output)


def test_an_empty_file_fails(tmp_path, monkeypatch):
    assert run(replay, None, "", tmp_path, monkeypatch) == (1, "")
