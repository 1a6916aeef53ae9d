"""The list of keys, read from the window's own commands."""

import re
from collections.abc import Iterator
from functools import reduce

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QMainWindow,
    QMenu,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from dama_qt.app.page_bar import Pages
from dama_qt.ui.bidi import isolated

_Row = tuple[str, list[str]]


class KeyList(QDialog):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setWindowTitle(self.tr("Keys"))
        self.table = QTreeWidget()
        self.table.setAccessibleName(self.tr("Keys"))
        self.table.setHeaderLabels([self.tr("Command"), self.tr("Keys")])
        self.table.setRootIsDecorated(False)
        self.table.setItemsExpandable(False)
        self.table.setIndentation(0)
        header = self.table.header()
        header.hide()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        buttons = QDialogButtonBox()
        buttons.addButton(self.tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(self.table)
        layout.addWidget(buttons)

        self._add(self.tr("On the board"), self._cursor_rows())
        menus = window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
        sections = [(menu.menuAction().iconText(), list(_commands(menu, window))) for menu in menus]
        if pages := window.findChild(Pages):
            sections += [(self.tr("Page: {page}").format(page=page), own) for page, own in pages.commands().items()]
        sections.append((self.tr("Other keys"), list(window.findChildren(QAction))))
        listed: set[QAction] = set()
        for title, actions in sections:
            self._add(title, [_row(action) for action in actions if action.shortcuts() and action not in listed])
            listed.update(actions)
        self.table.expandAll()
        self.resize(QSize(680, 720).boundedTo(window.size() - QSize(40, 40)))

    def _cursor_rows(self) -> list[_Row]:
        rows = {
            self.tr("Show the cursor"): ["Space", "Enter"],
            self.tr("Move the cursor"): ["←  ↑  ↓  →"],
            self.tr("Pick up a piece, or land it"): ["Space", "Enter"],
            self.tr("Put the piece back, or the cursor away"): ["Esc"],
            self.tr("In Study: begin an arrow or a ring"): ["Shift+Enter"],
            self.tr("In Set up: pick up a piece to move it"): ["Shift+Enter"],
            self.tr("In Set up: choose a piece"): ["1 … 5"],
            self.tr("In Set up: remove a piece"): ["Del"],
        }
        return [(text, [_key_name(key) for key in keys]) for text, keys in rows.items()]

    def _add(self, title: str, rows: list[_Row]) -> None:
        if not rows:
            return
        line = self.fontMetrics().height()
        section = QTreeWidgetItem(self.table, [title])
        font = section.font(0)
        font.setBold(True)
        section.setFont(0, font)
        section.setSizeHint(0, QSize(0, 2 * line + 4))
        for text, keys in rows:
            names = reduce(lambda key, other: self.tr("{key} or {other}").format(key=key, other=other), keys)
            QTreeWidgetItem(section, [text, names]).setSizeHint(0, QSize(0, line + 8))


def _commands(menu: QMenu, window: QMainWindow) -> Iterator[QAction]:
    submenus = {each.menuAction(): each for each in window.findChildren(QMenu)}
    for action in menu.actions():
        yield from _commands(submenus[action], window) if action in submenus else [action]


def _row(action: QAction) -> _Row:
    text = QAction(action.text()).iconText()  # without its accelerator and its dots
    first, *others = action.shortcuts()
    return text, [_key_name(key) for key in (first, *filter(_is_common, others))]


def _is_common(key: QKeySequence) -> bool:
    """A desktop adds keys that few keyboards have, such as Open and F14, to a standard command."""
    return re.fullmatch(r"(\w+\+)*(.|F\d|F1[012])", key.toString()) is not None


def _key_name(key: QKeySequence | str) -> str:
    name = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    return isolated(name or str(key))
