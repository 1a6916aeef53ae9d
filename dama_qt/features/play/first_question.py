"""When a new player is asked how well they play: once, and only until they begin."""

from PySide6.QtCore import QObject, Signal

from dama_qt.base.player_file import FIRST, Experience
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.base.settings import Setting
from dama_qt.game.session import Session
from dama_qt.pages.requests import OpenLesson, Send

WAS_ASKED = Setting("lessons.offered", False)


class FirstQuestion(QObject):
    changed = Signal()

    def __init__(self, session: Session, progress: PlayerProgress, send: Send, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._progress, self._send = session, progress, send
        self._asked = ""  # the player who has yet to answer
        progress.switched.connect(self._dismiss_if_known)
        session.started.connect(self._ask_added_player)
        session.changed.connect(self._dismiss_if_playing)

    @property
    def is_shown(self) -> bool:
        return self._asked == self._progress.player

    @property
    def offers_lesson(self) -> bool:
        """In the question's place, once a beginner has answered it."""
        return self._progress.experience == Experience.NEW

    def ask(self) -> None:
        if not (self._progress.settings.get(WAS_ASKED) or self._session.end.parent):
            self._progress.settings.set(WAS_ASKED, True)
            self._asked = self._progress.player
            self.changed.emit()

    def answer(self, experience: Experience) -> None:
        if experience != Experience.NEW:
            self._asked = ""
        self._progress.answer(experience)
        self.changed.emit()

    def accept_lesson(self) -> None:
        self.dismiss()
        self._send(OpenLesson())

    def dismiss(self) -> None:
        self._asked = ""
        self.changed.emit()

    def _dismiss_if_known(self) -> None:
        """A restore may put somebody who has played in the newcomer's place."""
        if self._progress.file.details.identity:
            self.dismiss()

    def _ask_added_player(self) -> None:
        if self._progress.player != FIRST and not self._progress.file.last_day:
            self.ask()

    def _dismiss_if_playing(self) -> None:
        session = self._session
        if self._asked and (not self.is_shown or session.end.parent or session.ending or not session.allows_help):
            self.dismiss()
