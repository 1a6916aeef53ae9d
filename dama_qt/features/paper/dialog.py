"""The preview, beside the few things that there are to choose."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QProgressBar, QWidget
from shiboken6 import isValid

from dama_engine import DamaError
from dama_qt.base.disk import Disk, FileError
from dama_qt.base.jobs import Steps
from dama_qt.base.settings import Setting, Settings
from dama_qt.features.paper.drawing.sheet import Sheet
from dama_qt.features.paper.drawing.text import one_line
from dama_qt.features.paper.output import pdf_of
from dama_qt.features.paper.preview import Preview
from dama_qt.features.paper.printouts import Printout
from dama_qt.features.paper.step_timer import StepTimer
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.file_dialogs import FileDialog
from dama_qt.ui.layouts import STRETCH, column, row, widget_of
from dama_qt.ui.widgets import Choice, Label, Notice, message_box, open_dialog, push_button
from dama_qt.ui.wording import error_text
from dama_qt.ui.zoom import text_scale

FOLDER = Setting("paper.folder", "")
MOST_PAGES = 500

_SIZE, _PANEL_WIDTH = QSize(900, 860), 260
_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]')


class PaperDialog(QDialog):
    def __init__(self, printouts: Sequence[Printout], settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Print"))
        self._printouts, self._settings = printouts, settings
        self._ticks = [printout.is_ticked for printout in printouts]
        self._typesetting, self._output = StepTimer(self), StepTimer(self)
        self.preview = Preview()
        self._kind = Choice({number: printout.name for number, printout in enumerate(printouts)}, 0)
        self.title = QLineEdit(maxLength=200)
        self.option = QCheckBox()
        self.note, self.status = Label(wrap=True, muted=True), Notice()
        self._progress = QProgressBar(maximum=1000, textVisible=False)
        self._print = push_button(self.tr("&Print…"), primary=True)
        self._save = push_button(self.tr("&Save as PDF…"))
        self._close = push_button(self.tr("Close"))
        self._arrange()
        self._connect()
        self._follow_kind()

    def done(self, result: int) -> None:
        self._typesetting.cancel()
        self._output.cancel()
        super().done(result)

    def _arrange(self) -> None:
        label = Label(self.tr("&Title"))
        label.setBuddy(self.title)
        self._choices = widget_of(column(self._kind, column(label, self.title), self.option, self.note, spacing=16))
        buttons = self._print, self._save, self._close
        panel = widget_of(column(self._choices, STRETCH, self.status, self._progress, *buttons, spacing=8))
        panel.setMinimumWidth(round(_PANEL_WIDTH * text_scale()))
        row((self.preview, 1), panel, on=self, margins=16, spacing=16)
        self._kind.setVisible(len(self._printouts) > 1)
        self._progress.setFixedHeight(6)
        self._print.setDefault(True)
        self.preview.setFocus()
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.9))

    def _connect(self) -> None:
        self._kind.changed.connect(self._follow_kind)
        self.title.textChanged.connect(self._typeset)
        self.option.clicked.connect(self._follow_option)
        self._print.clicked.connect(self._ask_printer)
        self._save.clicked.connect(self._ask_path)
        self._close.clicked.connect(self.reject)
        self._typesetting.failed.connect(self._refuse)
        self._output.advanced.connect(self._show_progress)
        self._output.failed.connect(self._tell_not_printed)

    @property
    def _title(self) -> str:
        return one_line(self.title.text()) or self._printouts[self._kind.value].title

    def _follow_kind(self) -> None:
        printout = self._printouts[self._kind.value]
        self.title.setPlaceholderText(printout.title)
        self.note.set_text_or_hide(printout.note)
        self.option.setText(printout.option)
        self.option.setVisible(bool(printout.option))
        self.option.setChecked(self._ticks[self._kind.value])
        self.preview.show_sheets(())
        self._typeset()

    def _follow_option(self) -> None:
        self._ticks[self._kind.value] = self.option.isChecked()
        self._typeset()

    def _typeset(self) -> None:
        sheets = self._printouts[self._kind.value].sheets(self._title, self.option.isChecked())
        self._set_state(self.tr("Laying out the pages…"), can_print=False)
        self._typesetting.start(self._collect(sheets), self._show_sheets)

    def _collect(self, coming: Iterator[Sheet]) -> Steps[list[Sheet]]:
        """The preview grows as they come, once there are as many as it shows."""
        sheets: list[Sheet] = []
        for sheet in coming:
            sheets.append(sheet)
            if len(sheets) > MOST_PAGES:
                raise DamaError("it would take more than {limit} pages, which is the limit", limit=MOST_PAGES)
            if len(sheets) >= len(self.preview.sheets):
                self.preview.show_sheets(sheets)
            yield 0
        for number, sheet in enumerate(sheets if len(sheets) > 1 else (), 1):
            sheet.number(number, len(sheets))
        return sheets

    def _show_sheets(self, sheets: list[Sheet]) -> None:
        self.preview.show_sheets(sheets)
        self._show_count()

    def _show_count(self) -> None:
        self._set_state(self.tr("%n pages", None, len(self.preview.sheets)))

    def _refuse(self, error: DamaError) -> None:
        self._set_state(self.tr("This cannot be printed: {cause}.").format(cause=error_text(error)), can_print=False)

    def _set_state(self, text: str, *, can_print: bool = True, is_working: bool = False) -> None:
        self.status.show_text(text)
        self._choices.setEnabled(not is_working)
        self._progress.reset()
        self._progress.setVisible(is_working)
        self._close.setText(self.tr("Cancel") if is_working else self.tr("Close"))
        for button in self._print, self._save:
            button.setEnabled(can_print and not is_working)

    def _show_progress(self, share: float) -> None:
        self._progress.setValue(round(share * self._progress.maximum()))

    def _ask_printer(self) -> None:
        from dama_qt.features.paper.printer import ask_to_print, has_printer

        if not has_printer():
            advice = self.tr("You can save the pages as a PDF, and print that on another computer.")
            open_dialog(message_box(self, self.tr("No printer is installed."), advice))
        elif steps := ask_to_print(self.preview.sheets, self._title, self):
            self._set_state(self.tr("Printing…"), is_working=True)
            self._output.start(steps, self._tell_printed)

    def _tell_printed(self, _: None) -> None:
        self._set_state(self.tr("The pages have gone to the printer."))

    def _tell_not_printed(self, error: DamaError) -> None:
        self._show_count()
        open_dialog(message_box(self, self.tr("This cannot be printed: {cause}.").format(cause=error_text(error))))

    def _ask_path(self) -> None:
        stem = one_line(_NOT_IN_A_FILE_NAME.sub(" ", self._title), 80).strip(". ") or "Dama"
        dialog = FileDialog(self, self.tr("Save as PDF"), [self.tr("PDF files (*.pdf)")], self._settings.get(FOLDER))
        dialog.ask_to_save(f"{stem}.pdf", "pdf", self.save_pdf)

    def save_pdf(self, path: Path) -> None:
        self._set_state(self.tr("Making the PDF…"), is_working=True)
        self._output.start(pdf_of(self.preview.sheets, self._title), partial(self._write, path))

    def _write(self, path: Path, data: bytes) -> None:
        disk = Disk(self._settings.path.parent)
        disk.queue(path).submit(partial(disk.write, path, data), partial(self._take_result, self.parentWidget(), path))

    def _take_result(self, window: QWidget | None, path: Path, error: FileError | None) -> None:
        """The dialog may have been closed while the disk was at work, and a failure must be told all the same."""
        name, is_open = isolated_name(path.name), isValid(self) and self.isVisible()
        if not (window and isValid(window)):
            return
        if not error:
            self._settings.set(FOLDER, str(path.parent))
            if is_open:
                self._set_state(self.tr("“{name}” is saved.").format(name=name))
            return
        if is_open:
            self._show_count()
        text = QCoreApplication.translate("PaperDialog", "“{name}” was not saved: {cause}.")
        open_dialog(message_box(self if is_open else window, text.format(name=name, cause=error_text(error))))
