import json
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dama_engine import parse_square, square_name, tables
from dama_qt.base.disk import profile_queue
from dama_qt.base.player_file import Experience
from dama_qt.features.learn import teacher
from dama_qt.features.learn.feature import Learn
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Group
from dama_qt.features.learn.page import LearnPage
from dama_qt.features.learn.progress import Progress
from dama_qt.features.learn.teacher import right_move
from dama_qt.game.session import Session
from dama_qt.pages import line_stepper
from dama_qt.pages.exercise import Phase
from dama_qt.pages.requests import OpenLesson
from dama_qt.pages.summaries import LessonSummary


class Pupil:
    def __init__(self, user):
        self.user, self.course = user, user.feature(Learn).course

    @property
    def attempt(self):
        return self.course.attempt

    @property
    def board(self):
        return self.user.board

    @property
    def panel(self):
        return self.user.panel

    def open(self, key):
        self.user.go("Learn")
        tile = next(tile for tile in self.user.page.overview.tiles if tile.lesson.key == key)
        QTest.mouseClick(self.user.page.overview.tabs[tile.lesson.group], Qt.MouseButton.LeftButton)
        assert tile.isVisible()
        QTest.mouseClick(tile, Qt.MouseButton.LeftButton)
        self.user.wait_for_the_pool()

    def play(self, squares):
        self.user.tap(squares)
        self.user.wait_until(lambda: self.attempt.phase != Phase.JUDGING and self.course.stepper.is_at_end)
        self.board.finish_animation()

    def solve(self):
        while self.attempt.is_asking:
            before = self.course.stepper.current
            self.play(" ".join(map(square_name, right_move(self.attempt.exercise, before.game).route)))
            assert self.course.stepper.current is not before

    def finish(self, *, hinted=()):
        """The lesson, from the exercise on the board, with a hint at those places."""
        while True:
            if self.course.place in hinted:
                self.user.click("Hint")
            self.solve()
            if self.course.is_last_exercise:
                return
            self.user.click("Next")

    def sees(self, square):
        return parse_square(square) in self.board.shown_pieces()

    @property
    def hears(self):
        return self.panel.notice.text()


@pytest.fixture
def pupil(user, monkeypatch):
    monkeypatch.setattr(line_stepper, "PAUSE_MS", 0)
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
    QTest.mouseClick(user.page.overview.tabs[Group.RULES], Qt.MouseButton.LeftButton)
    assert user.page.overview.tiles[0].accessibleName() == "The men: 3 of 3 solved"
    user.click("Continue: Set a trap")
    assert pupil.panel.title.text() == "Set a trap"
    assert (user.window.width(), user.window.height()) == (1024, 640)


def test_an_illegal_try_is_explained_and_a_wrong_move_is_answered(user, pupil):
    pupil.open("men")
    user.tap("d3 d2")
    assert pupil.hears == "A man never moves backwards."
    pupil.board.put_back()
    pupil.play("d3 c3")
    assert "to the left" in pupil.hears and pupil.sees("c3")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert pupil.sees("d3") and pupil.board.hasFocus()
    assert not pupil.course.progress.is_solved(pupil.attempt.exercise)


def test_a_refutation_is_played_out_and_taken_back(user, pupil):
    pupil.open("groups")
    pupil.play("f2 f3")
    assert pupil.hears.startswith("Black takes") and not pupil.sees("a4")
    assert pupil.hears.endswith(pupil.attempt.exercise.otherwise)
    user.click("Try again")
    assert pupil.board.shown_pieces() == pupil.attempt.exercise.start.position.pieces()


def test_hints_give_words_then_the_piece_then_the_move(user, pupil, monkeypatch):
    pupil.open("sacrifice")
    arrows = set()
    monkeypatch.setattr(pupil.board, "show_hint", lambda move: move and arrows.add(str(move)))
    user.click("Hint")
    assert pupil.hears == pupil.attempt.exercise.hint and pupil.board.advice.piece is None
    user.click("Hint")
    user.wait_until(lambda: pupil.board.advice.piece == parse_square("g4"))
    assert not arrows
    user.click("Hint")
    user.wait_until(lambda: arrows == {"g4-g5"})


def test_three_kings_are_practised_against_perfect_play(user, pupil):
    pupil.open("three-kings")
    pupil.play("b2 c2")
    assert pupil.hears == "Black takes one king. Now the win is gone: the best defence holds a draw."
    user.click("Try again")
    pupil.play("b2 b1")
    assert pupil.hears == "There was a quicker way, but you can still win in 2 more moves."
    pupil.solve()
    assert pupil.attempt.phase == Phase.SOLVED and pupil.course.stepper.current.game.outcome.result == "1-0"


