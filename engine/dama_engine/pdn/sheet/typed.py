"""The plies on one typed line, or in one cell of a table."""

import re
from collections.abc import Iterator

from dama_engine._notation import MOVE
from dama_engine.pdn.errors import MAX_TOKENS, check_extent
from dama_engine.pdn.glyphs import SYMBOLS
from dama_engine.pdn.sheet.rows import Ply, Row
from dama_engine.pdn.spelling import fold
from dama_engine.pdn.tag_names import SCORE

_PLAIN = str.maketrans("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹‐‑‒–—―−\xa0\u202f،؛", "01234567890123456789-------  ,;")
_FORCED = 7  # the glyph for a star after a move
_YEARS = 1000  # from here on, a number alone on its line is no move's

_SLASHED = r"[a-hA-H]\d(?:/[a-hA-H]\d){1,20}+(?!-\w)"
_MOVE = rf"(?:{MOVE}|{_SLASHED})(?![^\W_])"
_LETTER = r"[^\W\d_]"
# A slip such as `b3-b` or `i3-i4` goes on as a move, so that it gets a message.
_SLIP = (
    rf"(?:{_LETTER}\d\d?[-x]\w{{0,3}}|\w{{1,2}}[-x][a-h]\d|[a-h]\d(?=\s*+(?:$|\d++\.|[a-h]\d))"
    r"|(?<=\d[.)] )[a-h]\d\S{0,20})(?![\w-])"
)
_OTHER_DRAUGHTS = rf"(?<=[.\d] )(?!{SCORE}(?!\d))\d\d?(?:[-x]\d\d?)++(?![\w.]| *+{_LETTER})"
_LABEL = (
    r"(?i:beyaz|s[iİı]yah|white|black|[bsw](?= ?:)|hamle(?:ler)?|moves?|(?:ال)?(?:[أا]بيض|[أا]سود|نقلة|نقلات|حركة))"
)
_DOTS = r"(?:\.\s?){2,}+|…"
_HALF_LETTER = r"[abswABSW](?=[.): ])"  # `1a.` and `1b.`, or the first letter of the colour
_NUMBER = (
    rf"(?:#|[(\[](?=\d++[)\]]))?(?P<digits>\d{{1,5}}+)(?:{_HALF_LETTER})?(?:\s*+(?P<dots>\.?\s*+(?:{_DOTS}))|\s*+[-.):\]/]{{1,2}}+|(?![\w]))"
    rf"(?=[\s|,;\"*_.-]*+(?:{_LABEL}\b[\s:]*+){{0,2}}(?:{_MOVE}|{_SLIP}|{_OTHER_DRAUGHTS}|$))"
)
_SIGN = "|".join(re.escape(sign) for sign in sorted(SYMBOLS, key=len, reverse=True) if sign not in "*N")
_ASIDE = r"\((?:[^()]|\((?:[^()]|\([^()]{0,999}+\)){0,999}+\)){0,2000}+\)"
_TOKEN = re.compile(
    rf"(?P<move>{_MOVE})"
    rf"|(?P<score>\(?(?!0[.,]5(?! ?-)){SCORE}\)?(?![\w/:-]|\.\d)|(?<!\S)\*(?!\S))"
    r"|[(\[]?(?P<clock>\d\d?:[0-5]\d:[0-5]\d)(?!\d)[)\]]?"
    r"|[(\[]?(?P<time>\d{1,3}:\d\d|\d++ ?(?:sn|dk|sec|min|s(?!\. ?[a-h]\d)|'))(?!\w)[)\]]?"
    rf"|(?P<number>{_NUMBER})"
    rf"|(?P<slip>{_SLIP}|{_OTHER_DRAUGHTS})"
    rf"|(?P<label>{_LABEL}(?=[\s:]*+(?:{_MOVE}|\d++[\s.:)-]++(?:{_LABEL}[\s:]++)?{_MOVE})))"
    rf"|(?P<sign>(?!={{2}})(?:{_SIGN})(?!\d)|\$\d{{1,3}}|\([!?]{{1,2}}\)|(?<=\d)\*(?= +\S)|N(?!\S))"
    rf"|(?P<note>\{{[^{{}}]*+\}}|{_ASIDE}|\[[^\[\]]{{0,999}}+\]|(?:%|//)[^\r\n]*+)"
    rf"|(?P<dots_alone>{_DOTS})"
    r"|(?P<word>[^\s.,;:|>`#_•·\"*/+=&)\-→][^\s,;:|(){]*+)"
)
# A short cut for the commonest line.
_CLEAN_ROW = re.compile(r"(\d{1,5})[.)]? ?([a-h][1-8](?:[-x][a-h][1-8]){1,20}) ([a-h][1-8](?:[-x][a-h][1-8]){1,20})")
_FEN = re.compile(r"\W*+(?i:FEN\W*+)?([WBwb] ?: ?[WBwb] ?(?:[Kk]?[a-hA-H]?\d|:)[^\"/\]]*?)(?:[\"/\]]++|$)")
# A line under one of these labels speaks of moves, and plays none.
_REMARK = re.compile(
    r"\W*+(?:not|notes?|yorum|comments?|analiz|analysis|varyant|variation|alternati(?:f|ve)|acilis|opening"
    r"|(?:ال)?(?:ملاحظه|تعليق|تحليل|افتتاح))[ *_]*+:"
)
_ANY_MOVE = re.compile(_MOVE)
_STARTS_WITH_MOVE = re.compile(rf"[\s*_]*+(?:\d++[\s.)…]++)?(?:{_MOVE}|{_SLIP})")


