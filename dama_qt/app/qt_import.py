"""Importing PySide6 without a service that Dama never uses, and that would slow every start."""

import builtins


def import_qt() -> None:
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import  # PySide's own reads the source of every module, in search of `__feature__`
