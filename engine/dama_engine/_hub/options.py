"""The parameters that `set-param` sets."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from dama_engine._engine import DEFAULT_HASH_MB, MAX_HASH_MB, MAX_THREADS
from dama_engine._errors import DamaError, excerpt
from dama_engine._game import Rules
from dama_engine._levels import Level

T = TypeVar("T")

_STRENGTHS = {level.name.lower(): int(level) for level in Level} | {str(n): n for n in range(1, Level.HARD + 1)}
_RULES = {rules.value: rules for rules in Rules}
_TRUTHS = {"true": True, "false": False}

DECLARATIONS = (
    f'param name=strength value=hard type=enum values="{" ".join(_STRENGTHS)}"',
    f"param name=threads value=1 type=int min=1 max={MAX_THREADS}",
    f"param name=hash value={DEFAULT_HASH_MB} type=int min=1 max={MAX_HASH_MB}",
    f'param name=rules value=tudaf type=enum values="{" ".join(_RULES)}"',
    "param name=book value=true type=bool",
)


@dataclass(frozen=True)
class Options:
    strength: int = Level.HARD
    threads: int = 1
    hash_mb: int = DEFAULT_HASH_MB
    rules: Rules = Rules.TUDAF
    book: bool = True

    def changed(self, name: str, value: str) -> Self:
        match name:
            case "strength":
                return replace(self, strength=_choice(name, value, _STRENGTHS))
            case "threads":
                return replace(self, threads=_number(name, value, MAX_THREADS))
            case "hash":
                return replace(self, hash_mb=_number(name, value, MAX_HASH_MB))
            case "rules":
                return replace(self, rules=_choice(name, value, _RULES))
            case "book":
                return replace(self, book=_choice(name, value, _TRUTHS))
        raise DamaError("there is no parameter {name}", name=excerpt(name))


def _choice(name: str, value: str, choices: Mapping[str, T]) -> T:
    if value.lower() not in choices:
        raise DamaError(
            "{name} is one of {choices}, not {text}", name=name, choices=" ".join(choices), text=excerpt(value)
        )
    return choices[value.lower()]


def _number(name: str, value: str, most: int) -> int:
    if not (value.isdecimal() and len(value) < 10 and 1 <= int(value) <= most):
        raise DamaError("{name} is from 1 to {most}, not {text}", name=name, most=most, text=excerpt(value))
    return int(value)
