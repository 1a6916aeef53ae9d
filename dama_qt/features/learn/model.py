"""What a lesson is made of. The texts are English sources, translated when they are shown."""

from dataclasses import dataclass
from enum import StrEnum

from dama_engine import Game, Move, Side

MOST_EXERCISES = 10  # in a lesson


class Group(StrEnum):
    RULES = "rules"
    STRATEGY = "strategy"
    OPENING = "opening"
    SHOTS = "shots"
    ENDGAMES = "endgames"


class Goal(StrEnum):
    """What makes a move right. The tests hold each exercise's lines to it."""

    ANY = "any"
    REACH = "reach"
    CROWN = "crown"
    WIN_NOW = "win-now"
    DRAW_NOW = "draw-now"
    PLAY_ON = "play-on"
    BEST = "best"
    SAFE = "safe"
    QUICKEST = "quickest"
    WIN = "win"
    HOLD = "hold"

    @property
    def is_played_out(self) -> bool:
        """Against the endgame tables, rather than along written lines."""
        return self in (Goal.WIN, Goal.HOLD)


@dataclass(frozen=True, slots=True)
class Exercise:
    key: str  # "lesson/exercise", under which progress is stored
    start: Game
    goal: Goal
    task: str
    hint: str
    done: str
    lines: tuple[tuple[Move, ...], ...]
    wrong: tuple[tuple[Move, str], ...]  # answers to first moves
    otherwise: str  # the answer to a wrong first move that nothing punishes
    rings: tuple[int, ...]
    moves: int  # how long to hold out
    square: int | None  # what `{square}` stands for in the hint

    @property
    def side(self) -> Side:
        return self.start.position.turn

    def played(self, game: Game) -> tuple[Move, ...]:
        return game.moves[self.start.plies :]

    def continuations(self, game: Game) -> list[tuple[Move, ...]]:
        """What is left of each line that the game has followed."""
        keys = [move.key for move in self.played(game)]
        return [line[len(keys) :] for line in self.lines if [move.key for move in line[: len(keys)]] == keys]


@dataclass(frozen=True, slots=True)
class Lesson:
    key: str
    group: Group
    title: str
    summary: str
    exercises: tuple[Exercise, ...]
