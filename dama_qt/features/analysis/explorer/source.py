"""Where the explorer looks, as the settings keep it."""

from dama_qt.base.settings import Setting, Settings

BOOK, ALL_GAMES, IN = "book", "all", "in:"  # after the last comes a collection's name, or nothing for My games
SOURCE = Setting("explorer.source", "")  # empty until the player has chosen


def follow_renaming(settings: Settings, old: str, new: str) -> None:
    if settings.get(SOURCE) == IN + old:
        settings.set(SOURCE, IN + new)
