"""What each act does to a game. Both ends run the same rules, which is why crossing acts end alike."""

from dataclasses import replace

from dama_engine._errors import MoveError
from dama_engine._game import Game, Outcome, Reason
from dama_engine._values import Side
from dama_engine.online.messages import Act, Answer, Flag, Move, Offer, Resign, position_hash
from dama_engine.online.problems import OnlineError, Problem
from dama_engine.online.snapshot import Kind, Snapshot

_PRECEDENCE = (Reason.TIME, Reason.RESIGNATION, Reason.AGREEMENT)


def mover(ply: int) -> Side:
    return Side(ply % 2)


def takeback_target(ply: int, asker: Side) -> int:
    """The ply before the asker's last move: negative if there is none."""
    return ply - 2 if mover(ply) == asker else ply - 1


def apply(state: Snapshot, act: Act, by: Side) -> Snapshot:
    """Raises an OnlineError for an act that no honest end could have sent."""
    _require(act.epoch <= state.epoch)
    if act.epoch < state.epoch:
        return state  # it crossed a takeback
    # Each end can be ahead of the other by its own move, and no more.
    if act.ply < state.game.plies and isinstance(act, Move):
        raise OnlineError(Problem.REPEATED)
    _require(state.acknowledged <= act.ply <= state.game.plies + bool(state.declared))
    match act:
        case Move():
            return state if state.declared else _move(state, act, by)
        case Offer():
            return _offer(state, _kind(act.kind), act.ply, by)
        case Answer():
            return _answer(state, act, by)
        case Resign():
            return _declare(state, act.ply, Outcome(by.opponent, Reason.RESIGNATION))
    _require(isinstance(act, Flag) and state.terms.base_ms > 0)
    return _declare(state, act.ply, Outcome(mover(act.ply).opponent, Reason.TIME))


def resign_alone(state: Snapshot) -> Snapshot:
    """With no link. The friend hears of it if the game is continued."""
    act = Resign(state.sent + 1, state.epoch, state.game.plies)
    return replace(apply(state, act, state.side), sent=act.number, outbox=(*state.outbox, act))


def _move(state: Snapshot, act: Move, by: Side) -> Snapshot:
    _require(mover(act.ply) == by and not state.game.outcome)
    try:
        game = state.game.after(act.route)
    except MoveError:
        raise OnlineError(Problem.ILLEGAL) from None
    if act.hash != position_hash(game):
        raise OnlineError(Problem.DIFFERENT_GAMES)
    increment = state.terms.increment_ms
    if not (increment < act.clock <= state.banked(by) + increment if state.terms.base_ms else act.clock == 0):
        raise OnlineError(Problem.FALSE_CLOCK)
    return replace(state, game=game, times=(*state.times, act.clock))


def _offer(state: Snapshot, kind: Kind, ply: int, by: Side) -> Snapshot:
    is_own = by == state.side
    standing, opposite = (state.offered, state.asked) if is_own else (state.asked, state.offered)
    if kind in standing:
        raise OnlineError(Problem.REPEATED)
    if kind == Kind.TAKEBACK:
        _require(takeback_target(ply, by) >= 0)
    if kind == Kind.REMATCH:
        _require(state.outcome is not None)
        if kind in opposite:
            return _next_epoch(replace(state, round=state.round + 1, game=state.terms.new_game(state.round + 1)), 0)
    offers = {**standing, kind: ply}
    return replace(state, offered=offers) if is_own else replace(state, asked=offers)


def _answer(state: Snapshot, act: Answer, by: Side) -> Snapshot:
    kind, is_own = _kind(act.kind), by == state.side
    offers = dict(state.asked if is_own else state.offered)
    _require(kind in offers)
    ply = offers.pop(kind)
    state = replace(state, asked=offers) if is_own else replace(state, offered=offers)
    if not act.accepts:
        return state
    if kind == Kind.DRAW:
        return _declare(state, act.ply, Outcome(None, Reason.AGREEMENT))
    _require(kind == Kind.TAKEBACK and act.ply == ply)  # a rematch is accepted by offering one too
    return _next_epoch(state, takeback_target(ply, by.opponent))


def _declare(state: Snapshot, ply: int, outcome: Outcome) -> Snapshot:
    """The earliest ending stands, and withdraws the move that crossed it."""
    if state.declared and _rank(state.game.plies, state.declared) <= _rank(ply, outcome):
        return state
    state = _cut(state, ply)
    _require(not state.game.outcome)
    return replace(state, declared=outcome)


def _rank(ply: int, outcome: Outcome) -> tuple[int, int, bool]:
    return ply, _PRECEDENCE.index(outcome.reason), outcome.winner == mover(ply)


def _next_epoch(state: Snapshot, ply: int) -> Snapshot:
    return replace(_cut(state, ply), epoch=state.epoch + 1, declared=None, offered={}, asked={})


def _cut(state: Snapshot, ply: int) -> Snapshot:
    game: Game = state.game
    while game.plies > ply and game.previous:
        game = game.previous
    return replace(state, game=game, times=state.times[:ply])


def _kind(text: str) -> Kind:
    try:
        return Kind(text)
    except ValueError:
        raise OnlineError(Problem.MALFORMED) from None


def _require(holds: bool) -> None:
    if not holds:
        raise OnlineError(Problem.ILLEGAL)
