"""Choosing the language. English is the source text, and stands in wherever a translation is missing."""

import json
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from dama_qt.base.settings import Setting
from dama_qt.ui.fonts import install_fonts

NAMES = {"tr": "Türkçe", "en": "English", "ar": "العربية"}
LANGUAGE = Setting("language", "", NAMES)  # empty: the system's
FOLDER = str(files("dama_resources") / "translations")
_LOCALES = {"tr": "tr_TR", "en": "en_GB", "ar": "ar_AE"}  # the Emirates write Western digits, as the moves do

_installed: list[QTranslator] = []


def known_language(code: str) -> str | None:
    """`tr` for `tr`, `tr-TR` or `tr_TR.UTF-8`."""
    language = code.replace("-", "_").replace(".", "_").partition("_")[0].lower()
    return language if language in NAMES else None


def system_language() -> str:
    return next(filter(None, map(known_language, QLocale.system().uiLanguages())), "en")


def stored_language(profile: Path) -> str:
    """Ahead of the settings themselves, which must tell of their own troubles in this language."""
    with suppress(OSError, ValueError, RecursionError, LookupError, TypeError):
        code = json.loads((profile / "settings.json").read_bytes())[LANGUAGE.key]
        if code in NAMES:
            return str(code)
    return ""


def current_language() -> str:
    return known_language(QLocale().name()) or "en"


def install_language(code: str) -> None:
    """For the widgets made from now on. With no code, the system's language."""
    code = code or system_language()
    while _installed:
        QApplication.removeTranslator(_installed.pop())
    system = QLocale.system()
    fits = known_language(system.name()) == code and system.zeroDigit() == "0"
    QLocale.setDefault(system if fits else QLocale(_LOCALES[code]))
    for name, folder in ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)), ("dama", FOLDER):
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            QApplication.installTranslator(translator)
            _installed.append(translator)
    QApplication.setLayoutDirection(QLocale().textDirection())
    install_fonts()
