import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from dama_qt.app.error_log import MAX_BYTES, ErrorLog
from dama_qt.app.faults import Faults
from dama_qt.base.jobs import JobRunner


def fail(*_):
    raise RuntimeError("a fault of ours")


def boxes(user):
    return [box for box in user.window.findChildren(QMessageBox) if box.isVisible()]


@pytest.fixture
def faults(user, monkeypatch):
    monkeypatch.setattr("dama_qt.app.faults.SAVE_INTERVAL_MS", 0)
    faults = Faults(ErrorLog(user.app.profile))
    faults.watch(user.dama)
    return faults


def test_errors_from_anywhere_save_the_game_and_are_told_once(qtbot, faults, user, monkeypatch):
    session, log = user.session, user.app.profile / "errors.log"
    user.start()
    session.play(session.end.game.position.parse_move("a3-a4"))
    session.end.comment = "not saved yet"
    with faults.catching(), monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)  # as in a windowed bundle
        for _ in range(20):
            QTimer.singleShot(0, fail)
        JobRunner(user.app.workers, user.window).ask(lambda _: 1 / 0)
        (thread := threading.Thread(target=lambda: {}["in a thread"])).start()
        thread.join()  # while the job keeps it from collecting garbage
        qtbot.waitUntil(lambda: log.exists() and log.read_text("utf-8").count("=== v1") == 3)
        qtbot.waitUntil(lambda: bool(boxes(user)))
        qtbot.wait(20)
    assert all(name in log.read_text("utf-8") for name in ("a fault of ours", "ZeroDivisionError", "KeyError"))
    (box,) = boxes(user)
    assert "Your game is saved" in box.text() and str(log) in box.text()
    assert box.close()
    assert "not saved yet" in next(user.documents.library.folder.glob("*.pdn")).read_text("utf-8")


def test_a_failed_save_and_a_failed_log_are_not_passed_off_as_done(qtbot, faults, user, monkeypatch):
    (user.app.profile / "errors.log").mkdir()
    with faults.catching(), monkeypatch.context() as patch:
        patch.setattr("tempfile.tempdir", str(user.app.profile / "missing"))
        patch.setattr("dama_qt.document.autosave.write_game", lambda _: 1 / 0)
        QTimer.singleShot(0, fail)
        qtbot.waitUntil(lambda: bool(boxes(user)))
    assert "may not be saved" in boxes(user)[0].text() and "log could not be written" in boxes(user)[0].text()


def test_a_later_error_that_stops_the_saving_is_told_even_as_a_repeat(qtbot, faults, user, monkeypatch):
    session = user.session
    user.start()
    with faults.catching(), monkeypatch.context() as patch:
        QTimer.singleShot(0, fail)
        qtbot.waitUntil(lambda: bool(boxes(user)))
        assert "Your game is saved" in boxes(user)[0].text()
        patch.setattr("dama_qt.document.autosave.write_game", fail)
        QTimer.singleShot(0, lambda: session.play(session.end.game.position.parse_move("a3-a4")))
        qtbot.waitUntil(lambda: ["may not be saved" in box.text() for box in boxes(user)] == [True])
        boxes(user)[0].close()
        with qtbot.waitSignal(user.documents.in_play.about_to_save):
            QTimer.singleShot(0, fail)
        with qtbot.assertNotEmitted(user.documents.in_play.about_to_save, wait=30):
            assert not boxes(user)


def test_the_log_stays_small_and_keeps_the_newest(tmp_path):
    log = ErrorLog(tmp_path)
    for number in range(60):
        log.write("ş" * 100_000 + f"\udc80 entry {number}")
        assert log.path.stat().st_size <= 1.1 * MAX_BYTES  # logging counts a new entry's letters, not its bytes
    text = log.path.read_text(encoding="utf-8")
    assert text.startswith("=== v1") and "entry 59" in text
    assert sorted(path.name for path in tmp_path.iterdir()) == ["errors.log", "errors.log.1"]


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
    assert "Fatal Python error: Aborted" in (tmp_path / "errors.log").read_text("utf-8")
