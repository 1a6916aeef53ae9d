"""The `dama` command. Qt and the engine are imported late, so that a failure to load them gets a message."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from dama_qt.app.qt_import import import_qt
from dama_qt.base import subprocess_entry as entry
from dama_qt.base.paths import portable_profile


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if sys.stderr is None:
            _fail(argparse.Namespace(profile=portable_profile(), lang=None), "arguments", message)
        super().error(message)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and arguments[0] in entry.SUBPROCESSES:
        return entry.run(arguments[0])
    if isinstance(sys.stderr, io.TextIOWrapper):  # Windows would give a pipe its old code page
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    if portable := portable_profile():
        os.environ.setdefault("DAMA_TABLES", str(portable / "tables"))
    options = _parser().parse_args(arguments, argparse.Namespace(profile=portable))
    try:
        return _start(options)
    except Exception as error:
        import traceback

        from dama_qt.app.system_libraries import explain_import_failure

        if isinstance(error, ImportError) and error.name == "dama_engine._processor":
            return _fail(options, "processor", str(error))
        cause = explain_import_failure(error, os.environ) if isinstance(error, ImportError) else repr(error)
        return _fail(options, "start", cause, traceback.format_exc())


def _start(options: argparse.Namespace) -> int:
    gc.disable()  # modules are never garbage, and searching them for it slows the start and every later collection
    from dama_engine import __version__  # before Qt, which dies on a processor that the engine refuses

    if options.version:
        print(f"dama {__version__}")
        return 0
    import_qt()
    from dama_qt.app import application

    gc.freeze()
    gc.enable()
    language = application.language_for(options.lang)
    with application.explaining_abort(partial(_fail, options, "start")):
        app = application.create()
    if not options.self_check:
        return application.run(app, options.profile, options.file, language)
    from dama_qt.app.self_check import self_check

    faults = self_check(language)
    return _fail(options, "check", f"the self-check failed: {faults}") if faults else 0


def _fail(options: argparse.Namespace, headline: str, cause: str, trace: str = "") -> int:
    from dama_qt.app.start_failure import report

    report(options.profile, options.lang, headline, cause, trace)
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="dama", description="Play Turkish draughts.")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a PDN file to open")
    parser.add_argument("--profile", type=Path, metavar="DIR", help="keep all settings and data in DIR")
    parser.add_argument("--lang", metavar="CODE", help="tr, en or ar (default: the last chosen, else the system's)")
    parser.add_argument(
        "--self-check", action="store_true", help="play a few moves in a throwaway profile and print timings as JSON"
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    return parser
