"""The two kinds of contestant in a match: this build with given weights and constants, or any Hub program."""

import shlex
import subprocess
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from dama_engine import Engine, Game, Level, Limit, Move
from dama_engine._hub.text import format_level, format_move, format_position, parse_line, parse_move
from dama_engine._tuning import TUNING
from dama_engine._weights import read_network, shipped_weights


class Player(Protocol):
    score: float | None
    """Its lead in men as it chose its last move. None where it gave none that can be trusted."""

    def new_game(self) -> None: ...

    def move(self, game: Game, limit: Limit) -> Move: ...


@dataclass(frozen=True)
class Contestant:
    """`settings` are Hub parameters for a command; else names from TUNING, `weights`, `strength`, `threads`, and
    `time`, by which its seconds a move are multiplied."""

    command: str = ""
    settings: dict[str, str] = field(default_factory=dict)

    def start(self) -> Player:
        return HubPlayer(self.command, self.settings) if self.command else OwnPlayer(self.settings)


class OwnPlayer:
    def __init__(self, settings: dict[str, str]) -> None:
        if unknown := settings.keys() - TUNING.keys() - {"weights", "strength", "threads", "time"}:
            raise ValueError(f"unknown settings: {', '.join(unknown)}")
        weights = Path(settings["weights"]).read_bytes() if "weights" in settings else shipped_weights()
        tuning = {name: int(settings.get(name, value)) for name, value in TUNING.items()}
        self._level = int(settings.get("strength", Level.HARD))
        self._time = float(settings.get("time", 1))
        self.score: float | None = None
        self._engine = Engine(hash_mb=4)
        self._engine._equip(read_network(weights), tuning, int(settings.get("threads", 1)))

    def new_game(self) -> None:
        self._engine.clear()

    def move(self, game: Game, limit: Limit) -> Move:
        limit = replace(limit, seconds=limit.seconds and self._time * limit.seconds)
        result = self._engine.choose_move(game, self._level, limit=limit, book=False)
        self.score = result.score if self._level == Level.HARD else None
        return result.move


class HubPlayer:
    """The program ends by itself when this process does, as its input closes."""

    def __init__(self, command: str, settings: dict[str, str]) -> None:
        self.score: float | None = None
        self._is_weakened = "strength" in settings
        self._process = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._ask(["hub"], "wait")
        self._ask([*(f"set-param name={name} value={value}" for name, value in settings.items()), "init"], "ready")

    def new_game(self) -> None:
        self._ask(["new-game", "ping"], "pong")

    def move(self, game: Game, limit: Limit) -> Move:
        moves = " ".join(map(format_move, game.moves))
        position = f"pos pos={format_position(game.start)}" + (f' moves="{moves}"' if moves else "")
        self.score = None
        return parse_move(game.position, self._ask([position, format_level(limit), "go think"], "done")["move"])

    def _ask(self, lines: list[str], answer: str) -> dict[str, str]:
        print(*lines, sep="\n", file=self._process.stdin, flush=True)
        info = ""
        for line in self._process.stdout or ():
            if line.startswith("info") and " score=" in line:
                info = line
            if line.startswith("error"):
                raise RuntimeError(line)
            if line.startswith(answer):
                if info and not self._is_weakened:
                    self.score = float(parse_line(info)[1]["score"])
                return parse_line(line)[1]
        raise RuntimeError(f"the engine ended without {answer!r}")
