"""Files that the system hands to the running app."""

import pytest
from PySide6.QtWidgets import QLineEdit

from dama_engine.pdn import read_games

MOVES = ["c3-c4", "d3-d4", "e3-e4"]


@pytest.fixture
def files(tmp_path):
    for move in MOVES:
        (tmp_path / f"{move}.pdn").write_text(f"1. {move} *")
    return sorted(tmp_path.glob("*.pdn"))


def shows(user, file):
    return lambda: file.name in user.window.windowTitle()


def test_the_title_names_the_file_on_screen_and_marks_its_edits(user, files):
    user.dama.open_file(files[0])
    user.wait_until(shows(user, files[0]))
    assert "*" not in user.window.windowTitle()
    user.press("End")
    user.tap("h6 h5")
    assert "c3-c4.pdn*" in user.window.windowTitle()
    user.go("Play")
    assert user.window.windowTitle() == "Dama"


def test_a_file_that_comes_during_save_as_leaves_it_its_own_game(user, files, tmp_path):
    user.start()
    user.tap("a3 a4")
    user.choose("Save As")
    dialog = user.dialog()
    user.dama.open_file(files[0])
    user.wait_for_the_pool()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "mine.pdn"))
    dialog.accept()
    user.wait_until(shows(user, files[0]))
    user.documents.save_now()
    assert "1. a3-a4" in (tmp_path / "mine.pdn").read_text()


def test_an_opening_file_outlasts_a_change_of_language(user, files):
    user.dama.open_file(files[0])
    user.change_language("tr")
    user.wait_until(shows(user, files[0]))


def test_files_opened_together_are_all_imported_even_through_a_change_of_language(user, files):
    for file in files:
        user.dama.open_file(file)
    user.change_language("tr")
    user.wait_until(lambda: len(user.app.collections.names) == 1)
    (collection,) = (user.app.profile / "collections").glob("*.pdn")
    assert sorted(str(game.record.end.move) for game in read_games(collection.read_bytes())) == MOVES
    assert user.moves == []
    user.dama.open_file(files[1])
    user.wait_until(shows(user, files[1]))
