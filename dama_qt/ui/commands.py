"""Commands, and their places in the menus."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence

from dama_qt.ui.icons import icon

Shortcut = QKeySequence.StandardKey | Qt.Key | QKeyCombination  # never text: Qt's catalogues translate key names


class Menu(Enum):
    FILE = auto()
    GAME = auto()
    VIEW = auto()
    HELP = auto()


class CommandGroup(NamedTuple):
    """Commands that stand together, between separators. With no menu they have only their keys and buttons."""

    menu: Menu | None
    actions: Sequence[QAction]
    order: int = 50  # a lower one stands higher in the menu


def command(
    parent: QObject, text: str, run: Callable[[], object], *keys: Shortcut, icon_name: str = "", short: str = ""
) -> QAction:
    """`short` is its label on a button; the tooltip gives the first key."""
    action = QAction(text, parent)
    bound = [
        QKeySequence.keyBindings(key) if isinstance(key, QKeySequence.StandardKey) else [QKeySequence(key)]
        for key in keys
    ]
    # A key listed twice would be ambiguous, and do nothing.
    action.setShortcuts(list({key[0].toCombined(): key for group in bound for key in group}.values()))  # type: ignore[index]
    if key := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
        tip = QCoreApplication.translate("Commands", "{command} ({key})")
        action.setToolTip(tip.format(command=action.toolTip(), key=key))
    if icon_name:
        action.setIcon(icon(icon_name))
    action.setIconText(short)
    action.triggered.connect(run)
    return action
