"""Moves as they are written, legal or not, and the line that they give."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dama_engine._errors import MoveError
from dama_engine._notation import Board, read_squares, readings
from dama_engine._position import Position
from dama_engine._values import Move, square_name
from dama_engine.pdn.annotations import Notes
from dama_engine.pdn.federation import Lookahead, landing_comment, nearest_landing
from dama_engine.pdn.record import Node, Record

MAX_WRITTEN_PLIES = 1000


class Written(NamedTuple):
    text: str = ""  # none for a move that is known to be missing
    start: int = 0  # its place in the sheet's text, if it has one
    end: int = 0
    comments: tuple[str, ...] = ()  # as PDN has them between braces
    glyphs: tuple[int, ...] = ()
    variations: tuple[str, ...] = ()  # in its place, as PDN text: the moves before them may still change
    is_corrected: bool = False  # by hand, so that no repair of a later move doubts it


def meanings(board: Board, text: str) -> list[Move]:
    """The legal moves that the text may mean; none if it is no move at all."""
    try:
        return readings(board, text)
    except MoveError:
        return []


def spelled_out(text: str) -> str:
    """The move alone, in small letters and plain signs, with the same meanings. Raises MalformedMoveError."""
    squares, has_cross, has_dash = read_squares(text)
    *names, last = map(square_name, squares)
    if len(squares) == 2 and not (has_cross or has_dash):
        return names[0] + last  # a dash would rule out a capture that names its victim
    return "x".join(names) + ("-" if has_dash else "x") + last


def played(start: Position, written: Sequence[Written]) -> Iterator[tuple[Move, bool]]:
    """Each move up to the first that fits no legal move or several, and whether its landing square is a guess."""
    position, lookahead = start, Lookahead()
    for index, each in enumerate(written):
        moves = meanings(position._board, each.text)
        if len(moves) > 1:
            moves = lookahead.fitting(position._board, moves, (later.text for later in written[index + 1 :]))
        if not (move := nearest_landing(moves) if len(moves) > 1 else next(iter(moves), None)):
            return
        yield move, len(moves) > 1
        position = position._after_legal(move)


def write_line(record: Record, written: Sequence[Written]) -> list[Node]:
    """Make the record's moves the written ones, as far as they are legal. Returns the nodes, with the root.

    The nodes before the first difference stay the same objects.
    """
    nodes = [record.root]
    for each, (move, is_guess) in zip(written, played(record.root.game.position, written), strict=False):
        parent = nodes[-1]
        parent.children = [child for child in parent.children[:1] if child.move == move]
        nodes.append(node := parent.children[0] if parent.children else parent.add(move))
        notes, node.clock = Notes(), None
        notes.after = [*each.comments, *([landing_comment(move)] if is_guess else [])]
        notes.glyphs = list(each.glyphs)
        notes.apply(node)
    nodes[-1].children = []
    return nodes
