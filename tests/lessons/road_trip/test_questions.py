"""What a child is asked, and what their answers are worth."""

from collections import Counter
from dataclasses import replace

import msgspec
import pytest

from quizapp.geography import states
from quizapp.lessons.interface import (
    Accommodations,
    AnswerMode,
    Move,
    Role,
    Skill,
    Verdict,
)
from quizapp.lessons.own_pace import Arrival
from quizapp.lessons.practice.record import UNIT_SKILLS
from quizapp.lessons.road_trip.state import Result
from tests.lessons.refusals import refused
from tests.lessons.road_trip.ride import LESSON, Ride, knowing, started, value_for

PLAINS = ("ND", "SD", "NE", "KS", "OK", "TX", "MN", "IA", "MO", "AR", "LA", "CO")


def topic(question):
    return question.postal, question.skill


def miss_and_wait_for_it(ride, after=5):
    """Miss a question, and answer the next ones right. Returns how many came between."""
    missed, between = topic(ride.answer(0, right=False, after=after).question), 0
    while topic(ride.question(0)) != missed:
        ride.answer(0, after=2)
        between += 1
    return between


def test_r1_questions_are_on_the_chosen_states_and_skills():
    ride = started(states=PLAINS[:3], skills=(Skill.CAPITAL, Skill.LOCATION))
    asked = {topic(ride.answer(0).question) for _ in range(30)}
    assert asked == {(p, s) for p in PLAINS[:3] for s in (Skill.CAPITAL, Skill.LOCATION)}


def test_r1_each_child_is_asked_their_own_weak_spots_first():
    def weak_at(skill):
        return Arrival({(p, s): float(s is not skill) for p in PLAINS for s in UNIT_SKILLS})

    ride = Ride(states=PLAINS)
    seats = {skill: ride.join(arrival=weak_at(skill)) for skill in UNIT_SKILLS}
    ride.teacher("next")
    for skill, seat in seats.items():
        asked = Counter(ride.answer(seat).question.skill for _ in range(10))
        assert asked[skill] >= 8


def test_r1_what_is_due_for_review_comes_before_what_is_as_strong():
    ride = Ride(states=PLAINS)
    due = tuple((postal, Skill.CAPITAL) for postal in PLAINS)
    seats = [ride.join(arrival=replace(knowing(1), due=due)) for _ in range(20)]
    ride.teacher("next")
    assert sum(ride.question(seat).skill is Skill.CAPITAL for seat in seats) >= 16


def test_r1_neighbors_with_the_same_record_get_different_questions():
    ride = started(children=6)
    assert len({topic(ride.question(seat)) for seat in range(6)}) >= 5


@pytest.mark.parametrize(
    ("strength", "ways"),
    [(0, {"choice"}), (0.25, {"map"}), (1, {"map", "typed"})],
)
def test_r2_a_stronger_topic_is_asked_in_a_harder_way(strength, ways):
    ride = started(children=12, arrival=knowing(strength), skills=(Skill.LOCATION,))
    assert {ride.question(seat).way for seat in range(12)} == ways


def test_r2_a_right_answer_goes_up_a_rung_and_a_miss_goes_down_one():
    ride = started(states=("OH",), skills=(Skill.LOCATION,))
    ways = [ride.answer(0, right).question.way for right in (True, False, True, True, True)]
    assert ways == ["choice", "map", "choice", "choice", "map"]
    while ride.question(0).way is not AnswerMode.TYPED:
        ride.answer(0)
    ride.answer(0, right=False)
    assert ride.question(0).way is AnswerMode.MAP


def test_r2_only_a_strong_topic_is_also_asked_by_its_shape_its_neighbors_or_backward():
    def kinds(strength):
        ride = started(children=100, arrival=knowing(strength), states=PLAINS)
        return {(q.code, q.way) for q in map(ride.question, range(100))}

    assert {code for code, _ in kinds(0)} == {"position", "name_capital", "abbreviation"}
    assert {code for code, way in kinds(1) if way is AnswerMode.TYPED} >= {
        "outline",
        "neighbours",
        "capital",
        "abbreviated",
    }


