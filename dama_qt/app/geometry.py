"""The window's size and place, from one run to the next."""

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtWidgets import QWidget

from dama_qt.base.settings import Setting, Settings
from dama_qt.ui.zoom import text_scale

GEOMETRY = Setting("window.geometry", "")
_FIRST_SIZE = QSize(1200, 820)
_FIRST_SHARE = 0.85  # of a large screen's height
_LOW_SCREEN = 560  # so low that the window needs all of it
_WINDOW_FRAME = QSize(8, 40)  # its real size is unknown until the window is shown


def first_size(room: QSize) -> QSize:
    return (_FIRST_SIZE * max(text_scale(), _FIRST_SHARE * room.height() / _FIRST_SIZE.height())).boundedTo(room)


def restore_geometry(window: QWidget, settings: Settings) -> None:
    stored = QByteArray.fromBase64(settings.get(GEOMETRY).encode(errors="ignore"))
    if not window.restoreGeometry(stored):
        room = window.screen().availableSize() - _WINDOW_FRAME
        window.resize(first_size(room))
        if room.height() < _LOW_SCREEN:
            window.setWindowState(Qt.WindowState.WindowMaximized)


def store_geometry(window: QWidget, settings: Settings) -> None:
    settings.set(GEOMETRY, window.saveGeometry().toBase64().toStdString())
