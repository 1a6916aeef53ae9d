import random
from functools import cache
from itertools import islice

from dama_engine import Game, Position
from dama_engine.coach.story import material_lead
from dama_engine.theory import book_moves, book_positions, traps_after


def image(position):
    return Position({square ^ 7: piece for square, piece in position.pieces().items()}, position.turn)


@cache
def likeliest():
    return list(islice(book_positions(), 2000))


def sample(count):
    return random.Random(1).sample(likeliest(), count)


def test_a_position_has_every_move_best_first_and_so_has_its_mirror_image():
    for position in [Position.start(), *sample(100)]:
        for each in position, image(position):
            moves = book_moves(each)
            assert sorted(m.move.key[:2] for m in moves) == sorted(k[:2] for k in {m.key for m in each.legal_moves()})
            assert [m.score for m in moves] == sorted((m.score for m in book_moves(position)), reverse=True)


def test_a_trap_scores_badly_and_its_refutation_gains_men_or_a_king():
    traps = [(p, move) for each in sample(300) for p in (each, image(each)) for move in book_moves(p) if move.is_trap]
    assert traps
    for position, trap in traps:
        game = Game(position)
        for move in trap.move, *trap.refutation:
            game = game.after(move)
        has_king = any(piece.is_king and piece.side != position.turn for piece in game.position.pieces().values())
        assert trap.score <= min(0, book_moves(position)[0].score) - 0.74
        assert has_king or game.outcome or material_lead(game.position, position.turn) < 0


def test_a_move_names_the_traps_that_it_sets():
    found = [(p, m.move) for p in likeliest()[:40] for m in book_moves(p) if traps_after(p, m.move)]
    assert found
    for position, move in found:
        assert all(trap.is_trap and trap in book_moves(position.after(move)) for trap in traps_after(position, move))


def test_there_is_nothing_outside_the_book():
    assert book_moves(Position.from_fen("W:Wa2,b2:Bh7")) == []
