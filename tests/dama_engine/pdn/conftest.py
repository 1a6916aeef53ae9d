import pytest

from dama_engine.pdn import read_games


@pytest.fixture(scope="session")
def read():
    """The record of a text that holds one sound game."""

    def read(data):
        (game,) = read_games(data)
        assert game.error is None
        return game.record

    return read


@pytest.fixture(scope="session")
def main_line():
    return lambda record: " ".join(str(node.move) for node in record.root.line())
