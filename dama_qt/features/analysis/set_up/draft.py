"""A position in the making, which need not be possible yet. No widgets."""

from PySide6.QtCore import QObject, Signal

from dama_engine import Game, Piece, Position, PositionError, Rules, Side
from dama_engine._fen import format_fen, parse_fen
from dama_qt.game.setup import Ending
from dama_qt.ui.wording import error_text, reason_text

_State = tuple[dict[int, Piece], Side]


class Draft(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pieces = Position.start().pieces()
        self.turn = Side.WHITE
        self._past: list[_State] = []
        self._future: list[_State] = []
        self._is_typing = False

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def fen(self) -> str:
        return format_fen(dict(sorted(self.pieces.items())), self.turn)

    @property
    def position(self) -> Position | None:
        try:
            return Position(self.pieces, self.turn)
        except PositionError:
            return None

    @property
    def objection(self) -> str:
        """Why no game can start from here, or nothing."""
        try:
            game = Game(Position(self.pieces, self.turn), Rules.CASUAL)  # the rules that draw the fewest positions
        except PositionError as error:
            return self.tr("This position is impossible: {cause}.").format(cause=error_text(error))
        if not all(game.position.count(side) for side in Side):
            return self.tr("Each side needs at least one piece.")
        if outcome := game.outcome:
            reason = reason_text(Ending(outcome.winner, outcome.reason), game)
            return self.tr("The game would be over already. {reason}").format(reason=reason)
        return ""

    def load(self, position: Position) -> None:
        self._set(position.pieces(), position.turn)

    def read_fen(self, fen: str) -> None:
        """Raises PositionError if the text is no FEN. An impossible position is taken, to be put right."""
        self._set(*parse_fen(fen), is_typed=True)

    def clear(self) -> None:
        self._set({}, self.turn)

    def set_turn(self, turn: Side) -> None:
        if turn != self.turn:
            self._set(self.pieces, turn)

    def put(self, square: int, piece: Piece | None) -> None:
        others = {other: each for other, each in self.pieces.items() if other != square}
        self._set(others | {square: piece} if piece else others, self.turn)

    def move(self, start: int, end: int) -> None:
        others = {other: each for other, each in self.pieces.items() if other != start}
        self._set(others | {end: self.pieces[start]}, self.turn)

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[_State], target: list[_State]) -> None:
        if source:
            target.append((self.pieces, self.turn))
            (self.pieces, self.turn), self._is_typing = source.pop(), False
            self.changed.emit()

    def _set(self, pieces: dict[int, Piece], turn: Side, *, is_typed: bool = False) -> None:
        if (pieces, turn) != (self.pieces, self.turn):
            if not (is_typed and self._is_typing):  # a FEN is one step, however many keys it took
                self._past.append((self.pieces, self.turn))
            self._future.clear()
            self.pieces, self.turn, self._is_typing = pieces, turn, is_typed
        self.changed.emit()
