"""What the player last chose for a new game."""

import random
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from PySide6.QtCore import QCoreApplication

from dama_engine import Level, Rules, odds
from dama_qt.base.settings import Setting, Settings
from dama_qt.game.setup import LEVELS, MATCH_POINTS, SECONDS, Match, Seat, Setup, TimeControl
from dama_qt.game.times import control_tag, parse_control

MAX_NAME_LENGTH = 40
COACH = Setting("coach.warns", False)
PIECE_FIRST = Setting("hint.piece_first", False)
AUTO_CAPTURE = Setting("play.auto_capture", False)

_OPPONENT = Setting("new_game.opponent", "computer", ("computer", "person"))
_LEVEL = Setting("new_game.level", int(Level.EASY), LEVELS)
_COLOUR = Setting("new_game.colour", "white", ("white", "black", "lot"))
_NAME = Setting("new_game.name", "")
_WHITE_NAME = Setting("new_game.white_name", "")
_BLACK_NAME = Setting("new_game.black_name", "")
_RULES = Setting("new_game.rules", str(Rules.TUDAF), tuple(Rules))
_CLOCK = Setting("new_game.clock", "")
_MEN_OFF = [Setting(f"new_game.{who}_men_off", 0, odds.MEN_OFF) for who in ("first", "second")]
_SECONDS = [Setting(f"new_game.{who}_seconds", 0, SECONDS) for who in ("first", "second")]
_FIRST_TO = Setting("new_game.first_to", 0, MATCH_POINTS)


def stand_in_names() -> tuple[str, str]:
    """For two people who give none. Colours will not do, because a rematch swaps them."""
    translate = QCoreApplication.translate
    return translate("Preferences", "Player 1"), translate("Preferences", "Player 2")


class Extras(NamedTuple):
    """Odds and a match; 0 is none. A pair begins with the player's own number or, of two people, with White's."""

    men_off: tuple[int, int] = (0, 0)
    seconds: tuple[int, int] = (0, 0)
    first_to: int = 0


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
    extras: Extras = Extras()  # noqa: RUF009  # a tuple
    is_from_position: bool = False  # so there are no men to give, and no match

    @classmethod
    def load(cls, settings: Settings) -> Self:
        get = settings.get
        names = get(_WHITE_NAME), get(_BLACK_NAME)
        rules, control = Rules(get(_RULES)), parse_control(get(_CLOCK))
        helps = get(COACH), get(PIECE_FIRST)
        extras = Extras((get(_MEN_OFF[0]), get(_MEN_OFF[1])), (get(_SECONDS[0]), get(_SECONDS[1])), get(_FIRST_TO))
        return cls(get(_OPPONENT), get(_LEVEL), get(_COLOUR), get(_NAME), names, rules, control, *helps, extras)

    def against(self, opponent: str) -> Self:
        """Odds agreed with a friend are not offered to the computer, nor the other way round."""
        return self if opponent == self.opponent else replace(self, opponent=opponent, extras=Extras())

    def store(self, settings: Settings) -> None:
        settings.set(_OPPONENT, self.opponent)
        settings.set(_LEVEL, int(self.level))
        settings.set(_COLOUR, self.colour)
        settings.set(_NAME, self.name)
        settings.set(_WHITE_NAME, self.names[0])
        settings.set(_BLACK_NAME, self.names[1])
        settings.set(_RULES, str(self.rules))
        settings.set(_CLOCK, control_tag(self.time_control) if self.time_control else "")
        for setting, value in zip(_MEN_OFF + _SECONDS, self.extras.men_off + self.extras.seconds, strict=True):
            settings.set(setting, value)
        settings.set(_FIRST_TO, self.extras.first_to)
        self.store_help(settings)

    def store_help(self, settings: Settings) -> None:
        settings.set(COACH, self.has_coach)
        settings.set(PIECE_FIRST, self.hints_piece_first)

    def setup(self) -> Setup:
        """Draws the lot, if there is one."""
        if self.opponent == "person":
            seats = [Seat(name or stand_in) for name, stand_in in zip(self.names, stand_in_names(), strict=True)]
            colour = "white"
        else:
            seats = [Seat(self.name), Seat(level=self.level)]
            colour = random.choice(("white", "black")) if self.colour == "lot" else self.colour
        extras = self.extras
        first, second = (
            replace(seat, men_off=men, seconds=seconds if seconds and self.time_control else None)
            for seat, men, seconds in zip(seats, extras.men_off, extras.seconds, strict=True)
        )
        match = Match(extras.first_to) if extras.first_to else None
        return Setup(
            (first, second) if colour == "white" else (second, first), self.rules, (0, 0), self.time_control, match
        )