def test_r3_a_miss_comes_back_after_three_questions_and_a_second_miss_after_six():
    ride = started()
    assert [miss_and_wait_for_it(ride), miss_and_wait_for_it(ride)] == [3, 6]


def test_r3_the_answer_to_a_miss_stays_on_show_until_the_child_goes_on():
    ride = started()
    missed = ride.answer(0, right=False)
    ride.wait(20)
    assert (ride.view(0).question, ride.view(0).last) == (None, missed)
    ride.answer(0)
    assert ride.view(0).question is not None


def test_r4_every_answer_is_one_mark_and_changes_only_its_own_seat():
    ride = started(children=2)
    for right in (True, False, True):
        outcome = ride.do(1, "answer", value_for(ride.question(1), right))
        assert (outcome.shared, list(outcome.seats), outcome.events) == (None, [1], ())
    assert [(m.seat, m.item, m.verdict) for m in ride.marks] == [
        (1, 1, Verdict.RIGHT),
        (1, 2, Verdict.WRONG),
        (1, 3, Verdict.RIGHT),
    ]


def test_r4_an_answer_that_was_on_its_way_at_the_end_is_marked_once_and_moves_nothing():
    ride = started()
    value, prompt = value_for(ride.question(0), True), ride.view(0).prompt
    ride.teacher("end")
    with refused("over"):
        ride.play(Move(0, prompt, "answer", value))
    assert ride.marks == []
    late = Move(0, f"late-{prompt}", "late", value)
    assert ride.play(late).shared is None
    with refused("over"):
        ride.play(late)
    assert [mark.verdict for mark in ride.marks] == [Verdict.RIGHT]


def test_r4_fewer_choices_are_all_that_is_shown_offered_and_marked():
    ride = started(accommodations=Accommodations(fewer_choices=True))
    kept = ride.question(0).choices
    assert len(kept) == 2
    assert ride.view(0).question.choices == kept
    with refused("not_offered"):
        ride.do(0, "answer", min({*ride.state.seats[0].question.choices} - {*kept}))
    ride.answer(0)
    assert ride.marks[0].question.choices == kept


@pytest.mark.parametrize(
    ("typed", "accommodations", "verdict"),
    [
        ("Pensylvania", Accommodations(), Verdict.WRONG),
        ("Pensylvania", Accommodations(any_spelling=True), Verdict.RIGHT),
        ("Pensilvania", Accommodations(language="es"), Verdict.RIGHT),
    ],
)
def test_r4_typed_answers_follow_the_childs_spelling_and_language(typed, accommodations, verdict):
    settings = {"states": ("PA",), "skills": (Skill.LOCATION,), "spelling_counts": True}
    ride = started(arrival=knowing(1), accommodations=accommodations, **settings)
    while ride.question(0).way is not AnswerMode.TYPED:
        ride.answer(0)
    with refused("answer_empty"):
        ride.do(0, "answer", " ")
    assert ride.do(0, "answer", typed).marks[0].verdict is verdict


@pytest.mark.parametrize(("strength", "first", "second"), [(0, 7, 8), (1, 4, 5)])
def test_r5_a_miss_put_right_is_worth_one_more_than_its_first_try(strength, first, second):
    ride = started(arrival=knowing(strength))
    ride.answer(0)
    assert ride.view(0).fuel_won == first
    miss_and_wait_for_it(ride)
    miss_and_wait_for_it(ride)  # Missing it again adds nothing.
    assert ride.view(0).second_try
    assert ride.answer(0).result is Result.PUT_RIGHT
    assert (ride.view(0).fuel_won, ride.view(0).put_right) == (second, 1)


