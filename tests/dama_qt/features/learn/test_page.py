import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dama_engine import parse_square, square_name
from dama_qt.features.learn.course import Phase
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Group
from dama_qt.features.learn.progress import Progress
from dama_qt.features.learn.teacher import right_move
from dama_qt.game.session import GameSession


class Pupil:
    def __init__(self, user):
        self.user, self.learning = user, user.window.learning
        self.course, self.panel = self.learning.course, self.learning.page.panel
        self.board = user.board = self.learning.page.board
        self.board.set_animation_ms(0)
        self.learning.page.pause.setInterval(0)

    def open(self, key):
        self.user.click("Learn")
        tile = next(tile for tile in self.learning.overview.tiles if tile.lesson.key == key)
        QTest.mouseClick(tile, Qt.MouseButton.LeftButton)
        QApplication.processEvents()

    def play(self, squares):
        self.user.tap(squares)
        self.user.wait_until(lambda: self.course.phase != Phase.JUDGING and not self.course.sequel)

    def solve(self):
        while self.course.phase == Phase.ASKING:
            before = self.course.node
            self.play(" ".join(map(square_name, right_move(self.course.exercise, before.game).route)))
            assert self.course.node is not before

    def sees(self, square):
        return parse_square(square) in self.board.shown_pieces()

    @property
    def hears(self):
        return self.panel.notice.text()


@pytest.fixture
def pupil(user):
    return Pupil(user)


def test_the_rules_are_played_through_and_remembered_without_a_clean_exit(user, pupil, launch):
    rules = [lesson for lesson in all_lessons() if lesson.group == Group.RULES]
    user.click("Learn")
    user.click("Start the first lesson")
    for lesson in rules:
        for exercise in lesson.exercises:
            assert pupil.panel.task.text() == exercise.task
            pupil.solve()
            assert pupil.hears == exercise.done
            user.click("Next lesson" if exercise is lesson.exercises[-1] else "Next")
    assert Progress(launch().progress).lesson_to_continue() is all_lessons()[len(rules)]
    user.click("All lessons")
    assert pupil.learning.overview.tiles[0].accessibleName() == "The men: 3 of 3 solved"
    user.click("Continue: Set a trap")
    assert pupil.panel.title.text() == "Set a trap"
    assert (user.window.width(), user.window.height()) == (1024, 640)


def test_an_illegal_try_is_explained_and_a_wrong_move_is_answered(user, pupil):
    pupil.open("men")
    user.tap("d3 d2")
    assert pupil.hears == "A man never moves backwards."
    pupil.board.cancel_entry()
    pupil.play("d3 c3")
    assert "to the left" in pupil.hears and pupil.sees("c3")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert pupil.sees("d3") and pupil.board.hasFocus()
    assert not pupil.course.progress.is_solved(pupil.course.exercise)


def test_a_refutation_is_played_out_and_taken_back(user, pupil):
    pupil.open("groups")
    pupil.play("f2 f3")
    assert pupil.hears.startswith("Black takes") and not pupil.sees("a4")
    assert pupil.hears.endswith(pupil.course.exercise.otherwise)
    user.click("Try again")
    assert pupil.board.shown_pieces() == pupil.course.exercise.start.position.pieces()


def test_hints_give_words_then_the_piece_then_the_move(user, pupil):
    pupil.open("sacrifice")
    user.click("Hint")
    assert pupil.hears == pupil.course.exercise.hint and pupil.board.advice.piece is None
    user.click("Hint")
    user.wait_until(lambda: pupil.board.advice.piece == parse_square("g4"))
    assert not pupil.board.advice.routes
    user.click("Hint")
    user.wait_until(lambda: pupil.board.advice.routes == ((parse_square("g4"), parse_square("g5")),))


def test_three_kings_are_practised_against_perfect_play(user, pupil):
    pupil.open("three-kings")
    pupil.play("b2 c2")
    assert pupil.hears == "Black takes one king. Now the win is gone: the best defence holds a draw."
    user.click("Try again")
    pupil.play("b2 b1")
    assert pupil.hears == "There was a quicker way, but you can still win in 2 more moves."
    pupil.solve()
    assert pupil.course.phase == Phase.SOLVED and pupil.course.node.game.outcome.result == "1-0"


def test_an_answer_to_an_exercise_that_was_left_is_dropped(user, pupil, qtbot):
    pupil.open("men")
    user.tap("d3 d4")
    pupil.panel.steps[1].click()
    user.wait_for_the_pool()
    assert (pupil.course.phase, pupil.hears, pupil.course.place) == (Phase.ASKING, "", 1)
    assert not pupil.course.progress.is_solved(pupil.course.exercise)


