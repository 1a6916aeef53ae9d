from contextlib import contextmanager
from threading import Event

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QDrag, QDragEnterEvent, QDropEvent, QScreen, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from dama_engine import Position
from dama_engine.pdn import read_games
from dama_qt.base.disk import collections_queue
from dama_qt.features.library import changes
from dama_qt.features.library.game_model import Column
from dama_qt.pages.requests import EnterGame, FindPosition, OpenCollection, PrintGames, ReviewGames, SolveCollection
from dama_qt.ui.toast import Toast
from dama_qt.ui.zoom import TEXT_SIZE, set_text_scale

LEFT, CTRL, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier
POPUPS = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
MARKUP = "<b>Can</b> &amp;"
CUP = [
    ("Zeynep", "Ayşe Işık", "1-0", "10", "2024.05.19", "1. a3-a4 h6-h5 2. b3-b4"),
    ("Ayşe Işık", MARKUP, "1-0", "2", "2023.12.31", "1. h3-h4 {A quiet opening} a6-a5"),
    ("Ali", "Zeynep", "1/2-1/2", "1", "2024.12.31", "1. c3-c4"),
    (MARKUP, "Ali", "0-1", "3", "2025.01.01", "1. d3-d4"),
]
PROBLEM = '[Event "First"]\n[FEN "W:Wa2,d4:Bd5,h7"]\n\n1. d4xd6 1-0\n'


def pdn(games):
    tags = "White", "Black", "Result", "Round", "Date"
    return "\n".join(
        '[Event "Cup"]\n[Site "Bursa"]\n'
        + "".join(f'[{tag} "{value}"]\n' for tag, value in zip(tags, game, strict=False))
        + f"\n{game[-1]} {game[2]}\n"
        for game in games
    )


