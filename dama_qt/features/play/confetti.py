"""Golden rays and falling confetti, painted over the board after a win."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

_COLOURS = ("#f2c14e", "#ffe9a0", "#e0562a", "#2fae86", "#3f97d8", "#fbf0d6")
_SCRAPS = 110
_RAYS = 18


def paint_rays(painter: QPainter, area: QRectF, progress: float) -> None:
    radius = area.width() * 0.62 * min(1.0, 5 * progress)
    glow = QRadialGradient(area.center(), max(1.0, radius))
    glow.setColorAt(0.3, QColor(255, 226, 122, 215))
    glow.setColorAt(1, QColor(255, 226, 122, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    circle, step = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(area.center()), 360 / _RAYS
    for ray in range(_RAYS):
        painter.drawPie(circle, round(16 * (ray * step + 20 * progress)), round(8 * step))


def paint_confetti(painter: QPainter, area: QRectF, progress: float) -> None:
    """All of it has fallen out of the area when progress is 1."""
    chance, size = random.Random(0), area.width() / 60  # the same scraps in every frame
    painter.setPen(Qt.PenStyle.NoPen)
    for number in range(_SCRAPS):
        across, delay, phase = chance.random(), 0.45 * chance.random(), math.tau * chance.random()
        fallen = (progress - delay) / chance.uniform(0.35, 0.55)
        if 0 < fallen < 1:
            sway = 2 * size * math.sin(phase + 7 * fallen)
            painter.save()
            painter.translate(area.topLeft() + QPointF(across * area.width() + sway, fallen * area.height()))
            painter.rotate(math.degrees(phase + 5 * fallen))
            painter.scale(1, math.cos(phase + 14 * fallen))
            painter.setBrush(QColor(_COLOURS[number % len(_COLOURS)]))
            painter.drawRect(QRectF(-size / 2, -size / 3, size, size / 1.5))
            painter.restore()
