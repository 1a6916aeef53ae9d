"""The app's own font, so that no text shows as boxes on a system that lacks one."""

from functools import cache
from importlib.resources import files

from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

FAMILY = "Dama Sans"


def install_fonts(*, prefers_own: bool) -> None:
    """Behind the system's font, or before it. Naming it also spares Qt a search of every font for a missing letter."""
    font = QFont(_add_own_font())
    font.setFamilies([FAMILY, *font.families()] if prefers_own else [*font.families(), FAMILY])
    QApplication.setFont(font)


@cache
def _add_own_font() -> QFont:
    """Returns the system's."""
    for style in "Regular", "Bold":
        QFontDatabase.addApplicationFont(str(files("dama_resources") / "fonts" / f"DamaSans-{style}.ttf"))
    return QApplication.font()
