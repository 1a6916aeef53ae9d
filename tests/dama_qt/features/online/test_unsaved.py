"""Nothing that could not be saved reaches an online friend."""

import json
from collections import deque

import pytest

from dama_engine import Side
from dama_engine.online.events import Changed, Failed, Ready
from dama_engine.online.peer import Peer
from dama_engine.online.problems import Problem
from dama_engine.online.snapshot import Terms
from dama_qt.features.online.records import new_record


class End:
    def __init__(self, start, session=None):
        self.session, self.sent, self.types, self.problem = session, deque(), [], None
        self.peer = Peer("", start, self, self.note)

    def send(self, text):
        self.sent.append(text)
        self.types.append(json.loads(text)["type"])

    def close(self):
        pass

    def note(self, event):
        match event:
            case Failed(error):
                self.problem = error.problem
            case Changed(snapshot) if self.session and self.session.remote:
                self.session.mirror(snapshot)
            case Changed(snapshot) if self.session:
                self.session.start(new_record(snapshot, "Ayşe", (0, 0)))
            case Ready() if self.session:
                self.session.remote.peer = self.peer
                self.session.follow_link()


def settle(one, other):
    while one.sent or other.sent:
        for sender, receiver in (one, other), (other, one):
            if sender.sent:
                receiver.peer.receive(sender.sent.popleft())


def meet(session, start, saved=None):
    own, friend = End(start, session), End(lambda _: saved)
    own.peer.connected()
    friend.peer.connected()
    settle(own, friend)
    return own, friend


@pytest.mark.parametrize("side", Side)
def test_a_failed_save_ends_the_link_until_the_disk_is_mended(launch, side):
    copy = launch()
    own, friend = meet(copy.session, Terms(side))
    copy.autosave.journal.wait()
    drafts = copy.profile / "drafts"
    drafts.rmdir()
    drafts.touch()
    own.types.clear()
    move = own.peer.snapshot.game.position.parse_move("a3-a4")
    (copy.session if side == Side.WHITE else friend.peer).play(move)
    settle(own, friend)
    assert own.types == ["bye"]
    assert own.problem == friend.problem == Problem.NOT_SAVED

    own, friend = meet(copy.session, own.peer.snapshot, friend.peer.snapshot)
    assert (own.types, own.problem) == (["hello", "resume", "bye"], Problem.NOT_SAVED)

    copy.autosave.journal.wait()
    drafts.unlink()
    own, friend = meet(copy.session, own.peer.snapshot, friend.peer.snapshot)
    assert (own.problem, friend.peer.snapshot.game.moves) == (None, (move,))
    assert copy.library() == [["a3-a4"]]
