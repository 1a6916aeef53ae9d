"""The `dama-engine` command. Scripts rely on its commands, flags and output: see docs/command-line.md."""

import argparse
import errno
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from dama_engine._bench import bench
from dama_engine._errors import DamaError
from dama_engine._game import Rules
from dama_engine._hub.server import serve
from dama_engine._openings_command import SIDE_TAGS, openings
from dama_engine._position import MAX_PERFT_DEPTH, Position
from dama_engine._version import __version__
from dama_engine.coach.commands import review, solve
from dama_engine.coach.problems import DEFAULT_SECONDS
from dama_engine.coach.puzzles import shipped_puzzles
from dama_engine.pdn.commands import convert, replay
from dama_engine.tables import SLICED
from dama_engine.tables._commands import BUILD_HELP, PROBE_HELP, build, probe

_MOST_SECONDS = 86_400


def _moves(args: argparse.Namespace) -> int:
    for route in sorted(map(str, Position.from_fen(args.fen).legal_moves())):
        print(route)
    return 0


def _perft(args: argparse.Namespace) -> int:
    print(Position.from_fen(args.fen).perft(args.depth))
    return 0


def _openings(args: argparse.Namespace) -> int:
    return openings(args.file, Position.from_fen(args.fen), args.player, args.side)


def _puzzles(_: argparse.Namespace) -> int:
    for puzzle in shipped_puzzles():
        fen, line = puzzle.position.fen, [str(move) for move in puzzle.line]
        fields = {"fen": fen, "line": line, "rating": puzzle.rating, "themes": puzzle.themes, "goal": puzzle.goal}
        print(json.dumps(fields))
    return 0


def _bench(_: argparse.Namespace) -> int:
    nodes, seconds = bench()
    print(f"{nodes} nodes\n{nodes / seconds:.0f} nodes a second")
    return 0


def _hub(_: argparse.Namespace) -> int:
    serve(sys.stdin.buffer, sys.stdout.buffer)
    return 0


def _depth(text: str) -> int:
    if not (text.isdecimal() and len(text) < 4 and int(text) <= MAX_PERFT_DEPTH):
        raise argparse.ArgumentTypeError(f"the depth must be a whole number from 0 to {MAX_PERFT_DEPTH}")
    return int(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text.replace(",", "."))) <= _MOST_SECONDS:
            return seconds
    raise argparse.ArgumentTypeError(f"the seconds must be a number above 0, and {_MOST_SECONDS} at most")


def _rules(args: argparse.Namespace) -> Rules | None:
    return Rules(args.rules) if args.rules else None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="dama-engine", description="Turkish draughts on the command line.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        return added

    moves = command("moves", _moves, "list each legal route")
    perft = command("perft", _perft, "count the lines of N plies")
    perft.add_argument("depth", type=_depth, metavar="N")
    played = command("openings", _openings, "count the moves that the games played from a position")
    played.add_argument("file", type=Path, metavar="FILE")
    played.add_argument("--player", metavar="NAME", help="only this player's games; case and accents do not matter")
    played.add_argument("--side", type=str.lower, choices=SIDE_TAGS, help="only those where the player had this side")
    for added in (moves, perft, played):
        added.add_argument("--fen", default=Position.start().fen, help="such as W:Wa2,Kc4:Bd6 (default: the start)")
    for added in (
        command("replay", lambda args: replay(args.file, _rules(args)), "print each game's end as a line of JSON"),
        command("convert", lambda args: convert(args.file, _rules(args)), "print the games as strict PDN 3.0"),
        command("review", lambda args: review(args.file, _rules(args)), "print the games with their mistakes marked"),
    ):
        added.add_argument("file", type=Path, metavar="FILE")
        added.add_argument("--rules", choices=[r.value for r in Rules], help="default: the Rules tag, else tudaf")
    lookup = command("probe", lambda args: probe(Rules(args.rules)), "look up each FEN on standard input in the tables")
    tables = command("tables", lambda args: build(args.pieces, Rules(args.rules)), "build the endgame tables")
    lookup.epilog, tables.epilog = PROBE_HELP, BUILD_HELP
    tables.add_argument("pieces", type=int, choices=range(2, SLICED + 1), metavar="PIECES", help=f"up to {SLICED}")
    problem = command("solve", lambda args: solve(args.fen, args.seconds, Rules(args.rules)), "check a problem")
    problem.add_argument("--fen", required=True, help="such as W:Wa2,Kc4:Bd6, with the solver to move")
    problem.add_argument("--seconds", type=_seconds, default=DEFAULT_SECONDS, help="at most (default: %(default)g)")
    for added in (lookup, tables, problem):
        added.add_argument("--rules", choices=[r.value for r in Rules], default="tudaf", help="default: tudaf")
    command("puzzles", _puzzles, "print each puzzle as a line of JSON")
    command("bench", _bench, "print a repeatable node count, and nodes a second")
    command("hub", _hub, "speak the Hub engine protocol on standard input and output")
    return parser


def _is_closed_pipe(error: OSError) -> bool:
    """The reader has had enough. Windows calls a write to such a pipe an invalid argument."""
    is_windows_way = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return is_windows_way or isinstance(error, BrokenPipeError)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # Windows would give a pipe its old code page
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = _parser().parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except DamaError as error:
        print(f"dama-engine: {error}", file=sys.stderr)
    except OSError as error:
        if _is_closed_pipe(error):  # Python would complain again as it flushes at exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        else:
            where = f"{error.filename}: " if error.filename else ""
            print(f"dama-engine: {where}{error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    else:
        return status
    return 1
