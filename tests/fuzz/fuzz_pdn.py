"""Fuzz the PDN reader. Needs atheris; the first folder takes what it finds, so keep that outside the project.

python tests/fuzz/fuzz_pdn.py "$(mktemp -d)" tests/fuzz/corpus/pdn -max_total_time=600 -timeout=5
"""

import sys

import atheris

with atheris.instrument_imports(include=["dama_engine"]):
    from dama_engine.pdn import Collection, NotPdnError, PdnError, read_games, read_main_lines, write_game


def check(data):
    games = list(read_games(data))
    for game, line in zip(games, read_main_lines(data), strict=True):
        assert str(line.error) == str(game.error)
        assert not game.record or line.end == game.record.end.game.position
        assert game.record or game.error
        assert str(game.error).isprintable()
        if game.record:
            text = write_game(game.record)
            (again,) = read_games(text.encode())
            assert not again.error, again.error
            assert write_game(again.record) == text
    index = len(data) % len(games)
    if record := games[index].record:
        try:
            saved = Collection(Collection(data).replaced(index, record, as_utf8=True))
        except NotPdnError:
            return
        except PdnError as error:
            assert "damaged next to" in str(error)
            return
        assert len(list(saved)) == len(games)
        assert write_game(saved.read(index).record) == write_game(record)
        assert all(entry.tags == games[i].tags for i, entry in enumerate(saved) if i != index)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
