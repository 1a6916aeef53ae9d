import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dama_engine import Position, Side, parse_square, tables
from dama_engine.coach import Fault, judge
from dama_engine.pdn import Record, errors, read_games, write_game
from dama_qt.game.players import HumanPlayer, Player
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import new_record

LEFT = Qt.MouseButton.LeftButton
# White gives a man away at ply 3, and Black two men and a crown at ply 6. Each capture is forced.
MOVES = ("a3-a4", "h6-h5", "a4-a5", "a6xa4", "e3-e4", "e6-e5", "e4xe6xe8")
TWO_PEOPLE, AS_WHITE, AS_BLACK = (Seat("Ali"), Seat("Ece")), (Seat(), Seat(level=1)), (Seat(level=1), Seat())


class Judge:
    """The real judge on a small budget. It counts its moves, and can stop before one."""

    def __init__(self):
        self.moves, self.stops_at, self.gate = [], None, threading.Event()

    def __call__(self, engine, game, move, stop):
        if game.plies == self.stops_at:
            self.gate.wait(60)
        self.moves.append(str(move))
        return judge(engine, game, move, stop, nodes=3000)


@pytest.fixture
def judged(monkeypatch, user):
    monkeypatch.setattr("dama_qt.game.engine_service.judge", spy := Judge())
    yield spy
    spy.gate.set()


@pytest.fixture
def page(user, judged):
    page = user.window.reviewing.page
    page.board.set_animation_ms(10)
    return page


def record_of(seats=TWO_PEOPLE, moves=MOVES, result="1-0"):
    record = new_record(Setup(seats))
    record.tags["Result"] = result
    for move in moves:
        record.end.add(record.end.game.position.parse_move(move))
    return record


def reviewed(user, page, record=None):
    if record:
        user.session.start(record)
    user.press("Ctrl+G")
    user.wait_until(lambda: page.review.is_complete)


def said(page):
    return page.panel.verdict.headline.text() + "\n" + page.panel.verdict.text.text()


def heard(signal):
    """The moves of each tuple of judgements that the signal carries from now on."""
    calls = []
    signal.connect(lambda judgements: calls.append([str(each.move) for each in judgements]))
    return calls


def test_one_click_at_the_end_marks_the_blunders_and_never_a_forced_move(user, page):
    user.session.start(record_of())
    user.click("Review", user.panel.end)
    user.wait_until(lambda: page.isVisible() and page.review.is_complete)
    summary = page.panel.summary
    assert [summary.counts[side, Fault.BLUNDER].text() for side in Side] == ["1", "1"]
    assert all(0 < int(summary.accuracies[side].text().rstrip("%")) < 90 for side in Side)
    assert page.place.ply == 0 and said(page).startswith("The review is complete\nThe costliest move was 3… e6-e5.")
    user.click("Go to the first mistake")
    assert page.place.ply == 3
    user.press("End")
    assert said(page).startswith("4. e4xe6xe8 was the only move") and not page.board.advice.badge
    user.press("Down")
    assert said(page).startswith("2. a4-a5 is a blunder\nWhite's chances fall from")
    assert page.board.advice.badge[:2] == (parse_square("a5"), "??")
    assert page.board.advice.routes == (page.review.report.at(3).best_line[0].route,)
    user.press("Up")
    assert said(page).startswith("3… e6-e5 is a blunder")
    assert "White takes two men and crowns." in said(page)
    QTest.mouseClick(summary.counts[Side.WHITE, Fault.BLUNDER], LEFT)
    assert page.place.ply == 3


def test_the_punishment_and_the_better_line_play_themselves_out_and_leave_the_game_alone(user, page):
    reviewed(user, page, record_of())
    user.press("Up")
    user.click("Show why")
    user.wait_until(lambda: not page.place.is_playing and not page.board.is_animating)
    assert page.board.shown_pieces()[parse_square("e8")].is_king
    user.press("Left")
    assert page.board.shown_pieces() == user.session.line[6].game.position.pieces()
    user.press("I")
    assert page.board.shown_pieces() == user.session.line[5].game.position.pieces()
    user.press("Right")
    assert page.place.current.move == page.review.report.at(6).best_line[0]
    assert said(page).startswith("Instead of 3… e6-e5") and not page.place.is_playing
    user.click("Back to game")
    assert page.place.current is user.session.line[6]
    user.press("W")
    user.press("Esc")
    assert page.place.current is user.session.line[6]
    assert not any(len(node.children) > 1 or node.glyphs for node in user.session.record.root.walk())


