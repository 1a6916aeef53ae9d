"""The folders that depend on how Dama was installed."""

import os
import sys
from pathlib import Path


def portable_profile() -> Path | None:
    """The portable package has this folder beside the program."""
    folder = Path(sys.executable).with_name("profile")
    return folder if getattr(sys, "frozen", False) and folder.is_dir() else None


def dialog_folder(last: str, usual: str) -> str:
    """Where a file dialog starts. A portable copy's files should travel with it, not stay on a borrowed computer."""
    portable = portable_profile()
    folders = map(Path, (last, portable.parent if portable else usual))
    # Path.is_dir raises for a folder that may not be read.
    found = (folder for folder in folders if folder.is_absolute() and os.path.isdir(folder))  # noqa: PTH112
    return str(next(found, Path.home()))
