"""The list of keys, read from the window's own commands."""

import re
from functools import reduce

from PySide6.QtCore import QKeyCombination, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHeaderView, QMainWindow, QTreeWidget, QTreeWidgetItem

from dama_qt.app.menus import Menus
from dama_qt.app.page_bar import PageStack
from dama_qt.ui.bidi import isolated
from dama_qt.ui.layouts import column

_Row = tuple[str, tuple[str, ...]]  # a command, and its keys


class KeyList(QDialog):
    def __init__(self, window: QMainWindow, pages: PageStack, menus: Menus) -> None:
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
        column(self.table, buttons, on=self, margins=11)

        self._add(self.tr("On the board"), self._cursor_rows())
        sections = {self.tr("Pages"): list(pages.actions_by_feature.values())}
        sections |= {menu.menuAction().iconText(): menu.actions() for menu in menus.menus.values()}
        sections[self.tr("Other keys")] = window.actions()
        for feature in pages.actions_by_feature:
            title = self.tr("Page: {page}").format(page=feature.title())
            sections[title] = [action for group in pages.page_of(feature).commands() for action in group.actions]
        listed: set[_Row] = set()
        for title, actions in sections.items():
            rows = [_row(action) for action in actions if action.shortcuts()]
            self._add(title, [row for row in rows if row not in listed])
            listed.update(rows)
        self.table.expandAll()
        self.resize(QSize(680, 720).boundedTo(window.size() - QSize(40, 40)))

    def _cursor_rows(self) -> list[_Row]:
        space, enter = _key_name(Qt.Key.Key_Space), _key_name(Qt.Key.Key_Enter)
        shift_enter = _key_name(Qt.Modifier.SHIFT | Qt.Key.Key_Enter)
        return [
            (self.tr("Show the cursor"), (space, enter)),
            (self.tr("Move the cursor"), (isolated("←  ↑  ↓  →"),)),
            (self.tr("Pick up a piece, or land it"), (space, enter)),
            (self.tr("Put the piece back, or the cursor away"), (_key_name(Qt.Key.Key_Escape),)),
            (self.tr("In Analysis: begin an arrow or a ring"), (shift_enter,)),
            (self.tr("In Set up: pick up a piece to move it"), (shift_enter,)),
            (self.tr("In Set up: choose a piece"), (isolated("1 … 5"),)),
            (self.tr("In Set up: remove a piece"), (_key_name(Qt.Key.Key_Delete), _key_name(Qt.Key.Key_Backspace))),
        ]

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


def _row(action: QAction) -> _Row:
    text = QAction(action.text().partition("\t")[0]).iconText()  # without its key, accelerator and dots
    first, *others = action.shortcuts()
    return text, tuple(_key_name(key) for key in (first, *filter(_is_common, others)))


def _is_common(key: QKeySequence) -> bool:
    """A desktop adds keys that few keyboards have, such as Open and F14, to a standard command."""
    return re.fullmatch(r"(\w+\+)*(.|F\d|F1[012])", key.toString()) is not None


def _key_name(key: QKeySequence | QKeyCombination | Qt.Key) -> str:
    return isolated(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText))
