"""What is known of a game's moves so far. No Qt here."""

from dama_engine import Side
from dama_engine.coach import Fault, Judgement, accuracy, chance


class Report:
    """Judgements from the first move on. The totals grow move by move, so a long game is never gone through again."""

    def __init__(self) -> None:
        self.judgements: list[Judgement] = []
        self.chances: list[float] = []  # White's, by ply, from the start position on
        self.faults: dict[int, Fault] = {}  # by ply, in order
        self._drops: tuple[list[float], list[float]] = [], []

    def add(self, judgement: Judgement) -> None:
        if not self.judgements:
            self.chances.append(chance(judgement.best_score if judgement.side == Side.WHITE else -judgement.best_score))
        self.judgements.append(judgement)
        self.chances.append(judgement.white_chance)
        if not judgement.is_forced:
            self._drops[judgement.side].append(judgement.drop)
            if fault := judgement.fault:
                self.faults[len(self.judgements)] = fault

    def at(self, ply: int) -> Judgement | None:
        """Of the move that led to that ply."""
        return self.judgements[ply - 1] if 0 < ply <= len(self.judgements) else None

    def accuracy(self, side: Side) -> float | None:
        return accuracy(self._drops[side])

    def costliest(self, plies: list[int]) -> Judgement | None:
        return max((self.judgements[ply - 1] for ply in plies), key=lambda each: each.drop, default=None)

    def in_order(self, first: Side | None) -> list[int]:
        """The plies of all faults, with one side's ahead of the other's."""
        return list(self.faults) if first is None else self.marked(first) + self.marked(first.opponent)

    def marked(self, side: Side, fault: Fault | None = None) -> list[int]:
        """The plies of a side's faults, of one kind or of any."""
        plies = (ply for ply, each in self.faults.items() if fault in (None, each))
        return [ply for ply in plies if self.judgements[ply - 1].side == side]

    def mistakes(self, side: Side, least: Fault = Fault.INACCURACY) -> tuple[Judgement, ...]:
        return tuple(self.judgements[ply - 1] for ply in self.marked(side) if self.faults[ply] >= least)
