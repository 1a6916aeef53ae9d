import random
from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QMenu, QToolButton, QWidget

from dama_engine import Level, square_name
from dama_engine.pdn import read_games
from dama_qt.app.first_frame import show_first_frame
from dama_qt.app.window import MainWindow
from dama_qt.game.engine_service import EngineService
from dama_qt.ui.icons import icon

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
STARTS = [None, None, "W:Wb3,c3,Kb5:Bc5,d6,e6,g6,h6,a7,c7,e7,h7", "B:WKa1,c6,d7,e4:Bb2,c2,Kh8,f5", "W:Wa3,h2:Ba4,a6,h7"]


class Monkey:
    def __init__(self, user, searches, seed, path):
        self.user, self.searches, self.path = user, searches, path
        self.random = random.Random(seed)
        self.saves = 0
        self.study = user.window.study
        self.study.board.set_animation_ms(10)

    @property
    def position(self):
        return (self.study.study if self.study.isVisible() else self.user.session).current.game.position

    def turn_page(self):
        window = self.user.window
        page = self.random.choice([window.play, window.play, window.study, window.study, window.editor])
        window.pages.show_page(page)

    def annotate(self):
        board, panel = self.study.board, self.study.panel
        if self.study.isVisible():
            for act in QTest.mousePress, QTest.mouseRelease:
                act(board.viewport(), RIGHT, pos=board.square_center(self.random.randrange(64)))
            QTest.keyClicks(panel.comment, self.random.choice(["}", "[%x", " a"]))
            QTest.mouseClick(panel.moves.viewport(), LEFT, pos=QPoint(*self.random.choices(range(1, 200), k=2)))

    def rearrange(self):
        session, study = self.user.session, self.study.study
        was_in_progress, end = study.is_in_progress, session.end
        self.random.choice(self.user.window.studying.on_page).trigger()
        assert session.end is end or not was_in_progress

    def set_up(self):
        window = self.user.window
        if window.editor.isVisible():
            for act in QTest.mousePress, QTest.mouseRelease:
                act(window.editor.board, LEFT, pos=window.editor.board.square_center(self.random.randrange(64)))
            self.random.choice([window.positions.study_position, window.sharing.copy_fen]).trigger()
        elif self.random.random() < 0.2:
            window.positions.set_up.trigger()

    def move(self):
        if moves := self.position.legal_moves():
            route = self.random.choice(moves).route
            self.user.tap(*map(square_name, route[: self.random.choice([1, 2, 99, 99, 99, 99])]))

    def poke(self):
        viewport = self.user.board.viewport()
        point = QPoint(self.random.randrange(viewport.width()), self.random.randrange(viewport.height()))
        self.random.choice([QTest.mouseClick, QTest.mouseDClick])(viewport, LEFT, pos=point)

    def drag(self):
        """Something else happens while the piece is in the air."""
        board = self.user.board
        if moves := self.position.legal_moves():
            start, landing = map(board.square_center, self.random.choice(moves).route[:2])
            QTest.mousePress(board.viewport(), LEFT, pos=start)
            QTest.mouseMove(board.viewport(), landing)
            self.random.choice([self.command, self.pause, self.pause])()
            QTest.mouseRelease(board.viewport(), LEFT, pos=landing)

    def command(self):
        window = self.user.window
        others = [window.commands.rematch, window.commands.hint, window.view.flip, window.browsing.last]
        others += [window.view.notation, window.positions.study_game]
        self.random.choice([*window.commands.in_game, *window.browsing.steps, *others]).trigger()

    def answer(self):
        question = self.user.panel.question
        if question.isVisible():
            QTest.mouseClick(self.random.choice([question.yes, question.no, question.no]), LEFT)

    def browse(self):
        QTest.mouseClick(self.user.panel.moves.viewport(), LEFT, pos=QPoint(*self.random.choices(range(1, 200), k=2)))

    def new_game(self):
        white, black = self.random.choice([("", Level.HARD), (Level.EASY, "Ayşe"), ("<b>x", "y")])
        self.user.start(self.random.choice(STARTS), white=white, black=black)
        if self.random.random() < 0.5:
            self.user.session.record.tags["TimeControl"] = "600+5"
            self.user.session.start(self.user.session.record)

    def save(self):
        assert self.user.window.files.save_to(self.path)
        [saved] = read_games(self.path.read_bytes())
        assert saved.record == self.user.session.record
        self.saves += 1

    def open(self):
        if self.saves:
            self.user.window.files.open(self.path)

    def hold_searches(self):
        self.random.choice([self.searches.hold, self.searches.release, self.searches.release])()

    def pause(self):
        QTest.qWait(self.random.choice([0, 1, 5, 20]))


