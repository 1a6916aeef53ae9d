"""How the app starts one of its subprocesses, and that process's side. No Qt here."""

import importlib
import os
import sys

# Each hidden argument's module. Its `main()` must end the process when standard input closes: that is how it hears
# of the app's end, even of a kill. The bundle's recipe reads this table too.
ONLINE = "--online-helper"
SUBPROCESSES = {ONLINE: "dama_engine.online.network.main"}


def command(argument: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, argument]
    return [sys.executable, "-P", "-m", "dama_qt", argument]  # -P: nothing is imported from the current folder


def run(argument: str) -> int:
    restore_streams()
    importlib.import_module(SUBPROCESSES[argument]).main()
    return 0


def restore_streams() -> None:
    """A windowed Windows build is handed the pipes, but may have no stream objects for them."""
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        for name, number, flags, mode in (
            ("stdin", _winapi.STD_INPUT_HANDLE, os.O_RDONLY, "r"),
            ("stdout", _winapi.STD_OUTPUT_HANDLE, os.O_WRONLY, "w"),
            ("stderr", _winapi.STD_ERROR_HANDLE, os.O_WRONLY, "w"),
        ):
            if getattr(sys, name) is None:
                descriptor = msvcrt.open_osfhandle(_winapi.GetStdHandle(number), flags)
                setattr(sys, name, os.fdopen(descriptor, mode, encoding="utf-8"))
