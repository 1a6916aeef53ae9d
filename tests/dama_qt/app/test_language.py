import errno
import gc
import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QMessageBox, QToolButton

from dama_engine import DamaError, Position, Side
from dama_engine.pdn import read_games
from dama_qt.features.puzzles.feature import Puzzles
from dama_qt.game.setup import TimeControl
from dama_qt.pages.requests import OpenLesson
from dama_qt.ui.language import LANGUAGE, current_language, install_language, stored_language
from dama_qt.ui.wording import error_text, system_text

pytestmark = pytest.mark.usefixtures("english")


def test_the_language_changes_in_the_middle_of_a_timed_game(user):
    user.start(time_control=TimeControl(300))
    user.tap("a3 a4")
    user.press("F")
    height, old = user.window.height(), weakref.ref(user.window)
    user.settings.set(LANGUAGE, "ar")
    user.wait_until(lambda: user.window is not old())
    assert user.window.isVisible() and user.window.isRightToLeft() and user.board.isVisible() and user.board.is_flipped
    assert user.window.height() == height and user.session.clock.running == Side.BLACK
    assert user.sees_the_game and QLocale().toString(10) == "10"
    assert any("Language" in button.text() for button in user.window.findChildren(QToolButton) if button.isVisible())
    box = QMessageBox(QMessageBox.Icon.NoIcon, "", "", QMessageBox.StandardButton.Cancel)
    assert "Cancel" not in box.buttons()[0].text()
    user.documents.save_now()
    assert stored_language(user.app.profile) == "ar"
    user.tap("h6 h5")  # a slot of the old window would raise
    assert len(user.moves) == 2
    gc.collect()
    assert old() is None


def test_every_page_keeps_its_work(user):
    def shown(number):
        user.press(f"Ctrl+{number}")
        user.wait_until(lambda: user.board.takes_input and not user.board.is_animating)
        return user.board.shown_pieces()

    user.start()
    user.tap("a3 a4", "h6 h5")
    user.press("Ctrl+T")
    user.press("Left")
    user.tap("g6 g5")
    user.send(OpenLesson("men"))
    before = [shown(number) for number in (1, 2, 3, 5)]
    user.press("Ctrl+E")
    user.press("Space")
    user.press("Del")
    draft = user.page.picture().position
    user.change_language("tr")
    assert current_language() == "tr" and not user.window.isRightToLeft()
    assert user.page.picture().position == draft != user.session.end.game.position
    user.documents.activate(user.documents.tabs[0])
    assert [shown(number) for number in (1, 2, 3, 5)] == before
    assert len({frozenset(pieces.items()) for pieces in before}) == 4


def test_a_puzzle_goes_on_and_another_still_waits_behind_its_tab(user):
    def ask_hint():
        user.wait_until(lambda: user.page.hint.isEnabled() and not user.board.is_animating)
        user.press("H")

    trainer, old = user.feature(Puzzles).trainer, weakref.ref(user.go("Puzzles"))
    waiting = trainer.attempt
    ask_hint()
    user.click("Daily")
    ask_hint()
    daily, pieces = trainer.attempt, user.board.shown_pieces()
    user.change_language("tr")
    assert trainer.attempt is daily is not waiting and not trainer.rating.standing.is_daily_solved
    assert user.board.shown_pieces() == pieces
    standing = trainer.rating.standing
    user.press("S")
    user.wait_until(user.page.next.isVisible)
    assert trainer.rating.standing == standing
    user.press("1")
    gc.collect()
    assert trainer.attempt is waiting and old() is None


@pytest.mark.parametrize("code", ["en", "tr", "ar"])
def test_no_two_commands_share_a_key_or_an_underlined_letter_and_every_button_has_a_name(user, code):
    user.start()
    user.tap("a3 a4")
    user.change_language(code)
    clashes = set()
    for key in "1", "2", "3", "4", "5", "1 T", "G", "E":
        for each in key.split():
            user.press(f"Ctrl+{each}")
        window = user.window
        buttons = [button for button in window.findChildren(QAbstractButton) if button.isVisible()]
        buttons = [button for button in buttons if not isinstance(button.parent(), QLineEdit)]  # Qt's own
        actions = {*window.actions(), *(action for button in buttons for action in button.actions())}
        keys = [each for action in actions if action.isVisible() for each in action.shortcuts()]
        keys += [QKeySequence.mnemonic(action.text()) for action in window.menuBar().actions()]
        groups = [[each.toString() for each in keys]]
        for menu in window.menus.menus.values():
            texts = [action.text() for action in menu.actions() if action.isVisible() and "&" in action.text()]
            groups.append([f"{menu.title()}: {QKeySequence.mnemonic(text).toString()}" for text in texts])
        clashes |= {(key, name) for group in groups for name in group if group.count(name) > 1}
        assert [each for each in buttons if not (each.text() or each.accessibleName() or each.toolTip())] == []
    assert sorted(clashes) == []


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
