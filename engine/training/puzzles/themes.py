"""What kind of combination a line is, found by playing it out."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from dama_engine import Move, Position
from dama_engine.coach.goals import can_capture, passed
from dama_engine.coach.puzzles import Goal, Theme

LONG = 5  # solver's moves
_ENDGAME_PIECES = 10
_PROVEN_PIECES = 4  # the endgame tables that the proof uses
_SWEEP_PIECES = 4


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
        played.append(Step(position, move, position._after_legal(move)))
        position = played[-1].after
    return played


def themes_of(position: Position, line: Sequence[Move], goal: Goal) -> tuple[Theme, ...]:
    played = steps(position, line)
    own, replies = played[::2], played[1::2]
    answered = list(zip(own, replies, strict=False))
    is_draw = goal == Goal.SAVE and len(played[-1].after.pieces()) <= _PROVEN_PIECES
    holds = {
        Theme.SACRIFICE: any(reply.move.captured and not step.move.captured for step, reply in answered),
        Theme.LONGEST_CAPTURE: any(map(_bars_a_shorter_capture, replies)),
        Theme.BREAKTHROUGH: any(map(_crowns, own)),
        Theme.KING_HUNT: any(map(_takes_a_king, own)),
        Theme.ENDGAME: len(position.pieces()) <= _ENDGAME_PIECES,
        Theme.CAPTURE_CHOICE: bool(line[0].captured),
        Theme.DOUBLE_ATTACK: any(then.move.captured and _attacks_two(step) for step, then in pairwise(own)),
        Theme.TWO_FOR_ONE: [len(move.captured) for move in line] == [0, 1, 2],
        Theme.QUIET_MOVE: goal == Goal.WIN and _is_quiet(own[0]),
        Theme.FREE_MOVE: any(_is_free(step, reply) for step, reply in answered),
        Theme.SWEEP: any(len(step.move.captured) >= _SWEEP_PIECES for step in own),
        Theme.KING_STRIKE: _new_king_captures(own),
        Theme.LONG_COMBINATION: len(own) >= LONG,
        Theme.DEFENCE: goal == Goal.SAVE and not is_draw and not line[0].captured,
        Theme.DRAW: is_draw,
    }
    return tuple(theme for theme in Theme if holds[theme])


def _crowns(step: Step) -> bool:
    return step.before.piece_at(step.move.start) != step.after.piece_at(step.move.end)


def _is_quiet(step: Step) -> bool:
    return not (step.move.captured or _crowns(step) or can_capture(step.after) or _attacks_two(step))


def _attacks_two(step: Step) -> bool:
    """Two ways round the same pieces are one attack."""
    if step.move.captured or can_capture(step.after):
        return False
    threats = [move.captured for move in passed(step.after)._moves() if move.captured]
    return any(one[0] not in other for one in threats for other in threats)


def _is_free(step: Step, reply: Step) -> bool:
    """Whether the reply is the very capture that was already due before the solver's step."""
    if step.move.captured or not reply.move.captured:
        return False
    return reply.move.key in {move.key for move in passed(step.before)._moves()}


def _new_king_captures(own: Sequence[Step]) -> bool:
    new_kings: set[int] = set()
    for step in own:
        new_kings = {square for square in new_kings if (piece := step.before.piece_at(square)) and piece.is_king}
        if step.move.start in new_kings and step.move.captured:
            return True
        if step.move.start in new_kings or _crowns(step):
            new_kings = new_kings - {step.move.start} | {step.move.end}
    return False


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
