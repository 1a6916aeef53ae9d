"""Playing a friend over a network: see docs/online-protocol.md. Only `network`, a process apart, imports Twisted."""

from dama_engine.online.codes import format_code, parse_code
from dama_engine.online.events import (
    Changed,
    Code,
    CodeLost,
    Declined,
    Dropped,
    Event,
    Failed,
    Notice,
    OlderFriend,
    Ready,
    Said,
)
from dama_engine.online.link import Direct, Link, Servers
from dama_engine.online.messages import MAX_CHAT
from dama_engine.online.peer import Peer
from dama_engine.online.problems import OnlineError, Problem
from dama_engine.online.referee import resign_alone
from dama_engine.online.snapshot import MATCH_TAG, STATE_TAG, Kind, Snapshot, Terms

__all__ = [
    "MATCH_TAG",
    "MAX_CHAT",
    "STATE_TAG",
    "Changed",
    "Code",
    "CodeLost",
    "Declined",
    "Direct",
    "Dropped",
    "Event",
    "Failed",
    "Kind",
    "Link",
    "Notice",
    "OlderFriend",
    "OnlineError",
    "Peer",
    "Problem",
    "Ready",
    "Said",
    "Servers",
    "Snapshot",
    "Terms",
    "format_code",
    "parse_code",
    "resign_alone",
]
