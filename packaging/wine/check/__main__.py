"""Runs the stages that are named, or all. Each can run alone, after `make windows`."""

import argparse
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial

from shipping.project import ROOT

from . import installing, online, playing, suite
from .machine import OUTPUT, CheckFailedError, Machine, new_machine

_OF_SOURCE = (suite.tests, suite.files)
_OF_PACKAGES = (
    installing.install,
    playing.play,
    playing.association,
    online.online,
    online.wss,
    playing.smooth,
    playing.looks,
    installing.portable,
    installing.damaged,
    installing.upgrade,
    installing.uninstall,
)


def use_packages(stage: Callable[[Machine], None], get_machine: Callable[[], Machine]) -> None:
    machine = get_machine()
    try:
        if stage is not installing.install and not machine.program.exists():
            installing.install_silently(machine)
        stage(machine)
    except BaseException:
        machine.photograph(f"{stage.__name__}-failed")
        machine.restart()
        raise


def main() -> int:
    about = {stage.__name__: stage.__doc__ for stage in (*_OF_SOURCE, *_OF_PACKAGES)}
    listing = "\n".join(f"  {name:12}{text}" for name, text in about.items())
    parser = argparse.ArgumentParser(description=__doc__, epilog=listing, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("stages", nargs="*", metavar="STAGE")
    chosen = parser.parse_args().stages or list(about)
    if unknown := [name for name in chosen if name not in about]:
        parser.error(f"there is no stage {unknown[0]}; the stages are\n{listing}")
    failed = []
    with ExitStack() as stack:
        get_machine = cache(lambda: stack.enter_context(new_machine()))
        stages: dict[str, Callable[[], None]] = {stage.__name__: stage for stage in _OF_SOURCE}
        stages |= {stage.__name__: partial(use_packages, stage, get_machine) for stage in _OF_PACKAGES}
        for name in filter(chosen.__contains__, stages):
            print(f"{name}: {about[name]}", flush=True)
            began, verdict = time.monotonic(), "passed"
            try:
                stages[name]()
            except (CheckFailedError, SystemExit, subprocess.TimeoutExpired) as failure:
                failed.append(name)
                verdict = f"FAILED: {failure}"
            print(f"  after {time.monotonic() - began:.0f} s, {verdict}", flush=True)
    print(f"Failed: {', '.join(failed)}." if failed else "Every stage passed.", end=" ")
    print(f"Screenshots and Wine's log are in {OUTPUT.relative_to(ROOT)}.")
    return bool(failed)


raise SystemExit(main())
