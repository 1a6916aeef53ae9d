"""The explorer's panel: where to look, the moves from here, and under them the games or the traps."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy

from dama_engine import Move
from dama_qt.features.analysis.explorer.book import BookPage, Trap
from dama_qt.features.analysis.explorer.game_opener import GameOpener
from dama_qt.features.analysis.explorer.games import GamesPage
from dama_qt.features.analysis.explorer.listings import Listings
from dama_qt.features.analysis.explorer.lookup import Lookup
from dama_qt.features.analysis.explorer.moves import add_move, joined_repertoire
from dama_qt.features.analysis.explorer.source import ALL_GAMES, BOOK, SOURCE
from dama_qt.features.analysis.explorer.source_bar import SourceBar
from dama_qt.features.analysis.explorer.table import Table
from dama_qt.features.analysis.moves_card import MovesCard
from dama_qt.features.analysis.tabs import Line
from dama_qt.features.analysis.tool import Tool, ToolContext
from dama_qt.pages.notation import FEDERATION, move_label
from dama_qt.pages.requests import FindPosition
from dama_qt.pages.story_words import story_text
from dama_qt.ui.bidi import isolated
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.layouts import STRETCH, column, row
from dama_qt.ui.widgets import Card, ElidedLabel, Label, Notice, action_button, restyle, set_visible, tool_button

_LINES_WITHOUT_MOVES = 27  # of text: the height that the other parts need
_MOST_MOVE_ROWS = 5


class ExplorerPanel(Tool):
    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self._tabs, self._settings = tabs, settings = context.tabs, context.presentation.settings
        self._lookup = Lookup(tabs.database, tabs.engines, self)
        self._opener = GameOpener(tabs, context.board.parentWidget() or self)
        self._trap: Trap | None = None  # the last that was played out
        self._listed: BookPage | GamesPage | None = None
        self._make_commands()

        self.sources = SourceBar(settings)
        self.choices, self.examples = Table(context.presentation.appearance), Table(context.presentation.appearance)
        self.choices.setAccessibleName(self.tr("Moves from this position"))
        self.message, self.heading = Label(wrap=True, centred=True), ElidedLabel(heading=1)
        self.status = Notice()
        self.status.setProperty("muted", True)
        self._drill = tool_button(self._drills)
        self._record = MovesCard(tabs.stepper, context.common.flip, context.presentation, self._drill)
        self.moves = self._record.moves
        self._ask_engine, self._use_book = action_button(self._to_engine), action_button(self._to_book)
        self._unfilter_button = action_button(self._unfilter)
        self._keep_button, self._take_out_button = action_button(self._keep), action_button(self._take_out)
        self._find_button, self._back_button = tool_button(self._find, with_text=True), action_button(self._back)
        self._find_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self._find_button.setStyleSheet("QToolButton { padding: 1px 6px; color: palette(link); }")

        buttons = row(STRETCH, self._ask_engine, self._use_book, self._unfilter_button, STRETCH)
        column(STRETCH, self.message, buttons, STRETCH, on=(empty := Card()), margins=(20, 8, 20, 8), spacing=10)
        column(self.choices, on=(choices := Card()), margins=4)
        header = row((self.heading, 1), self._find_button, margins=(6, 0, 0, 0))
        column(header, (self.examples, 1), on=(examples := Card()), margins=4, spacing=2)
        self._empty, self._choices, self._examples = empty, choices, examples
        for card in empty, choices, examples:  # so that they share the room alike, whatever they hold
            card.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            card.setMinimumHeight(4 * self.fontMetrics().height())
        cards = (choices, 3), (empty, 3), (examples, 2)
        status = row((self.status, 1), self._keep_button, self._take_out_button)
        column(self.sources, *cards, status, self._back_button, self._record, on=self)

        self.sources.source.activated.connect(tabs.stepper.leave_side_line)
        self.sources.filter_changed.connect(self._follow_lookup)
        self.sources.name_entered.connect(context.board.setFocus)
        self.choices.chosen.connect(self._choose_move)
        self.examples.chosen.connect(self._choose_example)
        for table in self.choices, self.examples:
            table.pointed_changed.connect(self.arrows_changed)
        tabs.collections.changed.connect(self._follow_collections)
        self._lookup.changed.connect(self._follow_lookup)
        self._lookup.names_found.connect(self.sources.player.set_names)

    def commands(self) -> list[CommandGroup]:
        study = self.context.study
        return [
            CommandGroup(Menu.GAME, study.move_edits, order=60),
            CommandGroup(None, [*self._steps, self._back, study.engine]),
        ]

    def refresh(self) -> None:
        tabs, game = self._tabs, self._tabs.current.document.current.game
        names = tabs.collections.names
        self.context.study.refresh()
        self._drills.setEnabled(any(each.isEnabled() for each in self.context.common.drills))
        self.sources.refresh(names, ALL_GAMES if names else BOOK)
        self.sources.setEnabled(tabs.session.allows_help)
        if not tabs.session.allows_help:
            self._lookup.forget()
        elif self.sources.is_book:
            self._lookup.ask_book(game)
        else:
            self._lookup.ask_games(game, self.sources.query(game.position))
        self._show()

    def rest(self) -> None:
        self._lookup.forget()

    def say(self, text: str, *, danger: bool = False) -> None:
        self.status.show_text(text, danger=danger)

    def play(self, move: Move, *, is_listed: bool = False) -> None:
        self.context.study.edit(add_move, partial(super().play, move), is_listed=is_listed)

    def arrows(self) -> Sequence[Move]:
        page = self._page
        if not page or page is not self._listed or self._shown_trap:
            return ()
        if isinstance(page, BookPage) and (number := self.examples.pointed) is not None:
            trap = page.traps[number]
            return trap.lead[:2] or trap.refutation[:1]
        return () if (number := self.choices.pointed) is None else [page.moves[number].move]

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """The lists come first. In a short panel only the buttons lead through the game."""
        rows = min(_MOST_MOVE_ROWS, (self.height() // self.fontMetrics().height() - _LINES_WITHOUT_MOVES) // 2)
        self.moves.setVisible(rows > 1)
        self.moves.setFixedHeight(max(1, rows) * self.moves.row_height)

    @property
    def _page(self) -> BookPage | GamesPage | None:
        """None for the moment in which the lists still show the position before."""
        page = self._lookup.page
        return page if page and page.game == self._tabs.current.document.current.game else None

    @property
    def _shown_trap(self) -> Trap | None:
        return self._trap if self._tabs.stepper.side_line else None

    def _make_commands(self) -> None:
        self._steps = [
            command(self, self.tr("Move Above"), partial(self._step, -1), Qt.Key.Key_Up),
            command(self, self.tr("Move Below"), partial(self._step, 1), Qt.Key.Key_Down),
        ]
        leave = self._tabs.stepper.leave_side_line
        self._back = command(self, self.tr("Back to the book"), leave, Qt.Key.Key_Escape)
        self._to_book = command(self, self.tr("Look in Dama's book"), partial(self._settings.set, SOURCE, BOOK))
        self._to_engine = command(self, self.tr("Ask the engine"), self.context.study.engine.trigger)
        self._unfilter = command(self, self.tr("Show everyone's games"), lambda: self.sources.clear_filter())
        self._keep = command(self, self.tr("Keep"), lambda: self._tabs.current.document.keep())
        self._take_out = command(self, self.tr("Take it back"), self.context.common.undo.trigger)
        self._drills = QAction(self.tr("Drill"), self)
        self._drills.setMenu(menu := QMenu(self))
        menu.addActions(self.context.common.drills)
        menu.addSeparator()
        menu.addAction(command(self, self.tr("Give It a Name…"), self.context.common.details.trigger))
        self._find = command(
            self, self.tr("Find games with this position"), self._find_games, short=self.tr("Find in Games")
        )

    def _follow_collections(self) -> None:
        if self.isVisible():
            self._follow_lookup()

    def _follow_lookup(self) -> None:
        self.refresh()
        self.arrows_changed.emit()

    def _show(self) -> None:
        page, trap, stepper = self._lookup.page, self._shown_trap, self._tabs.stepper
        if page and not self._page:
            return
        self._listed, node = None, stepper.document.current  # a list that is being filled asks for its arrow
        next_move = node.children[0].move if node.children else None
        listings = Listings(self._settings.get(FEDERATION), stepper.document.record.first_move_number, next_move)
        if isinstance(page, BookPage):
            line = trap and listings.trap_line(trap, stepper.side_line, stepper.current)
            self.choices.show_rows(*(line or listings.book_moves(page)))
            if trap:
                self.choices.reveal(stepper.side_line.index(stepper.current) - 1)
            self.examples.show_rows(*listings.traps(page))
            self.heading.setText(self._traps_text(page))
        elif page:
            self.choices.show_rows(*listings.played_moves(page))
            self.examples.show_rows(*listings.games(page, self._tabs.progress))
            self.heading.setText(self._count_text(page))
        else:
            for table in self.choices, self.examples:
                table.show_rows((), ())
        self.examples.setAccessibleName(self.heading.text())
        self.message.setText(message := self._message())
        has_examples = bool(page and (page.moves or self.examples.rows)) and not trap
        is_filtered = isinstance(page, GamesPage) and not page.rows and bool(self.sources.filter_text)
        joined = None if trap else joined_repertoire(stepper.document, self._tabs.progress)
        is_scratch = not trap and stepper.document.is_scratch and bool(stepper.document.record.root.children)
        set_visible(
            {self._choices: not message, self._empty: bool(message), self._examples: has_examples}
            | {self._ask_engine: isinstance(page, BookPage), self._unfilter_button: is_filtered}
            | {self._use_book: isinstance(page, GamesPage) and not is_filtered}
            | {self._keep_button: is_scratch, self._take_out_button: joined is not None}
            | {self._find_button: isinstance(page, GamesPage), self._back_button: trap is not None}
        )
        self._listed = page
        self._back.setEnabled(trap is not None)
        if joined:
            move = isolated(move_label(joined, federation=listings.federation))
            self.say(self.tr("{move} has joined your repertoire.").format(move=move))
        elif is_scratch and not self._lookup.index_text:
            self.say(self.tr("You are only browsing: these moves are not in My games."))
        else:
            self.say("" if message else self._advice())
        restyle(self.status, "muted", not joined)

    def _traps_text(self, page: BookPage) -> str:
        if not page.traps:
            return self.tr("The book knows no trap near here")
        is_further = len(page.traps[0].lead) > 2
        return self.tr("The nearest traps: click one") if is_further else self.tr("Traps: click one to see it")

    def _count_text(self, page: GamesPage) -> str:
        total = page.total
        if total > len(page.rows):
            return self.tr("Games: {shown} of {total}").format(shown=len(page.rows), total=total)
        return self.tr("Games: {count}").format(count=total)

    def _message(self) -> str:
        """What stands in place of the moves."""
        page = self._lookup.page
        if not self._tabs.session.allows_help:
            return self.tr("Openings are closed during an online game. Come back when it is over.")
        if not page:
            return self._lookup.index_text
        if page.moves or self._shown_trap:
            return ""
        if isinstance(page, BookPage):
            return self.tr("This position is out of Dama's book.")
        if page.rows:
            return self.tr("No game goes on from here.")
        if chosen := self.sources.filter_text:
            return self.tr("No game here fits your choice:\n{filter}").format(filter=chosen)
        return self.tr("None of these games reaches this position.")

    def _advice(self) -> str:
        if trap := self._shown_trap:
            return story_text(trap.story)
        if self.sources.is_book:
            return self.tr("These are the engine's scores, not results of games.\nPlus is good for White.")
        return self._lookup.index_text or self.tr("Click a move to play it, or a game to open it.")

    def _step(self, offset: int) -> None:
        if self._shown_trap:
            (self._tabs.stepper.next if offset > 0 else self._tabs.stepper.previous)()
        else:
            (self.examples if self.examples.hasFocus() else self.choices).step(offset)

    def _choose_move(self, number: int) -> None:
        if self._shown_trap:
            self._tabs.stepper.show(self._tabs.stepper.side_line[number + 1])
        elif page := self._page:
            self.play(page.moves[number].move, is_listed=True)

    def _choose_example(self, number: int) -> None:
        self.context.board.setFocus()  # this list is about to be hidden
        if isinstance(page := self._page, GamesPage):
            self._opener.open(page.rows[number].ref, page.visits[number])
        elif page:
            self._trap = trap = page.traps[number]
            self._tabs.current.line = Line.PUNISHMENT  # it goes on from the cursor, should the player move in it
            self._tabs.stepper.play_side_line(page.game, trap.lead + trap.refutation)

    def _find_games(self) -> None:
        query = self.sources.query(position := self._tabs.stepper.current.game.position)
        self._tabs.send(FindPosition(position, query.mirrored, query.collection, query.player, query.side))
