"""The list of the player's repertoires, and of the sets that they have begun."""

from dama_qt.features.puzzles.modes.mode import Mode
from dama_qt.features.puzzles.repertoire.stored import Repertoire

Listed = Repertoire | str  # a set goes by its collection's name


class OwnMode(Mode):
    row = 0

    @property
    def entries(self) -> list[Listed]:
        return [*self.trainer.repertoire.kept.all(), *self.trainer.problems.begun]

    @property
    def chosen(self) -> Listed | None:
        entries = self.entries if self.is_current else []
        return entries[min(self.row, len(entries) - 1)] if entries else None

    @property
    def next_text(self) -> str:
        return self.tr("Drill") if isinstance(self.chosen, Repertoire) else self.tr("Solve")

    def begin(self) -> None:
        """At the first repertoire that has lines due, or else where the player was."""
        if not (entries := self.entries):
            self.trainer.rated.begin()
            return
        self.enter()
        due = (row for row, entry in enumerate(entries) if isinstance(entry, Repertoire) and entry.due())
        self.choose(next(due, min(self.row, len(entries) - 1)))

    def choose(self, row: int) -> None:
        self.row = row
        if isinstance(chosen := self.chosen, Repertoire):
            self.trainer.show_position(chosen.study.start, chosen.study.side)
        else:
            self.trainer.show(None)

    def go_on(self) -> None:
        if isinstance(chosen := self.chosen, Repertoire):
            self.trainer.repertoire.drill(chosen.key)
        elif chosen is not None:
            self.trainer.problems.open(chosen)

    def remove(self, entry: Listed) -> None:
        if isinstance(entry, Repertoire):
            self.trainer.repertoire.kept.remove(entry.key)
        else:
            self.trainer.problems.kept.set_place(entry, None)
        self.begin()

    def resume(self) -> None:
        if self.entries:
            super().resume()
        else:
            self.begin()
