"""The lower half of the protocol: greeting, resuming, acknowledging and noticing drops. It does no I/O."""

import secrets
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from dama_engine._errors import excerpt
from dama_engine._game import Rules
from dama_engine._values import Side
from dama_engine.online import messages as m
from dama_engine.online.events import Changed, Dropped, Event, Failed, OlderFriend, Ready, Said
from dama_engine.online.problems import OnlineError, Problem
from dama_engine.online.referee import mover
from dama_engine.online.snapshot import Snapshot, Terms
from dama_engine.online.timing import Clocks, RateLimit, real_time

PATIENCE = 5.0  # seconds of silence that count as a drop
MAX_UNACKNOWLEDGED = 64
_PINGS_FOR_PROBE = 3  # a joiner who sends so many and no answer has ignored the probe
_MUTUAL = (Problem.LEFT, Problem.VERSION, Problem.UNKNOWN_GAME, Problem.DIFFERENT_GAMES, Problem.NOT_SAVED)

Finder = Callable[[str], Snapshot | None]


class Pipe(Protocol):
    """Carries whole messages in order, until it drops."""

    def send(self, text: str) -> None: ...
    def redial(self) -> None: ...
    def close(self) -> None: ...


class Channel(ABC):
    """`start` is the `Terms` to invite to a new game, a `Snapshot` to invite to a saved one, or, to join, a function
    that finds the latest snapshot of a match by its name. Events reach `notify` in order and never nested.
    """

    def __init__(
        self,
        name: str,
        start: Terms | Snapshot | Finder,
        pipe: Pipe,
        notify: Callable[[Event], None],
        now: Callable[[], float] = real_time,
        patience: float = PATIENCE,
    ) -> None:
        self.snapshot = start if isinstance(start, Snapshot) else None
        self.is_ready = False
        self.is_closed = False
        self.version = m.VERSION  # the lower of the two ends' highest
        self._name = m.plain(name, m.MAX_NAME)
        self._proposal = (
            Snapshot(secrets.token_hex(8), start, "", start.new_game()) if isinstance(start, Terms) else None
        )
        self._find = start if callable(start) else None
        self._pipe, self._notify, self._now, self._patience = pipe, notify, now, patience
        self._clocks = Clocks(now)
        self._incoming = RateLimit(100, 20, now)
        self._is_connected = self._is_greeted = self._is_flushing = self._is_unsaved = False
        self._heard_at = self._pinged_at = now()
        self._pings_since_probe: int | None = None  # None unless a probe waits for its answer
        self._inherited = 0  # the friend's acts up to this number are from before this link
        self._effects: deque[Callable[[], None]] = deque()

    def connected(self) -> None:
        if self.is_closed:
            return
        self._note_drop()
        self._is_connected, self._heard_at = True, self._now()
        if self._proposal and self._proposal.terms.is_extended and not self.snapshot:
            self._pings_since_probe = 0  # no greeting yet: the first release would start an even game on it
            self._send(m.Probe())
        elif not self._find:
            self._greet()
        self._flush()

    def play_even(self) -> None:
        """Offer an older friend the game without its odds or match."""
        if self._proposal and not self.snapshot and (self._pings_since_probe is not None or not self._is_connected):
            terms = self._proposal.terms.even()
            self._proposal = replace(self._proposal, terms=terms, game=terms.new_game())
            self._greet()
        self._flush()

    def disconnected(self) -> None:
        self._note_drop()
        self._flush()

    def receive(self, text: str) -> None:
        if not self._is_connected:
            return
        self._heard_at = self._now()
        try:
            if not self._incoming.take():
                raise OnlineError(Problem.FLOOD)
            self._handle(m.decode(text))
        except OnlineError as error:
            self.fail(error)
        self._flush()

    def tick(self) -> None:
        """Call about ten times a second."""
        now = self._now()
        self._check_flag()
        if self._is_connected and now - self._heard_at > self._patience:
            self._note_drop()
            self._effects.append(self._pipe.redial)
        elif self._is_connected and now - self._pinged_at >= self._patience / 5:
            self._pinged_at = now
            self._ping()
        self._flush()

    def leave(self) -> None:
        """Stop without resigning. No event follows at this end: the friend saves the clock's reading."""
        self._ping()
        self._close(Problem.VERSION if (self._pings_since_probe or 0) >= _PINGS_FOR_PROBE else Problem.LEFT)
        self._flush()

    def fail(self, error: OnlineError) -> None:
        if not self.is_closed:
            self._save_spent()
            self._close(error.problem)
            self._emit(Failed(error))
        self._flush()

    def fail_to_save(self) -> None:
        """Call while handling `Changed` or `Ready`: no act or acknowledgement leaves any more, and the link ends."""
        self._is_unsaved = True
        self.fail(OnlineError(Problem.NOT_SAVED))

    @abstractmethod
    def _check_flag(self) -> None: ...

    @abstractmethod
    def _hear(self, act: m.Act) -> None: ...

    @property
    def _state(self) -> Snapshot:
        assert self.snapshot
        return self.snapshot

    def _handle(self, message: m.Message) -> None:
        match message:
            case m.Ping(spent) if self.is_ready:
                self._clocks.friend_spent = spent / 1000
            case m.Ping() if self._pings_since_probe is not None:
                self._pings_since_probe += 1
                if self._pings_since_probe == _PINGS_FOR_PROBE:
                    self._emit(OlderFriend())
            case m.Probe() if self._pings_since_probe is not None:
                self._greet()
            case m.Probe() if self._find and not self._is_greeted:
                self._send(m.Probe())
            case m.Ping() | m.Probe() | m.Unknown():
                pass
            case m.Bye(problem):
                self._is_connected = False
                if problem in _MUTUAL:
                    raise OnlineError(Problem(problem))
                raise OnlineError(Problem.REJECTED, excerpt(problem))
            case m.Hello() if not self._is_greeted:
                self._meet(message)
            case m.Resume() if self._is_greeted and not self.is_ready:
                self._resume(message)
            case m.Hello() | m.Resume() if self._is_greeted:
                raise OnlineError(Problem.REPEATED)
            case m.Chat(text) if self.is_ready:
                if len(text) > m.MAX_CHAT:
                    raise OnlineError(Problem.OVERSIZED)
                self._emit(Said(m.plain(text, m.MAX_CHAT)))
            case m.Ack(heard, debt) if self.is_ready and heard <= self._state.sent:
                if heard == self._state.sent:  # or a move on its way may have paid it
                    self._clocks.claim = debt / 1000
                self._note_saved(heard)
            case m.Act(number) if self.is_ready and number <= self._state.heard:
                raise OnlineError(Problem.REPEATED)
            case m.Act(number) if self.is_ready and number == self._state.heard + 1:
                if len(self._state.outbox) > MAX_UNACKNOWLEDGED:
                    raise OnlineError(Problem.FLOOD)
                self._hear(message)
                self._acknowledge()
            case _:
                raise OnlineError(Problem.MALFORMED)

    def _greet(self) -> None:
        state = self.snapshot or self._proposal
        assert state
        terms = state.terms
        game = terms.side, terms.rules, terms.base_ms, terms.increment_ms
        extras = terms.men_off, terms.friend_men_off, terms.friend_base_ms, terms.first_to
        self._pings_since_probe = None
        self._send(m.Hello(m.VERSION, state.match, self._name, *game, not self.snapshot, *extras))

    def _meet(self, hello: m.Hello) -> None:
        try:
            extras = hello.men_off, hello.other_men_off, hello.other_base, hello.first_to
            terms = Terms(Side(hello.side), Rules(hello.rules), hello.base, hello.increment, *extras).as_friend_sees()
            theirs = Snapshot(hello.match, terms, m.plain(hello.name, m.MAX_NAME), terms.new_game())
        except ValueError:
            raise OnlineError(Problem.MALFORMED) from None
        state = self.snapshot or self._proposal
        if not state and self._find:
            state = self._find(hello.match) or (theirs if hello.fresh else None)
        if not state:
            raise OnlineError(Problem.UNKNOWN_GAME)
        if (state.match, state.terms) != (theirs.match, theirs.terms):
            raise OnlineError(Problem.DIFFERENT_GAMES)
        self._is_greeted, self.version = True, min(m.VERSION, hello.version)
        if not self.snapshot:
            self._commit(replace(state, friend=theirs.friend))
        if self._find:
            self._greet()
        line, spent = m.line_hash(state.game), self._clocks.spent(state)
        self._send(m.Resume(state.sent, state.heard, state.epoch, state.game.plies, line, spent))

    def _resume(self, theirs: m.Resume) -> None:
        state = self._state
        is_comparable = theirs.epoch == state.epoch and theirs.ply <= state.game.plies
        if (
            (is_comparable and theirs.line != m.line_hash(state.game, theirs.ply))
            or not state.sent - len(state.outbox) <= theirs.heard <= state.sent
            or theirs.sent < state.heard
        ):
            raise OnlineError(Problem.DIFFERENT_GAMES)
        self.is_ready = True
        if not self._clocks.is_running:
            self._inherited = theirs.sent
            is_same_turn = is_comparable and theirs.ply == state.game.plies
            spent = max(state.spent, theirs.spent if is_same_turn else 0)
            self._clocks.start(state, min(spent, state.banked(mover(state.game.plies))))
        self._emit(Ready())  # first, so that a game which is still unsaved can stop what follows
        for act in self._unheard(theirs.heard):
            self._send(act)
        self._acknowledge()  # last, so that a withdrawn move is never seen as acknowledged

    def _acknowledge(self) -> None:
        self._send(m.Ack(self._state.heard, round(self._clocks.debt * 1000) if self._state.terms.base_ms else 0))

    def _ping(self) -> None:
        is_own_turn = self.is_ready and mover(self._state.game.plies) == self._state.side
        self._send(m.Ping(self._clocks.spent(self._state) if is_own_turn else 0))

    def _save_spent(self) -> None:
        if self.snapshot and (spent := self._clocks.spent(self.snapshot)) != self.snapshot.spent:
            self.snapshot = replace(self.snapshot, spent=spent)
            self._emit(Changed(self.snapshot))

    def _note_saved(self, heard: int) -> None:
        was_unsent = self._state.has_unsent_ending
        self.snapshot = replace(self._state, outbox=self._unheard(heard))
        if was_unsent and not self.snapshot.has_unsent_ending:  # other acknowledgements wait for the next save
            self._emit(Changed(self.snapshot))

    def _unheard(self, heard: int) -> tuple[m.Act, ...]:
        return tuple(act for act in self._state.outbox if act.number > heard)

    def _commit(self, state: Snapshot) -> None:
        if self.snapshot:
            state = replace(state, spent=self._clocks.spent_after(self.snapshot, state))
            self._clocks.follow(self.snapshot, state, self.is_ready)
        self.snapshot = state
        self._emit(Changed(state))

    def _note_drop(self) -> None:
        if self.is_ready:
            self._clocks.drop()
            self._save_spent()
            self._emit(Dropped())
        self._is_connected = self._is_greeted = self.is_ready = False
        self._pings_since_probe = None

    def _close(self, problem: Problem) -> None:
        if not self.is_closed:
            self._send(m.Bye(problem))
            self._effects.append(self._pipe.close)
            self._is_connected = self.is_ready = False
            self.is_closed = True
            self._clocks.is_running = False

    def _send(self, message: m.Message) -> None:
        if self._is_connected:
            self._effects.append(partial(self._transmit, message))

    def _transmit(self, message: m.Message) -> None:
        if not (self._is_unsaved and isinstance(message, m.Act | m.Ack)):
            self._pipe.send(m.encode(message))

    def _emit(self, event: Event) -> None:
        self._effects.append(partial(self._notify, event))

    def _flush(self) -> None:
        if self._is_flushing:
            return
        self._is_flushing = True
        try:
            while self._effects:
                self._effects[0]()  # if a save raises it is tried again, and nothing overtakes it
                self._effects.popleft()
        finally:
            self._is_flushing = False
