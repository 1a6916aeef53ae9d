"""The app's font. It carries one of its own, so that no text shows as boxes on a system that lacks a script."""

from functools import cache
from importlib.resources import files

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication, QToolTip

from dama_qt.ui.zoom import text_scale

FAMILY = "Dama Sans"


def install_fonts() -> None:
    """Call it after each change of style: Qt then gives menus, lists and tooltips the system's fonts again.

    Naming our family also spares Qt a search of every font for a missing letter.
    """
    font = QFont(_system_font())
    prefers_own = QApplication.layoutDirection() == Qt.LayoutDirection.RightToLeft  # many systems' Arabic is too tall
    font.setFamilies([FAMILY, *font.families()] if prefers_own else [*font.families(), FAMILY])
    font.setPointSizeF(font.pointSizeF() * text_scale())
    QApplication.setFont(font)  # with no class named, this drops the fonts of single classes
    QToolTip.setFont(font)


@cache
def _system_font() -> QFont:
    for style in "Regular", "Bold":
        QFontDatabase.addApplicationFont(str(files("dama_resources") / "fonts" / f"DamaSans-{style}.ttf"))
    return QApplication.font()
