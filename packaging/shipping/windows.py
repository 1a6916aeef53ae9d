"""The Windows program's version resource, its installer and portable zip, and their signatures."""

import os
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from shipping.project import DIST, ICONS, PACKAGING, VERSION, WINDOWS_BUILD, BuildError, emptied, run

INSTALLER = DIST / f"Dama-{VERSION}-windows-x64-setup.exe"
PORTABLE = DIST / f"Dama-{VERSION}-windows-x64-portable.zip"

_FILES = PACKAGING / "windows"
_STAND_INS = re.compile(r"(icu(uc|dt)\d*|mscms|bcryptprimitives|ucrtbase)\.dll", re.IGNORECASE)
_NUMBERS = (*(int(each) for each in re.findall(r"\d+", VERSION)[:3]), 0)
_TIME_STAMP = ("-ts", "http://timestamp.digicert.com")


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
    """On Linux, from the bundle made under Wine."""
    app = emptied(WINDOWS_BUILD / "stage") / "Dama"
    shutil.copytree(WINDOWS_BUILD / "Dama", app)
    refuse_stand_ins(app)
    if os.environ.get("DAMA_CERTIFICATE"):
        for path in sorted([*app.rglob("*.exe"), *app.rglob("*.pyd")]):
            sign(path)
    DIST.mkdir(exist_ok=True)
    with ThreadPoolExecutor(2) as pool:
        jobs = [pool.submit(write_installer, app, INSTALLER, quick), pool.submit(write_portable, app, PORTABLE, quick)]
    for job in jobs:
        job.result()
    return [INSTALLER, PORTABLE]


def refuse_stand_ins(app: Path) -> None:
    """On a real Windows, a copy in the bundle would be loaded in place of the system's own library."""
    if found := [path.name for path in app.rglob("*") if _STAND_INS.fullmatch(path.name)]:
        raise BuildError(f"the bundle holds {', '.join(sorted(found))}, which only Wine may have")


def write_installer(app: Path, installer: Path, quick: bool) -> None:
    values: dict[str, object] = {"VERSION": VERSION, "NUMBERS": ".".join(map(str, _NUMBERS)), "OUTPUT": installer}
    values |= {"BUNDLE": app, "ICON": ICONS / "dama.ico", "COMPRESSOR": "zlib" if quick else "lzma"}
    if os.environ.get("DAMA_CERTIFICATE"):
        values |= {"PYTHON": sys.executable, "PACKAGING": PACKAGING}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, _FILES / "installer.nsi")


def write_portable(app: Path, archive: Path, quick: bool) -> None:
    """The app keeps everything in a folder `profile` beside it, if there is one. Some unzippers drop an empty one."""
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1 if quick else 9, strict_timestamps=False) as zipped:
        for path in sorted(app.rglob("*")):
            zipped.write(path, Path("Dama") / path.relative_to(app))
        zipped.write(_FILES / "portable-profile.txt", "Dama/profile/README.txt")


def sign(file: Path) -> None:
    """With the .pfx file that DAMA_CERTIFICATE names."""
    key = ["-pkcs12", os.environ["DAMA_CERTIFICATE"], "-pass", os.environ.get("DAMA_CERTIFICATE_PASSWORD", "")]
    signed = file.with_name(f"{file.name}.signed")
    run("osslsigncode", "sign", "-h", "sha256", *_TIME_STAMP, *key, "-in", file, "-out", signed)
    signed.replace(file)


if __name__ == "__main__":  # the installer's compiler calls this for the installer and the uninstaller
    sign(Path(sys.argv[1]))
