import errno
import gc
import weakref
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QLocale, Qt, QTranslator
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from dama_engine import DamaError, Position, Side
from dama_engine.pdn import read_games
from dama_qt.features.puzzles import dates
from dama_qt.features.puzzles.trainer import Mode
from dama_qt.game.setup import Setup, TimeControl
from dama_qt.ui.language import current_language, install_language, stored_language
from dama_qt.ui.wording import error_text, system_text

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # offscreen, of a pop-up menu


def choose(qtbot, shell, name):
    old, menu = shell.window, shell.window.languages.menu
    menu.popup(old.pos())
    action = next(each for each in menu.actions() if each.text() == name)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    qtbot.waitUntil(lambda: shell.window is not old)


def play(session, move):
    session.play(session.end.game.position.parse_move(move))


def test_the_language_changes_in_the_middle_of_a_timed_game(qtbot, shell, workspace):
    session = workspace.session
    session.new_game(Setup(time_control=TimeControl(300)))
    play(session, "a3-a4")
    shell.window.play.flip()
    size, old = shell.window.size(), weakref.ref(shell.window)
    choose(qtbot, shell, "العربية")
    window = shell.window
    assert window.isVisible() and window.isRightToLeft() and window.play.isVisible() and window.play.board.is_flipped
    assert window.height() == size.height() and session.clock.running == Side.BLACK
    assert window.play.board.shown_pieces() == session.end.game.position.pieces()
    assert "Language" in window.languages.menu.title() and QLocale().toString(10) == "10"
    box = QMessageBox(QMessageBox.Icon.NoIcon, "", "", QMessageBox.StandardButton.Cancel)
    assert "Cancel" not in box.buttons()[0].text()
    assert stored_language(workspace.profile) == "ar"
    play(session, "h6-h5")  # a slot of the old window would raise
    gc.collect()
    assert old() is None


def test_the_page_and_its_work_stay(qtbot, shell, workspace):
    workspace.session.new_game(Setup())
    play(workspace.session, "a3-a4")
    shell.window.study.study.show(workspace.session.record.root)
    shell.window.pages.show_page(shell.window.editor)
    shell.window.editor.draft.clear()
    choose(qtbot, shell, "Türkçe")
    assert current_language() == "tr" and not shell.window.isRightToLeft()
    assert shell.window.editor.isVisible() and not shell.window.editor.draft.pieces
    assert shell.window.study.study.current is workspace.session.record.root


def test_the_exercise_stays(qtbot, shell):
    shell.window.learning.open("men")
    shell.window.learning.course.begin(1)
    exercise = shell.window.learning.course.exercise
    choose(qtbot, shell, "Türkçe")
    learning = shell.window.learning
    assert learning.page.isVisible() and learning.course.exercise == exercise
    assert learning.page.board.shown_pieces() == exercise.start.position.pieces()


def test_a_puzzle_goes_on_and_another_still_waits_behind_its_tab(qtbot, shell, monkeypatch):
    monkeypatch.setattr(dates, "today", lambda: date(2030, 1, 1))
    shell.window.pages.show_page(shell.window.puzzles.page)
    waiting = shell.window.puzzles.trainer.attempt
    waiting.hint()
    shell.window.puzzles.trainer.begin(Mode.DAILY)
    daily, old = shell.window.puzzles.trainer.attempt, weakref.ref(shell.window.puzzles.page)
    daily.hint()
    choose(qtbot, shell, "Türkçe")
    puzzles = shell.window.puzzles
    assert puzzles.trainer.attempt is daily and not puzzles.trainer.is_daily_done
    assert puzzles.page.board.shown_pieces() == daily.start.game.position.pieces()
    standing = puzzles.trainer.ledger.standing
    puzzles.solution.trigger()
    assert puzzles.next.isVisible() and puzzles.trainer.ledger.standing == standing
    puzzles.next.trigger()
    gc.collect()
    assert puzzles.trainer.attempt is waiting and old() is None


def test_english_counts_one_in_the_singular(english):
    assert [QApplication.translate("GamesModel", "%n games", None, n) for n in (1, 2)] == ["1 game", "2 games"]


@pytest.mark.parametrize(("asked", "spoken"), [(["de-DE", "tr-TR"], "tr"), (["ar-EG"], "ar"), (["de-DE"], "en")])
def test_the_first_of_the_systems_languages_that_we_have_is_taken(english, monkeypatch, asked, spoken):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: asked)
    install_language("")
    assert current_language() == spoken and QLocale().zeroDigit() == "0"


@given(st.binary(max_size=20) | st.sampled_from([b"[]", b'{"language": []}', b'{"language": "xx"}', b"[" * 9999]))
def test_unsound_settings_name_no_language(tmp_path_factory, data):
    (profile := tmp_path_factory.getbasetemp()).joinpath("settings.json").write_bytes(data)
    assert stored_language(profile) == ""


def test_errors_are_translated_down_to_their_causes(english):
    class Marking(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, source, *_):
            return f"<{source}>" if context.endswith("Errors") else None

    install_language("ar")
    QApplication.installTranslator(marking := Marking())
    with pytest.raises(DamaError) as illegal:
        Position.start().parse_move("a4-a5")
    assert error_text(illegal.value) == "<there is no piece on \u200f\u2068a4\u2069>"
    assert error_text(next(read_games('[GameType "0"]\n*')).error).endswith("<this is <chess>, not Turkish draughts>>")
    assert error_text(OSError(errno.ENOSPC, "in any words")) == "<No space left on device>"
    assert system_text("database or disk is full") == "<No space left on device>"
    QApplication.removeTranslator(marking)
