"""A game's row, from its main line. This runs for every game of an import, so what repeats is remembered."""

import datetime
import sys
from functools import lru_cache
from itertools import islice

from dama_engine import Position, odds
from dama_engine.names import fold
from dama_engine.pdn import Collection, MainLine, Record, find_date, positions_in, read_main_lines, standard_date
from dama_qt.database.rows import Row
from dama_qt.game.owner import player_of
from dama_qt.game.tags import ID_TAG, is_study, read_setup

_LONGEST = 200
_REMEMBERED = 1 << 14
_START = bytes(Position.start())
_UNSEARCHED = ("Dama", "FEN", "GameType")  # the beginnings of the tags that nobody reads
_USUAL = ("Rules", "tudaf")  # every game has it, and it would hide the federation's events


def summarize(game: MainLine) -> Row:
    tags = game.tags
    date, date_words = _date(tags.get("Date", "")[:_LONGEST])
    words = [*map(_tag_words, tags.items()), date_words]
    if game.title or game.comments:
        words.append(_words(f"{game.title} {game.comments}"))
    row = Row(
        white=_name(tags.get("White", "")[:_LONGEST]),
        black=_name(tags.get("Black", "")[:_LONGEST]),
        event=_name(tags.get("Event", "")[:_LONGEST]),
        round=_name(tags.get("Round", "")[:_LONGEST]),
        date=date,
        result=sys.intern(game.result),
        plies=game.plies,
        title=game.title and _line(game.title),
        words=" ".join(filter(None, words)),
        moves=game.moves,
        is_damaged=game.error is not None,
        is_over=game.outcome is not None,
        is_from_start=game.moves.startswith(_START),
    )
    return _with_setup(row, game) if game.moves and ("DamaFormat" in tags or not row.is_from_start) else row


def summarize_text(data: bytes, title: str = "") -> Row:
    """The row of what should be one game. `title` names it if it is several, or none."""
    first, *others = islice(read_main_lines(data), 2)
    if others:
        tags = [entry.tags for entry in Collection(data)]
        names = (each.get(tag, "") for each in tags for tag in ("White", "Black", "Event", "Site", "Date"))
        return Row(title=title, result="", games=len(tags), words=_words(" ".join([title, *names])))
    row = summarize(first)
    return row if row.moves else row._replace(title=title, words=f"{row.words} {_words(title)}")


def unread(title: str) -> Row:
    return Row(title=title, words=_words(title), is_damaged=True)


def _with_setup(row: Row, game: MainLine) -> Row:
    start = next(positions_in(game.moves))
    record = Record(start)
    record.tags.update(game.tags)
    setup = read_setup(record)
    white, black = setup.seats
    return row._replace(
        white=row.white if not white.is_computer else "",
        black=row.black if not black.is_computer else "",
        is_set_up=not row.is_from_start and not any(odds.men_off(start)),
        is_study=is_study(record),
        level=white.level or black.level,
        side=1 if white.is_computer else 0 if black.is_computer else None,
        game_id=_line(game.tags.get(ID_TAG, "")),
        player=player_of(record),
        men_off=abs(white.men_off - black.men_off),
        match_id=setup.match.id if setup.match else "",
        first_to=setup.match.first_to if setup.match else 0,
        white_points=setup.score[0],
        black_points=setup.score[1],
    )


@lru_cache(maxsize=_REMEMBERED)
def _tag_words(tag: tuple[str, str]) -> str:
    return "" if tag[0].startswith(_UNSEARCHED) or tag == _USUAL else _words(tag[1])


def _words(text: str) -> str:
    return " ".join(map(_folded, dict.fromkeys(text.split())))


_folded = lru_cache(maxsize=_REMEMBERED)(fold)


def _line(text: str) -> str:
    """One short line, without lone surrogates."""
    return " ".join(text[:_LONGEST].split()).encode(errors="replace").decode()


@lru_cache(maxsize=_REMEMBERED)
def _name(text: str) -> str:
    line = _line(text)
    return sys.intern(line) if line.strip("?-") else ""


@lru_cache(maxsize=_REMEMBERED)
def _date(text: str) -> tuple[str, str]:
    """As far as it is known, from the year down; and the other spellings that a search may use."""
    date = _whole_date(text) or standard_date(text) or (found.date if (found := find_date(text)) else "")
    parts = date.partition("?")[0].strip(".").split(".")
    spellings = "-".join(parts), ".".join(reversed(parts)), "/".join(reversed(parts))
    return spellings[0], " ".join(spellings)


def _whole_date(text: str) -> str:
    """Nearly every date is in PDN's spelling already, and this is much quicker than reading it as people write."""
    try:
        return text if text[4::3] == ".." and datetime.date.fromisoformat(text.replace(".", "-")) else ""
    except ValueError:
        return ""
