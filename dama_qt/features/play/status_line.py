"""One line on what the game is waiting for, or on why something was refused."""

from PySide6.QtCore import Signal

from dama_engine import square_name
from dama_qt.base.settings import Settings
from dama_qt.features.play.hints import Hints
from dama_qt.game.players import Offer
from dama_qt.game.session import Session
from dama_qt.pages.notation import FEDERATION, spelling
from dama_qt.pages.refusals import capture_advice, capture_duty
from dama_qt.ui.bidi import isolated
from dama_qt.ui.widgets import Notice


class StatusLine(Notice):
    said = Signal()

    def __init__(self, session: Session, hints: Hints, settings: Settings) -> None:
        super().__init__()
        self._session = session
        self._hints = hints
        self._settings = settings
        self._notice = ""
        self._said_at: tuple[object, ...] = ()
        self._is_mid_capture = False
        hints.changed.connect(self.drop_notice)
        for signal in session.changed, settings.changed:
            signal.connect(self._refresh)
        self._refresh()

    def say(self, notice: str) -> None:
        """Stands out, and stays until the player or the game moves on."""
        self._notice, self._said_at = notice, self._moment()
        self._refresh()
        self.said.emit()

    def follow_entry(self, is_mid_capture: bool) -> None:
        self._is_mid_capture = is_mid_capture
        self.drop_notice()

    def drop_notice(self) -> None:
        self.say("")

    def _moment(self) -> tuple[object, ...]:
        session = self._session
        return session.current, session.end, session.ending, session.is_paused

    def _refresh(self) -> None:
        if self._said_at != self._moment():
            self._notice = ""
        self.show_text(self._notice or self._state(), danger=bool(self._notice))

    def _state(self) -> str:
        session, position = self._session, self._session.current.game.position
        if session.ending:
            return self.tr("You have offered a rematch.") if session.opponent.offer_received else ""
        if self._is_mid_capture:
            return capture_advice()
        if (move := self._hints.move) and self._hints.gives_route:
            from dama_qt.pages.story_words import LocalNarrator

            spell = spelling(federation=self._settings.get(FEDERATION))
            hint = self.tr("Hint: {move}").format(move=isolated(spell(session.current.game, move)))
            return f"{hint}\n{LocalNarrator(spell).reason(advice)}" if (advice := self._hints.advice) else hint
        if move:
            text = self.tr("Hint: move the piece on {square}. Ask again for its route.")
            return text.format(square=isolated(square_name(move.start)))
        if self._hints.is_wanted:
            return self.tr("Looking for a hint…")
        if session.opponent.offer_received == Offer.TAKEBACK:
            return self.tr("You have asked to take your move back.")
        if any(player.offer_received == Offer.DRAW for player in session.players):
            return self.tr("A draw has been offered.")
        if session.is_browsing:
            return self.tr("You are looking at an earlier position.")
        if session.is_paused and session.awaits_board:
            return self.tr("The clocks are paused. Move, or press Resume, to go on.")
        if session.is_paused:
            return self.tr("The clocks are paused. Press Resume to go on.")
        if not session.awaits_board:
            return ""
        if (moves := position.legal_moves())[0].captured:
            return capture_duty(position, moves)
        if session.setup.time_control and session.end.parent is None and session.clock.running is None:
            return self.tr("The clocks start after the first move.")
        if session.end.game.plies >= 2:
            return ""
        return self.tr("Tap a piece and then a square, or drag it.") + "\n" + self.tr("Or press Space to use the keys.")
