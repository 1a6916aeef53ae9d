import threading

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dama_engine import Game, Position, Side
from dama_engine.pdn import read_games
from dama_engine.theory import SOUND, book_moves, book_positions, traps_after
from dama_qt.database.catalogue import Catalogue
from dama_qt.document.document import Document
from dama_qt.features.analysis.explorer.book import look_up_book
from dama_qt.features.analysis.titles import facts_text
from dama_qt.features.library.search_bar import SearchBar
from dama_qt.game.owner import PLAYER_TAG
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import new_record
from dama_qt.pages.requests import Analyse, DrillStudy, FindPosition, FollowRenaming
from dama_qt.pages.result_words import result_text

CLUB = """
[White "Işık"] [Black "Ali"] [Date "2024.05.04"] [Result "1-0"] 1. a3-a4 h6-h5 1-0
[White "Işık"] [Black "<b>Ece"] [Date "2024.05.03"] [Result "1/2-1/2"] 1. a3-a4 h6-h5 2. c3-c4 g6-g5 1/2-1/2
[White "Ali"] [Black "Işık"] [Date "2024.05.02"] [Result "0-1"] 1. c3-c4 h6-h5 2. a3-a4 e6-e5 0-1
[White "Ali"] [Black "Can"] [Date "2024.05.01"] [Result "0-1"] 1. h3-h4 a6-a5 0-1
"""


def cells(table, *columns):
    return [tuple(row.cells[each].text for each in columns) for row in table.rows]


def wait_for(analyst, *moves):
    analyst.wait_until(lambda: cells(analyst.panel.choices, 0, 1) == list(moves))


def point_of(table, row):
    return QPoint(10, table.rowViewportPosition(row) + 5)


def click(table, row):
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=point_of(table, row))


def pick(box, text):
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())


def explore(analyst, fen=None, moves=""):
    analyst.open_position(fen, moves)
    analyst.click("Openings")
    analyst.wait_for_the_pool()
    analyst.rest()
    return analyst.panel


@pytest.fixture
def club(analyst):
    analyst.app.collections.add("Club", [game.record for game in read_games(CLUB.encode())])
    analyst.wait_until(lambda: analyst.app.collections.names == ["Club"])
    panel = explore(analyst)
    analyst.wait_until(lambda: len(panel.choices.rows) == 3)
    return panel


def test_moves_are_counted_pointed_at_and_played_by_mouse_and_keys(analyst, club):
    assert cells(club.choices, 0, 1)[0] == ("a3-a4", "2")
    assert club.choices.rows[0].cells[2].results == (1, 1, 0)
    QTest.mouseMove(club.choices.viewport(), point_of(club.choices, 0))
    assert analyst.board.advice.routes == (Position.start().parse_move("a3-a4").route,)
    QApplication.sendEvent(club.choices.viewport(), QEvent(QEvent.Type.Leave))
    assert analyst.board.advice.routes == ()
    click(club.choices, 0)
    wait_for(analyst, ("h6-h5", "2"))
    analyst.press("Down")
    QTest.keyClick(analyst.window.focusWidget(), Qt.Key.Key_Return)
    wait_for(analyst, ("c3-c4", "1"))
    QTest.keyClick(analyst.window.focusWidget(), Qt.Key.Key_Return)
    analyst.wait_until(lambda: len(club.choices.rows) == 2)  # with the game that gets here in another order
    assert analyst.movetext.startswith("1. a3-a4 h6-h5 2. c3-c4")
    assert cells(club.examples, 0, 1) == [("Işık – <b>Ece", "½–½"), ("Ali – Işık", "0–1")]


def test_a_mirrored_game_is_folded_in_and_opens_at_the_position(analyst, club, monkeypatch):
    analyst.tap("a3 a4")
    wait_for(analyst, ("h6-h5", "2"))
    QTest.mouseClick(club.sources.mirrored, Qt.MouseButton.LeftButton, pos=QPoint(10, 10))
    wait_for(analyst, ("h6-h5", "3"))
    monkeypatch.setattr(analyst.tabs, "send", (sent := []).append)
    analyst.click("Find in Games")
    assert sent == [FindPosition(analyst.document.current.game.position, mirrored=True)]
    click(club.examples, 2)
    analyst.wait_until(lambda: len(analyst.documents.tabs) == 2)
    assert analyst.document.record.tags["Black"] == "Can" and str(analyst.document.current.move) == "h3-h4"


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # the list of names is a pop-up
def test_a_player_is_found_by_part_of_the_name_and_by_colour(analyst, club):
    club.sources.player.setFocus()
    QTest.keyClicks(club.sources.player, "isi")
    QTest.keyClick(club.sources.player, Qt.Key.Key_Return)
    assert club.sources.player.text() == "Işık"
    wait_for(analyst, ("a3-a4", "2"), ("c3-c4", "1"))
    pick(club.sources.colour, "With Black")
    wait_for(analyst, ("c3-c4", "1"))
    club.sources.player.clear()
    analyst.wait_until(lambda: len(club.choices.rows) == 3)


