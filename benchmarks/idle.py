"""The app's cost while nothing moves, and its memory over many games (Linux): xvfb-run python benchmarks/idle.py"""

import argparse
import random
import resource
import tempfile
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from dama_qt.app import application
from dama_qt.app.view_commands import MUTED
from dama_qt.app.window import MainWindow
from dama_qt.app.workspace import Workspace
from dama_qt.game.setup import Seat, Setup

IDLE_S = 5


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def play(window: MainWindow, workspace: Workspace, rng: random.Random) -> int:
    """Random moves against level 1, entered on the board. Returns the plies."""
    session, board = workspace.session, window.play.board
    session.new_game(Setup((Seat(), Seat(level=1))))
    while not session.ending:
        if session.awaits_board:
            board.enter(rng.choice(session.end.game.position.legal_moves()))
        wait(0.001)
    return session.end.game.plies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    application.create("en")
    with tempfile.TemporaryDirectory() as folder, closing(Workspace(Path(folder))) as workspace:
        workspace.settings.set(MUTED, True)
        window = MainWindow(workspace)
        window.show()
        for tab in [*window.pages.tabs[1:], window.pages.tabs[0]]:
            tab.trigger()
            wait(2)
            before = time.process_time()
            wait(IDLE_S)
            print(f"idle on {tab.iconText()}: {(time.process_time() - before) / IDLE_S:.2%} of a core", flush=True)
        window.play.board.set_animation_ms(1)
        rng, plies = random.Random(1), 0
        for game in range(1, games + 1):
            plies += play(window, workspace, rng)
            if game % 20 == 0:
                print(f"{game} games, {plies} plies: {resident_mb():.1f} MB", flush=True)
        window.close()


if __name__ == "__main__":
    main()
