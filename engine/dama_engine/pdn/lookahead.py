"""Settles an ambiguous move by the moves that follow it."""

from collections.abc import Iterator

from dama_engine._errors import MoveError
from dama_engine._notation import readings
from dama_engine._position import Position
from dama_engine._values import Move
from dama_engine.pdn.tokens import tokens

_WORK_PER_GAME = 50_000  # tokens passed and positions tried: some tenths of a second


class Lookahead:
    def __init__(self, text: str) -> None:
        self._text = text
        self._work_left = _WORK_PER_GAME

    def settle(self, position: Position, candidates: list[Move], at: int) -> Move | None:
        """The only candidate after which the line from `at` can go on, if there is just one."""
        origins = {position._after_legal(move): {move} for move in candidates}
        for text in self._line(at):
            reached: dict[Position, set[Move]] = {}
            for before, moves in origins.items():
                try:
                    replies = readings(before, text)
                except MoveError:
                    return None
                self._work_left -= 1 + len(replies)
                if self._work_left < 0:
                    return None
                for reply in replies:
                    reached.setdefault(before._after_legal(reply), set()).update(moves)
            alive = set().union(*reached.values())
            if len(alive) == 1:
                return alive.pop()
            if all(len(moves) > 1 for moves in reached.values()):
                return None  # no line is left, or the lines have met and nothing can part them
            origins = reached
        return None

    def _line(self, at: int) -> Iterator[str]:
        depth = 0
        for token in tokens(self._text, at):
            kind = token.lastgroup
            depth += (kind == "open") - (kind == "close")
            self._work_left -= 1
            if depth < 0 or self._work_left < 0 or (not depth and kind in ("word", "setup")):
                return
            if not depth and kind in ("plain", "move"):
                yield token[kind]
