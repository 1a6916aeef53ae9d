"""One key of the progress file. Its model is a Struct with a default for every field, so each is checked alone."""

from typing import Any, TypeVar

import msgspec

VERSION = 1

Model = TypeVar("Model", bound=msgspec.Struct)


def read_progress(stored: object, model: type[Model]) -> Model:
    """A field that is not understood reads as its default."""
    fields = stored if isinstance(stored, dict) else {}
    return msgspec.convert({name: value for name, value in fields.items() if _fits(name, value, model)}, model)


def with_changes(stored: object, model: type[Model], *unread: object, **changes: object) -> dict[str, Any]:
    """What to store next. Unknown keys stay, and a value that is replaced without being understood joins `unread`."""
    fields = {"version": VERSION} | (stored if isinstance(stored, dict) else {})
    aside = [*unread] if stored is None or isinstance(stored, dict) else [stored, *unread]
    for name, value in changes.items():
        old = fields.get(name)
        if old is not None and not _fits(name, old, model):
            aside.append({name: old})
        elif old and isinstance(value, msgspec.Struct):
            value = old | msgspec.to_builtins(value)
        fields[name] = value if isinstance(value, dict | list) else msgspec.to_builtins(value)
    if aside:
        earlier = fields.get("unread", [])
        fields["unread"] = [*(earlier if isinstance(earlier, list) else [earlier]), *aside]
    return fields


def _fits(name: str, value: object, model: type[Model]) -> bool:
    try:
        msgspec.convert({name: value}, model)
    except ValueError:
        return False
    return True
