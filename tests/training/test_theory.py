from dama_engine import Position
from training.theory import Analyst, Scored, back_up, grow, key_of


def test_a_move_into_the_book_takes_the_score_of_the_best_reply():
    def score(position, number):
        return [Scored(str(move), 0.1 * number - 0.01 * rank) for rank, move in enumerate(position.legal_moves())]

    book, plies = grow(score, 2)
    (start, moves), (second, replies) = back_up(book, plies).items()
    position = Position.from_fen(start)
    into_book = [move for move in moves if key_of(position.after(position.parse_move(move.route))) == second]
    assert [move.score for move in into_book] == [-replies[0].score] * 2 == [-0.1] * 2  # a move and its mirror image


def test_a_quiet_move_that_allows_a_combination_is_a_trap():
    position = Position.start()
    for text in "b3-b4", "g6-g5", "h3-h4":
        position = position.after(position.parse_move(text))
    traps = [move for move in Analyst(60_000).score(position, 10_000) if move.refutation]
    assert traps and all(trap.score < -0.75 and "x" not in trap.refutation.split()[0] for trap in traps)
