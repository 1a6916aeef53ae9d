"""What is there at the first frame, and what comes after it."""

import gc
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from shiboken6 import delete

from dama_engine import Rules, parse_square, tables
from dama_qt.app.dama import Dama
from dama_qt.pages.page import Page


@pytest.fixture
def dama(services, monkeypatch):
    monkeypatch.setattr(tables, "prepare", lambda *_: None)
    dama = Dama(services)
    yield dama
    dama.delete_window()
    dama.close()
    delete(dama)


def test_the_board_takes_clicks_at_the_first_frame_and_stays_in_its_place(qtbot, dama, rest):
    window, board, places = dama.window, dama.services.screen.page.board, []

    def play():
        places.append((board.mapTo(window, board.rect().topLeft()), board.size()))
        for square in "a3", "a4":
            QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.square_center(parse_square(square)))

    window.resize(1920, 1080)
    window.painted.connect(play)
    with qtbot.waitSignal(dama.begun):
        dama.start()
    rest()
    assert str(dama.services.session.end.game.moves[0]) == "a3-a4"
    assert places == [(board.mapTo(window, board.rect().topLeft()), board.size())]
    assert window.findChildren(Page) == [dama.services.screen.page]


def test_a_start_gets_the_tables_unasked(qtbot, dama, monkeypatch):
    asked = []
    monkeypatch.setattr("dama_qt.app.dama.TABLES_AFTER_START_MS", 0)
    monkeypatch.setattr(tables, "prepare", lambda rules, _stop: gc.isenabled() or asked.extend(rules))
    dama.start()
    assert not asked
    qtbot.waitUntil(lambda: asked == [Rules.TUDAF, Rules.CASUAL])


def test_the_first_frame_imports_no_other_page_and_no_heavy_package(tmp_path):
    script = """
import os, sys
from dama_qt.app.dama import Dama
from dama_qt.main import main
Dama.begin = lambda _: (print(*sys.modules, flush=True), os._exit(0))
main(["--profile", sys.argv[1]])
"""
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True, timeout=60)
    modules = set(done.stdout.split())
    assert {name for name in modules if name.startswith("dama_qt.features") and name.endswith(".page")} == {
        "dama_qt.features.play.page"
    }, done.stderr
    heavy = {"dama_engine.coach", "dama_engine.online", "PySide6.QtNetwork", "PySide6.QtMultimedia", "PIL", "sqlite3"}
    assert not modules & {*heavy, "PySide6.QtPrintSupport", "dama_qt.features.paper.printouts"}
