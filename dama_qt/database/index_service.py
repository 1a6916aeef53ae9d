"""The index for the whole app. No file is opened until a page asks for an update."""

from PySide6.QtCore import QObject, Signal

from dama_qt.base.jobs import Task, Workers
from dama_qt.database.catalogue import Catalogue
from dama_qt.database.index import Index
from dama_qt.document.library_folder import LibraryFolder


class IndexService(QObject):
    stale = Signal()  # the files have changed. Only a page on show asks for `update`, so play never pays for the index
    advanced = Signal(float)
    updated = Signal()  # `catalogue` has every change that was made before the last call of `update`
    failed = Signal(object)  # OSError, in the place of `updated`

    def __init__(self, library: LibraryFolder, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._index = Index(library)
        self.offer = self._index.offer
        self._is_asked_again = False
        self._task = Task(workers, self)
        self._task.advanced.connect(self.advanced)
        self._task.finished.connect(self._finish)

    @property
    def catalogue(self) -> Catalogue:
        """Empty before the first update. Ask it in a job."""
        return self._index.catalogue

    @property
    def is_updating(self) -> bool:
        return self._task.is_busy

    def update(self) -> None:
        if self._task.is_busy:  # a cancelled slice would still be running beside the new one
            self._is_asked_again = True
        else:
            self._task.start(self._index.update())

    def _finish(self, error: OSError | None) -> None:
        if self._is_asked_again:
            self._is_asked_again = False
            self.update()
        elif error:
            self.failed.emit(error)
        else:
            self.updated.emit()