@pytest.mark.parametrize("stored", [{"later/lesson": {"stars": 3}, "version": 9}, ["odd"], 7])
def test_progress_that_is_not_understood_is_kept(user, pupil, stored):
    user.workspace.progress.update("lessons", lambda _: stored)
    pupil.open("men")
    pupil.play("d3 d4")
    saved = json.loads((user.workspace.profile / "progress.json").read_text())["lessons"]
    assert saved == {"version": 1, "solved": ["men/forward"]} | (
        stored if isinstance(stored, dict) else {"unread": [stored]}
    )


def test_a_tip_of_the_guide_opens_its_lesson(user, pupil):
    user.window.help.guide.trigger()
    guide = user.dialog()
    guide.contents.setCurrentRow(3)
    QApplication.processEvents()
    user.click("Practise this", guide)
    assert pupil.board.isVisible() and pupil.panel.title.text() == "Set a trap" and not user.dialogs()


def test_a_first_start_offers_the_rules_once_and_gives_way_to_play(user):
    learning = user.window.learning
    assert learning.welcome is None
    user.workspace.begin()
    assert learning.welcome.isVisible() and user.board.hasFocus()
    user.tap("c3 c4")
    assert not learning.welcome.isVisible()
    user.start()
    user.workspace.begin()
    assert not learning.welcome.isVisible()


def test_the_offer_leads_to_the_first_lesson(user, pupil):
    user.workspace.begin()
    user.click("Learn the rules")
    assert pupil.board.isVisible() and pupil.panel.title.text() == "The men"


@pytest.mark.parametrize(
    ("fen", "taps", "line"),
    [
        ("W:Wd4,b2:Be4,d3,g7", "d4 d2", "A man never captures backward."),
        ("W:Wd4,b2:Be4,d3,g7", "d4 d3", "A man never captures backward."),
        ("B:Wc5,d6:Bd5,h7", "d5 d7", "A man never captures backward."),
        ("W:Wc3:Bd3,e2,e4,f3,h7", "c3 e3 e1", "A man never captures backward."),
        ("W:Wd4,b2:Be4,c5,g7", "d4 b6", "Pieces move along rows and columns, never diagonally."),
        ("W:Wd4,b2:Be4,g7", "d4 c5", "Pieces move along rows and columns, never diagonally."),
        ("W:WKd4:Bb4,e4,f6,f2", "d4 f4 a4", "Between two jumps a king never turns straight back."),
        ("W:WKd2,a3:Bd5,d6,g2", "d2 d7", "A king cannot jump two pieces that stand together."),
        ("W:Wd2,h2:Bd3,c4,e4,f5,a7", "d2 b4", "You must take three pieces, with the man on d2."),
    ],
)
def test_a_piece_that_must_capture_hears_which_rule_its_try_breaks(user, fen, taps, line):
    user.start(fen)
    user.tap(taps)
    assert user.panel.status.text() == line


def test_an_ending_waits_for_an_online_game_to_end(user, pupil, monkeypatch):
    pupil.open("three-kings")
    with monkeypatch.context() as online:
        online.setattr(GameSession, "allows_help", False)
        user.session.changed.emit()
        pupil.play("b2 b1")
        user.press("H")
        assert "online game" in pupil.hears and pupil.sees("b2")
    user.session.changed.emit()
    pupil.solve()
    assert pupil.course.phase == Phase.SOLVED


def test_study_takes_the_lesson_on_show_and_a_set_up_is_filed_once(user, pupil):
    pupil.open("trap")
    user.press("Ctrl+T")
    assert user.window.study.board.shown_pieces() == pupil.course.exercise.start.position.pieces()
    assert user.library == []
    for _ in range(3):
        user.press("Ctrl+E")
        user.click("Study from here")
    assert user.library == [[]]


def test_the_task_grows_with_the_window(user, pupil):
    pupil.open("men")
    small = pupil.panel.task.fontInfo().pointSizeF()
    user.window.resize(1600, 900)
    user.wait_until(lambda: pupil.panel.task.fontInfo().pointSizeF() > 1.25 * small)


def test_a_long_task_and_a_whole_answer_fit_the_smallest_window(user, pupil):
    pupil.open("trap")
    pupil.play("g2 h2")
    user.rest()
    assert pupil.hears.startswith("Black") and pupil.hears.endswith(pupil.course.exercise.otherwise)
    assert all(
        label.height() >= label.heightForWidth(label.width()) for label in (pupil.panel.task, pupil.panel.notice)
    )
