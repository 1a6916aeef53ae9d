"""Game files: PDN and typed score sheets are read into one model, which is written as PDN 3.0."""

from dama_engine._atomic import write_file
from dama_engine._fen import format_fen, parse_fen
from dama_engine.pdn.checking import CheckedGame, check_games
from dama_engine.pdn.collection import Collection, Entry, read_games, read_main_lines
from dama_engine.pdn.dates import find_date, standard_date
from dama_engine.pdn.errors import EncodingError, LimitError, NotPdnError, OtherDraughtsError, PdnError, check_extent
from dama_engine.pdn.federation import federation_text
from dama_engine.pdn.files import check_size, read_file
from dama_engine.pdn.glyphs import SYMBOLS
from dama_engine.pdn.main_line import MainLine, positions_in
from dama_engine.pdn.parts import as_utf8, ends_with_result, split_parts
from dama_engine.pdn.reader import ReadGame
from dama_engine.pdn.record import Arrow, Mark, Node, Record
from dama_engine.pdn.tag_names import standard_result
from dama_engine.pdn.writer import write_game

__all__ = [
    "SYMBOLS",
    "Arrow",
    "CheckedGame",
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
    "as_utf8",
    "check_extent",
    "check_games",
    "check_size",
    "ends_with_result",
    "federation_text",
    "find_date",
    "format_fen",
    "parse_fen",
    "positions_in",
    "read_file",
    "read_games",
    "read_main_lines",
    "split_parts",
    "standard_date",
    "standard_result",
    "write_file",
    "write_game",
]
