"""Runs in the bundle before PyInstaller's own hook for Qt, which loads QtCore and would crash an old processor."""

import sys

try:
    import dama_engine  # noqa: F401
except ImportError:
    # Importing Qt now fails, which that hook allows. The app then meets the engine's error again, and tells it.
    sys.modules["PySide6"] = None  # type: ignore[assignment]
