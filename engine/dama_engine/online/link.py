"""The app's side of the network process. It makes and reads that process's lines, and does no I/O itself."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from dama_engine.online.channel import PATIENCE, Finder
from dama_engine.online.codes import parse_code
from dama_engine.online.events import Code, CodeLost, Event, Notice
from dama_engine.online.peer import Peer
from dama_engine.online.problems import OnlineError, Problem
from dama_engine.online.snapshot import Snapshot, Terms
from dama_engine.online.timing import real_time


@dataclass(frozen=True)
class Servers:
    """Meet by code. With `relay_only` this end does not listen, offers no address, and dials only its own relay."""

    mailbox: str  # ws://host:port/v1
    relay: str  # host:port
    relay_only: bool = False


@dataclass(frozen=True)
class Direct:
    """Meet by address: host:port to join; to host, an interface and a port, as in 0.0.0.0:4747. Port 0 is any."""

    address: str


class Link:
    """Joins a `Peer` to the network process: `write` goes to its standard input, and its output comes to `feed`."""

    def __init__(
        self,
        write: Callable[[bytes], object],
        *,
        loopback_only: bool,
        patience: float = PATIENCE,
        now: Callable[[], float] = real_time,
    ) -> None:
        self.peer: Peer | None = None
        self.is_relayed = False
        self._write, self._loopback_only, self._patience = write, loopback_only, patience
        self._now = now
        self._buffer = b""
        self._call = self._connection = 0  # lines that concern an earlier one are stale

    def invite(
        self, route: Servers | Direct, name: str, game: Terms | Snapshot, notify: Callable[[Event], None]
    ) -> Peer:
        return self._open(route, None, Peer(name, game, self, notify, self._now, self._patience), notify)

    def join(
        self, route: Servers | Direct, code: str, name: str, find: Finder, notify: Callable[[Event], None]
    ) -> Peer:
        """Raises an OnlineError at once if `code` is not ten digits."""
        return self._open(route, parse_code(code), Peer(name, find, self, notify, self._now, self._patience), notify)

    def feed(self, data: bytes) -> None:
        self._buffer += data
        while b"\n" in self._buffer:
            line, _, self._buffer = self._buffer.partition(b"\n")
            report = json.loads(line)
            if self.peer and not self.peer.is_closed and report["call"] == self._call:
                self._handle(self.peer, report)

    def process_ended(self, detail: str) -> None:
        """The process died or could not start."""
        if self.peer:
            self.peer.disconnected()
            self.peer.fail(OnlineError(Problem.PROCESS_ENDED, detail))

    def send(self, text: str) -> None:
        self._command("send", connection=self._connection, text=text)

    def redial(self) -> None:
        self._command("redial", connection=self._connection)

    def close(self) -> None:
        self._command("close")

    def _open(self, route: Servers | Direct, code: str | None, peer: Peer, notify: Callable[[Event], None]) -> Peer:
        if self.peer:
            self.peer.leave()
        self.peer, self._notify = peer, notify
        self._call += 1
        options = {"loopback_only": self._loopback_only, "patience": self._patience}
        self._command("open", call=self._call, code=code, **options, **asdict(route))
        return peer

    def _handle(self, peer: Peer, report: dict[str, Any]) -> None:
        match report["event"]:
            case "code":
                self._notify(Code(report["code"], tuple(report["addresses"])))
            case "code-lost":
                self._notify(CodeLost())
            case "notice":
                self._notify(Notice(report["text"]))
            case "up":
                self._connection, self.is_relayed = report["connection"], report["relayed"]
                peer.connected()
            case "down":
                peer.disconnected()
            case "message":
                peer.receive(report["text"])
            case "failed":
                peer.fail(OnlineError(Problem(report["problem"]), report["detail"]))

    def _command(self, command: str, **values: object) -> None:
        self._write(json.dumps({"command": command, **values}).encode() + b"\n")
