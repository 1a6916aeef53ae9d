"""Keeps the player's standing."""

from PySide6.QtCore import QObject

from dama_qt.base.json_file import JsonFile
from dama_qt.features.play.standing import Standing
from dama_qt.pages.exercise_progress import read_progress

KEY = "ladder"


class Ladder(QObject):
    def __init__(self, progress: JsonFile, parent: QObject) -> None:
        super().__init__(parent)
        self._progress = progress

    @property
    def standing(self) -> Standing:
        return read_progress(self._progress.value(KEY), Standing)
