"""Version 1 as it was released. Every later release must pass with these texts unchanged."""

# ruff: noqa: E501

import json

import pytest

from dama_engine import Outcome, Reason, Side
from dama_engine.online import messages as m
from dama_engine.online.peer import Peer
from dama_engine.online.snapshot import Kind, Snapshot, Terms
from dama_engine.pdn import read_games

SAVED = """\
[Date "2026.12.25"]
[Result "*"]
[DamaFormat "1"]
[White "Ayşe"]
[Black "Sami"]
[TimeControl "180+2"]
[Event "Online game"]
[DamaMatch "0123456789abcdef"]
[DamaOnline "1:eJwtj0GOgzAMRe/y11kkUGko1+iy7gKIUaOGBKVBHYS4+zjpbCz7f/vZPpDiFix6rcBrnJ41e3PI6BuFJw9JTCPSWrWL1uJnTssb/V0r0+miNBIeCnNyXGC4DYuDgneBpZpm29q2tWPTdONVt+Jkt3AhmJ9rmTed+RIsT35ILIywea8QtzzGX2nEQcj7yoSeEOeZE0ERwraMJZVj6fsAlQ8Iq9//1ZcLtk7ZNHwIJ2RNBZT9R1Wl8VTH+Tj/APiNUXg="]
[GameType "30"]
[Rules "tudaf"]

1. a3-a4 {[%clk 0:02:59]} 1... h6-h5 {[%clk 0:03:01]} *
"""

# Black's end: < is heard, > is sent, and the other lines are what happens there.
TRANSCRIPT = """\
< {"type":"hello","version":1,"match":"0123456789abcdef","name":"Ayşe","side":0,"rules":"tudaf","base":180000,"increment":2000,"fresh":true}
> {"type":"hello","version":1,"match":"0123456789abcdef","name":"Sami","side":1,"rules":"tudaf","base":180000,"increment":2000,"fresh":false}
> {"type":"resume","sent":0,"heard":0,"epoch":0,"ply":0,"line":"e3b0c44298fc1c14","spent":0}
< {"type":"resume","sent":0,"heard":0,"epoch":0,"ply":0,"line":"e3b0c44298fc1c14","spent":0}
> {"type":"ack","heard":0,"debt":0}
< {"type":"ack","heard":0,"debt":0}
wait 4
> {"type":"ping","spent":0}
< {"type":"move","number":1,"epoch":0,"ply":0,"route":"a3-a4","hash":"9f4c0164f16df030","clock":181000}
> {"type":"ack","heard":1,"debt":1000}
wait 2
> {"type":"ping","spent":2000}
play h6-h5
> {"type":"move","number":1,"epoch":0,"ply":1,"route":"h6-h5","hash":"c47d16e9fcc78af8","clock":180000}
< {"type":"ack","heard":1,"debt":0}
< {"type":"offer","number":2,"epoch":0,"ply":2,"kind":"draw"}
> {"type":"ack","heard":2,"debt":1000}
decline draw
> {"type":"answer","number":2,"epoch":0,"ply":2,"kind":"draw","accepts":false}
say merhaba
> {"type":"chat","text":"merhaba"}
< {"type":"resign","number":3,"epoch":0,"ply":2}
> {"type":"ack","heard":3,"debt":1000}
< {"type":"flag","number":4,"epoch":0,"ply":2}
> {"type":"ack","heard":4,"debt":1000}
< {"type":"bye","problem":"left"}
"""


def test_a_saved_game_opens():
    (game,) = read_games(SAVED)
    state = Snapshot.from_tags(game.record.tags, game.record.end.game)
    assert state == Snapshot(
        "0123456789abcdef",
        Terms(Side.WHITE, base_ms=180_000, increment_ms=2000),
        "Sami",
        game.record.end.game,
        times=(179_000, 181_000),
        sent=2,
        heard=1,
        outbox=(m.Offer(2, 0, 2, "draw"),),
        offered={Kind.DRAW: 2},
        spent=4000,
    )


@pytest.mark.parametrize("is_later", [False, True])
def test_a_game_on_the_wire(new_table, is_later):
    """A later release has a higher version, more fields and more types of message."""
    table = new_table()
    end = table.black
    peer = Peer("Sami", end.find, end, end.note, lambda: table.now)
    peer.connected()
    for line in TRANSCRIPT.splitlines():
        verb, text = line.split(" ", 1)
        assert bool(end.sent) == (verb == ">"), line
        match verb:
            case "<" if is_later:
                peer.receive('{"type":"wave","hand":"left"}')
                peer.receive(json.dumps(json.loads(text) | {"version": 7, "mood": []}))
            case "<":
                peer.receive(text)
            case ">":
                assert end.sent.popleft() == text
            case "wait":
                table.now += int(text)
                peer.tick()
            case "play":
                peer.play(peer.snapshot.game.position.parse_move(text))
            case "decline":
                peer.answer(Kind(text), False)
            case "say":
                peer.say(text)
    assert (peer.version, end.problem, peer.snapshot.outcome) == (1, "left", Outcome(Side.BLACK, Reason.TIME))
