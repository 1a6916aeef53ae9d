"""Resigning and the offers of a draw, a take-back or a rematch, with the questions that they raise."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt

from dama_engine import Side
from dama_qt.features.play.status_line import StatusLine
from dama_qt.game.players import Offer
from dama_qt.game.session import Session
from dama_qt.game.wording import person_name
from dama_qt.pages.question import Question
from dama_qt.ui.commands import command

_NAME_ON_BUTTON = 10
_REMATCH_KEY = Qt.KeyboardModifier.ControlModifier | Qt.Key.Key_R


class Offers(QObject):
    """A question that the player raised goes when they do anything else. An offer stays until it is answered."""

    def __init__(self, session: Session, question: Question, status: StatusLine, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._question, self._status = session, question, status
        self._shows_offer = False
        self._shown_node = session.current
        self.draw = command(self, self.tr("Offer a &Draw"), self._offer_draw, icon_name="draw", short=self.tr("Draw"))
        self.resign = command(self, self.tr("Re&sign"), self._ask_resign, icon_name="resign", short=self.tr("Resign"))
        ask_takeback = partial(self._offer, Offer.TAKEBACK)
        self.take_back = command(
            self, self.tr("Ask to &Take Back"), ask_takeback, icon_name="undo", short=self.tr("Take back")
        )
        self.rematch = command(self, self.tr("Re&match"), partial(self._offer, Offer.REMATCH), _REMATCH_KEY)
        question.asked.connect(self._watch_other_commands)
        session.started.connect(self.drop_question)
        session.declined.connect(self._tell_declined)
        session.changed.connect(self._refresh)
        self._refresh()

    def drop_question(self) -> None:
        if not self._shows_offer and not self._question.isHidden():
            self._question.withdraw()

    def _watch_other_commands(self) -> None:
        for action in self._question.window().actions():
            if action not in (self.draw, self.resign):
                action.triggered.connect(self.drop_question, Qt.ConnectionType.UniqueConnection)

    def _offer(self, offer: Offer) -> None:
        self.drop_question()
        self._status.drop_notice()
        self._session.offer(self._session.opponent.side.opponent, offer)

    def _offer_draw(self) -> None:
        if self._session.own_side is None:
            self._ask_who(self.tr("Who offers a draw?"), partial(self._session.offer, offer=Offer.DRAW))
        else:
            self._offer(Offer.DRAW)

    def _ask_resign(self) -> None:
        if (side := self._session.own_side) is None:
            self._ask_who(self.tr("Who resigns?"), self._session.resign, is_grave=True)
        else:
            yes = self.tr("Resign"), partial(self._session.resign, side)
            self._question.ask(self.tr("Resign this game?"), yes, (self.tr("Play on"), None), is_grave=True)

    def _ask_who(self, question: str, act: Callable[[Side], None], *, is_grave: bool = False) -> None:
        seats, turn = self._session.setup.seats, self._session.end.game.position.turn
        mover, other = ((person_name(seats, s, _NAME_ON_BUTTON), partial(act, s)) for s in (turn, turn.opponent))
        self._question.ask(question, mover, (self.tr("Play on"), None), other, is_grave=is_grave)

    def _ask_to_accept(self, side: Side, offer: Offer) -> None:
        session = self._session
        if session.own_side is None:
            question = self.tr("{name} offers a draw. {other}, do you accept?")
        else:
            question = {
                Offer.DRAW: self.tr("{name} offers a draw. Do you accept?"),
                Offer.TAKEBACK: self.tr("{name} asks to take a move back. Do you agree?"),
                Offer.REMATCH: self.tr("{name} offers a rematch. Do you accept?"),
            }[offer]
        name, other = (person_name(session.setup.seats, each) for each in (side.opponent, side))
        yes = self.tr("Accept"), partial(session.answer, side, True)
        no = self.tr("Decline"), partial(session.answer, side, False)
        self._question.ask(question.format(name=name, other=other), yes, no)

    def _tell_declined(self, offer: Offer, side: Side) -> None:
        if side != self._session.own_side and self._question.isHidden():
            text = {
                Offer.DRAW: self.tr("{name} declines the draw."),
                Offer.TAKEBACK: self.tr("{name} declines the takeback."),
                Offer.REMATCH: self.tr("{name} declines the rematch."),
            }[offer]
            self._status.say(text.format(name=person_name(self._session.setup.seats, side)))

    def _refresh(self) -> None:
        session, opponent = self._session, self._session.opponent
        at_board = (player.side for player in session.players if player.uses_board)
        asked = next(((side, offer) for side in at_board if (offer := session.offer_by(side.opponent))), None)
        self.take_back.setVisible(opponent.rules_game)  # otherwise there is Undo
        self.take_back.setEnabled(opponent.can_receive(Offer.TAKEBACK))
        self.draw.setEnabled(opponent.can_receive(Offer.DRAW))
        self.rematch.setEnabled(opponent.can_receive(Offer.REMATCH) or opponent.offer_made == Offer.REMATCH)
        self.resign.setEnabled(not session.ending and not asked)
        has_stepped_back = session.is_browsing and session.current is not self._shown_node
        was_asked, self._shows_offer, self._shown_node = self._shows_offer, asked is not None, session.current
        if asked:
            self._ask_to_accept(*asked)
        elif was_asked or session.ending or has_stepped_back:
            self.drop_question()
