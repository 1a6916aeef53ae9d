"""Proving a combination: at each of the solver's turns one move wins, and no other comes close."""

from dama_engine import Engine, Game, Limit, Move, Position, Side
from dama_engine.coach.story import KING_WORTH

NODES = 40_000  # for each decision in a line that is accepted
WINS = 1.5  # men: the least that the solver's move scores
OTHERS = 0.3  # the most that any other scores
GAP = 1.7  # the least between them
_CROWDED = 28  # pieces, among which a deep second way to win hides most often
_SECOND_LOOK = Limit(nodes=100_000)
_SECOND_SLACK = 0.3
_MOST_PLIES = 19


def winning_line(engine: Engine, position: Position, nodes: int, slack: float = 0.0) -> tuple[Move, ...]:
    """The only winning moves against the best defence, up to their payoff; empty if there is no such line.

    `slack` loosens each bar by so many men, for a quick first look.
    """
    game, limit = Game(position), Limit(nodes=nodes)
    while not game.outcome and game.plies < _MOST_PLIES:
        moves = game.position._moves()
        is_solvers = game.position.turn == position.turn
        if len(moves) == 1:
            move: Move | None = moves[0]
        else:
            move = _only_win(engine, game, limit, slack) if is_solvers else engine.search(game, limit).move
        if move is None:
            break
        game = game.after(move)
        if is_solvers and is_payoff(position, game.position):
            outcome = game.outcome
            return game.moves if game.plies > 1 and (not outcome or outcome.winner == position.turn) else ()
    return ()


def bears_a_second_look(engine: Engine, position: Position, line: tuple[Move, ...]) -> bool:
    """On a crowded board, whether a longer search still finds each choice the only win."""
    if len(position.pieces()) < _CROWDED:
        return True
    engine.clear()
    game = Game(position)
    for ply, move in enumerate(line):
        if ply % 2 == 0 and len(game.position._moves()) > 1:
            best = _only_win(engine, game, _SECOND_LOOK, _SECOND_SLACK)
            if not best or best.key != move.key:
                return False
        game = game.after(move)
    return True


def is_payoff(start: Position, reached: Position) -> bool:
    """Whether the defender, to move, has no move, or has lost material and can take nothing back."""
    replies = reached._moves()
    return not replies or (not replies[0].captured and _lead(reached, start.turn) > _lead(start, start.turn))


def _lead(position: Position, side: Side) -> int:
    *armies, kings, _ = position._board
    worth = [army.bit_count() + (KING_WORTH - 1) * (army & kings).bit_count() for army in armies]
    return worth[side] - worth[side.opponent]


def _only_win(engine: Engine, game: Game, limit: Limit, slack: float) -> Move | None:
    best = engine.search(game, limit, lines=2)
    if not best.alternatives:
        return None
    other = best.alternatives[0].score
    is_alone = best.score >= WINS - slack and other <= OTHERS + slack and best.score - other >= GAP - slack
    return best.move if is_alone else None
