"""Why Qt cannot start on a Linux system, and what to install. In English: translations need Qt."""

import ctypes
import platform
import re
import sys
from collections.abc import Iterable, Mapping

# Each library's package on Debian, Fedora and Arch.
_GUI = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libX11", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    **{
        f"libxcb-{part}.so.0": (f"libxcb-{part}0", "libxcb", "libxcb")
        for part in ("randr", "render", "shape", "shm", "xfixes")
    },
}
_WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "libwayland-client", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "libwayland-cursor", "wayland"),
}
_PACKAGES = _GUI | _X11 | _WAYLAND
_INSTALLERS = {"debian": "sudo apt install", "fedora": "sudo dnf install", "arch": "sudo pacman -S"}


def explain_import_failure(error: ImportError, environment: Mapping[str, str]) -> str:
    named = [name for name in re.findall(r"lib[\w.+-]+\.so\.\d+", str(error)) if name in _PACKAGES]
    missing = named + _missing([*_GUI, *_display_libraries(environment)])
    return install_advice(missing) if missing else f"a part of Dama could not be loaded: {error}"


def explain_platform_failure(qt_messages: Iterable[str], environment: Mapping[str, str]) -> str:
    """Qt blames libxcb-cursor whatever went wrong, so its own words are the last resort."""
    chosen = environment.get("QT_QPA_PLATFORM", "xcb") or "xcb"
    if sys.platform == "linux" and chosen.startswith(("xcb", "wayland")):
        display = environment.get("DISPLAY") or environment.get("WAYLAND_DISPLAY")
        if not display:
            return (
                "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n"
                "Start Dama from a desktop, or under xvfb-run (package xvfb) where there is no screen."
            )
        if missing := _missing(_display_libraries(environment)):
            return install_advice(missing)
        return f"the display “{display}” could not be opened. Check that it is running and that you may use it."
    return "Qt could not open a window.\n" + "\n".join(qt_messages)


def install_advice(libraries: Iterable[str]) -> str:
    names = list(dict.fromkeys(libraries))
    commands = {
        family: " ".join([installer, *dict.fromkeys(_PACKAGES[name][column] for name in names)])
        for column, (family, installer) in enumerate(_INSTALLERS.items())
    }
    fitting = [commands[family] for family in _system_families() if family in commands][:1]
    lines = fitting or [f"{command}    # {family.title()}" for family, command in commands.items()]
    return "\n    ".join([f"Qt needs {', '.join(names)}, which this system lacks. Install with:", *lines])


def _display_libraries(environment: Mapping[str, str]) -> Iterable[str]:
    return _WAYLAND if environment.get("WAYLAND_DISPLAY") and not environment.get("DISPLAY") else _X11


def _missing(libraries: Iterable[str]) -> list[str]:
    missing = []
    for name in libraries if sys.platform == "linux" else ():
        try:
            ctypes.CDLL(name)
        except OSError as error:
            if name in str(error):  # otherwise it is there, and one that it needs is not
                missing.append(name)
    return missing


def _system_families() -> list[str]:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return [release["ID"], *release.get("ID_LIKE", "").split()]
