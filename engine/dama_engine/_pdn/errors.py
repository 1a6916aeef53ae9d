"""What goes wrong in a file, and the limits on one."""

from typing import Self

from dama_engine._errors import DamaError

MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES << 20
MAX_DEPTH = 100
MAX_PLIES = 20_000


class PdnError(DamaError):
    """A game that cannot be read to its end. `values["cause"]` is a DamaError with a template of its own."""

    @classmethod
    def at(cls, game: int, line: int, move: str | None, cause: DamaError) -> Self:
        if move is None:
            return cls("game {game}, line {line}: {cause}", game=game, line=line, cause=cause)
        return cls("game {game}, line {line}, move {move}: {cause}", game=game, line=line, move=move, cause=cause)


class OtherDraughtsError(DamaError):
    """The cause given for a game that is not Turkish draughts."""
