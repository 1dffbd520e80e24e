"""Trucking Game positions, reached by the rules alone, for tests to put on a table."""

from itertools import count
from random import Random

from quizapp.lessons.interface import AnswerMode, Move, MoveContext, Skill
from quizapp.lessons.registry import GAMES
from quizapp.lessons.trucking.state import TruckingSettings

LESSON = GAMES["trucking"]
SEATS = 3


def of_game(seed, **options):
    """Every position of one game. Its players are sensible, but now and then do anything."""
    usual = {"discs": 2, "everyone_answers": True, "profit_questions": True}
    rng = Random(seed)
    context = MoveContext(0, rng)
    state = LESSON.set_up(TruckingSettings(SEATS, **usual | options), SEATS, context)
    yield state.shared
    while not LESSON.is_over(state.shared):
        seat = rng.choice([seat for seat in range(SEATS) if LESSON.prompts(state, seat)])
        move = LESSON.bot(state, seat, rng)
        prompt = LESSON.prompts(state, seat)[0]
        offer = rng.choice(prompt.offers)
        if offer.values and rng.random() < 0.2:
            move = Move(seat, prompt.id, offer.action, str(rng.choice(offer.values)))
        state = LESSON.play(state, move, context).after(state)
        yield state.shared


def of_many_games(games):
    for seed in range(games):
        way = AnswerMode.TYPED if seed % 2 else AnswerMode.CHOICE
        yield from of_game(seed, way=way, everyone_answers=seed % 3 > 0)


def first(wanted, **options):
    return next(table for seed in count() for table in of_game(seed, **options) if wanted(table))


def at_stage(stage):
    """With no question open."""
    return first(lambda table: table.game.stage == stage and not table.asked)


def capital_asked_of_all(**options):
    return first(lambda table: len(table.asked) == SEATS, **options)


def profit_asked():
    return first(lambda table: [a.question.skill for a in table.asked] == [Skill.MONEY])


def one_of_each(tables, features):
    """The positions that show a feature which no earlier one did."""
    seen = set()
    for table in tables:
        if new := set(features(table)) - seen:
            seen |= new
            yield table
