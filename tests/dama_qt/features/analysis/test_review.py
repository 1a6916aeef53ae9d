import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from dama_engine import Position, Side, parse_square, tables
from dama_engine.coach import Fault, judge
from dama_engine.pdn import Record, errors, read_games, write_game
from dama_qt.document.document import Document
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import new_record
from dama_qt.pages.requests import RememberMistakes, Review, TryAgain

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
def judged(monkeypatch, analyst):
    monkeypatch.setattr("dama_engine.coach.judge", spy := Judge())
    yield spy
    spy.gate.set()


@pytest.fixture
def page(analyst, judged):
    analyst.window.resize(1100, 780)
    return analyst.go("Analysis").game


@pytest.fixture
def sent(analyst, monkeypatch):
    """The mistakes that are passed on from now on, by the kind of request."""
    moves = {RememberMistakes: [], TryAgain: []}
    monkeypatch.setattr(
        analyst.tabs, "send", lambda ask: moves[type(ask)].append([str(each.move) for each in ask.mistakes])
    )
    return moves


def record_of(seats=TWO_PEOPLE, moves=MOVES, result="1-0"):
    record = new_record(Setup(seats))
    record.tags["Result"] = result
    for move in moves:
        record.end.add(record.end.game.position.parse_move(move))
    return record


def reviewed(analyst, record=None):
    if record:
        analyst.documents.play(Document(record))
    analyst.send(Review(analyst.documents.in_play))
    analyst.wait_until(lambda: analyst.tab.review.is_complete)


def said(page):
    return page.panel.verdict.headline.text() + "\n" + page.panel.verdict.text.text()


def test_one_click_at_the_end_marks_the_blunders_and_never_a_forced_move(analyst, page):
    analyst.documents.play(Document(record_of()))
    analyst.go("Play")
    analyst.click("Review")
    analyst.wait_until(lambda: page.isVisible() and analyst.tab.review.is_complete)
    summary = page.panel.summary
    assert [summary.counts[side, Fault.BLUNDER].text() for side in Side] == ["1", "1"]
    assert all(0 < int(summary.accuracies[side].text().rstrip("%")) < 90 for side in Side)
    assert analyst.tab.ply == 0 and said(page).startswith("The review is complete\nThe costliest move was 3… e6-e5.")
    analyst.click("Go to the first mistake")
    assert analyst.tab.ply == 3
    analyst.press("End")
    assert said(page).startswith("4. e4xe6xe8 was the only move") and not page.board.advice.badge
    analyst.press("Down")
    assert said(page).startswith("2. a4-a5 is a blunder\nWhite's chances fall from")
    assert page.board.advice.badge[:2] == (parse_square("a5"), "??")
    assert page.board.advice.routes == (analyst.tab.review.report.at(3).best_line[0].route,)
    analyst.press("Up")
    assert said(page).startswith("3… e6-e5 is a blunder")
    assert "White takes two men and crowns." in said(page)
    QTest.mouseClick(summary.counts[Side.WHITE, Fault.BLUNDER], LEFT)
    assert analyst.tab.ply == 3


def test_the_punishment_and_the_better_line_play_themselves_out_and_leave_the_game_alone(analyst, page):
    reviewed(analyst, record_of())
    analyst.press("Up")
    analyst.click("Show why")
    analyst.wait_until(lambda: not analyst.tabs.stepper.is_playing and not page.board.is_animating)
    assert page.board.shown_pieces()[parse_square("e8")].is_king
    analyst.press("Left")
    assert page.board.shown_pieces() == analyst.tab.review.line[6].game.position.pieces()
    analyst.press("I")
    assert page.board.shown_pieces() == analyst.tab.review.line[5].game.position.pieces()
    analyst.press("Right")
    assert analyst.tabs.stepper.current.move == analyst.tab.review.report.at(6).best_line[0]
    assert said(page).startswith("Instead of 3… e6-e5") and not analyst.tabs.stepper.is_playing
    analyst.click("Back to game")
    assert analyst.tabs.stepper.current is analyst.tab.review.line[6]
    analyst.press("W")
    analyst.press("Esc")
    assert analyst.tabs.stepper.current is analyst.tab.review.line[6]
    assert not any(len(node.children) > 1 or node.glyphs for node in analyst.document.record.root.walk())


