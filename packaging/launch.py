"""The bundle's entry point."""

import os
import sys

from dama_qt.main import main

if sys.platform == "linux":
    # A browser or file manager that the app opens must not load the bundle's libraries. Its subprocesses set up anew.
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

raise SystemExit(main())
