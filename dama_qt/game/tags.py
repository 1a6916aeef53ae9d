"""A game's setup and ending as PDN tags, so that a file alone is enough to resume it.

| tag | holds |
| --- | --- |
| `DamaFormat` | the version of the tags below; without a known one they are ignored |
| `DamaWhiteLevel`, `DamaBlackLevel` | the computer's level, 1 to 10, where it plays that side |
| `DamaScore` | the match score before this game, White's first: `1.5-0.5` |
| `DamaWhiteSeconds`, `DamaBlackSeconds` | from 2: that side's own time, in place of `TimeControl`'s |
| `DamaFirstTo`, `DamaSeries` | from 2: the points that win the match, and an id that its games share |
| `DamaNear` | from 2: `White` or `Black`, whoever in a match has the near edge of the board |
| `DamaEnding` | a `Reason`, such as `resignation` |
| `DamaClocks` | both clocks' seconds, if they were stopped after the last move: `171.250-180.000` |
| `DamaHelped` | against the computer, `1` where a hint, a take-back, the coach or analysis was used, else `0` |
| `DamaStudy` | `1` where the moves were entered to study them, and nobody is playing |
| `DamaId` | the name of the library file in which the game was first played |
| `DamaMatch`, `DamaOnline` | an online game's name and state: see docs/online-protocol.md |

Men given as odds need no tag: the starting position lacks them.
"""

import re
from datetime import date

from dama_engine import Level, Outcome, Position, Reason, Side, odds
from dama_engine.pdn import Record
from dama_qt.game.setup import LEVELS, MATCH_POINTS, Ending, Match, Seat, Setup
from dama_qt.game.times import STOPPED_TAG, control_tag, parse_control

FORMAT = "1"
_ODDS_AND_MATCH_FORMAT = "2"  # only for games that have either, so that the first release still resumes the others
# The name, less `.pdn`, of the file in which a game was first played. Copies carry it along, so it tells which files
# are one game; and only a library that has a file of that name played the game.
ID_TAG = "DamaId"
_SIDE_TAGS = ("White", "Black")
WINNERS = {"1-0": Side.WHITE, "0-1": Side.BLACK, "1/2-1/2": None}
RESULTS = (*WINNERS, "0-0")  # the last is a forfeit by both, which only a record can have
_LEVELS = {str(level): level for level in LEVELS}
_MATCH_POINTS = {str(points): points for points in MATCH_POINTS}
_SERIES = re.compile(r"[0-9a-f-]{1,64}")
_DECLARED = {str(reason): reason for reason in (Reason.RESIGNATION, Reason.AGREEMENT, Reason.TIME)}
_SCORE = re.compile(r"([0-9]{1,6}(?:\.5)?)-([0-9]{1,6}(?:\.5)?)")
_UNKNOWN = "?"
_LONGEST_NAME = 200  # shown; the tag itself is kept whole


def new_record(setup: Setup, start: Position | None = None) -> Record:
    white, black = setup.seats
    record = Record(start or odds.start_with((white.men_off, black.men_off)), setup.rules)
    version = _ODDS_AND_MATCH_FORMAT if setup.has_odds or setup.match else FORMAT
    record.tags.update(Date=date.today().strftime("%Y.%m.%d"), Result="*", DamaFormat=version)
    for tag, seat in zip(_SIDE_TAGS, setup.seats, strict=True):
        # The computer's name is for other programs; the app goes by the level, and names it in the player's language.
        record.tags[tag] = _computer_name(seat.level) if seat.level else seat.name or _UNKNOWN
        if seat.level is not None:
            record.tags[f"Dama{tag}Level"] = str(int(seat.level))
        if seat.seconds and setup.time_control:
            record.tags[f"Dama{tag}Seconds"] = str(seat.seconds)
    if match := setup.match:
        record.tags.update(DamaFirstTo=str(match.first_to), DamaSeries=match.id, DamaNear=_SIDE_TAGS[match.near_side])
    if setup.time_control:
        record.tags["TimeControl"] = control_tag(setup.time_control)
    if any(setup.score):
        record.tags["DamaScore"] = "{:g}-{:g}".format(*setup.score)
    return record


def rematch_record(record: Record) -> Record:
    """Whoever gave men gives the same ones again, even if they were taken off in the position editor."""
    start = record.root.game.position
    setup = read_setup(record).rematch(read_ending(record))
    return new_record(setup, odds.swapped(start) if any(odds.men_off(start)) else None)


