"""The folder `licences`. Every bundled file must have a known owner whose licence allows it there."""

import json
import os
import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from shipping.contents import QT_MODULES, qt_module
from shipping.project import PACKAGING, PACKED_TABLES, ROOT, VERSION, BuildError, emptied

_TEXTS = PACKAGING / "licences"


@dataclass(frozen=True, order=True)
class Component:
    name: str
    licence: str
    texts: tuple[Path, ...]
    version: str = ""
    crates: str = ""  # the list of the Rust libraries compiled into it


def _known(name: str, licence: str, *texts: str) -> Component:
    return Component(name, licence, tuple(_TEXTS / f"{text}.txt" for text in texts))


# Libraries that come without a notice of their own, by the start of the file's name.
_LIBRARIES = {
    r"libicu": _known("ICU", "Unicode licence; unused data is left out", "icu"),
    r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.": _known("xcb-util", "MIT", "xcb-util"),
    r"libva[-.]": _known("libva", "MIT", "libva"),
    r"lib(ssl|crypto)[-.]3|_rust\.": _known("OpenSSL", "Apache-2.0", "Apache-2.0"),
    r"(lib)?ffi[-.]": _known("libffi", "MIT", "libffi"),
    r"(lib)?pyexpat|libexpat": _known("Expat", "MIT", "expat"),
    r"zlib1?\.dll": _known("zlib", "Zlib", "zlib"),
    r"liblzma": _known("liblzma", "0BSD, which asks for no notice"),
    r"(lib)?sqlite3\.(dll|.*dylib)": _known("SQLite", "public domain"),
    r"(vcruntime|msvcp|concrt)140": _known("Microsoft Visual C++ runtime", "redistributable under Microsoft's terms"),
}
_MINGW = _known("MinGW-w64 runtime", "ZPL-2.1 and others; in the engine's core", "mingw-w64")
_GPL_LIBRARIES = re.compile(r"(lib)?(readline|history|gdbm)(_compat)?[-.\d].*(so|dylib|dll|pyd)\b")
_QT_PACKAGES = ("pyside6", "shiboken6")
# The parts of PyInstaller that ship are exempt from its GPL.
_PYINSTALLER = {"pyinstaller": "GPL-2.0 with the bootloader exception", "pyinstaller-hooks-contrib": "Apache-2.0"}


def write(folder: Path, sources: Iterable[Path], made_in: Path) -> None:
    """Write the notices for the files at `sources`. Those in `made_in` are PyInstaller's repacking of Python's."""
    found = sorted(components(source for source in sources if made_in not in source.parents))
    emptied(folder)
    for component in found:
        for text in component.texts:
            target = folder / component.name / (text.as_posix().partition(".dist-info/licenses/")[2] or text.name)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, target)
        if component.crates:
            (folder / component.name / "rust-crates.txt").write_text(component.crates, encoding="utf-8")
    qt_version = metadata.version("PySide6")
    rows = [f"{f'{each.name} {each.version}':40}{each.licence}" for each in found]
    preface = (_TEXTS / "README.txt").read_text(encoding="utf-8")
    facts = {"version": VERSION, "qt": qt_version, "series": ".".join(qt_version.split(".")[:2])}
    (folder / "README.txt").write_text(preface.format(**facts, components="\n".join(rows)), encoding="utf-8")


def components(sources: Iterable[Path]) -> set[Component]:
    found, packages = {_python()}, set()
    for source in sources:
        if source == Path("-"):  # a namespace package, which has no file
            continue
        _refuse_gpl(source)
        named = {each for start, each in _LIBRARIES.items() if re.match(start, source.name, re.IGNORECASE)}
        found |= named
        if package := _owners().get(os.path.normpath(source)):
            packages.add(package)
        elif source.is_relative_to(ROOT / "resources" / "fonts"):
            texts = [each for each in source.parent.glob("*.txt") if re.search("OFL|LICEN", each.name, re.IGNORECASE)]
            if not texts:
                raise BuildError(f"{source} has no licence beside it")
            found.add(Component("Fonts", "OFL-1.1", tuple(sorted(texts))))
        elif _is_ours(source) and source.suffix == ".pyd":
            found.add(_MINGW)
        elif not (named or _is_ours(source) or _is_pythons(source)):
            raise BuildError(f"{source} has no known licence: leave it out in contents.py, or name it in notices.py")
    return found | {_package(each) for each in packages}


@cache
def _owners() -> dict[str, metadata.Distribution]:
    return {
        os.path.normpath(str(package.locate_file(file))): package
        for package in metadata.distributions()
        if package.name != "dama-qt"
        for file in package.files or ()
    }


