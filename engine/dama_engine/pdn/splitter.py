"""Finds each game of a text and chooses its reader, without playing a move.

Tags begin a game. Moves that fit PDN's grammar are the PDN reader's; from any others on, the text is the score-sheet
reader's as far as the next tags.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from dama_engine._notation import MOVE
from dama_engine.pdn.extent import Extent, extent, next_tag
from dama_engine.pdn.grammar import CLOSED_COMMENT, GAP, count_lines, pattern, skip, tokens
from dama_engine.pdn.tags import own_tags, standard_tags, tag_block

if TYPE_CHECKING:
    from dama_engine.pdn.typed import TypedGame

_REMARKS = rf"{CLOSED_COMMENT}|(?m:^)[ \t]*+[;%][^\r\n]*+"
_AFTER_TYPED = rf"{GAP}(?:\d{{1,6}}+{GAP}(?=\[))?"  # a number that is cut off is no title for the next game
_REMAINS = r"(?m:^)\s*+(?:\[|\d++\.(?!\d))|[{}]"


class Span(NamedTuple):
    """A game's place in the text. What stands before its tags or after its result is a comment on it."""

    start: int
    tags_start: int
    moves_start: int
    moves_end: int
    result: str
    end: int
    is_plain: bool = False
    typed: "TypedGame | None" = None

    @property
    def has_tags(self) -> bool:
        return self.tags_start < self.moves_start


def split(text: str) -> Iterator[tuple[int, Span]]:
    """Each game with its first line."""
    line, at = 1, 0
    for span in _spans(text):
        line += count_lines(text, at, span.start)
        at = span.start
        yield line, span


def _spans(text: str) -> Iterator[Span]:
    last: Span | None = None  # held back, since the file's last words are a comment on it
    title = at = skip(GAP, text, 0)
    while at < len(text):
        moves_start = tag_block(text, at).end if text[at] == "[" else at
        games = _tagged(text, title, at, moves_start) if moves_start > at else _untagged(text, at)
        title = at
        for span in games:
            if last:
                yield last
            last, title = span, skip(_AFTER_TYPED if span.typed else GAP, text, span.end)
        at = title if title > at and moves_start > at else next_tag(text, title)
        if at == len(text) > title and last:
            end = title + len(text[title:].rstrip())
            if pattern(_REMAINS).search(pattern(_REMARKS).sub("", text[title:])):
                yield last
                last = Span(title, title, title, end, "", end)  # to be reported
            else:
                last = last._replace(end=end)
    if last:
        yield last


def _tagged(text: str, title: int, tags_start: int, moves_start: int) -> Iterator[Span]:
    """The game under these tags; if it is typed, also those typed below it."""
    moves = extent(text, moves_start)
    if not moves.is_typed:
        yield _span(title, tags_start, moves_start, moves)
        return
    end = next_tag(text, moves_start)
    games = _typed(text, moves_start, end, standard_tags(own_tags(tag_block(text, tags_start).pairs)))
    if first := next(games, None):
        yield first._replace(start=title, tags_start=tags_start, moves_start=moves_start)
        yield from games
    else:
        yield Span(title, tags_start, moves_start, end, "", moves_start + len(text[moves_start:end].rstrip()))


def _untagged(text: str, at: int) -> Iterator[Span]:
    """The games up to the next tags. Only a star proves one to be PDN: a typed line may follow any other."""
    end = next_tag(text, at)
    unproven: list[Span] = []
    while at < end:
        moves = extent(text, at)
        has_moves = not moves.is_typed and _has_moves(text, at, moves.moves_end)
        if not has_moves and (moves.is_typed or moves.result or moves.end == at):
            start = unproven[0].start if unproven else at
            games = _typed(text, start, end, {})
            if first := next(games, None):
                yield first
                yield from games
                return
            if pattern(rf"{MOVE}|\d\.\s*+\d\d?[-x]\d\d?\s++\d\d?[-x]\d").search(_without_remarks(text[at:end])):
                unproven.append(Span(at, at, at, end, "", at + len(text[at:end].rstrip())))  # to be reported
        if not has_moves:
            break
        unproven.append(_span(at, at, at, moves))
        if moves.result == "*":
            yield from unproven
            unproven.clear()
        at = skip(GAP, text, moves.end)
    yield from unproven


def _without_remarks(text: str) -> str:
    """Only the lines that begin as moves do: a title may name an opening move."""
    return "\n".join(pattern(r"(?m:^)[ \t]*+(?:\d|[a-h]\d).*").findall(pattern(_REMARKS).sub("", text)))


def _span(start: int, tags_start: int, moves_start: int, moves: Extent) -> Span:
    return Span(start, tags_start, moves_start, moves.moves_end, moves.result, moves.end, moves.is_plain)


def _has_moves(text: str, start: int, end: int) -> bool:
    """Counts those that a comment without its } may hide."""
    return any(
        kind in ("move", "numbered", "setup") or (kind == "comment" and "{" in word[1:] and pattern(MOVE).search(word))
        for kind, word, _ in tokens(text, start, end)
    )


def _typed(text: str, start: int, end: int, tags: dict[str, str]) -> Iterator[Span]:
    from dama_engine.pdn.typed import typed_games  # slow to import, and most files never need it

    for game in typed_games(text, start, end, tags):
        yield Span(game.start, game.start, game.start, game.end, "", game.end, typed=game)
