"""Cuts three kings against one from the four-piece endgame tables, which it builds if they are missing."""

import lzma
from pathlib import Path

from dama_engine import Rules
from dama_engine.tables import table_set
from dama_qt.features.learn.three_kings import FILE, MAGIC, SIZE, slots


def main() -> None:
    tables = table_set(Rules.TUDAF).wait()
    values = bytearray(SIZE)
    for slot, lone, trio in slots():
        white, black = sum(1 << square for square in trio), 1 << lone
        values[slot] = tables.value(white, black, white | black, 0)
    (Path(__file__).parent.parent / "lessons" / FILE).write_bytes(lzma.compress(MAGIC + values))


if __name__ == "__main__":
    main()
