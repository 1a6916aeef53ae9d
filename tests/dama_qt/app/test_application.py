"""How a whole run ends."""

import subprocess
import sys

SCRIPT = """
import os, pathlib, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox
from filelock import FileLock
from dama_qt.app import application, dama as running
from dama_qt.ui.language import LANGUAGE
profile, app, begin = pathlib.Path(sys.argv[1]), application.create(), running.Dama.begin

def die():
    os.kill(os.getpid(), 9)  # as at a logoff. On Windows, os._exit unloads the libraries first, and can hang there

def begin_and_act(dama):
    begin(dama)
    QTimer.singleShot(0, lambda: act(dama.services, dama.services.session))

running.Dama.begin = begin_and_act
{}
sys.exit(application.run(app, profile, None, "en"))
"""


def run(profile, acts):
    command = [sys.executable, "-c", SCRIPT.format(acts), profile]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_an_error_in_a_change_of_language_saves_tells_and_ends_the_app(tmp_path):
    acts = """
def act(services, session):
    session.play(session.end.game.position.parse_move("a3-a4"))
    session.end.comment = "not saved yet"
    running.MainWindow = lambda *_: {}["no window"]
    services.settings.set(LANGUAGE, "tr")
    watch.start(50)

def look():
    if isinstance(box := app.activeModalWidget(), QMessageBox):
        print("errors.log" in box.text(), bool(FileLock(profile / "running.lock", blocking=False).acquire()))
        box.close()

watch = QTimer(timeout=look)
"""
    done = run(tmp_path, acts)
    assert (done.returncode, done.stdout) == (1, "True True\n"), done.stderr
    assert "no window" in (tmp_path / "errors.log").read_text("utf-8")
    assert "not saved yet" in next(tmp_path.glob("games/*.pdn")).read_text("utf-8")


def test_a_profile_that_cannot_be_written_is_told_and_logged_elsewhere(tmp_path):
    (tmp_path / "file").touch()
    acts = """
import tempfile
tempfile.tempdir = str(profile.parents[1])
act = lambda *_: watch.start(50)

def look():
    if isinstance(box := app.activeModalWidget(), QMessageBox):
        print("settings.json" in box.text(), flush=True)
        die()

watch = QTimer(timeout=look)
"""
    assert run(tmp_path / "file" / "profile", acts).stdout == "True\n"
    assert "profile" in next(tmp_path.glob("dama-*/errors.log")).read_text("utf-8")


def test_a_logoff_is_not_taken_for_a_crash(tmp_path):
    acts = """
def act(services, session):
    print((profile / "crash.txt").exists(), app.desktopFileName(), flush=True)
    app.aboutToQuit.connect(die)
    app.quit()
"""
    assert run(tmp_path, acts).stdout == "True Dama\n"
    assert not (tmp_path / "crash.txt").exists()
