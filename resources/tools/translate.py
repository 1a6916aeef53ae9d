"""Bring translations/*.ts up to date with the source, compile them, and list what is left to do.

Run as `python resources/tools/translate.py`. With `--check` it changes nothing. The status is 1 if anything is left.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import catalogue
import source_texts

from dama_engine._online.problems import TEMPLATES
from dama_engine._pdn.kinds import _KINDS

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "resources" / "translations"


def lessons() -> list[str]:
    try:
        from dama_qt.learn import lessons
    except ImportError:
        return []
    return list(lessons.source_texts())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only list the faults")
    parser.add_argument("languages", nargs="*", metavar="CODE", help=f"of {', '.join(catalogue.COUNTS)} (default: all)")
    options = parser.parse_args()
    if unknown := set(options.languages) - catalogue.COUNTS.keys():
        parser.error(f"there is no language “{min(unknown)}”")
    app = source_texts.parse(sorted((ROOT / "dama_qt").rglob("*.py")))
    engine = source_texts.parse(sorted((ROOT / "engine" / "dama_engine").rglob("*.py")))
    shown = {path: tree for path, tree in engine.items() if "_hub" not in path.parts}  # Hub speaks to programs
    errors = [*source_texts.error_templates({**shown, **app}), *TEMPLATES.values(), *_KINDS.values()]
    with TemporaryDirectory() as scratch:
        tables, everything = Path(scratch, "tables.py"), Path(scratch, "everything.ts")
        tables.write_text(source_texts.as_python({"Errors": errors, "Lessons": lessons()}), encoding="utf-8")
        catalogue.update(everything, "tr", [*app, tables])
        wanted = set(catalogue.read(everything))
        faults = list(source_texts.call_faults({**app, **source_texts.parse([tables])}, wanted))
        for language in options.languages or catalogue.COUNTS:
            path = catalogue.path_of(FOLDER, language)
            if not options.check:
                catalogue.update(path, language, [*app, tables])
                catalogue.release(path)
            faults += [f"{path.name}: {fault}" for fault in catalogue.faults(path, language, wanted)]
    print("\n".join(faults) or f"All {len(wanted)} texts are translated and compiled.")
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
