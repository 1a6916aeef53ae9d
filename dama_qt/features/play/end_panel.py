"""How the game ended, and what to do next."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from dama_qt.base.settings import Settings
from dama_qt.features.play.end_words import consequences, is_won_here
from dama_qt.features.play.ladder import Ladder
from dama_qt.features.play.turning_point import TurningPoint
from dama_qt.game.match_wording import rematch_text
from dama_qt.game.session import Session
from dama_qt.game.tags import is_played_here
from dama_qt.game.wording import reason_text, result_text
from dama_qt.pages.notation import FEDERATION, line_text, spelling
from dama_qt.ui.bidi import isolated
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, ElidedLabel, Label, action_button, restyle


class EndPanel(Card):
    def __init__(self, session: Session, ladder: Ladder, turning_point: TurningPoint, settings: Settings) -> None:
        super().__init__()
        self._session, self._ladder, self._turning_point, self._settings = session, ladder, turning_point, settings
        self.result = ElidedLabel(heading=1.5, centred=True)
        self.reason = Label(wrap=True, centred=True)
        self.note = Label(wrap=True, centred=True)
        self._offered: list[QPushButton] = []
        self.buttons = QWidget()
        self._row = row(on=self.buttons, margins=(0, 4, 0, 0))
        column(self.result, self.reason, self.note, self.buttons, on=self, margins=(12, 8, 12, 10), spacing=4)
        for signal in session.changed, ladder.changed, turning_point.changed, settings.changed:
            signal.connect(self._refresh)
        self._refresh()

    def add_buttons(self, next_opponent: QAction, turning_point: QAction, rematch: QAction, review: QAction) -> None:
        self._offered = [action_button(action) for action in (next_opponent, turning_point, rematch, review)]
        for button in self._offered:
            button.setProperty("narrow", True)
            self._row.addWidget(button)
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        if ending := session.ending:
            restyle(self, "won", is_won_here(session))
            self.result.setText(result_text(ending, session.setup.seats, session.own_side))
            reason = reason_text(ending, session.end.game, session.setup.seats, session.own_side)
            reason, note = self._turning_texts() or (reason, consequences(session, self._ladder))
            self.reason.setText(reason)
            self.note.set_text_or_hide(note)
            if self._offered:
                self._refresh_buttons()

    def _refresh_buttons(self) -> None:
        """A win puts the next opponent forward, any other game played here its rematch, and the rest their review."""
        session, has_next = self._session, self._ladder.next_level is not None
        next_opponent, turning_point, rematch, review = self._offered
        rematch.setText(rematch_text(session.setup, session.ending))
        next_opponent.setVisible(has_next)
        turning_point.setVisible(self._turning_point.is_available)
        first = next_opponent if has_next else rematch if is_played_here(session.record) else review
        for button in self._offered:
            restyle(button, "primary", button is first)

    def _turning_texts(self) -> tuple[str, str] | None:
        """What went wrong and what was better, once the player has asked."""
        search = self._turning_point
        if not search.is_asked:
            return None
        if search.is_searching:
            return self.tr("Looking for the turning point…"), ""
        if not (found := search.found):
            return self.tr("No one move lost it."), ""
        from dama_qt.pages.story_words import LocalNarrator

        federation, first_number = self._settings.get(FEDERATION), self._session.record.first_move_number
        move = isolated(line_text(found.game, [found.move], federation=federation, first_number=first_number))
        narrator = LocalNarrator(spelling(federation=federation))
        turned = self.tr("The game turned on {move}.").format(move=move)
        better = self.tr("Better was {move}.").format(move=narrator.move(found.game, found.best_line[0]))
        return f"{turned} {narrator.allows(found) or narrator.fall(found)}", better
