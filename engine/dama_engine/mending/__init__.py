"""Games whose written moves may be wrong: playing them as far as they go, and finding what was meant."""

from dama_engine.mending.reading import WrittenGame, read_written, text_to_mend
from dama_engine.mending.repair_search import Repair, repair_with, repairs
from dama_engine.mending.variations import add_variations
from dama_engine.mending.written import MAX_WRITTEN_PLIES, Written, spelled_out, write_line

__all__ = [
    "MAX_WRITTEN_PLIES",
    "Repair",
    "Written",
    "WrittenGame",
    "add_variations",
    "read_written",
    "repair_with",
    "repairs",
    "spelled_out",
    "text_to_mend",
    "write_line",
]
