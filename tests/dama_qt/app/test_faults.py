import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from dama_qt.app.error_log import MAX_BYTES, ErrorLog
from dama_qt.app.faults import Faults
from dama_qt.base.jobs import JobRunner
from dama_qt.game.setup import Setup


def fail(*_):
    raise RuntimeError("a fault of ours")


def boxes(shell):
    return [box for box in shell.window.findChildren(QMessageBox) if box.isVisible()]


@pytest.fixture
def faults(shell, workspace, monkeypatch):
    monkeypatch.setattr("dama_qt.app.faults.REST_MS", 0)
    faults = Faults(ErrorLog(workspace.profile))
    faults.guard(workspace, shell)
    return faults


def test_errors_from_anywhere_save_the_game_and_are_told_once(qtbot, faults, shell, workspace, monkeypatch):
    session, log = workspace.session, workspace.profile / "errors.log"
    session.new_game(Setup())
    session.play(session.end.game.position.parse_move("a3-a4"))
    session.end.comment = "not saved yet"
    with faults.catching(), monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)  # as in a windowed bundle
        for _ in range(20):
            QTimer.singleShot(0, fail)
        JobRunner(workspace.workers, shell.window).ask(lambda _: 1 / 0)
        threading.Thread(target=lambda: {}["in a thread"]).start()
        qtbot.waitUntil(lambda: log.exists() and log.read_text().count("=== v1") == 3)
        qtbot.waitUntil(lambda: bool(boxes(shell)))
        qtbot.wait(20)
    assert all(name in log.read_text() for name in ("a fault of ours", "ZeroDivisionError", "KeyError"))
    (box,) = boxes(shell)
    assert "Your game is saved" in box.text() and str(log) in box.text()
    assert box.close()
    assert "not saved yet" in next(workspace.library_folder.folder.glob("*.pdn")).read_text()


def test_a_failed_save_and_a_failed_log_are_not_passed_off_as_done(qtbot, faults, shell, workspace, monkeypatch):
    (workspace.profile / "errors.log").mkdir()
    with faults.catching(), monkeypatch.context() as patch:
        patch.setattr("dama_qt.document.autosave.write_game", lambda _: 1 / 0)
        QTimer.singleShot(0, fail)
        qtbot.waitUntil(lambda: bool(boxes(shell)))
    assert "may not be saved" in boxes(shell)[0].text() and "log could not be written" in boxes(shell)[0].text()


def test_a_later_error_that_stops_the_saving_is_told_even_as_a_repeat(qtbot, faults, shell, workspace, monkeypatch):
    session = workspace.session
    session.new_game(Setup())
    with faults.catching(), monkeypatch.context() as patch:
        QTimer.singleShot(0, fail)
        qtbot.waitUntil(lambda: bool(boxes(shell)))
        assert "Your game is saved" in boxes(shell)[0].text()
        patch.setattr("dama_qt.document.autosave.write_game", fail)
        QTimer.singleShot(0, lambda: session.play(session.end.game.position.parse_move("a3-a4")))
        qtbot.waitUntil(lambda: ["may not be saved" in box.text() for box in boxes(shell)] == [True])
        boxes(shell)[0].close()
        with qtbot.waitSignal(session.sending):
            QTimer.singleShot(0, fail)
        with qtbot.assertNotEmitted(session.sending, wait=30):
            assert not boxes(shell)


def test_the_log_stays_small_and_keeps_the_newest(tmp_path):
    log = ErrorLog(tmp_path)
    for number in range(60):
        log.write("ş" * 100_000 + f"\udc80 entry {number}")
        assert log.path.stat().st_size <= MAX_BYTES
    text = log.path.read_text(encoding="utf-8")
    assert text.startswith("=== v1") and "entry 58" in text and "entry 59" in text


def test_a_hard_crash_is_in_the_log_at_the_next_start(tmp_path):
    script = """
import os, pathlib, sys
from dama_qt.app.error_log import ErrorLog
log = ErrorLog(pathlib.Path(sys.argv[1]))
print(log.watch_for_crash(), flush=True)
os.abort() if sys.argv[2] == "crash" else log.close()
"""
    commands = ([sys.executable, "-c", script, tmp_path, end] for end in ("crash", "quit", "quit"))
    said = [subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout for command in commands]
    assert said == ["False\n", "True\n", "False\n"]
    assert "Fatal Python error: Aborted" in (tmp_path / "errors.log").read_text()
