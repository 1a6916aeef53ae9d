"""A friend hears only of what would survive a kill, and what resumes a game stays in its owner's library."""

import shutil
import threading

import pytest
from PySide6.QtWidgets import QApplication

from dama_engine import Side
from dama_engine.online import Problem
from dama_engine.pdn import read_games
from dama_qt.base.disk import profile_queue
from dama_qt.game.online_games import own_online_side
from dama_qt.pages.requests import Analyse, OpenFiles, PlayOn

RELEASED_ID = "2026-12-25-101500-0a1b2c3d"
RELEASED = f"""\
[Result "*"]
[DamaFormat "1"]
[White "Ayşe"]
[Black "Sami"]
[TimeControl "180+2"]
[Event "Online game"]
[DamaId "{RELEASED_ID}"]
[DamaMatch "0123456789abcdef"]
[DamaOnline "1:eJwtj0GOgzAMRe/y11kkUGko1+iy7gKIUaOGBKVBHYS4+zjpbCz7f/vZPpDiFix6rcBrnJ41e3PI6BuFJw9JTCPSWrWL1uJnTssb/V0r0+miNBIeCnNyXGC4DYuDgneBpZpm29q2tWPTdONVt+Jkt3AhmJ9rmTed+RIsT35ILIywea8QtzzGX2nEQcj7yoSeEOeZE0ERwraMJZVj6fsAlQ8Iq9//1ZcLtk7ZNHwIJ2RNBZT9R1Wl8VTH+Tj/APiNUXg="]

1. a3-a4 h6-h5 *
"""  # noqa: E501


def play_file(friend, path):
    friend.send(OpenFiles((path,)))
    friend.until(lambda: friend.documents.tabs or friend.moves)
    if friend.documents.tabs:
        friend.send(PlayOn(friend.documents.active))
    friend.rest()


def on_disk(profile):
    """All that a kill would leave: the games, and the drafts that the next start finishes."""
    profile_queue.wait()
    return "".join(path.read_text("utf-8") for path in [*profile.glob("games/*"), *profile.glob("drafts/*")])


def test_a_move_is_on_disk_before_it_is_sent_or_acknowledged(pair, network):
    white, black = pair
    seen = []

    def watch(process, message):
        if message["type"] == "move" or (message["type"] == "ack" and message["heard"]):
            sender = white if process.parent() is white.online else black
            seen.append((message["type"], "a3-a4" in on_disk(sender.app.profile)))

    network.on_send = watch
    white.move("a3 a4", black)
    assert seen == [("move", True), ("ack", True)]


@pytest.mark.parametrize("who", [0, 1], ids=["mover", "receiver"])
def test_a_failed_save_ends_the_link_until_the_disk_is_mended(pair, network, who):
    (white, black), own, other, sent = pair, pair[who], pair[1 - who], []
    own.documents.save_now()
    drafts = own.app.profile / "drafts"
    drafts.rmdir()
    drafts.touch()
    network.on_send = lambda process, message: sent.append(message["type"]) if process.parent() is own.online else None
    white.tap("a3 a4")
    white.until(lambda: white.online.error and black.online.error)
    assert white.online.error.problem == black.online.error.problem == Problem.NOT_SAVED

    for dialog in own.dialogs():
        dialog.reject()
    other.click("Enter a code")
    other.enter(own.get_code("Get a new code"))
    own.until(lambda: sent.count("bye") == 2 and other.online.error and not other.online.peer)
    assert [kind for kind in sent if kind != "ping"] == ["bye", "hello", "resume", "bye"]

    drafts.unlink()
    own.meet(other, "Get a new code")
    white.until(lambda: black.moves)
    assert white.library == black.library == [["a3-a4"]]


def test_no_copy_of_a_game_carries_its_state(pair, tmp_path):
    white, black = pair
    white.move("a3 a4", black)
    white.choose("Copy the Game as PDN")
    white.documents.save(white.documents.in_play, saved := tmp_path / "saved.pdn")
    white.until(saved.exists)
    imported, _ = black.documents.library.add(next(read_games(RELEASED)).record)
    for text in QApplication.clipboard().text(), saved.read_text("utf-8"), imported.read_text("utf-8"):
        assert "a3-a4" in text and "DamaOnline" not in text and "DamaMatch" not in text
    white.send(Analyse(white.documents.in_play))
    assert "DamaOnline" not in white.documents.active.record.tags


def test_a_copied_games_folder_goes_on_in_a_new_profile(pair, sit, tmp_path):
    white, black = pair
    white.move("a3 a4", black)
    black.documents.save_now()
    shutil.copytree(black.app.profile / "games", tmp_path / "New" / "games")
    black.online.leave()
    black = sit("New")
    white.until(lambda: white.online.can_continue)
    white.meet(black, "Get a new code")
    black.move("h6 h5", white)
    assert white.library == black.library == [["a3-a4", "h6-h5"]]


def test_joining_reads_the_library_off_the_main_thread(network, sit, tmp_path, monkeypatch):
    (games := tmp_path / "Sami" / "games").mkdir(parents=True)
    (games / f"{RELEASED_ID}.pdn").write_text(RELEASED, "utf-8")
    white, black, threads = sit("Ayşe"), sit("Sami"), []
    monkeypatch.setattr(black.documents.library, "read", lambda _: threads.append(threading.current_thread()) or b"")
    white.meet(black, "Invite a friend")
    assert threads and threading.main_thread() not in threads


def test_a_released_game_is_its_owners_to_continue(network, sit, tmp_path):
    (games := tmp_path / "Ayşe" / "games").mkdir(parents=True)
    (path := games / f"{RELEASED_ID}.pdn").write_text(RELEASED, "utf-8")
    owner = sit("Ayşe")
    play_file(owner, path)
    assert "This online game is saved" in owner.text and not owner.session.allows_help
    assert own_online_side(owner.session.record, games) == Side.WHITE
    assert own_online_side(owner.session.record, tmp_path) is None
    owner.resign()
    owner.documents.save_now()
    assert '[DamaOnline "2:' in path.read_text("utf-8") and owner.online.snapshot.has_unsent_ending


@pytest.mark.parametrize("place", ["", "profile/games"])
def test_a_released_game_is_an_ordinary_one_to_a_stranger(user, tmp_path, place):
    (tmp_path / place).mkdir(parents=True, exist_ok=True)
    (path := tmp_path / place / "game.pdn").write_text(RELEASED, "utf-8")
    user.until = lambda holds: user.wait_until(lambda: bool(holds()))
    play_file(user, path)
    assert user.session.allows_help and user.panel.banner is None
    user.tap("b3 b4")
    assert user.moves == ["a3-a4", "h6-h5", "b3-b4"]


def test_an_edited_game_says_that_it_cannot_go_on_online(sit, tmp_path):
    (games := tmp_path / "Ayşe" / "games").mkdir(parents=True)
    (path := games / f"{RELEASED_ID}.pdn").write_text(RELEASED.replace("h6-h5", "g6-g5"), "utf-8")
    play_file(owner := sit("Ayşe"), path)
    assert "cannot be continued online" in owner.text and owner.session.allows_help
