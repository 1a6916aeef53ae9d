"""The players' names as they are shown."""

from collections.abc import Iterable

from PySide6.QtCore import QCollator, QCoreApplication

from dama_qt.base.player_file import FIRST, PlayerFile
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.ui.bidi import isolated_name


def shown_name(progress: PlayerProgress, file: PlayerFile) -> str:
    if name := progress.name_of(file):
        return name
    if file.player == FIRST:
        return QCoreApplication.translate("Players", "Player 1")
    return QCoreApplication.translate("Players", "No name")


def by_name(progress: PlayerProgress, files: Iterable[PlayerFile]) -> list[tuple[str, PlayerFile]]:
    collator = QCollator()
    return sorted(((shown_name(progress, file), file) for file in files), key=lambda each: collator.sortKey(each[0]))


def button_text(name: str) -> str:
    """Buttons and menus take a lone & for an underline."""
    return isolated_name(name.replace("&", "&&"))
