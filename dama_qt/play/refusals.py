"""Why a move was refused, in a line. The legal moves come from the core; this only finds the words."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Move, Position, Side, square_name
from dama_qt.bidi import isolated
from dama_qt.wording import number_word

translate = QCoreApplication.translate


def explain(position: Position, start: int, target: int | None) -> str:
    """The player picked the piece on start and, unless that was already refused, tried to put it on target."""
    piece, moves = position.piece_at(start), position.legal_moves()
    if piece is None or piece.side != position.turn:
        if position.turn == Side.WHITE:
            return translate("Refusals", "It is White's turn: move a white piece.")
        return translate("Refusals", "It is Black's turn: move a black piece.")
    if moves and moves[0].captured:
        return capture_duty(position, moves)
    if target is None:
        return translate("Refusals", "The piece on {square} is blocked.").format(square=_named(start))
    if position.piece_at(target):
        return translate("Refusals", "There is already a piece on {square}.").format(square=_named(target))
    rows, files = target // 8 - start // 8, target % 8 - start % 8
    if rows and files:
        return translate("Refusals", "Pieces move along rows and columns, never diagonally.")
    if piece.is_king:
        return translate("Refusals", "Other pieces are in the king's way.")
    if rows < 0 if piece.side == Side.WHITE else rows > 0:
        return translate("Refusals", "A man never moves backwards.")
    return translate("Refusals", "A man moves one square, forward or sideways.")


def capture_duty(position: Position, captures: list[Move]) -> str:
    count, starts = len(captures[0].captured), {move.start for move in captures}
    square = min(starts)
    piece = position.piece_at(square)
    # English has no plural forms without a translation file, so one piece has sentences of its own.
    if len(starts) > 1:
        one = translate("Refusals", "You must capture, with one of the marked pieces.")
        many = translate("Refusals", "You must take {number} pieces, with one of the marked pieces.", None, count)
    elif piece and piece.is_king:
        one = translate("Refusals", "You must capture, with the king on {square}.")
        many = translate("Refusals", "You must take {number} pieces, with the king on {square}.", None, count)
    else:
        one = translate("Refusals", "You must capture, with the man on {square}.")
        many = translate("Refusals", "You must take {number} pieces, with the man on {square}.", None, count)
    return (one if count == 1 else many).format(square=_named(square), number=number_word(count))


def capture_advice() -> str:
    return translate("Refusals", "Tap the next landing square. Escape or a right click puts the piece back.")


def _named(square: int) -> str:
    return isolated(square_name(square))
