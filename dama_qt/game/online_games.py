"""Which saved online games are the player's own."""

from contextlib import suppress
from pathlib import Path

from dama_engine import Side
from dama_engine.online import OnlineError, Snapshot
from dama_engine.pdn import Record
from dama_qt.game.owner import was_begun_in


def own_online_side(record: Record, library: Path) -> Side | None:
    """None unless the player played this game online."""
    with suppress(OnlineError):
        if was_begun_in(record, library):
            return Snapshot.from_tags(record.tags, record.end.game).side
    return None
