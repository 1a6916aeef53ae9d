"""The File menu's commands that open games, and what is dropped on the window."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from dama_qt.base.settings import Settings
from dama_qt.features.library.file_dialogs import ask_to_import, ask_to_open
from dama_qt.features.library.recent import forget_files, recent_files
from dama_qt.pages.page import Screen
from dama_qt.pages.requests import OpenFiles
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.commands import command

if TYPE_CHECKING:
    from dama_qt.features.library.feature import Library

_Key = QKeySequence.StandardKey


def _sources_in(data: QMimeData | None) -> list[Path] | str:
    """The local files, or else the text. Empty if there is neither."""
    if data is None:
        return ""
    text = data.text() if data.text().strip() else ""  # unstripped: a table may begin with an empty cell
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] or text


class FileCommands(QObject):
    def __init__(self, library: "Library", settings: Settings, screen: Screen) -> None:
        super().__init__(screen.window)
        self._library, self._settings, self._window = library, settings, screen.window
        open_file = command(self, self.tr("&Open…"), self._ask_open, _Key.Open, icon_name="open")
        paste = command(self, self.tr("&Paste Moves or FEN"), self._paste, _Key.Paste)
        import_files = command(self, self.tr("&Import Games…"), self._ask_import)
        self._recent = QMenu(self.tr("Open &Recent"), screen.window)
        self._recent.aboutToShow.connect(self._list_recent)
        self.actions = [open_file, self._recent.menuAction(), paste, import_files]
        screen.window.setAcceptDrops(True)
        screen.window.installEventFilter(self)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if isinstance(event, QDropEvent) and (sources := _sources_in(event.mimeData())):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the file manager would delete the file
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self._take_sources(sources)
            return True
        return False

    def _ask_open(self) -> None:
        ask_to_open(self._window, self._settings, self._library.opener.open)

    def _ask_import(self) -> None:
        ask_to_import(self._window, self._settings, self._library.importer.start)

    def _paste(self) -> None:
        if sources := _sources_in(QApplication.clipboard().mimeData()):
            self._take_sources(sources)
        else:
            self._library.opener.toast.tell(
                self.tr("There is nothing to paste. Copy some moves, a game or a FEN first.")
            )

    def _take_sources(self, sources: list[Path] | str) -> None:
        if isinstance(sources, str):
            self._library.opener.open(sources)
        else:
            self._library.take(OpenFiles(tuple(sources)))

    def _list_recent(self) -> None:
        self._recent.clear()
        paths = recent_files(self._settings)
        for path in paths:
            name, folder = isolated_name(path.name), isolated_name(path.parent.name or str(path.parent))
            text = self.tr("{name} – {folder}").format(name=name, folder=folder)
            self._recent.addAction(text.replace("&", "&&")).triggered.connect(partial(self._take_sources, [path]))
        self._recent.addSeparator()
        clear = self._recent.addAction(self.tr("&Clear the List"))
        clear.setEnabled(bool(paths))
        clear.triggered.connect(partial(forget_files, self._settings))