def test_the_graph_and_the_list_lead_through_the_game(analyst, page):
    reviewed(analyst, record_of())
    graph, moves = page.panel.graph, page.panel.moves
    assert graph.point_of(6).y() < graph.height() / 2 < graph.point_of(3).y()
    QTest.mousePress(graph, LEFT, pos=graph.point_of(1).toPoint())
    analyst.wait_until(lambda: page.board.shown_pieces() == analyst.tab.review.line[1].game.position.pieces())
    QTest.mouseMove(graph, graph.point_of(4).toPoint())
    assert analyst.tab.ply == 4
    QTest.mouseRelease(graph, LEFT)
    QTest.keyClick(graph, Qt.Key.Key_PageUp)
    assert analyst.tab.ply == 7
    moves.scrollToTop()
    QTest.mouseClick(moves.viewport(), LEFT, pos=moves.rect_of(analyst.tab.review.line[2]).center())
    assert graph.value() == 2


def test_it_fills_as_it_goes_stops_when_told_and_judges_no_move_twice(analyst, page, judged):
    judged.stops_at = 4
    analyst.documents.play(Document(record_of(result="*")))
    analyst.send(Review(analyst.documents.in_play))
    analyst.wait_until(lambda: page.panel.progress.bar.value() == 57)
    assert page.panel.summary.counts[Side.WHITE, Fault.BLUNDER].text() == "1"
    assert said(page).startswith("The engine is going through the game")
    analyst.click("Cancel", page)
    judged.gate.set()
    analyst.wait_until(lambda: len(judged.moves) == 5)
    analyst.wait_for_the_pool()
    assert page.panel.progress.text.text() == "Stopped at 57%"
    analyst.click("Continue", page)
    analyst.wait_until(lambda: analyst.tab.review.is_complete)
    judged.moves.clear()
    analyst.press("Down")
    analyst.click("Study")
    assert analyst.tab.ply == 3 and page.study_panel.comment.isVisible()
    analyst.session.play(analyst.session.end.game.position.parse_move("a7-a6"))
    reviewed(analyst)
    analyst.session.undo()
    reviewed(analyst)
    assert analyst.tab.review.plies == 7
    reviewed(analyst, record_of())
    assert judged.moves == ["a7-a6"]


@pytest.mark.parametrize(("seats", "own"), [(AS_WHITE, "a4-a5"), (AS_BLACK, "e6-e5")])
def test_the_players_own_mistakes_are_passed_on_once_and_tried_again(analyst, page, sent, seats, own):
    reviewed(analyst, record_of(seats))
    analyst.click("Games")
    reviewed(analyst)
    analyst.click("Try again", page)
    assert sent[RememberMistakes] == sent[TryAgain] == [[own]]


def test_a_saved_game_of_somebody_else_asks_for_the_side(analyst, page, sent):
    path, _ = analyst.documents.library.add(record := record_of(AS_WHITE))
    analyst.send(Review(analyst.documents.stored_document(record, path, path.read_bytes())))
    analyst.wait_until(lambda: page.isVisible() and analyst.tab.review.is_complete)
    analyst.click("Try again", page)
    analyst.click("Black's mistakes", page)
    assert sent == {RememberMistakes: [], TryAgain: [["e6-e5"]]}


def save_marks(analyst, qtbot):
    with qtbot.waitSignal(analyst.tabs.marks_saved):
        analyst.choose("Write the Marks into the Game")


def test_marks_go_into_the_stored_game_once_and_are_undone_in_one_step(analyst, page, qtbot):
    record = record_of(moves=MOVES[:6], result="0-1")
    record.end.comment = "Oops."
    reviewed(analyst, record)
    analyst.press("Up")
    before, explanation = write_game(analyst.document.record), said(page)
    save_marks(analyst, qtbot)
    assert analyst.library == [list(MOVES[:6])] and said(page) == explanation
    [saved] = read_games(analyst.documents.path_of(analyst.document).read_bytes())
    last = saved.record.end
    assert last.glyphs == (4,) and last.comment.startswith("Oops. Black's chances fall")
    assert last.parent.children[1].move == analyst.tab.review.report.at(6).best_line[0]
    text = write_game(analyst.document.record)
    save_marks(analyst, qtbot)
    assert write_game(analyst.document.record) == text
    analyst.press("Ctrl+Z")
    assert write_game(analyst.document.record) == before


