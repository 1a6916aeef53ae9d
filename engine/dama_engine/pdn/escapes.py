"""Any text inside PDN, which has an escape for a quote and for nothing else.

What cannot stand as it is becomes a character reference as in HTML, `&#125;`, which other programs show unharmed.
"""

import re
import sys

_NEVER = r"\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff"
_LOOKS_ESCAPED = r"&(?=#[0-9]{1,7};)"
# A backslash before the closing quote would escape it for readers that know only \".
_UNSAFE_IN_TAG = re.compile(rf"[\n{_NEVER}]|{_LOOKS_ESCAPED}|\\\Z")
_UNSAFE_IN_COMMENT = re.compile(rf"[{{}}{_NEVER}]|{_LOOKS_ESCAPED}|\[(?=%)|(?<=\n)\[|\A\s|\s\Z")
_REFERENCE = re.compile(r"&#([0-9]{1,7});")
_PAIR = re.compile(r"[\ud800-\udbff][\udc00-\udfff]")  # as programs built on UTF-16 spell an emoji
_NEEDS_BACKSLASH = re.compile(r'"|\\(?=[\\"])')
_BACKSLASHED = re.compile(r'\\([\\"])')


def escape_tag(text: str) -> str:
    return _NEEDS_BACKSLASH.sub(r"\\\g<0>", _UNSAFE_IN_TAG.sub(_reference, text))


def unescape_tag(text: str) -> str:
    return unescape(_BACKSLASHED.sub(r"\1", text) if "\\" in text else text)


def escape_comment(text: str) -> str:
    return _UNSAFE_IN_COMMENT.sub(_reference, text)


def unescape(text: str) -> str:
    if "&#" in text:
        text = _REFERENCE.sub(_character, text)
    return text if text.isascii() else _PAIR.sub(_joined, text)


def _joined(pair: re.Match[str]) -> str:
    return pair[0].encode("utf-16", "surrogatepass").decode("utf-16")


def _reference(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def _character(match: re.Match[str]) -> str:
    code = int(match[1])
    return chr(code) if code <= sys.maxunicode else match[0]
