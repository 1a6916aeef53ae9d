"""The named collections of games: reading them, changing them and importing into them."""

from dama_qt.database.collections.service import Collections
from dama_qt.database.collections.values import MY_GAMES, ChangeReport, GameRef, StoredGame

__all__ = ["MY_GAMES", "ChangeReport", "Collections", "GameRef", "StoredGame"]
