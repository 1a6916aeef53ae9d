from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_qt.base import history
from dama_qt.base.history import GameRated, GameReviewed, Practised, PuzzleTried, encode_event, read_history
from dama_qt.base.json_file import MAX_BYTES
from dama_qt.features.progress.chart import TrendCard
from dama_qt.features.progress.trends import Point, thinned, trends_of
from dama_qt.features.puzzles.feature import Puzzles
from dama_qt.pages.requests import OpenDailyPuzzle, PractiseMistakes, TrainTheme
from dama_qt.pages.summaries import PuzzleSummary
from dama_qt.pages.today_card import TodayCard

DAY = date(2026, 3, 1)


@pytest.fixture
def asked(monkeypatch):
    """What the view asks of Puzzles, whose summary is fixed here."""
    requests, summary = [], PuzzleSummary(1500, 12, False, 2, {"edge": "The edge", "trap": "Trap"})
    monkeypatch.setattr(Puzzles, "summary", lambda *_: summary)
    monkeypatch.setattr(Puzzles, "takes", (OpenDailyPuzzle, PractiseMistakes, TrainTheme))
    monkeypatch.setattr(Puzzles, "take", lambda _, request: requests.append(request))
    return requests


def open_view(user):
    user.choose("Progress")
    dialog = user.dialog()
    user.wait_until(lambda: dialog.overview is not None)
    return dialog


def test_days_in_a_row(services, monkeypatch):
    def on(day, event=None):
        monkeypatch.setattr(history, "today", lambda: DAY + timedelta(day))
        if event:
            services.progress.record(event())
        return services.progress.file.days_in_a_row

    assert [on(0), on(0, Practised), on(0, Practised), on(1), on(1, Practised), on(0, Practised)] == [0, 1, 1, 1, 2, 2]
    assert [on(2, lambda: GameReviewed("a", 50, 1)), on(3), on(3, Practised)] == [2, 0, 1]


def test_the_history_outgrows_a_json_file_and_survives_a_torn_line(services):
    file, event = services.progress.file, PuzzleTried(("edge",), True, 1500)
    file.record(event)
    count = 2 * MAX_BYTES // len(encode_event(event))
    file.history_path.write_bytes(encode_event(event) * count + encode_event(event)[:30])
    file.record(GameRated(900))
    assert (read_history(file.history_path), file.trouble) == ([event] * count + [GameRated(900)], None)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.binary(max_size=40), st.integers(0, 80))
def test_a_damaged_line_costs_no_other(tmp_path_factory, noise, place):
    line, path = encode_event(GameRated(900)), tmp_path_factory.getbasetemp() / "history.jsonl"
    path.write_bytes(
        encode_event(GameRated(1)) + line[: place + 1] + noise + line[place + 1 :] + encode_event(GameRated(2))
    )
    events = read_history(path)
    assert (events[0], events[-1]) == (GameRated(1), GameRated(2))


def test_an_event_that_could_not_be_written_goes_with_the_next(services):
    file = services.progress.file
    file.history_path.mkdir(parents=True)
    file.record(GameRated(900))
    assert file.trouble.name == file.history_path.name
    file.history_path.rmdir()
    file.record(GameRated(950))
    assert read_history(file.history_path) == [GameRated(900), GameRated(950)]


def test_a_game_reviewed_twice_counts_once_on_its_own_day():
    later = DAY + timedelta(1)
    events = [
        GameReviewed("b", 50, 3, day=later),
        GameReviewed("a", 70, 0, day=DAY),
        GameReviewed("b", 60, 2, day=later),
    ]
    assert trends_of(events).accuracy == [Point(DAY, 70), Point(later, 60)]
    assert thinned([Point(DAY, value) for value in range(6)], 3) == [0.5, 2.5, 4.5]


def test_the_buttons_lead_to_the_weak_theme_and_to_todays_work(user, asked):
    for number in range(6):
        user.app.progress.record(PuzzleTried(("trap",), True))
        user.app.progress.record(PuzzleTried(("edge",), number < 2))
    for text in "Train", " Puzzle of the day", " 2 mistake(s) to try again":
        user.click(text, open_view(user))
        assert not user.dialogs()
    assert asked == [TrainTheme("edge"), OpenDailyPuzzle(), PractiseMistakes()]


def test_the_figures_are_each_players_own(user, asked):
    progress = user.app.progress
    progress.record(GameReviewed("a", 80, 1))
    progress.record(GameReviewed("b", 90, 2))
    progress.add("Ali").record(GameReviewed("c", 9, 7))
    progress.add("Zeki").record(GameReviewed("d", 100, 0))
    dialog = open_view(user)
    assert [card.figure.text() for card in dialog.findChildren(TrendCard)][1:] == ["1500", "85%", "1.5"]
    dialog.tabs.setCurrentIndex(1)
    user.rest()
    model, header = dialog.table.model(), dialog.table.horizontalHeader()
    place = header.rect().center()
    place.setX(header.sectionViewportPosition(6) + header.sectionSize(6) // 2)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)
    shown = [(model.item(row, 0).text(), model.item(row, 6).text()) for row in range(model.rowCount())]
    assert shown == [("Ali", "9%"), ("Player 1", "85%"), ("Zeki", "100%")]


def test_learn_shows_the_current_players_day(user, asked):
    progress = user.app.progress
    progress.record(Practised())
    user.go("Learn")
    user.click(" 2 mistake(s) to try again")
    assert asked == [PractiseMistakes()]
    for player, days in (progress.player, "1 day(s) in a row"), (progress.add("Ali").player, ""):
        progress.switch_to(player)
        cards = user.go("Learn").findChildren(TodayCard)
        assert [card.days.text() for card in cards if card.isVisible()] == [days]


def test_a_ratings_line_begins_where_the_player_did():
    events = [GameRated(800, before=600), GameRated(676, before=800), PuzzleTried((), True, 950, before=900)]
    trends = trends_of(events)
    assert [[point.value for point in line] for line in trends[:2]] == [[600, 800, 676], [900, 950]]