def test_an_answer_to_an_exercise_that_was_left_is_dropped(user, pupil, qtbot):
    pupil.open("men")
    user.tap("d3 d4")
    pupil.panel.steps[1].click()
    user.wait_for_the_pool()
    assert (pupil.attempt.phase, pupil.hears, pupil.course.place) == (Phase.START, "", 1)
    assert not pupil.course.progress.is_solved(pupil.attempt.exercise)


@pytest.mark.parametrize("stored", [{"later/lesson": {"stars": 3}, "version": 9}, ["odd"], 7])
def test_progress_that_is_not_understood_is_kept(user, pupil, stored):
    user.app.progress.update("lessons", lambda _: stored)
    pupil.open("men")
    pupil.play("d3 d4")
    profile_queue.wait()
    saved = json.loads((user.app.profile / "progress.json").read_text())["lessons"]
    assert saved == {"version": 1, "solved": ["men/forward"], "helped": []} | (
        stored if isinstance(stored, dict) else {"unread": [stored]}
    )


def test_a_tip_of_the_guide_opens_its_lesson(user, pupil):
    user.choose("Guide to Dama")
    guide = user.dialog()
    guide.contents.setCurrentRow(3)
    QApplication.processEvents()
    user.click("Practise this", guide)
    assert pupil.board.isVisible() and pupil.panel.title.text() == "Set a trap" and not user.dialogs()


def test_a_request_with_no_key_opens_the_first_lesson(user, pupil):
    user.send(OpenLesson())
    assert pupil.board.isVisible() and pupil.panel.title.text() == "The men"


def test_a_change_of_language_keeps_the_lesson_in_mid_exercise(user, pupil):
    pupil.open("sacrifice")
    pupil.play("g4 g5")
    user.click("Hint")
    user.wait_until(lambda: pupil.board.advice.piece is not None)
    before, english = (pupil.board.shown_pieces(), pupil.board.advice.piece), pupil.hears
    user.change_language("tr")
    assert (pupil.board.shown_pieces(), pupil.board.advice.piece) == before
    assert pupil.hears not in ("", english)
    pupil.solve()
    assert pupil.attempt.phase == Phase.SOLVED


def test_an_ending_says_that_it_waits_for_the_tables(user, pupil, monkeypatch):
    built, wait = threading.Event(), tables.wait

    def build(rules, on_progress=None, stop=None):
        if on_progress:
            on_progress(0.4)
        built.wait(60)
        wait(rules, stop=stop)

    monkeypatch.setattr(tables, "wait", build)
    user.send(OpenLesson("three-kings"))
    user.wait_until(lambda: "40% done" in pupil.hears)
    assert not pupil.board.takes_input
    built.set()
    user.wait_until(lambda: pupil.hears == "")
    pupil.solve()
    assert pupil.attempt.phase == Phase.SOLVED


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
        online.setattr(Session, "allows_help", False)
        user.session.changed.emit()
        pupil.play("b2 b1")
        user.press("H")
        assert "online game" in pupil.hears and pupil.sees("b2")
        assert not user.action("Analyse").isEnabled()
    user.session.changed.emit()
    pupil.solve()
    assert pupil.attempt.phase == Phase.SOLVED


def test_analysis_takes_the_lesson_on_screen_and_leaves_the_game_alone(user, pupil):
    user.start()
    user.tap("c3 c4")
    pupil.open("sacrifice")
    assert user.page.document().record.end.game == pupil.attempt.exercise.start
    pupil.play("g4 g5")
    user.press("Ctrl+T")
    assert not isinstance(user.page, LearnPage)
    assert list(map(str, user.page.document().current.game.moves)) == ["g4-g5", "h5xf5"]
    assert user.library == [user.moves] == [["c3-c4"]]


def test_a_lesson_can_be_edited_or_played_from(user, pupil):
    pupil.open("sacrifice")
    position = pupil.attempt.exercise.start.position
    user.choose("Play from Here…")
    user.dialog().reject()
    user.press("Ctrl+E")
    assert not isinstance(user.page, LearnPage) and user.page.picture().position == position


def test_the_task_grows_with_the_window(user, pupil):
    pupil.open("men")
    small = pupil.panel.task.fontInfo().pointSizeF()
    user.window.resize(1600, 900)
    user.wait_until(lambda: pupil.panel.task.fontInfo().pointSizeF() > 1.25 * small)