def test_the_graph_and_the_list_lead_through_the_game(user, page):
    reviewed(user, page, record_of())
    graph, moves = page.panel.graph, page.panel.moves
    assert graph.point_of(6).y() < graph.height() / 2 < graph.point_of(3).y()
    QTest.mousePress(graph, LEFT, pos=graph.point_of(1).toPoint())
    user.wait_until(lambda: page.board.shown_pieces() == user.session.line[1].game.position.pieces())
    QTest.mouseMove(graph, graph.point_of(4).toPoint())
    assert page.place.ply == 4
    QTest.mouseRelease(graph, LEFT)
    QTest.keyClick(graph, Qt.Key.Key_PageUp)
    assert page.place.ply == 7
    moves.scrollToTop()
    QTest.mouseClick(moves.viewport(), LEFT, pos=moves.visualRect(moves.model().index(0, 1)).center())
    assert graph.value() == 2


def test_it_fills_as_it_goes_stops_when_told_and_judges_no_move_twice(user, page, judged):
    judged.stops_at = 4
    user.session.start(record_of(result="*"))
    user.press("Ctrl+G")
    user.wait_until(lambda: page.panel.progress.bar.value() == 57)
    assert page.panel.summary.counts[Side.WHITE, Fault.BLUNDER].text() == "1"
    assert said(page).startswith("The engine is going through the game")
    user.click("Cancel", page)
    judged.gate.set()
    user.wait_until(lambda: len(judged.moves) == 5)
    user.wait_for_the_pool()
    assert page.panel.progress.text.text() == "Stopped at 57%"
    user.click("Continue", page)
    user.wait_until(lambda: page.review.is_complete)
    judged.moves.clear()
    user.press("Down")
    user.press("Ctrl+T")
    assert user.window.study.study.current is user.session.line[3]
    user.click("Play")
    user.tap("a7 a6")  # the game is back at its end, ready to go on
    assert not page.review.is_running
    reviewed(user, page)
    user.session.undo()
    assert page.review.is_complete and page.review.plies == 7
    reviewed(user, page, record_of())
    assert judged.moves == ["a7-a6"]


@pytest.mark.parametrize(("seats", "own"), [(AS_WHITE, "a4-a5"), (AS_BLACK, "e6-e5")])
def test_the_players_own_mistakes_are_passed_on_once_and_tried_again(user, page, seats, own):
    found, retried = heard(user.window.reviewing.mistakes_found), heard(user.window.reviewing.retry_asked)
    reviewed(user, page, record_of(seats))
    user.click("Games")
    reviewed(user, page)
    user.click("Try again", page)
    assert found == retried == [[own]]


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # a menu, with no screen
def test_a_saved_game_of_somebody_else_is_reviewed_from_games_and_asks_for_the_side(user, page):
    found, retried = heard(user.window.reviewing.mistakes_found), heard(user.window.reviewing.retry_asked)
    user.workspace.library_folder.add(record_of(AS_WHITE))
    user.click("Games")
    user.wait_until(user.window.games.page.review.isEnabled)
    user.click("Review", user.window.games.page)
    user.wait_until(lambda: page.isVisible() and page.review.is_complete)
    user.click("Try again", page)
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[Side.BLACK]).center())
    assert (found, retried) == ([], [["e6-e5"]])


def test_saved_marks_leave_a_game_in_progress_as_it_was_and_are_never_doubled(user, page):
    record = record_of(moves=MOVES[:6], result="*")
    record.end.comment = "Oops."
    reviewed(user, page, record)
    user.click("Save marks")
    assert user.library == [list(MOVES[:6])] and not user.session.ending
    [saved] = read_games(user.workspace.autosave.path.read_bytes())
    last = saved.record.end
    assert last.glyphs == (4,) and last.comment.startswith("Oops. Black's chances fall")
    assert last.parent.children[1].move == page.review.report.at(6).best_line[0]
    text = write_game(saved.record)
    reviewed(user, page, saved.record)
    user.click("Save marks")
    assert write_game(user.session.record) == text


