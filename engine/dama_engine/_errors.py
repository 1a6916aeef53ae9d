"""The errors that bad input raises."""

from typing import Any


class DamaError(ValueError):
    """Bad input. `str()` gives English; `template` and `values` let an app say it in another language."""

    def __init__(self, template: str, **values: Any) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class PositionError(DamaError):
    """A position that is malformed, or that no game can hold."""


class MoveError(DamaError):
    """A move that cannot be played."""


class MalformedMoveError(MoveError):
    """Text that is no move at all."""


class IllegalMoveError(MoveError):
    """A move that the rules forbid in this position."""


class AmbiguousMoveError(MoveError):
    """Text that fits several different legal moves."""

    moves: tuple[Any, ...] = ()  # a Move for each


def excerpt(text: str, limit: int = 40) -> str:
    """Outside text, made short and printable enough to quote in a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:limit])
    return shown + "…" if len(text) > limit else shown
