"""Fuzz the FEN reader. Needs atheris; the first folder takes what it finds, so keep that outside the project.

python tests/fuzz/fuzz_fen.py "$(mktemp -d)" tests/fuzz/corpus/fen -max_total_time=600 -timeout=5
"""

import sys

import atheris

with atheris.instrument_imports(include=["dama_engine"]):
    from dama_engine import Position, PositionError


def check(data):
    try:
        position = Position.from_fen(data.decode("utf-8", "surrogateescape"))
    except PositionError as error:
        assert str(error).isprintable()
        return
    assert Position.from_fen(position.fen) == position
    for move in position.legal_moves()[:8]:
        assert position.parse_move(str(move)) == move


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
