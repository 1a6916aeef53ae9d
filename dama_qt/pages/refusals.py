"""Why a move was refused, in a line. The legal moves come from the core; this only finds the words."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication

from dama_engine import Move, Position, Side
from dama_qt.board.speech import square_label
from dama_qt.ui.wording import number_word

translate = QCoreApplication.translate


def explain(position: Position, start: int, target: int | None) -> str:
    """The player picked the piece on start and, unless that was already refused, tried to put it on target."""
    piece, moves = position.piece_at(start), position.legal_moves()
    if piece is None or piece.side != position.turn:
        if position.turn == Side.WHITE:
            return translate("Refusals", "It is White's turn: move a white piece.")
        return translate("Refusals", "It is Black's turn: move a black piece.")
    if target is not None and (rule := _broken_jump_rule(position, start, target)):
        return rule
    if moves and moves[0].captured:
        return capture_duty(position, moves)
    if target is None:
        return translate("Refusals", "The piece on {square} is blocked.").format(square=square_label(start))
    if position.piece_at(target):
        return translate("Refusals", "There is already a piece on {square}.").format(square=square_label(target))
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
    return (one if count == 1 else many).format(square=square_label(square), number=number_word(count))


def capture_advice() -> str:
    return translate("Refusals", "Tap the next landing square. Escape or a right click puts the piece back.")


def _broken_jump_rule(position: Position, start: int, target: int) -> str:
    """Of a try that looks like a jump, made from start or from a landing square on the way."""
    pieces, own = position.pieces(), [move for move in position.legal_moves() if move.start == start]
    if any(target in move.captured for move in own):
        return ""
    is_king, backward = pieces[start].is_king, -8 if position.turn == Side.WHITE else 8
    for square, last_step, taken in _stops(start, own):
        if not (step := _step(square, target)):
            continue
        path = range(square + step, target + step, step)
        met = [each for each in path if each in pieces and each != start and each not in taken]
        if not (is_king or len(path) <= 2) or any(pieces[each].side == position.turn for each in met):
            continue
        if abs(step) in (7, 9) and (met or (len(path) == 1 and square == start)):
            return translate("Refusals", "Pieces move along rows and columns, never diagonally.")
        if met and not is_king and step == backward:
            return translate("Refusals", "A man never captures backward.")
        if met and is_king and step == -last_step:
            return translate("Refusals", "Between two jumps a king never turns straight back.")
        if is_king and any(each + step in met for each in met):
            return translate("Refusals", "A king cannot jump two pieces that stand together.")
    return ""


def _stops(start: int, moves: list[Move]) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    """Where the piece may stand with its move unfinished, the step that it came by, and what it has taken."""
    yield start, 0, ()
    for move in moves:
        for hops in range(1, len(move.route) - 1):
            yield move.route[hops], _step(move.route[hops - 1], move.route[hops]), move.captured[:hops]


def _step(start: int, end: int) -> int:
    """One square towards end along a row, a column or a diagonal, or 0 where there is none."""
    rows, files = end // 8 - start // 8, end % 8 - start % 8
    is_straight = start != end and (not rows or not files or abs(rows) == abs(files))
    return (end - start) // max(abs(rows), abs(files)) if is_straight else 0
