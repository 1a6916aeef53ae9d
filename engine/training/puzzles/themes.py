"""What kind of combination a line is, found by playing it out."""

from collections.abc import Sequence
from typing import NamedTuple

from dama_engine import Move, Position
from dama_engine.coach.puzzles import Theme

_ENDGAME_PIECES = 10


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def is_choice(self) -> bool:
        return len(self.before._moves()) > 1


def steps(position: Position, line: Sequence[Move]) -> list[Step]:
    played = []
    for move in line:
        played.append(Step(position, move, position.after(move)))
        position = played[-1].after
    return played


def themes_of(position: Position, line: Sequence[Move]) -> tuple[Theme, ...]:
    played = steps(position, line)
    own, replies = played[::2], played[1::2]
    holds = {
        Theme.SACRIFICE: any(
            reply.captured and not move.captured for move, reply in zip(line[::2], line[1::2], strict=False)
        ),
        Theme.LONGEST_CAPTURE: any(map(_bars_a_shorter_capture, replies)),
        Theme.BREAKTHROUGH: any(map(crowns, own)),
        Theme.KING_HUNT: any(map(_takes_a_king, own)),
        Theme.ENDGAME: len(position.pieces()) <= _ENDGAME_PIECES,
    }
    return tuple(theme for theme in Theme if holds[theme])


def crowns(step: Step) -> bool:
    return step.before.piece_at(step.move.start) != step.after.piece_at(step.move.end)


def _takes_a_king(step: Step) -> bool:
    pieces = step.before.pieces()
    return any(pieces[square].is_king for square in step.move.captured)


def _bars_a_shorter_capture(step: Step) -> bool:
    """Whether a capture could begin with some other victim, were it not for the rule of the longest route."""
    if len(step.move.captured) < 2:
        return False
    pieces, turn = step.before.pieces(), step.before.turn
    allowed = {(move.start, move.captured[0]) for move in step.before.legal_moves()}
    own = [square for square, piece in pieces.items() if piece.side == turn]
    theirs = [square for square, piece in pieces.items() if piece.side != turn]
    for hunter in own:
        for victim in theirs:
            is_in_line = hunter // 8 == victim // 8 or hunter % 8 == victim % 8
            if is_in_line and (hunter, victim) not in allowed and _can_jump(step.before, hunter, victim):
                return True
    return False


def _can_jump(position: Position, hunter: int, victim: int) -> bool:
    """The core is asked with the pair alone on the board; every other piece can only stand in the way."""
    pieces = position.pieces()
    pair = Position({square: pieces[square] for square in (hunter, victim)}, position.turn)
    others = pieces.keys() - {hunter, victim}
    for move in pair.legal_moves():
        way = (1 if hunter // 8 == victim // 8 else 8) * (1 if victim > hunter else -1)
        if move.captured and others.isdisjoint(range(hunter, move.end + way, way)):
            return True
    return False
