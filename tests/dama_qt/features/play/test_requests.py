from dataclasses import replace

from dama_engine import Level, Position, Rules, Side
from dama_qt.document.document import Document
from dama_qt.features.play.feature import Play
from dama_qt.game.preferences import Extras, GamePreferences
from dama_qt.game.setup import Seat, Setup
from dama_qt.game.tags import new_record
from dama_qt.pages.requests import PlayFromPosition, PlayOn


def test_review_leaves_play_where_it_was(user):
    user.start()
    user.tap("a3 a4 h6 h5")
    user.settle()
    user.session.resign(Side.BLACK)
    play = user.page
    user.click("Review")
    assert user.page is not play
    user.press("Home")
    assert user.go("Play") is play
    assert (user.session.current.game.plies, user.sees_the_game, user.panel.end.isVisible()) == (2, True, True)


def test_play_from_here_offers_the_side_to_move_against_the_computer(user):
    user.start()
    user.tap("a3 a4")
    position = user.session.current.game.position
    user.choose("Play from Here")
    user.click("Start", user.dialog())
    assert (user.session.record.root.game.position, user.moves) == (position, [])
    assert (user.session.setup.seats, user.board.is_flipped) == ((Seat(level=Level.EASY), Seat()), True)


def test_a_position_that_only_the_federation_calls_drawn_is_offered_with_casual_rules(user):
    user.send(PlayFromPosition(Position.from_fen("W:Wa2:Bh7"), Rules.TUDAF))
    user.click("Start", user.dialog())
    assert (user.session.setup.rules, user.session.ending) == (Rules.CASUAL, None)


def test_play_on_seats_the_players_that_the_tags_name(user):
    play = user.page
    user.go("Games")
    user.send(PlayOn(Document(new_record(Setup((Seat(level=3), Seat("Ali")))))))
    user.settle()
    assert (user.page, len(user.moves), user.panel.near.name.text()) == (play, 1, "Ali")


def shows_offer(user):
    return user.panel.moves.childAt(user.panel.moves.rect().center()) not in (None, user.panel.moves.viewport())


def test_the_first_start_offers_the_rules_lesson_once(user):
    user.feature(Play).begin(is_first_start=True)
    play = user.page
    user.click("New to dama")
    user.click("Learn the rules")
    assert user.page is not play
    user.go("Play")
    user.feature(Play).begin(is_first_start=True)
    assert not shows_offer(user)


def test_a_move_ends_the_offer_of_the_lesson(user):
    user.feature(Play).begin(is_first_start=True)
    user.rest()
    assert shows_offer(user)
    user.tap("a3 a4")
    assert not shows_offer(user)


def test_play_from_here_begins_no_match_that_it_did_not_show(user):
    replace(GamePreferences.load(user.settings), extras=Extras((2, 0), first_to=3)).store(user.settings)
    user.send(PlayFromPosition(Position.from_fen("W:Wa2,b2:Bh7,g7"), Rules.TUDAF))
    for text in "Two players", "The computer", "Start":
        user.click(text, user.dialog())
    assert (user.session.setup.match, user.session.record.tags["DamaFormat"]) == (None, "1")
