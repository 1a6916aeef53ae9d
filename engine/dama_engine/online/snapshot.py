"""One end's whole knowledge of an online game, and its form as PDN tags."""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from dama_engine import odds
from dama_engine._game import Game, Outcome, Reason, Rules
from dama_engine._values import Side
from dama_engine.online import messages
from dama_engine.online.problems import OnlineError, Problem

MATCH_TAG = "DamaMatch"
STATE_TAG = "DamaOnline"
MAX_CLOCK_MS = 24 * 3600 * 1000
MAX_FIRST_TO = 99
_FORMAT = "2"
_EXTENDED_FORMAT = "3"  # only with odds or a match
_READABLE = ("1", _FORMAT, _EXTENDED_FORMAT)  # 1 also held the friend's name
_MAX_STATE_BYTES = 1 << 20
_COUNTERS = ("round", "epoch", "sent", "heard", "spent")


class Kind(StrEnum):
    """What a player may offer."""

    DRAW = "draw"
    TAKEBACK = "takeback"
    REMATCH = "rematch"


@dataclass(frozen=True)
class Terms:
    """A new game, as one end sees it. With no base time there is no clock."""

    side: Side
    rules: Rules = Rules.TUDAF
    base_ms: int = 0
    increment_ms: int = 0
    men_off: int = 0
    friend_men_off: int = 0
    friend_base_ms: int = 0  # where it is not `base_ms`
    first_to: int = 0  # the points that win a match

    def __post_init__(self) -> None:
        if not all(0 <= ms <= MAX_CLOCK_MS for ms in (self.base_ms, self.increment_ms, self.friend_base_ms)):
            raise ValueError("a clock's times must be from 0 to 24 hours")
        if self.friend_base_ms and not self.base_ms:
            raise ValueError("both players have a clock, or neither")
        if not {self.men_off, self.friend_men_off} <= set(odds.MEN_OFF) or not 0 <= self.first_to <= MAX_FIRST_TO:
            raise ValueError("too many men off, or too long a match")

    @property
    def is_extended(self) -> bool:
        """Whether there are odds or a match, which the first release cannot play."""
        return self != self.even()

    def even(self) -> "Terms":
        """With all the men, the longer time for both, and no match."""
        return Terms(self.side, self.rules, max(self.base_ms, self.friend_base_ms), self.increment_ms)

    def as_friend_sees(self) -> "Terms":
        return replace(
            self,
            side=self.side.opponent,
            base_ms=self.starting_ms(is_own=False),
            friend_base_ms=self.friend_base_ms and self.base_ms,
            men_off=self.friend_men_off,
            friend_men_off=self.men_off,
        )

    def starting_ms(self, *, is_own: bool) -> int:
        return self.base_ms if is_own else self.friend_base_ms or self.base_ms

    def new_game(self, rematches: int = 0) -> Game:
        """Colours swap at each rematch, and the odds stay with the player."""
        own, friend = self.men_off, self.friend_men_off
        is_white = (self.side + rematches) % 2 == Side.WHITE
        return Game(odds.start_with((own, friend) if is_white else (friend, own)), self.rules)


