# PyInstaller's recipe for the one-folder app, dist/Dama.
import runpy
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

root = Path(SPECPATH).parent
resources = root / "resources"
core = root / "engine" / "dama_engine" / "_core"
helpers = runpy.run_path(str(root / "dama_qt" / "helpers" / "entry.py"))["HELPERS"]

# Plugins that the app never uses, and the libraries that only they link to. Virtual Keyboard is GPL.
UNWANTED = ("virtualkeyboard", "qt6qml", "qt6quick", "qt6pdf", "qpdf", "eglfs", "egldeviceintegrations", "qgtk3")

analysis = Analysis(
    [str(root / "packaging" / "launch.py")],
    pathex=[str(root), str(root / "engine")],
    datas=[
        (str(path), str("dama_resources" / path.parent.relative_to(resources)))
        for path in resources.rglob("*")
        if path.is_file() and not {"tools", "__pycache__"} & set(path.relative_to(resources).parts)
    ]
    + collect_data_files("autobahn.nvx", includes=["*.c"]),  # magic-wormhole's WebSocket library reads them on import
    # Compiled modules import each other where PyInstaller cannot see it, and helpers are imported by name.
    hiddenimports=[f"dama_engine._core.{source.stem}" for source in core.glob("[a-z]*.py")] + list(helpers.values()),
    excludes=["Cython", "cython", "numpy", "setuptools", "tkinter"],
)
binaries = [entry for entry in analysis.binaries if not any(word in entry[0].lower() for word in UNWANTED)]
datas = [entry for entry in analysis.datas if not any(word in entry[0].lower() for word in UNWANTED)]

program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="Dama", console=False)
COLLECT(program, binaries, datas, name="Dama")
