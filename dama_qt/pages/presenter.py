"""Keeps a board in step with a game."""

from functools import cached_property

from PySide6.QtCore import QObject, Signal

from dama_engine import Game
from dama_engine.pdn import Arrow, Mark, Node
from dama_qt.board import BoardView
from dama_qt.board.drawings import Drawing
from dama_qt.board.refusal import Refusal
from dama_qt.document.tree import drawings_of
from dama_qt.pages import refusals
from dama_qt.ui.presentation import Presentation


class BoardPresenter(QObject):
    """Shows the nodes of a record, with theme, sounds and refusals. The game never waits for an animation."""

    explained = Signal(str)  # why a press on the board did nothing

    def __init__(self, board: BoardView, presentation: Presentation) -> None:
        super().__init__(board)
        self._board = board
        self._sounds = presentation.sounds
        self._drawn: Node | None = None
        self._drawn_game: Game | None = None  # setting up a position gives the root another
        board.set_theme(presentation.appearance.theme)
        presentation.appearance.changed.connect(board.set_theme)
        board.refused.connect(self._explain_refusal)
        board.ambiguous.connect(self._explain_ambiguity)
        board.sounded.connect(self._sounds.play)

    def present(self, node: Node, *, takes_moves: bool) -> None:
        """A step forward is animated, if anyone can see it, and any other change is shown at once."""
        board = self._board
        if node is not self._drawn or node.game is not self._drawn_game:
            follows = node.parent is self._drawn
            self._drawn, self._drawn_game = node, node.game
            if follows and node.move and board.isVisible():
                board.play(node.move, node.game.position)
            else:
                board.show_position(node.game.position, node.move)
        board.set_moves(node.game.position.legal_moves() if takes_moves else ())

    @cached_property
    def _refusal(self) -> Refusal:
        return Refusal(self._board)

    def _refuse(self, square: int, reason: str) -> None:
        self._refusal.show_at(square, reason)
        self.explained.emit(reason)

    def _explain_refusal(self, start: int, target: int) -> None:
        if self._drawn:
            self._refuse(start, refusals.explain(self._drawn.game.position, start, target if target >= 0 else None))

    def _explain_ambiguity(self, start: int) -> None:
        self._refuse(start, self.tr("More than one capture ends there. Tap each landing square in turn."))


def toggle_on_node(node: Node, drawing: Drawing) -> None:
    """The same drawing again rubs it out; another colour replaces it."""
    others = [each for each in drawings_of(node) if (each.start, each.end) != (drawing.start, drawing.end)]
    drawings = others if drawing in drawings_of(node) else [*others, drawing]
    node.arrows = tuple(Arrow(*each) for each in drawings if each.start != each.end)
    node.marks = tuple(Mark(each.start, each.colour) for each in drawings if each.start == each.end)
