import pytest
from hypothesis import given
from hypothesis import strategies as st

from dama_engine import Outcome, Reason, Rules, Side
from dama_engine.pdn import Record, read_games, write_game
from dama_qt.game.setup import MATCH_POINTS, SECONDS, Ending, Match, Seat, Setup, TimeControl
from dama_qt.game.tags import new_record, read_ending, read_setup, write_outcome

OWN_TAGS = ["White", "Black", "Result", "DamaWhiteLevel", "DamaBlackLevel", "DamaScore", "DamaEnding"]
LATER_TAGS = ["DamaWhiteSeconds", "DamaBlackSeconds", "DamaFirstTo", "DamaSeries", "DamaNear"]


def tagged(**tags):
    record = Record()
    record.tags.update(tags)
    return record


@pytest.mark.parametrize(
    "seats", [(Seat("Ayşe"), Seat(level=7)), (Seat(level=10), Seat()), (Seat('a "b"'), Seat("علي"))]
)
@pytest.mark.parametrize("outcome", [None, Outcome(Side.BLACK, Reason.RESIGNATION), Outcome(None, Reason.AGREEMENT)])
def test_a_file_is_enough_to_resume(seats, outcome):
    setup = Setup(seats, Rules.CASUAL, (12.5, 0.5))
    record = new_record(setup)
    write_outcome(record, outcome)
    [read] = read_games(write_game(record).encode())
    assert read_setup(read.record) == setup
    assert read_ending(read.record) == (outcome and Ending(outcome.winner, outcome.reason))


def test_the_first_format_is_read_for_ever():
    record = tagged(
        DamaFormat="1", White="Ali", DamaBlackLevel="5", DamaScore="1.5-0.5", Result="0-1", DamaEnding="resignation"
    )
    assert read_setup(record) == Setup((Seat("Ali"), Seat(level=5)), score=(1.5, 0.5))
    assert read_ending(record) == Ending(Side.BLACK, Reason.RESIGNATION)


def test_a_later_format_opens_as_a_plain_game():
    record = tagged(DamaFormat="3", Black="B", DamaBlackLevel="5", Result="1-0", DamaEnding="resignation")
    assert read_setup(record).seats == (Seat(), Seat("B"))
    assert read_ending(record) == Ending(Side.WHITE, None)


@given(st.dictionaries(st.sampled_from(OWN_TAGS), st.text() | st.sampled_from(["5", "11", "1-0", "agreement"])))
def test_any_tags_give_a_playable_game(tags):
    record = tagged(DamaFormat="1", **tags)
    assert not all(seat.is_computer for seat in read_setup(record).seats)
    assert read_ending(record) != Ending(Side.WHITE, Reason.AGREEMENT)


@pytest.mark.parametrize(("level", "name"), [(2, "Dama Easy"), (10, "Dama Hard"), (7, "Dama level 7")])
def test_the_computer_is_saved_under_its_levels_name(level, name):
    assert new_record(Setup((Seat(), Seat(level=level)))).tags["Black"] == name


def test_odds_and_a_match_survive_the_file():
    seats = Seat("Ali", men_off=4, seconds=60), Seat(level=3)
    setup = Setup(seats, score=(1, 0), time_control=TimeControl(600, 5), match=Match(3, near_side=Side.BLACK))
    [read] = read_games(write_game(new_record(setup)).encode())
    assert (read_setup(read.record), read.record.tags["DamaFormat"]) == (setup, "2")


@given(st.dictionaries(st.sampled_from(LATER_TAGS), st.text() | st.sampled_from(["0", "3", "100", "99999", "Black"])))
def test_any_odds_and_match_tags_give_sound_terms(tags):
    setup = read_setup(tagged(DamaFormat="2", TimeControl="60", **tags))
    assert all(seconds in SECONDS for seconds in setup.starting_seconds)
    assert setup.match is None or setup.match.first_to in MATCH_POINTS


@pytest.mark.parametrize(
    ("score", "winner", "match_winner"),
    [
        ((2, 2), Side.BLACK, Side.BLACK),
        ((2.5, 2), None, Side.WHITE),
        ((2.5, 2.5), None, None),
        ((1, 2), Side.WHITE, None),
    ],
)
def test_a_match_is_won_by_reaching_its_points_ahead(score, winner, match_winner):
    assert Setup(score=score, match=Match(3)).match_winner(Ending(winner, None)) == match_winner
