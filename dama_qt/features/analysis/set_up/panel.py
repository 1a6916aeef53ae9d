"""The column beside the editor's board."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPainter, QPixmap, QResizeEvent, QShortcut
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QPlainTextEdit, QToolButton, QVBoxLayout, QWidget

from dama_engine import Piece, Position, PositionError, Side
from dama_qt.board.pieces import paint_piece
from dama_qt.board.wood import wood_brush
from dama_qt.features.analysis.set_up.draft import Draft
from dama_qt.ui.announcements import announce
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.icons import icon
from dama_qt.ui.theme import Theme
from dama_qt.ui.widgets import Card, Choice, Label, Notice, action_button, push_button, tool_row
from dama_qt.ui.wording import error_text

_PIECES = (Piece(Side.WHITE), Piece(Side.WHITE, True), Piece(Side.BLACK), Piece(Side.BLACK, True), None)
_ICON = 42
_ROOMY_LINES = 30  # of text: a shorter panel has no heading


class EditorPanel(QWidget):
    piece_chosen = Signal(object)  # Piece, or None to remove

    def __init__(self, draft: Draft, appearance: Appearance) -> None:
        super().__init__()
        self._draft = draft
        self._is_reading = False
        self._pieces = QButtonGroup(self)
        self.turn = Choice({Side.WHITE: self.tr("White to move"), Side.BLACK: self.tr("Black to move")}, draft.turn)
        self.fen = QPlainTextEdit(tabChangesFocus=True)
        self.fen.setAccessibleName(self.tr("FEN"))
        self.fen.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.status = Notice()
        self.undo, self.redo = (
            QAction(icon("undo"), self.tr("Undo"), self),
            QAction(icon("redo"), self.tr("Redo"), self),
        )
        for keys, action in ("Ctrl+Z", self.undo), ("Ctrl+Y", self.redo), ("Ctrl+Shift+Z", self.redo):
            QShortcut(QKeySequence(keys), self).activated.connect(action.trigger)  # live only while on show
        self.undo.triggered.connect(draft.undo)
        self.redo.triggered.connect(draft.redo)
        reset, clear = push_button(self.tr("Starting position")), push_button(self.tr("Empty board"))
        whole_board = QHBoxLayout()
        whole_board.addWidget(reset, 1)
        whole_board.addWidget(clear, 1)

        card = Card()
        inside = QVBoxLayout(card)
        inside.setContentsMargins(12, 12, 12, 12)
        inside.setSpacing(8)
        self._heading = Label(self.tr("Set up a position"), heading=1.15)
        inside.addWidget(self._heading)
        advice = self.tr("Choose a piece and tap squares. Drag a piece to move it, or off the board to remove it.")
        inside.addWidget(Label(advice, muted=True, wrap=True))
        inside.addLayout(self._palette())
        inside.addLayout(whole_board)
        inside.addWidget(self.turn)
        inside.addWidget(Label(self.tr("FEN, to copy or to paste over"), muted=True))
        inside.addWidget(self.fen)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(6)
        self._column.addWidget(card)
        self._column.addWidget(self.status)
        self._column.addStretch()

        reset.clicked.connect(self._reset)
        clear.clicked.connect(draft.clear)
        self.turn.changed.connect(self._store_turn)
        self.fen.textChanged.connect(self._read_fen)
        appearance.changed.connect(self._paint_palette)
        self._paint_palette(appearance.theme)
        draft.changed.connect(self._refresh)
        self._refresh()

    def add_actions(self, commands: list[QAction], study: QAction, play: QAction) -> None:
        self._column.addWidget(tool_row([self.undo, self.redo, *commands], with_text=True))
        row = QHBoxLayout()
        row.addWidget(action_button(study), 1)
        row.addWidget(action_button(play, primary=True), 1)
        self._column.addLayout(row)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """The FEN's box follows the size of its text, and gives way in a short panel."""
        line = self.fen.fontMetrics().lineSpacing()
        self._heading.setVisible(self.height() >= _ROOMY_LINES * line)
        self.fen.setMinimumHeight(line + 22)
        self.fen.setMaximumHeight(4 * line + 22)

    def choose_number(self, number: int) -> None:
        """Choose from the palette, counting from 1."""
        if 1 <= number <= len(_PIECES):
            button = self._pieces.button(number - 1)
            button.click()
            announce(self, button.text(), interrupts=True)

    def _palette(self) -> QHBoxLayout:
        names = self.tr("White man"), self.tr("White king"), self.tr("Black man"), self.tr("Black king")
        row = QHBoxLayout()
        row.setSpacing(0)
        for number, name in enumerate((*names, self.tr("Remove"))):
            button = QToolButton()
            button.setText(name)
            button.setToolTip(name)
            button.setIconSize(QSize(_ICON, _ICON))
            button.setCheckable(True)
            button.setChecked(number == 0)
            self._pieces.addButton(button, number)
            row.addWidget(button)
        self._pieces.idToggled.connect(self._choose)
        return row

    def _paint_palette(self, theme: Theme) -> None:
        for button, piece in zip(self._pieces.buttons(), _PIECES, strict=True):
            button.setIcon(_piece_icon(piece, theme) if piece else icon("delete"))

    def _choose(self) -> None:
        self.piece_chosen.emit(_PIECES[self._pieces.checkedId()])

    def _reset(self) -> None:
        self._draft.load(Position.start())

    def _store_turn(self) -> None:
        self._draft.set_turn(self.turn.value)

    def _read_fen(self) -> None:
        self._is_reading = True
        try:
            self._draft.read_fen(self.fen.toPlainText())
        except PositionError as error:
            text = self.tr("The board is unchanged: {cause}.").format(cause=error_text(error))
            self.status.show_text(text, danger=True)
        finally:
            self._is_reading = False

    def _refresh(self) -> None:
        draft = self._draft
        self.undo.setEnabled(draft.can_undo)
        self.redo.setEnabled(draft.can_redo)
        self.turn.choose(draft.turn)
        if not self._is_reading:  # what is being typed stays as typed
            self.fen.blockSignals(True)
            self.fen.setPlainText(draft.fen)
            self.fen.blockSignals(False)
        white = sum(piece.side == Side.WHITE for piece in draft.pieces.values())
        counts = self.tr("White: {white}    Black: {black}").format(white=white, black=len(draft.pieces) - white)
        self.status.show_text(draft.objection or counts, danger=bool(draft.objection))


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