class Coach:
    """Works the Games page, on a profile with an event and a set of problems."""

    def __init__(self, user):
        self.user, self.collections = user, user.app.collections
        self.collections.folder.folder.mkdir(parents=True)
        for name, text in ("Cup", pdn(CUP)), ("Problems", PROBLEM):
            self.collections.folder.path(name).write_text(text, encoding="utf-8")
        user.send(OpenCollection("Cup"))
        self.sees("10", "2", "1", "3")

    @property
    def page(self):
        return self.user.page

    def sees(self, *rounds):
        self.user.wait_until(lambda: tuple(row.round for row in self.page.table.games.rows) == rounds)
        self.user.wait_for_the_pool()

    def stored(self, name):
        return [game.tags.get("Round") for game in read_games(self.collections.folder.read(name)) if game.tags]

    def cell(self, place, column=Column.WHITE):
        self.user.rest()
        return self.page.table.visualRect(self.page.table.games.index(place, column)).center()

    def click(self, place, column=Column.WHITE, keys=PLAIN):
        QTest.mouseClick(self.page.table.viewport(), LEFT, keys, self.cell(place, column))

    def click_header(self, column):
        header = self.page.table.horizontalHeader()
        QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(self.cell(0, column).x(), header.height() // 2))

    def entry(self, name):
        view = self.page.collections
        return view.visualItemRect(view.item(view.names.index(name))).center()

    def turn_to(self, name):
        QTest.mouseClick(self.page.collections.viewport(), LEFT, pos=self.entry(name))

    def key(self, keys):
        self.user.window.activateWindow()
        self.user.wait_until(self.user.window.isActiveWindow)
        QTest.keySequence(self.user.window.focusWidget(), keys)

    def type_name(self, name):
        self.user.wait_until(self.user.dialog().isActiveWindow)
        QTest.keyClicks(self.user.dialog().name, name)
        QTest.keyClick(self.user.dialog().name, Qt.Key.Key_Return)

    def button(self, text):
        return next((b for b in self.page.findChildren(QAbstractButton) if b.isVisible() and b.text() == text), None)


@pytest.fixture
def coach(user):
    user.window.resize(1200, 760)
    return Coach(user)


def pick(box, text):
    for _ in range(box.findText(text) - box.currentIndex()):
        QTest.keyClick(box, Qt.Key.Key_Down)
    assert box.currentText() == text


def test_without_a_collection_there_is_nothing_of_collections_to_see(user):
    user.start(white="Ali")
    user.tap("a3 a4")
    page = user.go("Games")
    user.wait_until(lambda: page.document() is not None)
    assert not any(part.isVisible() for part in (page.bar, page.collections, page.search.filters, page.results.totals))
    shown = [column for column in Column if not page.table.isColumnHidden(column)]
    assert shown[:4] == [Column.WHITE, Column.BLACK, Column.RESULT, Column.DATE]  # the length too, where it fits
    assert not {Column.TICK, Column.EVENT, Column.ROUND}.intersection(shown)


@POPUPS
def test_sorting_searching_and_filters(coach):
    page, filters = coach.page, coach.page.search.filters
    coach.click(1)
    coach.click_header(Column.ROUND)
    coach.sees("1", "2", "3", "10")
    coach.click_header(Column.ROUND)
    coach.sees("10", "3", "2", "1")
    assert (page.table.row.round, page.results.totals.text()) == ("2", "White won 2, drawn 1, Black won 1")
    coach.key("Ctrl+F")
    QTest.keyClicks(coach.user.window.focusWidget(), "bursa QUIET")
    coach.sees("2")
    assert page.results.status.text() == "Games: 1 of 4"
    page.search.text.clear()

    coach.user.click("Filters")
    QTest.keyClicks(filters.player, "isik")
    offered = filters.player.completer().model()
    assert [offered.item(row).text() for row in range(offered.rowCount())] == ["Ayşe Işık"]
    filters.player.completer().popup().hide()
    coach.sees("10", "2")
    assert page.results.totals.text() == "Ayşe Işık: won 1, drawn 0, lost 1"
    pick(filters.side, "With Black")
    coach.sees("10")
    pick(filters.result, "The player won")
    coach.sees()
    coach.user.click("Show all games")
    coach.sees("10", "3", "2", "1")

    pick(filters.period, "Between two dates")
    QTest.keyClicks(filters.since, "1.1.2024")
    QTest.keyClicks(filters.until, "2024")
    coach.sees("10", "1")
    coach.user.click("Filters (1)")
    assert not filters.isVisible()
    coach.user.click("Filters (1)")
    QTest.keyClicks(filters.until, "x\r")
    coach.sees("10", "3", "1")
    assert "not a date" in filters.objection.text()


def test_clearing_the_player_clears_the_result_that_was_theirs(coach):
    filters = coach.page.search.filters
    coach.user.click("Filters")
    filters.player.setText("isik")
    pick(filters.result, "The player won")
    filters.player.clear()
    coach.sees("10", "2", "1", "3")


def test_a_move_is_told_even_if_the_other_collection_has_the_game(coach):
    for command in "Copy to…", "Move to…":
        coach.user.choose(command)
        coach.type_name("Final")
        coach.user.wait_for_the_pool()
    assert coach.user.window.findChild(Toast, "changing").text.text().startswith("Games moved to “Final”: 1.")


def test_ticked_games_are_moved_deleted_and_brought_back(coach):
    coach.click(1, Column.TICK)
    coach.click(3, Column.TICK)
    assert coach.page.selection_card.heading.text() == "Selected games: 2"
    coach.user.click("Move to…")
    coach.type_name("Final")
    coach.sees("10", "1")
    assert (coach.stored("Cup"), coach.stored("Final")) == (["10", "1"], ["2", "3"])
    assert coach.user.window.findChild(Toast, "changing").text.text() == "Games moved to “Final”: 2."
    coach.user.click("Undo moving")
    coach.sees("10", "2", "1", "3")
    coach.key("Ctrl+A")
    coach.click(0, keys=CTRL)
    coach.key("Del")
    coach.sees("10")
    coach.key("Ctrl+Z")
    coach.sees("10", "2", "1", "3")
    coach.click_header(Column.TICK)
    assert coach.page.table.count == 4
    coach.click_header(Column.ROUND)
    coach.sees("1", "2", "3", "10")
    assert coach.page.table.count == 4
    coach.key("Esc")
    assert coach.page.table.count == 1


@pytest.mark.parametrize(("action", "left"), [(Qt.DropAction.MoveAction, 2), (Qt.DropAction.CopyAction, 4)])
def test_the_selected_games_are_dragged_onto_a_collection(coach, monkeypatch, action, left):
    def drop(drag, *_):
        data, view = QMimeData(), coach.page.collections.viewport()
        data.setData(drag.mimeData().formats()[0], b"")
        QApplication.sendEvent(view, QDragEnterEvent(QPointF(coach.entry("Problems")), action, data, LEFT, PLAIN))
        QApplication.sendEvent(view, QDropEvent(QPointF(coach.entry("Problems")), action, data, LEFT, PLAIN))

    monkeypatch.setattr(QDrag, "exec", drop)  # with no screen, Qt carries no drag
    coach.click(0)
    coach.click(2, keys=CTRL)
    viewport = coach.page.table.viewport()
    QTest.mousePress(viewport, LEFT, pos=coach.cell(2))
    QTest.mouseMove(viewport, coach.cell(2) - QPoint(30, 0))
    QTest.mouseRelease(viewport, LEFT, pos=QPoint(-50, 0))
    coach.user.wait_for_the_pool()
    assert (coach.stored("Problems"), len(coach.stored("Cup"))) == ([None, "10", "1"], left)


def test_my_games_refuses_too_many_games_at_once(coach, monkeypatch):
    monkeypatch.setattr(changes, "MOST_FOR_MY_GAMES", 3)
    coach.key("Ctrl+A")
    coach.key("Ctrl+M")
    coach.type_name("")
    assert "3 games at most" in coach.user.dialog().text()
    assert (coach.user.library, len(coach.stored("Cup"))) == ([], 4)


def test_a_collection_is_made_renamed_deleted_and_brought_back(coach):
    coach.user.click("New…")
    coach.type_name("League")
    coach.user.wait_until(lambda: coach.page.results.heading.text() == "No games yet")
    assert coach.page.bar.title.text() == "League"
    coach.turn_to("Cup")
    coach.key("F2")
    coach.type_name(MARKUP)
    coach.user.wait_until(lambda: coach.page.bar.title.text() == MARKUP)
    coach.sees("10", "2", "1", "3")
    coach.turn_to(MARKUP)
    coach.key("Del")
    QTest.keyClick(coach.user.dialog(), Qt.Key.Key_Return)
    coach.user.wait_for_the_pool()
    assert MARKUP in coach.collections.names
    coach.key("Del")
    coach.user.click("Delete the Collection", coach.user.dialog())
    coach.sees()
    assert coach.collections.names == ["League", "Problems"]
    coach.user.click("Undo delete")
    coach.sees("10", "2", "1", "3")
    for tip in coach.page.collections.currentItem().toolTip(), coach.page.table.games.index(3, 1).data(Qt.ToolTipRole):
        text = QTextDocument()
        text.setHtml(tip)
        assert text.toPlainText().startswith(MARKUP)


@POPUPS
def test_the_context_menu_exports_the_selection_in_the_tables_order(coach, tmp_path):
    coach.click_header(Column.ROUND)
    coach.sees("1", "2", "3", "10")
    coach.click(1)
    coach.click(3, keys=Qt.KeyboardModifier.ShiftModifier)
    viewport, point = coach.page.table.viewport(), coach.cell(2)
    QTest.mouseClick(viewport, Qt.MouseButton.RightButton, pos=point)
    if not QApplication.activePopupWidget():
        QApplication.sendEvent(viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(coach.user.action("Export…")).center())
    field = coach.user.dialog().findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path := tmp_path / "some.pdn"))
    QTest.keyClick(field, Qt.Key.Key_Return)
    coach.user.wait_until(path.exists)
    assert [game.tags["Round"] for game in read_games(path.read_bytes())] == ["2", "3", "10"]


