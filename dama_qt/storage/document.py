"""The file that the game on the board belongs to."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dama_engine import DamaError
from dama_engine._pdn import write_game
from dama_qt.game.session import GameSession
from dama_qt.game.tags import write_outcome
from dama_qt.storage.atomic import write_atomically
from dama_qt.storage.game_files import Loaded, holds_more_than_one_game


class Document(QObject):
    """`path` is set only while the game is all that its file holds, so Save never loses anything else."""

    changed = Signal()

    def __init__(self, session: GameSession, parent: QObject) -> None:
        super().__init__(parent)
        self.path: Path | None = None
        self.is_modified = False
        self._session = session
        session.started.connect(self._detach)
        session.edited.connect(self._touch)

    def open(self, loaded: Loaded) -> None:
        record = loaded.game.record
        assert record is not None
        if loaded.game.error:
            write_outcome(record, record.end.game.outcome)  # the file's result belongs to moves that were not read
        self._session.start(record)
        self._attach(loaded.path if loaded.is_whole_file else None)

    def save_to(self, path: Path) -> None:
        """Raises OSError or DamaError, with the file as it was."""
        if holds_more_than_one_game(path):
            raise DamaError("it holds other games, or moves that cannot be read, and they would be lost")
        write_atomically(path, write_game(self._session.record).encode())
        self._attach(path)

    def _attach(self, path: Path | None) -> None:
        self.path, self.is_modified = path, False
        self.changed.emit()

    def _detach(self) -> None:
        self._attach(None)

    def _touch(self) -> None:
        self.is_modified = True
        self.changed.emit()
