"""Keeps one connection to the friend alive: listens, dials, picks a winner, and starts again after a drop."""

import errno
from collections.abc import Callable
from functools import partial
from typing import Any

from twisted.internet.endpoints import HostnameEndpoint
from twisted.internet.error import CannotListenError
from twisted.internet.protocol import Factory

from dama_engine.online.network.addresses import Address
from dama_engine.online.network.connection import Connection
from dama_engine.online.problems import OnlineError, Problem

MAX_GUESSES = 3
MAX_PENDING = 24
FIRST_LIMIT = 30.0  # seconds to find a first connection, once the ends have met
RETRY_LIMIT = 30 * 60.0
DIRECT_HEAD_START = 0.4

Target = tuple[Address, bytes | None]  # with the request to make, if it is a relay


class Connector:
    def __init__(self, reactor: Any, report: Callable[..., None], is_host: bool, patience: float) -> None:
        self.reactor, self.report, self.is_host, self.patience = reactor, report, is_host, patience
        self.password = b""
        self.is_closed = False
        self.on_settled: Callable[[], None] = lambda: None  # at the first connection, or at closing
        self._is_code = False  # the password is short enough to guess
        self._guesses = self._count = 0
        self._current: Connection | None = None
        self._pending: list[Connection] = []
        self._targets: list[Target] = []
        self._busy: dict[Target, Connection | None] = {}
        self._timers: list[Any] = []
        self._port: Any = None
        self._unreachable = OnlineError(Problem.GONE)

    @property
    def is_linked(self) -> bool:
        return self._current is not None

    def listen(self, address: Address) -> int:
        try:
            self._port = self.reactor.listenTCP(address.port, self._factory(None), interface=address.host)
        except CannotListenError as error:
            is_taken = getattr(error.socketError, "errno", None) == errno.EADDRINUSE
            raise OnlineError(Problem.PORT_IN_USE if is_taken else Problem.CANNOT_LISTEN, address.port) from None
        return int(self._port.getHost().port)

    def start(self, password: bytes, targets: list[Target], unreachable: OnlineError, *, is_code: bool) -> None:
        self.password, self._targets, self._unreachable, self._is_code = password, targets, unreachable, is_code
        if targets:
            self._later(FIRST_LIMIT, self.fail, unreachable)
            self._dial_all(0.25)

    def send(self, number: int, text: str) -> None:
        if self._current and number == self._count:
            self._current.send(text.encode())

    def redial(self, number: int) -> None:
        if self._current and number == self._count:
            self._current.abort()

    def fail(self, error: OnlineError) -> None:
        if not self.is_closed:
            self.report("failed", problem=error.problem, detail=error.values["detail"])
            self.close()

    def close(self) -> None:
        self.is_closed = True
        if self._port:
            self._port.stopListening()
        if self._current:
            self._current.hang_up()
        self._current = self._port = None
        self._settle()

    def arrived(self, connection: Connection) -> None:
        self._pending.append(connection)
        if self.is_closed or not self.password:
            connection.abort()
        elif len(self._pending) > MAX_PENDING:
            self._pending.pop(0).abort()
        self.reactor.callLater(2 * self.patience, self._expire, connection)

    def admits_guess(self) -> bool:
        """Counted before the answer is given, so that hanging up early or guessing in parallel gains nothing."""
        self._guesses += self._is_code
        return not self._is_code or self._guesses <= MAX_GUESSES

    def adopt(self, connection: Connection) -> None:
        if self._is_code:
            self.password, self._is_code = connection.secret, False
        if self._current:
            self._current.abort()  # the host has given it up
        self._pending = [other for other in self._pending if other is not connection]
        self._current = connection
        self._count += 1
        self._settle()
        self.report("up", connection=self._count, relayed=connection.is_relayed)

    def received(self, connection: Connection, record: bytes) -> None:
        if connection is self._current:
            try:
                self.report("message", text=record.decode())
            except UnicodeDecodeError:
                connection.refuse(Problem.MALFORMED)

    def refused(self, connection: Connection, problem: Problem) -> None:
        """A stranger's mistakes end only the stranger's connection."""
        if connection is self._current or (self._is_code and not self.is_host):
            self.fail(self._unreachable if problem == Problem.NO_HOST else OnlineError(problem))

    def lost(self, connection: Connection) -> None:
        self._pending = [other for other in self._pending if other is not connection]
        for target in [target for target, other in self._busy.items() if other is connection]:
            del self._busy[target]
        if connection is self._current:
            self._current = None
            self.report("down")
            self._later(RETRY_LIMIT, self.fail, OnlineError(Problem.GONE))
            self._dial_all(0.25)
        elif self._is_code and not self.is_host:
            self.fail(self._unreachable)  # a second try would spend another guess
        elif self._is_code and self._guesses >= MAX_GUESSES and not self._pending:
            self.fail(OnlineError(Problem.GUESSED))

    def _expire(self, connection: Connection) -> None:
        if connection in self._pending:
            connection.abort()

    def _settle(self) -> None:
        for timer in self._timers:
            if timer.active():
                timer.cancel()
        for connection in self._pending:
            connection.hang_up()
        self.on_settled()
        self.on_settled = lambda: None

    def _dial_all(self, pause: float) -> None:
        has_direct = any(request is None for _, request in self._targets)
        for target in self._targets:
            self._later(DIRECT_HEAD_START if target[1] and has_direct else 0, self._dial, target)
        self._later(pause, self._dial_all, min(1.5 * pause, self.patience))

    def _dial(self, target: Target) -> None:
        if target not in self._busy:
            self._busy[target] = None
            address, request = target
            endpoint = HostnameEndpoint(self.reactor, address.host, address.port, timeout=2 * self.patience)
            dialling: Any = endpoint.connect(self._factory(request))
            dialling.addCallbacks(partial(self._busy.__setitem__, target), partial(self._unanswered, target))

    def _unanswered(self, target: Target, _failure: object) -> None:
        del self._busy[target]
        if self._is_code:
            self.fail(self._unreachable)

    def _factory(self, relay_request: bytes | None) -> Any:
        return Factory.forProtocol(lambda: Connection(self, relay_request))

    def _later(self, seconds: float, call: Callable[..., None], *arguments: object) -> None:
        self._timers = [timer for timer in self._timers if timer.active()]
        self._timers.append(self.reactor.callLater(seconds, call, *arguments))
