"""What a line without moves says about a game: labels such as `Beyaz: Ali`, a title, a date or a result."""

import re
from dataclasses import dataclass, field

from dama_engine.pdn.dates import find_date, standard_date
from dama_engine.pdn.sheet.rows import Row
from dama_engine.pdn.sheet.typed import bare_note, read_fen
from dama_engine.pdn.spelling import fold
from dama_engine.pdn.tag_names import (
    BLACK,
    BLACK_WINS,
    DOUBLE_FORFEIT,
    SCORE,
    WHITE,
    WHITE_WINS,
    standard_name,
    standard_result,
    tells_result,
)

_LONGEST = 300
_TRIM = ' \t,;|*_#>=•·~"“”-–—:/،'
_LABEL_END = re.compile(r"[*_]*+ *+[:=\t：][\s:*_]*+")
_LAST_WORDS = re.compile(r"(?:([^\W\d_]++) )?([^\W\d_]++)$")
_SCORE = re.compile(rf"(?<![\w/:.-])(?!0[.,]5(?! ?-)){SCORE}(?![\w/:-]|\.\d)")
_ROUND = re.compile(
    r"\b(\d{1,3})(?:\.|st|nd|rd|th)? ?(?:tur|round|raund)\b|\b(?:round|tur|raund|(?:ال)?جوله) (\d{1,3})\b"
)
_GAME = r"(?:game|oyun|mac|parti|masa|board|(?:ال)?(?:مباراه|لعبه))"
_GAME_NUMBER = re.compile(rf"\b{_GAME} ?(?:no:? ?|#)?\d++(?![-/])[.:)]?|\b\d++\.? ?{_GAME}\b:?|^\d{{1,3}}[.)] ")
_PLAYERS_LABEL = re.compile(rf"^(?:players|oyuncular|match|اللاعبان|{_GAME}) ?[:\t]")
_EVENT = re.compile(
    r"\b(?:kupa|turnuva|sampiyona|birincili[gk]|ligi?\b|festival|senli[gk]|maci\b|cup\b|open\b|tournament|championship"
    r"|league|memorial|(?:ال)?(?:بطوله|كاس|دوري|مسابقه)\b)"
)
_NO_NAME = re.compile(
    rf"\b(?:{_GAME}|{WHITE}|{BLACK}|final\w*|grubu?|group|page|sayfa|dama\w*|draughts|acilis\w*|opening|hamle\w*|moves?"
    r"|not|notes?|no|hakem|arbiter|sure|time|total|toplam|rovans|rematch)\b"
)
_PARTS = re.compile(r"[^,;|\t()\[\]:]++")
_VERSUS = re.compile(r" ++(?:-++|vs?\.?|versus|x|×|مقابل|ile|/|ضد) ++")
_SIDE_AFTER_NAME = re.compile(rf"([^,;|\t():-]+?) ?\(({WHITE}|{BLACK})\)")
_POINTS = re.compile(r"([^\d(]+) \(?([012½])\)? [-–] (?:([^\d(]+) \(?([012½])\)?|\(([012½])\) ([^\d(]+))")
_SURNAMES_FIRST = re.compile(r"(\w+, [\w .]+) [-–] (\w+, [\w .]+)")
_OTHER_LABEL = re.compile(
    r"(?:hakem\w*|arbiters?|not|notes?|yorum|acilis|opening|kaynak|source|exported|saved|printed|الحكم|ملاحظه) ?:"
)
_RATING = re.compile(r" ?\(\d{3,4}\)")
_FIRST_PERSON = {
    "resigns": r"i resign|i give up|i lost|(?:terk|pes)(?: ediyorum| ettim)?|kaybettim|استسلم|انسحب|استسلمت",
    "wins": r"i wo?i?n|kazandim|فزت",
}


@dataclass(slots=True)
class Heading:
    at: int
    end: int
    text: str
    form: str = "prose"  # or blank, labels, title or result
    tags: dict[str, str] = field(default_factory=dict)
    verdicts: list[str] = field(default_factory=list)  # results in words, which may need the players' names
    is_all_read: bool = False  # the tags say everything, so the text need not be kept

    def facts(self, white: str = "", black: str = "") -> dict[str, str]:
        """The tags, with the result that the words give. A score that names Black first is turned round."""
        is_turned = white != black and (self.tags.get("Black"), self.tags.get("White")) == (white, black)
        if is_turned and (score := self.tags.get("Result")) in (WHITE_WINS, BLACK_WINS):
            return self.tags | {"Result": BLACK_WINS if score == WHITE_WINS else WHITE_WINS}
        results = (standard_result(verdict, white, black) for verdict in self.verdicts)
        result = next(filter(None, results), None)
        return {"Result": result} | self.tags if result else self.tags


