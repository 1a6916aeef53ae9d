"""A page with a board and a panel, and the commands that work on any board."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from dama_qt.board import BoardView
from dama_qt.board.canvas import BoardCanvas
from dama_qt.board.geometry import BOARD_RECT, SHADOW
from dama_qt.board.speech import position_text
from dama_qt.document.document import Document
from dama_qt.document.tree import drawings_of
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.page import Page
from dama_qt.pages.step_buttons import StepCommands
from dama_qt.ui.bidi import mirrored
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.toast import SIDE_PANEL, Toast
from dama_qt.ui.zoom import set_zoom, text_scale, zoom_for, zoom_of

if TYPE_CHECKING:  # the first frame needs neither
    from dama_qt.board.picture import Picture
    from dama_qt.pages.move_box import MoveBox

_MARGIN = 10
_GAP = 16
_GAUGE = 14
_GAP_WITH_GAUGE = 26
_PANEL_WIDTHS = (320, 420)
_SHORTEST_PANEL = 520
_SHORTEST_PAGE = 490
_WINDOW_BARS = 130  # the height of the title, the menus and the page bar, which must all stay on a small screen
_SMALLEST_BOARD = 360
_READING_MS = 60_000

_Key, _CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


class BoardPage(Page):
    """The largest square board that fits, with a panel beside it, the pair in the middle of the page.

    For a board that is no `BoardView` there is no stepper: the page supplies `flip`, `picture` and `spoken_position`.
    """

    _hidden = Signal()

    def __init__(
        self, board: BoardCanvas, panel: QWidget, stepper: LineStepper | None = None, gauge: QWidget | None = None
    ) -> None:
        """A gauge stands between the two, as tall as the board. Its room is kept while it is hidden."""
        super().__init__()
        self._board, self._panel, self._stepper, self._gauge = board, panel, stepper, gauge
        self._panel_area, self._scroll_bar_width = panel, 0
        if text_scale() > 1:  # with text of the usual size a panel fits itself to a low window
            from dama_qt.ui.scrolling import Scroller

            self._panel_area = scroller = Scroller(panel)
            self._scroll_bar_width = scroller.verticalScrollBar().sizeHint().width()
        self._view = board if isinstance(board, BoardView) else None
        self._gap = _GAP_WITH_GAUGE if gauge else _GAP
        for part in filter(None, (board, self._panel_area, gauge)):
            part.setParent(self)
        self._panel_area.setProperty(SIDE_PANEL, True)
        self.steps = StepCommands(stepper, self).actions if stepper else []
        self.flip_board = command(
            self, self.tr("&Flip the Board"), self.flip, _Key.Key_F, icon_name="flip", short=self.tr("Flip")
        )
        self.use_cursor = command(self, self.tr("Move with the &Cursor"), self._show_cursor, _Key.Key_F6)
        self.type_move = command(
            self, self.tr("T&ype a Move"), self._open_move_box, _CTRL | _Key.Key_K, _Key.Key_Slash, _Key.Key_F4
        )
        self.read_out = command(self, self.tr("&Read Out the Position"), self._read_out, _Key.Key_F2)
        self.type_move.setEnabled(self._view is not None)
        if stepper and self._view:
            self._view.set_flipped(stepper.document.is_flipped)
            self._view.animation_finished.connect(self._play_on)
            stepper.changed.connect(self._follow_stepper)

    @cached_property
    def move_box(self) -> "MoveBox":
        from dama_qt.pages.move_box import MoveBox

        assert self._view
        box = MoveBox(self, self._view)
        self._hidden.connect(box.dismiss)
        return box

    @cached_property
    def reading(self) -> Toast:
        """The position that was read out."""
        toast = Toast(self)
        self._hidden.connect(toast.hide)
        self._board.position_changed.connect(toast.hide)
        return toast

    def commands(self) -> list[CommandGroup]:
        return [
            CommandGroup(None, self.steps),
            CommandGroup(Menu.VIEW, [self.flip_board], order=20),
            CommandGroup(Menu.VIEW, [self.use_cursor, self.type_move, self.read_out], order=70),
        ]

    def document(self) -> Document | None:
        return self._stepper.document if self._stepper else None

    def picture(self) -> "Picture | None":
        from dama_qt.board.picture import Picture

        if self._stepper is None:
            return None
        node = self._stepper.current
        return Picture(node.game.position, node.move, drawings_of(node), self._stepper.document.is_flipped)

    def flip(self) -> None:
        if self._stepper:
            self._stepper.document.flip()

    def spoken_position(self) -> str:
        picture = self.picture()
        return position_text(picture.position.pieces(), picture.position.turn) if picture else ""

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # as it is when the window is restored
            self._board.setFocus()
        QTimer.singleShot(0, self, self._play_on)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._hidden.emit()

    def minimumSizeHint(self) -> QSize:
        panel = round(self._narrowest_panel() / zoom_of(self._panel) * text_scale())
        height = min(_SHORTEST_PAGE, self.screen().availableSize().height() - _WINDOW_BARS)
        return QSize(_SMALLEST_BOARD + _GAP + panel + 2 * _MARGIN, height)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._lay_out()
        return super().event(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        # By hand, because Qt's layouts cannot make a width follow from a height.
        area = self.contentsRect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        set_zoom(self._panel, zoom := zoom_for(self.window().size()))
        narrowest, gap = self._narrowest_panel(), self._gap
        side = min(area.height(), area.width() - gap - narrowest)
        width = max(narrowest, min(round(_PANEL_WIDTHS[1] * zoom), area.width() - gap - side, side * 3 // 5))
        height = min(area.height(), max(side, round(_SHORTEST_PANEL * text_scale())))
        left = area.x() + (area.width() - side - gap - width) // 2
        top = area.y() + (area.height() - side) // 2
        shadow = round(side * SHADOW / BOARD_RECT.height())
        for widget, rect in (
            (self._board, QRect(left, top, side, side)),
            (self._gauge, QRect(left + side + (gap - _GAUGE) // 2, top + shadow, _GAUGE, side - 2 * shadow)),
            (self._panel_area, QRect(left + side + gap, area.y() + (area.height() - height) // 2, width, height)),
        ):
            if widget:
                widget.setGeometry(mirrored(rect, self.rect(), self.isRightToLeft()))

    def _narrowest_panel(self) -> int:
        # Half as fast as the text, since whoever needs large text needs a large board too.
        growth = zoom_of(self._panel) / text_scale() * (1 + text_scale()) / 2
        width = max(round(_PANEL_WIDTHS[0] * growth), self._panel.minimumSizeHint().width())
        if self._scroll_bar_width:  # rather scroll sideways than push the window off the screen
            width = min(width, round(2 * _PANEL_WIDTHS[0] * zoom_of(self._panel) / text_scale()))
        return width + self._scroll_bar_width

    def _follow_stepper(self) -> None:
        assert self._stepper and self._view
        self._view.set_flipped(self._stepper.document.is_flipped)
        if self._stepper.is_playing:
            QTimer.singleShot(0, self, self._play_on)  # once the subclass has given the move to the board
        self.changed.emit()

    def _play_on(self) -> None:
        if self._stepper and self._view and self.isVisible() and not self._view.is_animating:
            self._stepper.go_on()

    def _show_cursor(self) -> None:
        self._board.setFocus()
        self._board.key_cursor.show()

    def _open_move_box(self) -> None:
        self.move_box.open()

    def _read_out(self) -> None:
        self.reading.tell(self.spoken_position(), _READING_MS)
