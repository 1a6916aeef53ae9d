"""PDN, the file format of draughts: read as people write it, written as the standard asks."""

from dama_engine._pdn.collection import Collection, Entry, read_games
from dama_engine._pdn.errors import OtherDraughtsError, PdnError
from dama_engine._pdn.files import read_file
from dama_engine._pdn.reader import ReadGame
from dama_engine._pdn.writer import write_game

__all__ = ["Collection", "Entry", "OtherDraughtsError", "PdnError", "ReadGame", "read_file", "read_games", "write_game"]
