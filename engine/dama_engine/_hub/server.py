"""The engine's side of a Hub conversation."""

import threading
from collections.abc import Callable, Iterator
from typing import BinaryIO

from dama_engine._engine import Engine
from dama_engine._errors import DamaError
from dama_engine._game import Game, replayed
from dama_engine._hub.options import DECLARATIONS, Options
from dama_engine._hub.task import Task
from dama_engine._hub.text import parse_level, parse_line, parse_move, parse_position
from dama_engine._levels import HARD_SECONDS
from dama_engine._limits import Limit
from dama_engine._version import __version__
from dama_engine.tables import table_set

MAX_LINE = 1 << 20
MAX_MOVES = 20_000
_MODES = frozenset({"think", "ponder", "analyze"})


class Server:
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write
        self._write_lock = threading.Lock()
        self._options = Options()
        self._engine = Engine()
        self._limit = Limit(seconds=HARD_SECONDS)
        self._task: Task | None = None
        self._game: Game | None = Game()
        self._told: tuple[str, list[str]] = ("", [])  # the position and moves that made the game
        self._commands: dict[str, Callable[[dict[str, str]], None]] = {
            "hub": lambda _: self._greet(),
            "init": lambda _: self._prepare(),
            "ping": lambda _: self._send("pong"),
            "set-param": self._set_param,
            "new-game": lambda _: self._new_game(),
            "pos": self._set_position,
            "level": self._set_level,
            "go": self._go,
            "ponder-hit": lambda _: self._ponder_hit(),
            "stop": lambda _: self._stop(),
            "quit": lambda _: self._stop(),
        }

    def handle(self, line: str) -> bool:
        """Obey a line; False once it is `quit`. An unknown command is ignored, and a bad one gets `error`."""
        command = next(iter(line.split(maxsplit=1)), "")
        try:
            if len(line) > MAX_LINE:
                raise DamaError("a line has {limit} characters at most", limit=MAX_LINE)
            if handle := self._commands.get(command):
                handle(parse_line(line)[1])
        except DamaError as error:
            if command == "pos":
                self._game = None  # a move for the position before would be a wrong answer
            self._send('error message="{}"'.format(str(error).replace('"', "'")))
            return True
        return command != "quit"

    def finish(self) -> None:
        """At the end of the input, let a search in hand give its answer."""
        if self._task:
            self._task.finish()

    def _stop(self) -> None:
        if self._task:
            self._task.stop()

    def _send(self, line: str) -> None:
        with self._write_lock:
            self._write(line)

    def _greet(self) -> None:
        for line in (f"id name=Dama version={__version__}", *DECLARATIONS, "wait"):
            self._send(line)

    def _prepare(self) -> None:
        table_set(self._options.rules).at_hand()  # not on the first move's clock
        self._send("ready")

    def _new_game(self) -> None:
        self._stop()
        self._engine.clear()

    def _set_level(self, arguments: dict[str, str]) -> None:
        self._limit = parse_level(arguments) or self._limit

    def _ponder_hit(self) -> None:
        if not (self._task and self._task.is_pondering):
            raise DamaError("ponder-hit without go ponder")
        self._task.ponder_hit()

    def _set_param(self, arguments: dict[str, str]) -> None:
        if not {"name", "value"} <= arguments.keys():
            raise DamaError("set-param needs name and value")
        options = self._options.changed(arguments["name"], arguments["value"])
        if (options.threads, options.hash_mb) != (self._options.threads, self._options.hash_mb):
            try:
                self._engine = Engine(threads=options.threads, hash_mb=options.hash_mb)
            except MemoryError:
                raise DamaError("there is not enough memory for that") from None
        self._options = options
        if self._game and self._game.rules != options.rules:
            self._game = replayed(self._game.start, options.rules, self._game.moves)

    def _set_position(self, arguments: dict[str, str]) -> None:
        game = self._game
        start, moves = arguments.get("pos", ""), arguments.get("moves", "").split()
        if len(moves) > MAX_MOVES:
            raise DamaError("a game has {limit} plies at most", limit=MAX_MOVES)
        known = self._told[1]
        if not game or not start or (start, moves[: len(known)]) != self._told:
            game, known = Game(parse_position(start), self._options.rules), []
        for text in moves[len(known) :]:
            game = game.after(parse_move(game.position, text))
        self._game, self._told = game, (start, moves)

    def _go(self, arguments: dict[str, str]) -> None:
        modes = [name for name in arguments if name in _MODES]
        if len(modes) != 1:
            raise DamaError("go needs one of think, ponder and analyze")
        if not self._game:
            raise DamaError("there is no position: the last pos was refused")
        self._stop()
        if self._game.position._moves():
            self._task = Task(self._engine, self._game, self._options, self._limit, modes[0], self._send)
        else:
            self._send("done")


def _lines(source: BinaryIO) -> Iterator[str]:
    """Lines of any length, cut to just past the limit."""
    while line := source.readline(MAX_LINE + 1):
        yield line.decode("latin-1" if len(line) > MAX_LINE else "utf-8-sig", "replace")
        while len(line) > MAX_LINE and not line.endswith(b"\n"):
            line = source.readline(MAX_LINE + 1)


def serve(source: BinaryIO, sink: BinaryIO) -> None:
    def write(line: str) -> None:
        try:
            sink.write(line.encode() + b"\n")
            sink.flush()
        except OSError:
            pass  # the client has gone, and its end of the input will close too

    server = Server(write)
    for line in _lines(source):
        if not server.handle(line):
            break
    server.finish()
