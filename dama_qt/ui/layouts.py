"""Rows and columns, each built in one call."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

# A number is a gap of so many pixels. A pair gives a part its share of the spare room.
Part = QWidget | QLayout | int | tuple[QWidget | QLayout | None, int]
Margins = int | tuple[int, int, int, int]  # all round, or left, top, right and bottom

STRETCH: Part = (None, 0)  # empty space that takes what no other part wants; (None, 1) takes a share


def column(*parts: Part, on: QWidget | None = None, margins: Margins = 0, spacing: int = 6) -> QBoxLayout:
    """The parts from top to bottom, as the layout of the widget `on`, or to be a part of another layout."""
    return _fill(QBoxLayout(QBoxLayout.Direction.TopToBottom, on), parts, margins, spacing)


def row(*parts: Part, on: QWidget | None = None, margins: Margins = 0, spacing: int = 6) -> QBoxLayout:
    """As `column`, in the direction of reading."""
    return _fill(QBoxLayout(QBoxLayout.Direction.LeftToRight, on), parts, margins, spacing)


def widget_of(layout: QLayout) -> QWidget:
    """A plain widget round a layout, for parts that are shown, hidden or scrolled together."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], margins: Margins, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    layout.setSpacing(spacing)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(share)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        else:
            layout.addWidget(item, share)
    return layout
