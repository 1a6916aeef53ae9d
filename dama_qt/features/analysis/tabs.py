"""What the Analysis place keeps for each open document. It outlasts the window. No widgets."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from enum import Enum, StrEnum, auto
from typing import Any, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from dama_engine import Game, Position, Rules, Side
from dama_engine.coach import Fault, Judgement
from dama_engine.pdn import Node, Record
from dama_qt.base import history
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.database.collections import Collections
from dama_qt.database.index_service import IndexService
from dama_qt.document.document import Document
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.analysis.set_up.draft import new_set_up
from dama_qt.game import tags
from dama_qt.game.engine_service import EngineService
from dama_qt.game.online_games import own_online_side
from dama_qt.game.owner import player_of, was_begun_in
from dama_qt.game.session import Session
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.requests import RememberMistakes, RememberReview, Send
from dama_qt.pages.review.review import GameReview, JudgedMoves
from dama_qt.pages.review.saving import MarkWriter

T = TypeVar("T")


class Mode(StrEnum):
    """The tool in the panel. A set-up is no mode: it is in the document, where Undo can bring it back."""

    REVIEW = auto()
    STUDY = auto()
    OPENINGS = auto()
    PROBLEM = auto()


class Line(Enum):
    """The engine's lines at a marked move."""

    PUNISHMENT = auto()  # after the move
    BETTER = auto()  # in its place


class Tab(QObject):
    def __init__(
        self, document: Document, engines: EngineService, judged: dict[Game, JudgedMoves], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.document = document
        self.mode = Mode.STUDY
        self.is_engine_on = False
        self.own_side: Side | None = None  # none where two people played at one board, or it came from elsewhere
        self.reviewed_end: Node | None = None
        self.line = Line.BETTER  # the one last asked for
        self.review = GameReview(document, engines, judged, self)
        self.marks = MarkWriter(document, engines, self)
        self._states: dict[Callable[[Tab], Any], Any] = {}

    def state(self, kind: Callable[["Tab"], T]) -> T:
        """What a tool keeps for this tab: `kind(tab)`, made at the first call."""
        if kind not in self._states:
            self._states[kind] = kind(self)
        return cast(T, self._states[kind])

    @property
    def ply(self) -> int | None:
        """The cursor's, or None in a variation."""
        return self.review.ply_of(self.document.current)

    @property
    def marked_move(self) -> Judgement | None:
        ply, report = self.ply, self.review.report
        return report.at(ply) if ply and ply in report.faults else None


class Tabs(QObject):
    changed = Signal()
    marks_saved = Signal(object)  # None, or the DamaError that prevented it

    def __init__(
        self,
        session: Session,
        documents: OpenDocuments,
        engines: EngineService,
        collections: Collections,
        database: IndexService,
        progress: PlayerProgress,
        send: Send,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.session, self.documents, self.engines, self.send = session, documents, engines, send
        self.collections, self.database, self.progress = collections, database, progress
        self._judged: dict[Game, JudgedMoves] = {}
        self._tabs: dict[Document, Tab] = {}
        self.current = self._blank = Tab(Document(Record()), engines, self._judged, self)  # while no tab is open
        self.stepper = LineStepper(self._blank.document, self)
        documents.tabs_changed.connect(self._follow_documents)
        self.stepper.changed.connect(self.changed)
        session.changed.connect(self.changed)
        progress.players_changed.connect(self.changed)
        self._follow_documents()

    @property
    def is_empty(self) -> bool:
        return self.current is self._blank

    @property
    def shown_line(self) -> Line | None:
        return self.current.line if self.stepper.side_line else None

    def study(self, document: Document, *, with_engine: bool = False) -> None:
        self._open(document)
        self.current.is_engine_on |= with_engine
        self.set_mode(Mode.STUDY)

    def review(self, document: Document) -> None:
        self._open(document)
        self.current.review.set_cancelled(False)
        self.set_mode(Mode.REVIEW)

    def open(self, document: Document, mode: Mode) -> None:
        self._open(document)
        self.set_mode(mode)

    def set_up(self, position: Position, rules: Rules = Rules.TUDAF) -> None:
        self.documents.open(new_set_up(position, rules))

    def set_mode(self, mode: Mode) -> None:
        """A review opens at the start, where its summary stands, unless the player has chosen a move."""
        tab, document = self.current, self.current.document
        tab.mode = mode
        self.documents.set_mode(document, mode.value)
        self.stepper.leave_side_line()
        if mode is Mode.REVIEW and tab.reviewed_end is not (end := document.record.end):
            tab.reviewed_end = end
            if document.current is end:
                self.stepper.first()
        self.changed.emit()

    def show_ply(self, ply: int) -> None:
        self.stepper.show(self.current.review.line[ply])

    def _open(self, document: Document) -> None:
        known, own_side = self.documents.tabs, self._own_side_of(document)
        opened = self.documents.open(document)
        if opened not in known:
            self.current.own_side = own_side
            if opened is document and own_side == Side.BLACK and not document.is_flipped:
                document.flip()

    def _own_side_of(self, document: Document) -> Side | None:
        documents, path = self.documents, self.documents.path_of(document)
        if not tags.is_played_here(document.record) or (path and documents.library.is_imported(path)):
            return None
        if document is documents.in_play:
            return self.session.own_side
        if document.source:
            return None
        seats = tags.read_setup(document.record).seats
        sides = [side for side in Side if seats[side.opponent].is_computer]
        return sides[0] if sides else own_online_side(document.record, documents.library.folder)

    def _follow_documents(self) -> None:
        documents, before = self.documents, self._tabs
        self._tabs = {each: before.pop(each) if each in before else self._new_tab(each) for each in documents.tabs}
        left, self.current = self.current, self._tabs[documents.active] if documents.active else self._blank
        self.stepper.set_document(self.current.document)
        if left is not self.current:
            left.review.set_shown(False)
        for closed in before.values():
            closed.deleteLater()
        self.changed.emit()

    def _new_tab(self, document: Document) -> Tab:
        tab = Tab(document, self.engines, self._judged, self)
        tab.mode = next((mode for mode in Mode if mode == self.documents.mode_of(document)), tab.mode)
        tab.own_side = self._own_side_of(document)
        tab.review.changed.connect(self.changed)
        tab.review.finished.connect(self._remember_mistakes)
        tab.review.finished.connect(self._remember_review)
        tab.marks.finished.connect(self.marks_saved)
        return tab

    @property
    def _side_to_remember(self) -> Side | None:
        """None in a game from another computer, whose player's tag means nothing here."""
        record = self.current.document.record
        is_foreign = tags.ID_TAG in record.tags and not was_begun_in(record, self.documents.library.folder)
        return None if is_foreign else self.current.own_side

    def _remember_mistakes(self) -> None:
        side = self._side_to_remember
        if side is not None and (mistakes := self.current.review.report.mistakes(side, Fault.MISTAKE)):
            self.send(RememberMistakes(mistakes, player_of(self.current.document.record)))

    def _remember_review(self) -> None:
        side, record, report = self._side_to_remember, self.current.document.record, self.current.review.report
        if side is None or (accuracy := report.accuracy(side)) is None or tags.ID_TAG not in record.tags:
            return
        day, blunders = history.today(), len(report.marked(side, Fault.BLUNDER))
        with suppress(ValueError):
            day = date.fromisoformat(record.tags.get("Date", "").replace(".", "-"))
        review = history.GameReviewed(record.tags[tags.ID_TAG], round(accuracy, 1), blunders, day=day)
        self.send(RememberReview(review, player_of(record)))
