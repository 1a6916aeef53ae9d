"""Halves the ICU data that comes with Qt on Linux, by leaving out the parts that Qt never asks for.

Qt uses ICU to sort, to convert between encodings and to tell time zones. Its locales and line breaks are its own.
The names of zones and regions go too, since Dama shows none.
"""

import struct
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from shipping.project import BuildError, run

_UNUSED = (b"/brkitr/", b"/curr/", b"/lang/", b"/rbnf/", b"/region/", b"/translit/", b"/unit/", b"/zone/")
_ALIGNMENT = 16


def trim(library: Path) -> None:
    """The library is one array, which is taken out, cut and linked again."""
    symbol = f"icudt{library.suffix[1:]}_dat"
    with TemporaryDirectory() as folder:
        data, source = Path(folder, "data"), Path(folder, "data.s")
        run("objcopy", "--output-target=binary", "--only-section=.rodata", library, data)
        data.write_bytes(_without_unused(data.read_bytes()))
        source.write_text(
            f".section .rodata\n.balign {_ALIGNMENT}\n.globl {symbol}\n.type {symbol}, %object\n"
            f'{symbol}: .incbin "data"\n.size {symbol}, . - {symbol}\n'
        )
        flags = ["-shared", "-nostdlib", "-s", f"-Wl,-z,noexecstack,-soname,{library.name}"]
        run("cc", *flags, "-o", library, source, folder=Path(folder))


def _without_unused(package: bytes) -> bytes:
    """A package is a header, a count, each item's offsets of name and data, the names, then the data."""
    if package[2:4] != b"\xda\x27" or package[12:17] != b"CmnD\x01":
        raise BuildError("ICU's data is not in the form that icu.py knows")
    header_size = int.from_bytes(package[:2], "little")
    body = package[header_size:]
    count = int.from_bytes(body[:4], "little")
    offsets = struct.unpack_from(f"<{2 * count}I", body, 4)
    items = {
        body[name : body.index(0, name) + 1]: _padded(body[start:end])
        for name, start, end in zip(offsets[::2], offsets[1::2], [*offsets[3::2], len(body)], strict=True)
    }
    kept = {name: data for name, data in items.items() if not any(part in name for part in _UNUSED)}

    *names, names_end = accumulate(map(len, kept), initial=4 + 8 * len(kept))
    *starts, _ = accumulate(map(len, kept.values()), initial=names_end + -names_end % _ALIGNMENT)
    table = b"".join(struct.pack("<II", *pair) for pair in zip(names, starts, strict=True))
    contents = _padded(struct.pack("<I", len(kept)) + table + b"".join(kept))
    return package[:header_size] + contents + b"".join(kept.values())


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % _ALIGNMENT)
