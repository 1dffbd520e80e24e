"""What answers from the solo games do to a record, and to the practice that is planned from it."""

from dataclasses import replace
from datetime import date

from quizapp.geography import states
from quizapp.lessons.interface import Skill, Verdict
from quizapp.lessons.practice import planning
from quizapp.lessons.practice.cards import Card, Metal
from quizapp.lessons.practice.memory import FULL_STRENGTH, RECALLED, Evidence, remember
from quizapp.lessons.practice.record import UNIT_SKILLS, Level, Record
from quizapp.lessons.practice.syllabus import Syllabus, Week
from tests.support.learner import NO_UNIT

TODAY = date(2030, 1, 10)
DAY = TODAY.toordinal()
RIGHT, WRONG = Verdict.RIGHT, Verdict.WRONG
WEEK = Syllabus(NO_UNIT.groups, Week(frozenset({"ME", "VT"}), frozenset({"TX", "OK"}), 3))


def played(verdict, days_ago=0, choices=0):
    return Evidence(DAY - days_ago, verdict, choices, in_practice=True, in_game=True)


def everywhere(*answers):
    return Record.of({(p, s): remember(p, answers) for p in states() for s in UNIT_SKILLS})


def test_misses_leave_new_states_new():
    assert everywhere(played(WRONG), played(Verdict.UNANSWERED)) == Record()


def test_practice_still_teaches_what_has_only_been_played():
    record = everywhere(played(RIGHT, days_ago=9), played(WRONG))
    assert record.level("ME") is Level.LEARNING
    assert record.unmet(states()) == set(states())
    for syllabus in (NO_UNIT, WEEK):
        assert planning.plan(record, TODAY, syllabus) == planning.plan(Record(), TODAY, syllabus)


def test_a_lucky_pair_does_not_make_up_for_a_missed_pre_test():
    record = everywhere(Evidence(DAY - 1, WRONG), played(RIGHT, choices=2))
    assert record.unmet_skills("ME") == list(UNIT_SKILLS)


def test_recall_on_two_days_masters_a_state_which_then_needs_no_teaching():
    record = everywhere(played(RIGHT, days_ago=1), played(RIGHT))
    assert (record.level("ME"), record.unmet(states())) == (Level.MASTERED, set())


def test_playing_again_on_one_day_adds_nothing_and_a_shown_answer_earns_half():
    assert remember("ME", [played(RIGHT)] * 9).strength == RECALLED
    assert remember("ME", [played(WRONG), *[played(RIGHT)] * 9]).strength == RECALLED // 2


def test_choices_in_games_stop_halfway_and_take_nothing_away():
    choosing = [played(RIGHT, days_ago, choices=4) for days_ago in range(9, 0, -1)]
    assert remember("ME", choosing).strength == RECALLED
    mastered = [Evidence(DAY - 20, RIGHT), Evidence(DAY - 19, RIGHT)]
    assert remember("ME", mastered + choosing).strength == FULL_STRENGTH


def test_a_day_of_games_halves_a_state_only_once():
    mastered = [Evidence(DAY - 2, RIGHT), Evidence(DAY - 1, RIGHT)]
    record = everywhere(*mastered, *[played(WRONG)] * 5)
    assert record.strength("ME", Skill.LOCATION) == FULL_STRENGTH // 2


def test_an_answer_that_was_given_away_wins_the_card_and_never_any_strength():
    record = everywhere(*(played(RIGHT, days_ago, choices=1) for days_ago in range(9, 0, -1)))
    card = Card.of(record, "ME")
    assert (card.metal, card.points, record.own_levels()["ME"]) == (Metal.BRONZE, 0, Level.LEARNING)
    assert planning.plan(record, TODAY, WEEK) == planning.plan(Record(), TODAY, WEEK)


def test_an_answer_that_was_given_away_moves_no_review_before_it_or_after():
    real, free = [Evidence(DAY - 5, RIGHT), Evidence(DAY - 2, WRONG)], played(RIGHT, 6, choices=1)
    plain = remember("ME", real)
    for answers in ([free, *real], [*real, played(RIGHT, choices=1)]):
        memory = replace(remember("ME", answers), asked_in_games=0, right_in_games=0)
        assert memory.strength == plain.strength
        assert replace(memory, asked=2, right=1, strengths=plain.strengths) == plain
