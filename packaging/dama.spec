# PyInstaller's recipe for the one-folder app: dist/Dama, or dist/Dama.app on macOS. Run it through build.py.
import os
import runpy
import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
from shipping import contents, linux, macos, notices, windows
from shipping.project import ICONS, PACKED_TABLES, ROOT, VERSION

resources = ROOT / "resources"
core = ROOT / "engine" / "dama_engine" / "_core"
subprocesses = runpy.run_path(str(ROOT / "dama_qt" / "base" / "subprocess_entry.py"))["SUBPROCESSES"]

analysis = Analysis(
    [str(ROOT / "packaging" / "launch.py")],
    pathex=[str(ROOT), str(ROOT / "engine")],
    datas=[
        (str(path), str("dama_resources" / path.parent.relative_to(resources)))
        for path in contents.resource_files(resources)
    ]
    + [(str(PACKED_TABLES / "*.table.xz"), "dama_resources/tables")],
    # Compiled modules import each other where PyInstaller cannot see it, and subprocesses are imported by name.
    hiddenimports=[f"dama_engine._core.{source.stem}" for source in core.glob("[a-z]*.py")] + list(subprocesses.values()),
    runtime_hooks=[str(ROOT / "packaging" / "processor_hook.py")],
    excludes=contents.UNUSED_MODULES,
)
binaries = [entry for entry in analysis.binaries if contents.is_wanted(entry[0], sys.platform)]
datas = [entry for entry in analysis.datas if contents.is_wanted(entry[0], sys.platform)]

licences = Path(workpath) / "licences"
everything = [*analysis.scripts, *analysis.pure, *binaries, *datas]
notices.write(licences, [Path(source) for _, source, kind in everything if kind != "SYMLINK"], made_in=Path(workpath))

options = {}
if sys.platform == "win32":
    options = {"icon": str(ICONS / "dama.ico"), "version": str(windows.write_version_resource(Path(workpath)))}
elif sys.platform == "darwin" and (identity := os.environ.get(macos.IDENTITY)):
    options = {"codesign_identity": identity, "entitlements_file": str(macos.ENTITLEMENTS)}
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="Dama", console=False, upx=False, **options)

if sys.platform == "darwin":
    # A signature allows no data beside the program, so the notices go to Contents/Resources.
    folder = COLLECT(program, binaries, datas, Tree(str(licences), prefix="licences"), name="Dama")
    BUNDLE(
        folder,
        name="Dama.app",
        icon=str(ICONS / "dama.icns"),
        version=VERSION,
        bundle_identifier=macos.BUNDLE_ID,
        info_plist=macos.info_plist(),
    )
else:
    folder = Path(COLLECT(program, binaries, datas, name="Dama").name)
    shutil.copytree(licences, folder / "licences")
    if sys.platform == "linux":
        linux.finish(folder)
