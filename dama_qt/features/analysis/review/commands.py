"""The commands of a review."""

from bisect import bisect_left
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from dama_engine import Side
from dama_qt.features.analysis.tabs import Line, Tabs
from dama_qt.pages.requests import TryAgain
from dama_qt.ui.commands import CommandGroup, Menu, command

_Key = Qt.Key


class ReviewCommands(QObject):
    side_wanted = Signal()  # Try again does not know whose mistakes are meant

    def __init__(self, tabs: Tabs, page: QWidget) -> None:
        super().__init__(page)
        self._tabs = tabs
        self.previous = command(
            self, self.tr("Previous Mistake"), partial(self._seek_fault, -1), _Key.Key_Up, icon_name="previous"
        )
        self.next = command(
            self,
            self.tr("Next Mistake"),
            partial(self._seek_fault, 1),
            _Key.Key_Down,
            icon_name="next",
            short=self.tr("Next mistake"),
        )
        why, better = partial(self._toggle, Line.PUNISHMENT), partial(self._toggle, Line.BETTER)
        self.lines = {
            Line.PUNISHMENT: command(self, self.tr("Show What Follows"), why, _Key.Key_W, short=self.tr("Show why")),
            Line.BETTER: command(
                self, self.tr("Show the Better Line"), better, _Key.Key_I, short=self.tr("Show better")
            ),
        }
        self.back = command(
            self, self.tr("Back to the Game"), self._go_back, _Key.Key_Escape, short=self.tr("Back to game")
        )
        self.try_again = command(self, self.tr("Try the Mistakes Again"), self._try_again, short=self.tr("Try again"))
        self.save = command(self, self.tr("Write the Marks into the Game"), self._save, short=self.tr("Save marks"))
        names = self.tr("White's mistakes"), self.tr("Black's mistakes")
        self.sides = [command(self, names[side], partial(self._retry, side)) for side in Side]

    def groups(self) -> list[CommandGroup]:
        return [
            CommandGroup(Menu.GAME, [self.save], order=60),
            CommandGroup(None, [self.previous, self.next, *self.lines.values(), self.back]),
        ]

    def refresh(self) -> None:
        tab, own, allows_help = self._tabs.current, self._tabs.current.own_side, self._tabs.session.allows_help
        report, marked = tab.review.report, tab.marked_move if allows_help else None
        is_idle = allows_help and not tab.review.is_running
        for action in self.previous, self.next:
            action.setEnabled(allows_help and bool(report.faults))
        self.lines[Line.PUNISHMENT].setEnabled(marked is not None and bool(marked.replies))
        self.lines[Line.BETTER].setEnabled(marked is not None)
        self.back.setEnabled(tab.ply is None or self._tabs.shown_line is not None)
        for side, action in zip(Side, self.sides, strict=True):
            action.setEnabled(own in (None, side) and bool(report.marked(side)))
        self.try_again.setEnabled(is_idle and any(each.isEnabled() for each in self.sides))
        self.save.setEnabled(is_idle and bool(report.judgements))

    def seek(self, plies: list[int], step: int = 1) -> None:
        """The next of these moves, round to the first. From any other move the nearest, a player's own if any is."""
        tab = self._tabs.current
        ply = tab.review.branch_ply(tab.document.current)
        if ply in plies:
            self._tabs.show_ply(plies[(plies.index(ply) + step) % len(plies)])
        elif plies:
            own, judgements = self._tabs.current.own_side, tab.review.report.judgements
            first = [each for each in plies if judgements[each - 1].side == own] or plies
            self._tabs.show_ply(next((each for each in first[::step] if (each - ply) * step > 0), first[::step][0]))

    def _seek_fault(self, step: int) -> None:
        self.seek(self._tabs.current.review.report.in_order(self._tabs.current.own_side), step)

    def _toggle(self, line: Line) -> None:
        tab, stepper = self._tabs.current, self._tabs.stepper
        if self._tabs.shown_line is line:
            stepper.leave_side_line()
        elif marked := tab.marked_move:
            tab.line = line
            if line is Line.BETTER:
                stepper.play_side_line(marked.game, marked.better_line)
            else:
                stepper.play_side_line(tab.document.current.game, marked.replies)

    def _go_back(self) -> None:
        tab = self._tabs.current
        self._tabs.show_ply(tab.review.branch_ply(tab.document.current))

    def _try_again(self) -> None:
        if all(action.isEnabled() for action in self.sides):
            self.side_wanted.emit()
        else:
            self._retry(next(side for side in Side if self.sides[side].isEnabled()))

    def _retry(self, side: Side) -> None:
        """From the marked move on show, and round to those before it."""
        tab, report = self._tabs.current, self._tabs.current.review.report
        if mistakes := report.mistakes(side):
            first = bisect_left(report.marked(side), tab.ply or 0) if tab.marked_move else 0
            self._tabs.send(TryAgain(mistakes[first:] + mistakes[:first], tab.document))

    def _save(self) -> None:
        tab = self._tabs.current
        tab.marks.start(tab.review.report.judgements)
