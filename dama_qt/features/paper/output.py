"""Pages onto a printer or into a PDF, one at a step."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QCoreApplication, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from dama_engine import DamaError
from dama_qt.base.jobs import Steps
from dama_qt.features.paper.drawing.sheet import Sheet


def orientation_of(sheets: Sequence[Sheet]) -> QPageLayout.Orientation:
    return QPageLayout.Orientation.Landscape if sheets[0].is_landscape else QPageLayout.Orientation.Portrait


def pdf_of(sheets: Sequence[Sheet], title: str) -> Steps[bytes]:
    """In memory, so that the file can be written whole or not at all."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator(QCoreApplication.translate("Paper", "Dama", "the app's name"))
    writer.setPageLayout(QPageLayout(QPageSize(QPageSize.PageSizeId.A4), orientation_of(sheets), QMarginsF()))
    yield from paint_sheets(sheets, writer)
    return bytes(buffer.data().data())


def paint_sheets(sheets: Sequence[Sheet], device: QPagedPaintDevice) -> Steps[None]:
    """Raises DamaError if the device refuses a page."""
    painter = QPainter()
    _require(painter.begin(device))
    try:
        for number, sheet in enumerate(sheets):
            _require(number == 0 or device.newPage())
            sheet.paint(painter, QRectF(0, 0, device.width(), device.height()))
            yield (number + 1) / len(sheets)
    finally:
        has_ended = painter.end()
    _require(has_ended)


def _require(has_worked: bool) -> None:
    if not has_worked:
        raise DamaError("the printer did not take the pages")
