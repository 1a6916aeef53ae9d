"""Under the feedback: the moves to click, the themes once a puzzle is over, or a round's summary."""

from html import escape

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QTextBrowser

from dama_engine._coach.puzzles import Puzzle
from dama_qt.bidi import isolated
from dama_qt.play.notation import FEDERATION, move_label
from dama_qt.puzzles.attempt import Attempt, PuzzleAttempt
from dama_qt.puzzles.trainer import Mode, Trainer
from dama_qt.puzzles.words import theme_words
from dama_qt.workspace import Workspace

_SIGNS = {True: "✓", False: "✗"}


class Details(QTextBrowser):
    def __init__(self, trainer: Trainer, workspace: Workspace) -> None:
        super().__init__()
        self._trainer = trainer
        self._workspace = workspace
        self.setAccessibleName(self.tr("About this puzzle"))
        self.setStyleSheet("QTextBrowser { background: transparent; border: none; padding: 0; }")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setOpenLinks(False)
        self.setMinimumHeight(40)
        self.anchorClicked.connect(self._show_move)

    def refresh(self) -> None:
        trainer, attempt = self._trainer, self._trainer.attempt
        parts = [self._moves(attempt)] if attempt and attempt.moves else []
        if isinstance(attempt, PuzzleAttempt) and attempt.is_over:
            parts += self._about(attempt.puzzle)
        elif trainer.mode == Mode.MISTAKES and not (attempt or trainer.is_barred):
            parts += self._summary()
        scrolled = self.verticalScrollBar().value()
        self.setHtml("".join(parts))
        self.verticalScrollBar().setValue(scrolled)

    def _moves(self, attempt: Attempt) -> str:
        theme, line = self._workspace.appearance.theme, attempt.line
        links = []
        for node in attempt.moves:
            place = line.nodes.index(node)
            if attempt.is_asking and line.is_playing and place > line.place:
                break  # a reply that the board has yet to show
            is_own = node.game.position.turn != attempt.side
            colour = theme.text if is_own or node is line.current else theme.muted_text
            style = f"text-decoration:none; white-space:pre; color:{colour};"
            style += "font-weight:600;" * is_own + f"background:{theme.accent_soft};" * (node is line.current)
            text = move_label(node, federation=self._workspace.settings.get(FEDERATION))
            links.append(f'<a href="{place}" style="{style}"> {text} </a>')
        return f'<p dir="ltr" align="center" style="line-height:125%">{" ".join(links)}</p>'

    def _about(self, puzzle: Puzzle) -> list[str]:
        rating = self.tr("Puzzle rating {rating}").format(rating=puzzle.rating)
        themes = [self._entry(*theme_words(theme)) for theme in puzzle.themes]
        return [*themes, self._entry(rating, self.tr("An estimate from the engine."))]

    def _summary(self) -> list[str]:
        entries = []
        for mistake, result in zip(self._trainer.round.mistakes, self._trainer.round.results, strict=False):
            text = self.tr("The engine prefers {better} to {played}.")
            moves = text.format(better=isolated(str(mistake.best_line[0])), played=isolated(str(mistake.played)))
            outcome = self.tr("Right at the first try.") if result else self.tr("Missed. It comes back tomorrow.")
            entries.append(self._entry(f"{_SIGNS[result]} {outcome}", moves))
        return entries

    def _entry(self, name: str, text: str) -> str:
        colour, direction = self._workspace.appearance.theme.muted_text, "rtl" if self.isRightToLeft() else "ltr"
        lines = f'<b>{escape(name)}</b><br><span style="color:{colour}">{escape(text)}</span>'
        return f'<p dir="{direction}" style="margin:0 0 6px 0">{lines}</p>'

    def _show_move(self, link: QUrl) -> None:
        if (attempt := self._trainer.attempt) and attempt.can_step:
            attempt.line.show(int(link.toString()))
