"""Files and text, dropped on the window or pasted."""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QGraphicsView, QWidget


def sources_in(data: QMimeData | None) -> list[Path] | str:
    """The local files, or else the text. Empty if there is neither."""
    if data is None:
        return ""
    text = data.text() if data.text().strip() else ""  # unstripped: a table may begin with an empty cell
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] or text


class DropTarget(QObject):
    dropped = Signal(object)  # what `sources_in` gives

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            for board in window.findChildren(QGraphicsView):  # which would take every drop and do nothing
                board.setAcceptDrops(False)
                board.viewport().setAcceptDrops(False)
        elif isinstance(event, QDropEvent) and (sources := sources_in(event.mimeData())):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the file manager would delete the file
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self.dropped.emit(sources)
            return True
        return False
