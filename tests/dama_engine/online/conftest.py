from collections import deque

import pytest

from dama_engine import Side
from dama_engine.online.events import Changed, Failed
from dama_engine.online.peer import Peer
from dama_engine.online.snapshot import Snapshot, Terms


class KilledError(Exception):
    pass


class End:
    """A peer, its saves, and the messages that it has sent and the other has not yet read."""

    def __init__(self, table):
        self.table, self.sent, self.events, self.saves = table, deque(), [], {}
        self.dies_saving = False

    def start(self, start):
        self.peer = Peer("<b>Ayşe\u202e\n", start, self, self.note, lambda: self.table.now)

    def note(self, event):
        if isinstance(event, Changed):
            if self.dies_saving:
                self.dies_saving = False
                raise KilledError
            state = event.snapshot
            self.saves[state.match] = state.to_tags() | {state.side.opponent.name.title(): state.friend}, state.game
        self.events.append(event)

    def find(self, match):
        return Snapshot.from_tags(*self.saves[match]) if match in self.saves else None

    def send(self, text):
        self.sent.append(text)

    def redial(self):
        self.table.cut()

    def close(self):
        pass

    def play(self):
        self.peer.play(self.peer.snapshot.game.position.legal_moves()[0])

    @property
    def problem(self):
        return next((event.error.problem for event in self.events if isinstance(event, Failed)), None)


class Table:
    """Two ends, and a network and a clock that move only when told."""

    Killed = KilledError

    def __init__(self, base_ms=0, increment_ms=0):
        self.now = 0.0
        self.ends = self.white, self.black = End(self), End(self)
        self.open(self.white, Terms(Side.WHITE, base_ms=base_ms, increment_ms=increment_ms))
        self.settle()
        self.match = self.white.peer.snapshot.match

    def other(self, end):
        return self.black if end is self.white else self.white

    def open(self, host, start):
        host.start(start)
        self.other(host).start(self.other(host).find)
        self.connect()

    def cut(self):
        self.is_up = False
        for end in self.ends:
            end.sent.clear()
            end.peer.disconnected()

    def connect(self):
        self.cut()
        self.is_up = True
        for end in self.ends:
            end.peer.connected()

    def deliver(self, end):
        if end.sent:
            self.other(end).peer.receive(end.sent.popleft())

    def settle(self):
        while self.white.sent or self.black.sent:
            for end in self.ends:
                self.deliver(end)

    def wait(self, seconds, ticking=None):
        for _ in range(seconds * 2):
            self.now += 0.5
            for end in ticking or self.ends:
                end.peer.tick()
            self.settle()


@pytest.fixture
def new_table():
    return Table
