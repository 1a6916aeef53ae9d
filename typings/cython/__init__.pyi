# The part of Cython's pure-Python mode that the core uses, as mypy should see it.
import builtins
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

_T = TypeVar("_T")

int: TypeAlias = builtins.int
longlong: TypeAlias = builtins.int
short: TypeAlias = builtins.int
size_t: TypeAlias = builtins.int
uchar: TypeAlias = builtins.int
double: TypeAlias = float
bint: TypeAlias = bool
void: TypeAlias = None
pointer: TypeAlias = Any
const: TypeAlias = Any
p_char: TypeAlias = Any
p_int: TypeAlias = Any
p_short: TypeAlias = Any
p_uchar: TypeAlias = Any

compiled: bool
NULL: Any

class _Lock:
    def __call__(self, function: _T) -> _T: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *exception: object) -> None: ...

gil: _Lock
nogil: _Lock

def cclass(cls: _T) -> _T: ...
def cfunc(function: _T) -> _T: ...
def final(cls: _T) -> _T: ...
def inline(function: _T) -> _T: ...
def exceptval(value: object = ..., *, check: bool = ...) -> Callable[[_T], _T]: ...
def address(value: object) -> Any: ...
def cast(type: object, value: object) -> Any: ...
def declare(type: object, value: object = ..., *, visibility: str = ...) -> Any: ...
def sizeof(type: object) -> builtins.int: ...
