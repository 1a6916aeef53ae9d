import json
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QTabBar

from dama_engine.online import Problem
from dama_qt.app.services import Services
from dama_qt.features.online import connection
from dama_qt.features.online.chat import Chat
from dama_qt.features.online.feature import Online
from dama_qt.game.online_settings import LOOPBACK_ONLY
from dama_qt.ui.appearance import MUTED


class MemoryProcess(QObject):
    """Takes the network process's commands and gives its reports, with no process and no socket."""

    line_read = Signal(bytes)
    ended = Signal(str)

    def __init__(self, network, _name, parent):
        super().__init__(parent)
        self.network, self.other, self.call = network, None, 0

    def start(self):
        pass

    def close(self):
        if other := self.other:
            self.other = other.other = None
            other.report("down")

    stop = close

    def write(self, line):
        command = json.loads(line)
        match command["command"]:
            case "open":
                self.close()
                self.call = command["call"]
                self.network.open(self, command["code"])
            case "send" if self.other and self.network.is_up:
                self.network.on_send(self, json.loads(command["text"]))
                self.other.report("message", text=command["text"])
            case "redial" if self.other and self.network.is_up:
                self.network.cut()
                self.network.restore()
            case "close":
                self.close()

    def report(self, event, **values):
        line = json.dumps({"event": event, "call": self.call, **values}).encode() + b"\n"
        QTimer.singleShot(0, self, partial(self.line_read.emit, line))


class MemoryNetwork:
    CODE = "1234567890"

    def __init__(self):
        self.ends, self.is_up = [], True
        self.on_send = lambda process, message: None

    def open(self, process, code):
        process.report("notice", text="Welcome to the <b>club</b>")
        if code is None:
            self.ends = [process]
            process.report("code", code=self.CODE, addresses=[])
        elif code == self.CODE:
            self.ends.append(process)
            self.ends[0].other, process.other = process, self.ends[0]
            self.restore()
        else:
            process.report("failed", problem=Problem.WRONG_CODE, detail="")
            self.ends[0].report("failed", problem=Problem.GUESSED, detail="")

    def cut(self):
        self.is_up = False
        for end in self.ends:
            end.report("down")

    def restore(self):
        self.is_up = True
        for end in self.ends:
            end.report("up", connection=1, relayed=True)


@pytest.fixture
def network(monkeypatch):
    """Without this fixture, the apps start real network processes."""
    network = MemoryNetwork()
    monkeypatch.setattr(connection, "Subprocess", partial(MemoryProcess, network))
    return network


@pytest.fixture
def sit(qapp, qtbot, tmp_path, searches, english, user_class):
    """Starts an app on the profile of that name, after closing the one that ran there."""
    running = {}

    class Friend(user_class):
        def until(self, holds):
            self.wait_until(lambda: bool(holds()))

        @property
        def online(self):
            return self.feature(Online).connection

        @property
        def chat(self):
            return self.page.findChildren(Chat)[-1]

        @property
        def tabs(self):
            return self.panel.findChild(QTabBar)

        @property
        def text(self):
            return "\n".join(label.text() for label in self.window.findChildren(QLabel) if label.isVisible())

        def open_tab(self, index):
            self.rest()
            QTest.mouseClick(self.tabs, Qt.MouseButton.LeftButton, pos=self.tabs.tabRect(index).center())

        def get_code(self, *clicks):
            (self.play_a_friend if clicks[0] == "Invite a friend" else self.click)(clicks[0])
            dialog = self.dialog()
            for text in (*clicks[1:], "Get a code"):
                self.click(text, dialog)
            self.until(dialog.findChild(QLabel, "code").isVisible)
            return dialog.findChild(QLabel, "code").text()

        def enter(self, code):
            if not self.dialogs():
                self.play_a_friend("Join")
            self.dialog().code.setText(code)
            self.click("Join", self.dialog())

        def meet(self, guest, *clicks):
            if guest.online.can_continue:
                guest.click("Enter a code")
            else:
                guest.play_a_friend("Join")
            guest.enter(self.get_code(*clicks))
            self.until(lambda: self.online.is_up and guest.online.is_up)

        def move(self, squares, other):
            plies = len(self.moves)
            self.tap(squares)
            self.until(lambda: len(other.moves) == len(self.moves) == plies + 1)
            self.until(lambda: not self.board.is_animating and not other.board.is_animating)

        def resign(self):
            self.click("Resign")
            self.click("Resign", self.panel.question)

    def close(name):
        if friend := running.pop(name, None):
            friend.quit()
            friend.app.deleteLater()
            qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def sit(name, shown=None):
        close(name)
        (profile := tmp_path / name).mkdir(exist_ok=True)
        settings = {"version": 1, MUTED.key: True, "new_game.name": shown or name, LOOPBACK_ONLY.key: True}
        (profile / "settings.json").write_text(json.dumps(settings))
        running[name] = friend = Friend(qtbot, Services(profile))
        friend.window.resize(1024, 600)
        return friend

    yield sit
    for name in list(running):
        close(name)


@pytest.fixture
def pair(network, sit):
    white, black = sit("Ayşe"), sit("Sami", "<b>Sami")
    white.meet(black, "Invite a friend", "More options", "10+5")
    return white, black
