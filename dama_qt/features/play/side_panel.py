"""The column beside the board."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dama_engine import Side
from dama_qt.features.play.end_panel import EndPanel
from dama_qt.features.play.moves_card import MovesCard
from dama_qt.features.play.player_card import PlayerCard
from dama_qt.features.play.status_line import StatusLine
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.move_list import MoveList
from dama_qt.pages.question import Question
from dama_qt.ui.layouts import column, row, widget_of
from dama_qt.ui.widgets import action_button, scrolling_part, tool_row
from dama_qt.ui.wording import rules_name
from dama_qt.ui.zoom import text_scale, zoom_newcomers

if TYPE_CHECKING:
    from dama_qt.features.play.feature import Play

_SHORT, _SHORTEST = 490, 440  # heights, on a screen such as 1920x1080 at twice the scale
_SHORTEST_WITH_MORE = 560  # for a result with a score, odds or a turning point


class SidePanel(QWidget):
    """Each part follows the session by itself. The page supplies the buttons' actions."""

    def __init__(self, play: "Play", stepper: LineStepper) -> None:
        super().__init__()
        session, presentation = play.session, play.presentation
        self._session, self._stepper, self._turning_point = session, stepper, play.turning_point
        self.far = PlayerCard(session, play.ladder, presentation.appearance, Side.BLACK)
        self.near = PlayerCard(session, play.ladder, presentation.appearance, Side.WHITE)
        self._first_question = play.first_question
        self.moves = MoveList(stepper, presentation)
        self.moves.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)  # it gives up room first
        self.moves_card = MovesCard(self.moves)
        self.status = StatusLine(session, play.hints, presentation.settings)
        self.question = Question()
        self.warning = Question()  # the coach's, which stays under any other question until it is answered
        self.end = EndPanel(session, play.ladder, play.turning_point, presentation.settings)
        self.banner: QWidget | None = None
        self._warning_place = widget_of(row(self.warning))
        self._commands, self._starters = QWidget(), QWidget()
        upper = scrolling_part(self.far, (self.moves_card, 1), spacing=8)
        lower = self.end, self._warning_place, self.question, self.near, self.status, self._commands, self._starters
        self._column = column((upper, 1), *lower, on=self, spacing=8)
        self.question.asked.connect(self.status.drop_notice)
        for question in self.question, self.warning:
            question.asked.connect(self._share_room)
            question.withdrawn.connect(self._share_room)
        self.status.said.connect(self._share_room)
        session.changed.connect(self._share_room)
        play.turning_point.changed.connect(self._share_room)
        play.first_question.changed.connect(self._share_room)
        session.started.connect(self._follow_game)
        stepper.changed.connect(self._follow_flip)
        self._follow_game()
        self._follow_flip()

    def add_commands(self, actions: list[QAction], starters: list[QAction]) -> None:
        row(tool_row(actions, with_text=True), on=self._commands)
        row(*map(action_button, starters), on=self._starters)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        for card in self.far, self.near:
            card.set_compact(self.height() < _SHORT or text_scale() > 1)
        self._share_room()

    def _follow_game(self) -> None:
        opponent = self._session.opponent
        self.moves.empty_note = rules_name(self._session.setup.rules)
        self.moves_card.set_chat(opponent.make_chat())
        opponent.said.connect(self.moves_card.note_line)
        if self.banner:
            self.banner.hide()
            self.banner.deleteLater()
        self.banner = opponent.make_banner()
        if self.banner:
            self._column.insertWidget(self._column.indexOf(self.near), self.banner)
        if self.isVisible() and (self.banner or self.moves_card.chat):
            zoom_newcomers(self)
        self._share_room()

    def _follow_flip(self) -> None:
        side = Side.BLACK if self._stepper.document.is_flipped else Side.WHITE
        self.near.set_side(side)
        self.far.set_side(side.opponent)

    def _share_room(self) -> None:
        """A chat or a warning takes room, so each row that is of no use just now goes."""
        opponent, is_over = self._session.opponent, self._session.ending is not None
        has_chat, has_question = self.moves_card.chat is not None, not self.question.isHidden()
        needs_room = has_chat and has_question
        is_warned = not self.warning.isHidden() and not has_question
        setup = self._session.setup
        says_more = setup.match or any(setup.score) or setup.has_odds or self._turning_point.is_asked
        shortest = _SHORTEST_WITH_MORE if is_over and says_more else _SHORTEST
        is_crowded = self.height() < shortest * text_scale() and (is_over or is_warned or has_question)
        has_news = not is_over or bool(self.status.text())
        if text_scale() > 1:  # more rows would push the step buttons out of sight; the first question covers three
            self.moves.setMinimumHeight(self.moves.row_height * (3 if self._first_question.is_shown else 1))
            self.moves_card.show_steps(not self._first_question.is_shown)
        self._warning_place.setVisible(is_warned)
        self.status.setVisible(has_news and not (needs_room or is_warned or opponent.is_away))
        self._commands.setVisible(not ((is_over and has_chat) or needs_room or is_crowded))
        self._starters.setVisible(not needs_room and (is_over or not opponent.minds_leaving))
        self.end.buttons.setVisible(not (needs_room or (opponent.is_away and opponent.minds_leaving)))
        self.end.setVisible(is_over and not is_warned)
