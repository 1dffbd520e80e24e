"""Scoring a round, and what its tries are worth as marks."""

from random import Random

import pytest

from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode, MoveContext, Refusal, Verdict
from quizapp.lessons.solo_games import judging
from quizapp.lessons.solo_games.lesson import SOLO_GAMES, hand_in
from quizapp.lessons.solo_games.state import Result, Round, Try, Variant
from tests.support.solo_games import tries_of

APART = ("FL", "ME", "OH", "OR", "TX", "UT")
"""No two of them touch."""


def tries(script, among=()):
    return tuple(Try(*one, among=among) for one in tries_of(script))


def marks_of(key, variant, made, postals=APART):
    game, context = SOLO_GAMES[key], MoveContext(0, Random(0))
    state = game.set_up(Round(Variant(variant), postals, began_at=100), 1, context)
    return {mark.question.postal: mark for mark in game.play(state, hand_in(made), context).marks}


def choices_in(marks):
    return {postal: len(mark.question.choices) for postal, mark in marks.items()}


def test_only_a_first_try_is_right():
    result = judging.judge(APART, tries("FL:GA FL:AL FL ME OH OR TX UT"))
    assert (result, result.percent) == (Result(5, 6, 16000, complete=True), 83)


def test_a_round_that_was_left_is_scored_but_is_never_a_best():
    result = judging.judge(APART, tries("FL ME OH:IN"))
    assert result == Result(2, 6, 6000, complete=False)
    assert not result.beats(None)


def test_accuracy_comes_first_and_time_only_breaks_a_tie():
    best = Result(5, 6, 30_000, True)
    rounds = [(6, 99_000), (5, 29_999), (5, 30_000), (4, 1000)]
    assert [Result(n, 6, ms, True).beats(best) for n, ms in rounds] == [True, True, False, False]


@pytest.mark.parametrize(
    "made",
    [
        (),
        tries("GA"),
        tries("FL FL"),
        tries("FL FL:GA"),
        tries("FL:DC"),
        tries("FL:GA " * 7),
        (Try("FL", "FL", 5000), Try("ME", "ME", 4999)),
        (Try("FL", "GA", -1),),
        (Try("FL", "FL", judging.MAX_MS + 1),),
        tuple(Try(postal, postal, 99 * n) for n, postal in enumerate(APART, 1)),
        tries("FL", among=("ME", "OH")),
        tries("FL", among=("FL", "FL")),
        tries("FL", among=("FL", "??")),
        tries("FL", among=("FL", *list(states())[-8:])),
    ],
)
def test_tries_that_no_game_could_make_are_refused(made):
    with pytest.raises(Refusal, match="round_impossible"):
        judging.judge(APART, made)


def test_map_run_is_recall_until_few_are_left_and_the_last_is_a_choice_of_one():
    marks = marks_of("map-run", "states", tries("FL ME OH OR TX UT"))
    assert choices_in(marks) == {"FL": 0, "ME": 0, "OH": 4, "OR": 3, "TX": 2, "UT": 1}
    assert (marks["FL"].question.way, marks["FL"].at) == (AnswerMode.MAP, 102)
    assert marks["TX"].question.choices == ("Texas", "Utah")


def test_a_miss_is_marked_once_and_the_state_that_it_named_is_given_away():
    marks = marks_of("map-run", "states", tries("FL:ME FL:GA FL ME OH"))
    found = {postal: (mark.given, mark.verdict) for postal, mark in marks.items()}
    right = {"ME": ("Maine", Verdict.RIGHT), "OH": ("Ohio", Verdict.RIGHT)}
    assert found == {"FL": ("Maine", Verdict.WRONG), **right}
    assert choices_in(marks) == {"FL": 0, "ME": 1, "OH": 4}


def test_a_capital_that_names_its_state_is_given_away_on_the_map():
    marks = marks_of("map-run", "capitals", tries("OK FL"), ("OK", *APART))
    assert choices_in(marks) == {"OK": 1, "FL": 0}
    assert marks["OK"].question.values == ("Oklahoma City",)
    assert marks_of("map-run", "capitals", tries("OK:TX OK"), ("OK", *APART)) == {}


@pytest.mark.parametrize(
    ("key", "variant"), [(key, one) for key, game in SOLO_GAMES.items() for one in game.variants]
)
def test_a_perfect_round_has_a_right_mark_for_every_state(key, variant):
    spare = {postal: "OH" if postal == "TX" else "TX" for postal in states()}
    made = tuple(
        one._replace(among=(one.state, spare[one.state])) if key == "match" else one
        for one in tries(" ".join(states()))
    )
    marks = marks_of(key, variant, made, tuple(states()))
    assert {p: mark.verdict for p, mark in marks.items()} == dict.fromkeys(states(), Verdict.RIGHT)


def test_a_piece_is_a_choice_wherever_an_outline_or_a_neighbor_shows_its_shape():
    postals, made = ("GA", *APART), tries("FL GA ME")
    assert choices_in(marks_of("jigsaw", "outlines", made, postals)) == {"FL": 4, "GA": 4, "ME": 4}
    assert choices_in(marks_of("jigsaw", "blank", made, postals)) == {"FL": 0, "GA": 4, "ME": 0}


@pytest.mark.parametrize("variant", ["outlines", "blank"])
def test_no_drop_is_ever_wrong(variant):
    marks = marks_of("jigsaw", variant, tries("FL:GA FL ME: ME OH:CA OH"))
    assert {postal: mark.verdict for postal, mark in marks.items()} == {"OH": Verdict.UNANSWERED}


def test_a_pair_is_a_choice_among_the_cards_on_the_board():
    made = (Try("FL", "GA", 1000, ("FL", "GA", "ME")), Try("FL", "FL", 2000), Try("ME", "ME", 3000))
    (mark,) = marks_of("match", "capitals", made).values()
    assert mark.question.choices == ("Atlanta", "Augusta", "Tallahassee")
    assert (mark.question.answer, mark.given) == ("Tallahassee", "Atlanta")
    assert choices_in(marks_of("match", "abbreviations", tries("FL", among=("FL",)))) == {"FL": 1}