@dataclass(frozen=True)
class Snapshot:
    match: str  # names this game and its rematches
    terms: Terms  # of the match's first game
    friend: str
    game: Game
    times: tuple[int, ...] = ()  # for each ply, the mover's milliseconds left, increment included; 0 with no clock
    declared: Outcome | None = None  # an ending that is not on the board
    round: int = 0  # rematches so far
    epoch: int = 0  # takebacks and rematches so far
    sent: int = 0
    heard: int = 0
    outbox: tuple[messages.Act, ...] = ()
    offered: Mapping[Kind, int] = field(default_factory=dict)  # by this end, each with the ply it was made at
    asked: Mapping[Kind, int] = field(default_factory=dict)  # of this end
    spent: int = 0  # milliseconds of the current turn, when the link last dropped or the game ended

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9a-f]{16}", self.match):
            raise ValueError("not the name of a match")

    @property
    def side(self) -> Side:
        return self.terms.side.opponent if self.round % 2 else self.terms.side

    @property
    def outcome(self) -> Outcome | None:
        return self.declared or self.game.outcome

    @property
    def acknowledged(self) -> int:
        """How many plies both ends are known to have saved."""
        waiting = [act.ply for act in self.outbox if isinstance(act, messages.Move) and act.epoch == self.epoch]
        return min([self.game.plies, *waiting])

    @property
    def has_unsent_ending(self) -> bool:
        """Whether the game is over here by an act that the friend is not known to have saved."""
        return self.outcome is not None and any(self._may_end(act) for act in self.outbox)

    def _may_end(self, act: messages.Act) -> bool:
        if act.epoch != self.epoch:
            return False
        if isinstance(act, messages.Answer):
            return act.accepts and act.kind == Kind.DRAW
        if isinstance(act, messages.Move):
            return self.declared is None and act.ply == self.game.plies - 1
        return isinstance(act, messages.Resign | messages.Flag)

    def banked(self, side: Side, plies: int | None = None) -> int:
        """The milliseconds that a side had after its last move, or its last within the first plies."""
        own = self.times[:plies][side::2]
        return own[-1] if own else self.terms.starting_ms(is_own=side == self.side)

    def to_tags(self) -> dict[str, str]:
        """With the game's moves and its players' tags, these restore the snapshot. They hold no name."""
        terms, declared = self.terms, self.declared
        extras = [terms.men_off, terms.friend_men_off, terms.friend_base_ms, terms.first_to]
        version, extras = (_EXTENDED_FORMAT, extras) if terms.is_extended else (_FORMAT, [])
        state = {name: getattr(self, name) for name in _COUNTERS} | {
            "terms": [terms.side, terms.base_ms, terms.increment_ms, *extras],
            "line": messages.line_hash(self.game),
            "times": self.times,
            "declared": declared and [declared.winner, declared.reason],
            "outbox": [messages.encode(act) for act in self.outbox],
            "offers": [dict(self.offered), dict(self.asked)],
        }
        packed = base64.b64encode(zlib.compress(json.dumps(state, separators=(",", ":")).encode()))
        return {
            MATCH_TAG: self.match,
            STATE_TAG: f"{version}:{packed.decode()}",
        }

    @classmethod
    def from_tags(cls, tags: Mapping[str, str], game: Game) -> Self:
        """`game` is the end of the saved main line."""
        try:
            version, packed = tags[STATE_TAG].split(":")
            state = json.loads(zlib.decompressobj().decompress(base64.b64decode(packed), _MAX_STATE_BYTES))
            if version not in _READABLE or state["line"] != messages.line_hash(game):
                raise ValueError("another format or another game")
            return cls._from_state(tags, state, game)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error):
            raise OnlineError(Problem.BAD_SNAPSHOT) from None

    @classmethod
    def _from_state(cls, tags: Mapping[str, str], state: dict[str, Any], game: Game) -> Self:
        side, *numbers = map(_count, state["terms"])
        times = tuple(map(_count, state["times"]))
        outbox = tuple(act for act in map(messages.decode, state["outbox"]) if isinstance(act, messages.Act))
        offered, asked = ({Kind(kind): _count(ply) for kind, ply in each.items()} for each in state["offers"])
        if len(times) != game.plies:
            raise ValueError("a time for each ply")
        declared = None
        if state["declared"]:
            winner, reason = state["declared"]
            declared = Outcome(None if winner is None else Side(winner), Reason(reason))
        rounds, epoch, sent, heard, spent = (_count(state[name]) for name in _COUNTERS)
        terms = Terms(Side(side), game.rules, *numbers)
        if game.start != terms.new_game(rounds).start:
            raise ValueError("another starting position")
        snapshot = cls(
            tags[MATCH_TAG], terms, "", game, times, declared, rounds, epoch, sent, heard, outbox, offered, asked, spent
        )
        name = tags.get(snapshot.side.opponent.name.title(), "?")
        return replace(snapshot, friend="" if name == "?" else messages.plain(name, messages.MAX_NAME))


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value <= messages.MAX_NUMBER:
        raise ValueError("not a count")
    return value
