"""The Windows program's version resource, its installer, and their signatures."""

import os
import re
import shutil
import sys
from pathlib import Path

from shipping.project import DIST, ICONS, PACKAGING, VERSION, BuildError, run

_PROGRAMS = Path(os.environ.get("PROGRAMFILES(X86)", ""))
_NUMBERS = (*(int(each) for each in re.findall(r"\d+", VERSION)[:3]), 0)
_TIME_SERVER = "http://timestamp.digicert.com"


def write_version_resource(folder: Path) -> Path:
    """In the form that PyInstaller reads."""
    facts = {"ProductName": "Dama", "FileDescription": "Dama", "InternalName": "Dama", "OriginalFilename": "Dama.exe"}
    facts |= {"ProductVersion": VERSION, "FileVersion": VERSION}
    strings = ", ".join(f"StringStruct({name!r}, {value!r})" for name, value in facts.items())
    path = folder / "version.txt"
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={_NUMBERS}, prodvers={_NUMBERS}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [0x409, 1200])])])"
    )
    return path


def package(quick: bool) -> list[Path]:
    installer = DIST / f"Dama-{VERSION}-windows-x64-setup.exe"
    values: dict[str, object] = {"VERSION": VERSION, "NUMBERS": ".".join(map(str, _NUMBERS)), "OUTPUT": installer}
    values |= {"BUNDLE": DIST / "Dama", "ICON": ICONS / "dama.ico", "COMPRESSOR": "zlib" if quick else "lzma"}
    if os.environ.get("DAMA_CERTIFICATE"):
        sign(*(path for path in (DIST / "Dama").rglob("*") if path.suffix in (".exe", ".pyd")))
        values |= {"PYTHON": sys.executable, "PACKAGING": PACKAGING}
    makensis = shutil.which("makensis") or _PROGRAMS / "NSIS" / "makensis.exe"
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, PACKAGING / "windows" / "installer.nsi")
    return [installer]


def sign(*files: Path) -> None:
    """With the .pfx file that DAMA_CERTIFICATE names."""
    tool = max(_PROGRAMS.glob("Windows Kits/10/bin/*/x64/signtool.exe"), default=None)
    if not tool:
        raise BuildError("signing needs signtool, from the Windows SDK")
    key = ["/f", os.environ["DAMA_CERTIFICATE"]]
    if password := os.environ.get("DAMA_CERTIFICATE_PASSWORD"):
        key += ["/p", password]
    run(tool, "sign", "/fd", "sha256", "/td", "sha256", "/tr", _TIME_SERVER, *key, *files)


if __name__ == "__main__":  # the installer's compiler calls this for the installer and the uninstaller
    sign(Path(sys.argv[1]))
