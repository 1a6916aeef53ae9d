import os
import subprocess
import sys

import pytest

from dama_engine import Level, Rules, Side
from dama_qt.endgames.builder import WISH
from dama_qt.helpers.entry import TABLES, command


@pytest.fixture
def folder(user, tmp_path, monkeypatch):
    monkeypatch.setenv("DAMA_TABLES", str(tmp_path / "tables"))
    user.workspace.tables.pieces = 3
    return tmp_path / "tables"


@pytest.fixture
def strip(user):
    return user.window.endgames.strip


def accept(user, strip):
    user.window.endgames.offer.trigger()
    user.click("Build", strip)


def lose(user):
    user.start(black=Level.EASY)
    user.session.resign(Side.WHITE)


def test_the_strip_does_not_grow_a_small_window(user, strip, folder):
    user.window.resize(1016, 600)
    user.window.endgames.offer.trigger()
    user.rest()
    assert strip.accept.isVisible() and user.window.height() == 600


def test_the_offer_comes_once_after_a_game_and_not_at_the_first_start(user, strip, folder):
    tables = user.workspace.tables
    tables.begin(0)
    user.wait_until(lambda: user.workspace.settings.get(WISH) == "unasked")
    lose(user)
    assert not strip.isVisible()
    tables.begin(0)
    assert not strip.isVisible()
    lose(user)
    assert strip.isVisible()
    user.click("Not now", strip)
    tables.begin(0)
    lose(user)
    assert not strip.isVisible()


def test_both_sets_are_built_and_a_later_start_mends_one(user, strip, folder, launch, qtbot):
    accept(user, strip)
    user.wait_until(lambda: "ready" in strip.text.text(), timeout=60_000)
    paths = [folder / f"{rules}-2v1.table" for rules in Rules]
    sound = [path.read_bytes() for path in paths]
    paths[1].write_bytes(sound[1][:-1] + bytes([sound[1][-1] ^ 1]))
    tables = launch().tables
    tables.pieces = 3
    with qtbot.waitSignal(tables.finished, timeout=60_000):
        tables.begin(0)
    assert [path.read_bytes() for path in paths] == sound
    user.click("Close", strip)
    user.window.endgames.offer.trigger()
    assert strip.isVisible() and "ready" in strip.text.text() and not strip.accept.isVisible()


def test_cancel_stops_the_build_for_good(user, strip, folder):
    accept(user, strip)
    user.click("Cancel", strip)
    user.workspace.tables.close()
    assert (strip.isVisible(), user.workspace.settings.get(WISH)) == (False, "no")
    assert not list(folder.glob("*2v1*"))


@pytest.mark.skipif(sys.platform == "win32", reason="the system words it differently")
def test_a_failure_gives_its_cause(user, strip, folder):
    folder.write_text("in the way")
    user.workspace.tables.pieces = 4
    accept(user, strip)
    user.wait_until(lambda: "could not be built: File exists." in strip.text.text(), timeout=60_000)


def test_a_helper_that_cannot_start_is_reported(user, strip, folder, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(folder / "missing"))
    accept(user, strip)
    user.wait_until(lambda: "could not be built" in strip.text.text())


def test_the_helper_has_low_priority_and_ends_with_its_input(folder):
    with subprocess.Popen(command(TABLES), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as helper:
        helper.stdin.write(b"4\n")
        assert helper.stdout.readline().strip() == b"0"
        assert sys.platform == "win32" or os.getpriority(os.PRIO_PROCESS, helper.pid) >= 19
        helper.stdin.close()
        assert helper.wait(60) == 0
    assert not list(folder.glob("*3v1*"))
