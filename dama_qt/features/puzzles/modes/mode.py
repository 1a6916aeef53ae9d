"""What the trainer and the page know of a mode."""

from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QObject

from dama_qt.pages.exercise import Attempt

if TYPE_CHECKING:
    from dama_qt.features.puzzles.trainer import Trainer


class Mode(QObject):
    """Chooses the attempts and records how they went. It calls `enter` before it shows anything."""

    needs_engine: ClassVar[bool] = False  # or its positions could be those of an online game

    def __init__(self, trainer: "Trainer") -> None:
        super().__init__(trainer)
        self.trainer = trainer

    @property
    def is_current(self) -> bool:
        return self.trainer.mode is self

    @property
    def next_text(self) -> str:
        """The label of the button that calls `go_on`. Empty hides it."""
        return ""

    def begin(self) -> None:
        raise NotImplementedError

    def record(self, attempt: Attempt, is_solved: bool) -> None:
        """Called once for an attempt, as soon as its result is settled."""

    def go_on(self) -> None:
        self.trainer.rated.begin()

    def resume(self) -> None:
        """The page is shown again, perhaps on another day."""
        self.trainer.stepper.changed.emit()

    def leave(self) -> None:
        """Before any mode is entered, this one too."""

    def forget_player(self) -> None:
        """Another player has taken over."""

    def follow_engine(self) -> None:
        """An online game has begun or ended."""
        if self.trainer.attempt:
            self.trainer.attempt.withdraw_try()
        self.trainer.stepper.changed.emit()

    def enter(self) -> None:
        if self.trainer.mode:
            self.trainer.mode.leave()
        self.trainer.mode = self
