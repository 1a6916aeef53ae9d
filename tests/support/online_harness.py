"""Real servers, a faulty network and headless players, all on loopback, for tests and checks of online play."""

import os
import select
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Self

from dama_engine import Game
from dama_engine.online import Changed, Code, Direct, Event, Failed, Link, OnlineError, Peer, Servers, Snapshot, Terms
from dama_engine.online.channel import PATIENCE

HOST = "127.0.0.1"
MOTD = "Welcome to the <b>club</b>"
# A subprocess may flash a console on Windows, so starting one after the imports ends this process.
_SCRIPT = """
import os, sys
from dama_engine.online.network.main import main
sys.addaudithook(lambda event, _: event in ("subprocess.Popen", "os.system", "os.fork") and os._exit(3))
main()
"""
NETWORK_PROCESS = (sys.executable, "-c", _SCRIPT)
_has_output = threading.Event()  # of any player


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    """One of magic-wormhole's own servers."""

    def __init__(self, plugin: str, *options: str, kind: str = "tcp") -> None:
        """`kind` is a Twisted endpoint's type, with any arguments that it takes by name."""
        self.port = free_port()
        self._command = [sys.executable, "-m", "twisted", "--log-level=error", plugin, *options]
        self._command.append(f"--port={kind}:port={self.port}:interface={HOST}")
        self.start()

    def start(self) -> None:
        self._process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)

    def wait(self) -> None:
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection((HOST, self.port)):
                return
            time.sleep(0.05)
        raise RuntimeError(f"no server came of {self._command}")

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()

    def restart(self) -> None:
        self.stop()
        self.start()
        self.wait()


class Proxy:
    """A TCP proxy to a loopback port. While `is_open` is false it turns new connections away."""

    def __init__(self, target: int) -> None:
        self.target = target
        self.is_open = True
        self.traffic = bytearray()
        self._listener = socket.create_server((HOST, 0))
        self.port: int = self._listener.getsockname()[1]
        self.address = f"{HOST}:{self.port}"
        self._ends: dict[socket.socket, socket.socket] = {}
        self._stalled_until: dict[socket.socket, float] = {}
        self._lock = threading.Lock()
        self._is_running = True
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def cut(self) -> None:
        """Close every connection, losing what is on its way."""
        with self._lock:
            for end in list(self._ends):
                self._drop(end)

    def stall(self, seconds: float) -> None:
        """Let the present connections stay open and carry nothing."""
        with self._lock:
            self._stalled_until = dict.fromkeys(self._ends, time.monotonic() + seconds)

    def close(self) -> None:
        self._is_running = False
        self._thread.join()
        self.cut()
        self._listener.close()

    def _run(self) -> None:
        while self._is_running:
            with self._lock:
                live = [end for end in self._ends if self._stalled_until.get(end, 0) <= time.monotonic()]
            with suppress(OSError, ValueError):  # cut meanwhile
                for end in select.select([self._listener, *live], [], [], 0.05)[0]:
                    with self._lock:
                        if end is self._listener:
                            self._accept()
                        elif self._stalled_until.get(end, 0) <= time.monotonic():
                            self._forward(end)

    def _accept(self) -> None:
        near = self._listener.accept()[0]
        try:
            if not self.is_open:
                raise ConnectionRefusedError
            far = socket.create_connection((HOST, self.target))
        except OSError:
            near.close()
            return
        self._ends |= {near: far, far: near}
        for end in (near, far):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def _forward(self, end: socket.socket) -> None:
        with suppress(OSError):
            if data := end.recv(65536):
                self.traffic += data
                self._ends[end].sendall(data)
                return
        self._drop(end)

    def _drop(self, end: socket.socket) -> None:
        if other := self._ends.pop(end, None):
            del self._ends[other]
            end.close()
            other.close()