def has_move(text: str) -> bool:
    return bool(_ANY_MOVE.search(text))


def starts_with_move(text: str) -> bool:
    return bool(_STARTS_WITH_MOVE.match(text))


def is_remark(text: str) -> bool:
    return bool(_REMARK.match(fold(text[:30])))


def is_resignation(text: str) -> bool:
    """Whether the text is the bare word, which stands in place of the loser's move."""
    return bool(re.fullmatch(r"(?:\d+\W+)?(?:terk(?: etti)?|resign(?:s|ed)|استسلم)\W*", fold(text)))


def read_fen(text: str) -> str | None:
    found = _FEN.match(text[:500])
    return found[1].strip() if found else None


def read_line(row: Row) -> Iterator[Row]:
    """The row with its plies, if it has any. A position before them is a row of its own."""
    if clean := _CLEAN_ROW.fullmatch(row.text):
        row.plies = [Ply(clean[2], row.at, int(clean[1])), Ply(clean[3], row.at)]
    elif fen := _FEN.match(row.text[:500]):
        yield Row(row.at, row.end, fen[0])
        row.text = row.text[fen.end() :]
        if not row.text.strip():
            return
        _Line(row).read()
    elif not is_remark(row.text):
        _Line(row).read()
    yield row


def read_cell(text: str, at: int) -> list[Ply]:
    row = Row(at, at, text)
    _Line(row).read()
    return row.plies


def annotate(ply: Ply, text: str) -> None:
    """Add a cell that holds no move of the game: a sign, a time, a score or a note."""
    token = _TOKEN.fullmatch(text.translate(_PLAIN))
    if token and token.lastgroup in ("score", "clock", "sign"):
        _attach(ply, token, text)
    elif text.strip("-–—.… "):
        ply.notes.append(text)


def _attach(ply: Ply, token: re.Match[str], text: str) -> None:
    kind = token.lastgroup or ""
    written = text[slice(*token.span(kind))]
    if kind == "score":
        ply.score = ply.score if written == "*" and ply.score else written
    elif kind == "clock":
        hours, minutes, seconds = map(int, written.split(":"))
        ply.clock = hours * 3600 + minutes * 60 + seconds
    elif kind == "sign":
        sign = token[0].strip("()")
        ply.glyphs.append(int(sign[1:]) if sign[0] == "$" else SYMBOLS.get(sign, _FORCED))
    else:
        ply.notes.append(bare_note(written) if kind == "note" else written)


def bare_note(text: str) -> str:
    """A note without the marks that set it off."""
    if text[:1] + text[-1:] in ("{}", "()", "[]") and text[0] not in text[1:]:
        return text[1:-1].strip()
    return text.lstrip("%/ ")