def _refuse_gpl(source: Path) -> None:
    if _GPL_LIBRARIES.match(source.name):
        raise BuildError(f"{source.name} is under the GPL, and may not be bundled")
    module = qt_module(source.name) if source.suffix not in (".py", ".pyi") else None
    if module and module not in QT_MODULES:
        raise BuildError(f"Qt {module} is not among the modules known to be under the LGPL, and may not be bundled")


def _is_ours(source: Path) -> bool:
    folders = [PACKED_TABLES, *(ROOT / name for name in ("dama_qt", "engine", "packaging", "resources"))]
    return any(map(source.is_relative_to, folders))


def _is_pythons(source: Path) -> bool:
    if "site-packages" in source.parts or "dist-packages" in source.parts:
        return False
    folders = [Path(sysconfig.get_path("stdlib")).resolve(), Path(sys.base_prefix, "DLLs").resolve()]
    is_interpreter = re.fullmatch(r"(lib)?python3[\d.]*\.(so[.\d]*|dll|dylib)|Python|Info\.plist", source.name)
    # A DLL among Python's modules is someone else's library.
    return bool(is_interpreter) or (source.suffix != ".dll" and any(map(source.resolve().is_relative_to, folders)))


def _python() -> Component:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (text := Path(folder, "LICENSE.txt")).exists():
            return Component("Python", "PSF-2.0", (text, _TEXTS / "python-incorporated.txt"), platform.python_version())
    raise BuildError("this Python has no LICENSE.txt")


def _package(package: metadata.Distribution) -> Component:
    name = package.name.lower()
    if name.startswith(_QT_PACKAGES):
        texts = _known("Qt", "", "LGPL-3.0", "GPL-3.0", "qt-third-party", "qt-multimedia-and-windows").texts
        return Component("Qt", "LGPL-3.0, with Qt for Python (PySide6, Shiboken6)", texts, metadata.version("PySide6"))
    licence = _PYINSTALLER.get(name) or _licence_of(package)
    if name not in _PYINSTALLER and all(re.search("GPL|General Public", each) for each in licence.split(" OR ")):
        raise BuildError(f"{package.name} is under the {licence}, and may not be frozen into the program")
    texts = tuple(
        Path(str(package.locate_file(file)))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and re.search("LICEN[CS]E|COPYING|NOTICE", str(file).upper())
    )
    if not texts:
        raise BuildError(f"{package.name} comes with no licence text")
    if "MPL" in licence:
        texts += (_TEXTS / "MPL-2.0.txt",)
    crates = _crates(package)
    texts += tuple(sorted({*crates.values()}))
    return Component(package.name, licence, texts, package.version, "".join(sorted(crates)))


def _crates(package: metadata.Distribution) -> dict[str, Path]:
    """A line and a licence text for each Rust library that the package's bill of materials says it holds."""
    apache, found = _TEXTS / "Apache-2.0.txt", {}
    bills = [file for file in package.files or () if file.match("*.dist-info/sboms/*.json")]
    for crate in (each for bill in bills for each in json.loads(bill.read_text()).get("components", ())):
        if not crate.get("purl", "").startswith("pkg:cargo/") or crate.get("scope") == "excluded":
            continue
        name, licence = crate["name"], " AND ".join(each["expression"] for each in crate["licenses"])
        text = _TEXTS / "crates" / f"{name.removesuffix('_derive')}.txt"
        if "Apache-2.0" in licence.split(" OR ") and " AND " not in licence:
            text = apache  # the same for all, where MIT and BSD name each holder
        elif not text.exists():
            raise BuildError(f"{package.name} holds the crate {name}, under {licence}: put its licence at {text}")
        authors = f", by {crate['author']}" if crate.get("author") else ""
        found[f"{name} {crate['version']}{authors}\n    {licence}: see {text.name}\n"] = text
    if found:
        found[f"Rust's standard library, by The Rust Project Developers\n    Apache-2.0: see {apache.name}\n"] = apache
    return found


def _licence_of(package: metadata.Distribution) -> str:
    classifiers = package.metadata.get_all("Classifier", [])
    classified = [each.rpartition(" :: ")[2] for each in classifiers if each.startswith("License ::")]
    stated = package.metadata.get_all("License-Expression") or classified or package.metadata.get_all("License")
    if not stated:
        raise BuildError(f"{package.name} states no licence")
    return " OR ".join(each.strip().partition("\n")[0] for each in stated)
