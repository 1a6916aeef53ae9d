"""Spaced repetition: what is answered rightly comes back at longer and longer intervals."""

from datetime import date, timedelta
from typing import NamedTuple

from dama_qt.features.puzzles.rating import Count

_INTERVALS = (1, 3, 7, 16, 35, 90, 180)  # days, after each right answer in a row


class Schedule(NamedTuple):
    step: Count  # right answers in a row
    due: date

    def after(self, is_right: bool, today: date) -> "Schedule":
        """A right answer ahead of its day moves nothing."""
        if not is_right:
            return Schedule(0, today + timedelta(1))
        if self.due > today:
            return self
        return Schedule(self.step + 1, today + timedelta(_INTERVALS[min(self.step, len(_INTERVALS) - 1)]))
