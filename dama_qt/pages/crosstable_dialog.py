"""An event's crosstable on the screen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtGui import QFont, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTableView, QWidget
from shiboken6 import isValid

from dama_qt.base.disk import Disk, FileError
from dama_qt.base.settings import Setting, Settings
from dama_qt.database.crosstable import Crosstable, GameTags, Scoring, crosstable
from dama_qt.pages.crosstable_cells import NAME_COLUMN, POINTS_COLUMN, csv_data, headings, legend, rows
from dama_qt.pages.requests import PrintCrosstable, Send
from dama_qt.ui.bidi import isolated, isolated_name
from dama_qt.ui.file_dialogs import FileDialog
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Choice, ElidedLabel, Label, Notice
from dama_qt.ui.wording import error_text
from dama_qt.ui.zoom import text_scale

SCORING = Setting("crosstable.scoring", Scoring.HALVES.name, Scoring.__members__)
_TALLEST = 720
_NAME_LETTERS = 45


class CrosstableDialog(QDialog):
    def __init__(self, games: Sequence[GameTags], settings: Settings, send: Send, parent: QWidget) -> None:
        """For games that have a `crosstable`."""
        super().__init__(parent)
        self._games, self._settings, self._send = games, settings, send
        self.setWindowTitle(self.tr("Crosstable"))
        scorings = {Scoring.HALVES: isolated("1 – ½ – 0"), Scoring.THREE_ONE: isolated("3 – 1 – 0")}
        self.scoring = Choice(scorings, Scoring[settings.get(SCORING)])
        self.scoring.changed.connect(self._take_scoring)
        self._table = self._ranked()
        self.view = view = QTableView(wordWrap=False)
        self._model = QStandardItemModel(self)
        view.setModel(self._model)
        view.setAccessibleName(self.windowTitle())
        view.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        view.setTabKeyNavigation(False)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        view.horizontalHeader().setHighlightSections(False)
        view.horizontalHeader().setMaximumSectionSize(_NAME_LETTERS * self.fontMetrics().averageCharWidth())
        self.notice = Notice()
        self.notice.hide()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.button(QDialogButtonBox.StandardButton.Close).setProperty("primary", True)
        buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)
        buttons.rejected.connect(self.reject)
        for text, run in (self.tr("Print…"), self._print), (self.tr("Save for a Spreadsheet…"), self._ask_path):
            buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole).clicked.connect(run)
        title = ElidedLabel(isolated_name(self._table.event), heading=1.2)
        top = row((title, 1), Label(self.tr("Win, draw, loss:"), muted=True), self.scoring)
        self.legend = Label(muted=True, wrap=True)
        column(top, (view, 1), self.legend, self.notice, buttons, on=self, margins=11)
        self._fill()
        view.setFocus()
        self.resize(self.sizeHint().boundedTo(self.screen().availableSize() * 0.9))

    def sizeHint(self) -> QSize:
        """Wide enough for every column, and no taller than the rows, within bounds."""
        view = self.view
        height = min(view.verticalHeader().length() + 190, round(_TALLEST * text_scale()))
        return QSize(view.horizontalHeader().length() + 48, height).expandedTo(QSize(640, 360) * text_scale())

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit_columns()

    def _ranked(self) -> Crosstable:
        table = crosstable(self._games, self.scoring.value)
        assert table is not None
        return table

    def _take_scoring(self) -> None:
        if self.scoring.value is not self._table.scoring:
            self._settings.set(SCORING, self.scoring.value.name)
            self._table = self._ranked()
            self._fill()

    def _fill(self) -> None:
        bold = QFont(self.font())
        bold.setWeight(QFont.Weight.DemiBold)
        leading = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
        self.legend.setText(legend(self._table))
        self._model.setRowCount(0)
        self._model.setHorizontalHeaderLabels(headings(self._table))
        self._model.horizontalHeaderItem(NAME_COLUMN).setTextAlignment(leading)
        for line in rows(self._table):
            items = [QStandardItem(isolated(text)) for text in line]
            for item in items:
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            items[NAME_COLUMN].setText(isolated_name(line[NAME_COLUMN]))
            items[NAME_COLUMN].setTextAlignment(leading)
            items[POINTS_COLUMN].setFont(bold)
            self._model.appendRow(items)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """The columns share the spare room."""
        header = self.view.horizontalHeader()
        self.view.resizeColumnsToContents()
        spare = max(0, self.view.maximumViewportSize().width() - header.length() - 20) // header.count()
        for section in range(header.count()):
            header.resizeSection(section, header.sectionSize(section) + spare)

    def _print(self) -> None:
        self.accept()
        self._send(PrintCrosstable(self._table))

    def _ask_path(self) -> None:
        dialog = FileDialog(self, self.tr("Save the Crosstable"), [self.tr("Spreadsheets (*.csv)")])
        dialog.ask_to_save(self.tr("crosstable.csv"), "csv", self._write)

    def _write(self, path: Path) -> None:
        disk, data = Disk(self._settings.path.parent), csv_data(self._table, QLocale.system())
        disk.queue(path).submit(partial(disk.write, path, data), partial(self._tell_result, path))

    def _tell_result(self, path: Path, error: FileError | None) -> None:
        if isValid(self):
            text = self.tr("“{name}” was not saved: {cause}.") if error else self.tr("“{name}” is saved.")
            text = text.format(name=isolated_name(path.name), cause=error and error_text(error))
            self.notice.show()
            self.notice.show_text(text, danger=bool(error))
