"""The player's own arrows and rings: slimmer than the engine's arrows, in four colours, each with its own line."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dama_qt.board.geometry import square_centre
from dama_qt.board.marks import arrow_outline
from dama_qt.board.wood import shine

_INKS = {"G": "#d015781b", "R": "#d0c02020", "B": "#d0203c98", "Y": "#e0f0a000"}
_DASHES = {"R": (2.4, 0.7), "B": (0.8, 0.6), "Y": (3.0, 0.5, 0.7, 0.5)}  # in widths of the line
_SLIMNESS = 0.75


class Drawing(NamedTuple):
    """An arrow, or a ring when it ends where it starts. The colour is PDN's letter."""

    start: int
    end: int
    colour: str


def colour_for(keys: Qt.KeyboardModifier) -> str:
    is_red = bool(keys & Qt.KeyboardModifier.ShiftModifier)
    is_blue = bool(keys & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier))
    return "GRBY"[is_red + 2 * is_blue]


def paint_drawings(painter: QPainter, drawings: Iterable[Drawing], flipped: bool) -> None:
    """Paint in board space."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for start, end, colour in drawings:
        ink = QColor(_INKS.get(colour, _INKS["G"]))
        dashes = _DASHES.get(colour, ())
        if start == end:
            pen = QPen(ink, 7, c=Qt.PenCapStyle.FlatCap)
            if dashes:
                pen.setDashPattern([1.5 * length for length in dashes])
            painter.setPen(pen)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(square_centre(start, flipped), 45, 45)
        else:
            painter.setPen(QPen(shine(0.5), 1.2))
            painter.setBrush(ink)
            points = [square_centre(start, flipped), square_centre(end, flipped)]
            painter.drawPath(arrow_outline(points, _SLIMNESS, dashes))
    painter.restore()
