"""One end of an online game: what its player may do, and what follows from the friend's acts."""

import math
from dataclasses import replace
from functools import cached_property

from dama_engine._game import Outcome, Reason
from dama_engine._values import Move, Side
from dama_engine.online import messages as m
from dama_engine.online import referee
from dama_engine.online.channel import Channel
from dama_engine.online.events import Declined
from dama_engine.online.problems import OnlineError, Problem
from dama_engine.online.snapshot import Kind
from dama_engine.online.timing import RateLimit


class Peer(Channel):
    """A request that has just become impossible is ignored, since the friend's news can always overtake a click."""

    @property
    def is_playing(self) -> bool:
        """The game has begun and not ended. It goes on through a drop."""
        return self._clocks.is_running and not self._state.outcome

    @property
    def can_move(self) -> bool:
        return self.is_playing and self._state.game.position.turn == self._state.side

    @property
    def questions(self) -> list[Kind]:
        """The friend's offers that wait for `answer`."""
        return [kind for kind in self._state.asked if self._is_timely(kind)] if self.snapshot else []

    def can_offer(self, kind: Kind) -> bool:
        if not self._is_timely(kind) or kind in self._state.offered or kind in self._state.asked:
            return False
        return kind != Kind.TAKEBACK or referee.takeback_target(self._state.game.plies, self._state.side) >= 0

    def time_left(self, side: Side) -> float | None:
        """In seconds, or None with no clock."""
        if not self.snapshot or not self.snapshot.terms.base_ms:
            return None
        if self.snapshot.declared == Outcome(side.opponent, Reason.TIME):
            return 0
        return max(0, self._clocks.left(self.snapshot, side))

    def play(self, move: Move) -> None:
        self._check_flag()
        if self.can_move:
            state = self._state
            game = state.game.after(move)
            left = self.time_left(state.side)
            clock = 0
            if left is not None:
                clock = min(max(1, math.ceil(left * 1000)), state.banked(state.side)) + state.terms.increment_ms
            for kind in self.questions:
                self._answer(kind, False)
            self._act(m.Move(*self._stamp(), str(move), m.position_hash(game), clock))
        self._flush()

    def offer(self, kind: Kind) -> None:
        self._check_flag()
        if self.can_offer(kind):
            if not self._state.offered:
                self._clocks.await_friend()
            self._act(m.Offer(*self._stamp(), kind))
        self._flush()

    def answer(self, kind: Kind, accepts: bool) -> None:
        self._check_flag()
        if kind in self.questions:
            self._answer(kind, accepts)
        self._flush()

    def resign(self) -> None:
        self._check_flag()
        if self.is_playing:
            self._act(m.Resign(*self._stamp()))
        self._flush()

    def say(self, text: str) -> str | None:
        """The line as it was sent, or None: it was empty, the link is down, or lines come too fast."""
        line = m.plain(text, m.MAX_CHAT)
        if not (line and self.is_ready and self._chat_limit.take()):
            return None
        self._send(m.Chat(line))
        self._flush()
        return line

    @cached_property
    def _chat_limit(self) -> RateLimit:
        return RateLimit(10, 1, self._now)

    def _is_timely(self, kind: Kind) -> bool:
        return self._clocks.is_running and self.is_playing != (kind == Kind.REMATCH)

    def _stamp(self) -> tuple[int, int, int]:
        return self._state.sent + 1, self._state.epoch, self._state.game.plies

    def _answer(self, kind: Kind, accepts: bool) -> None:
        agrees_to_rematch = accepts and kind == Kind.REMATCH
        self._act(m.Offer(*self._stamp(), kind) if agrees_to_rematch else m.Answer(*self._stamp(), kind, accepts))

    def _act(self, act: m.Act) -> None:
        state = referee.apply(self._state, act, self._state.side)
        self._commit(replace(state, sent=act.number, outbox=(*state.outbox, act)))
        if isinstance(act, m.Move):
            self._incoming.give(2)  # its acknowledgement and its reply are no flood, however fast the game
        if self.is_ready:
            self._send(act)

    def _check_flag(self) -> None:
        if self.snapshot and self._clocks.has_fallen(self.snapshot):
            self._act(m.Flag(*self._stamp()))

    def _hear(self, act: m.Act) -> None:
        self._check_flag()
        before = self._state
        after = referee.apply(before, act, before.side.opponent)
        is_accused = isinstance(act, m.Flag) and referee.mover(act.ply) == before.side and after is not before
        if is_accused and act.number > self._inherited and not self._clocks.may_have_fallen(before, act.ply):
            raise OnlineError(Problem.FALSE_CLOCK)
        self._commit(replace(after, heard=act.number))
        if isinstance(act, m.Answer) and not act.accepts and act.epoch == before.epoch:
            self._emit(Declined(Kind(act.kind)))
        has_resigned = before.declared == Outcome(before.side.opponent, Reason.RESIGNATION)
        if has_resigned and not after.outcome and after.round == before.round:
            self._act(m.Resign(*self._stamp()))  # a takeback crossed it, and the player still means it
        ply = after.asked.get(Kind.TAKEBACK)
        if ply is not None and (ply != after.game.plies or Kind.TAKEBACK in after.offered):
            self._answer(Kind.TAKEBACK, False)  # overtaken by a move, or by the same request from this end
