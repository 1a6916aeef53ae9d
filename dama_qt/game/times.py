"""A game's times in its record: PDN's `TimeControl` tag, and the mover's reading after each move."""

import re

from dama_engine.pdn import Record
from dama_qt.game.setup import INCREMENTS, SECONDS, TimeControl

STOPPED_TAG = "DamaClocks"
_CONTROL = re.compile(r"([0-9]{1,5})(?:\+([0-9]{1,3}))?")
_READINGS = re.compile(r"([0-9]{1,9}\.[0-9]{3})-([0-9]{1,9}\.[0-9]{3})")


def control_tag(control: TimeControl) -> str:
    return f"{control.seconds}+{control.increment}" if control.increment else str(control.seconds)


def parse_control(text: str) -> TimeControl | None:
    """None for anything but one period within the limits, with or without an increment."""
    if not (match := _CONTROL.fullmatch(text)):
        return None
    seconds, increment = int(match[1]), int(match[2] or 0)
    return TimeControl(seconds, increment) if seconds in SECONDS and increment in INCREMENTS else None


def stopped_tag(readings: tuple[float, float]) -> str:
    return "{:.3f}-{:.3f}".format(*readings)


def readings_at_end(record: Record, starting_seconds: tuple[int, int]) -> tuple[float, float]:
    """As they were stopped, or else as they stood at the last move. White's first."""
    if not any(starting_seconds):
        return 0, 0
    if match := _READINGS.fullmatch(record.tags.get(STOPPED_TAG, "")):
        return float(match[1]), float(match[2])
    node = record.end
    found: dict[int, float] = {}
    while node.parent and len(found) < 2:
        if node.clock is not None:
            found.setdefault(node.parent.game.position.turn, node.clock)
        node = node.parent
    return found.get(0, starting_seconds[0]), found.get(1, starting_seconds[1])
