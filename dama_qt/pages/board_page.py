"""The shape of any page with a board."""

from PySide6.QtCore import QPoint, QRect, QSize, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStyle, QWidget

from dama_qt.board.geometry import BOARD_RECT, SHADOW
from dama_qt.board.picture import Picture
from dama_qt.ui.zoom import set_zoom, zoom_for, zoom_of

_MARGIN = 10
_GAP = 16
_GAUGE = 14
_GAP_WITH_GAUGE = 26
_PANEL_WIDTHS = (320, 420)
_SHORTEST_PANEL = 520
_SHORTEST_PAGE = 490
_ROUND_THE_PAGE = 130  # the title, the menus and a strip, which must all stay on a small screen
_SMALLEST_BOARD = 360


class BoardPage(QWidget):
    """The largest square board that fits, with a panel beside it, the pair in the middle of the page."""

    turned = Signal()  # the window has turned to this page, or away from it
    shows_the_game = True

    def __init__(self, board: QWidget, panel: QWidget, gauge: QWidget | None = None) -> None:
        """A gauge stands between the two, as tall as the board. Its room is kept while it is hidden."""
        super().__init__()
        self._gauge = gauge
        self._gap = _GAP_WITH_GAUGE if gauge else _GAP
        self._board = board
        self._panel = panel
        board.setParent(self)
        panel.setParent(self)
        if gauge:
            gauge.setParent(self)

    @property
    def panel_rect(self) -> QRect:
        """In the window."""
        return self._panel.geometry().translated(self.mapTo(self.window(), QPoint()))

    def flip(self) -> None:
        raise NotImplementedError

    def picture(self) -> Picture | None:
        """What the board shows, unless that is no possible position."""
        raise NotImplementedError

    def showEvent(self, _event: QShowEvent) -> None:
        self.turned.emit()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.turned.emit()

    def minimumSizeHint(self) -> QSize:
        panel = round(self._narrowest_panel() / zoom_of(self._panel))
        height = min(_SHORTEST_PAGE, self.screen().availableSize().height() - _ROUND_THE_PAGE)
        return QSize(_SMALLEST_BOARD + _GAP + panel + 2 * _MARGIN, height)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        # By hand, because Qt's layouts cannot make a width follow from a height.
        area = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        set_zoom(self._panel, zoom := zoom_for(self.window().size()))
        narrowest, gap = self._narrowest_panel(), self._gap
        side = min(area.height(), area.width() - gap - narrowest)
        width = max(narrowest, min(round(_PANEL_WIDTHS[1] * zoom), area.width() - gap - side, side * 3 // 5))
        height = min(area.height(), max(side, _SHORTEST_PANEL))
        left = area.x() + (area.width() - side - gap - width) // 2
        top = area.y() + (area.height() - side) // 2
        shadow = round(side * SHADOW / BOARD_RECT.height())
        for widget, rect in (
            (self._board, QRect(left, top, side, side)),
            (self._gauge, QRect(left + side + (gap - _GAUGE) // 2, top + shadow, _GAUGE, side - 2 * shadow)),
            (self._panel, QRect(left + side + gap, area.y() + (area.height() - height) // 2, width, height)),
        ):
            if widget:
                widget.setGeometry(QStyle.visualRect(self.layoutDirection(), self.rect(), rect))

    def _narrowest_panel(self) -> int:
        return max(round(_PANEL_WIDTHS[0] * zoom_of(self._panel)), self._panel.minimumSizeHint().width())
