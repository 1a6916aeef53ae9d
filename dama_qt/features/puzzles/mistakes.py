"""The player's own mistakes, which come back after longer and longer rests."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple, Self

from dama_engine import Game, Move, Position, Reason
from dama_engine.coach import Judgement
from dama_qt.base.fields import Fields, as_count, as_day, as_dict
from dama_qt.base.json_file import JsonFile
from dama_qt.features.puzzles import dates

KEY = "mistakes"
MOST_CARDS = 300
_RESTS = (1, 3, 7, 16, 35, 90, 180)  # days, after each right answer in a row
_LONGEST_LINE = 300  # plies: more than any line of the coach


@dataclass(frozen=True, slots=True)
class Mistake:
    game: Game  # before the move
    played: Move
    best_line: tuple[Move, ...]

    @classmethod
    def of(cls, judgement: Judgement) -> Self:
        return cls(judgement.game, judgement.move, judgement.better_line)

    @property
    def key(self) -> str:
        return self.game.position.fen


def rests_on_history(judgement: Judgement) -> bool:
    """Whether a line ends by the move limit or goes back to an earlier position, neither of which a card knows."""
    earlier, past = set[Position](), judgement.game
    while past.previous:
        earlier.add((past := past.previous).position)
    for line in judgement.line, judgement.best_line, (judgement.move, *judgement.replies), judgement.better_line:
        game = judgement.game
        for move in line:
            outcome = (game := game.after(move)).outcome
            if game.position in earlier or (outcome and outcome.reason in (Reason.REPETITION, Reason.MOVE_LIMIT)):
                return True
    return False


class Card(NamedTuple):
    mistake: Mistake
    step: int  # right answers in a row
    due: date


class MistakeCards:
    def __init__(self, progress: JsonFile) -> None:
        self._progress = progress
        self._known: dict[str, tuple[object, Card | None]] = {}

    def cards(self) -> list[Card]:
        """The soonest due first."""
        entries = Fields(self._progress.value(KEY)).dict_at("cards")
        return sorted(self._read(entries).values(), key=lambda card: card.due)

    def due(self) -> list[Mistake]:
        today = dates.today()
        return [card.mistake for card in self.cards() if card.due <= today]

    def add(self, mistakes: Iterable[Mistake]) -> None:
        """A position that is here already keeps its turn. The best learnt make room, and then the oldest."""

        def change(value: object) -> object:
            fields = Fields(value)
            entries = dict(fields.dict_at("cards"))
            cards = self._read(entries)
            for mistake in mistakes:
                if mistake.key not in cards:
                    if mistake.key in entries:
                        fields.set_aside({mistake.key: entries[mistake.key]})
                    cards[mistake.key] = Card(mistake, 0, dates.today())
                    entries[mistake.key] = _written(mistake) | _turn(0, 0)
            for key in sorted(cards, key=lambda key: -cards[key].step)[: max(0, len(cards) - MOST_CARDS)]:
                del entries[key]
            fields.put("cards", as_dict, entries)
            return fields.values

        self._progress.update(KEY, change)

    def record(self, mistake: Mistake, is_solved: bool) -> None:
        """A right answer ahead of its day moves nothing."""

        def change(value: object) -> object:
            fields = Fields(value)
            entries = fields.dict_at("cards")
            card = self._read(entries).get(mistake.key)
            if card and not (is_solved and card.due > dates.today()):
                turn = _turn(card.step + 1, _RESTS[min(card.step, len(_RESTS) - 1)]) if is_solved else _turn(0, 1)
                fields.put("cards", as_dict, entries | {mistake.key: entries[mistake.key] | turn})
            return fields.values

        self._progress.update(KEY, change)

    def _read(self, entries: dict[str, Any]) -> dict[str, Card]:
        """Only entries that have changed are played out again: all of them would cost several frames."""
        old = self._known
        self._known = {
            key: old[key] if key in old and old[key][0] == entry else (entry, _card(key, entry))
            for key, entry in entries.items()
        }
        return {key: card for key, (_, card) in self._known.items() if card}


def _turn(step: int, days: int) -> dict[str, object]:
    return {"step": step, "due": (dates.today() + timedelta(days)).isoformat()}


def _written(mistake: Mistake) -> dict[str, object]:
    game = mistake.game
    return {
        "rules": game.rules.value,
        "start": (game.previous or game).position.fen,
        "lead_in": str(game.last_move or ""),
        "played": str(mistake.played),
        "best": " ".join(map(str, mistake.best_line)),
    }


def _card(key: str, entry: object) -> Card | None:
    parts = as_dict(entry) or {}
    step, due = as_count(parts.get("step")), as_day(parts.get("due"))
    texts = [
        text for name in ("rules", "start", "lead_in", "played", "best") if isinstance(text := parts.get(name), str)
    ]
    try:
        rules, start, lead_in, played, best = texts
        game = Game(Position.from_fen(start), rules)
        end = game = game.after(lead_in) if lead_in else game
        for text in best.split()[:_LONGEST_LINE]:
            end = end.after(text)
        mistake = Mistake(game, game.position.parse_move(played), end.moves[game.plies :])
    except ValueError:
        return None
    if step is None or due is None or not mistake.best_line or mistake.key != key or game.outcome:
        return None
    return Card(mistake, step, due)