def test_ones_own_games_by_colour_leave_out_the_moves_being_tried(analyst):
    for seats, move in ((Seat(), Seat(level=1)), "b3-b4"), ((Seat(level=1), Seat()), "g3-g4"):
        record = new_record(Setup(seats))
        record.end.add(record.end.game.position.parse_move(move))
        record.tags["Result"] = "1-0"
        analyst.app.collections.add("", [record])
    analyst.go("Analysis")
    analyst.click("Explore the openings")
    analyst.tap("d3 d4")
    analyst.documents.save_now()
    analyst.press("Left")
    pick(analyst.panel.sources.source, "My games")
    analyst.wait_until(lambda: sorted(cells(analyst.panel.choices, 0)) == [("b3-b4",), ("g3-g4",)])
    pick(analyst.panel.sources.colour, "With Black")
    wait_for(analyst, ("g3-g4", "1"))


def test_a_late_answer_is_dropped_and_old_rows_play_nothing(analyst, club, monkeypatch):
    gate, real = threading.Event(), Catalogue.explore

    def slow(catalogue, query):
        if query.position.turn == Side.BLACK:
            gate.wait(30)
        return real(catalogue, query)

    monkeypatch.setattr(Catalogue, "explore", slow)
    click(club.choices, 0)
    click(club.choices, 1)
    assert len(club.choices.rows) == 3 and analyst.document.current.game.plies == 1
    analyst.tap("h6 h5")
    shown = []
    club.choices.model().modelReset.connect(lambda: shown.append(cells(club.choices, 0)))
    gate.set()
    wait_for(analyst, ("c3-c4", "1"))
    assert shown == [[("c3-c4",)]]


def first_trap():
    return next(
        (position, moves[0].move, trap)
        for position in book_positions()
        for moves in [book_moves(position)]
        for trap in traps_after(position, moves[0].move)
    )


def test_a_trap_is_left_when_games_are_chosen(analyst):
    panel = explore(analyst, first_trap()[0].fen)
    click(panel.examples, 0)
    assert analyst.tabs.stepper.side_line
    pick(panel.sources.source, "My games")
    analyst.wait_until(lambda: "None of these games" in panel.message.text())
    assert not analyst.tabs.stepper.side_line


def test_the_book_shows_a_trap_and_plays_it_out_apart_from_the_game(analyst):
    position, bait, trap = first_trap()
    panel = explore(analyst, position.fen)
    assert panel.sources.source.currentText() == "Dama's book" and "engine's scores" in panel.status.text()
    assert cells(panel.choices, 0, 2)[0] == (str(bait), "Sets a trap")
    row = next(n for n, (text,) in enumerate(cells(panel.examples, 0)) if str(bait) in text and f"{trap.move}?" in text)
    panel.examples.reveal(row)
    click(panel.examples, row)
    analyst.rest()
    click(panel.choices, 1)
    analyst.press("Right")
    assert analyst.tabs.stepper.current.game.moves == (bait, trap.move, trap.refutation[0])
    analyst.press("Escape")
    assert not analyst.document.record.root.children and cells(panel.choices, 0)[0] == (str(bait),)
    click(panel.choices, 0)
    analyst.wait_until(lambda: (str(trap.move), "Loses") in cells(panel.choices, 0, 2))
    analyst.board.move_chosen.emit(trap.move)
    analyst.wait_until(lambda: cells(panel.examples, 1)[:1] == [("Show why",)])


def test_out_of_the_book_and_in_a_game_without_help_it_says_so(analyst):
    panel = explore(analyst, "W:Wa2,b2,c2:Bh7,g7,f7")
    assert panel.message.isVisible() and "out of Dama's book" in panel.message.text()
    explore(analyst)
    assert len(panel.choices.rows) == 8
    analyst.play_stranger()
    analyst.press("Down")
    assert "online game" in panel.message.text()
    assert not (panel.choices.rows or panel.examples.rows or analyst.board.advice.routes)


def test_only_the_player_who_is_looking_is_called_you(analyst):
    other = analyst.app.progress.add("Zeynep").player
    for player, name in (None, "You"), (other, "Zeynep"), ("0000aaaa", "White"):
        record = new_record(Setup((Seat(), Seat(level=1))))
        record.tags |= {PLAYER_TAG: player} if player else {}
        analyst.send(Analyse(Document(record)))
        bar = analyst.page.strip.bar
        assert analyst.panel.title.text().startswith(f"{name} – ")
        assert bar.tabText(bar.currentIndex()).startswith(f"{name} – ")


