"""The names of PDN's standard tags, and a game's result, as they are written in Turkish, English and Arabic."""

import re

from dama_engine.pdn.spelling import fold, visible

WHITE_WINS, BLACK_WINS, DRAW, UNFINISHED = "1-0", "0-1", "1/2-1/2", "*"
DOUBLE_FORFEIT = "0-0"  # the one score that is neither a win nor a draw

# All words here are folded: see `spelling.fold`.
WHITE = "white|beyaz(?:lar)?(?:in)?|(?:ال|لل)?ابيض"
BLACK = "black|siyah(?:lar)?(?:in)?|(?:ال|لل)?اسود"
_PLAYER = "(?:player|name|pieces|oyuncu(?:su)?|taslar|tas|(?:ال)?لاعب|اسم)"
_NAMES = {
    "White": f"{_PLAYER}?(?:{WHITE}){_PLAYER}?",
    "Black": f"{_PLAYER}?(?:{BLACK}){_PLAYER}?",
    "Date": "date|(?:mac|oyun)?tarihi?|(?:ال)?تاريخ(?:المباراه)?",
    "Event": "event|tournament|competition|(?:turnuva|etkinlik|yarisma|organizasyon)(?:adi)?"
    "|(?:ال)?(?:بطوله|حدث|مسابقه|مناسبه|دوره)",
    "Site": "site|place|venue|location|city|yeri?|mekan|sehir|konum|(?:ال)?(?:مكان|موقع|مدينه)",
    "Round": "round|tur(?:no)?|raund|raunt|(?:ال)?(?:جوله|دور)",
    "Result": "result|score|sonuc|(?:mac|oyun)sonucu|skor|netice|(?:ال)?نتيجه",
    "FEN": "fen",
    "GameType": "gametype",
    "Rules": "rules",
    "Variant": "variant",
}
_EXACT = {name.lower(): name for name in _NAMES}

_HALF = r"(?:1/2|0[.,]5|½)"
SCORE = rf"(?:[012] ?[-:]{{1,2}} ?0|0 ?[-:]{{1,2}} ?[12]|1 ?[-:]{{1,2}} ?1|{_HALF}(?: ?[-:]{{1,2}} ?{_HALF})?)"
_SCORES = {
    "1-0": WHITE_WINS,
    "2-0": WHITE_WINS,
    "0-1": BLACK_WINS,
    "0-2": BLACK_WINS,
    "1-1": DRAW,
    "½-½": DRAW,
    "½": DRAW,
}

_WINS = (
    "beats?|defeated|wins|won|win|winner|victory|kazandi(?:lar)?|kazanir|kazanan|galip|galibiyeti|yendi"
    "|فاز|فازت|ب?فوز|يفوز|الفوز|الفايز|ربح|انتصر"
)
_LOSES = (
    "resign(?:s|ed)?|loses|lost|forfeit(?:s|ed)|gave up|gives up|terk|pes|kaybetti(?:ler)?|kaybeder|kaybeden|yenildi"
    "|maglup|cekildi|birakti|(?:استسلم|انسحب|خسر)ت?|استسلام|انسحاب|يستسلم|خساره|الخاسر"
)
_DRAWN = "drawn?|drew|tied?|berabere|beraberlik|beraberlikle|pata|gayyim|(?:ال|بال)?تعادل|تعادلا"
_OUT_OF_TIME = "suresi (?:bitti|doldu)|ran out of time"
_OPEN = r"unfinished|bitmedi|yarim kaldi|devam ediyor|لم تنته|غير منتهيه"
# Words that may stand beside those without changing their sense.
_BESIDE = (
    "the|a|an|game|match|is|was|has|by|on|in|and|for|time|ended|ends|agreed|agreement|repetition|resignation|forfeit|result"
    "|oyun|oyunu|mac|maci|parti|partiyi|etti|ettiler|eder|ederek|bitti|oldu|geldi|kaldi|kaldilar|ve|ile|anlasmali"
    "|anlasma|anlasarak|anlasmayla|tekrar|hukmen|sure|sureden|zamandan|zamanla|sonuc|sonuclandi|taraf|oyuncu"
    r"|skor|score|move|moves|after|hamlede|\d{1,3}"
    "|انتهت|المباراه|اللعبه|بالمباراه|بالاتفاق|بالتكرار|بالوقت|بالانسحاب|بالاستسلام|اللاعب|النتيجه|و"
)
# The beaten player in `Ali Veli'yi yendi` or `Ali beat Veli`, and the ending of `Veli'nin`.
_OBJECT = r"\w+'y?[aeiu]\b|\bagainst .+|(?<=\blost )to .+|(?<=\bbeat ).+|(?<=\bbeats ).+|(?<=\bdefeated ).+|'\w+"
_LONGEST = 200


