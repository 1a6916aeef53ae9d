"""The profile's log of faults of our own. It needs neither Qt nor a standard error stream."""

import faulthandler
import platform
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from dama_engine import __version__

VERSION = 1
MAX_BYTES = 1 << 18
_MAX_ENTRY = 1 << 14


class ErrorLog:
    def __init__(self, profile: Path) -> None:
        self.path = profile / "errors.log"
        self._crash_path = profile / "crash.txt"
        self._crash_file: BinaryIO | None = None

    def write(self, text: str) -> None:
        """The oldest entries make room. Raises OSError."""
        if len(text) > _MAX_ENTRY:
            text = f"{text[: _MAX_ENTRY // 2]}\n…\n{text[-_MAX_ENTRY // 2 :]}"
        system = f"{platform.system()} {platform.release()} {platform.machine()}"
        heading = f"=== v{VERSION} {time.strftime('%Y-%m-%d %H:%M:%S')}, Dama {__version__}, {system}"
        entry = f"{heading}\n{text}\n".encode(errors="backslashreplace")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a+b") as file:
            if file.tell() + len(entry) > MAX_BYTES:
                file.seek(-MAX_BYTES // 2, 2)
                _, mark, newer = file.read().partition(b"=== v")
                file.truncate(0)
                file.write(mark + newer)
            file.write(entry)

    def watch_for_crash(self) -> bool:
        """Have a hard crash leave its stacks. True if the last run's did: they are in the log now."""
        has_crashed = False
        with suppress(OSError):
            self._crash_file = file = self._crash_path.open("a+b")
            file.seek(0)
            if stacks := file.read(MAX_BYTES):
                self.write(stacks.decode(errors="replace"))
                has_crashed = True
                file.truncate(0)
            faulthandler.enable(file)
        return has_crashed

    def close(self) -> None:
        """On Windows the file also fills with exceptions that were handled, so an orderly end removes it."""
        if self._crash_file:
            faulthandler.disable()
            self._crash_file.close()
            self._crash_file = None
            with suppress(OSError):
                self._crash_path.unlink()