@pytest.mark.parametrize("strength", [0, 1])
def test_r5_no_pattern_of_misses_earns_as_much_as_being_right(strength):
    def earned(pattern):
        ride = started(arrival=knowing(strength), states=("OH",), skills=(Skill.CAPITAL,))
        for turn in range(5):
            ride.answer(0, right=not pattern >> turn & 1, after=2)
        return ride.view(0).fuel

    assert earned(0) > max(map(earned, range(1, 2**5)))


def test_r6_a_guess_earns_nothing_even_when_lucky_until_the_child_slows_down():
    ride = started()
    turns = [(True, 1), (False, 1.9), (True, 1.9), (True, 0.5), (True, 2)]
    results = [ride.answer(0, right, after).result for right, after in turns]
    assert results[1:4] == [Result.GUESSED, Result.LUCKY, Result.LUCKY]
    assert [won > 0 for won in ride.state.seats[0].tank] == [True, False, False, False, True]
    assert [mark.verdict is Verdict.RIGHT for mark in ride.marks] == [r for r, _ in turns]


def test_r6_i_dont_know_is_a_miss_however_quick_and_is_marked_unanswered():
    ride = started()
    skipped = ride.question(0)
    (mark,) = ride.do(0, "skip").marks
    assert (mark.verdict, mark.given, ride.view(0).fuel_won) == (Verdict.UNANSWERED, "", 0)
    for _ in range(3):
        ride.answer(0)
    assert (topic(ride.question(0)), ride.view(0).second_try) == (topic(skipped), True)


def test_r6_a_guess_leaves_no_miss_to_put_right():
    ride = started()
    miss_and_wait_for_it(ride, after=1)
    assert not ride.view(0).second_try
    assert (ride.answer(0).result, ride.view(0).fuel_won) == (Result.RIGHT, 4)


def test_r6_an_answer_that_waited_for_the_wifi_earns_as_usual_and_repeats_earn_nothing():
    ride = started()
    move = Move(0, "question-1", "answer", value_for(ride.question(0), True))
    ride.wait(100)
    ride.play(move)
    with refused("stale"):
        ride.play(move)
    assert (ride.view(0).fuel, len(ride.marks)) == (7, 1)


def test_r19_only_the_teacher_is_told_who_is_idle_guessing_or_stuck():
    ride = started(children=4)
    for _ in range(4):
        ride.answer(1, right=False, after=0)
        ride.answer(2, right=False, after=2)
        ride.answer(3, after=2)
    drivers = ride.view(Role.TEACHER).drivers
    assert [drivers[seat].flag for seat in range(4)] == ["idle", "guessing", "stuck", ""]
    assert [drivers[seat].right for seat in range(4)] == [0, 0, 0, 4]


def test_r19_no_other_screen_tells_which_child_of_a_team_was_right():
    def seen_when(right):
        ride = started(children=3, skills=(Skill.LOCATION,))
        ride.question(1)
        ride.answer(0, right == 0, after=2)
        ride.answer(1, right == 1, after=0)
        ride.wait(36)
        return ride.view(), ride.view(2), LESSON.points(ride.state)

    assert seen_when(0) == seen_when(1)
    assert seen_when(0)[0].trucks[0].stars > 0


def test_a_forgotten_child_leaves_only_a_count_and_their_team_keeps_its_stars():
    ride = started(arrival=knowing(0.25))
    for turn in range(12):
        ride.answer(0, right=turn != 10)
    after = LESSON.forget(ride.state, 0).after(ride.state)
    assert after.seats[0] == LESSON.seat_type(answered=12)
    assert LESSON.points(after) == LESSON.points(ride.state) != {0: 0}


def test_a_seat_stays_small_after_twenty_minutes_of_quick_answers():
    ride = started(arrival=knowing(0.5), minutes=20, teams=2)
    while ride.answer(0, right=ride.rng.random() < 0.7, after=3):
        pass
    assert len({mark.question.postal for mark in ride.marks}) > len(states()) * 0.8
    assert len(msgspec.json.encode(ride.state.seats[0])) < 3500
