import errno
import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dama_engine import Rules, tables

START = "Work out five-piece endings"


class Builder:
    """Builds half of a rule set's tables, and the rest when it is let."""

    def __init__(self):
        self.shares, self.may_finish, self.error = dict.fromkeys(Rules, 0.0), False, None

    def __call__(self, rules, on_progress, stop):
        if self.error:
            raise self.error
        self.shares[rules] = 0.5
        on_progress(0.5)
        while not (self.may_finish or stop.is_set()):
            time.sleep(0.005)
        if not stop.is_set():
            self.shares[rules] = 1.0


@pytest.fixture
def builder(monkeypatch):
    builder = Builder()
    monkeypatch.setattr(tables, "build_five", builder)
    monkeypatch.setattr(tables, "five_built", builder.shares.get)
    return builder


def open_tab(user):
    user.press("Ctrl+,")
    bar = user.dialog().tabs.tabBar()
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(bar.count() - 1).center())
    return user.dialog()


def shows(dialog, text):
    return any(text in label.text() and label.isVisible() for label in dialog.findChildren(QLabel))


def test_one_button_builds_stops_and_continues_and_the_dialog_may_close_meanwhile(builder, user):
    dialog = open_tab(user)
    assert shows(dialog, f"{sum(tables.MEGABYTES.values())} MB")
    user.click(START, dialog)
    user.wait_until(lambda: shows(dialog, "Working… 25.0%"))
    user.click("Stop", dialog)
    assert shows(dialog, "Stopped at 25.0%. The work done so far is kept.")
    user.click("Continue", dialog)
    user.click("Close", dialog)
    dialog = open_tab(user)
    assert shows(dialog, "Working…")
    builder.may_finish = True
    user.wait_until(lambda: shows(dialog, "Dama knows every five-piece ending."))
    assert not shows(dialog, "It can work out")


def test_less_than_a_percent_of_earlier_work_shows(builder, user):
    builder.shares[Rules.TUDAF] = 0.009
    assert shows(open_tab(user), "Stopped at 0.4%")


@pytest.mark.parametrize(
    ("number", "text"), [(errno.ENOSPC, "disk is too full"), (errno.ENOMEM, "memory"), (errno.EACCES, "denied")]
)
def test_a_failure_names_its_cause_and_can_be_tried_again(builder, user, number, text):
    builder.error, dialog = OSError(number, ""), open_tab(user)
    user.click(START, dialog)
    user.wait_until(lambda: shows(dialog, text))
    builder.error = None
    user.click(START, dialog)
    user.wait_until(lambda: shows(dialog, "Working… 25.0%"))
