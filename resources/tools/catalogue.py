"""Qt's .ts files: making them, compiling them, and finding their faults."""

import re
import subprocess
import sysconfig
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QTranslator

# For each language, a count that selects each of its plural forms, in Qt's order.
COUNTS = {"en": (1, 2), "tr": (2,), "ar": (0, 1, 2, 3, 11, 100)}
_ONE_COUNT_ONLY = {"en": (1,), "tr": (), "ar": (0, 1, 2)}  # such a form may say its count as a word
_COUNT_NAMES = {"%n", "{number}", "{count}"}
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]|%L?n|</?[a-z][^<>]*>|\(\*[^()]*\)")


class Key(NamedTuple):
    context: str
    source: str
    comment: str = ""
    is_plural: bool = False

    def __str__(self) -> str:
        return f"{self.context}: “{textwrap.shorten(self.source, 80, placeholder='…')}”"


class Message(NamedTuple):
    forms: tuple[str, ...]
    is_finished: bool


def path_of(folder: Path, language: str) -> Path:
    return folder / f"dama_{language}.ts"


def read(path: Path) -> dict[Key, Message]:
    messages = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            is_plural, (translation,) = message.get("numerus") == "yes", message.findall("translation")
            texts = context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")
            forms = tuple(each.text or "" for each in (translation if is_plural else [translation]))
            messages[Key(*texts, is_plural)] = Message(forms, translation.get("type") is None)
    return messages


def update(path: Path, language: str, sources: Sequence[Path]) -> None:
    """English is the source text, so its file holds the plural forms alone."""
    options = ["-locations", "none", "-no-obsolete", "-source-language", "en", "-target-language", language]
    options += ["-pluralonly"] * (language == "en")
    _run("pyside6-lupdate", *options, *sources, "-ts", path)


def release(path: Path) -> None:
    """An unfinished text goes in too, so that a corrector sees it in the app."""
    draft = path.with_suffix(".draft.qm")
    _run("pyside6-lrelease", path, "-qm", draft)
    draft.replace(path.with_suffix(".qm"))  # a running app has the old file mapped, and would crash on a rewrite


def faults(path: Path, language: str, wanted: set[Key]) -> Iterator[str]:
    messages, compiled = read(path), QTranslator()
    compiled.load(str(path.with_suffix(".qm")))
    wanted = {key for key in wanted if key.is_plural or language != "en"}
    yield from (f"{key} is missing" for key in sorted(wanted - messages.keys()))
    yield from (f"{key} is no longer used" for key in sorted(messages.keys() - wanted))
    for key, (forms, is_finished) in messages.items():
        counts = COUNTS[language] if key.is_plural else (-1,)
        if not is_finished:
            yield f"{key} is unfinished"
        elif fault := form_fault(key, forms, language):
            yield f"{key} {fault}"
        elif forms != tuple(compiled.translate(key.context, key.source, key.comment, count) for count in counts):
            yield f"{key} is not compiled as it stands"


def form_fault(key: Key, forms: Sequence[str], language: str) -> str:
    counts, wanted = COUNTS[language] if key.is_plural else (-1,), set(_PLACEHOLDER.findall(key.source))
    if len(forms) != len(counts):
        return f"has {len(forms)} forms and needs {len(counts)}"
    for count, form in zip(counts, forms, strict=True):
        found = set(_PLACEHOLDER.findall(form))
        optional = _COUNT_NAMES if count in _ONE_COUNT_ONLY[language] else set()
        if not form.strip():
            return "has an empty translation"
        if lacking := wanted - found - optional:
            return f"lacks the placeholder {min(lacking)}"
        if unknown := found - wanted - ({"%n"} if key.is_plural else set()):
            return f"has the unknown placeholder {min(unknown)}"
    return ""


def _run(tool: str, *arguments: str | Path) -> None:
    command = [Path(sysconfig.get_path("scripts"), tool), *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise SystemExit(f"{tool} failed:\n{done.stdout}{done.stderr}")
