"""The players' names as they are shown."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QCollator, QCoreApplication

from dama_engine import Side
from dama_qt.base.player_file import FIRST, PlayerFile
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.game.setup import Seat
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.wording import side_name


def shown_name(progress: PlayerProgress, file: PlayerFile) -> str:
    if name := progress.name_of(file):
        return name
    if file.player == FIRST:
        return QCoreApplication.translate("Players", "Player 1")
    return QCoreApplication.translate("Players", "No name")


def shown_seats(progress: PlayerProgress, seats: tuple[Seat, Seat], player: str) -> tuple[Seat, Seat]:
    """Of a game that `player` began. Only the player who is looking is left without a name, to be called You."""
    if player == progress.player:
        return seats

    def shown(side: Side) -> Seat:
        if seats[side].name or not seats[side.opponent].is_computer:
            return seats[side]
        return replace(seats[side], name=progress.name_of(progress.of(player)) or side_name(side))

    return shown(Side.WHITE), shown(Side.BLACK)


def by_name(progress: PlayerProgress, files: Iterable[PlayerFile]) -> list[tuple[str, PlayerFile]]:
    collator = QCollator()
    return sorted(((shown_name(progress, file), file) for file in files), key=lambda each: collator.sortKey(each[0]))


def button_text(name: str) -> str:
    """Buttons and menus take a lone & for an underline."""
    return isolated_name(name.replace("&", "&&"))
