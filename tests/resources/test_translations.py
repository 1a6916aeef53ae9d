import ast
import importlib
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QRawFont

RESOURCES = Path(__file__).parents[2] / "resources"
SIX = ["لا شيء", "واحدة", "اثنتان", "%n", "%n", "%n"]


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(RESOURCES / "tools")
    return importlib.import_module


def write(path, greeting, forms, attribute=""):
    plural = "".join(f"<numerusform>{form}</numerusform>" for form in forms)
    path.write_text(
        f"""<TS version="2.1" language="ar"><context><name>C</name>
        <message><source>Hello, {{name}}</source><translation {attribute}>{greeting}</translation></message>
        <message numerus="yes"><source>%n moves</source><translation>{plural}</translation></message>
        </context></TS>""",
        encoding="utf-8",
    )


def test_every_text_is_translated_and_compiled():
    command = [sys.executable, "-X", "utf8", RESOURCES / "tools" / "translate.py", "--check"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"Run resources/tools/translate.py.\n{done.stdout[:3000]}{done.stderr}"


def test_the_check_finds_each_kind_of_fault(tool, tmp_path):
    catalogue, path = tool("catalogue"), tmp_path / "dama_ar.ts"
    keys = {catalogue.Key("C", "Hello, {name}"), catalogue.Key("C", "%n moves", is_plural=True)}
    write(path, "مرحبا {name}", SIX)
    catalogue.release(path)
    assert list(catalogue.faults(path, "ar", keys)) == []
    assert list(catalogue.faults(path, "ar", {*keys, catalogue.Key("C", "New")})) == ["C: “New” is missing"]
    assert list(catalogue.faults(path, "ar", {min(keys)})) == ["C: “Hello, {name}” is no longer used"]
    for changes, complaint in (
        (("مرحبا {name}", SIX, 'type="unfinished"'), "is unfinished"),
        (("", SIX), "has an empty translation"),
        (("مرحبا {اسم}", SIX), "lacks the placeholder {name}"),
        (("{name} {other}", SIX), "has the unknown placeholder {other}"),
        (("{name} {", SIX), "has the unknown placeholder {"),
        (("مرحبا {name}", SIX[:2]), "has 2 forms and needs 6"),
        (("مرحبا {name}", [*SIX[:5], "كثير"]), "lacks the placeholder %n"),
        (("أهلا {name}", SIX), "is not compiled as it stands"),
        (("مرحبا {name}", [*SIX[:5], "%n نقلة"]), "is not compiled as it stands"),
    ):
        write(path, *changes)
        (fault,) = catalogue.faults(path, "ar", keys)
        assert fault.endswith(complaint)


def test_calls_that_would_find_no_translation_are_named(tool):
    source = """class Base(QObject):
    def texts(self, other, text):
        self.tr("fine"), translate("Errors", text), f"{translate('Inner', 'hidden')}"
        self.tr(text)
        other.tr("whose?")
        self.tr("%n moves", None, 2)
class Derived(Base): pass
class OwnError(DamaError): pass
OwnError("{move} is wrong"), ValueError("not for players")
"""
    texts, trees = tool("source_texts"), {Path("a.py"): ast.parse(source)}
    assert [fault.split(": ")[0] for fault in texts.call_faults(trees, ["Errors"])] == ["a.py:4", "a.py:5", "a.py:6"]
    assert ("Inner", "hidden", "", False) in texts.looked_up(trees)
    assert list(texts.error_templates(trees)) == ["{move} is wrong"]


@pytest.mark.parametrize("style", ["Regular", "Bold"])
def test_the_font_has_every_letter_and_sign_of_the_app(qapp, style):
    paths = [*(RESOURCES / "translations").glob("*.ts"), *(RESOURCES.parent / "dama_qt").rglob("*.py")]
    letters = {letter for path in paths for letter in path.read_text(encoding="utf-8") if letter.isprintable()}
    font = QRawFont(str(RESOURCES / "fonts" / f"DamaSans-{style}.ttf"), 12)
    assert {"ç", "ع", "½"} < letters
    assert {letter for letter in letters if not font.supportsCharacter(ord(letter))} == set()
