"""The explorer's answers as the columns and rows of its lists, in the player's language."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from dama_engine import Game, Move, Side
from dama_engine.pdn import Node
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.features.analysis.explorer.book import BookPage, Trap
from dama_qt.features.analysis.explorer.cells import Cell, Look, percent_text
from dama_qt.features.analysis.explorer.games import GamesPage
from dama_qt.features.analysis.explorer.table import Column, Row
from dama_qt.features.analysis.live.words import lead_text
from dama_qt.game.wording import seat_name
from dama_qt.pages.notation import line_text, spelling
from dama_qt.pages.player_names import shown_seats
from dama_qt.pages.result_words import result_text
from dama_qt.pages.story_words import story_text
from dama_qt.ui.bidi import isolated, isolated_name

translate = QCoreApplication.translate

Listing = tuple[Sequence[Column], Sequence[Row]]


class Listings(NamedTuple):
    federation: bool
    first_number: int
    next_move: Move | None  # in the document

    def book_moves(self, page: BookPage) -> Listing:
        columns = (
            Column(translate("Explorer", "Move"), 24),
            Column(translate("Explorer", "Engine's score"), 42),
            Column("", 34),
        )
        sign, rows = 1 if page.game.position.turn == Side.WHITE else -1, []
        for entry in page.moves:
            note, tip = Cell(""), ""
            if entry.is_trap:
                note, tip = (
                    Cell(translate("Explorer", "Loses"), Look.BAD),
                    translate("Explorer", "It looks sound, but it is a trap."),
                )
            elif page.sets_trap(entry.move):
                note = Cell(translate("Explorer", "Sets a trap"), Look.GOOD)
                tip = translate("Explorer", "A sound move, and a natural reply to it loses.")
            look = Look.PLAIN if page.is_sound(entry) else Look.MUTED
            score = Cell(isolated(lead_text(sign * entry.score)), look)
            rows.append(self._move_row(page.game, entry.move, score, note, tip))
        return columns, rows

    def traps(self, page: BookPage) -> Listing:
        notes = (
            Cell(translate("Explorer", "Show why"), Look.BAD),
            Cell(translate("Explorer", "Loses"), Look.BAD),
            Cell(translate("Explorer", "Sets a trap"), Look.GOOD),
        )
        has_notes, rows = any(len(trap.lead) < len(notes) for trap in page.traps), []
        for trap in page.traps:
            note = notes[len(trap.lead)] if len(trap.lead) < len(notes) else Cell("")
            rows.append(Row((Cell(self._trap_text(page.game, trap)), note)[: 1 + has_notes], story_text(trap.story)))
        return (Column("", 66), Column("", 34))[: 1 + has_notes], rows

    def trap_line(self, trap: Trap, line: Sequence[Node], current: Node) -> Listing:
        """A row for each move of the line, whose first node is the position where it starts."""
        rows = []
        for ply, node in enumerate(line[1:], 1):
            assert node.move
            is_losing = ply == len(trap.lead)
            text = self._line_text(line[ply - 1].game, [node.move], "?" * is_losing)
            if is_losing:
                note = Cell(translate("Explorer", "Loses"), Look.BAD)
            elif ply == len(trap.lead) - 1:
                note = Cell(translate("Explorer", "Sets a trap"), Look.GOOD)
            else:
                taken = len(node.move.captured)
                note = Cell(translate("Explorer", "takes {count}").format(count=taken) if taken else "", Look.MUTED)
            rows.append(Row((Cell(text), note), is_marked=node is current))
        return (Column("", 66), Column("", 34)), rows

    def played_moves(self, page: GamesPage) -> Listing:
        columns = (
            Column(translate("Explorer", "Move"), 23),
            Column(translate("Explorer", "Games"), 27),
            Column(translate("Explorer", "White / Draw / Black"), 50),
        )
        rows, total = [], sum(each.games for each in page.moves)
        for each in page.moves:
            results = each.white, each.draws, each.black
            text = translate("Explorer", "White won {white}, drawn {draws}, Black won {black}")
            text = text.format(white=each.white, draws=each.draws, black=each.black)
            bar = Cell(text, results=results) if any(results) else Cell(translate("Explorer", "No result"), Look.MUTED)
            count = Cell(str(each.games), aside=percent_text(each.games, total))
            rows.append(self._move_row(page.game, each.move, count, bar, text))
        return columns, rows

    def games(self, page: GamesPage, progress: PlayerProgress) -> Listing:
        rows = []
        for game in page.rows:
            seats = shown_seats(progress, game.seats, game.player)
            white, black = (isolated_name(seat_name(seats, side)) for side in Side)
            players = translate("Titles", "{white} – {black}").format(white=white, black=black)
            day = ".".join(reversed(game.date.split("-")))
            cells = Cell(players), Cell(result_text(game.result)), Cell(game.date[:4], Look.MUTED)
            rows.append(Row(cells, "\n".join(filter(None, (players, game.event, day)))))
        result_share = 25 if QGuiApplication.isRightToLeft() else 15  # it is in words there
        return (Column("", 85 - result_share), Column("", result_share), Column("", 15)), rows

    def _move_row(self, game: Game, move: Move, figure: Cell, note: Cell, tip: str) -> Row:
        text = isolated(spelling(federation=self.federation)(game, move))
        is_next = self.next_move is not None and self.next_move.key == move.key
        return Row((Cell(text, figure.look), figure, note), f"{text}\n{tip}".strip() if move.captured else tip, is_next)

    def _trap_text(self, game: Game, trap: Trap) -> str:
        return self._line_text(game, trap.lead, "?") if trap.lead else self._line_text(trap.game, [trap.move], "?")

    def _line_text(self, game: Game, moves: Sequence[Move], mark: str) -> str:
        return isolated(line_text(game, moves, federation=self.federation, first_number=self.first_number) + mark)
