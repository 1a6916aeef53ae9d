"""The files opened or saved last."""

from pathlib import Path

from dama_qt.base.settings import Setting, Settings

_RECENT = Setting("files.recent", "")  # a path a line, newest first
_MOST = 8


def recent_files(settings: Settings) -> list[Path]:
    return [Path(line).absolute() for line in settings.get(_RECENT).split("\n") if line and "\0" not in line][:_MOST]


def remember_file(settings: Settings, path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files(settings)])
    settings.set(_RECENT, "\n".join([str(each) for each in paths if "\n" not in str(each)][:_MOST]))


def forget_files(settings: Settings) -> None:
    settings.set(_RECENT, "")
