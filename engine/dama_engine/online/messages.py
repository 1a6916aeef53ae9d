"""The protocol's messages, and their form on the wire: one JSON object each."""

import hashlib
import json
import unicodedata
from dataclasses import asdict, dataclass, fields

from dama_engine._game import Game
from dama_engine.online.problems import OnlineError, Problem

VERSION = 1  # the highest spoken
MAX_BYTES = 4096
MAX_NAME = 40
MAX_CHAT = 500
MAX_NUMBER = 2**40
_OPTIONAL = ("men_off", "other_men_off", "other_base", "first_to")  # left out when 0
_JOINERS = "\u200c\u200d"  # Persian spelling and emoji need them


@dataclass(frozen=True)
class Message:
    pass


@dataclass(frozen=True)
class Hello(Message):
    version: int
    match: str
    name: str
    side: int  # the sender's in the match's first game
    rules: str
    base: int
    increment: int
    fresh: bool
    men_off: int = 0  # the sender's
    other_men_off: int = 0
    other_base: int = 0  # the receiver's time, where it is not the sender's
    first_to: int = 0


@dataclass(frozen=True)
class Probe(Message):
    """Asks whether the joiner knows odds and matches. One who does sends it back; the first release ignores it."""


@dataclass(frozen=True)
class Resume(Message):
    sent: int
    heard: int
    epoch: int
    ply: int
    line: str
    spent: int  # of the current turn


@dataclass(frozen=True)
class Ack(Message):
    heard: int
    debt: int = 0  # delay beyond the caps, which comes off the receiver's clock


@dataclass(frozen=True)
class Ping(Message):
    spent: int = 0  # of the sender's own turn


@dataclass(frozen=True)
class Unknown(Message):
    """From a later release, and safe to ignore."""


@dataclass(frozen=True)
class Chat(Message):
    text: str


@dataclass(frozen=True)
class Bye(Message):
    problem: str


@dataclass(frozen=True)
class Act(Message):
    """A message that changes the game. It is numbered, and kept until it is acknowledged."""

    number: int
    epoch: int
    ply: int


@dataclass(frozen=True)
class Move(Act):
    route: str
    hash: str
    clock: int


@dataclass(frozen=True)
class Offer(Act):
    kind: str


@dataclass(frozen=True)
class Answer(Act):
    kind: str
    accepts: bool


@dataclass(frozen=True)
class Resign(Act):
    pass


@dataclass(frozen=True)
class Flag(Act):
    """The side to move at `ply` has run out of time."""


_TYPES = {
    kind.__name__.lower(): kind
    for kind in (Hello, Probe, Resume, Ack, Ping, Chat, Bye, Move, Offer, Answer, Resign, Flag)
}


def encode(message: Message) -> str:
    values = {name: value for name, value in asdict(message).items() if value or name not in _OPTIONAL}
    content = {"type": type(message).__name__.lower(), **values}
    return json.dumps(content, ensure_ascii=False, separators=(",", ":"))


def decode(text: str) -> Message:
    """Unknown fields are ignored, and so are unknown types without a number, which leaves room for later releases."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise OnlineError(Problem.OVERSIZED)
    try:
        content = json.loads(text)
        if isinstance(content["type"], str) and content["type"] not in _TYPES and "number" not in content:
            return Unknown()
        kind = _TYPES[content["type"]]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise OnlineError(Problem.MALFORMED) from None
    if kind is Hello and not (type(content.get("version")) is int and content["version"] >= 1):
        raise OnlineError(Problem.VERSION)
    content = dict.fromkeys(_OPTIONAL, 0) | content
    for field in fields(kind):
        value = content.get(field.name)
        if type(value) is not field.type or (isinstance(value, int) and not 0 <= value <= MAX_NUMBER):
            raise OnlineError(Problem.MALFORMED)
    return kind(**{field.name: content[field.name] for field in fields(kind)})


def plain(text: str, limit: int) -> str:
    """One line with no control or direction characters. Markup stays as typed: show it as plain text."""
    words = " ".join(text[:limit].split())
    return "".join(c for c in words if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def position_hash(game: Game) -> str:
    return _digest(game.position.fen)


def line_hash(game: Game, plies: int | None = None) -> str:
    return _digest(" ".join(map(str, game.moves[:plies])))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
