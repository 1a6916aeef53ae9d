"""Writes qt-third-party.txt from the attributions in Qt's source: collect_qt.py QTBASE_FOLDER QTSVG_FOLDER"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_NOT_SHIPPED = {"android", "gradle", "wasm", "cmake", "testlib", "sqlite", "tests", "examples"}


def notices(module: Path) -> Iterator[tuple[str, str]]:
    """A heading and a licence text for each piece of other people's code in one of Qt's modules."""
    for path in sorted(module.rglob("qt_attribution.json")):
        if _NOT_SHIPPED & {*path.relative_to(module).parts}:
            continue
        for entry in _listed(json.loads(path.read_text("utf-8"), strict=False)):
            holders = _listed(entry.get("Copyright", []))
            if name := entry.get("CopyrightFile"):
                holders.append((path.parent / name).read_text("utf-8").strip())
            files = [path.parent / name for name in _listed(entry.get("LicenseFiles") or entry.get("LicenseFile", []))]
            standard = [module / "LICENSES" / f"{name}.txt" for name in re.split(" OR | AND ", entry["LicenseId"])]
            text = "\n\n".join(file.read_text("utf-8", "replace").strip() for file in files or standard)
            yield "\n".join([f"==== {entry['Name']} ({entry['LicenseId']})", *holders]), text


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def main() -> None:
    sources: list[str] = []
    headings: dict[str, list[str]] = {}
    for module in map(Path, sys.argv[1:]):
        facts = (module / ".cmake.conf").read_text("utf-8") + (module / "CMakeLists.txt").read_text("utf-8")
        name, version = re.findall(r"project\((\w+)", facts)[0], re.findall(r'MODULE_VERSION "(.+)"', facts)[0]
        sources.append(f"{name} {version}")
        for heading, text in notices(module):
            headings.setdefault(text, []).append(heading)
    preface = (
        f"Other people's code inside Qt, from the source of {' and '.join(sources)}.\n"
        "Each version's own list is at https://doc.qt.io/qt-6/licenses-used-in-qt.html\n"
        "A licence that several share follows the last of them."
    )
    parts = [preface, *(part for text, group in headings.items() for part in (*group, text))]
    Path(__file__).with_name("qt-third-party.txt").write_text("\n\n".join(parts) + "\n", "utf-8")


if __name__ == "__main__":
    main()
