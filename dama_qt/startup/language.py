"""Choosing the language. English is the source text, and stands in wherever a translation is missing."""

import sys
from importlib.resources import files

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication


def install_language(app: QApplication, code: str | None) -> None:
    """Load `translations/dama_CODE.qm` from the resources; with no code, the system's language."""
    locale = QLocale(code) if code else QLocale.system()
    ours, qts = QTranslator(app), QTranslator(app)
    if ours.load(locale, "dama", "_", str(files("dama_resources") / "translations")):
        QLocale.setDefault(locale)
        app.installTranslator(ours)
        if qts.load(locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            app.installTranslator(qts)
    elif code and locale.language() != QLocale.Language.English:
        print(f"dama: there is no translation for “{code}”, so the app is in English", file=sys.stderr)
