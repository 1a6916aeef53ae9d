"""The guide's chapters, from resources/guide. The texts are English sources, translated when they are shown."""

from functools import cache
from importlib.resources import files

import msgspec
from PySide6.QtCore import QCoreApplication

from dama_engine import Game, Position


class Example(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A position, and either a `line` to step through or, with `shows_choices`, every legal move."""

    fen: str
    caption: str
    line: str = ""
    shows_choices: bool = False

    def played(self) -> Game:
        game = Game(Position.from_fen(self.fen))
        for text in self.line.split():
            game = game.after(text)
        return game


class Topic(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    key: str  # by which the tests check its caption against the rules
    title: str
    text: str
    example: Example | None = None
    lesson: str = ""  # the key of the lesson that practises it


class Chapter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    topics: tuple[Topic, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    """In the order of their files' names."""
    paths = sorted((files("dama_resources") / "guide").iterdir(), key=lambda path: path.name)
    texts = (path.read_text(encoding="utf-8-sig") for path in paths if path.name.endswith(".toml"))
    return tuple(msgspec.toml.decode(text, type=Chapter) for text in texts)


def source_texts() -> list[str]:
    """For the translation context `Chapters`."""
    texts = [chapter.title for chapter in chapters()]
    for topic in (topic for chapter in chapters() for topic in chapter.topics):
        texts += [topic.title, topic.text, *([topic.example.caption] if topic.example else [])]
    return texts


def guide_text(source: str) -> str:
    return QCoreApplication.translate("Chapters", source)
