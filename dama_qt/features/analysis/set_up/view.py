"""The editor's board and panel."""

from PySide6.QtWidgets import QWidget

from dama_qt.board.picture import Picture
from dama_qt.board.speech import position_text
from dama_qt.document.document import Document
from dama_qt.features.analysis.commands import Commands
from dama_qt.features.analysis.set_up.board import EditorBoard
from dama_qt.features.analysis.set_up.draft import Draft
from dama_qt.features.analysis.set_up.panel import EditorPanel
from dama_qt.pages.board_page import BoardPage
from dama_qt.ui.appearance import Appearance


class SetUpView(BoardPage):
    def __init__(self, commands: Commands, appearance: Appearance) -> None:
        self.board = EditorBoard(appearance)
        self.panel = EditorPanel(commands, appearance)
        super().__init__(self.board, self.panel, gauge=QWidget())  # an empty one keeps the board where a game's is
        self.panel.piece_chosen.connect(self.board.choose)
        self.panel.fen.escaped.connect(self.board.setFocus)
        self.board.number_pressed.connect(self.panel.choose_number)

    def show_draft(self, draft: Draft) -> None:
        self.board.show_draft(draft)
        self.panel.show_draft(draft)

    def document(self) -> Document | None:
        record = self.board.draft.record()
        return Document(record, is_flipped=self.board.is_flipped) if record else None

    def picture(self) -> Picture | None:
        position = self.board.draft.position
        return Picture(position, flipped=self.board.is_flipped) if position else None

    def flip(self) -> None:
        self.board.draft.document.flip()

    def spoken_position(self) -> str:
        return position_text(self.board.draft.pieces, self.board.draft.turn)
