"""One TCP connection: the relay's handshake if any, SPAKE2 for a new key, then Transit's handshake and records."""

import socket
from collections.abc import Generator
from typing import Any, Protocol

from nacl.exceptions import CryptoError
from spake2 import SPAKE2_A, SPAKE2_B
from twisted.internet import protocol
from twisted.python.failure import Failure

from dama_engine.online.messages import MAX_BYTES
from dama_engine.online.network import transit
from dama_engine.online.problems import OnlineError, Problem

_BANNER = b"dama-link "
_VERSION = b"1\n"
_RELAY_OK = b"ok\n"
_SPAKE_BYTES = 33

_Reading = Generator[None, None, bytes]  # pauses until more has arrived


class Listener(Protocol):
    """What a connection asks of its owner, and tells it."""

    password: bytes
    is_host: bool

    @property
    def is_linked(self) -> bool: ...
    def admits_guess(self) -> bool: ...
    def arrived(self, connection: "Connection") -> None: ...
    def adopt(self, connection: "Connection") -> None: ...
    def received(self, connection: "Connection", record: bytes) -> None: ...
    def refused(self, connection: "Connection", problem: Problem) -> None: ...
    def lost(self, connection: "Connection") -> None: ...


class Connection(protocol.Protocol):
    transport: Any

    def __init__(self, listener: Listener, relay_request: bytes | None) -> None:
        self.is_relayed = relay_request is not None
        self.secret = b""  # for later connections, if this is a direct game's first
        self._listener = listener
        self._buffer = b""
        self._is_over = False
        self._steps = self._converse(relay_request)

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)
        self._listener.arrived(self)
        self.dataReceived(b"")

    def dataReceived(self, data: bytes) -> None:
        if self._is_over:
            return
        if hasattr(socket, "TCP_QUICKACK"):  # the relay holds a small packet until the last one is acknowledged
            self.transport.getHandle().setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        self._buffer += data
        try:
            next(self._steps)
        except StopIteration:
            self.hang_up()
        except CryptoError:  # damaged on the way
            self.abort()
        except OnlineError as error:
            self.refuse(error.problem)

    def connectionLost(self, reason: Failure = protocol.connectionDone) -> None:
        self._is_over = True
        self._listener.lost(self)

    def send(self, record: bytes) -> None:
        self.transport.write(self._outgoing.encrypt(record))

    def refuse(self, problem: Problem) -> None:
        if not self._is_over:
            self.hang_up()
            self._listener.refused(self, problem)

    def hang_up(self) -> None:
        """After sending what is waiting."""
        self._is_over = True
        self.transport.loseConnection()

    def abort(self) -> None:
        self._is_over = True
        self.transport.abortConnection()

    def _converse(self, relay_request: bytes | None) -> Generator[None, None, None]:
        listener = self._listener
        if relay_request:
            self.transport.write(relay_request)
            yield from self._expect(_RELAY_OK, Problem.NO_HOST)
        if not (key := (yield from self._agree_key())):
            return
        self.secret, key = transit.derive(key, "dama reconnect"), transit.derive(key, "dama transit")
        sender, receiver = transit.Direction(key, "sender"), transit.Direction(key, "receiver")
        self._outgoing, incoming = (sender, receiver) if listener.is_host else (receiver, sender)
        self.transport.write(self._outgoing.handshake)
        yield from self._expect(incoming.handshake, Problem.WRONG_CODE)
        if listener.is_host:  # which picks one connection
            decision = transit.NEVERMIND if listener.is_linked else transit.GO
            self.transport.write(decision)
        else:
            decision = yield from self._read(len(transit.GO))
        if decision != transit.GO:
            return
        listener.adopt(self)
        while not self._is_over:
            length = int.from_bytes((yield from self._read(transit.LENGTH_BYTES)))
            if length > MAX_BYTES + transit.OVERHEAD:
                raise OnlineError(Problem.OVERSIZED)
            listener.received(self, incoming.decrypt((yield from self._read(length))))

    def _agree_key(self) -> _Reading:
        """Empty if the other end may not try the password."""
        password = self._listener.password
        spake = (SPAKE2_A if self._listener.is_host else SPAKE2_B)(password, b"dama host", b"dama guest")
        self.transport.write(_BANNER + _VERSION + spake.start())
        yield from self._expect(_BANNER, Problem.NO_HOST)
        yield from self._expect(_VERSION, Problem.VERSION)
        message = yield from self._read(_SPAKE_BYTES)
        if password != self._listener.password or not self._listener.admits_guess():
            return b""
        try:
            return bytes(spake.finish(message))
        except Exception:  # spake2 has no one error for a bad point
            raise OnlineError(Problem.WRONG_CODE) from None

    def _expect(self, expected: bytes, problem: Problem) -> _Reading:
        """Raises at the first wrong byte."""
        while len(self._buffer) < len(expected) and expected.startswith(self._buffer):
            yield
        if not self._buffer.startswith(expected):
            raise OnlineError(problem)
        return (yield from self._read(len(expected)))

    def _read(self, size: int) -> _Reading:
        while len(self._buffer) < size:
            yield
        data, self._buffer = self._buffer[:size], self._buffer[size:]
        return data