def read_heading(row: Row) -> Heading:
    text = bare_note(row.text.strip().replace("\xa0", " "))
    if not text:
        return Heading(row.at, row.end, "", "blank", is_all_read=True)
    heading = Heading(row.at, row.end, " ".join(text.split()))
    if len(text) > _LONGEST:
        return heading
    if fen := read_fen(text):
        heading.form, heading.tags, heading.is_all_read = "labels", {"FEN": fen}, True
    elif text == "*":
        heading.form, heading.tags, heading.is_all_read = "result", {"Result": "*"}, True
    elif re.fullmatch(r"[\s\-–—=_*~#.:|+,;`•]*+|```\w*+", text):
        heading.form, heading.is_all_read = "blank", True
    else:
        heading.is_all_read = True
        _read_title(heading, _read_labels(heading, _in_third_person(text.strip(_TRIM), row.sender)))
        if heading.form == "prose":
            heading.is_all_read = False
    if row.sender and not heading.is_all_read:
        heading.text = f"{row.sender}: {heading.text}"
    return heading


def _in_third_person(text: str, sender: str) -> str:
    plain = fold(text).strip(".! ")
    verb = next((verb for verb, words in _FIRST_PERSON.items() if sender and re.fullmatch(words, plain)), None)
    return f"{sender} {verb}" if verb else text


def _read_labels(heading: Heading, text: str) -> str:
    """Take each `label: value`, and return what stands before the first."""
    labels: list[tuple[str, int, int]] = []
    for mark in _LABEL_END.finditer(text):
        if words := _LAST_WORDS.search(text, labels[-1][2] if labels else 0, mark.start()):
            if tag := standard_name(words[0]):
                labels.append((tag, words.start(), mark.end()))
            elif (tag := standard_name(words[2])) and (labels or not words[1] or words.start()):
                labels.append((tag, words.start(2), mark.end()))
    if not labels and (dashed := re.match(r"(\w+)(?: [-–—]|[,;]) *", text)) and (tag := standard_name(dashed[1])):
        labels.append((tag, 0, dashed.end()))
    if (
        not labels
        and (bare := re.fullmatch(r"(\w+) +(.+)", text))
        and _is_value(tag := standard_name(bare[1]), bare[2])
    ):
        labels.append((tag or "", 0, bare.start(2)))
    if not labels or fold(text).startswith(("kazanan", "winner")):
        return text
    heading.form = "labels"
    rest = [text[: labels[0][1]]]
    for (tag, _, start), end in zip(labels, [label[1] for label in labels[1:]] + [len(text)], strict=True):
        value, _, more = text[start:end].strip(_TRIM).partition("\t")
        if tag == "Result" and standard_result(score := f"{value}-{more.strip()}"):
            value, more = score, ""  # each side's points under its moves
        rest += [more, _take_value(heading, tag, value)]
    return "\t".join(rest)


def _is_value(tag: str | None, text: str) -> bool:
    """Whether the text can only be this tag's value, though no colon says so."""
    if tag == "Result":
        return standard_result(text) is not None
    if tag == "Date":
        return standard_date(text) is not None
    return tag in ("White", "Black", "Site") and _is_place(text) and text.istitle()


def _take_value(heading: Heading, tag: str, value: str) -> str:
    """Returns what is left of the value."""
    if tag == "Result":
        heading.verdicts += [value, *value.split(",")] if value else []
        if value and not tells_result(value):  # `Sonuç: Veli` names the winner, if that is one of the players
            heading.verdicts.append(f"{value} wins")
        heading.is_all_read &= standard_result(value) is not None
    elif tag == "Date":
        found = find_date(value)
        if date := standard_date(value) or (found and found.date):
            heading.tags[tag] = date
        heading.is_all_read &= bool(standard_date(value)) or not value
    elif tag in ("White", "Black") and (score := _SCORE.search(fold(value))):
        heading.tags[tag] = value[: score.start()].strip(_TRIM + "(")
        return value[score.start() :]
    elif tag in ("White", "Black") and (standard_name(value) or standard_result(f"{tag} {value}")):
        heading.verdicts.append(f"{tag} {value}")
    elif value.strip("._"):
        heading.tags[tag] = value
    return ""


