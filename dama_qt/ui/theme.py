"""The colours of the app and of the board, and the style sheet made from them."""

from importlib.resources import files
from string import Template

import msgspec
from msgspec.structs import asdict, replace
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from dama_qt.ui.fonts import install_fonts
from dama_qt.ui.zoom import restore_zoom


class Wood(msgspec.Struct, frozen=True):
    """A timber, as the colours of its darkest and its palest grain."""

    dark: str
    pale: str


class BoardStyle(msgspec.Struct, frozen=True):
    """What a set is made of, and the colours of the marks drawn on it (`#aarrggbb`)."""

    light_squares: Wood
    dark_squares: Wood
    frame: Wood
    white_pieces: Wood = Wood("#e6c88f", "#fffbe9")
    black_pieces: Wood = Wood("#150d0b", "#46302a")
    inlay: str = "#ecd6a4"
    last_move: str = "#66f2d53c"
    selection: str = "#80217a4c"
    target: str = "#c014603a"
    must_capture: str = "#e0c8281c"
    arrow: str = "#d01668b8"
    grid: str = "#4d220e00"
    grid_width: float = 1.0
    is_flat: bool = False  # plain colours and hard outlines, with no grain, gloss or ornament


class Theme(msgspec.Struct, frozen=True):
    """One look of the whole app. Colours are `#rrggbb` strings, so a theme is a plain value."""

    name: str
    is_dark: bool
    window: str
    panel: str
    field: str
    button: str
    hover: str
    border: str
    text: str
    muted_text: str
    disabled_text: str
    accent: str
    accent_hover: str
    accent_soft: str
    accent_text: str
    link: str
    danger: str
    board: BoardStyle
    pace: float = 1.0  # how many times as long as usual a move takes; 0 for no animation


_ART = files("dama_resources") / "art"

LIGHT = msgspec.json.decode((_ART / "light_theme.json").read_bytes(), type=Theme)
DARK = msgspec.json.decode((_ART / "dark_theme.json").read_bytes(), type=Theme)
_HIGH_CONTRAST = msgspec.json.decode((_ART / "contrast_board.json").read_bytes(), type=BoardStyle)
BOARDS = ("wood", "traditional", "contrast")


def with_board(theme: Theme, name: str) -> Theme:
    """Return `LIGHT` or `DARK` with one of `BOARDS`."""
    wood = theme.board
    if name == "traditional":
        plank = Wood("#a87a45", "#cfa76c") if theme.is_dark else Wood("#b98a50", "#ddb77c")
        ruled = replace(wood, light_squares=plank, dark_squares=plank, grid="#e63a1e0c", grid_width=3.0)
        return replace(theme, board=ruled)
    return replace(theme, board=_HIGH_CONTRAST) if name == "contrast" else theme


def apply_theme(app: QApplication, theme: Theme) -> None:
    """Give every window of `app` the look of `theme`."""
    app.setPalette(_palette(theme))
    app.setStyleSheet(_style_sheet(theme))
    install_fonts()
    restore_zoom()


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.button), QColor(theme.window))
    colours = {
        role.Base: theme.field,
        role.AlternateBase: theme.button,
        role.Mid: theme.border,
        role.PlaceholderText: theme.muted_text,
        role.Highlight: theme.accent,
        role.Accent: theme.accent,
        role.HighlightedText: theme.accent_text,
        role.Link: theme.link,
        role.LinkVisited: theme.link,
        role.BrightText: theme.danger,
        role.ToolTipBase: theme.panel,
        role.ToolTipText: theme.text,
    }
    for colour_role, colour in colours.items():
        palette.setColor(colour_role, QColor(colour))
    for text_role in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(text_role, QColor(theme.text))
        palette.setColor(QPalette.ColorGroup.Disabled, text_role, QColor(theme.disabled_text))
    return palette


def _style_sheet(theme: Theme) -> str:
    template = Template((_ART / "style.qss").read_text(encoding="utf-8"))
    return template.substitute(asdict(theme), art=str(_ART).replace("\\", "/"))
