"""The Play page, which only assembles."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent

from dama_qt.board.premove_board import PremoveBoard
from dama_qt.features.play.coach_warning import CoachWarning
from dama_qt.features.play.commands import GameCommands
from dama_qt.features.play.end_commands import EndCommands
from dama_qt.features.play.offers import Offers
from dama_qt.features.play.presenter import GamePresenter
from dama_qt.features.play.request_commands import RequestCommands
from dama_qt.features.play.side_panel import SidePanel
from dama_qt.game.help_used import note_help
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.ui.commands import CommandGroup, Menu
from dama_qt.ui.zoom import zoom_newcomers

if TYPE_CHECKING:
    from dama_qt.features.play.end_banner import EndBanner
    from dama_qt.features.play.feature import Play
    from dama_qt.features.play.welcome import Welcome


class PlayPage(BoardPage):
    def __init__(self, play: "Play") -> None:
        session, settings = play.session, play.presentation.settings
        self._play = play
        self.stepper = LineStepper(play.documents.in_play)
        self.board = PremoveBoard()
        self.panel = panel = SidePanel(play, self.stepper)
        super().__init__(self.board, panel, self.stepper)
        self.stepper.setParent(self)
        self._welcome: Welcome | None = None
        presenter = GamePresenter(self.board, session, play.hints, play.coach, play.presentation)
        CoachWarning(session, play.coach, settings, panel.warning)
        self.game = game = GameCommands(session, play.hints, play.coach, settings, self)
        self.offers = offers = Offers(session, panel.question, panel.status, self)
        self.requests = requests = RequestCommands(session, play.documents, play.send, self)
        self.after = after = EndCommands(play, self)

        panel.moves_card.add_steps([self.flip_board, *self.steps, game.mute])
        panel.add_commands(
            [game.hint, game.undo, game.redo, game.pause, offers.take_back, offers.draw, offers.resign],
            [play.make_new_game_command(self), requests.friend],
        )
        panel.end.add_buttons(after.next_opponent, after.turning_point, offers.rematch, requests.review)
        presenter.explained.connect(panel.status.say)
        self.board.entry_changed.connect(self._follow_entry)
        requests.set_up.triggered.connect(self._note_help)  # the editor leads to analysis
        session.started.connect(self._follow_game)
        session.ended.connect(self._announce_end)
        for signal in session.changed, play.hints.changed:  # after the presenter has drawn its own arrows
            signal.connect(self._draw_turning_point)
        play.first_question.changed.connect(self._follow_question)
        self._follow_question()

    @cached_property
    def banner(self) -> "EndBanner":
        from dama_qt.features.play.end_banner import EndBanner

        return EndBanner(self.board, self._play, self.after)

    def commands(self) -> list[CommandGroup]:
        game, offers, requests = self.game, self.offers, self.requests
        return [
            *super().commands(),
            CommandGroup(None, [game.hint, game.pause]),
            CommandGroup(Menu.GAME, [game.undo, game.redo, offers.take_back], order=30),
            CommandGroup(Menu.GAME, [offers.draw, offers.resign, offers.rematch], order=35),
            CommandGroup(Menu.GAME, [requests.review, requests.analyse, requests.play_from, requests.set_up], order=40),
        ]

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():  # as it is when the window is minimised
            self.offers.drop_question()
            self._play.session.pause()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:  # from the chat, for one
            self.banner.dismiss()
            self.board.setFocus()
        else:
            super().keyPressEvent(event)

    def _follow_game(self) -> None:
        self.stepper.set_document(self._play.documents.in_play)

    def _announce_end(self) -> None:
        if self.isVisible():
            self.banner.announce()

    def _draw_turning_point(self) -> None:
        if (found := self._play.turning_point.found) and self._play.session.current.game is found.game:
            self.board.show_routes([found.move], is_threat=True)

    def _note_help(self) -> None:
        note_help(self._play.session.document)

    def _follow_entry(self) -> None:
        self.panel.status.follow_entry(self.board.is_mid_capture)
        self.offers.drop_question()

    def _follow_question(self) -> None:
        if self._play.first_question.is_shown and not self._welcome:
            from dama_qt.features.play.welcome import Welcome

            self._welcome = Welcome(self.panel.moves, self._play.first_question)
            zoom_newcomers(self.panel)
        if self._welcome:
            self._welcome.refresh()