def test_an_edit_made_while_the_marks_are_written_is_kept(analyst, page, qtbot):
    reviewed(analyst, record_of())
    with qtbot.waitSignal(analyst.tabs.marks_saved):
        analyst.choose("Write the Marks into the Game")
        with analyst.document.edit() as record:
            record.end.comment = "Mine."
    assert record.end.comment == "Mine." and record.end.parent.glyphs == (4,)


def test_marks_that_would_pass_a_limit_are_refused_whole(analyst, page, monkeypatch, qtbot):
    reviewed(analyst, record_of())
    text = write_game(analyst.document.record)
    monkeypatch.setattr(errors, "MAX_PLIES", len(MOVES) + 1)
    save_marks(analyst, qtbot)
    assert "The marks were not saved: the game has more than 8 plies" in said(page)
    assert write_game(analyst.document.record) == text


def test_nothing_is_judged_without_moves_or_in_a_game_that_allows_no_help(analyst, page, judged):
    analyst.click("New board")
    analyst.click("Review")
    assert page.panel.heading.isVisible() and page.panel.heading.text() == "No moves to review yet"
    reviewed(analyst, record_of())
    analyst.press("Down")
    analyst.play_stranger()
    assert page.panel.heading.isVisible() and page.panel.heading.text() == "Review is off during this game"
    assert not (page.board.advice.badge or page.board.advice.routes or page.panel.graph.isVisible())
    analyst.send(Review(Document(record_of(moves=("h3-h4",)))))
    assert not analyst.tab.review.is_running
    analyst.session.resign(Side.BLACK)
    analyst.wait_until(lambda: analyst.tab.review.is_complete)


def test_a_novice_sees_their_own_mistakes_first_and_no_tools(analyst, page):
    reviewed(analyst, record_of(AS_BLACK))
    analyst.rest()
    shown = {button.text() for button in page.findChildren(QPushButton) if button.isVisible()}
    assert shown == {"Review", "Study", "Openings", "Go to your first mistake", "Try again"}
    assert not page.study_panel.isVisible() and "Your costliest move was 3… e6-e5." in said(page)
    analyst.click("Go to your first mistake")
    assert (analyst.tab.ply, page.panel.verdict.title.text()) == (6, "Your mistake 1 of 1")
    analyst.press("Down")
    assert (analyst.tab.ply, page.panel.verdict.title.text()) == (3, "Opponent's mistake 1 of 1")
    assert analyst.session.current is analyst.session.end


def test_a_move_on_the_board_is_tried_as_a_variation(analyst, page, judged):
    reviewed(analyst, record_of())
    analyst.press("Right")
    analyst.tap("a6 a5")
    assert said(page).startswith("You are trying other moves") and page.panel.graph.value() == 1
    analyst.click("Back to game")
    assert analyst.tab.ply == 1
    analyst.press("Down")
    analyst.press("I")
    analyst.press("Right")
    better = analyst.tabs.stepper.current
    page.board.move_chosen.emit(reply := better.game.position.legal_moves()[0])
    assert analyst.document.current.game.moves[2:] == (better.move, reply)
    assert judged.moves == list(MOVES) and analyst.library == [list(MOVES)]
    analyst.click("Ask the engine")
    assert page.analysis.is_on and page.study_panel.isVisible()


def test_a_change_of_language_keeps_the_review_and_the_line_on_show(analyst, page, judged):
    reviewed(analyst, record_of())
    analyst.press("Up")
    analyst.press("I")
    analyst.press("Right")
    shown = analyst.tabs.stepper.current
    analyst.change_language("tr")
    assert analyst.panel.graph.isVisible() and analyst.board.position == shown.game.position
    assert judged.moves == list(MOVES)


