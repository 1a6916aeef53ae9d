"""Time from the start of `dama` to its board's first frame, against another build's, in alternating runs.

    xvfb-run python benchmarks/start.py --against /path/to/other/.venv/bin/dama

Both start as a player starts them, each on a profile of its own. A bundle cannot be timed so: use its --self-check.
"""

import argparse
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

# Python imports this ahead of either build. It waits for the build to import Qt, which each does in its own way.
HOOK = """
import os, sys
del os.environ["PYTHONPATH"]

class Hook:
    def find_spec(self, name, *_):
        if hasattr(sys.modules.get("PySide6.QtWidgets"), "QMainWindow") and name.startswith("dama_qt"):
            sys.meta_path.remove(self)
            import probe

sys.meta_path.insert(0, Hook())
"""
PROBE = """
import json, os, sys, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Probe(QObject):
    def eventFilter(self, viewport, event):
        if event.type() == QEvent.Type.Paint:
            viewport.removeEventFilter(self)
            QApplication.postEvent(self, QEvent(QEvent.Type.User), 1)  # it arrives once the frame is drawn
        return False

    def customEvent(self, event):
        self.frame, self.cpu, self.ticks = time.time(), time.process_time(), [time.thread_time()]
        QTimer(self, interval=1, timeout=self.tick).start()

    def tick(self):
        self.ticks.append(time.thread_time())
        if time.time() > self.frame + float(os.environ["WATCH_S"]):
            stall = max(later - earlier for earlier, later in zip(self.ticks, self.ticks[1:]))
            print(json.dumps([self.frame, self.cpu, stall]), flush=True)
            os._exit(0)

def show(window, show=QMainWindow.show):
    board = window.findChild(sys.modules["dama_qt.board"].BoardView)
    (board.viewport() if hasattr(board, "viewport") else board).installEventFilter(Probe(window))  # 0.1.0 has one
    show(window)

QMainWindow.show = show
"""
FIGURES = "first frame", "CPU time until then", "longest stall after it (CPU)"


def time_start(command: list[str], folder: Path, profile: str, watch_s: float) -> tuple[float, ...]:
    """FIGURES, in milliseconds."""
    (folder / profile / "crash.txt").unlink(missing_ok=True)
    environment = os.environ | {"PYTHONPATH": str(folder), "WATCH_S": str(watch_s)}
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}  # as if installed
    began = time.time()
    done = subprocess.run(
        [*command, "--profile", str(folder / profile)], env=environment, stdout=subprocess.PIPE, check=True, timeout=120
    )
    frame, cpu, stall = json.loads(done.stdout)
    return 1000 * (frame - began), 1000 * cpu, 1000 * stall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", type=shlex.split, metavar="COMMAND", help="the other build's `dama`")
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--lang", default="tr")
    parser.add_argument("--watch", type=float, default=1.2, metavar="S", help="how long to watch for stalls")
    options = parser.parse_args()
    builds = {"this": [str(Path(sys.executable).with_name("dama"))]}
    if options.against:
        builds["other"] = options.against
    runs: dict[str, list[tuple[float, ...]]] = {name: [] for name in builds}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sitecustomize.py").write_text(HOOK)
        Path(folder, "probe.py").write_text(PROBE)
        for _ in range(1 + options.runs):
            for name, command in builds.items():
                runs[name].append(time_start([*command, "--lang", options.lang], Path(folder), name, options.watch))
    for number, figure in enumerate(FIGURES):
        # The first run fills the caches.
        medians = {name: statistics.median(run[number] for run in each[1:]) for name, each in runs.items()}
        ratio = f", ratio {medians['this'] / medians['other']:.2f}" if options.against else ""
        print(f"{figure}: " + ", ".join(f"{name} {median:.0f} ms" for name, median in medians.items()) + ratio)


if __name__ == "__main__":
    main()
