"""One online game played through faults, with real network processes and servers on loopback."""

import random
from contextlib import closing

from online_harness import HOST, Network, Player, Proxy, meet, run, step

from dama_engine import Move, Side
from dama_engine.online import Direct, Servers, Snapshot, Terms
from dama_engine.online.channel import PATIENCE

FAULTS = ("cut", "stall", "relay", "kill")
PLIES = 12
ANY_PORT = Direct(f"{HOST}:0")


def state(player: Player) -> Snapshot:
    assert player.peer.snapshot
    return player.peer.snapshot


def play(players: list[Player], rng: random.Random) -> None:
    for player in players:
        if player.peer.can_move:
            player.peer.play(rng.choice(state(player).game.position.legal_moves()))
            return


def is_settled(players: list[Player]) -> bool:
    assert not any(player.error for player in players), [player.error for player in players]
    return all(player.peer.is_ready and not state(player).outbox for player in players)


def faulty_game(network: Network, players: list[Player], seed: int, faults: list[str]) -> None:
    """Raises unless the two saves agree, and begin with every line that either end ever saw acknowledged."""
    rng = random.Random(seed)
    is_direct = "relay" not in faults and rng.random() < 0.4
    route: Servers | Direct = ANY_PORT if is_direct else network.route(relay_only=True)
    with closing(Proxy(0)) as via:
        proxy = via if is_direct else network.proxy
        meet(players[0], players[1], route, Terms(Side(seed % 2), base_ms=600_000, increment_ms=2000), via)
        match = state(players[0]).match
        acknowledged: set[tuple[Move, ...]] = set()
        for fault, ply in zip(faults, sorted(rng.choices(range(1, PLIES), k=len(faults))), strict=True):
            _play_to(players, ply, rng, acknowledged)
            for _ in range(rng.randrange(3)):  # the last move may be anywhere on its way
                step(players, 0.001)
            _note(players, acknowledged)
            if fault == "cut":
                proxy.cut()
            elif fault == "stall":
                proxy.stall(rng.uniform(0, 1))
                rng.choice(players).skipped += rng.uniform(0, 2 * PATIENCE)  # half of the stalls count as a drop
            elif fault == "relay":
                network.relay.restart()
            else:
                rng.choice(players).restart()
                host, guest = rng.sample(players, 2)
                saved = host.saved(match)
                assert saved
                meet(host, guest, route, saved, via)
        _play_to(players, PLIES + 1, rng, acknowledged)
        run(players, lambda: is_settled(players))
        rng.choice(players).peer.resign()
        run(players, lambda: is_settled(players))
        for player in players:
            player.peer.leave()
    one, other = (player.saved(match) for player in players)
    assert one and other and one.outcome
    assert (one.game, one.times, one.outcome) == (other.game, other.times, other.outcome)
    assert all(one.game.moves[: len(line)] == line for line in acknowledged)


def _note(players: list[Player], acknowledged: set[tuple[Move, ...]]) -> None:
    acknowledged.update(state(player).game.moves[: state(player).acknowledged] for player in players)


def _play_to(players: list[Player], ply: int, rng: random.Random, acknowledged: set[tuple[Move, ...]]) -> None:
    def has_arrived() -> bool:
        assert not any(player.error for player in players), [player.error for player in players]
        play(players, rng)
        _note(players, acknowledged)
        return any(state(player).game.plies >= ply or state(player).outcome for player in players)

    run(players, has_arrived)
