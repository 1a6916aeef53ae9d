"""Hint, undo, redo and pause, and the switch for the sounds."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence

from dama_qt.base.settings import Settings
from dama_qt.features.play.coach import Coach
from dama_qt.features.play.hints import Hints
from dama_qt.game.preferences import PIECE_FIRST
from dama_qt.game.session import Session
from dama_qt.ui.appearance import MUTED
from dama_qt.ui.commands import command
from dama_qt.ui.icons import icon

_Key, _Standard = Qt.Key, QKeySequence.StandardKey
_CTRL, _SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


class GameCommands(QObject):
    def __init__(self, session: Session, hints: Hints, coach: Coach, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._hints, self._coach, self._settings = session, hints, coach, settings
        self.hint = command(self, self.tr("&Hint"), self._ask_hint, _Key.Key_H, icon_name="hint")
        self.undo = command(
            self, self.tr("&Undo"), session.undo, _Standard.Undo, icon_name="undo", short=self.tr("Undo")
        )
        redo_keys = _Standard.Redo, _CTRL | _Key.Key_Y, _CTRL | _SHIFT | _Key.Key_Z
        self.redo = command(self, self.tr("&Redo"), session.redo, *redo_keys, icon_name="redo", short=self.tr("Redo"))
        self.pause = command(self, self.tr("&Pause"), self._toggle_pause, _Key.Key_P, icon_name="pause")
        self.pause.setToolTip(self.tr("Stop or start the clocks (P)"))
        self.mute = command(self, self.tr("&Mute the Sounds"), lambda: settings.set(MUTED, not settings.get(MUTED)))
        self.mute.setCheckable(True)
        session.changed.connect(self._refresh)
        coach.changed.connect(self._refresh)
        settings.changed.connect(self._follow_settings)
        self._refresh()
        self._follow_settings()

    def _ask_hint(self) -> None:
        self._hints.request(piece_first=self._settings.get(PIECE_FIRST))

    def _toggle_pause(self) -> None:
        if self._session.is_paused:
            self._session.unpause()
        else:
            self._session.pause()

    def _follow_settings(self) -> None:
        self.mute.setChecked(self._settings.get(MUTED))
        self.mute.setIcon(icon("mute" if self.mute.isChecked() else "sound"))

    def _refresh(self) -> None:
        session, is_ruled = self._session, self._session.opponent.rules_game
        self.hint.setVisible(session.opponent.allows_help)
        self.undo.setVisible(not is_ruled)
        self.redo.setVisible(not is_ruled)
        self.pause.setVisible(session.setup.time_control is not None and not is_ruled)
        self.hint.setEnabled(self._hints.is_available and not self._coach.blunder)
        self.undo.setEnabled(session.can_undo)
        self.redo.setEnabled(session.can_redo)
        self.pause.setEnabled(session.can_pause)
        if (text := self.tr("R&esume") if session.is_paused else self.tr("&Pause")) != self.pause.text():
            self.pause.setText(text)
            self.pause.setIcon(icon("play" if session.is_paused else "pause"))
