"""The commands of the study page."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMainWindow, QMenu

from dama_qt.app.controller import Controller, Key
from dama_qt.app.workspace import Workspace
from dama_qt.features.analysis.study.details_dialog import DetailsDialog
from dama_qt.features.analysis.study.page import StudyPage
from dama_qt.ui.widgets import open_dialog


class Studying(Controller):
    def __init__(self, workspace: Workspace, page: StudyPage, window: QMainWindow) -> None:
        super().__init__(window)
        self._session = workspace.session
        self._study = study = page.study
        self.promote = self.action(
            self.tr("&Promote the Variation"), study.promote, "Ctrl+Up", icon_name="promote", short=self.tr("Promote")
        )
        self.make_main = self.action(self.tr("Make It the &Main Line"), study.make_main)
        self.delete = self.action(
            self.tr("&Delete from Here"), study.delete, "Del", icon_name="delete", short=self.tr("Delete")
        )
        self.restore = self.action(
            self.tr("&Restore Deleted Moves"), study.restore, Key.Undo, icon_name="undo", short=self.tr("Restore")
        )
        self.rub_out = self.action(self.tr("Rub Out the Dra&wings"), partial(study.set_drawings, []))
        self.above = self.action(self.tr("Variation &Above"), partial(self._switch, -1), "Up")
        self.below = self.action(self.tr("Variation &Below"), partial(self._switch, 1), "Down")
        self.details = self.action(self.tr("Players and &Event…"), self._ask_details, icon_name="edit")
        self._edits = [self.promote, self.make_main, self.delete, self.restore, self.rub_out]
        self.on_page = [*self._edits, self.above, self.below]
        self._menu = QMenu(page)
        self._menu.addActions(self._edits)
        page.panel.moves.menu_wanted.connect(self._pop_up)
        study.changed.connect(self._refresh)
        self._refresh()

    def fill(self, menu: QMenu) -> None:
        for group in [self.above, self.below], self._edits, [self.details]:
            menu.addSeparator()
            menu.addActions(group)

    def _pop_up(self, point: QPoint) -> None:
        self._menu.popup(point)

    def _switch(self, offset: int) -> None:
        if node := self._study.neighbour(offset):
            self._study.show(node)

    def _ask_details(self) -> None:
        dialog = DetailsDialog(self._session, self.window)
        dialog.chosen.connect(self._study.set_tags)
        self._session.started.connect(dialog.reject)  # or an online rematch would get this game's details
        open_dialog(dialog)

    def _refresh(self) -> None:
        study = self._study
        self.promote.setEnabled(study.can_promote)
        self.make_main.setEnabled(study.can_make_main)
        self.delete.setEnabled(study.can_delete)
        self.restore.setEnabled(study.can_restore)
        self.rub_out.setEnabled(study.is_allowed and bool(study.current.arrows or study.current.marks))
        self.above.setEnabled(study.neighbour(-1) is not None)
        self.below.setEnabled(study.neighbour(1) is not None)
        self.details.setEnabled(study.is_allowed)
