"""Times the app on a large file and a large library, by the wall clock: python benchmarks/library.py [GAMES]"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from replay import DISTINCT_GAMES, random_game

from dama_engine import Position
from dama_engine.pdn import read_games
from dama_qt.app import application
from dama_qt.app.window import MainWindow
from dama_qt.app.workspace import Workspace
from dama_qt.features.library.game_picker import GamePicker

REPEATS = 5


def timed(start: Callable[[], object], is_done: Callable[[], object]) -> tuple[float, float, float]:
    """Seconds, seconds of CPU, and the longest that the window went without its event loop."""
    ticks, cpu = [time.perf_counter()], time.process_time()
    loop, timer = QEventLoop(), QTimer(interval=4)

    def tick() -> None:
        ticks.append(time.perf_counter())
        if is_done():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    start()
    loop.exec()
    timer.stop()
    return ticks[-1] - ticks[0], time.process_time() - cpu, max(b - a for a, b in pairwise(ticks))


def show(what: str, figures: tuple[float, ...]) -> None:
    print("{}: {:.0f} ms, {:.0f} ms of CPU, longest stall {:.0f} ms".format(what, *(1000 * f for f in figures)))


def measure(window: MainWindow, path: Path, count: int, middle: Position) -> None:
    page = window.games.page
    show("list the file", timed(partial(window.files.open, path), lambda: window.findChild(GamePicker)))
    window.findChild(GamePicker).reject()
    importing = partial(window.files.importer.start, [path])
    show("import and index it", timed(importing, lambda: len(page.list.games.rows) == count))
    for what, text in (
        ("a player in every game", "isik"),
        ("a position in every game", Position.start().fen),
        ("a position at ply 40", middle.fen),
        ("an event", "game 777"),
    ):
        runs = []
        for _ in range(REPEATS):
            timed(partial(page.search.text.setText, "nobody"), lambda: not page.list.games.rows)
            runs.append(timed(partial(page.search.text.setText, text), lambda: page.list.games.rows))
        show(
            f"search {what} ({len(page.list.games.rows)} found)", tuple(map(statistics.median, zip(*runs, strict=True)))
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=10_000)
    count = parser.parse_args().games
    rng = random.Random(1)
    games = [random_game(rng, number) for number in range(DISTINCT_GAMES)]
    middle = list(next(read_games(games[0])).record.root.line())[39].game.position
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application.create("en")
    with tempfile.TemporaryDirectory() as folder, closing(Workspace(Path(folder, "profile"))) as workspace:
        path = Path(folder, "games.pdn")
        path.write_text("".join(f'[Round "{n}"]\n{games[n % len(games)]}' for n in range(count)), encoding="utf-8")
        window = MainWindow(workspace)
        window.show()
        timed(int, window.isVisible)
        measure(window, path, count, middle)
        window.close()


if __name__ == "__main__":
    main()
