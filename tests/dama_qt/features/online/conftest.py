import json

import pytest
from online_harness import Network
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dama_qt.app.view_commands import MUTED
from dama_qt.app.window import MainWindow
from dama_qt.app.workspace import Workspace


@pytest.fixture(scope="module")
def network():
    with Network() as network:
        yield network


@pytest.fixture
def sit(qapp, qtbot, tmp_path, network, user):
    """Starts an app on the profile of that name, after closing the one that ran there."""
    running = {}

    class Friend(type(user)):
        def until(self, holds):
            self.wait_until(lambda: bool(holds()))

        @property
        def text(self):
            return "\n".join(label.text() for label in self.window.findChildren(QLabel) if label.isVisible())

        def open_tab(self, index):
            tabs = self.panel.record.tabs
            self.rest()
            QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(index).center())

        def get_code(self, *clicks):
            self.click(clicks[0])
            dialog = self.dialog()
            for text in (*clicks[1:], "Get a code"):
                self.click(text, dialog)
            self.until(dialog.findChild(QLabel, "code").isVisible)
            return dialog.findChild(QLabel, "code").text()

        def enter(self, code):
            if not self.dialogs():
                self.click("Join")
            self.dialog().code.setText(code)
            self.click("Join", self.dialog())

        def meet(self, guest, *clicks):
            guest.click("Enter a code" if guest.workspace.online.can_continue else "Join")
            guest.enter(self.get_code(*clicks))
            self.until(lambda: self.workspace.online.is_up and guest.workspace.online.is_up)

        def move(self, squares, other):
            plies = len(self.moves)
            self.tap(squares)
            self.until(lambda: len(other.moves) == len(self.moves) == plies + 1)
            QTest.qWait(30)

    def close(name):
        if friend := running.pop(name, None):
            friend.window.close()
            friend.workspace.close()
            friend.window.deleteLater()
            qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            friend.workspace.deleteLater()
            qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def sit(name, shown=None):
        close(name)
        route = network.route(relay_only=True)
        online = {f"online.{key}": value for key, value in vars(route).items()} | {"online.loopback_only": True}
        (profile := tmp_path / name).mkdir(exist_ok=True)
        settings = {"version": 1, MUTED.key: True, "new_game.name": shown or name, **online}
        (profile / "settings.json").write_text(json.dumps(settings))
        workspace = Workspace(profile)
        window = MainWindow(workspace)
        window.resize(1024, 600)
        window.play.board.set_animation_ms(10)
        window.show()
        running[name] = Friend(qtbot, workspace, window)
        return running[name]

    network.proxy.is_open = True
    yield sit
    for name in list(running):
        close(name)


@pytest.fixture
def pair(sit):
    white, black = sit("Ayşe"), sit("Sami", "<b>Sami")
    white.meet(black, "Invite a friend", "10+5")
    return white, black
