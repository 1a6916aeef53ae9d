"""Which of this computer's players a game belongs to."""

import re
from pathlib import Path

from dama_engine.pdn import Record
from dama_qt.base.player_file import FIRST, PLAYER_ID
from dama_qt.game.tags import ID_TAG, is_played_here

PLAYER_TAG = "DamaPlayer"  # the first player's games lack it, as the first release's do


def player_of(record: Record) -> str:
    """The id of the player who began the game, if it was played here."""
    player = record.tags.get(PLAYER_TAG, FIRST)
    return player if PLAYER_ID.fullmatch(player) else FIRST


def was_begun_in(record: Record, library: Path) -> bool:
    """Whether the game was begun in that folder. A pasted or imported one has the same tags, but no such file."""
    name = record.tags.get(ID_TAG, "")
    is_plain = re.fullmatch(r"[0-9a-f-]{1,64}", name) is not None
    return is_played_here(record) and is_plain and (library / f"{name}.pdn").exists()
