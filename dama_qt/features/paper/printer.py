"""The system's printers. Qt's print support is loaded with this module, when Print is first clicked."""

from collections.abc import Sequence

from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget
from shiboken6 import delete

from dama_qt.base.jobs import Steps
from dama_qt.features.paper.drawing.sheet import Sheet
from dama_qt.features.paper.output import orientation_of, paint_sheets


def has_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def ask_to_print(sheets: Sequence[Sheet], title: str, parent: QWidget) -> Steps[None] | None:
    """The work of printing, unless the player thinks better of it in the system's dialog."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageOrientation(orientation_of(sheets))
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(sheets))
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintToFile, False)  # Qt would write over a file in place
    is_accepted = dialog.exec()  # on Windows, `open` would wait for the answer just the same
    delete(dialog)  # before its printer
    printer.setFullPage(True)  # the pages have margins of their own
    chosen = _chosen(sheets, printer)
    return _print(chosen, printer) if is_accepted and chosen else None


def _chosen(sheets: Sequence[Sheet], printer: QPrinter) -> list[Sheet]:
    """Qt leaves the range and the order to the program, and with some printers the copies too."""
    ranges, is_range = printer.pageRanges(), printer.printRange() == QPrinter.PrintRange.PageRange
    chosen = [sheet for number, sheet in enumerate(sheets, 1) if not is_range or ranges.contains(number)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        chosen.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return chosen * copies if printer.collateCopies() else [sheet for sheet in chosen for _ in range(copies)]


def _print(sheets: Sequence[Sheet], printer: QPrinter) -> Steps[None]:
    """Closing the steps early withdraws the job, where the system can."""
    painting = paint_sheets(sheets, printer)
    try:
        for share in painting:  # noqa: UP028 - `yield from` would end the job before it could be aborted
            yield share
    except GeneratorExit:
        printer.abort()
        painting.close()
        raise