class _Line:
    """Once prose has begun, a move is part of it unless the numbering or its place on the line says otherwise."""

    def __init__(self, row: Row) -> None:
        self._row, self._plies = row, row.plies
        self._plain = row.text if row.text.isascii() else row.text.translate(_PLAIN)
        self._number: int | None = None  # the last on the line
        self._is_number_new = self._is_black = False
        self._since_number = 0  # plies
        self._prose: int | None = None  # where it began

    def read(self) -> None:
        row = self._row
        for count, token in enumerate(_TOKEN.finditer(self._plain)):
            if count > MAX_TOKENS:
                check_extent(plies=len(self._plies), tokens=count)
            self._take(token)
        if not self._plies:
            if self._prose is None and self._is_number_new and (self._number or 0) < _YEARS:
                row.next_number = self._number
            return
        row.next_number = self._number if self._is_number_new else None
        if self._plies[0].number is None and (self._prose is not None or row.title):
            row.may_be_prose = True
        self._end_prose(len(row.text))

    def _take(self, token: re.Match[str]) -> None:
        kind = token.lastgroup
        if self._prose is not None and not self._ends_prose(token):
            return
        is_third = self._number is not None and self._since_number == 2
        is_spare = kind == "move" and (is_third or self._plain.endswith(" ; ", 0, token.start()))
        if kind == "word" or (is_spare and _is_word(self._plain[token.end() : token.end() + 9])):
            self._prose = token.start()
            return
        self._end_prose(token.start())
        if kind == "number":
            self._number, self._is_black = int(token["digits"]), bool(token["dots"])
            self._is_number_new, self._since_number = True, 0
        elif kind in ("move", "slip"):
            number = self._number if self._is_number_new else None
            self._plies.append(Ply(" ".join(token[0].replace("/", "").split()), self._row.at, number, self._is_black))
            self._is_number_new = self._is_black = False
            self._since_number += 1
        elif kind in ("dots_alone", "label"):
            self._is_black = self._is_black or (self._is_number_new and kind == "dots_alone")
        elif self._plies:
            _attach(self._plies[-1], token, self._row.text)
        elif kind in ("note", "time", "clock"):
            self._row.title += " " + bare_note(self._row.text[slice(*token.span())])
        elif kind == "score" and token[0] != "*":
            self._prose = token.start()

    def _ends_prose(self, token: re.Match[str]) -> bool:
        kind = token.lastgroup
        follows_colon = self._plain[max(0, token.start() - 4) : token.start()].rstrip().endswith(":")
        if kind == "number":
            number, after = int(token["digits"]), self._plain[token.end() : token.end() + 200]
            if not (move := _ANY_MOVE.search(after)):
                return False
            if self._plies:
                is_next = self._number is not None and number == self._number + (self._since_number > 1)
                return is_next or (number == 1 and (follows_colon or bool(self._plies[-1].score)))
            has_words = _is_word(after[move.end() :])
            return (follows_colon or not has_words) if number == 1 else (follows_colon and not has_words)
        if kind == "move":
            if self._plies:
                return self._number is not None and self._since_number == 1 and not self._is_same_side(token[0])
            return follows_colon or (self._is_number_new and not _is_word(self._plain[token.end() : token.end() + 9]))
        return bool(self._plies) and kind == "score" and not _is_word(self._plain[token.end() : token.end() + 9])

    def _is_same_side(self, move: str) -> bool:
        """`a3-a4 better a3-b3` names another move of the same piece, so it is no reply."""
        return move[:2] == self._plies[-1].text[:2]

    def _end_prose(self, end: int) -> None:
        if self._prose is not None:
            words = self._row.text[self._prose : end].strip(' \t,;|"*_(')
            if self._plies:
                self._plies[-1].notes.append(words)
            else:
                self._row.title = self._row.text[:end].strip()
            self._prose = None


def _is_word(text: str) -> bool:
    token = _TOKEN.search(text)
    return bool(token and token.lastgroup == "word" and len(token[0]) > 1 and token[0][:2].isalpha())
