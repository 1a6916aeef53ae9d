"""The evaluation network's weights file: a magic word with the format's version, then network.h's `Weights`."""

from functools import cache
from importlib.resources import files

from dama_engine._core.network import Network

MAGIC = b"DAMANET2"


def read_network(data: bytes, *, portable: bool = False) -> Network:
    if not data.startswith(MAGIC):
        raise ValueError("not a weights file of this engine")
    return Network(data[len(MAGIC) :], portable)


def shipped_weights() -> bytes:
    return (files("dama_resources") / "engine" / "network.bin").read_bytes()


@cache
def shipped_network() -> Network:
    return read_network(shipped_weights())
