import json
from dataclasses import replace

import pytest

from dama_engine import Position, Side
from dama_engine.online import Kind, OlderFriend, Problem, Terms

ODDS = Terms(Side.WHITE, base_ms=60_000, men_off=2, friend_base_ms=300_000, first_to=3)


def men(end):
    return [end.peer.snapshot.game.position.count(side) for side in Side]


def clocks(end):
    return [end.peer.time_left(side) for side in Side]


def test_odds_follow_the_player_through_a_rematch_and_a_restart(new_table):
    table = new_table()
    giver, taker = table.ends
    table.open(giver, ODDS)
    table.settle()
    assert men(giver) == men(taker) == [14, 16]
    assert clocks(giver) == clocks(taker) == [60, 300]
    taker.peer.resign()
    table.settle()
    for end in table.ends:
        end.peer.offer(Kind.REMATCH) if end is giver else end.peer.answer(Kind.REMATCH, True)
        table.settle()
    taker.play()
    table.settle()
    table.open(taker, taker.find(taker.peer.snapshot.match))
    table.settle()
    giver.play()
    table.settle()
    assert men(giver) == men(taker) == [16, 14]
    assert clocks(giver) == clocks(taker) == [300, 60]
    assert (taker.peer.snapshot.game.plies, taker.peer.snapshot.terms.first_to) == (2, 3)
    assert giver.problem is taker.problem is None


@pytest.fixture
def older(new_table):
    """A table at which the joiner ignores the probe, as the first release does."""
    table = new_table()
    table.open(table.white, ODDS)
    assert table.white.sent.popleft() == '{"type":"probe"}'
    table.wait(4)
    assert table.white.events[-1] == OlderFriend()
    assert table.black.peer.snapshot is None
    return table


def test_an_older_friend_can_have_an_even_game(older):
    older.white.peer.play_even()
    assert "men_off" not in older.white.sent[0]
    older.settle()
    for end in older.ends:
        assert (end.peer.is_ready, end.peer.snapshot.game.start, clocks(end)) == (True, Position.start(), [300, 300])
        assert end.peer.snapshot.to_tags()["DamaOnline"].startswith("2:")


def test_an_older_friend_who_is_turned_away_is_told_to_update(older):
    older.white.peer.leave()
    older.settle()
    assert older.black.problem == Problem.VERSION


def test_a_late_answer_to_the_probe_still_brings_the_odds(older):
    older.black.peer.receive('{"type":"probe"}')
    older.settle()
    assert men(older.black) == [14, 16]


@pytest.mark.parametrize("fault", [{"men_off": 5}, {"other_men_off": "1"}, {"base": 0}, {"first_to": 100}])
def test_impossible_odds_are_refused(new_table, fault):
    table = new_table()
    table.open(table.white, replace(ODDS, side=Side.BLACK))
    table.deliver(table.white)
    table.deliver(table.black)
    table.black.peer.receive(json.dumps(json.loads(table.white.sent[0]) | fault))
    assert table.black.problem == Problem.MALFORMED
