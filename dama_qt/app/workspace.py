"""All the state of a running app, apart from its widgets."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine import Rules, tables
from dama_qt.base.jobs import Workers
from dama_qt.base.json_file import JsonFile
from dama_qt.base.settings import Settings
from dama_qt.document.autosave import Autosave
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.document.source_file import Document
from dama_qt.features.online.connection import Connection
from dama_qt.features.play.hints import Hints
from dama_qt.game.engine_service import EngineService
from dama_qt.game.preferences import GamePreferences
from dama_qt.game.session import GameSession
from dama_qt.game.tags import new_record
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.sound import Sounds

_TABLES_AFTER_START_MS = 1500


class Workspace(QObject):
    """A window is only a view of this, so it can be thrown away and built again, in another language for one."""

    first_start = Signal()

    def __init__(self, profile: Path) -> None:
        super().__init__()
        self.profile = profile  # the folder for all settings and data; whoever writes there first creates it
        self._is_first_start = not (profile / "settings.json").exists()
        self.settings = Settings(profile / "settings.json", self)
        self.progress = JsonFile(profile / "progress.json", self)  # of lessons and puzzles
        self.appearance = Appearance(self.settings, self)
        self.sounds = Sounds(self)
        self.workers = Workers(self)
        self.engines = EngineService(self.workers)
        self.session = GameSession(self.engines, self)
        self.hints = Hints(self.session, self.engines, self)
        self.library_folder = LibraryFolder(profile)
        self.autosave = Autosave(self.session, self.library_folder, self)
        self.document = Document(self.session, self.autosave, self.library_folder, self)
        self.online = Connection(self.session, self.autosave, self.library_folder, self.settings, self)
        self.autosave.resume(otherwise=new_record(GamePreferences.load(self.settings).setup()))

    def begin(self) -> None:
        """A player has started the app, and its window is up."""
        QTimer.singleShot(_TABLES_AFTER_START_MS, self, self._prepare_tables)
        if self._is_first_start:
            self.first_start.emit()

    def _prepare_tables(self) -> None:
        tables.prepare(*sorted(Rules, key=lambda rules: rules != self.session.setup.rules))

    def close(self) -> None:
        self.online.close()
        self.workers.close()
        self.autosave.close()
