"""The `dama` command. Qt is imported late, so that a missing system library gets a message."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from dama_engine import __version__
from dama_qt.app.qt_import import import_qt
from dama_qt.base import subprocess_entry as entry


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and arguments[0] in entry.SUBPROCESSES:
        return entry.run(arguments[0])
    options = _parse(arguments)
    gc.disable()  # modules are never garbage, and searching them for it slows the start and every later collection
    try:
        import_qt()
        from dama_qt.app import application
    except ImportError as error:
        from dama_qt.app.system_libraries import explain_import_failure

        print(f"dama: {explain_import_failure(error, os.environ)}", file=sys.stderr)
        return 1
    finally:
        gc.freeze()
        gc.enable()
    language = application.language_for(options.lang)
    app = application.create()
    if options.self_check:
        from dama_qt.app.self_check import self_check

        return self_check(language)
    return application.run(app, options.profile, options.file, language)


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="dama", description="Play Turkish draughts.")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a PDN file to open")
    parser.add_argument("--profile", type=Path, metavar="DIR", help="keep all settings and data in DIR")
    parser.add_argument("--lang", metavar="CODE", help="tr, en or ar (default: the last chosen, else the system's)")
    parser.add_argument(
        "--self-check", action="store_true", help="play a few moves in a throwaway profile and print timings as JSON"
    )
    parser.add_argument("--version", action="version", version=f"dama {__version__}")
    return parser.parse_args(arguments)
