"""The game's sounds. Whatever goes wrong with audio, the result is silence."""

import enum
import importlib
import logging
from importlib.resources import files
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, QUrl

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_log = logging.getLogger(__name__)

_FIRST_STAGE_MS = 600  # After the first frame, and before most first moves.
_NEXT_STAGE_MS = 40
_QUIET_AUDIO = "qt.multimedia*=false"


class Sound(enum.Enum):
    """A sound, by the name of its file."""

    STEP = "step"
    CAPTURE = "capture"
    CROWN = "crown"
    END = "end"
    LOW_TIME = "low_time"


class Sounds(QObject):
    """Plays sounds.

    Audio is loaded shortly after the start or the unmuting, in stages that each cost about a frame.
    A sound asked for before then is dropped, since it would come late.
    """

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._muted = False
        self._effects: dict[Sound, QSoundEffect] = {}
        self._stages = [Sounds._import_audio, Sounds._find_speaker, Sounds._read_sounds]
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._load_next_stage)
        self._timer.start(_FIRST_STAGE_MS)

    @property
    def muted(self) -> bool:
        """Whether `play` does nothing."""
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self._timer.stop()
            for effect in self._effects.values():
                effect.stop()
        elif self._stages and not self._timer.isActive():
            self._timer.start(_FIRST_STAGE_MS)

    @property
    def is_loaded(self) -> bool:
        """Whether loading is over, be it with sound or with silence."""
        return not self._stages

    def play(self, sound: Sound) -> None:
        """Start `sound` and return at once."""
        if not self._muted and sound in self._effects:
            self._effects[sound].play()

    def _load_next_stage(self) -> None:
        # Qt reports a missing sound server as a plain warning, though it is no fault of ours.
        QLoggingCategory.setFilterRules(f"{_QUIET_AUDIO}\ndefault.warning=false")
        try:
            if not self._stages.pop(0)(self):
                self._stages.clear()
        finally:
            QLoggingCategory.setFilterRules(_QUIET_AUDIO)
        if self._stages:
            self._timer.start(_NEXT_STAGE_MS)

    def _import_audio(self) -> bool:
        try:
            importlib.import_module("PySide6.QtMultimedia")
        except ImportError as error:
            _log.info("No sound: %s", error)
            return False
        return True

    def _find_speaker(self) -> bool:
        from PySide6.QtMultimedia import QMediaDevices

        return not QMediaDevices.defaultAudioOutput().isNull()

    def _read_sounds(self) -> bool:
        from PySide6.QtMultimedia import QSoundEffect

        for sound in Sound:
            self._effects[sound] = QSoundEffect(self)
            path = files("dama_resources") / "sounds" / f"{sound.value}.wav"
            self._effects[sound].setSource(QUrl.fromLocalFile(str(path)))
        return True
