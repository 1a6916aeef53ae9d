import errno
import json
import random
import shutil
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PySide6.QtWidgets import QMessageBox

from dama_engine import DamaError
from dama_engine.pdn import read_games
from dama_qt.app.services import Services
from dama_qt.base.disk import Disk
from dama_qt.base.history import GameRated, read_history
from dama_qt.base.player_file import FIRST
from dama_qt.features.play.feature import Play
from dama_qt.features.players import backup_file
from dama_qt.game.owner import player_of
from dama_qt.game.preferences import COACH, GamePreferences
from dama_qt.ui.zoom import TEXT_SIZE

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # a menu, with no screen
RELEASED = Path(__file__).parents[2] / "document" / "first_release" / "profile"


def answer(user, command, path):
    """What Dama says at the end."""
    user.choose(command)
    dialog = user.dialog()
    dialog.selectFile(str(path))
    dialog.reject()
    dialog.filesSelected.emit([str(path)])
    user.wait_until(lambda: any(isinstance(each, QMessageBox) for each in user.dialogs()))
    text = (box := user.dialog()).text()
    box.accept()
    return text


def back_up(user, path):
    assert "are backed up" in answer(user, "Back Up Everything", path)
    return path


def restore(user, path):
    return answer(user, "Restore from a Backup", path)


def files(user, pattern):
    user.documents.save_now()
    profile = user.app.profile
    return {str(path.relative_to(profile)): path.read_bytes() for path in profile.glob(pattern) if path.is_file()}


def people(user):
    """By name: progress, history, and the first moves of their games."""
    progress, games = user.app.progress, [next(read_games(data)).record for data in files(user, "games/*").values()]
    return {
        progress.name_of(file): (
            {key: file.value(key) for key in file.stored_keys() if key != "player" and "." not in key},
            read_history(file.history_path),
            sorted(str(game.end.game.moves[:1]) for game in games if player_of(game) == file.player),
        )
        for file in progress.everyone()
    }


def play(user, move, rating):
    user.start(black="Guest")
    user.tap(move)
    user.app.progress.update("best", lambda _: rating)
    user.app.progress.record(GameRated(rating))


def move_to(user, profile):
    """Another computer."""
    user.quit()
    user.app = Services(profile)
    user.app.close()
    user.restart()


def rename(user, name):
    user.app.progress.rename(user.app.progress.file, name)


@contextmanager
def full_disk(monkeypatch, pattern):
    def write_others(disk, path, *parts, write=Disk.write):
        if path.match(pattern):
            raise OSError(errno.ENOSPC, "")
        write(disk, path, *parts)

    with monkeypatch.context() as patch:
        patch.setattr(Disk, "write", write_others)
        yield


def test_the_released_profile_is_the_first_player_and_moves_whole(user, household, tmp_path):
    move_to(user, shutil.copytree(RELEASED, tmp_path / "old"))
    released = json.loads((RELEASED / "progress.json").read_text())
    assert (household.button.text(), user.app.progress.player) == ("Ayşe", FIRST)
    assert people(user)["Ayşe"][0] == {key: released[key] for key in ("lessons", "mistakes", "puzzles")}
    household.add("Ali")
    play(user, "h3 h4", 900)
    path = back_up(user, tmp_path / "all.damabackup")
    before = people(user), files(user, "*/*.pdn")
    move_to(user, tmp_path / "new")
    assert "Players: 2. Games added: 11." in restore(user, path)
    for _ in range(2):
        assert (people(user), files(user, "*/*.pdn")) == before
        assert (user.app.progress.name, user.moves, user.app.appearance.theme.is_dark) == ("Ali", ["h3-h4"], True)
        user.restart()
        assert "Games added: 0." in restore(user, path)
    household.pick("Ayşe")
    assert (user.app.progress.player, GamePreferences.load(user.settings).level) == (FIRST, 7)


def test_two_computers_first_players_stay_apart_there_and_back(user, tmp_path):
    rename(user, "Ayşe")
    play(user, "a3 a4", 1200)
    home, ayse, path = user.app.profile, people(user), back_up(user, tmp_path / "home.damabackup")
    move_to(user, tmp_path / "club")
    rename(user, "Ali")
    play(user, "h3 h4", 900)
    ali = people(user)
    restore(user, path)
    assert (people(user), user.moves) == (ayse | ali, ["a3-a4"])
    play(user, "b3 b4", 1250)
    both, path = people(user), back_up(user, tmp_path / "club.damabackup")
    move_to(user, home)
    assert "kept as: Ayşe (before restore)." in restore(user, path)
    assert people(user) == both | {"Ayşe (before restore)": (*ayse["Ayşe"][:2], [])}


def test_everyone_finds_their_unfinished_game_on_a_new_computer(user, household, tmp_path):
    play(user, "a3 a4", 1200)
    household.add("Ali")
    path = back_up(user, tmp_path / "all.damabackup")
    move_to(user, tmp_path / "new")
    user.app.progress.update("ladder", lambda _: {"version": 1, "beaten": [], "has_earlier_wins": True})
    restore(user, path)
    household.pick("Player 1")
    assert (len(people(user)), user.moves) == (2, ["a3-a4"])


