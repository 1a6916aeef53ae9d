"""Where the games of self-play and of matches begin: varied and uneven, but not yet decided."""

import random

from dama_engine import Engine, Game, Limit, Piece, Position, Side

MOST_LEAD = 2.0  # men; a game that begins further apart teaches little
MATCH_LEADS = (0.25, 0.8)  # men; about half the games from such a lead are won


def varied_opening(rng: random.Random, judge: Engine) -> Game:
    """Mostly a random opening; sometimes a thinned board or a random ending, which games reach too seldom."""
    kind = rng.choices([_full_board, _thinned_board, _ending], [60, 25, 15])[0]
    while True:
        game = Game(kind(rng))
        if not game.outcome and abs(judge.search(game, Limit(nodes=1000)).score) <= MOST_LEAD:
            return game


def uneven_opening(seed: int | str) -> Game:
    """A random opening that one side may well win. Strength shows sooner in these than in level ones, mostly drawn."""
    rng, judge = random.Random(seed), Engine(hash_mb=1)
    least, most = MATCH_LEADS
    while True:
        game = Game(_after_random_moves(rng, Position.start(), rng.randint(6, 16)))
        is_quiet = not game.outcome and not game.position.legal_moves()[0].captured
        if is_quiet and least <= abs(judge.search(game, Limit(nodes=1500)).score) <= most:
            return game


def _full_board(rng: random.Random) -> Position:
    return _after_random_moves(rng, Position.start(), rng.randint(4, 24))


def _thinned_board(rng: random.Random) -> Position:
    pieces, count = Position.start().pieces(), rng.randint(0, 9)
    for side in Side:
        own = [square for square, piece in pieces.items() if piece.side == side]
        for square in rng.sample(own, count + rng.randint(0, 1)):
            del pieces[square]
    return _after_random_moves(rng, Position(pieces), rng.randint(4, 16))


def _ending(rng: random.Random) -> Position:
    squares, count = rng.sample(range(8, 56), 16), rng.randint(3, 7)
    counts = [count, max(2, count + rng.randint(-2, 1))]
    kingly = rng.choice([0.0, 0.2, 0.5])
    pieces = {squares.pop(): Piece(side, rng.random() < kingly) for side in Side for _ in range(counts[side])}
    return Position(pieces, rng.choice(list(Side)))


def _after_random_moves(rng: random.Random, position: Position, plies: int) -> Position:
    """Few of the moves give a piece away."""
    for _ in range(plies):
        if not (moves := position.legal_moves()):
            break
        for move in rng.sample(moves, len(moves)):
            after = position.after(move)
            if rng.random() < 0.1 or not any(reply.captured for reply in after.legal_moves()[:1]):
                break
        position = after
    return position
