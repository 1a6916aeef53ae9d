"""Fuzz the Hub reader. Needs atheris; the first folder takes what it finds, so keep that outside the project.

python tests/fuzz/fuzz_hub.py "$(mktemp -d)" tests/fuzz/corpus/hub -max_total_time=600 -timeout=5
"""

import io
import os
import sys
import threading
import traceback

import atheris

with atheris.instrument_imports(include=["dama_engine"]):
    from dama_engine._hub import options
    from dama_engine._hub.server import serve

# Valid requests for gigabytes or dozens of threads would only test the machine.
options.MAX_HASH_MB = options.MAX_THREADS = 2

ANSWERS = (b"id ", b"param ", b"wait", b"ready", b"pong", b"info ", b"done", b'error message="')


def fail(failure):
    traceback.print_exception(failure.exc_value)
    os.abort()


def check(data):
    sink = io.BytesIO()
    serve(io.BytesIO(data + b"\nquit\n"), sink)
    assert all(line.startswith(ANSWERS) for line in sink.getvalue().splitlines())


if __name__ == "__main__":
    threading.excepthook = fail
    check(b"init\nset-param name=rules value=casual\ninit")  # builds the small tables outside any input's time
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
