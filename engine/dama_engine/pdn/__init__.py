"""PDN, the file format of draughts: read as people write it, written as the standard asks."""

from dama_engine.pdn.collection import Collection, Entry, read_games
from dama_engine.pdn.errors import OtherDraughtsError, PdnError
from dama_engine.pdn.files import read_file
from dama_engine.pdn.reader import ReadGame
from dama_engine.pdn.record import Arrow, Mark, Node, Record
from dama_engine.pdn.writer import write_game

__all__ = [
    "Arrow",
    "Collection",
    "Entry",
    "Mark",
    "Node",
    "OtherDraughtsError",
    "PdnError",
    "ReadGame",
    "Record",
    "read_file",
    "read_games",
    "write_game",
]
