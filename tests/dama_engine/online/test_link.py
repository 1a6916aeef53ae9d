"""Real network processes and magic-wormhole's real servers, on loopback alone."""

import json
import re
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest
from online_faults import ANY_PORT, faulty_game
from online_harness import HOST, MOTD, Network, Player, Proxy, free_port, meet, run, step
from online_tls import check_wss

from dama_engine import Side
from dama_engine.online.channel import PATIENCE
from dama_engine.online.events import CodeLost, Dropped, Notice, Said
from dama_engine.online.link import Direct
from dama_engine.online.network.addresses import check_mailbox, parse_address
from dama_engine.online.network.meeting import read_hints
from dama_engine.online.problems import OnlineError, Problem
from dama_engine.online.snapshot import Terms

TERMS = Terms(Side.WHITE)


@pytest.fixture(scope="module")
def network():
    with Network() as network:
        yield network


@pytest.fixture(scope="module")
def everyone():
    with ExitStack() as stack:
        players = [stack.enter_context(closing(Player(name))) for name in "ABCD"]
        yield players
    assert [player.process.returncode for player in players] == [0] * 4  # closing stdin ends the process


def problem_of(player, everyone):
    run(everyone, lambda: player.error)
    return player.error.problem


def wrong(code):
    return code[:-1] + str((int(code[-1]) + 1) % 10)


@pytest.mark.parametrize("way", ["relayed", "direct", "address"])
def test_friends_meet_and_nobody_else_can(network, everyone, way):
    host, guest, stranger, other = everyone
    route = ANY_PORT if way == "address" else network.route(relay_only=way == "relayed")
    if way == "direct":
        route = replace(route, relay=f"{HOST}:{free_port()}")
    meet(host, guest, route, TERMS)
    assert guest.link.is_relayed == (way == "relayed")
    assert (Notice(MOTD) in guest.events) == (way != "address")
    if way == "address":
        stranger.join(Direct(host.code.addresses[0]), host.code.code)
    else:  # the used code leads only to whoever now waits at its first four digits
        stranger.join(route, host.code.code)
        other.join(route, wrong(host.code.code))
        assert problem_of(other, everyone) == Problem.WRONG_CODE
    assert problem_of(stranger, everyone) == Problem.WRONG_CODE
    assert stranger.peer.snapshot is None
    run(everyone, lambda: host.peer.say("merhaba"))
    run(everyone, lambda: Said("merhaba") in guest.events)
    assert b"merhaba" not in network.proxy.traffic
    host.peer.leave()
    assert problem_of(guest, everyone) == Problem.LEFT


def test_relay_only_never_dials_the_relay_that_the_friend_names(network, everyone):
    host, guest, *_ = everyone
    route = network.route(relay_only=True)
    with closing(Proxy(network.relay.port)) as named:
        host.invite(route, TERMS)
        run(everyone, lambda: host.code)
        guest.join(replace(route, relay=named.address), host.code.code)
        run(everyone, lambda: host.peer.is_ready and guest.peer.is_ready)
        assert len(set(re.findall(rb"for side (\w+)", bytes(named.traffic)))) == 1


def test_reconnecting_does_without_the_mailbox(network, everyone):
    host, guest, *_ = everyone
    with closing(Proxy(network.mailbox.port)) as mailbox:
        meet(host, guest, replace(network.route(relay_only=True), mailbox=f"ws://{mailbox.address}/v1"), TERMS)
    network.proxy.stall(60)
    for player in host, guest:
        while Dropped() not in player.events:
            player.skipped += PATIENCE
            step(everyone)
    host.peer.play(host.peer.snapshot.game.position.parse_move("a3-a4"))
    run(everyone, lambda: guest.peer.snapshot.game.plies == 1)
    assert guest.peer.is_ready


@pytest.mark.parametrize(("seed", "faults"), [(0, ["cut", "kill"]), (1, ["stall", "kill", "cut"]), (2, ["relay"])])
def test_faults_lose_nothing(network, everyone, seed, faults):
    faulty_game(network, everyone[:2], seed, faults)


