import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dama_engine import Game, Outcome, Reason, Side
from dama_engine.online import messages as m
from dama_engine.online.codes import format_code, new_code, parse_code
from dama_engine.online.events import Declined, Dropped, Said
from dama_engine.online.problems import TEMPLATES, OnlineError, Problem
from dama_engine.online.snapshot import STATE_TAG, Kind, Snapshot

OPENING = m.Move(1, 0, 0, "a3-a4", m.position_hash(Game().after("a3-a4")), 60_000)


@pytest.mark.parametrize(
    ("messages", "problem"),
    [
        ([replace(OPENING, route="a3-a5")], Problem.ILLEGAL),
        ([replace(OPENING, epoch=1)], Problem.ILLEGAL),
        ([OPENING, replace(OPENING, number=2, ply=1, route="a6-a5")], Problem.ILLEGAL),
        ([m.Answer(1, 0, 0, "draw", True)], Problem.ILLEGAL),
        ([m.Offer(1, 0, 0, "rematch")], Problem.ILLEGAL),
        ([OPENING, m.Resign(2, 0, 0)], Problem.ILLEGAL),
        ([replace(OPENING, hash="0")], Problem.DIFFERENT_GAMES),
        ([replace(OPENING, clock=60_001)], Problem.FALSE_CLOCK),
        ([OPENING, m.Flag(2, 0, 1)], Problem.FALSE_CLOCK),
        ([OPENING, OPENING], Problem.REPEATED),
        ([OPENING, replace(OPENING, number=2)], Problem.REPEATED),
        ([m.Chat("x" * 5000)], Problem.OVERSIZED),
        ([m.Ping()] * 101, Problem.FLOOD),
        ([m.Ack(7)], Problem.MALFORMED),
        (["[" * 3000], Problem.MALFORMED),
        (['{"type":"ack","heard":true}'], Problem.MALFORMED),
        (['{"type":"hello","version":0}'], Problem.VERSION),
        (['{"type":"swap","number":1,"epoch":0,"ply":0}'], Problem.MALFORMED),
    ],
)
def test_a_bad_message_is_named_and_leaves_the_game_saved(new_table, messages, problem):
    table = new_table(60_000)
    for message in messages:
        before = table.black.find(table.match)
        table.black.peer.receive(message if isinstance(message, str) else m.encode(message))
    assert table.black.problem == problem
    assert table.black.find(table.match) == before


@given(
    st.sampled_from([OPENING, m.Offer(1, 0, 0, "draw"), m.Hello(1, "0" * 16, "", 0, "tudaf", 0, 0, True)]), st.data()
)
def test_any_field_gives_a_message_or_an_error(message, data):
    content = json.loads(m.encode(message))
    junk = st.none() | st.integers() | st.floats() | st.text() | st.lists(st.booleans())
    content[data.draw(st.sampled_from(sorted(content)))] = data.draw(junk)
    try:
        decoded = m.decode(json.dumps(content))
    except OnlineError as error:
        assert error.problem in (Problem.MALFORMED, Problem.VERSION, Problem.OVERSIZED)
    else:
        is_unknown = decoded == m.Unknown() and "number" not in content
        assert is_unknown or json.loads(m.encode(decoded)) == content


@pytest.mark.parametrize("text", ["1234567890", " 1234-567 890\n", "\u200f١٢٣٤ ٥٦٧–٨٩٠", "۱۲۳۴\u00a0۵۶۷۸۹۰"])
def test_codes_are_read_as_people_type_them(text):
    assert parse_code(text) == "1234567890"


@pytest.mark.parametrize("text", ["", "123456789", "12345678901", "123456789x", "123456789²"])
def test_other_text_is_no_code(text):
    with pytest.raises(OnlineError, match="ten digits"):
        parse_code(text)


def test_a_shown_code_reads_back():
    code = new_code()
    assert parse_code(format_code(code)) == code


def test_every_problem_has_its_own_sentence():
    assert len({TEMPLATES[problem] for problem in Problem}) == len(Problem)


