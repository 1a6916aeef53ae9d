"""A start that fails is logged and told, with or without a console. Neither Qt nor the engine need load for that."""

import json
import locale
import os
import shutil
import stat
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from dama_qt.app.error_log import ErrorLog

# Not in the catalogues, which only Qt reads.
_TEXTS = {
    "start": {
        "en": "Dama could not start. Installing it again may help.",
        "tr": "Dama açılamadı. Yeniden kurmak işe yarayabilir.",
        "ar": "تعذّر تشغيل داما. قد تفيد إعادة تثبيتها.",
    },
    "processor": {
        "en": "Dama cannot run on this computer: its processor is too old.",
        "tr": "Dama bu bilgisayarda çalışamıyor: işlemcisi çok eski.",
        "ar": "لا تعمل داما على هذا الحاسوب: معالجه قديم جدًا.",
    },
    "arguments": {
        "en": "Dama did not understand what it was asked to open.",
        "tr": "Dama neyi açması gerektiğini anlayamadı.",
        "ar": "لم تفهم داما ما طُلب منها فتحه.",
    },
    "check": {
        "en": "Dama's self-check failed.",
        "tr": "Dama'nın öz denetimi başarısız oldu.",
        "ar": "فشل الفحص الذاتي لداما.",
    },
    "log": {"en": "The details are in this file:", "tr": "Ayrıntılar bu dosyada:", "ar": "التفاصيل في هذا الملف:"},
}
_WINDOWS_ERROR_BOX = 0x10 | 0x10000  # MB_ICONERROR, MB_SETFOREGROUND
_WINDOWS_RIGHT_TO_LEFT = 0x80000 | 0x100000  # MB_RIGHT, MB_RTLREADING
_BOX_PROGRAMS = (
    ("osascript", "-e", "on run argv", "-e", 'display alert "Dama" message (item 1 of argv)', "-e", "end run"),
    ("zenity", "--error", "--title=Dama", "--no-markup", "--text"),
    ("kdialog", "--title", "Dama", "--error"),
)


def report(profile: Path | None, language: str | None, headline: str, cause: str, trace: str = "") -> None:
    """The cause is in English, and is all that a console gets."""
    profile = profile or platformdirs.user_data_path("Dama", appauthor=False, roaming=True)
    language, where = _language(profile, language), ""
    with suppress(OSError):
        (log := ErrorLog(profile)).write(f"{cause}\n{trace}")
        where = f"{_TEXTS['log'][language]}\n{log.path.absolute()}"
    if _has_console():
        print(f"dama: {cause}", file=sys.stderr, flush=True)
    else:
        _show_box(f"{_TEXTS[headline][language]}\n\n{cause}\n\n{where}".strip(), language)


def _has_console() -> bool:
    """A pipe or a file counts, so that a script is never held up by a box. An X11 desktop's own log does not."""
    if sys.stderr is None:
        return False
    status = os.fstat(sys.stderr.fileno())
    with suppress(OSError, RuntimeError):  # no such log, or no home
        if os.path.samestat(status, (Path.home() / ".xsession-errors").stat()):
            return False
    return sys.stderr.isatty() or stat.S_ISFIFO(status.st_mode) or stat.S_ISREG(status.st_mode)


def _language(profile: Path, asked: str | None) -> str:
    codes = [asked]
    with suppress(OSError, ValueError, RecursionError, LookupError, TypeError):
        codes.append(json.loads((profile / "settings.json").read_bytes())["language"])
    if sys.platform == "win32":
        import ctypes

        codes.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage()))
    codes += map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next((code for code in (str(code)[:2].lower() for code in codes) if code in _TEXTS["log"]), "en")


def _show_box(text: str, language: str) -> None:
    if sys.platform == "win32":
        import ctypes

        style = _WINDOWS_ERROR_BOX | _WINDOWS_RIGHT_TO_LEFT * (language == "ar")
        ctypes.windll.user32.MessageBoxW(None, text, "Dama", style)
    else:
        print(text, file=sys.stderr, flush=True)  # for the desktop's journal
        if program := next((program for program in _BOX_PROGRAMS if shutil.which(program[0])), None):
            subprocess.run([*program, text], check=False)
