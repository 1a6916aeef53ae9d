import threading

import pytest

from dama_engine import Side
from dama_engine.coach import judge
from dama_engine.pdn import read_games
from dama_qt.base.disk import collections_queue
from dama_qt.database.collections import GameRef
from dama_qt.document.document import Document
from dama_qt.features.analysis.study import edits
from dama_qt.features.library.batch_review.feature import BatchReviews
from dama_qt.game.players import Player
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import new_record
from dama_qt.pages.requests import Analyse, ReviewGames

# White gives a man away at ply 3.
GAME = '[White "{}"]\n[Black "Ece"]\n[Result "0-1"]\n\n1. a3-a4 h6-h5 2. a4-a5 {{my idea}} a6xa4 0-1\n'
BLUNDER = 4


class Judge:
    """The real judge on a small budget, which waits after so many moves."""

    def __init__(self):
        self.count, self.stops_after, self.gate = 0, None, threading.Event()

    def __call__(self, engine, game, move, stop):
        self.count += 1
        while self.stops_after is not None and self.count > self.stops_after and not stop.is_set():
            if self.gate.wait(0.005):
                break
        return judge(engine, game, move, stop, nodes=3000)


@pytest.fixture
def judged(monkeypatch, user):
    monkeypatch.setattr("dama_engine.coach.judge", spy := Judge())
    yield spy
    spy.gate.set()


def add(user, *names):
    outcomes = []
    records = [next(read_games(GAME.format(name).encode())).record for name in names]
    user.app.collections.add("Club", records, outcomes.append)
    user.wait_until(lambda: bool(outcomes))
    return outcomes[0].refs


def stored(user):
    user.documents.save_now()
    return [game.record for game in read_games((user.app.profile / "collections" / "Club.pdn").read_bytes())]


def loaded(user, name="Club"):
    steps = user.app.collections.read(name)
    with pytest.raises(StopIteration) as end:
        while True:
            next(steps)
    return end.value.value


def third(record):
    return list(record.root.line())[2]


def summary(user):
    batch = user.feature(BatchReviews).batch
    user.wait_until(lambda: not batch.is_busy)
    return batch.toast.text.text()


def play_here(user, result):
    record = new_record(Setup((Seat("Ali"), Seat("Ece"))))
    for move in "a3-a4", "h6-h5", "a4-a5", "a6xa4":
        record.end.add(record.end.game.position.parse_move(move))
    user.documents.play(document := Document(record))
    document.set_tag("Result", result)
    document.set_tag("Event", "Tea")
    user.documents.save_now()
    return user.app.collections.ref_of(document)


def test_marks_are_stored_once_and_beside_the_players_notes(user, judged):
    user.send(ReviewGames((*add(user, "Ali", "Can"), GameRef("Club", "gone"))))
    text = summary(user)
    assert "with their marks: 2." in text and "Blunders: 2," in text and "changed meanwhile: 1." in text
    first = stored(user)
    for record in first:
        assert third(record).glyphs == (BLUNDER,)
        assert third(record).comment.startswith("my idea ") and len(third(record).parent.children) == 2
    user.send(ReviewGames(tuple(game.ref for game in loaded(user))))
    assert "with their marks: 2." in summary(user)
    assert stored(user) == first


def test_a_game_that_is_edited_in_a_tab_meanwhile_keeps_the_edit(user, judged):
    judged.stops_after = 1
    refs = add(user, "Ali")
    user.send(Analyse(document := user.app.collections.document_for(loaded(user)[0])))
    user.send(ReviewGames(refs))
    user.wait_until(lambda: judged.count == 2)
    edits.set_comment(document, third(document.record), "second thoughts", is_before=False)
    user.documents.save_now()
    judged.gate.set()
    summary(user)
    [record] = stored(user)
    assert third(record).glyphs == (BLUNDER,) and third(record).comment.startswith("second thoughts ")
    document.undo()
    assert third(document.record).glyphs == ()


def test_the_finished_game_on_the_board_is_marked_and_an_unfinished_one_is_not(user, judged):
    refs = play_here(user, "*"), play_here(user, "0-1")
    user.send(ReviewGames(refs))
    assert "you may still play on: 1." in summary(user)
    user.documents.save_now()
    assert {game.ref: third(game.record).glyphs for game in loaded(user, "")} == {refs[0]: (), refs[1]: (BLUNDER,)}
    assert not user.documents.tabs and third(user.documents.in_play.record).glyphs == ()


def test_cancel_keeps_the_games_that_are_done(user, judged):
    judged.stops_after = 5
    user.go("Games")
    user.send(ReviewGames(add(user, "Ali", "Can")))
    user.wait_until(lambda: judged.count == 6)
    toast = user.feature(BatchReviews).batch.toast
    assert toast.text.text() == "Reviewing game 2 of 2…"
    user.click("Cancel", toast)
    assert "Not reviewed: 1." in summary(user)
    assert [third(record).glyphs for record in stored(user)] == [(BLUNDER,), ()]


def test_it_outlasts_a_change_of_language_and_quit_asks_first(user, judged):
    judged.stops_after = 5
    user.send(ReviewGames(add(user, "Ali", "Can")))
    user.wait_until(lambda: judged.count == 6)
    user.go("Games")
    user.change_language("tr")
    assert user.feature(BatchReviews).batch.toast.isVisible()
    user.change_language("en")
    assert not user.window.close()
    assert "Games left: 1." in user.dialog().text()
    user.click("Quit Anyway", user.dialog())
    user.wait_until(lambda: not user.window.isVisible())
    assert [third(record).glyphs for record in stored(user)] == [(BLUNDER,), ()]


def test_marks_on_their_way_to_the_disk_at_quit_get_there(user, judged, monkeypatch):
    collections = user.app.collections
    replace, gate = collections.replace, threading.Event()
    held = []

    def replace_slowly(games, done):
        held.append(collections_queue.submit(lambda: gate.wait(30)))
        replace(games, done)

    monkeypatch.setattr(collections, "replace", replace_slowly)
    user.send(ReviewGames(add(user, "Ali", "Can")))
    user.wait_until(lambda: bool(held))
    gate.set()
    user.restart()
    assert [third(record).glyphs for record in stored(user)] == [(BLUNDER,), ()]


def test_it_waits_during_a_game_that_allows_no_help(user, judged):
    class Stranger(Player):
        allows_help = False

    refs = add(user, "Ali")
    user.session.player_sources.insert(0, lambda _document: Stranger(user.session, Side.BLACK))
    user.documents.play(Document(new_record(Setup())))
    user.session.player_sources.pop(0)
    user.send(ReviewGames(refs))
    user.wait_for_the_pool()
    assert judged.count == 0
    user.start()
    assert "with their marks: 1." in summary(user)
