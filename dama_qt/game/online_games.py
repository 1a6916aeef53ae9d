"""Which saved online games are the player's own."""

import re
from contextlib import suppress
from pathlib import Path

from dama_engine import Side
from dama_engine.online import OnlineError, Snapshot
from dama_engine.pdn import Record
from dama_qt.game.tags import ID_TAG, is_played_here


def is_own(record: Record, library: Path) -> bool:
    """Whether the game was played in that folder. Files that the first release exported carry its state too."""
    name = record.tags.get(ID_TAG, "")
    is_plain = re.fullmatch(r"[0-9a-f-]{1,64}", name) is not None
    return is_played_here(record) and is_plain and (library / f"{name}.pdn").exists()


def own_online_side(record: Record, library: Path) -> Side | None:
    """None unless the player played this game online."""
    with suppress(OnlineError):
        if is_own(record, library):
            return Snapshot.from_tags(record.tags, record.end.game).side
    return None
