"""Rows and columns, of which the page's panels are made."""

from PySide6.QtWidgets import QBoxLayout, QWidget

Part = QWidget | tuple[QWidget, int]  # with its share of the spare room
Margins = tuple[int, int, int, int]


def column(*parts: Part, on: QWidget | None = None, margins: Margins = (0, 0, 0, 0), spacing: int = 6) -> QWidget:
    """Lays the parts out on a widget, or on a new one, and returns it."""
    return _fill(QBoxLayout.Direction.TopToBottom, on or QWidget(), parts, margins, spacing)


def row(*parts: Part, on: QWidget | None = None, margins: Margins = (0, 0, 0, 0), spacing: int = 6) -> QWidget:
    return _fill(QBoxLayout.Direction.LeftToRight, on or QWidget(), parts, margins, spacing)


def _fill(way: QBoxLayout.Direction, owner: QWidget, parts: tuple[Part, ...], margins: Margins, gap: int) -> QWidget:
    layout = QBoxLayout(way, owner)
    layout.setContentsMargins(*margins)
    layout.setSpacing(gap)
    for part in parts:
        layout.addWidget(*(part if isinstance(part, tuple) else (part, 0)))
    return owner
