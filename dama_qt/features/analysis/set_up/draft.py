"""A position in the making, which need not be possible yet. No widgets."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from dama_engine import Game, Piece, Position, PositionError, Rules, Side
from dama_engine.pdn import Record, format_fen, parse_fen
from dama_qt.document.document import Document
from dama_qt.document.library_folder import SET_UP_TAG
from dama_qt.features.analysis.study.edits import new_study, playable_rules
from dama_qt.game.problem_tags import GOAL_TAG
from dama_qt.game.setup import Ending
from dama_qt.game.tags import is_study, write_outcome
from dama_qt.game.wording import reason_text
from dama_qt.ui.wording import error_text

translate = QCoreApplication.translate


def new_set_up(position: Position, rules: Rules) -> Document:
    record = new_study(rules=rules)
    record.tags[SET_UP_TAG] = position.fen
    return Document(record)


def reopen_set_up(document: Document) -> None:
    """A study's first position is edited in its own tab."""
    with document.edit() as record:
        record.tags[SET_UP_TAG] = record.root.game.position.fen


@dataclass(frozen=True)
class Draft:
    """A set-up as it is now. It is a tag of the document, so it shares its undo history and is stored with its tab."""

    document: Document
    pieces: dict[int, Piece]
    turn: Side

    @classmethod
    def of(cls, document: Document) -> "Draft | None":
        """None unless the document is being set up."""
        if document.record.root.children and not is_study(document.record):
            return None
        try:
            return cls(document, *parse_fen(document.record.tags[SET_UP_TAG]))
        except (KeyError, PositionError):
            return None

    @property
    def fen(self) -> str:
        return format_fen(dict(sorted(self.pieces.items())), self.turn)

    @property
    def position(self) -> Position | None:
        """None while it is impossible."""
        try:
            position = Position(self.pieces, self.turn)
        except PositionError:
            return None
        return position if position.count(self.turn.opponent) else None  # no game leaves the winner to move

    @property
    def objection(self) -> str:
        """Why no game can start from here, or nothing."""
        try:
            game = Game(Position(self.pieces, self.turn), Rules.CASUAL)  # the rules that draw the fewest positions
        except PositionError as error:
            return translate("Draft", "This position is impossible: {cause}.").format(cause=error_text(error))
        if not all(game.position.count(side) for side in Side):
            return translate("Draft", "Each side needs at least one piece.")
        if outcome := game.outcome:
            reason = reason_text(Ending(outcome.winner, outcome.reason), game)
            return translate("Draft", "The game would be over already. {reason}").format(reason=reason)
        return ""

    def record(self) -> Record | None:
        """The position with the document's tags, as it is saved or copied."""
        if not (position := self.position):
            return None
        record = Record(position, playable_rules(position, self.document.record.root.game.rules))
        record.tags = {name: value for name, value in self.document.record.tags.items() if name != SET_UP_TAG}
        if position != self.document.record.root.game.position:
            record.tags.pop(GOAL_TAG, None)
        if self.document.record.root.children:
            write_outcome(record, None)
        return record

    def finish(self, *, is_scratch: bool = False) -> None:
        """The document becomes a study from this position. It keeps its moves if they began there."""
        if finished := self.record():
            with self.document.edit(is_scratch=is_scratch and not self.document.file) as record:
                if record.root.children and record.root.game.position == self.position:
                    del record.tags[SET_UP_TAG]
                else:
                    record.tags, record.root.game, record.root.children = finished.tags, finished.root.game, []

    def read_fen(self, fen: str) -> None:
        """Raises PositionError if the text is no FEN. An impossible position is taken, to be put right."""
        self.set(*parse_fen(fen), merge_key=SET_UP_TAG)  # a FEN is one step of undo, however many keys it took

    def put(self, square: int, piece: Piece | None) -> None:
        others = {other: each for other, each in self.pieces.items() if other != square}
        self.set(others | {square: piece} if piece else others, self.turn)

    def move(self, start: int, end: int | None) -> None:
        """An end of None is off the board."""
        others = {other: each for other, each in self.pieces.items() if other != start}
        self.set(others if end is None else others | {end: self.pieces[start]}, self.turn)

    def set(self, pieces: dict[int, Piece], turn: Side, merge_key: object = None) -> None:
        with self.document.edit(merge_key) as record:
            record.tags[SET_UP_TAG] = Draft(self.document, pieces, turn).fen
