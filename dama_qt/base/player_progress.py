"""The players of this computer, and the progress of the one who is playing."""

import os

from PySide6.QtCore import QObject, Signal

from dama_qt.base.history import Event
from dama_qt.base.json_file import Change, Trouble
from dama_qt.base.player_file import FIRST, PLAYER_ID, Experience, PlayerFile
from dama_qt.base.settings import Setting, Settings

CURRENT = Setting("player", FIRST)


class PlayerProgress(QObject):
    """`value`, `update` and `record` go to whoever is playing now. A result that may come late goes through `of`."""

    changed = Signal(str)  # a key of the current player's file
    switched = Signal()  # drop all that was read, and abandon the attempt in hand without recording it
    answered = Signal()  # the current player has just stated their `experience`
    troubled = Signal()  # see `untold_trouble`

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings, self._profile = settings, settings.path.parent
        self._files: dict[str, PlayerFile] = {}
        stored = settings.get(CURRENT)
        self.file = self.of(stored if PLAYER_ID.fullmatch(stored) else FIRST)
        self._follow_file()

    @property
    def player(self) -> str:
        """The id, which a change of name leaves as it is."""
        return self.file.player

    @property
    def name(self) -> str:
        """Empty until the player has given one."""
        return self.file.details.name

    @property
    def experience(self) -> Experience:
        return self.file.experience

    def value(self, key: str) -> object:
        return self.file.value(key)

    def update(self, key: str, change: Change) -> None:
        self.file.update(key, change)

    def record(self, event: Event) -> None:
        self.file.record(event)

    def answer(self, experience: Experience) -> None:
        self.file.set_details(experience=experience.value)
        self.answered.emit()

    def of(self, player: str) -> PlayerFile:
        if player not in self._files:
            self._files[player] = file = PlayerFile(self._profile, player, self)
            file.troubled.connect(self.troubled)
            if file.trouble:
                self.troubled.emit()
        return self._files[player]

    def everyone(self) -> list[PlayerFile]:
        """Removed players too. The files are the list, so there is no list whose loss could hide a player."""
        stored = (path.name.removeprefix("progress-").partition(".")[0] for path in self._profile.glob("progress-*"))
        return [self.of(player) for player in sorted({FIRST, *self._files, *filter(PLAYER_ID.fullmatch, stored)})]

    def add(self, name: str) -> PlayerFile:
        file = self.of(os.urandom(4).hex())
        file.set_details(name=name)
        return file

    def switch_to(self, player: str) -> None:
        if player != self.player:
            self.file.changed.disconnect(self.changed)
            self.file = self.of(player)
            self._settings.set(CURRENT, player)
            self._follow_file()
            self.switched.emit()

    def untold_trouble(self) -> Trouble | None:
        return next(filter(None, (file.untold_trouble() for file in self._files.values())), None)

    def _follow_file(self) -> None:
        self.file.changed.connect(self.changed)
        self._settings.keep_personal_in(None if self.player == FIRST else self.file)
