"""The search field, with the filters and the position that is being looked for."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from dama_engine import Position, Side
from dama_qt.board.diagram import paint_diagram
from dama_qt.features.library.filters import Filters
from dama_qt.features.library.search import Search
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.commands import command
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import STRETCH, column, row
from dama_qt.ui.widgets import Card, Label, push_button, tool_button

_THUMBNAIL = QSize(96, 96)


class _Thumbnail(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.position = Position.start()
        self.setFixedSize(_THUMBNAIL)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_diagram(painter, self.rect(), self.position, self._appearance.theme)


class PositionCard(Card):
    dismissed = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.thumbnail, self._turn = _Thumbnail(appearance), Label(muted=True)
        stop = command(self, self.tr("Stop Looking for This Position"), self._dismiss, icon_name="cross")
        self.stop_button = tool_button(stop)
        self.stop_button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._text = Label(wrap=True)
        words = column(STRETCH, self._text, self._turn, STRETCH, spacing=2)
        layout = row(self.thumbnail, (words, 1), on=self, margins=6, spacing=10)
        layout.addWidget(self.stop_button, 0, Qt.AlignmentFlag.AlignTop)
        self.hide()

    def _dismiss(self) -> None:
        self.dismissed.emit()

    def show_position(self, position: Position | None, *, mirrored: bool) -> None:
        if position:
            with_image = self.tr("Games that reach this position, or its mirror image")
            self._text.setText(with_image if mirrored else self.tr("Games that reach this position"))
            self.thumbnail.position = position
            self.thumbnail.update()
            self._turn.setText(self.tr("White to move") if position.turn == Side.WHITE else self.tr("Black to move"))
        self.setVisible(position is not None)


class SearchBar(QWidget):
    """The page places `filters` and `position_card`, where they can scroll."""

    changed = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._position: Position | None = None
        self._mirrored = True
        self.text = QLineEdit(placeholderText=self.tr("Player, event, comment or FEN"), clearButtonEnabled=True)
        self.text.setAccessibleName(self.tr("Search"))
        self.text.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.filters, self.position_card = Filters(), PositionCard(appearance)
        self.filters.hide()
        self.unfold = push_button("")
        self.unfold.setCheckable(True)
        self.unfold.toggled.connect(self.filters.setVisible)
        self.position_card.dismissed.connect(self._drop_position)
        for signal in self.text.textChanged, self.filters.changed:
            signal.connect(self._follow_fields)
        row((self.text, 1), self.unfold, on=self)

    @property
    def search(self) -> Search:
        return self.filters.added_to(Search(self.text.text(), position=self._position, mirrored=self._mirrored))

    def show_search(self, search: Search, *, has_own_games: bool) -> None:
        with QSignalBlocker(self):
            is_new_position = search.position not in (None, self._position)
            self._position, self._mirrored = search.position, search.mirrored
            if is_new_position and search.filters:  # they came with it, and have not been seen
                self.unfold.setChecked(True)
            self.filters.show_search(search, has_own_games=has_own_games)
            if self.text.text() != search.text:
                self.text.setText(search.text)
            self._follow_fields()

    def _drop_position(self) -> None:
        if self._position is None:
            self.text.clear()  # it was a FEN
        self._position, self._mirrored = None, True
        self._follow_fields()

    def _follow_fields(self) -> None:
        count = self.search.filters
        self.unfold.setText(self.tr("Filters ({count})").format(count=count) if count else self.tr("Filters"))
        self.changed.emit()