def test_a_wrong_code_spends_the_invitation(network, everyone):
    host, guest, *_ = everyone
    host.invite(network.route(relay_only=True), TERMS)
    run(everyone, lambda: host.code)
    guest.join(network.route(relay_only=True), wrong(host.code.code))
    assert (problem_of(guest, everyone), problem_of(host, everyone)) == (Problem.WRONG_CODE, Problem.GUESSED)


def test_a_code_that_nobody_waits_with_is_named(network):
    with closing(Player("E", patience=0.5)) as guest:
        while not guest.error or guest.error.problem == Problem.NO_SERVER:  # a busy server is slower than that
            guest.join(network.route(relay_only=True), "0123456789")
            run([guest], lambda: guest.error)
        assert guest.error.problem == Problem.UNUSED_CODE


def test_a_restart_of_the_mailbox_brings_a_new_code(network, everyone):
    host, guest, *_ = everyone
    host.invite(route := network.route(relay_only=True), TERMS)
    run(everyone, lambda: host.code)
    old = host.code
    network.mailbox.restart()
    run(everyone, lambda: host.code != old or host.error)
    assert not host.error and host.events.index(CodeLost()) < host.events.index(host.code)
    guest.join(route, host.code.code)
    run(everyone, lambda: host.peer.is_ready and guest.peer.is_ready)


def test_a_mailbox_that_stays_away_ends_the_invitation(network):
    with closing(Player("E", patience=0.5)) as host:
        with closing(Proxy(network.mailbox.port)) as mailbox:
            while not host.code:  # a busy server is slower than its patience
                host.invite(replace(network.route(relay_only=True), mailbox=f"ws://{mailbox.address}/v1"), TERMS)
                run([host], lambda: host.code or host.error)
        assert problem_of(host, [host]) == Problem.NO_SERVER and CodeLost() in host.events


def test_only_a_trusted_wss_mailbox_is_used(tmp_path):
    check_wss(tmp_path)


def test_a_direct_host_allows_three_guesses(everyone):
    host, guest, *_ = everyone
    host.invite(ANY_PORT, TERMS)
    run(everyone, lambda: host.code)
    route = Direct(host.code.addresses[0])
    for _ in range(3):
        assert not host.error
        guest.join(route, wrong(host.code.code))
        assert problem_of(guest, everyone) == Problem.WRONG_CODE
    assert problem_of(host, everyone) == Problem.GUESSED
    guest.join(route, host.code.code)
    assert problem_of(guest, everyone) == Problem.NO_HOST


def test_bad_places_are_named(network, everyone):
    host = everyone[0]
    for route, problem in [
        (replace(network.route(relay_only=True), mailbox=f"ws://{HOST}:{free_port()}/v1"), Problem.NO_SERVER),
        (Direct(network.proxy.address), Problem.PORT_IN_USE),
        (Direct(f"{HOST}:99999"), Problem.BAD_ADDRESS),
    ]:
        host.invite(route, TERMS)
        assert problem_of(host, everyone) == problem


def test_another_link_version_is_named(everyone):
    guest = everyone[1]
    with socket.create_server((HOST, 0)) as server:
        guest.join(Direct(f"{HOST}:{server.getsockname()[1]}"), "1234567890")
        with server.accept()[0] as connection:
            connection.sendall(b"dama-link 2\n")
            assert problem_of(guest, everyone) == Problem.VERSION


@pytest.mark.parametrize("size", [4097, 200_000])
def test_a_huge_record_is_refused(everyone, size):
    host, guest, *_ = everyone
    meet(host, guest, ANY_PORT, TERMS)
    host.link.send("x" * size)
    assert problem_of(guest, everyone) == Problem.OVERSIZED


def test_loopback_only_leaves_no_other_address_to_dial():
    hints = json.dumps({"direct": ["192.0.2.1:9", "example.invalid:9", f"{HOST}:9"], "relay": "192.0.2.1:9"}).encode()
    assert read_hints(hints, True) == ([(HOST, 9)], [])
    assert len(read_hints(hints, False)[0]) == 3
    for check, text in [(parse_address, "0.0.0.0:9"), (check_mailbox, "ws://example.invalid/v1")]:
        with pytest.raises(OnlineError, match="not an address of this computer"):
            check(text, True)


def test_the_app_side_loads_no_twisted():
    script = "import sys, dama_engine.online; sys.exit('twisted' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
