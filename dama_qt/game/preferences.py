"""What the player last chose for a new game."""

import random
from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QCoreApplication

from dama_engine import Level, Rules
from dama_qt.base.settings import Setting, Settings
from dama_qt.game.setup import LEVELS, Seat, Setup, TimeControl
from dama_qt.game.times import control_tag, parse_control

MAX_NAME_LENGTH = 40
COACH = Setting("coach.warns", False)
PIECE_FIRST = Setting("hint.piece_first", False)

_OPPONENT = Setting("new_game.opponent", "computer", ("computer", "person"))
_LEVEL = Setting("new_game.level", int(Level.EASY), LEVELS)
_COLOUR = Setting("new_game.colour", "white", ("white", "black", "lot"))
_NAME = Setting("new_game.name", "")
_WHITE_NAME = Setting("new_game.white_name", "")
_BLACK_NAME = Setting("new_game.black_name", "")
_RULES = Setting("new_game.rules", str(Rules.TUDAF), tuple(Rules))
_CLOCK = Setting("new_game.clock", "")


def stand_in_names() -> tuple[str, str]:
    """For two people who give none. Colours will not do, because a rematch swaps them."""
    translate = QCoreApplication.translate
    return translate("Preferences", "Player 1"), translate("Preferences", "Player 2")


@dataclass(frozen=True, slots=True)
class GamePreferences:
    opponent: str
    level: int
    colour: str
    name: str  # against the computer
    names: tuple[str, str]  # of two people, White's first
    rules: Rules
    time_control: TimeControl | None = None
    has_coach: bool = False
    hints_piece_first: bool = False
    is_from_position: bool = False  # so there are no men to give, and no match

    @classmethod
    def load(cls, settings: Settings) -> Self:
        get = settings.get
        names = get(_WHITE_NAME), get(_BLACK_NAME)
        rules, control = Rules(get(_RULES)), parse_control(get(_CLOCK))
        helps = get(COACH), get(PIECE_FIRST)
        return cls(get(_OPPONENT), get(_LEVEL), get(_COLOUR), get(_NAME), names, rules, control, *helps)

    def store(self, settings: Settings) -> None:
        settings.set(_OPPONENT, self.opponent)
        settings.set(_LEVEL, int(self.level))
        settings.set(_COLOUR, self.colour)
        settings.set(_NAME, self.name)
        settings.set(_WHITE_NAME, self.names[0])
        settings.set(_BLACK_NAME, self.names[1])
        settings.set(_RULES, str(self.rules))
        settings.set(_CLOCK, control_tag(self.time_control) if self.time_control else "")
        self.store_help(settings)

    def store_help(self, settings: Settings) -> None:
        settings.set(COACH, self.has_coach)
        settings.set(PIECE_FIRST, self.hints_piece_first)

    def setup(self) -> Setup:
        """Draws the lot, if there is one."""
        if self.opponent == "person":
            white, black = (Seat(name or stand_in) for name, stand_in in zip(self.names, stand_in_names(), strict=True))
            return Setup((white, black), self.rules, time_control=self.time_control)
        person, computer = Seat(self.name), Seat(level=self.level)
        colour = random.choice(("white", "black")) if self.colour == "lot" else self.colour
        seats = (person, computer) if colour == "white" else (computer, person)
        return Setup(seats, self.rules, time_control=self.time_control)
