"""What the parts of library.py share. It runs under the first release's Python too."""

import json
import resource
import sys
import time
from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer

FRAME_MS = 16


def timed(start: Callable[[], object], is_done: Callable[[], object]) -> dict[str, float]:
    """The gaps are those between the ticks of a timer that asks for one every frame."""
    ticks, cpu = [time.perf_counter()], [time.process_time()]
    loop, timer = QEventLoop(), QTimer(interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)

    def tick() -> None:
        ticks.append(time.perf_counter())
        cpu.append(time.process_time())
        if is_done():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    start()
    loop.exec()
    timer.stop()
    gaps = sorted(1000 * (b - a) for a, b in pairwise(ticks))
    return {
        "s": ticks[-1] - ticks[0],
        "cpu_s": cpu[-1] - cpu[0],
        "gap_p99_ms": gaps[len(gaps) * 99 // 100],
        "gap_max_ms": gaps[-1],
        "gap_max_cpu_ms": max(1000 * (b - a) for a, b in pairwise(cpu)),  # what a busy machine does not lengthen
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10)),
    }


def report(what: str, figures: dict[str, float]) -> None:
    print(json.dumps([what, figures]), flush=True)
