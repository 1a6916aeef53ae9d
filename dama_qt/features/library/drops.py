"""Files and text, dropped on the window or pasted."""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QGraphicsView, QWidget

from dama_qt.pages.page import Screen


def sources_in(data: QMimeData | None) -> list[Path] | str:
    """The local files, or else the text. Empty if there is neither."""
    if data is None:
        return ""
    text = data.text() if data.text().strip() else ""  # unstripped: a table may begin with an empty cell
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] or text


class DropTarget(QObject):
    dropped = Signal(object)  # what `sources_in` gives

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen.window)
        self._screen = screen
        self._page: QWidget | None = None
        screen.window.setAcceptDrops(True)
        screen.window.installEventFilter(self)
        screen.changed.connect(self._follow_page)
        self._follow_page()

    def _follow_page(self) -> None:
        """A board would take every drop and do nothing."""
        if self._screen.page is not self._page:
            self._page = self._screen.page
            for board in self._page.findChildren(QGraphicsView):
                board.setAcceptDrops(False)
                board.viewport().setAcceptDrops(False)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if isinstance(event, QDropEvent) and (sources := sources_in(event.mimeData())):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the file manager would delete the file
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self.dropped.emit(sources)
            return True
        return False