def test_a_game_that_is_asked_for_is_selected_whatever_was_being_searched(coach):
    game = coach.page.table.games.rows[2].ref
    QTest.keyClicks(coach.page.search.text, "quiet")
    coach.sees("2")
    coach.user.send(OpenCollection("Cup", game))
    coach.sees("10", "2", "1", "3")
    assert (coach.page.table.row.round, coach.page.search.text.text()) == ("1", "")


def test_a_position_is_found_with_its_mirror_image_and_opened_there(coach):
    page, start = coach.page, Position.start()
    position = start.after(start.parse_move("a3-a4"))
    coach.user.send(FindPosition(position))
    coach.sees("10", "2")
    assert page.search.position_card.isVisible() and page.search.position_card.thumbnail.position == position
    assert (page.bar.title.text(), page.picture().position) == ("All games", position)
    QTest.mouseDClick(page.table.viewport(), LEFT, pos=coach.cell(1))
    QTest.mouseDClick(page.table.viewport(), LEFT, pos=coach.cell(1))
    coach.user.wait_until(lambda: coach.page is not page)
    assert str(coach.page.document().current.move) == "h3-h4"
    coach.user.go("Games")
    QTest.mouseClick(page.search.position_card.stop_button, LEFT)
    coach.user.wait_until(lambda: len(page.table.games.rows) == 5)


