"""The stages that run the source on Windows' Python."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from shipping.project import ROOT

from .machine import WINE, require


def tests() -> None:
    """The whole test suite."""
    _python("-m", "pytest", "-q", "-rsfE", "-n", "logical", "--maxprocesses", "4", "--dist", "worksteal")


def files() -> None:
    """1,000 random actions in the window, and 100 kills."""
    actions = "tests/dama_qt/app/test_window.py", "-k", "random_actions and 0"
    _python("-m", "pytest", "-q", "--timeout=900", *actions, DAMA_RANDOM_ACTIONS="1000")
    with ThreadPoolExecutor() as pool:  # most of the time goes to starting Python, so two halves run at once
        list(pool.map(partial(_python, "tests/dama_qt/document/kills.py", "50", "--seed"), ("1", "2")))


def _python(*arguments: str, **variables: str) -> None:
    status = subprocess.run([WINE / "python", *arguments], cwd=ROOT, env=os.environ | variables).returncode
    require(status == 0, f"python {' '.join(arguments)} ended with status {status}")