def test_an_old_backup_destroys_nothing(user, tmp_path):
    play(user, "a3 a4", 1200)
    path, old = back_up(user, tmp_path / "old.damabackup"), people(user)[""]
    user.tap("a6 a5")
    play(user, "b3 b4", 1300)
    new = people(user)[""]
    restore(user, path)
    assert {name: each[:2] for name, each in people(user).items()} == {
        "": old[:2],
        "Player 1 (before restore)": new[:2],
    }
    assert user.library == [["a3-a4", "a6-a5"], ["b3-b4"]]


@pytest.mark.parametrize("at_home", ["", "h6 h5"])
def test_a_game_that_went_on_elsewhere_goes_on_at_home(user, tmp_path, at_home):
    play(user, "a3 a4", 1200)
    home, path = user.app.profile, back_up(user, tmp_path / "all.damabackup")
    user.tap(at_home)
    move_to(user, tmp_path / "laptop")
    restore(user, path)
    user.tap("a6 a5")
    back_up(user, path)
    move_to(user, home)
    for _ in range(2):
        restore(user, path)
        games = [["a3-a4", "a6-a5"], *[["a3-a4", "h6-h5"]] * bool(at_home)]
        assert (user.library, user.moves) == (games, games[-1])


def test_a_restore_that_a_full_disk_stopped_can_be_finished(user, tmp_path, monkeypatch):
    play(user, "a3 a4", 1200)
    path, before = back_up(user, tmp_path / "all.damabackup"), people(user)
    move_to(user, tmp_path / "new")
    with full_disk(monkeypatch, "*.pdn"):
        assert "stopped part of the way: No space left" in restore(user, path)
    restore(user, path)
    assert people(user) == before


def rewritten(path, entries=(), **changes):
    with ZipFile(path) as old, ZipFile(new := path.with_stem("changed"), "w", ZIP_DEFLATED) as archive:
        contents = {name: old.read(name) for name in old.namelist()} | dict(entries)
        manifest = json.loads(contents["dama-backup.json"]) | changes
        contents["dama-backup.json"] = json.dumps({name: value for name, value in manifest.items() if value is not ...})
        for name, data in contents.items():
            archive.writestr(name, data)
    return new.read_bytes()


def test_a_backup_from_before_collections_is_restored(user, tmp_path):
    play(user, "a3 a4", 1200)
    path, before = back_up(user, tmp_path / "all.damabackup"), people(user)
    path.write_bytes(rewritten(path, version=1, collections=...))
    move_to(user, tmp_path / "new")
    restore(user, path)
    assert (people(user), len(user.library)) == (before, 1)


def test_a_bad_file_gets_a_message_and_changes_nothing(user, tmp_path, monkeypatch):
    play(user, "a3 a4", 1200)
    path = back_up(user, tmp_path / "all.damabackup")
    data = path.read_bytes()
    last_game = data.index(b".pdn", data.index(b"games/")) + 20
    cases = [
        (b"", "not a backup"),
        (b'[White "Ali"]\n1. a3-a4 *', "not a backup"),
        (data[:-40], "damaged"),
        (data[:last_game] + bytes([data[last_game] ^ 1]) + data[last_game + 1 :], "damaged"),
        (rewritten(path, version=3, players=None), "newer Dama"),
        (rewritten(path, {"progress.json": "[]"}), "damaged"),
        (rewritten(path, {"games/../a.pdn": "*"}, games={"games/../a.pdn": 0}), "damaged"),
        (rewritten(path, players={"first": "../x"}), "damaged"),
        (rewritten(path, {"history-first.jsonl": bytes(2 << 20)}), "1 MB at most"),
        (data + bytes(2 << 20), "1 MB at most"),
    ]
    monkeypatch.setattr(backup_file, "MAX_MEGABYTES", 1)
    move_to(user, tmp_path / "new")
    before = files(user, "**/*")
    for bad, cause in cases:
        path.write_bytes(bad)
        text = restore(user, path)
        assert (cause in text, text.endswith("Nothing was changed."), files(user, "**/*")) == (True, True, before), text


def test_a_backup_with_any_byte_changed_is_refused_or_reads_the_same(user, tmp_path):
    def read(data):
        path.write_bytes(data)
        steps = backup_file.read_backup(path)
        try:
            while True:
                next(steps)
        except StopIteration as end:
            return end.value

    play(user, "a3 a4", 1200)
    path, chance = back_up(user, tmp_path / "all.damabackup"), random.Random(1)
    sound = read(data := path.read_bytes())
    for place in range(len(data)):
        result = read(data[:place] + bytes([data[place] ^ chance.randrange(1, 256)]) + data[place + 1 :])
        assert isinstance(result, DamaError) or result[:4] == sound[:4]


def test_a_player_whose_progress_was_damaged_gets_it_back_with_their_games(user, tmp_path):
    rename(user, "Ayşe")
    play(user, "a3 a4", 1200)
    path, before = back_up(user, tmp_path / "all.damabackup"), people(user)
    user.quit()
    (user.app.profile / "progress.json").write_text("{")
    move_to(user, user.app.profile)
    restore(user, path)
    assert people(user) == before


