"""What goes into the bundle, of all that PyInstaller finds."""

import re
from pathlib import Path

from shipping.project import LANGUAGES

UNUSED_MODULES = [
    *("Cython", "cython", "numpy", "setuptools", "distutils", "tkinter", "pydoc_data", "multiprocessing"),
    *("readline", "curses", "_gdbm", "_dbm", "bz2", "_bz2", "_uuid", "_decimal"),
    # Pillow only writes GIFs.
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageQt"),
    # The network process sends a few short messages, and no files.
    *("_nvx_utf8validator", "_nvx_xormasker", "autobahn.nvx", "cbor2", "msgpack", "ujson", "zipstream", "iterableio"),
    *("PySide6.QtConcurrent", "PySide6.QtDBus", "PySide6.QtMultimediaWidgets"),
]

# All of these are under the LGPL. Look up a module's licence before adding it: Charts and Virtual Keyboard are GPL.
QT_MODULES = frozenset(
    {"Concurrent", "Core", "DBus", "Gui", "Multimedia", "Network", "PrintSupport", "Svg", "Widgets"}
    | {"WaylandClient", "XcbQpa"}
)
# Short sounds need no multimedia plugin, and nothing is drawn with OpenGL.
_QT_PLUGINS = {
    "iconengines": ("qsvgicon",),
    "imageformats": ("qsvg",),
    "platforminputcontexts": ("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    "platforms": ("qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"),
    "platformthemes": ("qxdgdesktopportal",),
    "printsupport": ("cupsprintersupport",),  # for Linux; elsewhere Qt's library finds the printers itself
    "styles": ("qmacstyle", "qmodernwindowsstyle"),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}

# What a Linux desktop may lack. Its own X11, font, sound, printing, TLS and C++ libraries are left to it: an old
# copy of one would break the newer ones that use it.
_LINUX_LIBRARIES = re.compile(r"lib(python3|xcb-(cursor|icccm|image|keysyms|render-util|util)\.|va\.|va-drm\.)")
_WHEELS_OWN = re.compile(r"lib(Qt6|pyside6|shiboken6|icu)|.*-[0-9a-f]{8}\.so")
_UNUSED_LIBRARIES = re.compile(
    r"(lib)?(av(codec|format|util)|sw(resample|scale))[-.]|opengl32sw|ucrtbase|api-ms-win-"
    r"|lib(avif|brotli\w+|freetype|harfbuzz|lcms2|png16|sharpyuv|webp\w*)-[0-9a-f]{8}\."
)


def resource_files(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix != ".ts" and not {"tools", "__pycache__"} & {*path.relative_to(folder).parts}
    ]


def qt_module(path: str) -> str | None:
    """The module that a library, framework or binding belongs to, however its system names it."""
    found = re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z3][A-Za-z0-9]*)(?:[-./]|$)", path.replace("\\", "/"))
    return found[1] if found else None


def is_wanted(destination: str, system: str) -> bool:
    """Whether to keep a file or link that PyInstaller would put at `destination`."""
    path = destination.replace("\\", "/")
    name = path.rpartition("/")[2]
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/([^/]+)/(?:lib)?([^.]+)", path):
        return plugin[2] in _QT_PLUGINS.get(plugin[1], ())
    if re.match(r"PySide6/(Qt/)?translations/", path):
        return name in [f"qtbase_{language}.qm" for language in LANGUAGES]
    if module := qt_module(path):
        # A binding is there because the app imports it. Dropping it would hide a fault that the notices will name.
        return module in QT_MODULES or name.endswith((".abi3.so", ".pyd"))
    if _UNUSED_LIBRARIES.match(name):
        return False
    if system == "linux" and path == name and name.startswith("lib"):
        return bool(_LINUX_LIBRARIES.match(name) or _WHEELS_OWN.match(name))
    return True