def standard_name(name: str) -> str | None:
    """White for `BEYAZ`, `white` or `الأبيض`; None for a name that is not one of the standard tags."""
    if len(name) > _LONGEST:
        return None
    letters = re.sub(r"[\W_]+", "", fold(visible(name)))
    return _EXACT.get(letters) or next((tag for tag, words in _NAMES.items() if re.fullmatch(words, letters)), None)


def standard_result(text: str, white: str = "", black: str = "") -> str | None:
    """One of 1-0, 0-1, 1/2-1/2 and *, if the text says that and no more. The players' names explain `Ali kazandı`."""
    if text in (WHITE_WINS, BLACK_WINS, DRAW, UNFINISHED):
        return text
    if len(text) > _LONGEST:
        return None
    # The beaten player follows على, which folds into the name علي.
    plain = fold(re.sub(r"^(\S+ .+?) على .+", r"\1", visible(text))).strip()
    if plain in ("", "?", "*", "-"):
        return UNFINISHED
    score = rf"(?<![\w/]){SCORE}(?![\w/])"
    results = {_score(found) for found in re.findall(score, plain)}
    if words := " ".join(re.findall(r"\w+", re.sub(f"{score}|{_OBJECT}", " ", plain))):
        results.add(_in_words(words, white, black))
    return results.pop() if len(results) == 1 else None


def labelled_result(text: str, white: str, black: str) -> str | None:
    """As `standard_result`, for what is labelled as the result: there a name alone is the winner's."""
    return standard_result(text, white, black) or standard_result(f"{text} wins", white, black)


def tells_result(text: str) -> bool:
    """Whether the text has a word for winning, losing or drawing."""
    return bool(re.search(rf"\b(?:{_WINS}|{_LOSES}|{_DRAWN}|{_OUT_OF_TIME})\b", fold(visible(text))))


def _score(text: str) -> str | None:
    return _SCORES.get(re.sub(_HALF, "½", re.sub("[-: ]+", "-", text)))


def _in_words(words: str, white: str, black: str) -> str | None:
    """`Siyah terk etti, beyaz kazandı` pairs its first side with its first verb, and its second with its second."""
    if re.fullmatch(_OPEN, words):
        return UNFINISHED
    words = re.sub(_OUT_OF_TIME, "lost", words)
    whites, blacks = (set(re.findall(r"\w+", fold(visible(name)))) for name in (white, black))
    sides: list[bool] = []
    verbs: list[bool] = []
    is_drawn = False
    for word in re.findall(r"g[ai]ves? up\b|\w+", words):
        if re.fullmatch(f"{WHITE}|{BLACK}", word) or (word in whites) != (word in blacks):
            is_white = bool(re.fullmatch(WHITE, word)) or (word in whites and not re.fullmatch(BLACK, word))
            if sides[-1:] != [is_white]:
                sides.append(is_white)
        elif re.fullmatch(f"و?(?:{_WINS}|{_LOSES})", word):
            verbs.append(bool(re.fullmatch(f"و?(?:{_WINS})", word)))
        elif re.fullmatch(_DRAWN, word):
            is_drawn = True
        elif word not in whites and not re.fullmatch(_BESIDE, word):
            return None
    if is_drawn:
        return None if verbs else DRAW
    if len(sides) != len(verbs):
        return None
    results = {WHITE_WINS if is_white == wins else BLACK_WINS for is_white, wins in zip(sides, verbs, strict=True)}
    return results.pop() if len(results) == 1 else None
