"""The window while the profile cannot be written to."""

import errno
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from dama_engine.pdn import read_games
from dama_qt.base import disk


@pytest.fixture
def full_disk(user, monkeypatch):
    """Four of six plies are unsaved. Returns the function that frees the disk."""
    user.start()
    user.tap("a3 a4", "h6 h5")
    user.documents.save_now()
    is_full = [True]

    def unless_full(write):
        def guarded(path, *arguments, **options):
            if is_full and path.is_relative_to(user.app.profile):
                raise OSError(errno.ENOSPC, "No space left on device")
            return write(path, *arguments, **options)

        return guarded

    monkeypatch.setattr(Path, "write_bytes", unless_full(Path.write_bytes))
    monkeypatch.setattr(disk, "write_file", unless_full(disk.write_file))
    user.tap("b3 b4", "g6 g5", "a2 a3", "h7 h6")
    assert "No space left" in user.dialog().text()
    user.click("OK", user.dialog())
    return is_full.clear


def save_as(user, path):
    field = user.dialog().findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)


def plies_in(path):
    return [game.record.end.game.plies for game in read_games(path.read_bytes())]


def test_a_notice_stands_on_every_page_until_a_save_works(user, full_disk, tmp_path):
    user.go("Learn")
    user.dama.change_language("tr")
    user.dama.change_language("en")
    user.wait_until(user.window.save_warnings.isVisible)
    assert "settings.json" in user.dialog().text()
    user.click("OK", user.dialog())
    user.click("Save Elsewhere…")
    save_as(user, tmp_path / "mine.pdn")
    assert plies_in(tmp_path / "mine.pdn") == [6]
    assert user.window.save_warnings.isVisible()
    full_disk()
    user.go("Play")
    user.tap("c3 c4")
    user.wait_until(user.window.save_warnings.isHidden)
    assert user.library == [user.moves]


def test_quit_offers_to_save_elsewhere_and_stays_until_that_works(user, full_disk, tmp_path):
    user.press("Ctrl+Q")
    user.click("Cancel", user.dialog())
    assert user.window.isVisible() and not user.dialogs()
    user.press("Ctrl+Q")
    user.click("Save Elsewhere…", user.dialog())
    save_as(user, user.app.profile / "mine.pdn")
    assert "was not saved" in user.dialog().text()
    user.click("OK", user.dialog())
    assert user.window.isVisible()
    user.press("Ctrl+Q")
    user.click("Save Elsewhere…", user.dialog())
    save_as(user, tmp_path / "mine.pdn")
    user.wait_until(user.window.isHidden)
    assert plies_in(tmp_path / "mine.pdn") == [6]


def test_the_player_may_quit_without_saving(user, full_disk):
    user.press("Ctrl+Q")
    user.click("Quit Without Saving", user.dialog())
    user.wait_until(user.window.isHidden)


def test_quit_asks_nothing_once_the_disk_has_room(user, full_disk):
    full_disk()
    user.press("Ctrl+Q")
    assert user.window.isHidden() and user.library == [user.moves]
