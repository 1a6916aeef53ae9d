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
_BACKSLASHED = re.compile(r'\\([\\"])')


def escape_tag(text: str) -> str:
    return _UNSAFE_IN_TAG.sub(_reference, text).replace("\\", "\\\\").replace('"', '\\"')


def unescape_tag(text: str) -> str:
    return unescape(_BACKSLASHED.sub(r"\1", text) if "\\" in text else text)


def escape_comment(text: str) -> str:
    return _UNSAFE_IN_COMMENT.sub(_reference, text)


def unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text) if "&#" in text else text


def _reference(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def _character(match: re.Match[str]) -> str:
    code = int(match[1])
    return chr(code) if code <= sys.maxunicode else match[0]
