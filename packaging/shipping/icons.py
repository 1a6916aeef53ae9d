"""The icon that the app draws for itself, as the files that each system wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QGuiApplication

from dama_qt.board.app_icon import app_icon_pixmap
from shipping.project import ICON_SIZES, BuildError, emptied

_MAC_CANVAS, _MAC_DRAWING = 1024, 876  # the Dock expects a tile of 824, and the drawing has a margin of its own


def write(folder: Path) -> None:
    emptied(folder)
    _app = QGuiApplication.instance() or QGuiApplication(["icons", "-platform", "offscreen"])
    drawn = {size: _draw(size, folder) for size in (*ICON_SIZES, _MAC_DRAWING)}
    small = [drawn[size] for size in ICON_SIZES if size <= 256]
    small[-1].save(folder / "dama.ico", sizes=[each.size for each in small], append_images=small[:-1])
    canvas = Image.new("RGBA", (_MAC_CANVAS, _MAC_CANVAS))
    margin = (_MAC_CANVAS - _MAC_DRAWING) // 2
    canvas.paste(drawn[_MAC_DRAWING], (margin, margin))
    canvas.save(folder / "dama.icns")


def _draw(size: int, folder: Path) -> Image.Image:
    path = folder / f"{size}.png"
    if not app_icon_pixmap(size).save(str(path)):
        raise BuildError(f"{path} could not be written")
    with Image.open(path) as image:
        return image.convert("RGBA")
