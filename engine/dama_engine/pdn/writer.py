"""Records as strict PDN 3.0."""

from collections.abc import Iterable, Iterator

from dama_engine._game import Rules
from dama_engine._notation import readings, standard_route
from dama_engine._position import Position
from dama_engine._values import Move, Side, square_name
from dama_engine.pdn.annotations import BEFORE, ROUTE, comment_after
from dama_engine.pdn.errors import check_extent
from dama_engine.pdn.escapes import escape_comment, escape_tag
from dama_engine.pdn.glyphs import SYMBOLS
from dama_engine.pdn.kinds import TURKISH
from dama_engine.pdn.record import Node, Record
from dama_engine.pdn.tags import DERIVED, OURS, read_rules, strict_name

_WIDTH = 79
_PRIVATE = ("damaonline", "damamatch")
_STRENGTHS = {glyph: symbol for symbol, glyph in SYMBOLS.items() if glyph <= 6}


def write_game(record: Record, *, private: bool = False) -> str:
    """Raises DamaError for a game past the limits, which could not be opened again.

    The tags that resume an online game are left out unless the text is `private`: for the player's own library.
    """
    header = "".join(f'[{name} "{escape_tag(value)}"]\n' for name, value in _tags(record, private).items())
    root = record.root
    glyphs = [len(node.glyphs) for node in root.walk()]
    check_extent(plies=len(glyphs) - 1, glyphs=sum(glyphs))
    words = [*(f"${glyph}" for glyph in root.glyphs), comment_after(root)]
    if root.children:
        words += _line(root.children[0], 0)
    return header + "\n" + "".join(_wrapped([*filter(None, words), "*"]))


def is_private(tag: str) -> bool:
    return tag.lower().startswith(_PRIVATE)


def _tags(record: Record, private: bool) -> dict[str, str]:
    tags: dict[str, str] = {}
    for name, value in record.tags.items():
        name = stem = strict_name(name)
        copy = len(tags)
        while name in tags:
            name, copy = f"{stem}_{copy}", copy + 1
        if name not in DERIVED and (private or not is_private(name)):
            tags[name] = value
    game = record.root.game
    rules, foreign = game.rules.value, record.tags.get("Rules", "")
    if not read_rules(foreign):
        if game.rules == Rules.TUDAF and OURS not in tags:
            rules = foreign
        else:
            tags.setdefault("OriginalRules", foreign)
    tags.setdefault("Result", "*")
    tags["GameType"] = TURKISH
    if game.position != Position.start() or record.first_move_number != 1:
        tags["FEN"] = game.position.fen
    tags["Rules"] = rules
    return tags


def _line(first: Node, depth: int) -> list[str]:
    """The words of a line and its variations. Recurses only into variations, whose depth is limited."""
    check_extent(depth=depth)
    words: list[str] = []
    needs_number, follows_bracket = True, depth > 0
    for node in (first, *first.line()):
        assert node.parent and node.move
        if node.comment_before:
            words.append(f"{{{'' if follows_bracket else BEFORE + ' '}{escape_comment(node.comment_before)}}}")
        number, is_black = node.move_number, node.parent.game.position.turn == Side.BLACK
        label = f"{number}... " if needs_number or node.comment_before else ""
        text, route = _spelling(node.parent.game.position, node.move)
        strength = _STRENGTHS.get(node.glyphs[0], "") if node.glyphs else ""
        words.append(f"{label if is_black else f'{number}. '}{text}{strength}")
        notes = [route, *(f"${glyph}" for glyph in node.glyphs[bool(strength) :]), comment_after(node)]
        words += filter(None, notes)
        variations = node.parent.children[1:] if node is node.parent.children[0] else []
        for variation in variations:
            inner = _line(variation, depth + 1)
            inner[0] = "(" + inner[0]
            inner[-1] += ")"
            words += inner
        follows_bracket = bool(variations)
        needs_number = follows_bracket or any(notes)
    return words


def _spelling(position: Position, move: Move) -> tuple[str, str]:
    """A move's text, in full only where start and end are not enough; and a comment if PDN's route is another."""
    if len(move.captured) < 2:
        return str(move), ""
    standard, short = standard_route(move), f"{square_name(move.start)}x{square_name(move.end)}"
    text = short if readings(position._board, short) == [standard] else str(standard)
    return text, "" if move == standard else f"{{{ROUTE}{move}]}}"


def _wrapped(words: Iterable[str]) -> Iterator[str]:
    line = ""
    for word in words:
        if line and len(line) + 1 + len(word) > _WIDTH:
            yield line + "\n"
            line = ""
        line += f" {word}" if line else word
    yield line + "\n"
