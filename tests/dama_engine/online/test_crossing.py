"""Whatever crosses, drops or restarts, both ends finish with the same game."""

import random
from collections import Counter

from dama_engine import Reason
from dama_engine.online.snapshot import Kind


def disturb(table, rng):
    end = rng.choice(table.ends)
    peer, roll = end.peer, rng.random()
    end.dies_saving = rng.random() < 0.01
    if roll < 0.45:
        table.deliver(end)
    elif roll < 0.63:
        if peer.can_move:
            peer.play(rng.choice(peer.snapshot.game.position.legal_moves()))
    elif roll < 0.74:
        peer.offer(rng.choice(list(Kind)))
    elif roll < 0.86:
        peer.answer(rng.choice(peer.questions or list(Kind)), rng.random() < 0.7)
    elif roll < 0.87:
        peer.resign()
    elif roll < 0.95:
        table.now += rng.choice((0.1, 0.1, 1, 1, 4, 4, 150))
        peer.tick()
    elif roll < 0.96:
        table.cut()
    elif roll < 0.965:
        raise table.Killed
    elif not table.is_up:
        table.connect()


def check_nothing_acknowledged_is_lost(table, acknowledged):
    for end in table.ends:
        if state := end.peer.snapshot:
            line = state.game.moves[: state.acknowledged]
            acknowledged[state.epoch] = max(line, acknowledged.get(state.epoch, ()), key=len)
    for end in table.ends:
        tags, game = end.saves[table.match]
        line = acknowledged.get(end.find(tags["DamaMatch"]).epoch, ())
        assert game.moves[: len(line)] == line


def test_crossing_messages_end_alike(new_table):
    seen = Counter()
    for seed in range(200):
        rng, acknowledged = random.Random(seed), {}
        table = new_table(*rng.choice([(0, 0), (5000, 0), (12000, 1000)]))
        for step in range(200):
            try:
                disturb(table, rng)
            except table.Killed:
                host = rng.choice(table.ends)
                table.white.dies_saving = table.black.dies_saving = False
                table.open(host, host.find(table.match))
                seen["restart"] += 1
            table.white.dies_saving = table.black.dies_saving = False
            if step % 5 == 0:
                check_nothing_acknowledged_is_lost(table, acknowledged)
            if step % 40 == 39:
                if not table.is_up:
                    table.connect()
                table.settle()
                assert (table.white.problem, table.black.problem) == (None, None), seed
                one, other = (end.find(table.match) for end in table.ends)
                for name in ("game", "times", "outcome", "round", "epoch"):
                    assert getattr(one, name) == getattr(other, name), (seed, name)
                assert (one.offered, one.asked, one.side) == (other.asked, other.offered, other.side.opponent), seed
                seen.update([one.outcome and one.outcome.reason, "rematch" * bool(one.round)])
                seen["takeback"] += one.epoch > one.round
    for kind in (Reason.TIME, Reason.RESIGNATION, Reason.AGREEMENT, "restart", "rematch", "takeback"):
        assert seen[kind] > 20, seen
