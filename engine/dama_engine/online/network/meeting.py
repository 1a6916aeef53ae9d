"""The two ways to meet: through a mailbox server, or at an address."""

import json
import secrets
from contextlib import suppress
from typing import Any

import wormhole
from twisted.internet import defer, task
from wormhole import errors

from dama_engine.online.codes import NAMEPLATE_DIGITS, new_code
from dama_engine.online.messages import MAX_BYTES, MAX_CHAT, plain
from dama_engine.online.network import addresses, transit
from dama_engine.online.network.addresses import Address, parse_address
from dama_engine.online.network.connector import Connector, Target
from dama_engine.online.network.mailbox import Mailbox
from dama_engine.online.problems import OnlineError, Problem

APP_ID = "dama-qt/online"  # the same for every version, so that two versions meet and can say that they differ
VERSIONS = {"dama-link": 1}
_RENEWAL_PATIENCE = 6  # times the usual: a server takes a while to restart, and a waking computer to get online


def meet_directly(connector: Connector, code: str | None, address: str, loopback_only: bool) -> None:
    place = parse_address(address, loopback_only)
    targets: list[Target] = [(place, None)] if code else []
    if not code:
        code = new_code()
        connector.report("code", code=code, addresses=addresses.own_addresses(place.host, connector.listen(place)))
    connector.start(code.encode(), targets, OnlineError(Problem.NO_HOST, place), is_code=True)


async def meet_by_code(
    connector: Connector, code: str | None, mailbox: str, relay: str, relay_only: bool, loopback_only: bool
) -> None:
    """Each end leaves one message in the mailbox: where it can be reached."""
    addresses.check_mailbox(mailbox, loopback_only)
    own_relay = parse_address(relay, loopback_only)
    try:
        exchange = await (_join(connector, mailbox, code) if code else _invite(connector, mailbox))
        versions = await _in_time(connector, exchange.get_versions())
        if not isinstance(versions, dict) or not VERSIONS.items() <= versions.items():
            raise OnlineError(Problem.VERSION)
        direct = []
        if not relay_only:
            interface = addresses.LOOPBACK if loopback_only else addresses.EVERYWHERE
            with suppress(OnlineError):  # the relay will do
                direct = addresses.own_addresses(interface, connector.listen(Address(interface, 0)))
        connector.password = exchange.derive_key("dama link", 32)
        request = transit.relay_request(exchange.derive_key("dama relay", 32), secrets.token_hex(8))
        exchange.send_message(json.dumps({"direct": direct, "relay": str(own_relay)}).encode())
        places, relays = read_hints(await _in_time(connector, exchange.get_message()), loopback_only)
    except errors.WrongPasswordError:
        raise OnlineError(Problem.GUESSED if connector.is_host else Problem.WRONG_CODE) from None
    except (errors.ServerConnectionError, defer.TimeoutError):
        raise OnlineError(Problem.NO_SERVER, mailbox) from None
    except (errors.WelcomeError, errors.ServerError) as error:
        if str(error) == "crowded":
            raise OnlineError(Problem.GUESSED if connector.is_host else Problem.WRONG_CODE) from None
        raise OnlineError(Problem.SERVER_REFUSED, plain(str(error), MAX_CHAT)) from None
    if relay_only:  # a relay that the friend names may be the friend's own computer
        places, relays = [], []
    targets: list[Target] = [(place, None) for place in places]
    targets += [(place, request) for place in {own_relay, *relays}]
    if not connector.is_closed:
        connector.start(connector.password, targets, OnlineError(Problem.NO_ROUTE, own_relay), is_code=False)


def read_hints(message: bytes, loopback_only: bool) -> tuple[list[Address], list[Address]]:
    """The friend's direct addresses and relay, less any that may not be dialled."""
    if len(message) > MAX_BYTES:
        raise OnlineError(Problem.OVERSIZED)
    direct: list[Address] = []
    relays: list[Address] = []
    try:
        hints = json.loads(message)
        for found, texts in ((direct, hints["direct"][: addresses.MAX_HINTS]), (relays, [hints["relay"]])):
            for text in texts:
                with suppress(OnlineError):
                    found.append(parse_address(text, loopback_only))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise OnlineError(Problem.MALFORMED) from None
    return direct, relays


async def _invite(connector: Connector, url: str) -> Any:
    """A server forgets the code of an inviter who has gone, and wormhole never claims it again, so each loss of the
    connection takes a new code.
    """
    exchange, mailbox = await _open(connector, url, code := new_code())
    while True:
        connector.report("code", code=code, addresses=[])
        friend = exchange.get_unverified_key()
        mailbox.cancel_at_loss(friend)
        with suppress(defer.CancelledError):
            await friend
            return exchange
        connector.report("code-lost")
        exchange, mailbox = await _reopen(connector, url, code := new_code())


async def _join(connector: Connector, url: str, code: str) -> Any:
    exchange, _ = await _open(connector, url, code)
    try:
        await _in_time(connector, exchange.get_unverified_key())
    except defer.TimeoutError:
        raise OnlineError(Problem.UNUSED_CODE) from None
    return exchange


async def _reopen(connector: Connector, url: str, code: str) -> tuple[Any, Mailbox]:
    deadline = connector.reactor.seconds() + _RENEWAL_PATIENCE * connector.patience
    while True:
        connector.on_settled()
        await task.deferLater(connector.reactor, connector.patience / 5)
        try:
            return await _open(connector, url, code)
        except (errors.ServerConnectionError, defer.TimeoutError):
            if connector.reactor.seconds() > deadline:
                raise


async def _open(connector: Connector, url: str, code: str) -> tuple[Any, Mailbox]:
    if connector.is_closed:  # cancelled between two tries
        raise OnlineError(Problem.LEFT)
    mailbox = Mailbox(connector.reactor)
    exchange = wormhole.create(APP_ID, url, connector.reactor, versions=VERSIONS, tor=mailbox)
    connector.on_settled = lambda: exchange.close().addErrback(lambda _: None)
    try:
        welcome = await _in_time(connector, exchange.get_welcome())
    except errors.ServerConnectionError:
        if mailbox.is_untrusted:
            raise OnlineError(Problem.UNTRUSTED_SERVER, url) from None
        raise
    if "motd" in welcome:
        connector.report("notice", text=plain(str(welcome["motd"]), MAX_CHAT))
    exchange.set_code(f"{code[:NAMEPLATE_DIGITS]}-{code[NAMEPLATE_DIGITS:]}")
    return exchange, mailbox


def _in_time(connector: Connector, waiting: Any) -> Any:
    return waiting.addTimeout(2 * connector.patience, connector.reactor)
