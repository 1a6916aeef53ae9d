"""The button that says who is playing, and its menu."""

import html
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton

from dama_qt.pages.player_names import button_text, by_name, shown_name
from dama_qt.pages.requests import OpenProgress
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.commands import command
from dama_qt.ui.icons import icon

if TYPE_CHECKING:
    from dama_qt.features.players.feature import Players

_PADDING = 4


class PlayerButton(QToolButton):
    """As wide as the bar is without it, so that the board never moves for a long name."""

    def __init__(self, players: "Players") -> None:
        super().__init__()
        self._players, self._progress = players, players.progress
        self._name = ""
        self.setIcon(icon("player"))
        self.setIconSize(QSize(24, 24))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._open_menu)
        for signal in self._progress.switched, self._progress.players_changed, self._progress.settings.changed:
            signal.connect(self._show_name)
        self._show_name()

    def sizeHint(self) -> QSize:
        return QSize(self.iconSize().width(), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._elide()
        return super().event(event)

    def _show_name(self) -> None:
        self._name = shown_name(self._progress, self._progress.file)
        text = self.tr("Playing now: {name}").format(name=isolated_name(self._name))
        self.setAccessibleName(text)
        self.setToolTip(f"<nobr>{html.escape(text)}</nobr>")
        self._elide()

    def _elide(self) -> None:
        name = self.fontMetrics().elidedText(self._name, Qt.TextElideMode.ElideRight, self.width() - _PADDING)
        self.setText(button_text(name or "…"))

    def _open_menu(self) -> None:
        from dama_qt.pages.today_card import today_action

        players, progress = self._players, self._progress
        menu = QMenu(self.window())
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")  # a club's columns would run off the screen
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction(today_action(menu, progress.file, players.summarise(progress.file), players.send))
        menu.addAction(command(menu, self.tr("Progress…"), partial(players.send, OpenProgress()), icon_name="review"))
        menu.addSeparator()
        group = QActionGroup(menu)
        for name, file in by_name(progress, progress.present()):
            action = command(menu, button_text(name), partial(players.switch_to, file.player))
            action.setCheckable(True)
            action.setChecked(file is progress.file)
            menu.addAction(group.addAction(action))
        menu.addSeparator()
        menu.addAction(command(menu, self.tr("Add a Player…"), partial(players.add, self.window()), icon_name="new"))
        menu.addAction(command(menu, self.tr("Players and Backup…"), players.manage, icon_name="edit"))
        size = menu.sizeHint()
        edge = -size.width() if self.isRightToLeft() else self.width()
        menu.popup(self.mapToGlobal(QPoint(edge, self.height() - size.height())))
