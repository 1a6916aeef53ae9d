"""`dama-engine replay` and `dama-engine convert`. Each returns its exit status."""

import json
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from dama_engine._game import Rules
from dama_engine.pdn.collection import read_games
from dama_engine.pdn.files import read_file
from dama_engine.pdn.record import Record
from dama_engine.pdn.writer import write_game

_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")  # JSON allows them bare, but some readers end a line there


def replay(path: Path, rules: Rules | None) -> int:
    return print_games(path, rules, _summary, between="")


def convert(path: Path, rules: Rules | None) -> int:
    return print_games(path, rules, lambda record, _: write_game(record), between="\n")


def print_games(
    path: Path, rules: Rules | None, render: Callable[[Record, Mapping[str, str]], str], between: str
) -> int:
    """Print each sound game, given with the file's tags, in UTF-8; name each bad one on standard error."""
    status, gap = 0, ""
    sys.stdout.flush()
    for game in read_games(read_file(path), rules):
        if game.error:
            print(f"{path}: {game.error}", file=sys.stderr)
            status = 1
        elif game.record:
            # A lone surrogate can stand only in a JSON string, where this spelling is its escape.
            sys.stdout.buffer.write((gap + render(game.record, game.tags)).encode("utf-8", "backslashreplace"))
            gap = between
    sys.stdout.buffer.flush()
    return status


def _summary(record: Record, tags: Mapping[str, str]) -> str:
    game = record.end.game
    outcome = game.outcome
    line = {"fen": game.position.fen, "plies": game.plies, "tags": tags, "outcome": outcome.result if outcome else "*"}
    return _LINE_BREAKS.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(line, ensure_ascii=False)) + "\n"
