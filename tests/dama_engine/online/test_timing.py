"""Both ends show what is really charged."""

import sys
import time

import pytest

from dama_engine import Outcome, Reason, Side
from dama_engine.online import messages as m
from dama_engine.online.peer import Peer
from dama_engine.online.snapshot import Terms


def shown(table, side):
    return [end.peer.time_left(side) for end in table.ends]


def move(table, end):
    end.play()
    table.settle()


def test_a_long_drop_is_shown_at_both_ends_and_charged_once(new_table):
    table = new_table(600_000)
    move(table, table.white)
    table.cut()
    table.black.play()
    table.wait(300)
    table.connect()
    table.settle()
    assert shown(table, Side.BLACK) == [422, 422]
    for end in table.white, table.black, table.white:
        move(table, end)
        assert shown(table, Side.BLACK) == shown(table, Side.WHITE) == [422, 422]
    assert table.white.find(table.match).times[-2:] == (422_000, 422_000)
    table.wait(421)
    assert shown(table, Side.BLACK) == [1, 1]
    table.wait(1)
    assert [end.peer.snapshot.outcome for end in table.ends] == [Outcome(Side.WHITE, Reason.TIME)] * 2


def test_short_stalls_are_shown_at_both_ends(new_table):
    table = new_table(60_000)
    for stalls in range(1, 4):
        table.white.play()
        table.now += 4
        table.settle()
        move(table, table.black)
        assert shown(table, Side.WHITE) == shown(table, Side.BLACK) == [60 - 2 * stalls] * 2


def test_a_debt_that_no_delay_explains_is_not_paid(new_table):
    table = new_table(60_000)
    table.white.peer.receive(m.encode(m.Ack(0, 50_000)))
    assert table.white.peer.time_left(Side.WHITE) == 60


@pytest.mark.parametrize("how", ["mover leaves", "friend leaves", "mover is killed"])
@pytest.mark.parametrize("host", Side)
def test_continuing_refunds_nothing(new_table, how, host):
    table = new_table(180_000, 2000)
    table.wait(170)
    if how == "mover is killed":
        table.black.peer.disconnected()
    else:
        table.ends[how == "friend leaves"].peer.leave()
    table.settle()
    table.now += 3600
    table.open(table.ends[host], table.ends[host].find(table.match))
    table.settle()
    assert shown(table, Side.WHITE) == [10, 10]
    table.wait(3)
    move(table, table.white)
    assert (shown(table, Side.WHITE), shown(table, Side.BLACK)) == ([9, 9], [180, 180])


def test_a_resignation_stops_the_clock_where_it_stands(new_table):
    table = new_table(180_000)
    table.wait(30)
    table.black.peer.resign()
    table.settle()
    table.wait(5)
    assert shown(table, Side.WHITE) == [150, 150]


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for Linux's clocks")
def test_a_computer_that_slept_agrees_that_its_flag_fell(new_table, monkeypatch):
    table = new_table()
    monkeypatch.setattr(time, "monotonic", lambda: 0.0)
    monkeypatch.setattr(time, "clock_gettime", lambda clock: table.now if clock == time.CLOCK_BOOTTIME else 0.0)
    white, black = table.ends
    white.start(Terms(Side.WHITE, base_ms=180_000))
    black.peer = Peer("", black.find, black, black.note)
    table.connect()
    table.settle()
    move(table, white)
    table.wait(400, [white])
    table.connect()
    table.settle()
    assert (white.problem, black.problem) == (None, None)
    assert [end.peer.snapshot.outcome for end in table.ends] == [Outcome(Side.WHITE, Reason.TIME)] * 2
