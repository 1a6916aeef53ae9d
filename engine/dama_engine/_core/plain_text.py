"""Passes over the commonest PDN, many times as fast as a regular expression."""

import cython

_MOST_WORDS = cython.declare(cython.int, 50_000)
_MOST_SQUARES = cython.declare(cython.int, 21)
_MOST_DIGITS = cython.declare(cython.int, 6)


@cython.cfunc
@cython.inline
def _code(text: str, at: cython.Py_ssize_t) -> cython.int:
    letter: cython.Py_UCS4 = text[at] if at < len(text) else "\0"
    return cython.cast(cython.int, letter)


@cython.cfunc
@cython.inline
def _is_blank(code: cython.int) -> cython.bint:
    return code in (ord(" "), ord("\n"), ord("\r"))


@cython.cfunc
@cython.inline
def _is_square(text: str, at: cython.Py_ssize_t) -> cython.bint:
    return ord("a") <= _code(text, at) <= ord("h") and ord("1") <= _code(text, at + 1) <= ord("8")


@cython.cfunc
def _after_move(text: str, start: cython.Py_ssize_t) -> cython.Py_ssize_t:
    """The start, if no move and blank stand there."""
    at: cython.Py_ssize_t = start + 2
    squares: cython.int = 1
    while (_code(text, at) == ord("-") or _code(text, at) == ord("x")) and _is_square(text, at + 1):
        at += 3
        squares += 1
    return at if 2 <= squares <= _MOST_SQUARES and _is_blank(_code(text, at)) else start


@cython.cfunc
def _after_comment(text: str, start: cython.Py_ssize_t) -> cython.Py_ssize_t:
    """The start, if it is not closed."""
    at: cython.Py_ssize_t = start + 1
    while at < len(text) and _code(text, at) != ord("{"):
        if _code(text, at) == ord("}"):
            return at + 1
        at += 1
    return start


def end_of_simple_moves(text: str, at: cython.Py_ssize_t) -> int:
    """The first place that holds no move, closed comment or blank, nor a number at least as high as the last.

    What is passed over always fits `pdn.grammar.PLAIN_MOVES`.
    """
    latest: cython.int = 0
    word: cython.int
    for word in range(_MOST_WORDS):
        while _is_blank(_code(text, at)):
            at += 1
        after: cython.Py_ssize_t = at
        if _is_square(text, at):
            after = _after_move(text, at)
        elif _code(text, at) == ord("{"):
            after = _after_comment(text, at)
        else:
            number: cython.int = 0
            while after - at < _MOST_DIGITS and ord("0") <= _code(text, after) <= ord("9"):
                number = 10 * number + _code(text, after) - ord("0")
                after += 1
            if after == at or _code(text, after) != ord(".") or number < latest:
                break
            if _code(text, after + 1) == ord(".") and _code(text, after + 2) == ord("."):
                after += 2
            elif number == 1 and word:  # it would begin another game
                break
            after += 1
            latest = number
        if after == at:
            break
        at = after
    return at


@cython.cfunc
@cython.inline
def _is_letter(code: cython.int) -> cython.bint:
    return ord("a") <= code <= ord("z") or ord("A") <= code <= ord("Z")


def plain_tags(text: str, at: cython.Py_ssize_t) -> tuple[list[tuple[str, str]], int]:
    """The lines that are each `[Name "value"]` with no backslash, and the place after them."""
    pairs: list[tuple[str, str]] = []
    while _code(text, at) == ord("[") and _is_letter(_code(text, at + 1)):
        name_end: cython.Py_ssize_t = at + 2
        code: cython.int = _code(text, name_end)
        while _is_letter(code) or ord("0") <= code <= ord("9") or code == ord("_"):
            name_end += 1
            code = _code(text, name_end)
        if code != ord(" ") or _code(text, name_end + 1) != ord('"'):
            break
        end: cython.Py_ssize_t = name_end + 2
        while end < len(text) and _code(text, end) not in (ord('"'), ord("\\"), ord("\r"), ord("\n")):
            end += 1
        line_feed: cython.Py_ssize_t = end + 2 + (_code(text, end + 2) == ord("\r"))
        if _code(text, end) != ord('"') or _code(text, end + 1) != ord("]") or _code(text, line_feed) != ord("\n"):
            break
        pairs.append((text[at + 1 : name_end], text[name_end + 2 : end]))
        at = line_feed + 1
    return pairs, at
