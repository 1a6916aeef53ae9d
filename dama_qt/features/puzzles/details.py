"""Under the feedback: the themes once a puzzle is over, a round's summary, or an author's notes."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from dama_engine.coach import Puzzle
from dama_qt.board.badges import VERDICT_BADGES
from dama_qt.features.puzzles.attempts import PuzzleAttempt
from dama_qt.features.puzzles.repertoire.words import repertoire_notes
from dama_qt.features.puzzles.sets.words import set_notes
from dama_qt.features.puzzles.theme_words import theme_words
from dama_qt.features.puzzles.trainer import Trainer
from dama_qt.features.puzzles.words import telling_themes
from dama_qt.pages.notation import FEDERATION, spelling
from dama_qt.ui.bidi import isolated, isolated_name
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.zoom import text_scale

_EXPLAINED_THEMES = 2
_LONGEST_NOTE = 3000


class Details(QTextBrowser):
    def __init__(self, trainer: Trainer, presentation: Presentation) -> None:
        super().__init__()
        self._trainer = trainer
        self._presentation = presentation
        self.setAccessibleName(self.tr("About this puzzle"))
        self.setStyleSheet("QTextBrowser { background: transparent; border: none; padding: 0; }")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumHeight(40 if text_scale() == 1 else 6 * self.fontMetrics().height())  # the panel scrolls then

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().height() != event.oldSize().height():
            self.refresh()

    def refresh(self) -> None:
        trainer, attempt, scrolled = self._trainer, self._trainer.attempt, self.verticalScrollBar().value()
        if isinstance(attempt, PuzzleAttempt) and attempt.is_over and not trainer.rush.run.is_running:
            for about in self._about(attempt.puzzle):
                self.setHtml(about)
                if self.document().size().height() <= self.viewport().height():
                    break
        elif trainer.mistakes.is_current and not (attempt or trainer.is_barred):
            self.setHtml("".join(self._summary()))
        elif (trainer.problems.is_current or trainer.repertoire.is_current) and not trainer.is_barred:
            self.setHtml("".join(self._notes()))
        else:
            self.clear()
        self.verticalScrollBar().setValue(scrolled)

    def _about(self, puzzle: Puzzle) -> list[str]:
        """From the fullest form to the shortest. The meaning of a theme that is only named is its tooltip."""
        themes = [theme_words(theme) for theme in telling_themes(puzzle)]
        rating = self.tr("Puzzle rating {rating}").format(rating=puzzle.rating), self.tr("An estimate from the engine.")
        colour, forms = self._presentation.appearance.theme.muted_text, []
        for explained in range(_EXPLAINED_THEMES, -1, -1):
            names = " · ".join(
                f'<span title="{escape(meaning)}" style="color:{colour}">{escape(name)}</span>'
                for name, meaning in [*themes[explained:], rating]
            )
            forms.append("".join(self._entry(*theme) for theme in themes[:explained]) + self._paragraph(names))
        return forms

    def _summary(self) -> list[str]:
        trainer, entries = self._trainer, []
        spell = spelling(federation=self._presentation.settings.get(FEDERATION))
        kept = {card.mistake.key for card in trainer.mistakes.kept.cards()}
        for mistake, result in zip(trainer.mistakes.round.mistakes, trainer.mistakes.round.results, strict=False):
            better, played = (isolated(spell(mistake.game, move)) for move in (mistake.best_line[0], mistake.played))
            moves = self.tr("The engine prefers {better} to {played}.").format(better=better, played=played)
            missed = self.tr("Missed. It comes back tomorrow.") if mistake.key in kept else self.tr("Missed.")
            outcome = self.tr("Right at the first try.") if result else missed
            entries.append(self._entry(f"{VERDICT_BADGES[result][0]} {outcome}", moves))
        return entries

    def _notes(self) -> list[str]:
        trainer, federation = self._trainer, self._presentation.settings.get(FEDERATION)
        if trainer.problems.is_current:
            notes = set_notes(trainer.problems, federation=federation)
        else:
            notes = repertoire_notes(trainer.repertoire, federation=federation)
        parts = ([escape(isolated_name(part[:_LONGEST_NOTE])) for part in note] for note in notes)
        return [self._paragraph(f"<b>{name}</b>{'<br>' * bool(name and text)}{text}") for name, text in parts]

    def _entry(self, name: str, text: str) -> str:
        colour = self._presentation.appearance.theme.muted_text
        return self._paragraph(f'<b>{escape(name)}</b><br><span style="color:{colour}">{escape(text)}</span>')

    def _paragraph(self, html: str) -> str:
        return f'<p dir="{"rtl" if self.isRightToLeft() else "ltr"}" style="margin:0 0 6px 0">{html}</p>'
