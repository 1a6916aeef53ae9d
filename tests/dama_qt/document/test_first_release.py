"""`first_release` was made by running the first release. Only the folder of club.pdn was replaced, by OUTSIDE."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from dama_engine import Level, Rules
from dama_engine.pdn import read_games
from dama_qt.app.services import Services
from dama_qt.base.disk import outside_queue
from dama_qt.database.query import Result
from dama_qt.features.puzzles.mistakes import MistakeCards
from dama_qt.pages.requests import OpenFiles

RELEASED = Path(__file__).with_name("first_release")


@pytest.fixture
def profile(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    for path in tmp_path.glob("profile/*.json"):
        path.write_text(path.read_text().replace("OUTSIDE/club.pdn", json.dumps(str(tmp_path / "club.pdn"))[1:-1]))
    for draft in tmp_path.glob("profile/drafts/*"):
        draft.touch()  # it was newer than its game, which a checkout forgets
    return tmp_path / "profile"


@pytest.fixture
def services(qapp, profile, searches):
    services = Services(profile)
    yield services
    services.close()
    services.deleteLater()


def games_in(folder):
    return {path.name: next(read_games(path.read_bytes())).record for path in folder.glob("*.pdn")}


def play_on(user, white, black="Sami"):
    page = user.go("Games")
    user.wait_until(lambda: len(page.table.games.rows) == 10)
    games = games_in(user.app.profile / "games").items()
    name = next(name for name, game in games if (game.tags["White"], game.tags.get("Black")) == (white, black))
    page.table.selectRow([row.ref.key for row in page.table.games.rows].index(name))
    user.click("Play on", page)
    user.wait_until(lambda: user.page is not page)


def test_every_game_is_listed_and_opens_as_it_was(user, profile):
    released = games_in(RELEASED / "profile" / "games")
    drafted = next(game for game in released.values() if game.tags["White"] == "Draft")
    drafted.end.add(drafted.end.game.position.parse_move("g6-g5"))
    page = user.go("Games")
    user.wait_until(lambda: {row.ref.key for row in page.table.games.rows} == set(released))
    assert page.record.counts[Level.HARD, Result.LOST].text() == "1"
    for name, record in released.items():
        user.send(OpenFiles((profile / "games" / name,)))
        user.wait_until(lambda name=name: user.documents.path_of(user.documents.active).name == name)
        assert user.documents.active.record == record
    user.quit()
    assert games_in(profile / "games") == released
    assert games_in(profile / "deleted") == games_in(RELEASED / "profile" / "deleted") != {}
    assert not [*profile.glob("drafts/*"), *profile.glob("locks/*")]


def test_unfinished_games_go_on_with_their_players_rules_and_clocks(user):
    play_on(user, "Dama Easy", "Ayşe")
    assert (user.session.setup.seats[0].level, user.session.setup.rules) == (Level.EASY, Rules.CASUAL)
    play_on(user, "Timed")
    assert user.session.clock.readings() == pytest.approx((181.683, 181.974))
    play_on(user, "Ayşe")
    user.rest()
    assert user.moves == ["a3-a4", "h6-h5", "b3-b4"]
    assert "Enter a code" in [each.text() for each in user.page.findChildren(QAbstractButton) if each.isVisible()]


def test_the_outside_game_on_the_board_becomes_a_tab_and_saves_to_its_place(user, tmp_path):
    user.restart()
    (tab,) = user.documents.tabs
    assert (user.go("Analysis").document(), user.moves) == (tab, [])
    user.choose("Save")
    outside_queue.wait()
    assert (tmp_path / "club.pdn").read_text().startswith('[White "First"]\n\n1. a3-a4 *\n')
    assert "1. b3-b4 c6-c5" in (tmp_path / "club.pdn").read_text()


def test_a_study_on_the_board_becomes_a_tab(profile, start):
    shutil.copy(RELEASED / "current-study.json", profile / "current.json")
    copy = start()
    (tab,) = copy.documents.tabs
    assert (tab.record.end.comment, copy.session.end.game.plies) == ("Güzel", 0)


def test_settings_lessons_rating_and_mistakes_are_kept(user, profile):
    assert user.app.appearance.theme.is_dark
    assert user.session.setup.seats[1].level == 7
    tiles = user.go("Learn").findChildren(QAbstractButton)
    assert "The men: 1 of 3 solved" in [tile.accessibleName() for tile in tiles]
    page = user.go("Puzzles")
    user.wait_until(lambda: any(label.text().startswith("1675") for label in page.findChildren(QLabel)))
    assert [str(card.mistake.played) for card in MistakeCards(user.app.progress).cards()] == ["e4-e5", "d5-d4"]
    user.quit()
    released = json.loads((RELEASED / "profile" / "settings.json").read_text())
    assert released.keys() <= json.loads((profile / "settings.json").read_text()).keys()
