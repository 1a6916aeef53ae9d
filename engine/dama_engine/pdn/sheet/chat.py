"""Messages pasted from WhatsApp or Telegram: who sent each, and on what day."""

import re
from collections.abc import Iterable, Iterator

from dama_engine.pdn.dates import find_date
from dama_engine.pdn.sheet.rows import Row
from dama_engine.pdn.spelling import fold
from dama_engine.pdn.tag_names import standard_name

_HALF_DAY = r"(?:[ap]\.? ?m\.?|o[os]|ص|م|صباحا|مساء|ogleden \w+|sabah|aksam|gece)"
_TIME = rf"(?:{_HALF_DAY} )?\d\d?[:.]\d\d(?::\d\d)?(?: ?{_HALF_DAY})?"
_DAY = r"(?:\d{1,4}[-./] ?\d\d?(?:[-./] ?\d{1,4})?|\d\d? \w+\.? \d{2,4}|\w+ \d\d?, \d{4})"
_STAMP = rf"(?P<stamp>{_DAY},? (?:at )?{_TIME}|{_TIME}, {_DAY}|(?=\d\d?:){_TIME})"
_SENDER = r"(?P<sender>[^:\t]{1,60}):(?: |$)"
_PREFIXES = [
    re.compile(rf" *\[{_STAMP}\] ?(?:- )?(?:{_SENDER})?"),  # WhatsApp on an iPhone or the web, Telegram
    re.compile(rf" *{_STAMP} (?:- )?{_SENDER}"),  # WhatsApp on Android
    re.compile(rf" *(?P<stamp>{_DAY},? {_TIME}) - (?P<sender>)"),  # and its own notices
    re.compile(rf" *(?P<sender>[^:\t]{{1,60}}?),? \[{_STAMP}\]:? *"),  # Telegram, with the message below
]
_ANY_TIME = re.compile(r"\d[:.]\d\d")


def without_prefixes(rows: Iterable[Row]) -> Iterator[Row]:
    """A line with no prefix of its own continues the message above it."""
    sender = day = ""
    for row in rows:
        if prefix := _prefix(row.text[:200]):
            sender = row.text[slice(*prefix.span("sender"))].strip(" ~")
            found = find_date(prefix["stamp"])
            day = found.date if found else ""
            row.text = row.text[prefix.end() :]
            if not row.text:
                continue
        row.sender, row.sent_on = sender, day
        yield row


def _prefix(text: str) -> re.Match[str] | None:
    if not _ANY_TIME.search(text):
        return None
    plain = fold(text)
    prefix = next(filter(None, (pattern.match(plain) for pattern in _PREFIXES)), None)
    if prefix and (sender := prefix["sender"]) and (standard_name(sender) or re.search(r"[a-h]\d[-x][a-h]\d", sender)):
        return None
    return prefix