def _read_title(heading: Heading, text: str) -> None:
    """Take out what is plain to see, in turn; the parts that remain may be players, an event or a place."""
    if not text.strip(_TRIM):
        return
    if _OTHER_LABEL.match(fold(text)):
        heading.is_all_read = False
        return
    tags: dict[str, str] = {}
    if found := find_date(text):
        tags["Date"], text = found.date, _cut(text, found.start, found.end)
    if match := _ROUND.search(fold(text)):
        tags["Round"], text = str(int(match[1] or match[2])), _cut(text, *match.span())
    if is_numbered := _GAME_NUMBER.search(fold(text)) or _PLAYERS_LABEL.search(fold(text)):
        text, heading.is_all_read = _cut(text, *is_numbered.span()), False
    text, ratings = _RATING.subn("", text)
    if points := _POINTS.fullmatch(text.strip(_TRIM)):
        text = f"{points[1]} - {points[3] or points[6]} {points[2]}-{points[4] or points[5]}"
    if "(S)" in text or "(W)" in text:  # B is Beyaz beside S, and Black beside W
        text = text.replace("(B)", "(white)" if "(S)" in text else "(black)")
        text = text.replace("(S)", "(black)").replace("(W)", "(white)")
    for match in reversed(list(_SIDE_AFTER_NAME.finditer(fold(text)))):
        tags[standard_name(match[2]) or ""] = re.sub(r"^(?:vs?\.?|ile|ضد) ", "", text[slice(*match.span(1))].strip())
        text = _cut(text, *match.span())
    score = _SCORE.search(fold(text))
    if score:
        before, after = text[: score.start()].rstrip(" -–(\t"), text[score.end() :].lstrip(" -–)\t")
        is_small = before.islower() and after.islower() and " " not in before + after
        is_between = all(_is_name(name.strip(_TRIM), is_small) for name in (before, after))
        is_between = is_between and not _players(before, True)
        text = f"{before} - {after}" if is_between else f"{before}\t{after}"
    others = _read_parts(heading, tags, text, bool(score))
    if score and (tags or is_numbered or not others):
        tags["Result"] = standard_result(score[0]) or DOUBLE_FORFEIT
    if len(others) == 1 and tags.keys() - {"Result", "Round"} and _is_place(others[0]) and f"{others[0]}:" not in text:
        tags["Site"] = others.pop()
    is_caseless = "White" in tags and not score and tags["White"].lower() == tags["White"]
    if others or ratings or is_caseless:  # with no capitals, prose can pass for names
        heading.is_all_read = False
    if heading.form == "prose" and (tags or is_numbered or heading.verdicts):
        heading.form = "title" if is_numbered or tags.keys() - {"Result"} else "result"
    heading.tags = tags | heading.tags


def _read_parts(heading: Heading, tags: dict[str, str], text: str, has_score: bool) -> list[str]:
    """Returns the parts that say nothing known."""
    if (pair := _SURNAMES_FIRST.fullmatch(text.strip(_TRIM))) and not _EVENT.search(fold(text)) and text.istitle():
        tags["White"], tags["Black"] = pair.groups()
        return []
    others = []
    if words := re.search(rf" - .+?( )(?:berabere|draw|تعادل|(?:{WHITE}|{BLACK}) \w)", fold(text)):
        text = _cut(text, *words.span(1))
    if tells_result(text) and "?" not in text and "؟" not in text:
        sentences = [part for part in re.split(r"[,;()!\t]|\.(?<!\d\.)| [-–] ", text) if tells_result(part)]
        heading.verdicts += [text, " ".join(sentences)]
        heading.is_all_read &= standard_result(text) is not None and len(text.split()) < 4
    elif standard_result(text) == "*" and text.strip(_TRIM + "?"):
        tags["Result"] = "*"
    for match in _PARTS.finditer(fold(text)):
        pieces = []
        for piece in _split_at(_VERSUS, text[slice(*match.span())].strip(_TRIM)):
            if _EVENT.search(fold(piece)) and "Event" not in tags and len(piece.split()) < 9 and piece[-1] not in ".!":
                tags["Event"] = piece
            elif re.search(r"\w", piece) and not tells_result(piece):
                pieces.append(piece)
        if "White" not in tags and (players := _players(" - ".join(pieces), has_score)):
            tags["White"], tags["Black"] = players
        else:
            others += pieces
    are_cells = "\t" in text and "White" not in tags and (has_score or not tags.keys() & {"Event", "Date"})
    if are_cells and len(others) == 2 and all(_is_name(name, False) for name in others):
        tags["White"], tags["Black"] = others
        return []
    return others


def _players(text: str, is_likely: bool) -> list[str]:
    names = _split_at(_VERSUS, text)
    if len(names) == 1:
        names = re.split(r" ?[-–—] ?", text)
        is_likely = is_likely or not text.islower()
        if not is_likely:
            return []
    is_likely = is_likely or all(" " not in name for name in names)
    return names if len(names) == 2 and all(_is_name(name, is_likely) for name in names) else []


def _is_name(text: str, may_be_small: bool) -> bool:
    words = text.split()
    if not 0 < len(words) <= 5 or not re.fullmatch(r"[^\W\d_][\w .'’-]*", text) or re.search(r"\b[a-hA-H]\d\b", text):
        return False
    if _NO_NAME.search(fold(text)) or _EVENT.search(fold(text)) or tells_result(text):
        return False
    return (may_be_small and len(words) <= 3) or not (words[0][0].islower() or words[-1].islower())


def _is_place(text: str) -> bool:
    return _is_name(text, False) and len(text.split()) <= 2 and not text.endswith(".")


def _split_at(pattern: re.Pattern[str], text: str) -> list[str]:
    edges = [0, *(edge for match in pattern.finditer(fold(text)) for edge in match.span()), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _cut(text: str, start: int, end: int) -> str:
    return f"{text[:start]}\t{text[end:]}"