def test_a_restore_that_stopped_inside_a_player_leaves_no_twin(user, tmp_path, monkeypatch):
    user.settings.set(COACH, True)
    play(user, "a3 a4", 1200)
    path, before = back_up(user, tmp_path / "all.damabackup"), people(user)
    move_to(user, tmp_path / "new")
    with full_disk(monkeypatch, "progress.json"):
        assert "stopped part of the way" in restore(user, path)
    restore(user, path)
    assert (people(user), user.settings.get(COACH)) == (before, True)


def test_the_language_and_text_size_move_too_and_nobody_is_asked_again(user, tmp_path):
    user.app.progress.update("best", lambda _: 1)
    path = back_up(user, tmp_path / "all.damabackup")
    path.write_bytes(rewritten(path, settings={"language": "tr", "text_size": 125, "window.geometry": "x"}))
    move_to(user, tmp_path / "new")
    user.feature(Play).begin(is_first_start=True)
    assert restore(user, path).startswith("Yedek")
    assert (user.settings.get(TEXT_SIZE), user.feature(Play).first_question.is_shown) == (125, False)
    assert user.settings.value("window.geometry") != "x"
    user.settings.set(TEXT_SIZE, 100)
    user.rest()


def test_a_player_whose_file_could_not_be_read_is_never_backed_up_empty(user, household, tmp_path, monkeypatch):
    def read_others(disk, path, read=Disk.read):
        if path.match("progress-*"):
            raise OSError(errno.EIO, "")
        return read(disk, path)

    household.add("Ali")
    play(user, "a3 a4", 1200)
    household.pick("Player 1")
    path, before = tmp_path / "all.damabackup", people(user)
    with monkeypatch.context() as patch:
        patch.setattr(Disk, "read", read_others)
        user.restart()
        user.app.progress.everyone()
        user.dialog().accept()  # which says so
        assert "was not saved" in answer(user, "Back Up Everything", path)
    back_up(user, path)
    move_to(user, tmp_path / "new")
    restore(user, path)
    assert people(user) == before


def test_collections_are_backed_up_and_join_those_of_another_computer(user, tmp_path):
    def add(name, *whites):
        user.app.collections.add(name, [next(read_games(f'[White "{each}"]\n1. a3-a4 *')).record for each in whites])

    def whites(name):
        return [game.tags["White"] for game in read_games(user.app.collections.folder.read(name))]

    add("Lig 1/2", "A", "B")
    add("CON", "C")
    add("Old", "D")
    user.app.collections.delete_collection("Old")
    path = back_up(user, tmp_path / "all.damabackup")
    move_to(user, tmp_path / "other")
    add("LİG 1/2", "E", "B")
    assert "Games added: 2" in restore(user, path)
    assert "Games added: 0" in restore(user, path)
    assert {name: whites(name) for name in user.app.collections.names} == {"CON": ["C"], "LİG 1/2": ["E", "B", "A"]}
    assert [each.name for each in user.app.collections.folder.deleted()] == ["Old"]


def test_a_game_that_was_annotated_since_the_backup_is_not_doubled(user, tmp_path):
    collections, tags = user.app.collections, '[White "A"]\n[Black "B"]\n'
    collections.add("Lig", [next(read_games(f"{tags}1. a3-a4 1-0")).record])
    path = back_up(user, tmp_path / "all.damabackup")
    move_to(user, tmp_path / "other")
    collections = user.app.collections
    collections.add("Lig", [next(read_games(f"{tags}1. a3-a4 {{iyi}} 1-0")).record])
    restore(user, path)
    assert "Games added: 0" in restore(user, path)
    games = {name: read_games(collections.folder.read(name)) for name in collections.names}
    comments = {name: [game.record.end.comment for game in each] for name, each in games.items()}
    assert comments == {"Lig": ["iyi"], "Lig (from the backup)": [""]}


def test_no_kind_of_edit_doubles_a_game_and_another_game_still_joins(user, tmp_path):
    def add(*texts):
        user.app.collections.add("Lig", [next(read_games(text)).record for text in texts])

    long = "a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5 a2-a3 h7-h6 b2-b3 g7-g6 1-0"
    paired = '[White "C"][Black "D"][Round "{}"] {} 1-0'.format
    add(f'[White "umit"][Black "B"] {long}', paired(1, "a3-a4"), "c3-c4 *", paired(2, "a3-a4"))
    path = back_up(user, tmp_path / "all.damabackup")
    move_to(user, tmp_path / "other")
    add(f'[White "Ümit Gül"][Black "B"] {long}', paired(1, "b3-b4"), "c3-c4 {iyi} *")
    restore(user, path)
    assert "Games added: 0" in restore(user, path)
    collections = user.app.collections
    counts = {name: len(list(read_games(collections.folder.read(name)))) for name in collections.names}
    assert counts == {"Lig": 4, "Lig (from the backup)": 3}
