"""Telling other kinds of draughts from ours."""

import re
from collections.abc import Mapping

from dama_engine._errors import MoveError, excerpt
from dama_engine._notation import read_squares
from dama_engine._position import Position
from dama_engine.pdn.errors import OtherDraughtsError

TURKISH = "30"
_KINDS = {
    "0": "chess",
    "1": "Chinese chess",
    "20": "international draughts",
    "21": "English draughts",
    "22": "Italian draughts",
    "23": "American pool checkers",
    "24": "Spanish draughts",
    "25": "Russian draughts",
    "26": "Brazilian draughts",
    "27": "Canadian draughts",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts",
    "41": "Spantsiretti draughts",
    "50": "Othello",
}


def check_tags(tags: Mapping[str, str]) -> bool:
    """Whether the tags say that the game is Turkish. Raises OtherDraughtsError if they say that it is not."""
    if "GameType" not in tags and "Variant" not in tags:
        return False
    game_type, *attributes = (part.strip() for part in tags.get("GameType", "").split(","))
    if game_type == TURKISH and attributes[1:3] not in ([], ["8", "8"]):
        raise OtherDraughtsError("this is game type “{type}”, not Turkish draughts", type=excerpt(tags["GameType"]))
    named = f"{game_type} {tags.get('Variant', '')}".lower()
    if game_type == TURKISH or "turk" in named or "türk" in named:
        return True
    by_name = (kind for kind in _KINDS.values() if kind.split()[0].lower() in named.split())
    if kind := _KINDS.get(game_type) or next(by_name, None):
        raise OtherDraughtsError("this is {kind}, not Turkish draughts", kind=kind)
    if game_type not in ("", "?"):
        raise OtherDraughtsError("this is game type “{type}”, not Turkish draughts", type=excerpt(game_type))
    return False


def check_fen(fen: str) -> None:
    if re.search(r":\s*+[WB]\s*+K?\d++\s*+(?:[,:.\-\"]|$)", fen) and not re.search(r"[a-h]\d", fen):
        raise _numbered()


def check_first_move(position: Position, text: str) -> None:
    """Raises OtherDraughtsError if a first move that cannot be played would be at home in another game."""
    if re.match(r"\d\d? ?[-x:] ?\d", text):
        raise _numbered()
    try:
        start, end, *_ = read_squares(text).squares
    except MoveError:
        return
    is_diagonal = abs(start // 8 - end // 8) == abs(start % 8 - end % 8) > 0
    shades = {(square // 8 + square) % 2 for square in position.pieces()}
    if is_diagonal and (position == Position.start() or len(shades) == 1):
        raise OtherDraughtsError("the first move is diagonal, so this is not Turkish draughts")


def _numbered() -> OtherDraughtsError:
    return OtherDraughtsError("the squares are numbered, so this is not Turkish draughts")
