"""The running clocks of an online game, and rates. Times are in seconds."""

import sys
import time
from collections.abc import Callable

from dama_engine._values import Side
from dama_engine.online.referee import mover
from dama_engine.online.snapshot import Snapshot

LAG_CAP = 2.0  # of network delay is free on every move
DROP_CAP = 120.0  # more is free in a game, on moves during which the link dropped


def real_time() -> float:
    """Never set back, and runs on while the computer sleeps, which `time.monotonic` does only on Windows."""
    if sys.platform == "win32":
        return time.monotonic()
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


class Clocks:
    """Each end times its own moves, and holds the friend's reports against the time that really passed."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.is_running = False
        self._began = self._own_began = self._waiting_since = now()
        self._has_dropped = False
        self._spare = DROP_CAP
        self.debt = 0.0  # what the friend took beyond its reports and the caps; its next move pays it
        self.claim = 0.0  # the same, as the friend holds it against this end
        self.friend_spent = 0.0  # of the friend's turn, by its own last word
        self._paid = 0.0  # of such claims
        self._delay_seen = 0.0  # all delay seen: the most that the friend can honestly hold against this end

    def left(self, state: Snapshot, side: Side) -> float:
        spent = self._elapsed(state) if mover(state.game.plies) == side else 0
        return state.banked(side) / 1000 - spent - (self._own_debt(state) if side == state.side else self.debt)

    def spent(self, state: Snapshot) -> int:
        """The milliseconds of the current turn that its player has reported."""
        if not self.is_running or state.outcome or not state.terms.base_ms:
            return state.spent
        return round(1000 * (self._elapsed(state) if mover(state.game.plies) == state.side else self.friend_spent))

    def spent_after(self, before: Snapshot, after: Snapshot) -> int:
        """A new turn has used no time, and an ending stops the clock where it stands."""
        if after.epoch != before.epoch or after.game.plies > before.game.plies or not after.terms.base_ms:
            return 0
        if after.game.plies < before.game.plies:  # the ending withdrew a move
            side = mover(after.game.plies)
            return max(0, after.banked(side) + after.terms.increment_ms - before.banked(side))
        return round(1000 * self._elapsed(before)) if after.outcome else before.spent

    def has_fallen(self, state: Snapshot) -> bool:
        if not self.is_running or not state.terms.base_ms or state.outcome:
            return False
        side = mover(state.game.plies)
        allowance = 0 if side == state.side else LAG_CAP + self._spare * self._has_dropped
        return self.left(state, side) + allowance <= 0

    def may_have_fallen(self, state: Snapshot, ply: int) -> bool:
        """Whether the friend can honestly have seen this end's flag fall at a ply."""
        return state.banked(state.side, ply) / 1000 <= self._now() - self._own_began + self._delay_seen

    def await_friend(self) -> None:
        """From now on the friend may start the clocks, and the news may be slow to come."""
        self._waiting_since = self._now()

    def start(self, state: Snapshot, spent_ms: int) -> None:
        self.is_running = True
        self._delay_seen += self._now() - self._waiting_since
        self._begin_turn(state, True, spent_ms / 1000)

    def drop(self) -> None:
        self._has_dropped = self.is_running

    def follow(self, before: Snapshot, after: Snapshot, is_linked: bool) -> None:
        if after.epoch != before.epoch:
            if after.round != before.round:
                self._spare, self.debt, self.claim, self._delay_seen = DROP_CAP, 0, 0, 0
            self._paid = 0
            self._delay_seen += self._now() - (min(self._began, self._waiting_since) if before.offered else self._began)
        elif after.game.plies <= before.game.plies:
            return
        elif (side := mover(before.game.plies)) != after.side:
            reported = (before.banked(side) + after.terms.increment_ms - after.banked(side)) / 1000
            elapsed = self._now() - self._began
            delay = max(0, elapsed + self.debt - reported)
            excess = max(0, delay - LAG_CAP)
            excused = min(excess, self._spare * self._has_dropped)
            self._spare -= excused
            self.debt = excess - excused
            self._delay_seen += min(delay, elapsed)
        else:
            self._paid += self._own_debt(before)
            self.claim = 0
        self._begin_turn(after, is_linked)

    def _elapsed(self, state: Snapshot) -> float:
        return self._now() - self._began if self.is_running and not state.outcome else state.spent / 1000

    def _own_debt(self, state: Snapshot) -> float:
        """The friend's claim, as far as this end has seen delay that can explain it."""
        unexplained = 0 if mover(state.game.plies) == state.side else self._elapsed(state)
        return max(0, min(self.claim, self._delay_seen - self._paid + unexplained))

    def _begin_turn(self, state: Snapshot, is_linked: bool, spent: float = 0) -> None:
        self._began, self._has_dropped, self.friend_spent = self._now() - spent, not is_linked, spent
        if mover(state.game.plies) == state.side:
            self._own_began = self._began


class RateLimit:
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
