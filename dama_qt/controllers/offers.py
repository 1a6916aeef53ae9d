"""Resigning and offering a draw, with the questions that they raise."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from dama_engine import Side
from dama_qt.controllers.controller import Controller
from dama_qt.game.session import GameSession
from dama_qt.play.page import PlayPage
from dama_qt.wording import person_name

_NAME_ON_BUTTON = 10


class Offers(Controller):
    """A question that the player raised goes when they do anything else. An offer stays until it is answered."""

    def __init__(self, session: GameSession, page: PlayPage, window: QMainWindow) -> None:
        super().__init__(window)
        self._session = session
        self._question, self._status = page.panel.question, page.panel.status
        self._shows_offer = False
        self.draw = self.action(self.tr("Offer a &Draw"), self._offer_draw, icon_name="draw", short=self.tr("Draw"))
        self.resign = self.action(self.tr("Re&sign"), self._ask_resign, icon_name="resign")
        for signal in session.started, page.turned, page.board.entry_changed:
            signal.connect(self._drop_question)
        session.shown.connect(self._drop_if_browsing)
        session.draw_declined.connect(self._tell_declined)
        session.changed.connect(self._refresh)
        self._refresh()

    def give_way_to(self, commands: Iterable[QAction]) -> None:
        for action in commands:
            if action not in (self.draw, self.resign):
                action.triggered.connect(self._drop_question)

    def _offer_draw(self) -> None:
        if (side := self._session.own_side) is None:
            self._ask_who(self.tr("Who offers a draw?"), self._session.offer_draw)
        else:
            self._question.withdraw()
            self._session.offer_draw(side)

    def _ask_resign(self) -> None:
        if (side := self._session.own_side) is None:
            self._ask_who(self.tr("Who resigns?"), self._session.resign)
        else:
            yes = self.tr("Resign"), partial(self._session.resign, side)
            self._question.ask(self.tr("Resign this game?"), yes, (self.tr("Play on"), None))

    def _ask_who(self, question: str, act: Callable[[Side], None]) -> None:
        seats, turn = self._session.setup.seats, self._session.end.game.position.turn
        mover, other = ((person_name(seats, s, _NAME_ON_BUTTON), partial(act, s)) for s in (turn, turn.opponent))
        self._question.ask(question, mover, (self.tr("Play on"), None), other)

    def _ask_to_accept(self, offerer: Side) -> None:
        session = self._session
        if session.own_side is None:
            question = self.tr("{name} offers a draw. {other}, do you accept?")
        else:
            question = self.tr("{name} offers a draw. Do you accept?")
        name, other = (person_name(session.setup.seats, side) for side in (offerer, offerer.opponent))
        yes = self.tr("Accept"), partial(session.answer_draw, True)
        no = self.tr("Decline"), partial(session.answer_draw, False)
        self._question.ask(question.format(name=name, other=other), yes, no)

    def _drop_question(self) -> None:
        if not self._shows_offer:
            self._question.withdraw()

    def _drop_if_browsing(self) -> None:
        if self._session.is_browsing:
            self._drop_question()

    def _tell_declined(self, side: Side) -> None:
        if side != self._session.own_side and self._question.isHidden():
            name = person_name(self._session.setup.seats, side)
            self._status.say(self.tr("{name} declines the draw.").format(name=name))

    def _refresh(self) -> None:
        session, offer = self._session, self._session.draw_offer
        is_asked = offer is not None and session.players[offer.opponent].uses_board
        self.draw.setEnabled(not session.ending and offer is None)
        self.resign.setEnabled(not session.ending and not is_asked)
        if offer is not None and is_asked:
            self._ask_to_accept(offer)
        elif self._shows_offer or session.ending:
            self._question.withdraw()
        self._shows_offer = is_asked
