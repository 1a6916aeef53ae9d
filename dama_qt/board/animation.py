"""Moves shown over time, as a queue of steps run by one animation."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QLineF, QObject, QVariantAnimation, Signal

from dama_engine import Move, Piece
from dama_qt.board.geometry import SQUARE
from dama_qt.board.scene import BoardScene
from dama_qt.ui.sound import Sound

DEFAULT_ANIMATION_MS = 200


class _Step(NamedTuple):
    """`draw` shows a frame and may be skipped; `end` changes the scene and never is."""

    beats: float
    draw: Callable[[float], None]
    end: Callable[[], None]
    sound: Sound | None = None


class Animator(QObject):
    """Shows moves in the scene, in order. A beat is the time of a step to the next square."""

    sounded = Signal(Sound)  # of what has just been seen to happen
    finished = Signal()

    def __init__(self, scene: BoardScene, parent: QObject) -> None:
        super().__init__(parent)
        self.beat_ms = DEFAULT_ANIMATION_MS
        self._scene = scene
        self._steps: deque[_Step] = deque()
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.valueChanged.connect(self._draw)
        self._animation.finished.connect(self._end_step)

    @property
    def is_running(self) -> bool:
        """Whether any step is left."""
        return bool(self._steps)

    def add_hops(self, move: Move, first: int, last: int) -> None:
        """Queue the hops of `move` from `route[first]` to `route[last]`."""
        for hop in range(first, last):
            victim = move.captured[hop] if move.captured else None
            self._steps.append(_hop(self._scene, move.route[hop], move.route[hop + 1], victim))

    def drop(self, move: Move, first: int, last: int) -> None:
        """Make the same hops at once, for a piece that was dragged there."""
        for victim in move.captured[first:last]:
            self._scene.remove(victim)
        self._scene.put_down(move.route[first], move.route[last])
        self.add_call(lambda: None, Sound.CAPTURE if move.captured else Sound.STEP)

    def add_crowning(self, square: int, king: Piece) -> None:
        """Queue the crowning of the man on `square`; the new position must follow."""
        scene = self._scene
        self._steps.append(_Step(1.6, lambda progress: scene.crown(square, king, progress), lambda: None, Sound.CROWN))

    def add_call(self, call: Callable[[], None], sound: Sound | None = None) -> None:
        """Queue a change that takes no time."""
        self._steps.append(_Step(0, lambda _progress: None, call, sound))

    def run(self) -> None:
        """Start on the queue, if not already at it; `finished` says when it is empty."""
        while self._steps and self._animation.state() == QAbstractAnimation.State.Stopped:
            duration = round(self._steps[0].beats * self.beat_ms * self._scene.theme.pace)
            if duration > 0:
                self._animation.setDuration(duration)
                self._animation.start()
            else:
                self._complete_step()

    def skip(self) -> None:
        """Empty the queue at once, with no signal."""
        self._animation.stop()
        while self._steps:
            self._steps.popleft().end()

    def _draw(self, progress: float) -> None:
        if self._steps and self._animation.state() == QAbstractAnimation.State.Running:
            self._steps[0].draw(progress)

    def _end_step(self) -> None:
        self._complete_step()
        self.run()

    def _complete_step(self) -> None:
        step = self._steps.popleft()
        step.end()
        was_last = not self._steps
        if step.sound:
            self.sounded.emit(step.sound)
        if was_last and not self._steps:
            self.finished.emit()


def _hop(scene: BoardScene, start: int, end: int, victim: int | None) -> _Step:
    def distance(square: int) -> float:
        return QLineF(scene.centre(start), scene.centre(square)).length() / SQUARE

    length = distance(end)
    jumped_at = 0.0 if victim is None else distance(victim)

    def draw(progress: float) -> None:
        eased = (1 - math.cos(math.pi * progress)) / 2
        scene.glide(start, end, eased, jumps=victim is not None)
        if victim is not None:
            # The victim goes while the piece travels the square beyond it.
            scene.fade(victim, min(1.0, max(0.0, eased * length - jumped_at)))

    def land() -> None:
        if victim is not None:
            scene.remove(victim)
        scene.put_down(start, end)

    return _Step(length**0.4, draw, land, Sound.STEP if victim is None else Sound.CAPTURE)
