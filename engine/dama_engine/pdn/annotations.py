"""A node's comments, glyphs and embedded commands, from text and back."""

import re
from collections.abc import Iterator

from dama_engine._values import SQUARES, square_name
from dama_engine.pdn.escapes import escape_comment, unescape
from dama_engine.pdn.record import Arrow, Mark, Node

BEFORE = "[%before]"  # ours: PDN itself cannot say that a comment between two moves belongs to the second
ROUTE = "[%route "  # ours: the squares a king touched, where PDN prescribes others for the same move
_MILLISECONDS = "clkms"  # ours: what the clock showed beyond the whole seconds that PDN allows in `%clk`

_COMMAND = re.compile(r"\[%(\w++)([^\[\]]*+)\] *+")
_TIME = r"(?:([0-9]{1,6}):)?([0-9]{1,3}):([0-9]{1,2}(?:\.[0-9]{1,9})?)"
_CLOCK = re.compile(_TIME)
_SIDE_CLOCKS = (re.compile(f"[wW]{_TIME}"), re.compile(f"[bB]{_TIME}"))
_ARROW = re.compile(r"([A-Z])([a-h][1-8])([a-h][1-8])")
_MARK = re.compile(r"([A-Z])([a-h][1-8])")


class Notes:
    """What the text says of one node, gathered so that a flood of comments costs linear time."""

    def __init__(self) -> None:
        self.before: list[str] = []
        self.after: list[str] = []
        self.glyphs: list[int] = []

    def apply(self, node: Node) -> None:
        node.glyphs = tuple(self.glyphs)
        node.comment_before, node.comment = prose(self.before), prose(self.after)
        arrows: list[Arrow] = []
        marks: list[Mark] = []
        unknown: list[str] = []
        for name, value in _COMMAND.findall("[]".join(self.before + self.after)):
            items = [item.strip() for item in value.split(",")]
            if name in ("clk", "clock") and (time := _CLOCK.fullmatch(value.strip())):
                node.clock = _seconds(time)
            elif name == _MILLISECONDS and node.clock is not None and re.fullmatch(r" [0-9]{1,3}", value):
                node.clock = round(node.clock + int(value) / 1000, 3)
            elif name == "cal" and all(found := [*map(_ARROW.fullmatch, items)]):
                arrows += (Arrow(SQUARES[match[2]], SQUARES[match[3]], match[1]) for match in found if match)
            elif name == "csl" and all(found := [*map(_MARK.fullmatch, items)]):
                marks += (Mark(SQUARES[match[2]], match[1]) for match in found if match)
            elif name not in ("before", "route"):
                unknown.append(unescape(" ".join(f"[%{name}{value}]".split())))
        node.arrows, node.marks, node.commands = tuple(arrows), tuple(marks), tuple(unknown)
        if node.clock is None:
            node.clock = _clock_in_commands(node)


def comment_after(node: Node) -> str:
    """The braced comment that follows a node's move, or nothing."""
    text = " ".join(_parts(node))
    return f"{{{text}}}" if text else ""


def _parts(node: Node) -> Iterator[str]:
    if node.clock is not None and node.clock != _clock_in_commands(node):
        seconds, milliseconds = divmod(max(0, round(node.clock * 1000)), 1000)
        yield f"[%clk {seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}]"
        if milliseconds:
            yield f"[%{_MILLISECONDS} {milliseconds}]"
    if node.marks:
        yield f"[%csl {','.join(mark.colour + square_name(mark.square) for mark in node.marks)}]"
    if node.arrows:
        yield f"[%cal {','.join(a.colour + square_name(a.start) + square_name(a.end) for a in node.arrows)}]"
    for command in node.commands:
        inner = escape_comment(command[2:-1]).replace("[", "&#91;").replace("]", "&#93;")
        yield "[%" + re.sub(r"[^\S ]|(?<= ) ", lambda match: f"&#{ord(match[0])};", inner) + "]"
    if node.comment:
        yield escape_comment(node.comment)


def _clock_in_commands(node: Node) -> float | None:
    """The mover's time in another program's `[%clock w0:10:00 B0:09:00]`, which is kept as it stands."""
    for command in node.commands:
        pattern = _SIDE_CLOCKS[node.game.position.turn.opponent]
        if command.startswith(("[%clk ", "[%clock ")) and (time := pattern.search(command)):
            return _seconds(time)
    return None


def prose(comments: list[str]) -> str:
    texts = (_COMMAND.sub("", comment).strip() for comment in comments)
    return unescape(" ".join(filter(None, texts)).replace("\r\n", "\n").replace("\r", "\n"))


def _seconds(time: re.Match[str]) -> float:
    return round(int(time[1] or 0) * 3600 + int(time[2]) * 60 + float(time[3]), 3)
