"""Asks the processor what it can do. Compiled without -march, since it must load on any."""

import cython

if not cython.compiled:
    from cython.cimports.dama_engine._core.processor import dama_has_baseline


def has_baseline() -> bool:
    return dama_has_baseline()