def test_marks_that_would_pass_a_limit_are_refused_whole(user, page, monkeypatch):
    reviewed(user, page, record_of())
    text = write_game(user.session.record)
    monkeypatch.setattr(errors, "MAX_PLIES", len(MOVES) + 1)
    user.click("Save marks")
    assert "The marks were not saved: the game has more than 8 plies" in said(page)
    assert write_game(user.session.record) == text


def test_nothing_is_judged_without_moves_or_in_a_game_that_allows_no_help(user, page, judged):
    class Stranger(Player):
        allows_help = False

    user.start()
    user.click("Review")
    assert page.panel.heading.isVisible() and page.panel.heading.text() == "No moves to review yet"
    reviewed(user, page, record_of())
    judged.moves.clear()
    user.session.start(record_of(moves=MOVES[:6], result="*"), [HumanPlayer(Side.WHITE), Stranger(Side.BLACK)])
    user.click("Review")
    assert page.panel.heading.isVisible() and page.panel.heading.text() == "Review is off during this game"
    assert not (judged.moves or page.board.advice.badge or page.board.advice.routes or page.panel.graph.isVisible())
    assert not user.window.reviewing.review.isEnabled()
    user.session.resign(Side.BLACK)
    user.press("End")
    assert page.panel.graph.isVisible() and page.board.advice.badge


def test_a_game_that_black_starts_is_numbered_as_in_the_list_and_fits_a_small_window(user, page):
    record = Record(Position.from_fen("B:Wa2,e4,h2:Ba7,e6,h7"))
    for move in "e6-e5", "e4xe6":
        record.end.add(record.end.game.position.parse_move(move))
    reviewed(user, page, record)
    user.press("End")
    assert said(page).startswith("2. e4xe6")
    user.press("Left")
    assert said(page).startswith("1… e6-e5")
    user.window.resize(1024, 600)
    user.rest()
    assert page.panel.minimumSizeHint().height() <= page.panel.height()
    assert page.board.width() > page.panel.width()


def test_a_move_that_the_player_has_chosen_stays_on_show(user, page):
    user.session.start(record_of())
    user.press("Left")
    reviewed(user, page)
    assert page.place.ply == 6
    user.press("End")
    user.click("Games")
    reviewed(user, page)
    assert page.place.ply == 7


def test_trying_again_starts_at_the_mistake_on_show(user, page):
    retried = heard(user.window.reviewing.retry_asked)
    reviewed(user, page, record_of(AS_WHITE, (*MOVES[:4], "d3-d4", "b6-b5", "d4-d5", "d6xd4")))
    own = [str(each.move) for each in page.review.report.mistakes(Side.WHITE)]
    assert (own[0], own[-1]) == ("a4-a5", "d4-d5")
    user.press("End")
    user.press("Left")
    user.click("Try again", page)
    assert retried == [[own[-1], *own[:-1]]]


def test_the_review_waits_for_the_endgame_tables_and_shows_how_far_they_are(user, page, judged, monkeypatch):
    ready = threading.Event()

    def wait(rules, on_progress=None, stop=None):
        if on_progress:
            on_progress(0.4)
            ready.wait(60)

    monkeypatch.setattr(tables, "wait", wait)
    monkeypatch.setattr(tables, "is_ready", lambda rules: ready.is_set())
    user.session.start(record_of())
    user.press("Ctrl+G")
    user.wait_until(lambda: page.panel.progress.text.text() == "Preparing endgames… 40%")
    assert not judged.moves
    ready.set()
    user.wait_until(lambda: page.review.is_complete)


def test_a_game_that_starts_at_a_later_move_keeps_its_numbers(user, page):
    [game] = read_games(b'[FEN "B:Wa2,e4,h2:Ba7,e6,h7"]\n23... e6-e5 24. e4xe6 *')
    reviewed(user, page, game.record)
    user.press("End")
    assert said(page).startswith("24. e4xe6")
