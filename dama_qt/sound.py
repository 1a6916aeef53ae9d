"""The game's sounds. Whatever goes wrong with audio, the result is silence."""

import enum
import logging
from importlib.resources import files
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_log = logging.getLogger(__name__)


class Sound(enum.Enum):
    """A sound, by the name of its file."""

    STEP = "step"
    CAPTURE = "capture"
    CROWN = "crown"
    END = "end"
    NOTICE = "notice"


class Sounds(QObject):
    """Plays sounds. The audio system is first touched by the first sound that is not muted."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._muted = False
        self._effects: dict[Sound, QSoundEffect] | None = None

    @property
    def muted(self) -> bool:
        """Whether `play` does nothing."""
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted

    def play(self, sound: Sound) -> None:
        """Start `sound` and return at once."""
        if self._muted:
            return
        if self._effects is None:
            self._effects = self._load()
        if effect := self._effects.get(sound):
            effect.play()

    def _load(self) -> "dict[Sound, QSoundEffect]":
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            _log.info("no sound: %s", error)
            return {}
        if QMediaDevices.defaultAudioOutput().isNull():
            return {}
        effects = {sound: QSoundEffect(self) for sound in Sound}
        for sound, effect in effects.items():
            path = files("dama_resources") / "sounds" / f"{sound.value}.wav"
            effect.setSource(QUrl.fromLocalFile(str(path)))
        return effects
