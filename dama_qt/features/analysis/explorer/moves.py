"""What becomes of a move that is made while exploring."""

from collections.abc import Callable
from dataclasses import dataclass

from dama_engine.pdn import Node
from dama_qt.base.json_file import KeyValues
from dama_qt.document.document import Document
from dama_qt.document.library_folder import is_worth_keeping
from dama_qt.pages.study_identity import is_drilled


@dataclass(eq=False)
class _Addition:
    """The key of one edit."""

    node: Node | None = None


def add_move(document: Document, play: Callable[[], None], *, is_listed: bool) -> None:
    """A new board that has only moves from the lists is a scratch one."""
    is_new = not (document.file or document.source or is_worth_keeping(document.record))
    addition = _Addition()
    with document.edit(addition, is_scratch=is_listed and (is_new or document.is_scratch)):
        play()
        addition.node = document.current


def joined_repertoire(document: Document, progress: KeyValues) -> Node | None:
    """The move that Undo would take out of a repertoire."""
    key = document.last_edit_key
    return key.node if isinstance(key, _Addition) and is_drilled(document, progress) else None
