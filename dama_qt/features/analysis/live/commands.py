"""The commands of the live analysis."""

from functools import partial

from PySide6.QtWidgets import QMainWindow, QMenu

from dama_qt.app.controller import Controller
from dama_qt.app.workspace import Workspace
from dama_qt.features.analysis.study.page import StudyPage


class Analysing(Controller):
    def __init__(self, _workspace: Workspace, page: StudyPage, window: QMainWindow) -> None:
        super().__init__(window)
        self._analysis = analysis = page.analysis
        self.switch = self.action(self.tr("Ana&lyse"), self._switch, "L", icon_name="engine")
        self.threat = self.action(
            self.tr("What Is &Threatened?"),
            self._ask_threat,
            "X",
            icon_name="threat",
            short=self.tr("What is threatened?"),
        )
        for action in self.switch, self.threat:
            action.setCheckable(True)
            action.setIconVisibleInMenu(False)  # or it would take the place of the tick
        names = self.tr("The &Best Line"), self.tr("The &Second Line"), self.tr("The &Third Line")
        self._lines = [self.action(name, partial(analysis.play_line, n), str(n + 1)) for n, name in enumerate(names)]
        self.on_page = [self.switch, self.threat, *self._lines]
        page.panel.analysis.add_actions(self.switch, self.threat)
        analysis.changed.connect(self._refresh)
        self._refresh()

    def fill(self, menu: QMenu) -> None:
        menu.addSeparator()
        menu.addActions([self.switch, self.threat])
        menu.addMenu(self.tr("&Follow a Line")).addActions(self._lines)

    def _switch(self) -> None:
        self._analysis.switch(self.switch.isChecked())

    def _ask_threat(self) -> None:
        self._analysis.ask_threat(self.threat.isChecked())

    def _refresh(self) -> None:
        analysis = self._analysis
        self.switch.setEnabled(analysis.is_allowed)
        self.switch.setChecked(analysis.is_on)
        self.threat.setEnabled(analysis.is_allowed and not analysis.outcome)
        self.threat.setChecked(analysis.is_threat_asked)
        for index, action in enumerate(self._lines):
            action.setEnabled(index < len(analysis.moves))
