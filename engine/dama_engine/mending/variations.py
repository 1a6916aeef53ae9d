"""Putting a sheet's variations back once its main line is mended."""

from collections.abc import Sequence

from dama_engine.mending.written import Written
from dama_engine.pdn.collection import read_games
from dama_engine.pdn.record import Node, Record

_NOTES = ("comment", "comment_before", "glyphs", "clock", "arrows", "marks", "commands")


def add_variations(record: Record, written: Sequence[Written]) -> None:
    """To a record that `write_line` has written. What cannot be played stays as a comment, as in any file."""
    for node, each in zip(list(record.root.line()), written, strict=False):
        if each.variations:
            _add_beside(node, " ".join(each.variations))


def _add_beside(node: Node, variations: str) -> None:
    assert node.parent
    game = next(read_games(f'[FEN "{node.parent.game.position.fen}"] {node.move} {variations} *'))
    if game.error or not game.record or game.record.end.game.plies != 1:
        node.comment = f"{node.comment} {variations}".strip()
        return
    played = game.record.root.children.pop(0)
    node.comment = f"{node.comment} {played.comment}".strip()
    twins = {game.record.root: node.parent}
    for source in game.record.root.walk():
        if source.parent and source.move:
            twins[source] = twin = twins[source.parent].add(source.move)
            for name in _NOTES:
                setattr(twin, name, getattr(source, name))
