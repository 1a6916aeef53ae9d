"""The profile's log of faults of our own. It needs no Qt, no engine and no standard error stream."""

import faulthandler
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

VERSION = 1
MAX_BYTES = 1 << 18
_MAX_ENTRY = 1 << 14


class ErrorLog:
    def __init__(self, profile: Path) -> None:
        self.path = profile / "errors.log"
        self._crash_path = profile / "crash.txt"
        self._crash_file: BinaryIO | None = None

    def write(self, text: str) -> None:
        """If the profile refuses it, the log moves to a temporary folder. Raises OSError if that fails too."""
        try:
            self._append(text)
        except OSError:
            import tempfile

            self.path = Path(tempfile.mkdtemp(prefix="dama-"), self.path.name)
            self._append(text)

    def _append(self, text: str) -> None:
        """A full log becomes errors.log.1."""
        import logging.handlers  # most runs log nothing, and the import would slow every start
        import platform

        if len(text) > _MAX_ENTRY:
            text = f"{text[: _MAX_ENTRY // 2]}\n…\n{text[-_MAX_ENTRY // 2 :]}"
        system = f"{platform.system()} {platform.release()} {platform.machine()}"
        version = getattr(sys.modules.get("dama_engine"), "__version__", "?")  # its import may be what failed
        self.path.parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(
            self.path, maxBytes=MAX_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        handler.setFormatter(logging.Formatter(f"=== v{VERSION} %(asctime)s, Dama {version}, {system}\n%(msg)s"))
        handler.handle(logging.makeLogRecord({"msg": text}))
        handler.close()  # which raises what a full disk made the write fail with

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
