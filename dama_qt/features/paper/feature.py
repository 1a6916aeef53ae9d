"""Print and the blank score sheet in the File menu, and what other features ask to have printed."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from dama_qt.base.settings import Settings
from dama_qt.pages.feature import Feature
from dama_qt.pages.notation import FEDERATION
from dama_qt.pages.page import Screen
from dama_qt.pages.requests import PrintCrosstable, PrintGames, Request
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.widgets import message_box, open_dialog

if TYPE_CHECKING:
    from dama_qt.features.paper.printouts import Printout


class Paper(Feature):
    takes = (PrintGames, PrintCrosstable)

    def __init__(self, settings: Settings, screen: Screen) -> None:
        super().__init__()
        self._settings, self._screen = settings, screen

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        print_shown = command(window, self.tr("&Print…"), self._print_shown, Qt.Modifier.CTRL | Qt.Key.Key_P)
        blank = command(window, self.tr("Print a &Blank Score Sheet…"), self._print_score_sheet)
        _DocumentWatch(print_shown, self._screen)
        return [CommandGroup(Menu.FILE, [print_shown, blank], order=35)]

    def take(self, request: Request) -> None:
        from dama_qt.features.paper import printouts

        match request:
            case PrintCrosstable(table=table):
                self._preview(printouts.of_crosstable(table))
            case PrintGames(records=records) if len(records) > PrintGames.MOST:
                text = self.tr("Up to {limit} games can be printed at once. Select fewer.")
                open_dialog(message_box(self._screen.window, text.format(limit=PrintGames.MOST)))
            case PrintGames(records=records, title=title) if records:
                self._preview(printouts.of_records(records, title, federation=self._settings.get(FEDERATION)))

    def _print_shown(self) -> None:
        from dama_qt.document.tree import node_at, place_of
        from dama_qt.features.paper import printouts
        from dama_qt.pages.exercise_page import ExercisePage

        page, federation = self._screen.page, self._settings.get(FEDERATION)
        exercises = (each for each in (page, *page.findChildren(ExercisePage)) if isinstance(each, ExercisePage))
        if attempt := next((each.attempt for each in exercises if each.isVisible()), None):
            self._preview(printouts.of_exercise(attempt, federation=federation))
        elif document := page.document():
            record = document.record_to_save()  # a copy, since a game goes on behind the dialog
            shown = node_at(record.root, place_of(document.current))
            self._preview(printouts.of_records([record], "", federation=federation, shown=shown))

    def _print_score_sheet(self) -> None:
        from dama_qt.features.paper import printouts

        self._preview(printouts.of_score_sheet())

    def _preview(self, printouts: list["Printout"]) -> None:
        from dama_qt.features.paper.dialog import PaperDialog

        open_dialog(PaperDialog(printouts, self._settings, self._screen.window))


class _DocumentWatch(QObject):
    """Enables a command while there is a document on screen."""

    def __init__(self, action: QAction, screen: Screen) -> None:
        super().__init__(action)
        self._action, self._screen = action, screen
        screen.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._action.setEnabled(self._screen.page.document() is not None)
