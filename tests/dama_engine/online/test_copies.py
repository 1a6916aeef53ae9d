"""What resumes an online game leaves the library in no copy."""

import base64
import json
import subprocess
import sys
import zlib

import pytest

from dama_engine import Game, Side
from dama_engine.online import STATE_TAG, Snapshot, Terms
from dama_engine.pdn import Collection, read_games, write_game

GAME = Game().after(Game().position.parse_move("a3-a4"))
SNAPSHOT = Snapshot("00ff00ff00ff00ff", Terms(Side.WHITE), "Zeynep", GAME, times=(0,), sent=1)


def unpacked(tag):
    return json.loads(zlib.decompress(base64.b64decode(tag.partition(":")[2])))


def released(black="NN", spelled=STATE_TAG):
    """Format 1, which holds the friend's name."""
    state = unpacked(SNAPSHOT.to_tags()[STATE_TAG]) | {"friend": "Zeynep"}
    packed = base64.b64encode(zlib.compress(json.dumps(state).encode())).decode()
    tags = {"DamaFormat": "1", "White": "NN", "Black": black, "DamaMatch": SNAPSHOT.match, spelled: f"1:{packed}"}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + "\n1. a3-a4 *\n"


def is_clean(text):
    return "a3-a4" in text and not any(word in text.lower() for word in ("damaonline", "damamatch", "zeynep"))


@pytest.mark.parametrize("spelled", [STATE_TAG, "damaonline", "DAMAONLINE"])
def test_a_written_game_has_no_state(spelled):
    text = released(spelled=spelled)
    (game,) = read_games(text)
    assert not is_clean(text) and is_clean(write_game(game.record))
    assert is_clean(Collection(text.encode()).replaced(0, game.record).decode())


@pytest.mark.parametrize("command", ["convert", "review"])
def test_commands_print_no_state(tmp_path, command):
    (path := tmp_path / "game.pdn").write_text(released())
    done = subprocess.run([sys.executable, "-m", "dama_engine", command, path], capture_output=True, check=True)
    assert is_clean(done.stdout.decode())


def test_a_released_save_becomes_format_2_with_no_name_in_it():
    (game,) = read_games(released("Zeynep"))
    game.record.tags |= Snapshot.from_tags(game.record.tags, GAME).to_tags()
    (again,) = read_games(write_game(game.record, private=True))
    tag = again.record.tags[STATE_TAG]
    assert tag.startswith("2:") and "Zeynep" not in str(unpacked(tag))
    assert Snapshot.from_tags(again.record.tags, GAME) == SNAPSHOT
