"""What holds after every move of seeded games."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise, product
from random import Random

import msgspec
import pytest

from quizapp.geography import roads, states
from quizapp.lessons.interface import AnswerMode, Skill
from quizapp.lessons.table.simulation import simulate
from quizapp.lessons.table.state import FACT
from quizapp.lessons.trucking.pieces import DIAL, START_MONEY
from quizapp.lessons.trucking.state import Stage, TruckingSettings
from tests.lessons.table.driver import at_random, sensibly
from tests.lessons.trucking.positions import LESSON, TEACHING, Road
from tests.support.slow import sampled

SIZES = list(product((2, 3, 4), (2, 3, 4)))
STYLES = pytest.mark.parametrize("style", [sensibly, at_random])


def check_pieces(game, first):
    cargoes = [truck.cargo for truck in game.trucks if truck.cargo]
    gone = [haul.cargo for truck in game.trucks for haul in truck.hauls if not haul.swiped]
    owners = Counter(disc.owner for disc in (*game.discs, *cargoes, *gone))
    assert owners == Counter(disc.owner for disc in first.discs)
    assert set(game.discs) <= set(first.discs)
    cards = [*game.deck, *(d.at for d in first.discs), *(c.destination for c in cargoes)]
    assert sorted(cards) == sorted(states())


def check_ledgers(game, start=START_MONEY):
    for truck in game.trucks:
        profits = sum(haul.sold - haul.cargo.paid for haul in truck.hauls)
        assert start + profits + truck.from_buyers - truck.fees == truck.worth
        assert truck.money >= 0


@STYLES
@pytest.mark.parametrize("start", sampled([300_00, START_MONEY], 2), ids=["poor", "rich"])
@pytest.mark.parametrize(("players", "discs"), SIZES)
def test_discs_cards_and_money_are_accounted_for_and_the_game_ends(players, discs, start, style):
    road = Road(f"{players}{discs}{start}", players=players, discs=discs, **TEACHING)
    road.game = replace(road.game, trucks=tuple(replace(t, money=start) for t in road.game.trucks))
    first = before = road.game
    for move in road.play_out(style):
        game = road.game
        check_pieces(game, first)
        check_ledgers(game, start)
        to_the_bank = before.stage is Stage.RESELL and move.action != "answer"
        added = sum(t.money for t in game.trucks) - sum(t.money for t in before.trucks)
        assert added == (DIAL[game.dial].sell if to_the_bank else 0)
        before = game
    assert (road.game.discs_left, road.table.asked) == (0, ())
    assert all(b in roads.links(a) for t in road.game.trucks for a, b in pairwise(t.route))


@pytest.mark.parametrize("seed", range(3))
def test_a_bot_can_take_over_from_any_position_and_no_prompt_comes_back(seed):
    road, answered = Road(seed, players=3, discs=2, **TEACHING), set()
    for move in road.play_out(lambda *both: both[1].choice([sensibly, at_random])(*both)):
        assert (move.by, move.prompt) not in answered
        answered.add((move.by, move.prompt))
    assert road.view(0).played_out


def mostly_sensibly(road, rng):
    """Some questions beside the play stay open for a few moves."""
    return (sensibly if rng.random() < 0.8 else at_random)(road, rng)


@pytest.mark.parametrize("seed", range(3))
def test_t16_no_view_holds_the_capitals_while_any_is_being_asked(seed):
    road, hidden = Road(seed, discs=2, way=AnswerMode.TYPED, **TEACHING), 0
    for _ in road.play_out(mostly_sensibly):
        thinking = [asked for asked in road.table.asked if asked.question.skill is Skill.CAPITAL]
        hidden += bool(thinking)
        for view in road.views():
            assert len(view.game.capitals) == (0 if thinking else 50)
            assert not (thinking and any(beat.event.code == FACT for beat in view.beats))
        for asked in thinking:
            assert repr(asked.question.answer) not in repr(road.view(asked.seat))
    assert hidden >= 8


def test_the_order_of_the_deck_changes_no_view():
    road, rng = Road(discs=2, **TEACHING), Random(0)
    for _ in road.play_out(mostly_sensibly):
        game, seen = road.game, road.views()
        road.game = replace(game, deck=tuple(rng.sample(game.deck, len(game.deck))))
        assert road.game != game
        assert road.views() == seen
        road.game = game


def test_every_position_survives_being_stored():
    road = Road(discs=2, **TEACHING)
    for _ in road.play_out(mostly_sensibly):
        stored = msgspec.json.encode(road.table)
        assert msgspec.json.decode(stored, type=LESSON.shared_type) == road.table


@pytest.mark.parametrize(("players", "turns"), sampled([(2, 28), (3, 41), (4, 55)], 3))
def test_sensible_play_takes_about_as_many_turns_as_the_rules_say(players, turns):
    summary = simulate(LESSON, TruckingSettings(players=players), games=31, seed=1)
    assert summary.finished == 31
    assert summary.median_turns == pytest.approx(turns, rel=0.1)
