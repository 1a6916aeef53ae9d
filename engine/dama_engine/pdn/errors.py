"""What goes wrong in a file, and the limits on one."""

from typing import Self

from dama_engine._errors import DamaError

MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES << 20
MAX_DEPTH = 100
MAX_PLIES = 20_000
MAX_GLYPHS = 50_000
MAX_TOKENS = 250_000  # more than the writer can spend on a game within the other limits


class PdnError(DamaError):
    """A file or a game that cannot be read. For a game, `values["cause"]` is a DamaError with its own template."""

    @classmethod
    def at(cls, game: int, line: int, move: str | None, cause: DamaError) -> Self:
        if move is None:
            return cls("game {game}, line {line}: {cause}", game=game, line=line, cause=cause)
        return cls("game {game}, line {line}, move {move}: {cause}", game=game, line=line, move=move, cause=cause)


class NotPdnError(PdnError):
    """PDN would be written into a file of typed games."""


class EncodingError(PdnError):
    """New text does not fit the file's code page."""


class OtherDraughtsError(DamaError):
    """The cause given for a game that is not Turkish draughts."""


class LimitError(DamaError):
    """The cause given for a game that is too large."""


def check_extent(plies: int = 0, depth: int = 0, *, glyphs: int = 0, tokens: int = 0) -> None:
    """Plies count those of every variation, which bounds a game's memory."""
    if plies > MAX_PLIES:
        raise LimitError("the game has more than {limit} plies, which is the limit", limit=f"{MAX_PLIES:,}")
    if depth > MAX_DEPTH:
        raise LimitError("variations are nested more than {limit} deep, which is the limit", limit=MAX_DEPTH)
    if glyphs > MAX_GLYPHS:
        raise LimitError("the game has more than {limit} glyphs, which is the limit", limit=f"{MAX_GLYPHS:,}")
    if tokens > MAX_TOKENS:
        raise LimitError(
            "the game has more than {limit} moves, comments and signs, which is the limit", limit=f"{MAX_TOKENS:,}"
        )
