"""The last touches to a Linux bundle, its portable archive and its Debian package."""

import os
import platform
import re
import shutil
import sys
from email.utils import formatdate
from gzip import compress
from pathlib import Path

from shipping import icu
from shipping.project import BUILD, DIST, ICON_SIZES, ICONS, PACKAGING, VERSION, BuildError, emptied, run

_FILES = PACKAGING / "linux"
_MOST_FOLDER_MB, _MOST_ARCHIVE_MB = 140, 65
_XCB_UTILITIES = ("cursor0", "icccm4", "image0", "keysyms1", "render-util0", "util1")
_BUNDLED_PACKAGES = ("libva2", "libva-drm2", *(f"libxcb-{name}" for name in _XCB_UTILITIES))
_MAINTAINER = f"The Dama project <{os.environ.get('DEBEMAIL') or 'dama@example.invalid'}>"


def finish(folder: Path) -> None:
    """Cut what is never read, and warn of a library that does not find what it needs."""
    for library in _libraries(folder):
        # Qt's stay as their makers built them, and strip can ruin what a wheel's repair has patched.
        if not {"PySide6", "shiboken6", "PIL", "pillow.libs"} & {*library.parts}:
            run("strip", "--strip-unneeded", library)
        elif library.name.startswith("libicudata."):
            icu.trim(library)
        library.chmod(0o644)
    if lack := _lack(folder):
        print(f"The app may be silent here or fail to start, and cannot be packaged: {lack}", file=sys.stderr)
    _hold_to(_MOST_FOLDER_MB, "the app's folder", _size(folder))


def package(quick: bool) -> list[Path]:
    if lack := _lack(DIST / "Dama"):
        raise BuildError(lack)
    made = [_archive(quick)]
    if shutil.which("dpkg-deb"):
        made.append(_deb(quick))
    else:
        print("No .deb was made, since this system has no dpkg.")
    return made


def _archive(quick: bool) -> Path:
    stage = emptied(BUILD / "archive")
    shutil.copytree(DIST / "Dama", stage / "Dama", symlinks=True)
    _add_desktop_files(stage / "Dama" / "share")
    shutil.copyfile(_FILES / "add-to-menu.sh", stage / "Dama" / "add-to-menu.sh")
    (stage / "Dama" / "add-to-menu.sh").chmod(0o755)
    archive = DIST / f"Dama-{VERSION}-linux-{platform.machine()}.tar.xz"
    flags = ["--owner=0", "--group=0", "--mode=go=u-w", "--sort=name", f"-Ixz -T0 -{0 if quick else 6}"]
    run("tar", *flags, "-cf", archive, "-C", stage, "Dama")
    if not quick:
        _hold_to(_MOST_ARCHIVE_MB, "the archive", archive.stat().st_size)
    return archive


def _deb(quick: bool) -> Path:
    work = emptied(BUILD / "deb")
    stage = work / "debian" / "dama"
    app, doc = stage / "usr/lib/dama", stage / "usr/share/doc/dama"
    shutil.copytree(DIST / "Dama", app, symlinks=True)
    _add_desktop_files(stage / "usr/share")
    for folder in (stage / "DEBIAN", stage / "usr/bin", doc):
        folder.mkdir(parents=True)
    (stage / "usr/bin/dama").symlink_to("../lib/dama/Dama")
    (doc / "licences").symlink_to("../../../lib/dama/licences")
    shutil.copyfile(app / "licences/README.txt", doc / "copyright")
    change = f"dama ({VERSION}) stable; urgency=medium\n\n  * Release {VERSION}.\n\n -- {_MAINTAINER}  {formatdate()}\n"
    (doc / "changelog.gz").write_bytes(compress(change.encode(), mtime=0))

    (work / "debian/control").write_text("Source: dama\n\nPackage: dama\nArchitecture: any\n")  # dpkg-shlibdeps's due
    flags = ["-O", "--ignore-missing-info", "--warnings=0", f"-l{app / '_internal'}"]
    flags += [f"-x{name}" for name in _BUNDLED_PACKAGES]
    needs = run("dpkg-shlibdeps", *flags, app / "Dama", *_libraries(app), folder=work)
    architecture = run("dpkg", "--print-architecture").strip()
    control = (_FILES / "control").read_text(encoding="utf-8")
    control = control.format(
        version=VERSION,
        architecture=architecture,
        maintainer=_MAINTAINER,
        size=_size(stage) // 1024,
        libraries=needs.strip().removeprefix("shlibs:Depends="),
    )
    (stage / "DEBIAN/control").write_text(control, encoding="utf-8")
    run("chmod", "-R", "go=u-w", stage)
    deb = DIST / f"dama_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Znone" if quick else "-Zxz", "--build", stage, deb)
    return deb


def _add_desktop_files(share: Path) -> None:
    files = {"applications/Dama.desktop": _FILES / "Dama.desktop", "mime/packages/dama.xml": _FILES / "dama.xml"}
    for size in ICON_SIZES:
        files[f"icons/hicolor/{size}x{size}/apps/dama.png"] = ICONS / f"{size}.png"
    for place, source in files.items():
        (share / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, share / place)


def _lack(folder: Path) -> str:
    """The libraries that the app needs and would not find, in words; empty if there are none."""
    linked = run(
        "env", f"LD_LIBRARY_PATH={folder / '_internal'}", "sh", "-c", 'ldd "$@" 2>&1', "-", *_libraries(folder)
    )
    missing = ", ".join(sorted({*re.findall(r"(\S+) => not found", linked)}))
    advice = "install the packages in packaging/linux/build-packages.txt, and bundle again"
    return f"neither the bundle nor this system has {missing}: {advice}" if missing else ""


def _libraries(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*.so*")) if not path.is_symlink()]


def _size(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*"))


def _hold_to(most_mb: int, what: str, size: int) -> None:
    if size >= most_mb * 1e6:
        raise BuildError(f"{what} takes {size / 1e6:.1f} MB, and must stay under {most_mb}")
