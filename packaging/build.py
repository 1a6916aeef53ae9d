"""Builds Dama for players. `make bundle`, `make package` and `make windows` call this."""

import argparse
import os
import sys
from pathlib import Path

from shipping import icons, linux, macos, tables, windows
from shipping.project import BUILD, DIST, ICONS, PACKAGING, ROOT, WINDOWS_BUILD, BuildError, run


def bundle(python: Path, work: Path, folder: Path) -> None:
    icons.write(ICONS)
    tables.pack()
    # Relative paths mean the same to Windows' Python under Wine.
    places = [f"--workpath={os.path.relpath(work, ROOT)}", f"--distpath={os.path.relpath(folder, ROOT)}"]
    run(python, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *places, "packaging/dama.spec", folder=ROOT)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["bundle", "package"], help="make the app's folder; wrap the folder just made")
    parser.add_argument("--quick", action="store_true", help="compress lightly, for a trial")
    parser.add_argument("--windows", action="store_true", help="for Windows, on Linux, after `make wine`")
    options = parser.parse_args()
    if options.windows:
        python, work, folder = PACKAGING / "wine" / "python", WINDOWS_BUILD / "work", WINDOWS_BUILD
        package = windows.package
    else:
        python, work, folder = Path(sys.executable), BUILD / "bundle", DIST
        package = macos.package if sys.platform == "darwin" else linux.package
    if options.step == "bundle":
        bundle(python, work, folder)
        return
    if sys.platform == "win32":
        raise BuildError("the Windows packages are made on Debian, with `make windows`")
    if not (folder / "Dama").is_dir():
        raise BuildError("there is no bundle to wrap: run the step “bundle” first")
    for path in package(options.quick):
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
