"""Game files: PDN and typed score sheets are read into one model, which is written as PDN 3.0."""

from dama_engine._fen import format_fen, parse_fen
from dama_engine.pdn.collection import Collection, Entry, read_games, read_main_lines
from dama_engine.pdn.dates import find_date, standard_date
from dama_engine.pdn.errors import EncodingError, LimitError, NotPdnError, OtherDraughtsError, PdnError, check_extent
from dama_engine.pdn.federation import federation_text
from dama_engine.pdn.files import read_file
from dama_engine.pdn.glyphs import SYMBOLS
from dama_engine.pdn.main_line import MainLine
from dama_engine.pdn.reader import ReadGame
from dama_engine.pdn.record import Arrow, Mark, Node, Record
from dama_engine.pdn.writer import write_game

__all__ = [
    "SYMBOLS",
    "Arrow",
    "Collection",
    "EncodingError",
    "Entry",
    "LimitError",
    "MainLine",
    "Mark",
    "Node",
    "NotPdnError",
    "OtherDraughtsError",
    "PdnError",
    "ReadGame",
    "Record",
    "check_extent",
    "federation_text",
    "find_date",
    "format_fen",
    "parse_fen",
    "read_file",
    "read_games",
    "read_main_lines",
    "standard_date",
    "write_game",
]
