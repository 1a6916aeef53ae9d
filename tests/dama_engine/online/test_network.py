"""Parts of the network process, with no socket."""

import ssl
from pathlib import Path

import certifi
import ifaddr
import pytest
from nacl.exceptions import CryptoError
from twisted.internet.defer import CancelledError, Deferred
from twisted.internet.task import Clock
from wormhole import transit as library

from dama_engine.online.network import mailbox, transit
from dama_engine.online.network.addresses import EVERYWHERE, own_addresses

LOOPBACK = ("Software Loopback Interface 1", "127.0.0.1")
WIFI = ("Kablosuz Ağ Bağdaştırıcısı", "192.168.1.20")
CABLE = ("Realtek Tümleşik Ağ Kartı", "10.0.0.7")
UNPLUGGED = ("Bluetooth Aygıtı (Kişisel Alan Ağı)", "169.254.3.4")
MACHINES = ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1")
CONTAINERS = ("docker0", "172.17.0.1")
KEY = bytes(range(32))


@pytest.mark.parametrize(
    ("adapters", "offered"),
    [
        ([LOOPBACK, UNPLUGGED, MACHINES, WIFI, CABLE], [WIFI, CABLE, MACHINES]),
        ([CONTAINERS, ("wlan0", WIFI[1]), ("eth0", "0.0.0.0")], [WIFI, CONTAINERS]),
        ([LOOPBACK, UNPLUGGED], [UNPLUGGED]),
        ([UNPLUGGED, MACHINES], [MACHINES, UNPLUGGED]),
        ([*[CONTAINERS] * 20, WIFI], [WIFI, *[CONTAINERS] * 7]),
        ([], [LOOPBACK]),
    ],
)
def test_the_likeliest_own_address_comes_first(monkeypatch, adapters, offered):
    found = [
        ifaddr.Adapter("{0}", name, [ifaddr.IP(("fe80::1", 0, 3), 64, name), ifaddr.IP(host, 24, name)])
        for name, host in adapters
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert own_addresses(EVERYWHERE, 4747) == [f"{host}:4747" for _, host in offered]


def test_the_system_is_asked_for_addresses_without_a_subprocess(monkeypatch):
    monkeypatch.setattr("subprocess.Popen", lambda *_, **__: pytest.fail("a subprocess was started"))
    assert own_addresses(EVERYWHERE, 4747)


def test_mozillas_roots_are_trusted_where_the_system_has_none(monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    assert len(mailbox.trust_roots.__wrapped__()) == Path(certifi.where()).read_bytes().count(b"BEGIN CERT") > 50


def test_a_sleep_counts_as_losing_the_mailbox(monkeypatch):
    clock, waiting, failures = Clock(), Deferred(), []
    monkeypatch.setattr(mailbox, "real_time", clock.seconds)
    waiting.addErrback(failures.append)
    mailbox.Mailbox(clock).cancel_at_loss(waiting)
    clock.pump([1] * 1000)
    assert not failures
    clock.advance(15 * 60)
    assert failures[0].check(CancelledError) and not clock.getDelayedCalls()


def test_the_handshakes_are_magic_wormholes():
    assert transit.Direction(KEY, "sender").handshake == library.build_sender_handshake(KEY)
    assert transit.Direction(KEY, "receiver").handshake == library.build_receiver_handshake(KEY)
    assert transit.relay_request(KEY, "ab" * 8) == library.build_sided_relay_handshake(KEY, "ab" * 8)


@pytest.mark.parametrize(
    ("role", "record"),
    [("sender", "1b6a044556ee24afb1d8300b9c055945f47933c0"), ("receiver", "291598855b83ed6ee249862fce9acf29fd7a5e9d")],
)
def test_a_record_is_as_the_first_release_wrote_it(role, record):
    direction = transit.Direction(KEY, role)
    direction.encrypt(b"first")
    assert direction.encrypt(b"dama").hex() == "0000002c" + "00" * 23 + "01" + record


@pytest.mark.parametrize(
    "spoil",
    [lambda first, _: first, lambda _, second: second[:-1] + b"?", lambda _, second: second[:30], lambda *_: b""],
    ids=["repeated", "changed", "cut after the nonce", "empty"],
)
def test_a_repeated_or_damaged_record_is_refused(spoil):
    writer, reader = transit.Direction(KEY, "sender"), transit.Direction(KEY, "sender")
    first, second = (writer.encrypt(text)[transit.LENGTH_BYTES :] for text in (b"one", b"two"))
    assert reader.decrypt(first) == b"one"
    with pytest.raises(CryptoError):
        reader.decrypt(spoil(first, second))
