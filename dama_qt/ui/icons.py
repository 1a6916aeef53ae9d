"""Line icons, each an SVG path on a 24-unit grid, which take their colour from the palette when painted."""

from importlib.resources import files

import msgspec
from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

_PATHS = msgspec.json.decode((files("dama_resources") / "art" / "icons.json").read_bytes(), type=dict[str, str])
ICON_NAMES = tuple(_PATHS)

_SVG = (
    '<svg viewBox="0 0 24 24"><path d="{path}" fill="none" stroke="{colour}" stroke-width="1.8"'
    ' stroke-linecap="round" stroke-linejoin="round"/></svg>'
)


def icon(name: str, role: QPalette.ColorRole = QPalette.ColorRole.ButtonText) -> QIcon:
    """Return one of `ICON_NAMES`. On a primary button, pass the role `HighlightedText`."""
    return QIcon(_LineIcon(_PATHS[name], role))


class _LineIcon(QIconEngine):
    """Paints afresh at every size, so an icon is sharp and follows a change of theme."""

    def __init__(self, path: str, role: QPalette.ColorRole) -> None:
        super().__init__()
        self._path = path
        self._role = role

    def clone(self) -> QIconEngine:
        return _LineIcon(self._path, self._role)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, _state: QIcon.State) -> None:
        palette = QGuiApplication.palette()
        if mode == QIcon.Mode.Disabled:
            colour = palette.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.ButtonText)
        else:
            colour = palette.color(QPalette.ColorGroup.Active, self._role)
        renderer = QSvgRenderer(_SVG.format(path=self._path, colour=colour.name()).encode())
        renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        renderer.render(painter, QRectF(rect))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        if not pixmap.isNull():
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap
