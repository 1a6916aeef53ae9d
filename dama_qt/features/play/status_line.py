"""One line on what the game is waiting for, or on why something was refused."""

from dama_engine import square_name
from dama_engine.online.snapshot import Kind
from dama_qt.base.settings import Settings
from dama_qt.features.play.hints import Hints
from dama_qt.game.session import GameSession
from dama_qt.pages.notation import FEDERATION, spelling
from dama_qt.pages.refusals import capture_advice, capture_duty
from dama_qt.pages.story_words import LocalNarrator
from dama_qt.ui.bidi import isolated
from dama_qt.ui.widgets import Notice


class StatusLine(Notice):
    def __init__(self, session: GameSession, hints: Hints, settings: Settings) -> None:
        super().__init__()
        self._session = session
        self._hints = hints
        self._settings = settings
        self._notice = ""
        self._is_mid_capture = self._was_paused = False
        for signal in session.edited, session.shown, hints.changed:
            signal.connect(self.drop_notice)
        for signal in session.changed, settings.changed:
            signal.connect(self._refresh)
        self._refresh()

    def say(self, notice: str) -> None:
        """Stands out, and stays until the player or the game moves on."""
        self._notice = notice
        self._refresh()

    def follow_hand(self, is_mid_capture: bool) -> None:
        self._is_mid_capture = is_mid_capture
        self.drop_notice()

    def drop_notice(self) -> None:
        self.say("")

    def _refresh(self) -> None:
        if self._was_paused != self._session.is_paused:
            self._was_paused, self._notice = self._session.is_paused, ""
        self.show_text(self._notice or self._state(), danger=bool(self._notice))

    def _state(self) -> str:
        session, position = self._session, self._session.current.game.position
        if self._is_mid_capture:
            return capture_advice()
        if (move := self._hints.move) and self._hints.gives_route:
            spell = spelling(federation=self._settings.get(FEDERATION))
            hint = self.tr("Hint: {move}").format(move=isolated(spell(session.current.game, move)))
            return f"{hint}\n{LocalNarrator(spell).reason(advice)}" if (advice := self._hints.advice) else hint
        if move:
            text = self.tr("Hint: move the piece on {square}. Ask again for its route.")
            return text.format(square=isolated(square_name(move.start)))
        if self._hints.is_wanted:
            return self.tr("Looking for a hint…")
        awaited = session.remote.awaited if session.remote else None
        if awaited == Kind.TAKEBACK:
            return self.tr("You have asked to take your move back.")
        if session.draw_offer is not None or awaited == Kind.DRAW:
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
        if session.setup.time_control and session.end.parent is None and not session.remote:
            return self.tr("The clocks start after the first move.")
        if session.end.game.plies >= 2:
            return ""
        return self.tr("Tap a piece and then a square, or drag it.") + "\n" + self.tr("Or press Space to use the keys.")
