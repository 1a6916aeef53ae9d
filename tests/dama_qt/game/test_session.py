import pytest

from dama_engine import Reason, Side
from dama_engine.pdn import read_games, write_game
from dama_qt.document.document import Document
from dama_qt.game.players import Offer, Player
from dama_qt.game.setup import Ending, Setup
from dama_qt.game.tags import new_record


@pytest.fixture
def session(services):
    services.session.start(Document(new_record(Setup())))
    return services.session


def play(session, moves):
    for text in moves.split():
        session.play(session.end.game.position.parse_move(text))


def test_a_new_move_ends_redo_and_leaves_no_trace_of_the_old(session):
    play(session, "a3-a4 h6-h5 b3-b4")
    session.undo()
    session.undo()
    play(session, "g6-g5")
    assert not session.can_redo
    assert [str(node.move) for node in session.record.root.walk()] == ["None", "a3-a4", "g6-g5"]


def test_a_line_with_notes_survives_as_a_variation(session):
    play(session, "a3-a4 h6-h5 b3-b4")
    session.end.comment = "the plan"
    session.undo()
    session.undo()
    play(session, "g6-g5")
    assert [str(node.move) for node in session.record.root.children[0].children] == ["g6-g5", "h6-h5"]
    assert session.end.parent.children[1].children[0].comment == "the plan"


def test_undo_withdraws_a_resignation_before_any_move_and_redo_restores_it(session):
    play(session, "a3-a4")
    session.resign(Side.BLACK)
    session.undo()
    assert (session.ending, session.end.game.plies, session.record.tags["Result"]) == (None, 1, "*")
    session.redo()
    assert session.ending == Ending(Side.WHITE, Reason.RESIGNATION)


def test_another_kind_of_player_can_forbid_help_until_the_game_is_over(session):
    class Stranger(Player):
        allows_help = False

    session.player_sources.append(lambda _: Stranger(session, Side.BLACK))
    session.start(Document(new_record(Setup())))
    assert not session.allows_help
    session.resign(Side.WHITE)
    assert session.allows_help


def test_a_move_is_announced_after_the_document_is_edited(session):
    heard = []
    session.played.connect(lambda _: heard.append("played"))
    session.document.edited.connect(lambda: heard.append("edited"))
    play(session, "a3-a4")
    assert heard == ["edited", "played"]


def test_a_line_with_notes_that_was_undone_to_the_start_becomes_a_variation(session):
    play(session, "a3-a4 h6-h5")
    session.end.comment = "the plan"
    session.undo()
    session.undo()
    play(session, "b3-b4")
    nodes = [(str(node.move), node.comment) for node in session.record.root.walk()]
    assert nodes == [("None", ""), ("b3-b4", ""), ("a3-a4", ""), ("h6-h5", "the plan")]


def test_only_a_players_move_counts_as_played(session):
    played = []
    session.played.connect(lambda node: played.append(str(node.move)))
    play(session, "a3-a4 h6-h5")
    session.undo()
    session.redo()
    session.document.show(session.end.parent)
    assert played == ["a3-a4", "h6-h5"]


@pytest.mark.parametrize("undos", [1, 2, 3])
@pytest.mark.parametrize("then", ["quit", "resign", "agree"])
def test_undone_notes_are_always_in_the_saved_game(session, undos, then):
    play(session, "a3-a4 h6-h5 b3-b4")
    session.end.comment = "the plan"
    for _ in range(undos):
        session.undo()
    if then == "resign":
        session.resign(Side.WHITE)
    elif then == "agree":
        session.offer(Side.WHITE, Offer.DRAW)
        session.answer(Side.BLACK, True)
    [saved] = read_games(write_game(session.record))
    assert saved.record == session.record
    assert saved.record.end.game.plies == 3 - undos
    assert sum("the plan" in node.comment for node in saved.record.root.walk()) == 1


def test_redo_puts_notes_back_as_they_were(session):
    play(session, "a3-a4 h6-h5 b3-b4")
    session.end.comment, session.record.root.comment = "the plan", "a friendly"
    before = write_game(session.record)
    for step in [session.undo] * 3 + [session.redo] * 3:
        step()
    assert write_game(session.record) == before


def test_redo_does_not_bring_back_a_deleted_variation(session):
    play(session, "a3-a4 h6-h5")
    session.end.comment = "the plan"
    session.undo()
    with session.document.edit() as record:
        record.root.children[1].remove()
    assert not session.can_redo
