from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dama_engine import Position, Side, parse_square
from dama_qt.game.setup import Seat


def men(user):
    return [user.session.record.root.game.position.count(side) for side in Side]


def faces(user):
    return user.panel.near.clock.text(), user.panel.far.clock.text()


def set_terms(user, giver, *, first_to=None):
    dialog = user.dialog()
    for text in "More options", "10+5":
        user.click(text, dialog)
    user.click("2", dialog.options.odds.men[giver])
    dialog.options.odds.minutes[giver].selectAll()
    QTest.keyClicks(dialog.options.odds.minutes[giver], "3")
    if first_to:
        user.click(first_to, dialog.options.match)
    user.click("Start", dialog)


def lose(user, name):
    user.click("Resign")
    user.click(name, user.panel.question)


def test_new_game_shows_only_the_opponent_and_the_colour(user):
    user.press("Ctrl+N")
    dialog = user.dialog()
    assert (dialog.picker.isVisible(), dialog.options.clock.isVisible()) == (True, False)
    QTest.mouseClick(dialog.picker.tiles[7], Qt.MouseButton.LeftButton)
    user.click("Start", dialog)
    assert user.session.setup.seats[1] == Seat(level=7)
    assert user.session.record.tags["DamaFormat"] == "1"


def test_odds_and_seats_follow_the_person_through_a_match(user):
    user.play_a_friend("At this computer")
    set_terms(user, 0, first_to="2")
    assert (men(user), faces(user), user.library) == ([14, 16], ("3:00", "10:00"), [])
    user.tap("a3 a4")
    lose(user, "Player 1")
    user.press("Ctrl+R")
    user.tap("b3 b4")
    user.restart()
    assert (men(user), user.board.is_flipped, user.panel.near.name.text()) == ([16, 14], True, "Player 1")
    assert user.session.setup.starting_seconds == (600, 180)
    assert user.session.setup.match_winner(user.session.ending) is None
    lose(user, "Player 1")
    assert user.session.setup.match_winner(user.session.ending) == Side.WHITE
    user.press("Ctrl+R")
    assert (men(user), user.session.setup.score, user.panel.near.name.text()) == ([14, 16], (0, 0), "Player 1")
    user.tap("c3 c4")

    games = user.go("Games").table
    user.wait_until(lambda: len(games.games.rows) == 3)
    lines = [games.games.texts(games.games.line(place)) for place in range(games.games.rowCount())]
    assert [details.split(" · ")[0] for _, details, _ in lines] == [
        "First to 2",
        "Game 1",
        "First to 2",
        "Game 2",
        "Game 1",
    ]
    assert lines[2] == ("Match: Player 2 – Player 1", "First to 2 · Winner: Player 2", "2 – 0")
    games.setFocus()
    QTest.keyClick(games, Qt.Key.Key_Down)
    assert games.row.number == 2


def test_the_computers_odds_are_remembered_in_view_and_not_passed_to_a_friend(user):
    user.press("Ctrl+N")
    set_terms(user, 1)
    assert (men(user), faces(user)) == ([16, 14], ("10:00", "3:00"))
    user.press("Ctrl+N")
    summary = user.dialog().options.summary
    assert "2 men off" in summary.text()
    user.click("Two players", user.dialog())
    assert summary.text() == "10+5"


def test_men_taken_off_by_hand_stay_off_in_a_rematch(user):
    pieces = Position.start().pieces()
    del pieces[parse_square("d3")]
    user.start(Position(pieces).fen, white="Ali", black="Ece")
    lose(user, "Ali")
    user.press("Ctrl+R")
    assert men(user) == [16, 15]
    assert user.session.record.root.game.position.piece_at(parse_square("e6")) is None


def test_a_match_that_was_left_between_two_games_goes_on_from_games(user):
    user.play_a_friend("At this computer")
    set_terms(user, 0, first_to="2")
    user.tap("a3 a4")
    lose(user, "Player 1")
    user.start(black="Guest")
    page = user.go("Games")
    user.wait_until(page.play_on.isVisible)
    user.click("Play on")
    user.wait_until(lambda: user.page is not page)
    user.click("Next game")
    assert (user.session.setup.score, men(user)) == ((1, 0), [16, 14])