class Network:
    """A mailbox server, and a relay behind `proxy`."""

    def __init__(self) -> None:
        self.mailbox = Server("wormhole-mailbox", "--channel-db=:memory:", f"--motd={MOTD}")
        self.relay = Server("transitrelay")
        self.proxy = Proxy(self.relay.port)

    def __enter__(self) -> Self:
        try:
            self.mailbox.wait()
            self.relay.wait()
        except RuntimeError:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.proxy.close()
        self.relay.stop()
        self.mailbox.stop()

    def route(self, *, relay_only: bool) -> Servers:
        return Servers(f"ws://{HOST}:{self.mailbox.port}/v1", self.proxy.address, relay_only)


class Player:
    """Stands in for the app: a real network process, and saves that outlive `restart`."""

    peer: Peer

    def __init__(
        self,
        name: str,
        patience: float = PATIENCE,
        command: Sequence[str] = NETWORK_PROCESS,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self.name, self._patience = name, patience
        self._command, self._environment = command, {**os.environ, **(environment or {})}
        self.skipped = 0.0  # seconds by which its clock is ahead, so that a test need not sit through a silence
        self.events: list[Event] = []
        self._saves: dict[str, tuple[dict[str, str], Game]] = {}
        self._start()

    def invite(self, route: Servers | Direct, game: Terms | Snapshot) -> None:
        self.events = []
        self.peer = self.link.invite(route, self.name, game, self._note)

    def join(self, route: Servers | Direct, code: str) -> None:
        self.events = []
        self.peer = self.link.join(route, code, self.name, self.saved, self._note)

    def saved(self, match: str) -> Snapshot | None:
        return Snapshot.from_tags(*self._saves[match]) if match in self._saves else None

    @property
    def code(self) -> Code | None:
        return next((event for event in reversed(self.events) if isinstance(event, Code)), None)

    @property
    def error(self) -> OnlineError | None:
        return next((event.error for event in self.events if isinstance(event, Failed)), None)

    def restart(self) -> None:
        self.process.kill()
        self.close()
        self._start()

    def close(self) -> None:
        assert self.process.stdin
        with self.process:  # closes its pipes, and waits
            self.process.stdin.close()
            self._reader.join()

    def _start(self) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, bufsize=0, env=self._environment)
        assert self.process.stdin
        self.output: SimpleQueue[bytes] = SimpleQueue()
        self._reader = threading.Thread(target=self._read, args=(self.process.stdout,), daemon=True)
        self._reader.start()
        self.link = Link(self.process.stdin.write, loopback_only=True, patience=self._patience, now=self._now)

    def _read(self, pipe: IO[bytes]) -> None:
        """On a thread, since Windows cannot select on a pipe."""
        while data := pipe.read(65536):
            self.output.put(data)
            _has_output.set()

    def _now(self) -> float:
        return time.monotonic() + self.skipped

    def _note(self, event: Event) -> None:
        self.events.append(event)
        if isinstance(event, Changed):
            self._saves[event.snapshot.match] = event.snapshot.to_tags(), event.snapshot.game


def step(players: list[Player], seconds: float = 0.02) -> None:
    _has_output.wait(seconds)
    _has_output.clear()
    for player in players:
        while not player.output.empty():
            player.link.feed(player.output.get())
        if player.link.peer:
            player.link.peer.tick()


def run(players: list[Player], until: Callable[[], object], limit: float = 60) -> None:
    deadline = time.monotonic() + limit
    while not until():
        if time.monotonic() > deadline:
            raise TimeoutError([player.events[-3:] for player in players])
        step(players)


def meet(
    host: Player, guest: Player, route: Servers | Direct, game: Terms | Snapshot, via: Proxy | None = None
) -> float:
    """Seconds from the code's entry until both are ready. A direct game goes through `via`, if that is given."""
    host.invite(route, game)
    run([host], lambda: host.code or host.error)
    assert host.code, host.error
    if isinstance(route, Direct):
        route = Direct(host.code.addresses[0])
        if via:
            via.target, route = int(route.address.rpartition(":")[2]), Direct(via.address)
    began = time.perf_counter()
    guest.join(route, host.code.code)
    run([host, guest], lambda: (host.peer.is_ready and guest.peer.is_ready) or host.error or guest.error)
    assert not host.error and not guest.error, (host.error, guest.error)
    return time.perf_counter() - began
