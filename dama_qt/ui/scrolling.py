"""Scrolling for what large text makes too big for the screen."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLayout, QMessageBox, QScrollArea, QWidget

from dama_qt.ui.layouts import column, widget_of
from dama_qt.ui.zoom import text_scale

_WINDOW_FRAME = QSize(16, 48)
_BAR_GAP = 6  # on both sides, since Arabic has its scroll bar on the left


class Scroller(QScrollArea):
    """Asks for the room that its content wants, and scrolls where it gets less."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._content = content
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 0)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


def fit_to_screen(dialog: QDialog) -> None:
    """Call it before the dialog is shown. Its buttons stay in view, and the rest scrolls if it must."""
    layout, room = dialog.layout(), dialog.screen().availableSize() - _WINDOW_FRAME
    if layout is None or text_scale() == 1 or isinstance(dialog, QMessageBox | QFileDialog):
        return
    wanted = QSize()
    if not dialog.findChild(Scroller):
        if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
            wanted = dialog.size() * text_scale()
        _scroll_contents(dialog, layout)
    dialog.setMinimumSize(0, 0)
    dialog.resize(dialog.sizeHint().expandedTo(wanted).boundedTo(room))


def _scroll_contents(dialog: QDialog, layout: QLayout) -> None:
    focus, margins = dialog.focusWidget(), layout.contentsMargins()
    buttons = dialog.findChildren(QDialogButtonBox, options=Qt.FindChildOption.FindDirectChildrenOnly)
    layout.setSizeConstraint(QLayout.SizeConstraint.SetDefaultConstraint)
    layout.setContentsMargins(_BAR_GAP, 0, _BAR_GAP, 0)
    scroller = Scroller(widget_of(layout))
    column(scroller, *buttons, on=dialog).setContentsMargins(margins)
    if focus:
        focus.setFocus()
