"""Squares, moves and positions as they are spoken."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QCoreApplication

from dama_engine import Move, Piece, Side, square_name
from dama_qt.ui.bidi import isolated

translate = QCoreApplication.translate


def square_text(square: int, piece: Piece | None) -> str:
    texts = {
        None: translate("Speech", "{square}, empty."),
        Piece(Side.WHITE): translate("Speech", "{square}, white man."),
        Piece(Side.WHITE, True): translate("Speech", "{square}, white king."),
        Piece(Side.BLACK): translate("Speech", "{square}, black man."),
        Piece(Side.BLACK, True): translate("Speech", "{square}, black king."),
    }
    return texts[piece].format(square=square_label(square))


def entry_text(square: int, targets: Iterable[int]) -> str:
    text = translate("Speech", "The piece on {square} can go to {targets}.")
    return text.format(square=square_label(square), targets=_listed(sorted(targets)))


def move_text(move: Move, side: Side, *, crowns: bool = False) -> str:
    if side == Side.WHITE:
        step = translate("Speech", "White moves {start} to {end}.")
        capture = translate("Speech", "White jumps from {start} to {end}, capturing {victims}.")
    else:
        step = translate("Speech", "Black moves {start} to {end}.")
        capture = translate("Speech", "Black jumps from {start} to {end}, capturing {victims}.")
    text = capture if move.captured else step
    text = text.format(start=square_label(move.start), end=square_label(move.end), victims=_listed(move.captured))
    return f"{text} {translate('Speech', 'The man is crowned.')}" if crowns else text


def arrival_text(last_move: Move | None, turn: Side) -> str:
    """For a position that was jumped to."""
    if last_move is None:
        return _turn_text(turn)
    text = translate("Speech", "The position after {start} to {end}.")
    return f"{text.format(start=square_label(last_move.start), end=square_label(last_move.end))} {_turn_text(turn)}"


def position_text(pieces: Mapping[int, Piece], turn: Side) -> str:
    """A line for the turn, and one for each kind of piece."""
    kinds = {
        Piece(Side.WHITE, True): translate("Speech", "White kings: {squares}."),
        Piece(Side.WHITE): translate("Speech", "White men: {squares}."),
        Piece(Side.BLACK, True): translate("Speech", "Black kings: {squares}."),
        Piece(Side.BLACK): translate("Speech", "Black men: {squares}."),
    }
    lines = [
        text.format(squares=_listed(squares))
        for kind, text in kinds.items()
        if (squares := sorted(square for square, piece in pieces.items() if piece == kind))
    ]
    return "\n".join([_turn_text(turn), *(lines or [translate("Speech", "The board is empty.")])])


def _turn_text(turn: Side) -> str:
    return translate("Speech", "White to move.") if turn == Side.WHITE else translate("Speech", "Black to move.")


def square_label(square: int) -> str:
    return isolated(square_name(square))


def _listed(squares: Iterable[int]) -> str:
    return translate("Speech", ", ", "between the squares of a list").join(map(square_label, squares))
