"""A board as it is shared."""

from dataclasses import dataclass, field

from dama_engine import Move, Position
from dama_qt.board.drawings import Drawing
from dama_qt.ui.appearance import paper_theme
from dama_qt.ui.theme import Theme


@dataclass(frozen=True, slots=True)
class Picture:
    position: Position
    last_move: Move | None = None
    drawings: tuple[Drawing, ...] = ()
    flipped: bool = False
    theme: Theme = field(default_factory=paper_theme)
