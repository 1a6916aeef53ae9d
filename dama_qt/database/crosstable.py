"""An event's standings, with the federation's tie-breaks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from dama_engine import Side
from dama_engine.names import name_key

MOST_PLAYERS = 1000
MOST_ROUNDS = 100
_UNKNOWN = {"", "?", "-"}
BYES = {"bye", "bay", "tur atladi", "راحه"}  # as `name_key` spells them


class GameTags(NamedTuple):
    white: str
    black: str
    result: str
    round: str = ""
    event: str = ""
    moves: bytes = b""  # see MainLine


class Result(Enum):
    WIN, DRAW, LOSS, UNFINISHED = range(4)


class Scoring(Enum):
    """The points for a win and for a draw."""

    HALVES = 1, 0.5
    THREE_ONE = 3, 1

    def points(self, result: Result) -> float:
        win, draw = self.value
        return win if result is Result.WIN else draw if result is Result.DRAW else 0


class Meeting(NamedTuple):
    round: int  # from 1
    opponent: int | None  # a place in `Crosstable.standings`, from 0; None for a bye
    side: Side
    result: Result


class Standing(NamedTuple):
    rank: int  # shared by players whom nothing parts
    name: str
    meetings: tuple[Meeting, ...]
    points: float
    buchholz_1: float  # the opponents' points, less the worst
    buchholz_2: float  # less the worst two
    sonneborn_berger: float
    wins: int


class Crosstable(NamedTuple):
    event: str
    scoring: Scoring
    standings: tuple[Standing, ...]
    rounds: int
    left_out: int  # games that do not name two players
    repeated: int  # further copies of a game, which count nothing

    @property
    def is_round_robin(self) -> bool:
        """Whether everyone has met everyone, so that it is best shown with a column for each player."""
        met = ({m.opponent for m in standing.meetings} - {None} for standing in self.standings)
        return all(len(opponents) == len(self.standings) - 1 for opponents in met)


_RESULTS = {
    "1-0": (Result.WIN, Result.LOSS),
    "0-1": (Result.LOSS, Result.WIN),
    "1/2-1/2": (Result.DRAW, Result.DRAW),
    "0-0": (Result.LOSS, Result.LOSS),
}


class _Game(NamedTuple):
    round: int
    opponent: str | None
    side: Side
    result: Result


def crosstable(games: Iterable[GameTags], scoring: Scoring = Scoring.HALVES) -> Crosstable | None:
    """None unless the games are of one event between named players, within the limits."""
    events: Counter[str] = Counter()
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    played: dict[str, list[_Game]] = defaultdict(list)
    seen: dict[tuple[str, ...], list[bytes]] = defaultdict(list)
    left_out = repeated = 0
    for game in games:
        if name_key(game.event) not in _UNKNOWN:
            if events and name_key(game.event) != name_key(next(iter(events))):
                return None
            events[game.event] += 1
        keys = [name_key(game.white), name_key(game.black)]
        if _UNKNOWN.intersection(keys) or keys[0] == keys[1]:
            left_out += 1
            continue
        identity = (*keys, game.result, *(number.lstrip("0") for number in re.findall(r"\d+", game.round)))
        is_copy = any(game.moves.startswith(moves) or moves.startswith(game.moves) for moves in seen[identity])
        if _round_number(game.round) and is_copy:
            repeated += 1
            continue
        seen[identity].append(game.moves)
        results = _RESULTS.get(game.result, (Result.UNFINISHED, Result.UNFINISHED))
        for side, name in zip(Side, (game.white, game.black), strict=True):
            if (key := keys[side]) not in BYES:
                opponent = None if keys[side.opponent] in BYES else keys[side.opponent]
                spellings[key][" ".join(name.split())] += 1
                played[key].append(_Game(_round_number(game.round), opponent, side, results[side]))
                if len(played) > MOST_PLAYERS or len(played[key]) > MOST_ROUNDS:
                    return None
    if len(played) < 2:
        return None
    names = {key: found.most_common(1)[0][0] for key, found in spellings.items()}
    played = {key: _in_rounds(own) for key, own in played.items()}
    rounds = max(game.round for own in played.values() for game in own)
    event = max(events, key=events.__getitem__, default="")
    return Crosstable(event, scoring, _rank(played, names, scoring), rounds, left_out, repeated)


def _round_number(text: str) -> int:
    """3.2 is the third round's second board. 0 where it is not known."""
    found = re.search(r"\d{1,9}", text)
    return int(found[0]) if found and int(found[0]) <= MOST_ROUNDS else 0


def _in_rounds(games: list[_Game]) -> list[_Game]:
    """A game with no round takes the player's first free one."""
    taken = {game.round for game in games}
    free = (number for number in range(1, len(games) + 1) if number not in taken)
    return sorted((game._replace(round=game.round or next(free)) for game in games), key=lambda game: game.round)


def _rank(played: dict[str, list[_Game]], names: dict[str, str], scoring: Scoring) -> tuple[Standing, ...]:
    points = {key: sum(scoring.points(game.result) for game in own) for key, own in played.items()}
    finished = {key: [game for game in own if game.result is not Result.UNFINISHED] for key, own in played.items()}
    most = max(map(len, finished.values()))

    def figures(key: str) -> tuple[float, float, float, float, int]:
        met = [(points[game.opponent], game.result) for game in finished[key] if game.opponent]
        # A round without an opponent counts nothing, so it is the first to be left out.
        best = sorted([0] * (most - len(met)) + [theirs for theirs, _ in met])
        berger = sum(theirs * Scoring.HALVES.points(result) for theirs, result in met)
        return points[key], sum(best[1:]), sum(best[2:]), berger, sum(result is Result.WIN for _, result in met)

    table = {key: figures(key) for key in sorted(played)}
    order = sorted(table, key=table.__getitem__, reverse=True)
    places = {key: place for place, key in enumerate(order)}
    ranks = {table[key]: place + 1 for key, place in reversed(places.items())}

    def meetings(key: str) -> tuple[Meeting, ...]:
        return tuple(Meeting(g.round, places.get(g.opponent or ""), g.side, g.result) for g in played[key])

    return tuple(Standing(ranks[table[key]], names[key], meetings(key), *table[key]) for key in order)
