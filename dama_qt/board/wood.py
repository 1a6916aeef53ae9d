"""Brushes of wood, all cut from one grey plank (made by resources/tools/make_grain.py)."""

import random
from functools import cache, lru_cache
from importlib.resources import files

from PySide6.QtGui import QBrush, QColor, QImage, QTransform

from dama_qt.ui.theme import Wood

_UNITS_PER_TEXEL = 0.5


def wood_brush(wood: Wood, cut: str, angle: float = 0) -> QBrush:
    """Return a brush for board space. Each name of a `cut` has its own part of the grain, always the same."""
    plank = _plank(wood)
    chance = random.Random(cut)
    transform = QTransform().rotate(angle).scale(_UNITS_PER_TEXEL, _UNITS_PER_TEXEL)
    transform.translate(chance.randrange(plank.width()), chance.randrange(plank.height()))
    brush = QBrush(plank)
    brush.setTransform(transform)
    return brush


def blend(first: QColor | str, second: QColor | str, amount: float) -> QColor:
    """Return the colour `amount` of the way from `first` to `second`."""
    start, end = QColor(first), QColor(second)
    return QColor(
        round(start.red() + (end.red() - start.red()) * amount),
        round(start.green() + (end.green() - start.green()) * amount),
        round(start.blue() + (end.blue() - start.blue()) * amount),
    )


def flat(wood: Wood) -> QColor:
    """Return the one colour that stands for `wood`."""
    return blend(wood.dark, wood.pale, 0.7)


def shade(strength: float) -> QColor:
    """Return a warm shadow; plain black makes wood look dirty."""
    return QColor(34, 14, 0, round(255 * strength))


def shine(strength: float) -> QColor:
    """Return a warm highlight."""
    return QColor(255, 246, 228, round(255 * strength))


@lru_cache(maxsize=6)
def _plank(wood: Wood) -> QImage:
    plank = _grain().copy()
    plank.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    # In plain numbers, since 256 QColors for each wood would delay the first frame.
    ends = zip(bytes.fromhex(wood.dark[1:]), bytes.fromhex(wood.pale[1:]), strict=True)
    reds, greens, blues = ([round(dark + (pale - dark) * grey / 255) for grey in range(256)] for dark, pale in ends)
    plank.setColorTable([0xFF000000 | r << 16 | g << 8 | b for r, g, b in zip(reds, greens, blues, strict=True)])
    return plank


@cache
def _grain() -> QImage:
    data = (files("dama_resources") / "art" / "grain.png").read_bytes()
    # Unless the format is named, Qt loads its image plugins. PySide wants it as text, whatever its stubs say.
    return QImage.fromData(data, "PNG").convertToFormat(QImage.Format.Format_Grayscale8)  # type: ignore[arg-type]
