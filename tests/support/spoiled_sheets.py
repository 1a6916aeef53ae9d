"""Score sheets with one slip each, and where the true game stands among the repairs.

`python tests/support/spoiled_sheets.py GAMES.pdn [SEED [SHEETS]]` measures that on the games of a file.
"""

import random
import sys
import time
from pathlib import Path

from dama_engine import Position, square_name
from dama_engine.mending import read_written, repairs, write_line
from dama_engine.pdn import Record, federation_text, read_games

SLIPS = ("character", "square", "other move", "left out", "doubled", "row left out", "row doubled")


def spelled(game, *, federation):
    position, texts = game.start, []
    for move in game.moves:
        texts.append(federation_text(move, position) if federation else str(move))
        position = position.after(move)
    return texts


def spoiled(texts, slip, rng):
    """The sheet. A move left out leaves its row short, and a doubled one makes it long."""
    rows = [[f"{ply // 2 + 1}.", *texts[ply : ply + 2]] for ply in range(0, len(texts), 2)]
    index, column = rng.randrange(1, len(rows) - 1), rng.choice((1, 2))
    row, text = rows[index], rows[index][column]
    at = 3 * rng.randrange((len(text) + 1) // 3)
    if slip == "character":
        at += (is_digit := rng.random() < 0.5)
        others = ("12345678" if is_digit else "abcdefgh").replace(text[at], "")
        row[column] = text[:at] + rng.choice(others) + text[at + 1 :]
    elif slip == "square":
        row[column] = text[:at] + square_name(rng.randrange(64)) + text[at + 2 :]
    elif slip == "other move":
        row[column] = rng.choice(texts[column - 1 :: 2])
    elif slip == "left out":
        del row[column]
    elif slip == "doubled":
        row.insert(column, text)
    else:
        rows[index : index + 1] = [row, row] if slip == "row doubled" else []
    return "Ali - Veli\n" + "\n".join(map(" ".join, rows))


def positions(written):
    return [node.game.position for node in write_line(Record(), written)]


def place_of_truth(game, sheet):
    """From 1; 0 if the true move is not offered, and None if the sheet is a legal game all the same."""
    written, truth = read_written(sheet).written, [game.start]
    for move in game.moves:
        truth.append(truth[-1].after(move))
    if len(positions(written)) > len(written):
        return None
    for place, repair in enumerate(repairs(Position.start(), written), 1):
        mended = repair.applied(written)
        line = positions(mended)
        is_half_a_row = len(line) == repair.ply + 2 <= len(mended) and not mended[repair.ply + 1].text
        if line == (truth[: len(line)] if is_half_a_row else truth):
            return place
    return 0


def places(games, slip, count, rng):
    """For as many sheets whose slip shows, in either notation."""
    found = []
    while len(found) < count:
        game = rng.choice(games)
        sheet = spoiled(spelled(game, federation=rng.random() < 0.5), slip, rng)
        if (place := place_of_truth(game, sheet)) is not None:
            found.append(place)
    return found


def share(found, first):
    return sum(0 < place <= first for place in found) / len(found)


def main(path, seed="1", count="100"):
    games = [game.record.end.game for game in read_games(Path(path).read_bytes()) if not game.error]
    games, rng = [game for game in games if game.plies > 20], random.Random(seed)
    for slip in SLIPS:
        start = time.process_time()
        found = places(games, slip, int(count), rng)
        ms = 1000 * (time.process_time() - start) / len(found)
        print(f"{slip:13} first {share(found, 1):.1%}, in the first three {share(found, 3):.1%}, {ms:.0f} ms a sheet")


if __name__ == "__main__":
    main(*sys.argv[1:])
