"""Dates as people write them, in Turkish, English and Arabic: the day first, unless the year is."""

import datetime
import re
from typing import NamedTuple

from dama_engine.pdn.spelling import fold, visible

# Folded: see `spelling.fold`. Arabic has the names of Egypt and the Gulf, and those of the Levant.
_MONTHS = (
    "january|jan|ocak|oca|يناير|كانون (?:ال)?ثاني",
    "february|feb|subat|sub|فبراير|شباط",
    "march|mart|mar|مارس|اذار",
    "april|apr|nisan|nis|ابريل|نيسان",
    "mayis|may|مايو|ايار",
    "june|jun|haziran|haz|يوني[وه]|حزيران",
    "july|jul|temmuz|tem|يولي[وه]|تموز",
    "august|aug|agustos|agu|اغسطس|اب",
    "september|sept?|eylul|eyl|سبتمبر|ايلول",
    "october|oct|ekim|eki|اكتوبر|تشرين (?:ال)?اول",
    "november|nov|kasim|kas|نوفمبر|تشرين (?:ال)?ثاني",
    "december|dec|aralik|ara|ديسمبر|كانون (?:ال)?اول",
)
_WEEKDAY = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tue|wed|thu|fri|sat|sun"
    r"|pazartesi|sali|carsamba|persembe|cumartesi|cuma|pazar|ال(?:اثنين|ثلاثاء|اربعاء|خميس|جمعه|سبت|احد))"
)
_TIME = r"\d\d?[:.]\d\d(?::\d\d(?:\.\d+)?)?(?: ?(?:[ap]m|z|ص|م)\b|[+-]\d\d:?\d\d)?"
_NAME = rf"(?P<month>{'|'.join(_MONTHS)})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?(?: ?- ?\d\d?(?=[ ,]))?"  # of several days, the first
_YEAR = r"(?P<year>(?:1[89]|20)\d\d)"
_ANY_YEAR = r"(?P<year>(?:1[89]|20)?\d\d)"
_MARK = r" ?[-./\\] ?"
_GAP = r"[-./, ]{0,3}"
_ANYWHERE = (
    rf"(?P<year>\d{{4}}|\?{{4}}){_MARK}(?P<month>\d\d?|\?\?){_MARK}(?P<day>\d\d?|\?\?)",
    rf"(?P<day>\d\d?|\?\?)(?:-\d\d?(?=[./]))?{_MARK}(?P<month>\d\d?|\?\?){_MARK}{_ANY_YEAR}",
    rf"{_YEAR}{_GAP}{_NAME}{_GAP}{_DAY}",
    rf"{_DAY}{_GAP}(?:of |من )?{_NAME}{_GAP}{_ANY_YEAR}",
    rf"{_NAME}{_GAP}{_DAY}[-/, ]{{1,3}}{_YEAR}",
    rf"{_NAME}{_GAP}{_YEAR}",
)
# Inside a title these could be something else.
_ALONE = (
    rf"{_YEAR}(?:(?P<month>\d\d)(?P<day>\d\d))?",
    rf"{_YEAR}{_MARK}(?P<month>\d\d?|\?\?)",
    rf"(?P<month>\d\d?){_MARK}{_YEAR}",
    rf"(?P<day>\d\d?)[ ,](?P<month>\d\d?)[ ,]{_YEAR}",
    rf"{_YEAR} (?P<month>\d\d?) (?P<day>\d\d?)",
    rf"{_YEAR}{_GAP}{_NAME}",
    rf"{_DAY}{_GAP}{_NAME}",
    rf"{_NAME}{_GAP}{_DAY}",
)
_LONGEST = 300


class FoundDate(NamedTuple):
    date: str
    start: int
    end: int


def standard_date(text: str) -> str | None:
    """PDN's spelling, 2024.03.12 with ?? for what is unknown, if the text is a date and no more."""
    if len(text) > _LONGEST:
        return None
    plain = " ".join(fold(visible(text)).split()).strip(".,() ")
    if (found := find_date(plain)) and (found.start, found.end) == (0, len(plain)):
        return found.date
    return next((_spelled(match) for form in _ALONE if (match := re.fullmatch(form, plain))), None)


def find_date(text: str) -> FoundDate | None:
    """A date among other words, with the weekday and the time of day beside it."""
    plain = fold(text[:_LONGEST])
    if not re.search(r"\d\d|\?\?", plain):
        return None
    for form in _ANYWHERE:
        match = re.search(rf"(?<![\w:]){form}(?![\d:])(?:م\b| م\b)?", plain)
        if match and (date := _spelled(match)):
            before = re.search(rf"\b{_WEEKDAY}[., ]+$", plain[: match.start()])
            after = re.match(rf"(?:[, ]+{_WEEKDAY}\b)?(?:(?:t|[-, ]+(?:saat |at )?){_TIME})?", plain[match.end() :])
            return FoundDate(date, (before or match).start(), match.end() + (after.end() if after else 0))
    return None


def _spelled(match: re.Match[str]) -> str | None:
    parts = match.groupdict()
    year, month, day = (_number(parts.get(name) or "?") for name in ("year", "month", "day"))
    if len(parts.get("year", "")) == 2:
        year += 2000 if year < 69 else 1900  # as POSIX reads two digits
    if month > 12 >= day > 0 and match.start("day") < match.start("year"):
        month, day = day, month  # 3/25/2024 can only be American
    try:
        datetime.date(year or 2000, month or 1, day or 1)
    except ValueError:
        return None
    return f"{year or '????':0>4}.{month or '??':0>2}.{day or '??':0>2}"


def _number(text: str) -> int:
    """0 for what is unknown."""
    if text.isdigit():
        return int(text)
    return next((number for number, names in enumerate(_MONTHS, 1) if re.fullmatch(names, text)), 0)
