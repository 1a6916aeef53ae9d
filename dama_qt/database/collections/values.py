"""The small values that name stored games, and say what became of them."""

from dataclasses import dataclass
from typing import NamedTuple

from dama_engine.pdn import PdnError, Record

MY_GAMES = ""


class GameRef(NamedTuple):
    """One stored game. When that is edited, moved or deleted, its ref finds nothing, and never another game."""

    collection: str
    key: str  # in My games the file's name, and elsewhere the digest of the game's text


class StoredGame(NamedTuple):
    ref: GameRef
    record: Record  # as far as it can be read
    text: bytes
    error: PdnError | None = None


@dataclass(frozen=True, slots=True)
class ChangeReport:
    """Of a change to the collections."""

    collection: str = MY_GAMES  # the one that was made, renamed or added to
    refs: tuple[GameRef, ...] = ()  # where the games are now
    count: int = 0  # the games that were added, replaced, deleted or written
    known: int = 0  # those that the collection had already
    kept: int = 0  # those that stay where they were: they count in a record or a match, are open or have been edited
    failed: int = 0  # those that are damaged, or no longer there
