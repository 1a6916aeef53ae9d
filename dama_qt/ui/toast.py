"""A line that floats over the side panel, clear of the board, for progress and news. It never takes the keyboard."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QProgressBar,
    QTextEdit,
    QWidget,
)

from dama_qt.ui.announcements import announce
from dama_qt.ui.bidi import mirrored
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, Label, push_button
from dama_qt.ui.zoom import set_zoom, zoom_for

SIDE_PANEL = "side_panel"  # a property of the widget that toasts float over

_NEWS_MS = 6000
_WIDTH = 310  # on a page with no side panel
_MARGIN = 15
_INSET = 10
_FOOT_LINES = 3
_HEIGHT_SHARE = 0.78  # of the way down the panel, since a task and its feedback stand at the top
_STYLE = "Toast { background: palette(window-text); border: none; } Toast QLabel { color: palette(window); }"


class Toast(Card):
    cancelled = Signal()

    def __init__(self, parent: QWidget) -> None:
        """The parent is the window, or a page."""
        super().__init__()
        self.setParent(parent)
        self.setStyleSheet(_STYLE)
        self.text = Label(wrap=True)
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._bar.setFixedHeight(6)
        self._cancel = push_button(self.tr("Cancel"))
        self._cancel.clicked.connect(self.cancelled)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        column(self.text, row((self._bar, 1), self._cancel, spacing=8), on=self, margins=(16, 10, 10, 10), spacing=8)
        parent.installEventFilter(self)
        self.hide()

    def show_progress(self, text: str, share: float) -> None:
        has_begun = self.isVisible() and self._bar.isVisible()
        self._timer.stop()
        self._bar.setValue(round(share * self._bar.maximum()))
        self._show_text(text, is_working=True)
        if not has_begun:  # a running count would drown everything else
            announce(self, text)

    def tell(self, text: str, ms: int = _NEWS_MS) -> None:
        self._timer.start(ms)
        self._show_text(text, is_working=False)
        announce(self, text)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        if self._timer.isActive():
            self.hide()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Hide) and self.isVisible():
            QTimer.singleShot(0, self, self._place)  # once the page has moved its panel, or shown another
        return False

    def _show_text(self, text: str, *, is_working: bool) -> None:
        self.text.setText(text)
        self._bar.setVisible(is_working)
        self._cancel.setVisible(is_working)
        self._place()
        self.show()
        self.raise_()
        QTimer.singleShot(0, self, self._place)  # the window may be about to turn its page

    def _place(self) -> None:
        window = self.window()
        set_zoom(self, zoom := zoom_for(window.size()))
        width = round(_WIDTH * zoom)
        edge = QRect(window.width() - width - _MARGIN, 0, width, window.height() - _MARGIN)
        panel = next(filter(_is_side_panel, window.findChildren(QWidget)), None)
        column = _in_window(panel) if panel else mirrored(edge, window.rect(), window.isRightToLeft())
        place = column.adjusted(_INSET, 0, -_INSET, 0)
        place.setHeight(max(44, self.heightForWidth(place.width())))
        if panel:
            place = _clearest(place, panel)
            panel.installEventFilter(self)
        else:  # Games has its search and its newest game above, and a row of buttons at the foot
            place.moveBottom(column.bottom() - _FOOT_LINES * self.fontMetrics().height())
        others = (_in_window(each) for each in window.findChildren(Toast) if each.isVisible() and each is not self)
        for taken in sorted(others, key=QRect.top, reverse=True):
            if taken.intersects(place):
                place.moveTop(taken.top() - _INSET - place.height())
        parent = self.parentWidget() or window
        self.setGeometry(place.translated(parent.mapFrom(window, QPoint())))


def _clearest(place: QRect, panel: QWidget) -> QRect:
    """The place in the panel that hides the least of its labels and controls."""
    area = _in_window(panel)
    parts = [_part_in_use(each) for each in panel.findChildren(QWidget) if each.isVisible()]
    usual = area.top() + _HEIGHT_SHARE * area.height()

    def cost(each: QRect) -> tuple[int, float]:
        hidden = (each.intersected(part) for part in parts)
        return sum(part.width() * part.height() for part in hidden), abs(each.center().y() - usual)

    drops = range(0, max(1, area.height() - place.height()), _INSET)
    return min((place.translated(0, drop) for drop in drops), key=cost)


def _part_in_use(widget: QWidget) -> QRect:
    """All of a label or a control. Of a list, the current row and the next two, where new moves appear."""
    if isinstance(widget, QAbstractItemView) and widget.currentIndex().isValid():
        line, view = widget.visualRect(widget.currentIndex()), _in_window(widget.viewport())
        return QRect(view.left(), view.top() + line.top(), view.width(), 3 * line.height()).intersected(view)
    is_text_box = isinstance(widget, QTextEdit) and not widget.isReadOnly()
    is_control = is_text_box or isinstance(widget, QLabel | QAbstractButton | QComboBox | QLineEdit)
    return _in_window(widget) if is_control else QRect()


def _is_side_panel(widget: QWidget) -> bool:
    return widget.isVisible() and bool(widget.property(SIDE_PANEL))


def _in_window(widget: QWidget) -> QRect:
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())
