"""One game of a sheet while its rows are gathered, and its transcript."""

from dataclasses import dataclass, field

from dama_engine._errors import DamaError
from dama_engine.pdn.dates import standard_date
from dama_engine.pdn.sheet import numbering
from dama_engine.pdn.sheet.headings import Heading, read_heading
from dama_engine.pdn.sheet.rows import Ply, Row
from dama_engine.pdn.sheet.typed import has_move, is_resignation
from dama_engine.pdn.tag_names import (
    BLACK_WINS,
    DOUBLE_FORFEIT,
    UNFINISHED,
    WHITE_WINS,
    labelled_result,
    standard_name,
    standard_result,
)
from dama_engine.pdn.transcript import Fault, Transcript, WrittenMove

_TAG_ORDER = ("Event", "Site", "Date", "Round", "White", "Black", "Result")


@dataclass
class Draft:
    above: list[Heading]
    given: dict[str, str]  # PDN tags that stood above the sheet
    start: int
    end: int = 0
    plies: list[Ply] = field(default_factory=list)
    numbers: set[int] = field(default_factory=set)
    columns: dict[str, str] = field(default_factory=dict)  # tags from a table's own columns
    below: list[Heading] = field(default_factory=list)
    sent_on: str = ""

    def tags(self) -> dict[str, str]:
        """What the sheet says of the game so far. A label outranks a title; otherwise the first value holds."""
        tags = dict(self.columns)
        dates = [line for line in _as_headings(self.plies[-1]) if line.is_all_read and "Date" in line.tags]
        for heading in sorted(self.above + self.below + dates, key=lambda line: line.form != "labels"):
            tags = heading.tags | tags
        if date := standard_date(tags.pop("Date", "")) or self.sent_on:
            tags["Date"] = date
        tags = self._senders() | tags
        tags.pop("Result", None)
        if results := self._results(self.plies[-1], self.given | tags):
            tags["Result"] = results[0][0]
        return {name: tags[name] for name in _TAG_ORDER if name in tags} | tags

    def transcript(self) -> Transcript:
        tags = self.tags()
        fen = (tags | self.given).get("FEN", "")
        plies, first_number, fault = numbering.in_order(self.plies, fen)
        results = self._results(plies[-1], self.given | tags) if plies and not fault else []
        if (
            not fault
            and (early := next((i for i, ply in enumerate(plies[:-1]) if ply.score not in ("", "*")), -1)) >= 0
        ):
            fault = Fault(DamaError("moves go on after the result"), plies[early + 1].at)
            plies = plies[: early + 1]
        if opened := next((ply for ply in plies if any(map(_is_open, ply.notes))), None):
            fault = Fault(DamaError("a comment opens with {{ and is never closed"), opened.at)
            plies = [ply for ply in plies if ply.at <= opened.at]
        if not self.numbers and (lost := next((line for line in self.above if _ends_in_moves(line.text)), None)):
            plies, fault = [], Fault(DamaError("the moves do not begin at move 1"), lost.at)
        if results:
            tags["Result"] = results[0][0]
        elif plies and not fault and self._ends_in_resignation(plies[-1]):
            tags["Result"] = WHITE_WINS if (len(plies) + fen.upper().startswith("B")) % 2 else BLACK_WINS
        if other := next((each for each in results if each[0] != tags["Result"]), None):
            cause = DamaError("the game has two results, {first} and {second}", first=tags["Result"], second=other[0])
            fault = fault or Fault(cause, other[1])
            del tags["Result"]
        comment, closing = _comment(self.above, tags), _comment(self.below, tags)
        moves = _moves(plies, closing)
        all_moves = _moves(numbering.with_gaps(self.plies), closing) if fault else None
        if not moves:
            comment = f"{comment} {closing}".strip()
        end = max([self.end] + [line.end for line in self.below if line.form != "blank"])
        return Transcript(self.start, end, tags, moves, comment, fault, first_number, all_moves)

    def _ends_in_resignation(self, last: Ply) -> bool:
        numbered = [line.text for line in self.below[:1] if line.text[:1].isdigit()]
        return any(map(is_resignation, last.notes[-1:] + numbered))

    def _senders(self) -> dict[str, str]:
        """The players of a game in a chat, if each sent one side's moves."""
        whites, blacks = ({ply.sender for ply in self.plies[side::2]} for side in (0, 1))
        if len(whites) == len(blacks) == 1 and whites != blacks and "FEN" not in self.given:
            names = {"White": whites.pop(), "Black": blacks.pop()}
            if all(name and not standard_name(name) for name in names.values()):
                return names
        return {}

    def _results(self, last: Ply, tags: dict[str, str]) -> list[tuple[str, int]]:
        """Each result that the sheet states, with its place."""
        names = tags.get("White", ""), tags.get("Black", "")
        stated = [(labelled_result(self.columns.get("Result", ""), *names), self.start)]
        stated += [(line.facts(*names).get("Result"), line.at) for line in self.above]
        stated.append((standard_result(last.score) or DOUBLE_FORFEIT, last.at))
        stated += [(line.facts(*names).get("Result"), line.at) for line in _as_headings(last) + self.below]
        return [(result, at) for result, at in stated if result and result != UNFINISHED]


def position_alone(lines: list[Heading]) -> Transcript:
    tags = {name: value for line in reversed(lines) for name, value in line.facts().items()}
    return Transcript(lines[0].at, lines[-1].end, tags, [], _comment(lines, tags))


def _moves(plies: list[Ply], closing: str) -> list[WrittenMove]:
    moves = [WrittenMove(ply.text, ply.at, " ".join(ply.notes), tuple(ply.glyphs), ply.clock) for ply in plies]
    return [*moves[:-1], *(last._replace(comment=f"{last.comment} {closing}".strip()) for last in moves[-1:])]


def _as_headings(last: Ply) -> list[Heading]:
    """The words after the last move may give the result or the date."""
    return [read_heading(Row(last.at, last.at, note)) for note in last.notes[-3:]]


def _is_open(note: str) -> bool:
    return note.count("{") > note.count("}")


def _ends_in_moves(text: str) -> bool:
    return has_move(text[-6:])


def _comment(headings: list[Heading], tags: dict[str, str]) -> str:
    """The lines that say more than the tags do."""
    kept = (line for line in headings if not line.is_all_read or not line.tags.items() <= tags.items())
    return " ".join(line.text for line in kept if line.text != "*")