def test_names_and_chat_are_one_plain_line(new_table):
    table = new_table()
    assert table.black.peer.snapshot.friend == "<b>Ayşe"
    table.black.peer.receive(m.encode(m.Chat("<i>hi\n\x1b\u202ethere")))
    assert table.black.events[-1] == Said("<i>hi there")
    assert [table.white.peer.say("x") for _ in range(11)] == ["x"] * 10 + [None]


def test_a_move_declines_an_offer(new_table):
    table = new_table()
    table.black.peer.offer(Kind.DRAW)
    table.settle()
    table.white.play()
    table.settle()
    assert Declined(Kind.DRAW) in table.black.events
    assert not table.white.peer.questions


def test_a_resignation_survives_a_crossing_takeback(new_table):
    table = new_table()
    table.white.play()
    table.white.peer.offer(Kind.TAKEBACK)
    table.settle()
    table.black.peer.answer(Kind.TAKEBACK, True)
    table.white.peer.resign()
    table.settle()
    for end in table.ends:
        assert (end.peer.snapshot.game.plies, end.peer.snapshot.outcome) == (0, Outcome(Side.BLACK, Reason.RESIGNATION))


def test_delay_is_not_charged(new_table):
    table = new_table(10_000, 1000)
    table.now += 3
    table.white.play()
    table.now += 1.9
    table.settle()
    for end in table.ends:
        assert end.peer.time_left(Side.WHITE) == 8
    assert table.black.peer.time_left(Side.BLACK) == 10


def test_a_silent_friend_loses_after_the_caps(new_table):
    table = new_table(10_000)
    table.wait(131, [table.black])
    assert Dropped() in table.black.events
    assert table.black.peer.is_playing
    table.wait(2, [table.black])
    assert table.black.peer.snapshot.outcome == Outcome(Side.BLACK, Reason.TIME)


def test_a_friend_who_reports_no_time_spent_still_loses(new_table):
    table = new_table(5000)
    black = table.black.peer
    for number in range(1, 5):
        table.now += 4
        game = black.snapshot.game
        move = game.position.legal_moves()[0]
        black.receive(m.encode(m.Move(number, 0, game.plies, str(move), m.position_hash(game.after(move)), 5000)))
        table.black.play()
    assert black.snapshot.outcome == Outcome(Side.BLACK, Reason.TIME)


def test_an_old_or_missing_save_is_refused(new_table):
    table = new_table()
    old = table.white.find(table.match)
    table.white.play()
    table.settle()
    table.open(table.white, old)
    table.settle()
    assert table.white.problem == table.black.problem == Problem.DIFFERENT_GAMES
    table = new_table()
    table.black.saves.clear()
    table.open(table.white, table.white.find(table.match))
    table.settle()
    assert table.white.problem == table.black.problem == Problem.UNKNOWN_GAME


def test_a_snapshot_is_bound_to_its_moves_and_format(new_table):
    table = new_table(60_000)
    table.white.play()
    state = table.white.peer.snapshot
    tags = state.to_tags() | {state.side.opponent.name.title(): state.friend}
    assert Snapshot.from_tags(tags, state.game) == state
    packed = tags[STATE_TAG]
    damaged = [tags | {STATE_TAG: text} for text in ("4" + packed[1:], *(packed[:n] for n in range(len(packed) - 12)))]
    for bad_tags, game in [({}, state.game), (tags, Game()), *((each, state.game) for each in damaged)]:
        with pytest.raises(OnlineError, match="cannot be continued"):
            Snapshot.from_tags(bad_tags, game)


def test_the_save_knows_whether_the_friend_has_the_ending(new_table):
    table = new_table()
    table.cut()
    table.white.play()
    assert not table.white.find(table.match).has_unsent_ending
    table.white.peer.resign()
    assert table.white.find(table.match).has_unsent_ending
    table.connect()
    table.settle()
    assert [end.find(table.match).has_unsent_ending for end in table.ends] == [False, False]
