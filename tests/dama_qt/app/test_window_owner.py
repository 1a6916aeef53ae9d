"""Files that the system hands to the running app."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from dama_qt.game.setup import Setup

MOVES = ["c3-c4", "d3-d4", "e3-e4"]


@pytest.fixture
def files(tmp_path):
    for move in MOVES:
        (tmp_path / f"{move}.pdn").write_text(f"1. {move} *")
    return sorted(tmp_path.glob("*.pdn"))


@pytest.fixture
def save_as(shell, workspace):
    workspace.session.new_game(Setup())
    workspace.session.play(workspace.session.end.game.position.parse_move("a3-a4"))
    shell.window.files.save_as.trigger()
    return shell.window.findChild(QFileDialog)


def test_a_file_waits_for_save_as_which_saves_its_own_game(qtbot, shell, workspace, files, save_as, tmp_path):
    shell.open(files[0])
    qtbot.waitUntil(shell.window.files.opener.toast.isVisible)
    field = save_as.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(tmp_path / "mine.pdn"))
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert "1. a3-a4" in (tmp_path / "mine.pdn").read_text()
    qtbot.waitUntil(lambda: workspace.document.path == files[0])


def test_a_waiting_file_outlasts_a_change_of_language(qtbot, shell, workspace, files, save_as):
    shell.open(files[0])
    qtbot.waitUntil(shell.window.files.opener.toast.isVisible)
    shell.change_language("tr")
    qtbot.waitUntil(lambda: workspace.document.path == files[0])


def test_a_game_that_cannot_wait_closes_save_as(workspace, save_as):
    assert save_as.isVisible()
    workspace.session.rematch()
    assert not save_as.isVisible()


def test_files_opened_together_are_all_imported(qtbot, shell, workspace, files):
    record = workspace.session.record
    with qtbot.waitSignal(shell.window.files.importer.ended):
        for file in files:
            shell.open(file)
    kept = "".join(path.read_text() for path in workspace.library_folder.folder.glob("*.pdn"))
    assert all(move in kept for move in MOVES) and workspace.session.record is record
    shell.open(files[1])
    qtbot.waitUntil(lambda: workspace.document.path == files[1])


def test_an_import_outlasts_a_change_of_language(qtbot, shell, workspace, files):
    shell.window.files.importer.start(files[:1])
    shell.window.files.importer.start(files[1:])  # waits its turn, so only the new window can read it
    shell.change_language("tr")
    qtbot.waitUntil(lambda: not shell.window.files.importer.unfinished)
    kept = "".join(path.read_text() for path in workspace.library_folder.folder.glob("*.pdn"))
    assert [kept.count(f"1. {move}") for move in MOVES] == [1, 1, 1]
