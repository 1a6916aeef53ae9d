"""Adding, renaming and removing players. Each change takes effect at once, and can be reversed."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QListWidgetItem, QPushButton, QWidget

from dama_qt.base.player_file import PlayerFile
from dama_qt.features.players.name_dialog import NameDialog
from dama_qt.pages.player_names import by_name
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.layouts import STRETCH, column, row
from dama_qt.ui.widgets import Label, open_dialog, push_button, set_visible

if TYPE_CHECKING:
    from dama_qt.features.players.feature import Players


class PlayersDialog(QDialog):
    def __init__(self, players: "Players", parent: QWidget) -> None:
        super().__init__(parent)
        self._players, self._progress = players, players.progress
        self._files: list[PlayerFile] = []
        self.setWindowTitle(self.tr("Players"))
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Players"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setMinimumWidth(34 * self.fontMetrics().averageCharWidth())
        add = self._button(self.tr("Add…"), partial(players.add, self))
        rename = self._button(self.tr("Rename…"), self._rename)
        self._remove = self._button(self.tr("Remove"), self._remove_chosen)
        self._bring_back = self._button(self.tr("Bring back"), self._bring_chosen_back)
        note = Label(self.tr("A removed player keeps everything, and can be brought back."), muted=True, wrap=True)
        backup = Label(
            self.tr("All players and games in one file, to keep safe or to move to another computer."),
            muted=True,
            wrap=True,
        )
        back_up = self._button(self.tr("Back up…"), partial(self._close_for, players.back_up))
        restore = self._button(self.tr("Restore…"), partial(self._close_for, players.restore))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.button(QDialogButtonBox.StandardButton.Close).setProperty("primary", True)
        buttons.rejected.connect(self.reject)
        upper = row((self.list, 1), column(add, rename, self._remove, self._bring_back, STRETCH), spacing=10)
        lower = Label(self.tr("Backup"), heading=1), backup, row(back_up, restore, STRETCH)
        column((upper, 1), note, 8, *lower, buttons, on=self, margins=14)
        self.list.currentRowChanged.connect(self._follow_choice)
        self._progress.players_changed.connect(self._fill)
        self._progress.switched.connect(self._fill)
        self._fill()

    @property
    def _chosen(self) -> PlayerFile:
        return self._files[self.list.currentRow()] if self._files else self._progress.file

    def _button(self, text: str, run: Callable[[], object]) -> QPushButton:
        button = push_button(text)
        button.setAutoDefault(False)
        button.clicked.connect(lambda: run())
        return button

    def _fill(self) -> None:
        chosen, progress = self._chosen, self._progress
        named = sorted(by_name(progress, progress.everyone()), key=lambda each: each[1].details.is_removed)
        self._files = []
        self.list.clear()
        for name, file in named:
            text = self.tr("{name} (playing now)") if file is progress.file else "{name}"
            text = self.tr("{name} (removed)") if file.details.is_removed else text
            item = QListWidgetItem(text.format(name=isolated_name(name)), self.list)
            item.setSizeHint(QSize(0, self.fontMetrics().height() + 14))
            if file.details.is_removed:
                item.setForeground(self.palette().placeholderText())
        self._files = [file for _, file in named]
        self.list.setCurrentRow(self._files.index(chosen if chosen in self._files else progress.file))

    def _follow_choice(self) -> None:
        is_removed = self._chosen.details.is_removed
        set_visible({self._remove: not is_removed, self._bring_back: is_removed})
        self._remove.setEnabled(len(self._progress.present()) > 1)

    def _rename(self) -> None:
        dialog = NameDialog(self._progress, self._chosen, self)
        dialog.named.connect(partial(self._progress.rename, self._chosen))
        open_dialog(dialog)

    def _remove_chosen(self) -> None:
        self._players.remove(self._chosen.player)

    def _bring_chosen_back(self) -> None:
        self._chosen.set_details(is_removed=False)

    def _close_for(self, run: Callable[[], object]) -> None:
        self.accept()
        run()
