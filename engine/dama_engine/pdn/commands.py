"""`dama-engine replay` and `dama-engine convert`. Each returns its exit status."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from dama_engine._game import Rules
from dama_engine.pdn.collection import read_games, read_main_lines
from dama_engine.pdn.files import read_file
from dama_engine.pdn.main_line import MainLine
from dama_engine.pdn.reader import ReadGame
from dama_engine.pdn.record import Record
from dama_engine.pdn.writer import write_game

_Game = TypeVar("_Game", ReadGame, MainLine)
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")  # JSON allows them bare, but some readers end a line there


def replay(path: Path, rules: Rules | None) -> int:
    return _print(path, read_main_lines(read_file(path), rules), _summary, between="")


def convert(path: Path, rules: Rules | None) -> int:
    return print_games(path, rules, lambda record, _: write_game(record), between="\n")


def print_games(
    path: Path, rules: Rules | None, render: Callable[[Record, Mapping[str, str]], str], between: str
) -> int:
    """Print each sound game, given with the file's tags, in UTF-8; name each bad one on standard error."""
    games = read_games(read_file(path), rules)
    return _print(path, games, lambda game: render(game.record, game.tags) if game.record else "", between)


def _print(path: Path, games: Iterable[_Game], render: Callable[[_Game], str], between: str) -> int:
    """The status is 1 if a game is not printed. A warning does not keep it from that."""
    status, gap = 0, ""
    sys.stdout.flush()
    for game in games:
        for warning in game.warnings:
            print(f"{path}: {warning}", file=sys.stderr)
        if game.error:
            print(f"{path}: {game.error}", file=sys.stderr)
            status = 1
        else:
            # A lone surrogate can stand only in a JSON string, where this spelling is its escape.
            sys.stdout.buffer.write((gap + render(game)).encode("utf-8", "backslashreplace"))
            gap = between
    sys.stdout.buffer.flush()
    return status


def _summary(game: MainLine) -> str:
    outcome = game.outcome.result if game.outcome else "*"
    line = {"fen": game.end.fen, "plies": game.plies, "tags": game.tags, "outcome": outcome}
    return _LINE_BREAKS.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(line, ensure_ascii=False)) + "\n"
