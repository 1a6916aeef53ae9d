"""Which of this computer's players a game belongs to."""

from dama_engine.pdn import Record
from dama_qt.base.player_file import FIRST, PLAYER_ID

PLAYER_TAG = "DamaPlayer"  # the first player's games lack it, as the first release's do


def player_of(record: Record) -> str:
    """The id of the player who began the game, if it was played here."""
    player = record.tags.get(PLAYER_TAG, FIRST)
    return player if PLAYER_ID.fullmatch(player) else FIRST
