"""How a whole run ends."""

import subprocess
import sys

SCRIPT = """
import os, pathlib, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox
from dama_qt.app import application
from dama_qt.app import window_owner as shell
from dama_qt.game.setup import Setup
from dama_qt.base.locks import Lock
profile, app, build = pathlib.Path(sys.argv[1]), application.create("en"), shell.MainWindow

def start(workspace, show_early):
    window = build(workspace, show_early)
    QTimer.singleShot(0, lambda: act(window, workspace.session))
    return window

shell.MainWindow = start
{}
sys.exit(application.run(app, profile, None, "en"))
"""


def run(profile, acts):
    command = [sys.executable, "-c", SCRIPT.format(acts), profile]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_an_error_in_a_change_of_language_saves_tells_and_ends_the_app(tmp_path):
    acts = """
def act(window, session):
    session.new_game(Setup())
    session.play(session.end.game.position.parse_move("a3-a4"))
    session.end.comment = "not saved yet"
    shell.MainWindow = lambda *_: {}["no window"]
    window.languages.chosen.emit("tr")
    watch.start(50)

def look():
    if isinstance(box := app.activeModalWidget(), QMessageBox):
        print("errors.log" in box.text(), Lock.take(profile / "running.lock") is not None)
        box.close()

watch = QTimer(timeout=look)
"""
    done = run(tmp_path, acts)
    assert (done.returncode, done.stdout) == (1, "True True\n"), done.stderr
    assert "no window" in (tmp_path / "errors.log").read_text()
    assert "not saved yet" in next(tmp_path.glob("games/*.pdn")).read_text()


def test_a_logoff_is_not_taken_for_a_crash(tmp_path):
    acts = """
def act(window, session):
    print((profile / "crash.txt").exists(), app.desktopFileName(), flush=True)
    app.aboutToQuit.connect(lambda: os._exit(0))
    app.quit()
"""
    assert run(tmp_path, acts).stdout == "True Dama\n"
    assert not (tmp_path / "crash.txt").exists()
