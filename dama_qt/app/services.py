"""What the features share. Each is handed only the parts that it uses."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from dama_qt.base.jobs import Workers
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.base.settings import Settings
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.game.engine_service import EngineService
from dama_qt.game.preferences import GamePreferences
from dama_qt.game.session import Session
from dama_qt.game.tags import new_record
from dama_qt.pages.page import Screen
from dama_qt.ui.appearance import MUTED, Appearance
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.sound import Sounds

if TYPE_CHECKING:
    from dama_qt.database.collections import Collections
    from dama_qt.database.index_service import IndexService


class Services(QObject):
    def __init__(self, profile: Path) -> None:
        super().__init__()
        self.profile = profile  # the folder for all settings and data; whoever writes there first creates it
        self.is_first_start = not (profile / "settings.json").exists()
        self.settings = Settings(profile / "settings.json", self)
        self.progress = PlayerProgress(self.settings, self)
        self.appearance = Appearance(self.settings, self)
        self.sounds = Sounds(self)
        self.presentation = Presentation(self.settings, self.appearance, self.sounds)
        self.screen = Screen(self)
        self.workers = Workers(self)
        self.engines = EngineService(self.workers)
        new_game = new_record(GamePreferences.load(self.settings).setup())
        self.documents = OpenDocuments(profile, self, new_game=new_game)
        self.session = Session(self.engines, self)
        self.sounds.muted = True  # until the first frame, which must not wait for the audio to load
        self.settings.changed.connect(self.follow_mute)

    @cached_property
    def collections(self) -> "Collections":
        from dama_qt.database.collections import Collections

        return Collections(self.documents, self)

    @cached_property
    def index(self) -> "IndexService":
        from dama_qt.database.index_service import IndexService

        index = IndexService(self.documents.library, self.workers, self)
        self.documents.stored.connect(index.stale)
        self.collections.changed.connect(index.stale)
        return index

    def start_session(self) -> None:
        """Once the features exist, since one of them may supply a player."""
        self.documents.play_changed.connect(self._play)
        self._play()

    def close(self) -> None:
        if self.session.players:
            self.session.pause()  # so that the time spent on this move is saved
        self.workers.close()
        self.documents.close()

    def _play(self) -> None:
        self.session.start(self.documents.in_play)

    def follow_mute(self) -> None:
        self.sounds.muted = self.settings.get(MUTED)
