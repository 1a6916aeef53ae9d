"""A file cut between its games without reading them, so that a large one is handled a part at a time."""

import codecs
import re
from collections.abc import Iterator

from dama_engine.pdn.encoding import Source

_FIRST_TAG = re.compile(rb'\n(?<!\]\n)(?<!\]\r\n)(?=\[\w++ ")')
_SCORE = re.compile(rb"(?:[a-h][1-8][!?]*+|[)}]|\$\d++|\]\r?\n)\s++(?:[012]-[012]|1/2-1/2)\Z")
_COMMENT_END = re.compile(rb"[^{}]*+\}")
_TAIL = 64
_CHUNK = 1 << 20


def split_parts(data: bytes, size: int = 0) -> Iterator[tuple[int, int]]:
    """Where each part starts and ends. It has at least `size` bytes, and reads alone as it does in the file.

    A cut comes between a result and the next tags, so with no size a part is nearly always one game.
    """
    start = checked = 0
    at = size
    while found := _FIRST_TAG.search(data, at):
        at = found.end()
        opened = data.rfind(b"{", checked, at)
        if opened >= 0 and (comment := _COMMENT_END.match(data, opened + 1)) and comment.end() > at:
            at = checked = comment.end()
            continue
        checked, tail_start = at, max(start, at - _TAIL)
        tail = data[tail_start:at].rstrip()
        if ends_with_result(tail) and data.find(b'"]', start, at) >= 0:
            yield start, tail_start + len(tail)
            start, at = at, at + size
    yield start, start + len(data[start:].rstrip()) if b"\0" not in data[:_TAIL] else len(data)


def ends_with_result(text: bytes) -> bool:
    return text.endswith((b" *", b"\n*")) or _SCORE.search(text[-_TAIL:]) is not None


def as_utf8(data: bytes) -> bytes:
    """The same object if it is UTF-8 already."""
    if b"\0" not in data[:_TAIL]:
        chunks = (data[at : at + _CHUNK] for at in range(0, len(data), _CHUNK))
        try:
            for _ in codecs.iterdecode(chunks, "utf-8"):
                pass
        except UnicodeDecodeError:
            pass
        else:
            return data
    return Source(data).text.encode()
