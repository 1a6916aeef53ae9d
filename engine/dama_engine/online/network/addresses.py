"""Reading addresses, finding this computer's own, and keeping them to loopback when asked."""

import re
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from dama_engine._errors import excerpt
from dama_engine.online.problems import OnlineError, Problem

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
MAX_HINTS = 8
# Virtual machines, containers and tunnels: by Windows' description of an adapter, or by the name that Unix gives it.
_VIRTUAL = re.compile(
    r"virtual|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|loopback"
    r"|^(docker|br-|veth|virbr|vbox|vmnet|lx[cd]|podman|bridge|u?tun|tap|wg|zt)",
    re.IGNORECASE,
)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str, loopback_only: bool) -> Address:
    """host:port, with or without the tcp: that magic-wormhole puts before it."""
    return _parse("//" + text.strip().removeprefix("tcp:"), text, {"": None}, loopback_only)


def check_mailbox(url: str, loopback_only: bool) -> None:
    _parse(url, url, {"ws": 80, "wss": 443}, loopback_only)


def own_addresses(interface: str, port: int) -> list[str]:
    hosts = _own_hosts() if interface == EVERYWHERE else [interface]
    return [str(Address(host, port)) for host in hosts[:MAX_HINTS]]


def _own_hosts() -> list[str]:
    """The likeliest to reach a friend comes first. Virtual ones follow, since friends may share a private network."""
    real: list[str] = []
    virtual: list[str] = []
    link_local: list[str] = []  # Windows gives one to each unplugged adapter, but a bare cable has no other
    for adapter in ifaddr.get_adapters():
        for host in (each.ip for each in adapter.ips):
            if not isinstance(host, str) or host == EVERYWHERE or _is_loopback(host):  # IPv6 comes as a tuple
                continue
            if ip_address(host).is_link_local:
                link_local.append(host)
            else:
                (virtual if _VIRTUAL.search(adapter.nice_name) else real).append(host)
    return real + virtual if real else virtual + link_local or [LOOPBACK]


def _parse(url: str, typed: str, ports: dict[str, int | None], loopback_only: bool) -> Address:
    try:
        parts = urlsplit(url)
        host, port = parts.hostname, ports[parts.scheme] if parts.port is None else parts.port
        if not host or port is None or " " in host or not host.encode("idna"):
            raise ValueError("no host or no port")
    except (ValueError, KeyError):
        raise OnlineError(Problem.BAD_ADDRESS, excerpt(typed, 80)) from None
    if loopback_only and not _is_loopback(host):
        raise OnlineError(Problem.NOT_LOOPBACK, excerpt(typed, 80))
    return Address(host, port)


def _is_loopback(host: str) -> bool:
    """No name counts, since looking one up may leave the computer."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return False
