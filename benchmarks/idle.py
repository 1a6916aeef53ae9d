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
from dama_qt.app.dama import Dama
from dama_qt.app.services import Services
from dama_qt.board import BoardView
from dama_qt.document.document import Document
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import new_record
from dama_qt.ui.appearance import MUTED
from dama_qt.ui.language import install_language

IDLE_S = 5


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def play(board: BoardView, services: Services, rng: random.Random) -> int:
    """Random moves against level 1, entered on the board. Returns the plies."""
    session = services.session
    services.documents.play(Document(new_record(Setup((Seat(), Seat(level=1))))))
    while not session.ending:
        if session.awaits_board:
            board.enter(rng.choice(session.end.game.position.legal_moves()))
        wait(0.001)
    return session.end.game.plies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    application.create()
    install_language("en")
    with tempfile.TemporaryDirectory() as folder, closing(Dama(Services(Path(folder)))) as dama:
        dama.services.settings.set(MUTED, True)
        dama.start()
        play_page, *others = dama.window.pages.actions_by_feature.values()
        for place in *others, play_page:
            place.trigger()
            wait(2)
            before = time.process_time()
            wait(IDLE_S)
            print(f"idle on {place.iconText()}: {(time.process_time() - before) / IDLE_S:.2%} of a core", flush=True)
        board = dama.services.screen.page.board
        board.set_animation_ms(1)
        rng, plies = random.Random(1), 0
        for game in range(1, games + 1):
            plies += play(board, dama.services, rng)
            if game % 20 == 0:
                print(f"{game} games, {plies} plies: {resident_mb():.1f} MB", flush=True)
        dama.window.close()


if __name__ == "__main__":
    main()
