"""The texts that the app looks up when it runs, read from its syntax trees."""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping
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


def looked_up(trees: Trees) -> Iterator[Key]:
    """What the calls ask for when they run. lupdate misses some, such as those inside an f-string."""
    for tree in trees.values():
        yield from (key for _, key in _lookups(tree) if key.context and key.source)


def as_python(keys: Iterable[Key]) -> str:
    """A source file for lupdate."""
    return "".join(
        f"QCoreApplication.translate({context!r}, {source!r}, {comment!r}{', n' * is_plural})\n"
        for context, source, comment, is_plural in keys
    )


def call_faults(trees: Trees, tables: Collection[str]) -> Iterator[str]:
    """Calls that would find no translation. Only the contexts of `tables` may be given a text that is no literal."""
    for path, tree in trees.items():
        for call, key in _lookups(tree):
            place = f"{path.name}:{call.lineno}"
            if not (key.context and (key.source or key.context in tables)):
                yield f"{place}: write self.tr or translate with a literal text"
            elif _name(call.func) == "tr" and key.is_plural and _descendants(key.context, trees):
                yield f"{place}: self.tr finds no plural form from a subclass of {key.context}; use translate"


def _lookups(tree: ast.Module) -> Iterator[tuple[ast.Call, Key]]:
    for call, owner in _calls(tree):
        name, texts = _name(call.func), [_literal(argument) or "" for argument in call.args]
        if name == "tr":
            texts.insert(0, owner if ast.unparse(call.func) == "self.tr" else "")
        elif name not in ("translate", "QT_TRANSLATE_NOOP") or len(texts) < 2 or not texts[0]:
            continue  # strings and painters translate too
        context, source, comment, *_ = *texts, "", ""
        yield call, Key(context, source, comment, len(texts) > 3 or any(each.arg == "n" for each in call.keywords))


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
