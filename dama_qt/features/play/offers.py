"""Resigning, offering a draw and an online friend's offers, with the questions that they raise."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from dama_engine import Side
from dama_engine.online.snapshot import Kind
from dama_qt.app.controller import Controller
from dama_qt.app.workspace import Workspace
from dama_qt.features.play.page import PlayPage
from dama_qt.game.remote import RemotePlayer
from dama_qt.ui.wording import person_name

_NAME_ON_BUTTON = 10


class Offers(Controller):
    """A question that the player raised goes when they do anything else. An offer stays until it is answered."""

    def __init__(self, workspace: Workspace, page: PlayPage, window: QMainWindow) -> None:
        super().__init__(window)
        self._session = session = workspace.session
        self._banner = page.panel.banner
        self._question, self._status = page.panel.question, page.panel.status
        self._shows_offer = False
        self.draw = self.action(self.tr("Offer a &Draw"), self._offer_draw, icon_name="draw", short=self.tr("Draw"))
        self.resign = self.action(self.tr("Re&sign"), self._ask_resign, icon_name="resign")
        self.take_back = self.action(
            self.tr("Ask to &Take Back"), self._ask_takeback, icon_name="undo", short=self.tr("Take back")
        )
        workspace.online.declined.connect(self._tell_friend_declined)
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
        if self._session.remote:
            self._drop_question()
            self._session.remote.offer(Kind.DRAW)
        elif (side := self._session.own_side) is None:
            self._ask_who(self.tr("Who offers a draw?"), self._session.offer_draw)
        else:
            self._question.withdraw()
            self._session.offer_draw(side)

    def _ask_takeback(self) -> None:
        if self._session.remote:
            self._session.remote.offer(Kind.TAKEBACK)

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

    def _tell_friend_declined(self, kind: Kind) -> None:
        if friend := self._session.remote:
            text = {
                Kind.DRAW: self.tr("{name} declines the draw."),
                Kind.TAKEBACK: self.tr("{name} declines the takeback."),
                Kind.REMATCH: self.tr("{name} declines the rematch."),
            }[kind].format(name=person_name(self._session.setup.seats, friend.side))
            (self._banner.say if self._session.ending else self._status.say)(text)

    def _follow_friend(self, friend: RemotePlayer) -> None:
        kind, session = friend.question, self._session
        self.draw.setEnabled(friend.can_offer(Kind.DRAW))
        self.take_back.setEnabled(friend.can_offer(Kind.TAKEBACK))
        self.resign.setEnabled(not session.ending and kind is None)
        if kind:
            text = {
                Kind.DRAW: self.tr("{name} offers a draw. Do you accept?"),
                Kind.TAKEBACK: self.tr("{name} asks to take a move back. Do you agree?"),
                Kind.REMATCH: self.tr("{name} offers a rematch. Do you accept?"),
            }[kind].format(name=person_name(session.setup.seats, friend.side))
            yes, no = (partial(friend.answer, kind, accepts) for accepts in (True, False))
            self._question.ask(text, (self.tr("Accept"), yes), (self.tr("Decline"), no))
        elif self._shows_offer or session.ending:
            self._question.withdraw()
        self._shows_offer = kind is not None

    def _refresh(self) -> None:
        session, offer = self._session, self._session.draw_offer
        self.take_back.setVisible(session.remote is not None)
        if session.remote:
            self._follow_friend(session.remote)
            return
        is_asked = offer is not None and session.players[offer.opponent].uses_board
        self.draw.setEnabled(not session.ending and offer is None)
        self.resign.setEnabled(not session.ending and not is_asked)
        if offer is not None and is_asked:
            self._ask_to_accept(offer)
        elif self._shows_offer or session.ending:
            self._question.withdraw()
        self._shows_offer = is_asked
