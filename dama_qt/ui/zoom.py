"""The size of text: the player's choice, times a zoom that grows with a large window."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractButton, QApplication, QToolBar, QWidget

from dama_qt.base.settings import Setting

TEXT_SIZES = (100, 125, 150, 175, 200)
TEXT_SIZE = Setting("text_size", 100, TEXT_SIZES)

_PLAIN_SIZE = QSize(1150, 820)
_STEP = 0.125
_MOST = 2.0

_text_scale = 1.0  # the whole app's, as its font is


def text_scale() -> float:
    return _text_scale


def set_text_scale(scale: float) -> None:
    """For the widgets made from now on."""
    global _text_scale
    _text_scale = scale


def zoom_for(room: QSize) -> float:
    """In steps, so that dragging a window's edge seldom lays the text out again."""
    ratio = min(room.width() / _PLAIN_SIZE.width(), room.height() / _PLAIN_SIZE.height())
    return _text_scale * min(_MOST, max(1.0, ratio // _STEP * _STEP))


def zoom_of(widget: QWidget) -> float:
    return float(widget.property("zoom") or _text_scale)


def set_zoom(top: QWidget, zoom: float) -> None:
    """Widget by widget, because under a style sheet a font is not inherited."""
    if zoom == zoom_of(top):
        return
    growth = zoom / _text_scale  # a widget is made with the chosen size of text already
    widgets = [top, *top.findChildren(QWidget)]
    for widget in widgets:
        if widget.property("plain_points") is None:
            widget.setProperty("plain_points", widget.fontInfo().pointSizeF() / _text_scale)
            if isinstance(widget, QAbstractButton | QToolBar):
                widget.setProperty("plain_icon", widget.iconSize())
    for widget in widgets:
        widget.setProperty("zoom", zoom)
        _zoom_font(widget)
        if isinstance(widget, QAbstractButton | QToolBar):
            widget.setIconSize(widget.property("plain_icon") * growth)
        widget.updateGeometry()


def zoom_newcomers(top: QWidget) -> None:
    """Give the widgets added to top since it was zoomed the same size."""
    zoom = zoom_of(top)
    top.setProperty("zoom", None)
    set_zoom(top, zoom)


def restore_zoom() -> None:
    """A new style sheet gives every widget its first font back."""
    for widget in QApplication.allWidgets():
        if widget.property("zoom"):
            _zoom_font(widget)


def _zoom_font(widget: QWidget) -> None:
    font = widget.font()
    font.setPointSizeF(widget.property("plain_points") * zoom_of(widget))
    widget.setFont(font)
