"""The calendar that puzzles go by."""

from datetime import date


def today() -> date:
    return date.today()
