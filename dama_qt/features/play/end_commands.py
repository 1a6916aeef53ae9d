"""What a player may do after a game: face the next opponent, or see where it was lost."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from dama_qt.ui.commands import command

if TYPE_CHECKING:
    from dama_qt.features.play.feature import Play


class EndCommands(QObject):
    def __init__(self, play: "Play", parent: QObject) -> None:
        super().__init__(parent)
        self._play = play
        self.next_opponent = command(self, self.tr("Next opponent"), play.face_next_opponent)
        self.turning_point = command(self, self.tr("Turning point"), play.turning_point.request)
        play.session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.next_opponent.setEnabled(self._play.ladder.next_level is not None)
        self.turning_point.setEnabled(self._play.turning_point.is_available)