def choose_player(analyst, panel, name):
    panel.sources.player.setText(name)
    QTest.keyClick(panel.sources.player, Qt.Key.Key_Return)
    analyst.wait_for_the_pool()


def test_games_finds_just_what_the_explorer_counts(analyst, club):
    pick(club.sources.source, "Club")
    choose_player(analyst, club, "Ali")
    pick(club.sources.colour, "With Black")
    analyst.tap("a3 a4")
    wait_for(analyst, ("h6-h5", "1"))
    analyst.click("Find in Games")
    games = analyst.window.findChild(SearchBar)
    analyst.wait_until(games.filters.isVisible)
    query = games.search
    assert (query.player, query.side, query.mirrored) == ("Ali", Side.BLACK, False)


def test_a_player_is_named_when_nothing_is_found_and_is_dropped_with_the_collection(analyst, club):
    choose_player(analyst, club, "Nobody")
    analyst.wait_until(lambda: "Nobody" in club.message.text())
    analyst.click("Show everyone's games")
    analyst.wait_until(lambda: len(club.choices.rows) == 3)
    choose_player(analyst, club, "Can")
    wait_for(analyst, ("h3-h4", "1"))
    pick(club.sources.source, "Club")
    analyst.wait_until(lambda: len(club.choices.rows) == 3 and not club.sources.player.text())


def test_the_chosen_collection_stays_chosen_under_a_new_name(analyst, club):
    pick(club.sources.source, "Club")
    analyst.app.collections.rename("Club", "Lig", lambda _: analyst.send(FollowRenaming("Club", "Lig")))
    analyst.wait_until(lambda: club.sources.collection == "Lig")


def browse(analyst):
    analyst.go("Analysis")
    analyst.click("Explore the openings")
    analyst.wait_until(lambda: bool(analyst.panel.choices.rows))
    click(analyst.panel.choices, 0)
    analyst.wait_until(lambda: "only browsing" in analyst.panel.status.text())


def stored(analyst, folder="folder"):
    analyst.documents.save_now()
    return len(list(getattr(analyst.documents.library, folder).glob("*.pdn")))


@pytest.mark.parametrize("keep", [lambda user: user.click("Keep"), lambda user: user.tap("d6 d5")])
def test_browsing_stays_out_of_my_games_until_the_player_adds_to_it(analyst, keep):
    browse(analyst)
    analyst.restart()
    analyst.go("Analysis")
    assert stored(analyst) == 0 and analyst.document.current.game.plies == 1
    analyst.wait_until(lambda: "only browsing" in analyst.panel.status.text())
    keep(analyst)
    assert stored(analyst) == 1


def test_a_closed_board_that_was_only_browsed_is_among_the_deleted_games(analyst):
    browse(analyst)
    analyst.documents.close_tab(analyst.document)
    assert (stored(analyst), stored(analyst, "deleted")) == (0, 1)


def test_a_move_that_joins_a_repertoire_says_so_and_can_be_taken_back(analyst):
    browse(analyst)
    analyst.send(DrillStudy(document := analyst.document, Side.WHITE))
    assert stored(analyst) == 1 and document.record.tags["Event"] == "Repertoire 1"
    analyst.go("Analysis")
    analyst.wait_for_the_pool()
    analyst.rest()
    move = cells(analyst.panel.choices, 0)[0][0]
    click(analyst.panel.choices, 0)
    analyst.wait_until(lambda: f"{move} has joined your repertoire" in analyst.panel.status.text())
    analyst.click("Take it back")
    assert document.record.end.game.plies == 1


def test_with_no_trap_at_hand_the_nearest_are_reached_by_sound_moves():
    traps = look_up_book(start := Game()).traps
    assert traps and [len(each.lead) for each in traps] == sorted(len(each.lead) for each in traps)
    for trap in traps:
        game = start
        for move in trap.lead[:-1]:
            moves = book_moves(game.position)
            assert moves[0].score - next(each.score for each in moves if each.move == move) < SOUND + 0.005
            game = game.after(move)
        assert any(each.is_trap and each.move == trap.lead[-1] for each in book_moves(game.position))


def test_a_result_is_in_words_where_white_stands_on_the_right(qapp):
    record = next(read_games(CLUB)).record
    qapp.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    try:
        assert result_text("0-1") == "Black won" and facts_text(record).startswith("White won")
    finally:
        qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
