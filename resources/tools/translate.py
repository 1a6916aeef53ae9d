"""Bring translations/*.ts up to date with the source, compile them, and list what is left to do.

Run as `python resources/tools/translate.py`. With `--check` it changes nothing. The status is 1 if anything is left.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import catalogue
import source_texts

from dama_engine.online.problems import TEMPLATES
from dama_engine.pdn.kinds import _KINDS
from dama_qt.features.guide import chapters
from dama_qt.features.learn import lessons

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "resources" / "translations"
# What Qt's own translations leave in English, or call by a name that is on no keyboard.
_LEFT_BY_QT = {
    "QShortcut": ["Ctrl", "Shift", "Esc", "Return", "Enter", "Del", "Home", "End"],
    "QFileDialog": ["&Look in:", "Files of &type:"],
    "QAbstractFileIconProvider": ["Folder", "File"],
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only list the faults")
    parser.add_argument("languages", nargs="*", metavar="CODE", help=f"of {', '.join(catalogue.COUNTS)} (default: all)")
    options = parser.parse_args()
    if unknown := set(options.languages) - catalogue.COUNTS.keys():
        parser.error(f"there is no language “{min(unknown)}”")
    app = source_texts.parse(sorted((ROOT / "dama_qt").rglob("*.py")))
    engine = source_texts.parse(sorted((ROOT / "engine" / "dama_engine").rglob("*.py")))
    app = {**app, **{path: tree for path, tree in engine.items() if path.name == "narrator.py"}}  # the coach's words
    shown = {path: tree for path, tree in engine.items() if "_hub" not in path.parts}  # Hub speaks to programs
    errors = [*source_texts.error_templates({**shown, **app}), *TEMPLATES.values(), *_KINDS.values()]
    tables = {"Errors": errors, "Lessons": lessons.source_texts(), "Chapters": chapters.source_texts(), **_LEFT_BY_QT}
    keys = [*source_texts.looked_up(app), *(catalogue.Key(name, text) for name in tables for text in tables[name])]
    wanted, faults = set(keys), list(source_texts.call_faults(app, tables))
    with TemporaryDirectory() as scratch:
        listing = Path(scratch, "texts.py")
        listing.write_text(source_texts.as_python(keys), encoding="utf-8")
        for language in options.languages or catalogue.COUNTS:
            path = catalogue.path_of(FOLDER, language)
            if not options.check:
                catalogue.update(path, language, [*app, listing])
                catalogue.release(path)
            faults += [f"{path.name}: {fault}" for fault in catalogue.faults(path, language, wanted)]
    print("\n".join(faults) or f"All {len(wanted)} texts are translated and compiled.")
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
