"""A new Windows with no Python: a Wine prefix on a screen of its own, whose user's name is outside its code page."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, TypeVar

from PIL import Image, ImageGrab

from shipping.project import BUILD, PACKAGING, emptied

WINE = PACKAGING / "wine"
OUTPUT = BUILD / "windows-check"
PATIENCE_S = 120
_USER = "Işık"
_PREFIX = BUILD / "windows" / "prefix"
_T = TypeVar("_T")


class CheckFailedError(Exception):
    pass


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise CheckFailedError(complaint)


def wait_for(what: str, find: Callable[[], _T | None]) -> _T:
    deadline = time.monotonic() + PATIENCE_S
    while not (found := find()):
        require(time.monotonic() < deadline, f"{what} did not come within {PATIENCE_S} s")
        time.sleep(0.2)
    return found


def write_settings(profile: Path, settings: dict[str, object]) -> None:
    """No app of the check may reach beyond this machine."""
    profile.mkdir(parents=True, exist_ok=True)
    (profile / "settings.json").write_text(json.dumps({"version": 1, "online.loopback_only": True} | settings))


def windows_path(path: Path) -> str:
    return "C:\\" + "\\".join(path.relative_to(_PREFIX / "drive_c").parts)


class Machine:
    home = _PREFIX / "drive_c" / "users" / _USER
    games = home / "Documents" / "Oyunlarım"
    profile = home / "AppData" / "Roaming" / "Dama"
    cache = home / "AppData" / "Local" / "Dama"
    program = home / "AppData" / "Local" / "Programs" / "Dama" / "Dama.exe"
    shortcut = home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Dama.lnk"

    def __init__(self, environment: dict[str, str], log: IO[bytes] | None) -> None:
        self.environment = environment
        self._log = log

    def restart(self) -> None:
        """Ends every program. Wine's services start now, or they would hold the next program's pipes open."""
        self.stop()
        self._quietly(self.environment["WINESERVER"], "-p")
        self._quietly(self.environment["WINELOADER"], "cmd", "/c", "exit")

    def stop(self) -> None:
        for option in "-k", "-w":
            self._quietly(self.environment["WINESERVER"], option)

    def start(self, program: str | Path, *arguments: str) -> subprocess.Popen[bytes]:
        command, quiet = [self.environment["WINELOADER"], str(program), *arguments], subprocess.DEVNULL
        return subprocess.Popen(
            command, cwd=self.games, env=self.environment, stdin=quiet, stdout=quiet, stderr=self._log
        )

    def run(self, program: str | Path, *arguments: str) -> subprocess.CompletedProcess[str]:
        return self.linux(self.environment["WINELOADER"], program, *arguments)

    def linux(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        """A Linux program, on this machine's screen."""
        return subprocess.run(
            command,
            cwd=self.games,
            env=self.environment,
            input="",
            capture_output=True,
            errors="replace",
            timeout=3 * PATIENCE_S,
        )

    def has_tables(self) -> bool:
        return any(self.cache.glob("Cache/tables/*.table"))

    def screen(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"])

    def photograph(self, name: str) -> None:
        screen = self.screen()
        screen.crop(screen.getbbox()).save(OUTPUT / f"{name}.png", compress_level=1)  # the desktop is black

    def registry(self, *arguments: str) -> None:
        require(self.run("reg", *arguments, "/f").returncode == 0, f"reg {' '.join(arguments)} failed")

    def read_registry(self, key: str) -> str:
        """The key with all below it, as a .reg file's text. Empty if there is no such key."""
        file = self.home / "key.reg"
        file.unlink(missing_ok=True)
        self.run("reg", "export", key, windows_path(file))
        return file.read_text("utf-16").replace("\\\\", "\\") if file.exists() else ""

    def _quietly(self, *command: str) -> None:
        quiet = subprocess.DEVNULL
        subprocess.run(command, env=self.environment, stdin=quiet, stdout=quiet, stderr=quiet, timeout=PATIENCE_S)


@contextmanager
def new_machine() -> Iterator[Machine]:
    emptied(OUTPUT)
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("QT_", "PYTHON", "WAYLAND"))}
    kept.pop("DAMA_TABLES", None)
    kept |= {"USER": _USER, "DAMA_WINE_PREFIX": str(_PREFIX)}
    _PREFIX.with_suffix(".stamp").unlink(missing_ok=True)
    subprocess.run([WINE / "make_prefix.sh"], env=kept, check=True)
    listing = subprocess.check_output(["bash", "-c", 'source "$0" && env -0', WINE / "common.sh"], env=kept, text=True)
    environment = dict(entry.split("=", 1) for entry in listing.split("\0") if entry)
    Machine.games.mkdir(parents=True)
    with ExitStack() as stack:

        def keep_running(*command: str) -> subprocess.Popen[str]:
            process = subprocess.Popen(
                command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
            )
            stack.enter_context(process)
            stack.callback(process.terminate)
            return process

        screen = keep_running("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1080x24")
        assert screen.stdout
        environment["DISPLAY"] = f":{int(screen.stdout.readline())}"
        keep_running("openbox")
        # Under Wine, Python cannot use a file as its output. Pipes serve.
        log = stack.enter_context(subprocess.Popen(["cp", "/dev/stdin", OUTPUT / "wine.log"], stdin=subprocess.PIPE))
        machine = Machine(environment, log.stdin)
        stack.callback(machine.stop)
        machine.restart()
        yield machine
