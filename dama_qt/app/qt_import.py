"""Importing PySide6 without two of its services that Dama never uses, and that would slow every start."""

import builtins
import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec

# PySide compiles these from source at each import. They only write its type stubs.
_STUB_WRITERS = "shibokensupport.signature.lib.enum_sig", "shibokensupport.signature.lib.pyi_generator"


def import_qt() -> None:
    for name in _STUB_WRITERS:
        sys.modules.setdefault(name, module_from_spec(ModuleSpec(name, None)))
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import  # PySide's own reads the source of every module, in search of `__feature__`
