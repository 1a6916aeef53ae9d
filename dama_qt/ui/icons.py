"""Line icons drawn on a 24-unit grid, which take their colour from the palette when painted."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

_SPEAKER = "M3.5 9.5h3.5l5-4.5v14l-5-4.5h-3.5z"
_RING = "M3 12a9 9 0 0 0 18 0a9 9 0 0 0-18 0z"
_PATHS = {
    "new": "M12 5v14M5 12h14",
    "undo": "M8.5 4.5l-4.5 4.5l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5h-5",
    "redo": "M15.5 4.5l4.5 4.5l-4.5 4.5M20 9h-10.5a5.25 5.25 0 0 0 0 10.5h5",
    "hint": "M9 17c0-3-3.2-3.8-3.2-7.8a6.2 6.2 0 0 1 12.4 0c0 4-3.2 4.8-3.2 7.8zM10 20.7h4",
    "flip": "M8 19.5v-15M4 8.5l4-4l4 4M16 4.5v15M12 15.5l4 4l4-4",
    "resign": "M5.5 21v-17M5.5 5c5-3 8 3 13.5 0v9c-5.5 3-8.5-3-13.5 0",
    "draw": _RING + "M8 9.8h8M8 14.2h8",
    "first": "M6.5 6v12M17.5 6l-6 6l6 6",
    "previous": "M15 6l-6 6l6 6",
    "next": "M9 6l6 6l-6 6",
    "last": "M17.5 6v12M6.5 6l6 6l-6 6",
    "sound": _SPEAKER + "M15.5 9a4.5 4.5 0 0 1 0 6M18.3 6.2a8.5 8.5 0 0 1 0 11.6",
    "mute": _SPEAKER + "M16 9.5l5 5M21 9.5l-5 5",
    "open": "M3 19v-14h6l2 2.5h8v3.5M3 19l3.5-8h15l-3.5 8z",
    "save": "M4.5 4.5h12l3 3v12h-15zM8.5 4.5v4h6v-4M8 19.5v-6.5h8v6.5",
    "library": "M3.5 4.5h4.5v15h-4.5zM8 7h4.5v12.5h-4.5M14.5 7l3.5-1l3.5 12.5l-3.5 1z",
    "play": "M7.5 5l11.5 7l-11.5 7z",
    "online": _RING + "M3 12h18M12 3c-5.2 5-5.2 13 0 18c5.2-5 5.2-13 0-18",
    "edit": "M4 20l1-5l11-11l4 4l-11 11zM13.5 6.5l4 4",
    "delete": "M4.5 7h15M9.5 7v-3h5v3M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
    "study": "M4 5a2 2 0 0 0 4 0a2 2 0 0 0-4 0zM6 7v14M6 11c0 3 3 4 10 4M16 15a2 2 0 0 0 4 0a2 2 0 0 0-4 0zM12 5h8",
    "board": "M4 4h16v16h-16zM12 4v16M4 12h16M7.5 8h1M15.5 16h1",
    "promote": "M12 20v-15M6 11l6-6l6 6",
    "share": "M12 15v-11.5M8 7.5l4-4l4 4M5 12v8h14v-8",
    "pause": "M8.5 5.5v13M15.5 5.5v13",
    "copy": "M9 9h11v11h-11zM15 5.5v-1.5h-11v11h1.5",
    "search": "M4 10.5a6.5 6.5 0 0 0 13 0a6.5 6.5 0 0 0-13 0zM15.3 15.3l5 5",
    "learn": "M2.5 9.5l9.5-4.5l9.5 4.5l-9.5 4.5zM6.5 11.8v4.7c3 3 8 3 11 0v-4.7M21.5 9.5v6",
    "puzzle": _RING + "M7.5 12a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0zM11.7 12h.6",
    "review": "M4 4v16h16M7.5 15l3.5-5l3.5 3l5-7",
    "engine": "M7 7h10v10h-10zM10 7v-3.5M14 7v-3.5M10 17v3.5M14 17v3.5M7 10h-3.5M7 14h-3.5M17 10h3.5M17 14h3.5",
    "threat": "M12 4l9 15.5h-18zM12 10v4.5M12 17v.1",
    "again": "M19.5 12a7.5 7.5 0 1 1-2.5-5.6M17.5 2.5v4.5h-4.5",
    "settings": "M9 12a3 3 0 0 0 6 0a3 3 0 0 0-6 0zM10.4 3h3.2l.5 2.6l2.4 1.4l2.5-.9l1.6 2.8l-2 1.7v2.8l2 1.7l-1.6 2.8"
    "l-2.5-.9l-2.4 1.4l-.5 2.6h-3.2l-.5-2.6l-2.4-1.4l-2.5.9l-1.6-2.8l2-1.7v-2.8l-2-1.7l1.6-2.8l2.5.9l2.4-1.4z",
    "tick": "M5 12.5l4.5 4.5l9.5-10",
    "cross": "M6 6l12 12M18 6l-12 12",
    "eye": "M2.5 12c5-8 14-8 19 0c-5 8-14 8-19 0zM9.5 12a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0-5 0z",
    "calendar": "M4 6h16v14h-16zM4 10.5h16M8 3.5v4M16 3.5v4",
    "flame": "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5c.5 1.5 1 2 2 2.5c0-3 0-6 1.5-9z",
    "book": "M12 6.5c-2.5-2-6-2-9-1.5v13c3-.5 6.5-.5 9 1.5c2.5-2 6-2 9-1.5v-13c-3-.5-6.5-.5-9 1.5v13",
}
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