def test_a_long_task_and_a_whole_answer_fit_the_smallest_window(user, pupil):
    pupil.open("trap")
    pupil.play("g2 h2")
    user.rest()
    assert pupil.hears.startswith("Black") and pupil.hears.endswith(pupil.attempt.exercise.otherwise)
    assert all(
        label.height() >= label.heightForWidth(label.width()) for label in (pupil.panel.task, pupil.panel.notice)
    )


def test_a_late_answer_is_said_to_be_on_its_way(user, pupil, monkeypatch):
    gate, answer = threading.Event(), teacher.answer
    monkeypatch.setattr(teacher, "answer", lambda *args: gate.wait(30) and answer(*args))
    pupil.open("men")
    user.tap("d3 d4")
    user.wait_until(lambda: pupil.hears == "Thinking…")
    gate.set()
    user.wait_until(lambda: pupil.hears == pupil.attempt.exercise.done)


@pytest.mark.parametrize(("hinted", "stars"), [((), 3), ((1,), 2), ((0, 2), 1)])
def test_a_lesson_earns_stars_by_the_exercises_solved_without_help(user, pupil, launch, hinted, stars):
    pupil.open("men")
    assert not pupil.panel.stars.isVisible()
    pupil.finish(hinted=hinted)
    assert pupil.panel.stars.isVisible() and pupil.panel.stars.earned == stars
    assert pupil.panel.star_advice.isVisible() == (stars < 3)
    user.click("All lessons")
    assert user.page.overview.tiles[0].stars.earned == stars
    assert user.page.overview.tabs[Group.RULES].accessibleDescription() == f"Stars: {stars} of 24"
    assert Progress(launch().progress).stars(all_lessons()[0]) == stars


def test_starting_over_does_not_undo_a_wrong_move_but_a_second_visit_does(user, pupil):
    pupil.open("men")
    pupil.play("d3 d4")
    user.click("Next")
    pupil.play("d4 c4")
    user.click("Start over")
    pupil.finish()
    assert pupil.panel.stars.earned == 2
    user.click("All lessons")
    pupil.open("men")
    assert pupil.course.place == 1
    pupil.finish(hinted=[2])
    assert pupil.panel.stars.earned == 3


def test_what_was_solved_before_there_were_stars_has_full_credit(user, pupil):
    released = {"version": 1, "solved": ["men/forward", "men/sideways", "men/start", "sacrifice/two"]}
    user.app.progress.update("lessons", lambda _: released)
    summary = user.feature(Learn).summary(user.app.progress.file)
    assert summary == LessonSummary(1, len(all_lessons()), "sacrifice", "Give one, take more")
    pupil.open("men")
    pupil.finish(hinted=[0, 1, 2])
    assert pupil.panel.stars.earned == 3


def test_each_player_has_their_own_stars_and_a_switch_closes_the_lesson(user, pupil):
    progress = user.app.progress
    first, second = progress.file, progress.add("Ayşe")
    pupil.open("men")
    pupil.finish()
    user.click("Next lesson")
    progress.switch_to(second.player)
    user.go("Learn")
    assert user.page.overview.isVisible() and user.page.overview.tiles[0].stars.earned == 0
    pupil.open("men")
    pupil.finish(hinted=[0, 1])
    assert [Progress(file).stars(all_lessons()[0]) for file in (first, second)] == [3, 1]


@pytest.mark.parametrize(
    ("experience", "key"), [(Experience.NEW, "men"), (Experience.PLAYS, "trap"), (Experience.STRONG, "safe-steps")]
)
def test_the_first_lesson_offered_suits_what_the_player_knows(user, pupil, experience, key):
    user.app.progress.answer(experience)
    user.go("Learn")
    assert user.feature(Learn).summary(user.app.progress.file).next_key == key
    shown = [tile.lesson for tile in user.page.overview.tiles if tile.isVisible()]
    assert shown[0].key == key and len({lesson.group for lesson in shown}) == 1
    QTest.mouseClick(user.page.overview.resume, Qt.MouseButton.LeftButton)
    assert pupil.course.lesson.key == key


def test_a_step_beside_the_rings_is_not_called_unsafe_and_an_unsafe_one_is_punished(user, pupil):
    pupil.open("safe-steps")
    pupil.play("e3 e4")
    assert pupil.hears == "Choose a move that ends on one of the rings."
    user.click("Try again")
    pupil.play("a3 a4")
    assert pupil.hears.startswith("Black") and pupil.hears.endswith("That ring is not safe. Try another.")


def test_a_hint_names_its_own_exercises_square(user, pupil):
    pupil.open("between")
    user.click("Hint")
    assert pupil.hears.startswith("Look at the gap on") and "e6" in pupil.hears