def test_the_ways_to_the_other_tools(coach, monkeypatch):
    user, taken = coach.user, []
    assert coach.button("Solve as puzzles") is None
    user.click("Crosstable")
    assert user.dialog().view.model().rowCount() == 4
    user.dialog().reject()
    for feature in user.dama.features:
        if {EnterGame, PrintGames, ReviewGames, SolveCollection} & set(feature.takes):
            monkeypatch.setattr(feature, "take", taken.append)
    coach.key("Ctrl+A")
    user.click("Review")
    coach.key("Ctrl+P")
    user.wait_until(lambda: len(taken) == 2)
    assert (len(taken[0].refs), len(taken[1].records), taken[1].title) == (4, 4, "Cup")
    coach.turn_to("Problems")
    coach.sees("")
    assert coach.button("Crosstable") is None and coach.page.picture().last_move is None  # the answer is not given away
    assert coach.page.table.games.cell(coach.page.table.row, Column.RESULT) == "Position"
    user.click("Solve as puzzles")
    user.go("Games")
    user.click("Enter a game")
    assert taken[2:] == [SolveCollection("Problems"), EnterGame("Problems")]
    user.go("Games")
    coach.turn_to("Cup")
    QTest.keyClicks(coach.page.search.text, "quiet")
    coach.sees("2")
    user.action("Print the Collection…").trigger()
    user.wait_until(lambda: len(taken) == 5)
    assert [record.tags["Round"] for record in taken[4].records] == ["10", "2", "1", "3"]


@pytest.mark.parametrize(("code", "size", "window"), [("tr", 100, (960, 490)), ("ar", 200, (1366, 700))])
def test_it_fits_a_small_window_and_large_text(coach, monkeypatch, code, size, window):
    user = coach.user
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1366, 740))
    try:
        user.settings.set(TEXT_SIZE, size)
        user.rest()
        user.change_language(code)
        user.window.showNormal()
        user.window.setMinimumSize(1, 1)
        user.window.resize(*window)
        coach.sees("10", "2", "1", "3")
        page = coach.page
        assert page.table.games.cell(page.table.row, Column.RESULT) == {"tr": "1–0", "ar": "فاز الأبيض"}[code]
        QTest.keyClick(page.bar.drop_down, Qt.Key.Key_Down)
        coach.sees("")
        user.send(FindPosition(Position.start()))
        QTest.mouseClick(page.search.unfold, LEFT)
        user.wait_for_the_pool()
        for select in page.table.select_one, page.table.selectAll:
            select()
            user.rest()
            assert page.minimumSizeHint().boundedTo(page.size()) == page.minimumSizeHint()
            assert page.table.viewport().height() >= 2 * page.table.rowHeight(0)
    finally:
        set_text_scale(1)


