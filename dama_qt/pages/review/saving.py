"""Writing a review into its document. The work is done on a copy in the pool, since a long game takes seconds."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from dama_engine import DamaError, StopFlag
from dama_engine.coach import Judgement, annotate
from dama_engine.pdn import Node, Record
from dama_qt.document.document import Document
from dama_qt.game.engine_service import EngineService
from dama_qt.pages.story_words import LocalNarrator


class MarkWriter(QObject):
    finished = Signal(object)  # None, or the DamaError for which no mark was written

    def __init__(self, document: Document, engines: EngineService, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._judgements: Sequence[Judgement] = ()
        self._originals: dict[Node, Node] = {}  # by their copies
        self._runner = engines.runner(self)
        self._runner.answered.connect(self._take)
        document.edited.connect(self._restart)

    def start(self, judgements: Sequence[Judgement]) -> None:
        """Those of moves that have left the main line are passed over."""
        self._judgements = tuple(judgements)
        record = self._document.record_to_save()
        self._originals = dict(zip(record.root.walk(), self._document.record.root.walk(), strict=True))
        self._runner.ask(partial(_annotated, record, self._judgements))

    def cancel(self) -> None:
        self._runner.cancel()

    def _restart(self) -> None:
        """The copy lacks an edit that was made meanwhile."""
        if self._runner.is_busy:
            self.start(self._judgements)

    def _take(self, marked: Record) -> None:
        originals, self._originals = self._originals, {}
        is_new = marked != self._document.record  # the same marks again are no step of undo
        try:
            with self._document.edit():
                for copied in list(marked.root.walk()) if is_new else ():
                    node = originals.get(copied, copied)
                    node.glyphs, node.comment, node.commands = copied.glyphs, copied.comment, copied.commands
                    node.children = [originals.get(child, child) for child in copied.children]
                    node.parent = copied.parent and originals.get(copied.parent, copied.parent)
        except DamaError as error:
            self.finished.emit(error)
        else:
            self.finished.emit(None)


def _annotated(record: Record, judgements: Sequence[Judgement], _stop: StopFlag) -> Record:
    pairs = zip(record.root.line(), judgements, strict=False)
    fitting = takewhile(lambda pair: pair[0].game.position == pair[1].game.position.after(pair[1].move), pairs)
    annotate(record, [judgement for _, judgement in fitting], LocalNarrator())
    return record
