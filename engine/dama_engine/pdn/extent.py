"""Where the moves of one game end, and whether they are PDN at all."""

from itertools import islice, pairwise
from typing import NamedTuple

from dama_engine._core.plain_text import end_of_simple_moves
from dama_engine._notation import MOVE
from dama_engine.pdn.errors import MAX_TOKENS
from dama_engine.pdn.grammar import (
    CLOSED_COMMENT,
    PLAIN_MOVES,
    PLAIN_RESULT,
    TAG_START,
    Token,
    is_blacks,
    many,
    move_number,
    pattern,
    skip,
    split_at_brackets,
    tokens,
)

_UP_TO_TAG = many(r"[^\[{]++", CLOSED_COMMENT, r"\{", rf"(?!{TAG_START})\[")
_VARIATION_END = rf"(?:{CLOSED_COMMENT}|[^(){{\[]){{0,500}}+\)"
_AFTER_RESULT = many(rf"[ \t]*+(?:{CLOSED_COMMENT}|[;%][^\r\n]*+|\*)")
_BRACKETED_REPLY = r"(?i)\s*+(?:1\.\s*+)?\(?[a-h]3[-–]?[a-h]4\)?[\s,]*+\(?[a-h]6[-–]?[a-h]5\)"


class Extent(NamedTuple):
    moves_end: int
    result: str  # as written, if it is
    end: int  # after the result and the comments on its line
    is_plain: bool = False  # the moves fit PLAIN_MOVES
    is_typed: bool = False  # not PDN; the places are then of no use


def next_tag(text: str, at: int) -> int:
    """Where the next game's tags begin, or the text ends."""
    return skip(_UP_TO_TAG, text, at)


def extent(text: str, start: int) -> Extent:
    if result := pattern(PLAIN_RESULT).match(text, end_of_simple_moves(text, start)):
        return Extent(result.start(), result[0], result.end(), is_plain=True)
    if pattern(_BRACKETED_REPLY).match(text, start):  # which is no variation on White's move
        return Extent(start, "", start, is_typed=True)
    moves_end = skip(PLAIN_MOVES, text, start)
    result = pattern(PLAIN_RESULT).match(text, moves_end)
    main = result and _without_variations(text[start:moves_end])
    if result and main is not None and (result[0] == "*" or _counts_up(main)):
        return Extent(moves_end, result[0], result.end(), is_plain=True)
    return _by_tokens(text, start)


def _without_variations(moves: str) -> str | None:
    """None if a bracket lacks its partner."""
    if "(" not in moves and ")" not in moves:
        return moves
    main, depth = [], 0
    for part in split_at_brackets(moves):
        depth += (part == "(") - (part == ")")
        if depth < 0:
            return None
        if not depth:
            main.append(part)
    return None if depth else " ".join(main)


def _counts_up(moves: str) -> bool:
    numbers = [*map(int, pattern(r"([0-9]{1,6}+)\.").findall(moves))]
    return numbers == sorted(numbers)


def _by_tokens(text: str, start: int) -> Extent:
    main: list[Token] = []  # what stands outside the variations
    depth, end, result, is_damaged = 0, start, None, False
    found = tokens(text, start, len(text))
    for token in islice(found, MAX_TOKENS + 1):
        kind = token.kind
        if kind == "tag":
            break
        if kind == "result" and not (depth and pattern(_VARIATION_END).match(text, token.end)):
            result = token
            break
        if kind == "open" and not depth and not _is_variation(text, token.end):
            return Extent(start, "", start, is_typed=True)
        if kind == "word" and not depth and not is_damaged and token.text != "}":
            return Extent(start, "", start, is_typed=True)
        is_damaged = is_damaged or (kind == "comment" and "{" in token.text[1:]) or token.text == "}"
        depth = max(0, depth + (kind == "open") - (kind == "close"))
        end = token.end
        if not depth:
            main.append(token)
    else:
        if next(found, None):  # past the limit, so only the next game matters
            end = next_tag(text, end)
    is_typed = _is_out_of_order(text, main) or _remarks_hide_moves(main, result)
    if result:
        return Extent(result.at, result.text, skip(_AFTER_RESULT, text, result.end), is_typed=is_typed)
    return Extent(end, "", end, is_typed=is_typed)


def _is_variation(text: str, at: int) -> bool:
    """Typed text has brackets too: `(1)`, `(0:12)`, `(a quiet move)`."""
    return not pattern(r"(?![^()]*?[a-hA-H]\d|[^()]*?\d\.|\s*+\d++[-x]\d|\s*+(?:\{|--|/|\)))[^()]*+\)").match(text, at)


def _is_out_of_order(text: str, main: list[Token]) -> bool:
    """Whether another game begins with no result between, or the rows stand in two columns."""
    numbers = [(move_number(token), token) for token in main if token.kind == "number" and not is_blacks(token)]
    if any(number == 1 and text[token.at - 1] in "\r\n" for number, token in numbers[1:]):
        return True
    values = [number or 0 for number, _ in numbers]
    is_shuffled = len(set(values)) == len(values) and any(a > b for a, b in pairwise(values))
    return is_shuffled and max(values) - min(values) < len(values)


def _ends_the_game(remark: Token, ply: int | None, result: Token | None, *, touches_move: bool) -> bool:
    """Whether the moves in a last remark were played. PDN's own closing star says that they were not."""
    if ply is None or (result and result.text == "*"):
        return ply is None and not result
    numbers = pattern(rf"(?<!\d)(\d{{1,6}})\.\s*+{MOVE}|^;\s*+{MOVE}").findall(remark.text)
    goes_on = "" in numbers or str((ply + 1) // 2) in numbers
    has_result = not result and pattern(PLAIN_RESULT).search(remark.text.rstrip())
    ends_with_move = pattern(rf"{MOVE}[\s;.]*+\Z").search(remark.text)
    return bool(goes_on and (has_result or (touches_move and ends_with_move)))


def _remarks_hide_moves(main: list[Token], result: Token | None) -> bool:
    """Whether `;` is punctuation, with the game going on behind it: the next number, or the game's end, shows it."""
    ply: int | None = None
    hidden: Token | None = None
    last_end = 0
    for token in main:
        if token.kind == "remark" and token.text[0] == ";" and pattern(MOVE).search(token.text):
            hidden = token
            if token is main[-1]:
                return _ends_the_game(token, ply, result, touches_move=token.at == last_end)
        elif token.kind == "number" and (number := move_number(token)) is not None:
            stated = 2 * number + is_blacks(token)
            if hidden and ply is not None and stated > ply:
                return True
            ply, hidden = stated, None
        elif token.kind == "move" and ply is not None:
            ply += 1
        last_end = token.end
    return False
