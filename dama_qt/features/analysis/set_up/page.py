"""The page on which a position is set up."""

from dama_qt.board.picture import Picture
from dama_qt.features.analysis.set_up.board import EditorBoard
from dama_qt.features.analysis.set_up.draft import Draft
from dama_qt.features.analysis.set_up.panel import EditorPanel
from dama_qt.pages.board_page import BoardPage
from dama_qt.ui.appearance import Appearance


class EditorPage(BoardPage):
    shows_the_game = False

    def __init__(self, appearance: Appearance) -> None:
        self.draft = Draft()
        self.board = EditorBoard(self.draft, appearance)
        self.panel = EditorPanel(self.draft, appearance)
        super().__init__(self.board, self.panel)
        self.draft.setParent(self)
        self.panel.piece_chosen.connect(self.board.choose)
        self.board.number_pressed.connect(self.panel.choose_number)

    def flip(self) -> None:
        self.board.flip()

    def picture(self) -> Picture | None:
        position = self.draft.position
        if position and position.count(position.turn.opponent):  # no game leaves the winner to move
            return Picture(position, flipped=self.board.is_flipped)
        return None
