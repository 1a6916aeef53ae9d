"""The running clocks of an online game, and rates. Times are in seconds."""

from collections.abc import Callable

from dama_engine._online.referee import mover
from dama_engine._online.snapshot import Snapshot
from dama_engine._values import Side

LAG_CAP = 2.0  # of network delay is free on every move
DROP_CAP = 120.0  # more is free in a game, on moves during which the link dropped


class Clocks:
    """Each end times its own moves, and holds the friend's reports against the time that really passed."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.is_running = False
        self._began = self._own_began = self._waiting_since = now()
        self._has_dropped = False
        self._spare = DROP_CAP
        self._debt = 0.0  # what the friend took beyond its reports and the caps
        self._doubt = 0.0  # all delay seen: the most that the friend can honestly hold against this end

    def left(self, state: Snapshot, side: Side) -> float:
        runs = self.is_running and not state.outcome and mover(state.game.plies) == side
        spent = self._now() - self._began if runs else 0
        return state.banked(side) / 1000 - spent - (0 if side == state.side else self._debt)

    def has_fallen(self, state: Snapshot) -> bool:
        if not self.is_running or not state.terms.base_ms or state.outcome:
            return False
        side = mover(state.game.plies)
        allowance = 0 if side == state.side else LAG_CAP + self._spare * self._has_dropped
        return self.left(state, side) + allowance <= 0

    def may_have_fallen(self, state: Snapshot, ply: int) -> bool:
        """Whether the friend can honestly have seen this end's flag fall at a ply."""
        return state.banked(state.side, ply) / 1000 <= self._now() - self._own_began + self._doubt

    def await_friend(self) -> None:
        """From now on the friend may start the clocks, and the news may be slow to come."""
        self._waiting_since = self._now()

    def start(self, state: Snapshot) -> None:
        self.is_running = True
        self._doubt += self._now() - self._waiting_since
        self._begin_turn(state, True)

    def drop(self) -> None:
        self._has_dropped = self.is_running

    def follow(self, before: Snapshot, after: Snapshot, is_linked: bool) -> None:
        if after.epoch != before.epoch:
            if after.round != before.round:
                self._spare, self._debt, self._doubt = DROP_CAP, 0, 0
            self._doubt += self._now() - (min(self._began, self._waiting_since) if before.offered else self._began)
        elif after.game.plies <= before.game.plies:
            return
        elif (side := mover(before.game.plies)) != after.side:
            reported = (before.banked(side) + after.terms.increment_ms - after.banked(side)) / 1000
            delay = max(0, self._now() - self._began - reported)
            excess = max(0, delay - LAG_CAP)
            excused = min(excess, self._spare * self._has_dropped)
            self._spare -= excused
            self._debt += excess - excused
            self._doubt += delay
        self._begin_turn(after, is_linked)

    def _begin_turn(self, state: Snapshot, is_linked: bool) -> None:
        self._began, self._has_dropped = self._now(), not is_linked
        if mover(state.game.plies) == state.side:
            self._own_began = self._began


class Allowance:
    """A token bucket: `burst` at once, then `rate` a second."""

    def __init__(self, burst: int, rate: float, now: Callable[[], float]) -> None:
        self._burst, self._rate, self._now = burst, rate, now
        self._tokens, self._counted = float(burst), now()

    def take(self) -> bool:
        now = self._now()
        self.give((now - self._counted) * self._rate)
        self._counted = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def give(self, tokens: float) -> None:
        self._tokens = min(self._burst, self._tokens + tokens)
