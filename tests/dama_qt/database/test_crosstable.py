import random
from itertools import combinations

import pytest

from dama_qt.database.crosstable import MOST_ROUNDS, GameTags, Result, Scoring, crosstable

DRAW = "1/2-1/2"
SWISS = [
    GameTags(white, black, result, str(number), "Kupa")
    for number, games in enumerate(
        [
            [("A", "D", "1-0"), ("E", "B", "0-1"), ("C", "F", DRAW)],
            [("B", "A", DRAW), ("D", "C", "0-1"), ("F", "E", "1-0")],
            [("A", "C", "1-0"), ("F", "B", "0-1"), ("E", "D", DRAW)],
        ],
        1,
    )
    for white, black, result in games
]


def figures(table):
    return [(each.rank, each.name, *each[3:]) for each in table.standings]


def test_a_swiss_is_ranked_by_points_and_then_by_buchholz():
    table = crosstable(SWISS)
    assert (table.event, table.rounds, table.is_round_robin) == ("Kupa", 3, False)
    assert figures(table) == [
        (1, "A", 2.5, 4, 2.5, 3.25, 2),
        (1, "B", 2.5, 4, 2.5, 3.25, 2),
        (3, "C", 1.5, 4, 2.5, 1.25, 1),
        (3, "F", 1.5, 4, 2.5, 1.25, 1),
        (5, "D", 0.5, 4, 2.5, 0.25, 0),
        (5, "E", 0.5, 4, 2.5, 0.25, 0),
    ]


def test_three_points_for_a_win_can_change_the_order():
    games = [GameTags("A", other, DRAW) for other in "BCD"] + [GameTags("E", "F", "1-0"), GameTags("E", "G", DRAW)]
    games += [GameTags("A", "F", DRAW), GameTags("H", "F", "1-0"), GameTags("H", "G", "1-0")]
    assert [each.points for each in crosstable(games).standings if each.name in "AH"] == [2, 2]
    assert [(s.name, s.points) for s in crosstable(games, Scoring.THREE_ONE).standings[:1]] == [("H", 6)]


@pytest.mark.parametrize("seed", range(20))
def test_the_tie_breaks_equal_a_plain_count(seed):
    chance, scoring = random.Random(seed), list(Scoring)[seed % 2]
    names, games = [f"P{number}" for number in range(10)], []
    for number in range(1, 6):
        chance.shuffle(names)
        pairs = zip(names[::2], names[1::2], strict=True)
        games += [GameTags(*pair, chance.choice(["1-0", "0-1", DRAW]), str(number)) for pair in pairs]
    shares = {"1-0": 1, DRAW: 0.5, "0-1": 0}
    met = {name: [(g.black, shares[g.result]) for g in games if g.white == name] for name in names}
    for game in games:
        met[game.black].append((game.white, 1 - shares[game.result]))
    worth = {1: scoring.value[0], 0.5: scoring.value[1], 0: 0}
    points = {name: sum(worth[share] for _, share in own) for name, own in met.items()}
    table = crosstable(games, scoring)
    for each in table.standings:
        theirs = sorted(points[other] for other, _ in met[each.name])
        berger = sum(points[other] * share for other, share in met[each.name])
        wins = sum(share == 1 for _, share in met[each.name])
        assert each[3:] == (points[each.name], sum(theirs[1:]), sum(theirs[2:]), berger, wins)
    assert [each[3:] for each in table.standings] == sorted((each[3:] for each in table.standings), reverse=True)
    chance.shuffle(games)
    assert crosstable(games, scoring) == table


def test_spellings_of_one_name_or_event_are_one():
    games = [
        GameTags("Ali Işık", "Can", "1-0", "1", "İl Kupası"),
        GameTags("Ece", "ALİ  IŞIK", "0-1", "2", "IL KUPASI"),
    ]
    table = crosstable([*games, GameTags("Ali Işık", "Oya", "*", "3", "?")])
    assert (table.standings[0].name, table.standings[0].points, len(table.standings)) == ("Ali Işık", 2, 4)
    assert table.standings[0].meetings[2].result is Result.UNFINISHED


def test_a_bye_gives_its_points_but_is_no_win_and_the_worst_result():
    games = [GameTags("A", "BAY", "1-0", "1"), GameTags("B", "C", "1-0", "1"), GameTags("A", "B", DRAW, "2")]
    assert figures(crosstable([*games, GameTags("bye", "C", "0-1", "2")])) == [
        (1, "B", 1.5, 1.5, 0, 1.75, 1),
        (2, "A", 1.5, 1.5, 0, 0.75, 0),
        (3, "C", 1, 1.5, 0, 0, 0),
    ]


def test_a_double_forfeit_is_a_loss_for_both():
    assert [each.points for each in crosstable([GameTags("A", "B", "0-0")]).standings] == [0, 0]


def test_the_games_of_a_match_count_apart_in_one_round_but_a_fuller_copy_does_not():
    table = crosstable([GameTags("A", "B", "1-0", "1", "", moves) for moves in (b"ab", b"cd", b"abe", b"")])
    assert (table.standings[0].points, table.repeated) == (2, 2)


def test_games_without_rounds_fill_the_free_ones():
    table = crosstable([GameTags("A", "B", "1-0"), GameTags("A", "C", "1-0", "1.4"), GameTags("A", "D", "1-0", "?")])
    assert [(m.round, table.standings[m.opponent].name) for m in table.standings[0].meetings] == [
        (1, "C"),
        (2, "B"),
        (3, "D"),
    ]


def test_everyone_against_everyone_is_a_round_robin():
    assert crosstable([GameTags(*pair, DRAW) for pair in combinations("ABCD", 2)]).is_round_robin


@pytest.mark.parametrize(
    "games",
    [
        [],
        [GameTags("", "?", "1-0")],
        [GameTags("A", "B", "1-0", "1", "Kupa"), GameTags("A", "C", "1-0", "2", "Lig")],
        [GameTags("A", "B", "1-0")] * (MOST_ROUNDS + 1),
    ],
)
def test_only_one_event_between_named_players_has_a_crosstable(games):
    assert crosstable(games) is None
