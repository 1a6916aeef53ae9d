"""The texts that lupdate cannot see, and the calls that it would get wrong."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from catalogue import Key

Trees = Mapping[Path, ast.Module]


def parse(paths: Iterable[Path]) -> Trees:
    return {path: ast.parse(path.read_bytes()) for path in paths}


def error_templates(trees: Trees) -> Iterator[str]:
    """The first argument of every DamaError, of whatever subclass."""
    errors = {"DamaError"} | _descendants("DamaError", trees)
    for tree in trees.values():
        for call, owner in _calls(tree):
            name = owner if _name(call.func) == "cls" else _name(call.func)
            if name in errors and call.args and (template := _literal(call.args[0])):
                yield template


def as_python(texts: Mapping[str, Iterable[str]]) -> str:
    """Each context's texts, as a source file for lupdate."""
    return "".join(f"QT_TRANSLATE_NOOP({context!r}, {text!r})\n" for context in texts for text in texts[context])


def call_faults(trees: Trees, extracted: set[Key]) -> Iterator[str]:
    """Every call must look up, when it runs, a text that was extracted under that very context."""
    for path, tree in trees.items():
        for call, owner in _calls(tree):
            place, name, arguments = f"{path.name}:{call.lineno}", _name(call.func), call.args
            if name == "tr":
                context = owner if ast.unparse(call.func) == "self.tr" else None
            elif name in ("translate", "QT_TRANSLATE_NOOP") and len(arguments) > 1 and _literal(arguments[0]):
                context, arguments = _literal(arguments[0]), arguments[1:]
            else:
                continue
            source, comment, *_ = [*map(_literal, arguments), None, None]
            is_plural = len(arguments) > 2 or any(keyword.arg == "n" for keyword in call.keywords)
            if name == "translate" and source is None and any(key.context == context for key in extracted):
                continue  # a text from a table, such as an error's template
            if not (context and source):
                yield f"{place}: write self.tr or translate with a literal text"
            elif Key(context, source, comment or "", is_plural) not in extracted:
                yield f"{place}: lupdate does not find “{source}” in the context {context}"
            elif name == "tr" and is_plural and _descendants(context, trees):
                yield f"{place}: self.tr finds no plural form from a subclass of {context}; use translate"


def _calls(node: ast.AST, owner: str = "") -> Iterator[tuple[ast.Call, str]]:
    """With the class that each stands in."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Call):
            yield child, owner
        yield from _calls(child, child.name if isinstance(child, ast.ClassDef) else owner)


def _descendants(name: str, trees: Trees) -> set[str]:
    classes = [node for tree in trees.values() for node in tree.body if isinstance(node, ast.ClassDef)]
    found: set[str] = set()
    while new := {each.name for each in classes if ({name} | found) & set(map(_name, each.bases))} - found:
        found |= new
    return found


def _name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
