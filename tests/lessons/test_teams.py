"""Dealing and scoring teams, and a seeded simulation of their chances."""

from collections import Counter
from random import Random

import pytest

from quizapp.lessons import teams
from quizapp.lessons.teams import LOOKS, Lineup, Share
from tests.lessons.refusals import refused


def sizes(lineup, here):
    found = Counter(lineup.team_of[seat] for seat in here)
    return [found[team] for team in range(lineup.count)]


def test_no_two_teams_share_a_name_a_color_a_shape_or_a_picture():
    assert all(len(set(column)) == len(LOOKS) for column in zip(*LOOKS, strict=True))


@pytest.mark.parametrize("count", [-1, 1, 7])
def test_there_are_two_to_six_teams_or_none(count):
    with refused("not_offered"):
        teams.new_lineup(count)


def test_g1_joining_shuffling_and_evening_spread_those_who_are_here():
    rng = Random(0)
    for _ in range(100):
        lineup, seats = teams.new_lineup(rng.randint(2, 6)), range(rng.randint(1, 32))
        for seat in seats:
            lineup = teams.joined(lineup, seat, range(seat), rng)
        here = rng.sample(seats, rng.randint(1, len(seats)))
        evened = teams.evened(lineup, here)
        for dealt, among in (
            (lineup, seats),
            (teams.shuffled(lineup, here, rng), here),
            (evened, here),
        ):
            assert max(sizes(dealt, among)) - min(sizes(dealt, among)) <= 1
            assert dealt.team_of.keys() == set(seats)
        surplus = sum(
            max(0, a - b) for a, b in zip(sizes(lineup, here), sizes(evened, here), strict=True)
        )
        assert sum(evened.team_of[seat] != lineup.team_of[seat] for seat in seats) == surplus


def test_g1_a_latecomer_joins_the_team_with_the_fewest_here_not_the_fewest_listed():
    lineup = Lineup(("", ""), {0: 0, 1: 0, 2: 0, 3: 1, 4: 1})
    assert teams.joined(lineup, 5, {0, 3, 4}, Random(0)).team_of[5] == 0


def test_g1_arranged_teams_are_never_evened():
    lineup = Lineup(("", ""), dict.fromkeys(range(5), 0), arranged=True)
    assert teams.evened(lineup, range(5)) == lineup


def test_g2_a_team_scores_its_share_whatever_its_size():
    assert teams.scores([Share(3, 4), Share(6, 8), Share(5, 5), Share(0, 6)]) == [0.75, 0.75, 1, 0]


def test_g3_a_team_with_nobody_there_gets_the_classs_share_and_a_tiny_one_part_of_it():
    big, nobody, alone = teams.scores([Share(4, 8), Share(0, 0), Share(1, 1)])
    assert (big, nobody) == (0.5, 5 / 9)
    assert alone == pytest.approx((1 + 5 / 9) / 2)


def test_g4_ties_share_the_place():
    assert teams.places([300, 450, 300, 10]) == [2, 1, 2, 4]


def chances(team_sizes, score, quizzes=2000):
    """Each team's share of the wins, over ten-question quizzes. A tie is split.

    Children know from 40% to 95%, questions differ by 20 points either way, and a child is away
    for one question in twenty.
    """
    rng, wins = Random(1), [0.0] * len(team_sizes)
    for _ in range(quizzes):
        children = [[rng.uniform(0.4, 0.95) for _ in range(size)] for size in team_sizes]
        rounds = []
        for _ in range(10):
            ease = rng.uniform(-0.2, 0.2)
            answers = [
                [rng.random() < knows + ease for knows in team if rng.random() > 0.05]
                for team in children
            ]
            rounds.append(score([Share(sum(each), len(each)) for each in answers]))
        places = teams.places(round(100 * sum(each)) for each in zip(*rounds, strict=True))
        for team, place in enumerate(places):
            wins[team] += (place == 1) / places.count(1) / quizzes
    return wins


def unfairness(wins):
    return max(abs(share - 1 / len(wins)) for share in wins)


def by_totals(counts):
    return [count.right for count in counts]


def by_plain_shares(counts):
    return [count.right / count.asked if count.asked else 0.675 for count in counts]


UNEVEN = [(3, 9), (4, 5, 6, 7), (4, 5, 5, 5, 5, 6), (2, 5, 8), (3, 6, 6, 6), (1, 6, 6, 6)]
TOLERANCE = 0.07


@pytest.mark.slow
@pytest.mark.parametrize("team_sizes", UNEVEN, ids=str)
def test_g2_uneven_teams_have_even_chances_which_totals_would_not_give(team_sizes):
    ours, totals = chances(team_sizes, teams.scores), chances(team_sizes, by_totals, 300)
    print(team_sizes, *([round(100 * share) for share in wins] for wins in (ours, totals)))
    assert unfairness(ours) < TOLERANCE < unfairness(totals) / 3


@pytest.mark.slow
def test_g3_a_plain_share_would_favor_a_team_of_one():
    plain = chances((1, 6, 6, 6), by_plain_shares)
    print([round(100 * share) for share in plain])
    assert plain[0] > 1 / 4 + TOLERANCE
