"""One TCP connection: the relay's handshake if any, SPAKE2 for a new key, then magic-wormhole's Transit records.

Transit numbers its nonces from zero on every connection, so no two connections may share a key.
"""

import socket
from typing import Any, Protocol

from nacl.exceptions import CryptoError
from spake2 import SPAKE2_A, SPAKE2_B
from twisted.internet import protocol
from twisted.python.failure import Failure
from wormhole import transit
from wormhole.util import HKDF

from dama_engine.online.messages import MAX_BYTES
from dama_engine.online.problems import Problem

_BANNER = b"dama-link "
_PRELUDE = _BANNER + b"1\n"
_RELAY_OK = b"ok\n"
_SPAKE_BYTES = 33
_MAX_RECORD = MAX_BYTES + 24 + 16  # with its nonce and its authenticator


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


class _Records(transit.Connection):  # type: ignore[misc]
    """Transit's public `connect` will not do: it opens its own sockets, with no place for SPAKE2 before its handshake,
    connects only once, and gathers up to 4 GB for one record.
    """

    connection: "Connection"

    def dataReceivedRECORDS(self) -> None:
        super().dataReceivedRECORDS()
        if len(self.buf) >= 4 and int.from_bytes(self.buf[:4]) > _MAX_RECORD:
            self.connection.refuse(Problem.OVERSIZED)

    def recordReceived(self, record: bytes) -> None:
        self.connection.deliver(record)


class Connection(protocol.Protocol):
    transport: Any

    def __init__(self, listener: Listener, relay_request: bytes | None) -> None:
        self.is_relayed = relay_request is not None
        self.secret = b""  # for later connections, if this is a direct game's first
        self._listener, self._relay_request = listener, relay_request
        self._buffer = b""
        self._spake: Any = None
        self._records: _Records | None = None
        self._is_proven = self._is_over = False

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)
        self._listener.arrived(self)
        if self._relay_request:
            self.transport.write(self._relay_request)
        else:
            self._begin()

    def dataReceived(self, data: bytes) -> None:
        if self._is_over:
            return
        if hasattr(socket, "TCP_QUICKACK"):  # the relay holds a small packet until the last one is acknowledged
            self.transport.getHandle().setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        if self._records:
            self._feed(self._records, data)
            return
        self._buffer += data
        if not self._spake and self._take(_RELAY_OK, 0) is not None:
            self._begin()
        if self._spake and (message := self._take(_PRELUDE, _SPAKE_BYTES)):
            self._agree(message)

    def connectionLost(self, reason: Failure = protocol.connectionDone) -> None:
        self._is_over = True
        if self._records:
            self._records.connectionLost(reason)
        self._listener.lost(self)

    def send(self, record: bytes) -> None:
        assert self._records
        self._records.send_record(record)

    def deliver(self, record: bytes) -> None:
        if len(record) > MAX_BYTES:
            self.refuse(Problem.OVERSIZED)
        elif not self._is_over:
            self._listener.received(self, record)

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

    def _begin(self) -> None:
        self._password = self._listener.password
        self._spake = (SPAKE2_A if self._listener.is_host else SPAKE2_B)(self._password, b"dama host", b"dama guest")
        self.transport.write(_PRELUDE + self._spake.start())

    def _take(self, prefix: bytes, size: int) -> bytes | None:
        """The `size` bytes after a prefix, once they have come."""
        if not self._buffer.startswith(prefix[: len(self._buffer)]):
            self.refuse(Problem.VERSION if self._buffer.startswith(_BANNER) else Problem.NO_HOST)
        elif len(self._buffer) >= (end := len(prefix) + size):
            taken, self._buffer = self._buffer[len(prefix) : end], self._buffer[end:]
            return taken
        return None

    def _agree(self, message: bytes) -> None:
        if self._password != self._listener.password or not self._listener.admits_guess():
            self.abort()
            return
        try:
            key = self._spake.finish(message)
        except Exception:  # spake2 has no one error for a bad point
            self.refuse(Problem.WRONG_CODE)
            return
        self.secret = HKDF(key, 32, CTXinfo=b"dama reconnect")
        owner = (transit.TransitSender if self._listener.is_host else transit.TransitReceiver)(None, no_listen=True)
        owner.set_transit_key(HKDF(key, 32, CTXinfo=b"dama transit"))
        owner.connection_ready = self._decide
        factory = transit.OutboundConnectionFactory(owner, None, "dama")
        factory.protocol = _Records
        self._records = records = factory.buildProtocol(None)
        records.connection = self
        records.makeConnection(self.transport)
        # A failure is followed by connectionLost, which deals with it.
        records.startNegotiation().addCallbacks(lambda _: self._listener.adopt(self), lambda _: None)
        self._feed(records, self._buffer)

    def _decide(self, _connection: object) -> str:
        """Transit asks this once the other end has proved that it holds the key. The host picks one connection."""
        self._is_proven = True
        if not self._listener.is_host:
            return "wait-for-decision"
        return "nevermind" if self._listener.is_linked else "go"

    def _feed(self, records: _Records, data: bytes) -> None:
        try:
            records.dataReceived(data)
        except (CryptoError, transit.BadNonce, ValueError):  # damaged on the way
            self.abort()
        if records.state == "hung up" and not self._is_proven:
            self.refuse(Problem.WRONG_CODE)
