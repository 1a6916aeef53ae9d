import pytest

from dama_engine import Position, parse_square, square_name
from dama_qt.board.entry import Entry

FORKED = "W:Wb3,c3,Kb5:Bc5,d6,e6,g6,h6,a7,c7,e7,h7"
LOOP = "W:WKb2:Bb4,d6,f4,d2"
LATTICE = "W:WKd6:BKc1,Kf1,c2,a3,b3,d3,e3,h3,c5,g5,c6,h6,e7,f7,a8,g8"  # 4226 routes


def enter(fen, start, *squares):
    entry = Entry.begin(Position.from_fen(fen).legal_moves(), parse_square(start))
    for square in squares:
        entry = entry.go_to(parse_square(square))
    return entry


def names(squares):
    return set(map(square_name, squares))


def test_a_piece_without_a_route_cannot_be_picked_up():
    assert enter(FORKED, "b3") is None


def test_a_last_square_that_is_also_a_next_hop_only_begins_a_route():
    assert "d5" in names(move.end for move in enter(FORKED, "b5").candidates)
    entry = enter(FORKED, "b5", "d5")
    assert (entry.hops, entry.move) == (1, None)


def test_the_square_of_the_piece_in_hand_is_no_shortcut_until_it_has_left():
    assert "b2" in names(move.end for move in enter(LOOP, "b2").candidates)
    assert enter(LOOP, "b2", "b2") is None
    assert str(enter(LOOP, "b2", "b6", "b2").move) == "b2xb6xf6xf2xb2"


def test_routes_that_are_one_move_share_a_shortcut():
    fen = "W:WKa1:Ba3,a7"
    assert len(enter(fen, "a1").candidates) == 3
    assert enter(fen, "a1", "a8").move.end == parse_square("a8")


def test_different_moves_to_one_square_have_no_shortcut():
    entry = enter("W:Wd2:Bc2,e2,b3,f3,c4,e4,d5", "d2")
    assert entry.is_ambiguous(parse_square("d6"))
    assert entry.go_to(parse_square("d6")) is None


@pytest.mark.parametrize("fen", [FORKED, LOOP, LATTICE])
def test_any_route_can_be_entered_hop_by_hop(fen):
    moves = Position.from_fen(fen).legal_moves()
    for move in moves[:: 1 + len(moves) // 50]:
        entry = Entry.begin(moves, move.start)
        for square in move.route[1:]:
            assert entry.move is None
            entry = entry.go_to(square)
        assert entry.move == move
