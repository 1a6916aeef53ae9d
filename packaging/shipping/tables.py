"""The endgame tables, compressed for the bundle."""

import lzma
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dama_engine.pdn import write_file
from shipping.project import PACKED_TABLES, TABLES, run


def pack() -> None:
    os.environ["DAMA_TABLES"] = str(TABLES)
    for rules in ("tudaf", "casual"):
        run(sys.executable, "-m", "dama_engine", "tables", "4", "--rules", rules)
    PACKED_TABLES.mkdir(exist_ok=True)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(_pack, TABLES.glob("*.table")))


def _pack(table: Path) -> None:
    packed = PACKED_TABLES / f"{table.name}.xz"
    if not packed.exists() or packed.stat().st_mtime < table.stat().st_mtime:
        write_file(packed, lzma.compress(table.read_bytes(), preset=3))  # higher ones take minutes