def selected(coach):
    rounds = {row.ref: row.round for row in coach.page.table.games.rows}
    return [rounds[ref] for ref in coach.page.table.selection.refs()]


@contextmanager
def slow_disk():
    """Holds back every reading and change of the collections."""
    release = Event()
    collections_queue.submit(release.wait)
    try:
        yield
    finally:
        release.set()


def test_hundreds_of_selected_games_stay_selected_in_another_order(coach):
    games = [("Ali", "Can", "*", str(number), "2024.01.01", "1. a3-a4") for number in range(1, 301)]
    coach.collections.folder.path("League").write_text(pdn(games))
    rounds = [game[3] for game in games]
    coach.user.send(OpenCollection("League"))
    coach.sees(*rounds)
    coach.key("Ctrl+A")
    coach.click(1, keys=CTRL)
    coach.click_header(Column.ROUND)
    coach.click_header(Column.ROUND)
    coach.sees(*reversed(rounds))
    assert selected(coach) == [number for number in reversed(rounds) if number != "2"]


def test_the_first_game_is_followed_into_a_new_order_only_if_it_was_clicked(coach):
    coach.click_header(Column.ROUND)
    coach.sees("1", "2", "3", "10")
    assert selected(coach) == ["1"]
    coach.click(0)
    coach.click_header(Column.ROUND)
    coach.sees("10", "3", "2", "1")
    assert selected(coach) == ["1"]


def test_a_stray_event_is_named_as_the_reason_for_no_crosstable(coach):
    coach.collections.folder.path("Cup").write_text(pdn(CUP).replace('"Cup"', '"Cu"', 1), encoding="utf-8")
    coach.user.send(OpenCollection("Cup"))
    coach.user.wait_until(lambda: coach.button("Crosstable") is None)
    coach.user.action("Show the Crosstable").trigger()
    assert "“Cup” and “Cu”" in coach.user.dialog().text()


def test_a_tick_outlasts_a_new_order(coach):
    coach.click(0, Column.TICK)
    coach.click_header(Column.ROUND)
    coach.sees("1", "2", "3", "10")
    coach.click(1, Column.TICK)
    assert selected(coach) == ["2", "10"]


def test_a_selected_game_that_is_edited_stays_selected_and_one_that_is_replaced_does_not(coach):
    for place in 0, 1, 3:
        coach.click(place, Column.TICK)
    edited = pdn([*CUP[:3], ("Veli", "Can", "*", "4", "2025.01.01", "1. e3-e4")]).replace("A quiet", "A sharp")
    coach.collections.folder.path("Cup").write_text(edited, encoding="utf-8")
    coach.user.go("Play")
    coach.user.go("Games")
    coach.sees("10", "2", "1", "4")
    assert selected(coach) == ["10", "2"]


def test_no_command_gets_the_game_that_was_selected_before(coach):
    add = coach.user.action("Add to Collection…")
    with slow_disk():
        coach.click(2)
        assert coach.page.document() is None and not add.isEnabled()
    coach.user.wait_until(add.isEnabled)
    assert coach.page.document().record.tags["Round"] == "1"


def test_a_long_change_is_announced_and_undo_does_not_reach_past_it(coach):
    coach.click(0)
    coach.key("Del")
    coach.sees("2", "1", "3")
    with slow_disk():
        coach.key("Del")
        coach.key("Ctrl+Z")
        coach.user.wait_until(lambda: coach.user.window.findChild(Toast, "waiting").isVisible())
    coach.sees("1", "3")
    assert not coach.user.window.findChild(Toast, "waiting").isVisible()
    coach.key("Ctrl+Z")
    coach.sees("2", "1", "3")


def test_ones_own_colour_does_not_hide_the_games_of_a_collection(coach):
    coach.turn_to("")
    coach.user.click("Filters")
    pick(coach.page.search.filters.side, "With White")
    coach.sees()
    coach.turn_to("Cup")
    coach.sees("10", "2", "1", "3")
