"""Builds Dama for players, on the system it runs on. `make bundle` and `make package` call this."""

import argparse
import sys
from pathlib import Path

from shipping import icons, linux, macos, tables, windows
from shipping.project import BUILD, DIST, ICONS, ROOT, BuildError, run


def bundle() -> None:
    icons.write(ICONS)
    tables.pack()
    recipe = ROOT / "packaging" / "dama.spec"
    places: list[str | Path] = ["--workpath", BUILD / "bundle", "--distpath", DIST]
    run(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *places, recipe)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["bundle", "package"], help="make the app's folder; wrap the folder just made")
    parser.add_argument("--quick", action="store_true", help="compress lightly, for a trial")
    options = parser.parse_args()
    if options.step == "bundle":
        bundle()
        return
    if not (DIST / "Dama").is_dir():
        raise BuildError("there is no bundle to wrap: run the step “bundle” first")
    package = {"win32": windows.package, "darwin": macos.package}.get(sys.platform, linux.package)
    for path in package(options.quick):
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
