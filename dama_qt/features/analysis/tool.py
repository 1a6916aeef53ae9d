"""What the game view asks of the panel beside its board."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dama_engine import Move
from dama_qt.board.drawing_board import DrawingBoard
from dama_qt.features.analysis.commands import Commands
from dama_qt.features.analysis.study.commands import StudyCommands
from dama_qt.features.analysis.tabs import Tabs
from dama_qt.ui.commands import CommandGroup
from dama_qt.ui.presentation import Presentation


class ToolContext(NamedTuple):
    tabs: Tabs
    common: Commands
    study: StudyCommands
    board: DrawingBoard
    presentation: Presentation


class Tool(QWidget):
    """The panel of one `Mode`. It serves every tab, so what belongs to one document is kept in `Tab.state`."""

    has_engine: ClassVar[bool] = False  # the live lines run here, where the player has switched them on

    arrows_changed = Signal()

    def __init__(self, context: ToolContext) -> None:
        super().__init__()
        self.context = context

    def commands(self) -> list[CommandGroup]:
        """Those that work only while the panel is on screen."""
        return []

    def refresh(self) -> None:
        """Called after any change, while the panel is on screen."""
        raise NotImplementedError

    def rest(self) -> None:
        """Called after any change, while it is not."""

    def say(self, text: str, *, danger: bool = False) -> None:
        """Advice from the board, which stands until the next `refresh`."""
        raise NotImplementedError

    def play(self, move: Move) -> None:
        """The player has made the move on the board."""
        self.context.study.play(move)

    def arrows(self) -> Sequence[Move]:
        """Moves to draw in place of the engine's."""
        return ()
