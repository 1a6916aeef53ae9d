"""The player's own mistakes, which come back at longer and longer intervals."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple, Self

import msgspec

from dama_engine import Game, Move, Position, Reason
from dama_engine.coach import Judgement
from dama_qt.base import history
from dama_qt.base.json_file import KeyValues
from dama_qt.features.puzzles.rating import Count
from dama_qt.features.puzzles.schedule import Schedule
from dama_qt.pages.exercise_progress import read_progress, with_changes

KEY = "mistakes"
MOST_CARDS = 300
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


def distinct_mistakes(judgements: Iterable[Judgement]) -> list[Mistake]:
    mistakes = (Mistake.of(each) for each in judgements if each.fault)
    return list({mistake.key: mistake for mistake in mistakes}.values())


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


class _StoredCard(msgspec.Struct, frozen=True):
    rules: str
    start: str
    lead_in: str
    played: str
    best: str
    step: Count
    due: date


class _Stored(msgspec.Struct):
    cards: dict[str, Any] = {}  # each is checked alone, so that a damaged one costs no other


class MistakeCards:
    def __init__(self, progress: KeyValues) -> None:
        self._progress = progress

    def cards(self) -> list[Card]:
        """The soonest due first."""
        entries = read_progress(self._progress.value(KEY), _Stored).cards
        return sorted(_cards(entries).values(), key=lambda card: card.due)

    def due(self) -> list[Mistake]:
        today = history.today()
        return [card.mistake for card in self.cards() if card.due <= today]

    def add(self, mistakes: Sequence[Mistake]) -> None:
        """A position that is here already keeps its date. The best learnt make room, and then the oldest."""

        def change(value: object) -> object:
            entries, unread = dict(read_progress(value, _Stored).cards), []
            cards = _cards(entries)
            for mistake in mistakes:
                if mistake.key not in cards:
                    if mistake.key in entries:
                        unread.append({mistake.key: entries[mistake.key]})
                    cards[mistake.key] = Card(mistake, 0, history.today())
                    entries[mistake.key] = _written(mistake)
            for key in sorted(cards, key=lambda key: -cards[key].step)[: max(0, len(cards) - MOST_CARDS)]:
                del entries[key]
            return with_changes(value, _Stored, *unread, cards=entries)

        self._progress.update(KEY, change)

    def record(self, mistake: Mistake, is_solved: bool) -> None:
        def change(value: object) -> object:
            entries = read_progress(value, _Stored).cards
            if card := _cards(entries).get(mistake.key):
                step, due = Schedule(card.step, card.due).after(is_solved, history.today())
                entry = entries[mistake.key] | {"step": step, "due": due.isoformat()}
                return with_changes(value, _Stored, cards=entries | {mistake.key: entry})
            return with_changes(value, _Stored)

        self._progress.update(KEY, change)


def _written(mistake: Mistake) -> object:
    game, best = mistake.game, " ".join(map(str, mistake.best_line))
    start, lead_in = (game.previous or game).position.fen, str(game.last_move or "")
    card = _StoredCard(game.rules.value, start, lead_in, str(mistake.played), best, step=0, due=history.today())
    return msgspec.to_builtins(card)


def _cards(entries: dict[str, Any]) -> dict[str, Card]:
    cards = {}
    for key, entry in entries.items():
        with suppress(ValueError):
            card = _card(msgspec.convert(entry, _StoredCard))
            if card.mistake.key == key and card.mistake.best_line and not card.mistake.game.outcome:
                cards[key] = card
    return cards


@lru_cache(2 * MOST_CARDS)  # playing out every card again would cost several frames
def _card(stored: _StoredCard) -> Card:
    game = Game(Position.from_fen(stored.start), stored.rules)
    end = game = game.after(stored.lead_in) if stored.lead_in else game
    for text in stored.best.split()[:_LONGEST_LINE]:
        end = end.after(text)
    mistake = Mistake(game, game.position.parse_move(stored.played), end.moves[game.plies :])
    return Card(mistake, stored.step, stored.due)
