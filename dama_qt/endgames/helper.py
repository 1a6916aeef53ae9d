"""The process that builds the tables. It reads a piece count, and writes the thousandths done, a line each.

It writes nothing while the tables on disk are sound. A failure's cause is the last line of standard error.
"""

import os
import sys
import threading
from functools import partial

from dama_engine import Rules
from dama_engine.tables import table_set
from dama_qt.helpers.entry import lower_priority


def main() -> None:
    lower_priority()
    if not (order := sys.stdin.readline()):
        return
    unwanted = threading.Event()
    threading.Thread(target=_await_end, args=(unwanted,), daemon=True).start()
    reported = -1

    def report(sets_done: int, share: float) -> None:
        nonlocal reported
        if unwanted.is_set():
            os._exit(0)  # here, no file is half written
        if (done := int(1000 * (sets_done + share) / len(Rules))) > reported:
            reported = done
            print(done, flush=True)

    try:
        for index, rules in enumerate(Rules):
            table_set(rules).build(int(order), partial(report, index))
    except OSError as error:
        sys.stderr.buffer.write(f"{error.strerror or error}\n".encode(errors="replace"))
        sys.stderr.flush()
        os._exit(1)
    os._exit(0)  # an orderly exit would trip over the thread that holds standard input


def _await_end(unwanted: threading.Event) -> None:
    sys.stdin.read()
    unwanted.set()
