"""A move as lists and sentences spell it."""

from collections.abc import Callable, Iterable

from dama_engine import Game, Move, Side
from dama_engine.pdn import SYMBOLS, Node, federation_text
from dama_qt.base.settings import Setting

FEDERATION = Setting("moves.federation_notation", False)
VERDICTS = (3, 1, 5, 6, 2, 4)  # PDN's glyphs for a move, from best to worst
GLYPHS = {glyph: symbol for symbol, glyph in reversed(SYMBOLS.items())}
_MOST_GLYPHS = 4

Spelling = Callable[[Game, Move], str]  # of a move, given the game before it


def spelling(*, federation: bool) -> Spelling:
    return lambda game, move: federation_text(move, game.position) if federation else str(move)


def move_label(node: Node, *, federation: bool, with_glyphs: bool = True) -> str:
    """The move that led to node."""
    assert node.move and node.parent
    text = spelling(federation=federation)(node.parent.game, node.move)
    for place, glyph in enumerate(node.glyphs[:_MOST_GLYPHS] if with_glyphs else ()):
        text += ("" if place == 0 and glyph in VERDICTS else " ") + GLYPHS.get(glyph, f"${glyph}")
    return text


def next_number(game: Game, first_number: int) -> int:
    """The number of the move that goes on from game, in a record whose first move has first_number."""
    return (game.plies + game.start.turn) // 2 + first_number


def line_text(game: Game, line: Iterable[Move], *, federation: bool, first_number: int = 1) -> str:
    """Moves that go on from game, numbered as in its move list. A number stays on one row with its move."""
    position, words = game.position, list[str]()
    number = next_number(game, first_number)
    for move in line:
        is_white = position.turn == Side.WHITE
        prefix = f"{number}.\u00a0" if is_white else "" if words else f"{number}…\u00a0"
        words.append(prefix + (federation_text(move, position) if federation else str(move)))
        position, number = position.after(move), number + (not is_white)
    return " ".join(words)
