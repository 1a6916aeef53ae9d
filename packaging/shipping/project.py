"""Places, the version, and running a tool."""

import runpy
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
WINDOWS_BUILD = BUILD / "windows"  # the bundle made under Wine, apart from this system's in dist
ICONS = BUILD / "icons"
TABLES = BUILD / "tables"  # the tests keep theirs there too
PACKED_TABLES = BUILD / "packed-tables"
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
VERSION: str = runpy.run_path(str(ROOT / "engine" / "dama_engine" / "_version.py"))["__version__"]
LANGUAGES = ("en", "tr", "ar")
MIME_TYPE = "application/x-draughts-pdn"


class BuildError(SystemExit):
    """Ends the build with a message and no traceback."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"The build failed: {cause}")


def run(tool: str | Path, *arguments: str | Path, folder: Path | None = None) -> str:
    """Return the tool's output. A failure never repeats the arguments, which may hold a password."""
    try:
        done = subprocess.run([tool, *arguments], cwd=folder, stdout=subprocess.PIPE, text=True, errors="replace")
    except FileNotFoundError:
        raise BuildError(f"it needs {tool}, which is not installed") from None
    if done.returncode:
        raise BuildError(f"{Path(tool).name} ended with status {done.returncode}\n{done.stdout}".strip())
    return done.stdout


def run_patiently(tool: str, *arguments: str | Path) -> str:
    """For a tool that fails now and then through no fault of ours."""
    for seconds in (5, 10, 20, 40):
        with suppress(BuildError):
            return run(tool, *arguments)
        time.sleep(seconds)
    return run(tool, *arguments)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
