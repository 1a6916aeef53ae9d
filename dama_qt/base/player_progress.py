"""The players of this computer, and the progress of the one who is playing."""

import os

from PySide6.QtCore import QObject, Signal

from dama_qt.base.history import Event
from dama_qt.base.json_file import Change, JsonFile, Trouble
from dama_qt.base.player_file import DETAILS_KEY, FIRST, PLAYER_ID, Experience, PlayerFile, plain_name
from dama_qt.base.settings import Setting, Settings

CURRENT = Setting("player", FIRST)
GAME_NAME = "new_game.name"  # the setting that names the player in their games


def new_id() -> str:
    return os.urandom(4).hex()


class PlayerProgress(QObject):
    """`value`, `update` and `record` go to whoever is playing now. A result that may come late goes through `of`."""

    changed = Signal(str)  # a key of the current player's file
    switched = Signal()  # drop all that was read, and abandon the attempt in hand without recording it
    answered = Signal()  # the current player has just stated their `experience`
    players_changed = Signal()  # somebody is added, renamed, removed or brought back
    troubled = Signal()  # see `untold_trouble`

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings, self._profile = settings, settings.path.parent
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
        return self.name_of(self.file)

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
            file.changed.connect(self._note_details)
            if file.trouble:
                self.troubled.emit()
        return self._files[player]

    def name_of(self, file: PlayerFile) -> str:
        """Failing one of their own, the one that they play under."""
        game_name = self.settings_of(file).value(GAME_NAME)
        return plain_name(file.details.name or (game_name if isinstance(game_name, str) else ""))

    def settings_of(self, file: PlayerFile) -> JsonFile:
        """Where the player's personal settings are."""
        return self.settings if file.player == FIRST else file

    def everyone(self) -> list[PlayerFile]:
        """Removed players too. The files are the list, so there is no list whose loss could hide a player."""
        names = [path.name.removeprefix("progress-").partition(".") for path in self._profile.glob("progress-*")]
        sure = {FIRST, self.player, *(player for player, _, ending in names if ending.startswith("damaged"))}
        files = map(self.of, sorted(filter(PLAYER_ID.fullmatch, {*sure, *self._files, *(name[0] for name in names)})))
        # A game from another computer may name a player who is not here, and so make a file with no details.
        return [file for file in files if file.player in sure or file.trouble or file.value(DETAILS_KEY) is not None]

    def present(self) -> list[PlayerFile]:
        return [file for file in self.everyone() if file is self.file or not file.details.is_removed]

    def add(self, name: str) -> PlayerFile:
        self.rename(file := self.of(new_id()), name)
        return file

    def rename(self, file: PlayerFile, name: str) -> None:
        file.set_details(name=name)
        self.settings_of(file).put(GAME_NAME, name)

    def reload(self, file: PlayerFile) -> None:
        """After its file has been replaced."""
        file.load()
        self.players_changed.emit()
        if file is self.file:
            self.settings.keep_personal_in(None if self.player == FIRST else file)
            self.switched.emit()

    def switch_to(self, player: str) -> None:
        if player != self.player:
            self.file.changed.disconnect(self.changed)
            self.file = self.of(player)
            self.settings.set(CURRENT, player)
            self._follow_file()
            self.switched.emit()

    def untold_trouble(self) -> Trouble | None:
        return next(filter(None, (file.untold_trouble() for file in self._files.values())), None)

    def _follow_file(self) -> None:
        self.file.changed.connect(self.changed)
        self.settings.keep_personal_in(None if self.player == FIRST else self.file)

    def _note_details(self, key: str) -> None:
        if key == DETAILS_KEY:
            self.players_changed.emit()
