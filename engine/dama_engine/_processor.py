"""Importing this refuses a processor on which the core, and Qt too, would crash as they load."""

import sys

from dama_engine._core.processor import has_baseline

if not has_baseline():
    from pathlib import Path

    _CAUSE = "This computer's processor is too old for Dama, which needs SSE4.2 and POPCNT (x86-64-v2)."
    # The command imports the package before any of its own code could catch an error.
    if Path(sys.argv[0]).stem == "dama-engine" or sys.orig_argv[1:3] == ["-m", "dama_engine"]:
        raise SystemExit(f"dama-engine: {_CAUSE}")
    raise ImportError(_CAUSE, name=__name__)
