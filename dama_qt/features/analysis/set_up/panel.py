"""The column beside the editor's board."""

from PySide6.QtCore import QMimeData, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QLayout, QToolButton, QWidget

from dama_engine import Piece, Position, PositionError, Side
from dama_qt.board.pieces import paint_piece
from dama_qt.board.wood import wood_brush
from dama_qt.features.analysis.commands import Commands
from dama_qt.features.analysis.set_up.draft import Draft
from dama_qt.features.analysis.text_box import TextBox
from dama_qt.ui.announcements import announce
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row
from dama_qt.ui.theme import Theme
from dama_qt.ui.widgets import Card, Choice, Label, Notice, action_button, push_button, scrolling_part, tool_row
from dama_qt.ui.wording import error_text

_PIECES = (Piece(Side.WHITE), Piece(Side.WHITE, True), Piece(Side.BLACK), Piece(Side.BLACK, True), None)
_ICON = 42
_ROOMY_LINES = 30  # of text: a shorter panel has no heading, and leaves checking a problem to the Game menu


class _FenBox(TextBox):
    """A space after each comma lets a line end between squares. A copy has none."""

    def show_text(self, text: str) -> None:
        super().show_text(text.replace(",", ", "))

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.textCursor().selectedText().replace(", ", ","))
        return data


class EditorPanel(QWidget):
    piece_chosen = Signal(object)  # Piece, or None to remove

    _draft: Draft

    def __init__(self, commands: Commands, appearance: Appearance) -> None:
        super().__init__()
        self._is_reading = False
        self._pieces = QButtonGroup(self)
        self.turn = Choice({Side.WHITE: self.tr("White to move"), Side.BLACK: self.tr("Black to move")}, Side.WHITE)
        self.fen = _FenBox(self.tr("FEN"))
        self.fen.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.status = Notice()
        reset, clear = push_button(self.tr("Starting position")), push_button(self.tr("Empty board"))
        self._heading = Label(self.tr("Set up a position"), heading=1.15)
        advice = self.tr("Choose a piece and tap squares. Drag a piece to move it, or off the board to remove it.")
        pieces = Label(advice, muted=True, wrap=True), self._palette(), row((reset, 1), (clear, 1)), self.turn
        fen = Label(self.tr("FEN, to copy or to paste over"), muted=True), self.fen
        column(self._heading, *pieces, *fen, on=(card := Card()), margins=12, spacing=8)
        tools = tool_row([commands.undo, commands.redo, commands.flip, commands.details], with_text=True)
        ways_on = row(action_button(commands.finish_set_up), action_button(commands.play_from_here, primary=True))
        self._check = action_button(commands.check_problem)
        column((scrolling_part(card, self._check, (None, 1)), 1), self.status, tools, ways_on, on=self)

        reset.clicked.connect(lambda: self._draft.set(Position.start().pieces(), Side.WHITE))
        clear.clicked.connect(lambda: self._draft.set({}, self._draft.turn))
        self.turn.changed.connect(lambda: self._draft.set(self._draft.pieces, self.turn.value))
        self.fen.textChanged.connect(self._read_fen)
        appearance.changed.connect(self._paint_palette)
        self._paint_palette(appearance.theme)

    def show_draft(self, draft: Draft) -> None:
        self._draft = draft
        with QSignalBlocker(self.turn):
            self.turn.choose(draft.turn)
        if not self._is_reading:  # what is being typed stays as typed
            self.fen.show_text(draft.fen)
        white = sum(piece.side == Side.WHITE for piece in draft.pieces.values())
        counts = self.tr("White: {white}    Black: {black}").format(white=white, black=len(draft.pieces) - white)
        self.status.show_text(draft.objection or counts, danger=bool(draft.objection))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """The FEN's box follows the size of its text, and gives way in a short panel."""
        line = self.fen.fontMetrics().lineSpacing()
        for extra in self._heading, self._check:
            extra.setVisible(self.height() >= _ROOMY_LINES * line)
        self.fen.setMinimumHeight(self.fen.height_of(1))
        self.fen.setMaximumHeight(self.fen.height_of(4))

    def choose_number(self, number: int) -> None:
        """Choose from the palette, counting from 1."""
        if 1 <= number <= len(_PIECES):
            button = self._pieces.button(number - 1)
            button.click()
            announce(self, button.text(), interrupts=True)

    def _palette(self) -> QLayout:
        names = self.tr("White man"), self.tr("White king"), self.tr("Black man"), self.tr("Black king")
        for number, name in enumerate((*names, self.tr("Remove"))):
            button = QToolButton()
            button.setText(name)
            button.setToolTip(name)
            button.setIconSize(QSize(_ICON, _ICON))
            button.setCheckable(True)
            button.setChecked(number == 0)
            self._pieces.addButton(button, number)
        self._pieces.idToggled.connect(lambda: self.piece_chosen.emit(_PIECES[self._pieces.checkedId()]))
        return row(*self._pieces.buttons(), spacing=0)

    def _paint_palette(self, theme: Theme) -> None:
        for button, piece in zip(self._pieces.buttons(), _PIECES, strict=True):
            button.setIcon(_piece_icon(piece, theme) if piece else icon("delete"))

    def _read_fen(self) -> None:
        self._is_reading = True
        try:
            self._draft.read_fen(self.fen.toPlainText())
        except PositionError as error:
            text = self.tr("The board is unchanged: {cause}.").format(cause=error_text(error))
            self.status.show_text(text, danger=True)
        finally:
            self._is_reading = False


def _piece_icon(piece: Piece, theme: Theme) -> QIcon:
    """On a square of its own, which shows either colour in either theme."""
    pixmap = QPixmap(2 * _ICON, 2 * _ICON)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wood_brush(theme.board.dark_squares, "palette"))
        painter.drawRoundedRect(pixmap.rect(), 10, 10)
        paint_piece(painter, pixmap.rect(), piece, theme)
    return QIcon(pixmap)
