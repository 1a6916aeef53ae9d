"""Games that often meet, and the plain way to count their moves."""

from collections import Counter

from dama_engine import Move, Position
from dama_engine.pdn import Record

STARTS = [Position.start().fen, "W:WKa1,Kh1,d3,e3:BKa8,Kh8,d6,e6", "W:WKb1,c3:Bb3,b6,d7,Kg8,g6"]


def mirrored(position):
    return Position({square ^ 7: piece for square, piece in position.pieces().items()}, position.turn)


def mirrored_move(move):
    return Move(tuple(square ^ 7 for square in move.route), tuple(square ^ 7 for square in move.captured))


def random_record(rng):
    """Few moves are chosen from, so that games transpose, repeat a position and mirror each other."""
    record = Record(Position.from_fen(rng.choice(STARTS)))
    node = record.root
    for _ in range(rng.randrange(14)):
        if moves := node.game.position.legal_moves():
            near = [move for move in moves if abs(move.start - move.end) in (1, 8) and move.start % 8 in (0, 1, 6, 7)]
            node = node.add(rng.choice(near if near and rng.random() < 0.85 else moves))
    record.tags["Result"] = rng.choice(["1-0", "0-1", "1/2-1/2", "*"])
    return record


def positions(record):
    return [node.game.position for node in (record.root, *record.root.line())]


def first_visit(record, position, folds):
    """The ply, whether it is the mirror image, and the keys that the next move goes by; or None."""
    moves = [node.move for node in record.root.line()] + [None]
    for ply, (stood, move) in enumerate(zip(positions(record), moves, strict=True)):
        ways = [stood == position, folds and stood == mirrored(position)]
        if any(ways):
            keys = (
                (each.key for each, fits in zip((move, mirrored_move(move)), ways, strict=True) if fits) if move else ()
            )
            return ply, not ways[0], frozenset(keys)
    return None


def recount(records, position, folds):
    """Games, White's wins, draws and Black's wins, by the keys of the move."""
    results = {}
    for record in records:
        if (visit := first_visit(record, position, folds)) and visit[2]:
            results.setdefault(visit[2], Counter())[record.tags["Result"]] += 1
    return {keys: (each.total(), each["1-0"], each["1/2-1/2"], each["0-1"]) for keys, each in results.items()}


def assert_counts(played, expected):
    assert len(played) == len(expected)
    assert {next(keys for keys in expected if each.move.key in keys): tuple(each[1:]) for each in played} == expected
    assert [each.games for each in played] == sorted((each.games for each in played), reverse=True)
