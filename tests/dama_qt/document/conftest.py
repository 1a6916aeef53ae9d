import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from dama_qt.base.disk import outside_queue, profile_queue
from dama_qt.document.document import Document
from dama_qt.game.setup import Setup
from dama_qt.game.tags import new_record


class Copy:
    """A running copy of the app, without its window."""

    def __init__(self, services):
        self.session, self.documents, self.profile = services.session, services.documents, services.profile
        self.library, self.close = services.library, services.close

    def new_game(self, moves="", setup=None, start=None):
        self.documents.play(Document(new_record(setup or Setup(), start)))
        return self.play(moves)

    def play(self, moves):
        for move in moves.split():
            self.session.play(self.session.end.game.position.parse_move(move))
        return self

    @property
    def path(self):
        return self.documents.path_of(self.documents.in_play)

    @staticmethod
    def finish(steps):
        while True:
            try:
                next(steps)
            except StopIteration as end:
                return end.value

    def load(self, source, index=None):
        found = self.finish(self.documents.library.load(source))
        return self.documents.document_for(found if index is None else found.load(index))

    def open(self, source, index=None):
        return self.documents.open(self.load(source, index))

    @staticmethod
    def add(document, moves):
        for move in moves.split():
            with document.edit():
                document.current = document.current.add(document.current.game.position.parse_move(move))

    def save(self, document, path, **options):
        """Returns the error, or None."""
        errors = []
        self.documents.saved.connect(lambda _document, _path, error: errors.append(error))
        self.documents.save(document, path, **options)
        outside_queue.wait()
        profile_queue.wait()
        return errors[0]


@pytest.fixture
def start(launch):
    return lambda: Copy(launch())


@pytest.fixture(params=[(os, "fsync"), (Path, "write_bytes")], ids=["at the sync", "at the draft"])
def full_disk(request, monkeypatch):
    def no_space(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def full_disk():
        profile_queue.wait()
        with monkeypatch.context() as patch:
            patch.setattr(*request.param, no_space)
            yield
            profile_queue.wait()

    return full_disk