def read_setup(record: Record) -> Setup:
    """Whatever is missing or makes no sense gives way to two people with no score and no clock."""
    own = _own_tags(record)
    levels = [_LEVELS.get(own.get(f"Dama{tag}Level", "")) for tag in _SIDE_TAGS]
    if all(levels):
        levels = [None, None]
    control = None if is_study(record) else parse_control(own.get("TimeControl", ""))
    men_off = odds.men_off(record.root.game.position)
    seconds = [_read_seconds(own, side) if control else None for side in Side]
    white, black = (
        Seat("" if level else player_name(record.tags, side), level, men_off[side], seconds[side])
        for side, level in zip(Side, levels, strict=True)
    )
    score = _SCORE.fullmatch(own.get("DamaScore", ""))
    points = (float(score[1]), float(score[2])) if score else (0, 0)
    return Setup(
        (white, black), record.root.game.rules, points, control, None if is_study(record) else _read_match(own)
    )


def player_name(tags: dict[str, str], side: Side) -> str:
    name = " ".join(tags.get(_SIDE_TAGS[side], "")[:_LONGEST_NAME].split())
    return "" if name == _UNKNOWN else name


def read_ending(record: Record) -> Ending | None:
    """The recorded result stands, and the rules supply the reason where they agree with it."""
    outcome = record.end.game.outcome
    result = record.tags.get("Result", "*")
    if outcome and (result not in WINNERS or result == outcome.result):
        return Ending(outcome.winner, outcome.reason)
    if result not in WINNERS:
        return None
    winner, reason = WINNERS[result], _DECLARED.get(_own_tags(record).get("DamaEnding", ""))
    fits = (reason == Reason.AGREEMENT) == (winner is None)
    return Ending(winner, reason if fits else None)


def settled_result(given: str, outcome: Outcome | None) -> str:
    """The one that was given, or else the rules' own: a game that they have ended is never without a result."""
    return given if given in RESULTS else outcome.result if outcome else "*"


def write_outcome(record: Record, outcome: Outcome | None) -> None:
    record.tags.pop(STOPPED_TAG, None)
    record.tags["Result"] = outcome.result if outcome else "*"
    if outcome:
        record.tags.setdefault("DamaFormat", FORMAT)
        record.tags["DamaEnding"] = str(outcome.reason)
    else:
        record.tags.pop("DamaEnding", None)


def mark_as_study(record: Record) -> None:
    """Nobody plays this record, so the computer leaves its seat."""
    for tag in _SIDE_TAGS:
        if record.tags.pop(f"Dama{tag}Level", None):
            record.tags[tag] = _UNKNOWN
    record.tags.setdefault("DamaFormat", FORMAT)
    record.tags["DamaStudy"] = "1"


def is_study(record: Record) -> bool:
    return _own_tags(record).get("DamaStudy") == "1"


def is_played_here(record: Record) -> bool:
    """Neither a study nor another program's file."""
    return bool(_own_tags(record)) and not is_study(record)


def is_new_game_position(record: Record) -> bool:
    """Whether it starts as New game has it, with odds or without, and not from a position that somebody set up."""
    start = record.root.game.position
    has_odds = record.tags.get("DamaFormat") == _ODDS_AND_MATCH_FORMAT
    return start == odds.start_with(odds.men_off(start) if has_odds else (0, 0))


def _read_match(own: dict[str, str]) -> Match | None:
    points, series = _MATCH_POINTS.get(own.get("DamaFirstTo", "")), own.get("DamaSeries", "")
    near_side = Side.BLACK if own.get("DamaNear") == "Black" else Side.WHITE
    return Match(points, series, near_side) if points and _SERIES.fullmatch(series) else None


def _read_seconds(own: dict[str, str], side: Side) -> int | None:
    control = parse_control(own.get(f"Dama{_SIDE_TAGS[side]}Seconds", ""))
    return control.seconds if control else None


def _computer_name(level: int) -> str:
    return f"Dama {Level(level).name.title()}" if level in tuple(Level) else f"Dama level {level}"


def _own_tags(record: Record) -> dict[str, str]:
    return record.tags if record.tags.get("DamaFormat") in (FORMAT, _ODDS_AND_MATCH_FORMAT) else {}