def test_a_game_that_black_starts_is_numbered_as_in_the_list_and_fits_a_small_window(analyst, page):
    record = Record(Position.from_fen("B:Wa2,e4,h2:Ba7,e6,h7"))
    for move in "e6-e5", "e4xe6":
        record.end.add(record.end.game.position.parse_move(move))
    reviewed(analyst, record)
    analyst.press("End")
    assert said(page).startswith("2. e4xe6")
    analyst.press("Left")
    assert said(page).startswith("1… e6-e5")
    analyst.window.resize(1024, 600)
    analyst.rest()
    assert page.panel.minimumSizeHint().height() <= page.panel.height()
    assert page.board.width() > page.panel.width()


def test_a_move_that_the_player_has_chosen_stays_on_show(analyst, page):
    analyst.documents.play(Document(record_of()))
    analyst.go("Play")
    analyst.press("Left")
    reviewed(analyst)
    assert analyst.tab.ply == 6
    analyst.press("End")
    analyst.click("Study")
    analyst.click("Review")
    assert analyst.tab.ply == 7


def test_trying_again_starts_at_the_mistake_on_show(analyst, page, sent):
    reviewed(analyst, record_of(AS_WHITE, (*MOVES[:4], "d3-d4", "b6-b5", "d4-d5", "d6xd4")))
    own = [str(each.move) for each in analyst.tab.review.report.mistakes(Side.WHITE)]
    assert (own[0], own[-1]) == ("a4-a5", "d4-d5")
    analyst.press("End")
    analyst.press("Left")
    analyst.click("Try again", page)
    assert sent[TryAgain] == [[own[-1], *own[:-1]]]


def test_the_review_waits_for_the_endgame_tables_and_shows_how_far_they_are(analyst, page, judged, monkeypatch):
    ready = threading.Event()

    def wait(rules, on_progress=None, stop=None):
        if on_progress:
            on_progress(0.4)
            ready.wait(60)

    monkeypatch.setattr(tables, "wait", wait)
    monkeypatch.setattr(tables, "is_ready", lambda rules: ready.is_set())
    analyst.send(Review(Document(record_of())))
    analyst.wait_until(lambda: page.panel.progress.text.text() == "Preparing endgames… 40%")
    assert not judged.moves
    ready.set()
    analyst.wait_until(lambda: analyst.tab.review.is_complete)


def test_a_game_that_starts_at_a_later_move_keeps_its_numbers(analyst, page):
    [game] = read_games(b'[FEN "B:Wa2,e4,h2:Ba7,e6,h7"]\n23... e6-e5 24. e4xe6 *')
    reviewed(analyst, game.record)
    analyst.press("End")
    assert said(page).startswith("24. e4xe6")


@pytest.mark.parametrize(("is_stored_here", "own_side"), [(True, Side.WHITE), (False, None)])
def test_a_stored_online_game_is_reviewed_from_its_players_side(analyst, page, is_stored_here, own_side):
    record = record_of(moves=MOVES[:2], result="*")
    record.tags |= {
        "TimeControl": "180+2",
        "DamaId": "0a1b2c3d",
        "DamaMatch": "0123456789abcdef",
        "DamaOnline": "1:eJwtj0GOgzAMRe/y11kkUGko1+iy7gKIUaOGBKVBHYS4+zjpbCz7f/vZPpDiFix6rcBrnJ41e3PI6BuFJw9JTCPSWrWL1uJnTssb/V0r0+miNBIeCnNyXGC4DYuDgneBpZpm29q2tWPTdONVt+Jkt3AhmJ9rmTed+RIsT35ILIywea8QtzzGX2nEQcj7yoSeEOeZE0ERwraMJZVj6fsAlQ8Iq9//1ZcLtk7ZNHwIJ2RNBZT9R1Wl8VTH+Tj/APiNUXg=",  # noqa: E501
    }
    if is_stored_here:
        (folder := analyst.documents.library.folder).mkdir(exist_ok=True)
        (folder / "0a1b2c3d.pdn").write_text(write_game(record), "utf-8")
    analyst.send(Review(Document(record)))
    assert analyst.tab.own_side == own_side
