"""A collection's name is any text, and its file's name is one that every system allows."""

import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from dama_engine.names import name_key

LONGEST_NAME = 50  # letters of four bytes each, with a deleted file's prefix, fit in a file name of 255

_DEVICE = r"(?i:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?:\.|$)"  # reserved on Windows
_UNSAFE = re.compile(rf'[<>:"/\\|?*\x7f]|%(?=[0-9A-F][0-9A-F])|^\.|\.$|^(?={_DEVICE})[A-Za-z]')
_ESCAPED = re.compile(r"%([2-7][0-9A-F])")


def tidy_name(text: str) -> str:
    """One line, with single spaces."""
    return " ".join(re.sub(r"[\x00-\x1f]", " ", text).split()).encode(errors="replace").decode()


def file_name(name: str) -> str:
    return _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name) + ".pdn"


def collection_name(path: Path) -> str:
    name = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), path.stem)
    return name if file_name(name) == path.name else path.stem  # or else somebody has put it there by hand


def same_name(name: str, names: Iterable[str]) -> str | None:
    """The name itself, or else one that differs only in case or accents, which Windows may take for the same."""
    alike = [each for each in names if name_key(each) == name_key(name)]
    return name if name in alike else next(iter(alike), None)


def numbered_names(name: str) -> Iterable[str]:
    """The name, short enough, then with (2), (3) and so on."""
    for number in count(1):
        suffix = f" ({number})" if number > 1 else ""
        yield tidy_name(name)[: LONGEST_NAME - len(suffix)].strip() + suffix