@pytest.mark.parametrize("seed", range(3))
def test_thousands_of_random_actions_leave_the_board_equal_to_the_game(user, searches, tmp_path, monkeypatch, seed):
    monkeypatch.setattr(EngineService, "timed_move", lambda service, game, level, *_: service.move(game, level))
    monkey = Monkey(user, searches, seed, tmp_path / "game.pdn")
    weights = {"move": 30, "pause": 22, "command": 16, "poke": 8, "drag": 6, "answer": 5, "hold_searches": 5}
    weights |= {"browse": 2, "save": 2, "new_game": 2, "open": 1}
    weights |= {"turn_page": 4, "rearrange": 10, "annotate": 4, "set_up": 3}
    page = user.window.study
    seen = Counter()
    for step, name in enumerate(monkey.random.choices(list(weights), list(weights.values()), k=1500), 1):
        seen["animating"] += user.board.is_animating
        seen["searching"] += bool(user.session.mover and not user.session.mover.uses_board)
        seen["in a variation"] += not page.study.current.is_main_line
        user.board = page.board if page.isVisible() else user.window.play.board
        getattr(monkey, name)()
        assert page.study.current in user.session.record.root.walk()
        assert user.session.end is user.session.record.end
        assert user.session.current in user.session.line
        if step % 25 == 0:
            searches.release()
            user.wait_until(lambda: not user.window.files.opener.is_busy)  # or the game may yet change
            user.session.unpause()
            for board, cursor in (user.window.play.board, user.session), (page.board, page.study):
                if board is page.board and not page.isVisible():
                    continue  # it catches up when it is shown
                user.board = board
                QTest.keyClick(user.board, Qt.Key.Key_Escape)  # puts back a half-entered route
                user.settle()
                assert user.board.shown_pieces() == cursor.current.game.position.pieces(), step
    assert not user.dialogs()
    assert seen["animating"] > 50
    assert seen["searching"] > 20
    assert seen["in a variation"] > 20


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (800, 1000)])
def test_everything_fits_and_the_board_is_the_largest_thing(user, size):
    user.start("W:Wa3:Ba4,h7", white="W" * 300)
    user.tap("a3 a5")
    user.window.resize(*size)
    user.rest()
    page, board = user.window.play, user.board.geometry()
    assert user.panel.end.isVisible()
    assert (user.window.width(), user.window.height()) == size
    assert board.width() == board.height() > user.panel.width()
    assert page.rect().contains(board.united(user.panel.geometry()))
    assert not board.intersects(user.panel.geometry())
    for page in user.window.play, user.window.study, user.window.editor:
        user.window.pages.show_page(page)
        assert page.panel.minimumSizeHint().height() <= page.panel.height()
        assert page.board.width() > page.panel.width()


def test_the_page_on_show_takes_the_keys(user):
    user.start()
    user.tap("a3 a4")
    page, back = QWidget(), QAction("Back", user.window)
    user.window.pages.add_tab(icon("library"), "Other")
    user.window.pages.add(page, [back])
    user.rest()
    assert not back.isEnabled()
    user.click("Other")
    user.press("Ctrl+Z")
    assert page.isVisible()
    assert back.isEnabled()
    assert user.moves == ["a3-a4"]
    user.click("Play")
    assert not user.window.commands.redo.isEnabled()
    user.press("Ctrl+Z")
    assert user.moves == []


def test_no_key_has_two_commands_and_every_button_has_a_name(user):
    for page in user.window.play, user.window.study, user.window.editor:
        user.window.pages.show_page(page)
        actions = [a for a in user.window.findChildren(QAction) if not a.actionGroup() or a.actionGroup().isEnabled()]
        keys = [key.toString() for action in actions for key in action.shortcuts()]
        assert len(keys) == len(set(keys))
        assert all(button.text() for button in page.findChildren(QAbstractButton) if button.isVisible())


def test_no_menu_underlines_a_letter_twice(user):
    for menu in user.window.menuBar().findChildren(QMenu):
        letters = [action.text().partition("&")[2][:1].lower() for action in menu.actions() if "&" in action.text()]
        assert len(letters) == len(set(letters)), menu.title()


def test_the_tabs_are_all_of_one_width(user):
    tabs = user.window.pages.tabs
    buttons = [each for each in user.window.pages.findChildren(QToolButton) if each.defaultAction() in tabs]
    assert len(buttons) == len(tabs)
    assert len({button.width() for button in buttons}) == 1


def test_a_window_shown_early_ends_up_like_one_built_whole(qtbot, workspace, rest):
    def look(window):
        tops = window.menuBar(), window.play.panel
        sizes = [each.fontInfo().pixelSize() for top in tops for each in top.findChildren(QWidget)]
        return sizes, [(action.text(), action.isEnabled()) for action in window.findChildren(QAction)]

    def show(window):
        window.resize(1920, 1080)
        show_first_frame(window)
        boards.append(window.play.board.geometry())

    boards = []
    qtbot.addWidget(whole := MainWindow(workspace))
    show(whole)
    qtbot.addWidget(early := MainWindow(workspace, show))
    rest()
    assert [*boards, early.play.board.geometry()] == [boards[0]] * 3
    assert [sorted(each) for each in look(early)] == [sorted(each) for each in look(whole)]
