"""What wins a card, what raises it, and what cannot take it away."""

from random import Random

import pytest
from sqlalchemy import select

from quizapp.core import clock, excusals
from quizapp.core.database import db
from quizapp.core.models import ClassSession
from quizapp.features.album import cards, rewards
from quizapp.features.merging import operations as merging
from quizapp.features.own_games import operations as own_games
from quizapp.features.practice import records
from quizapp.features.privacy import retention
from quizapp.lessons.interface import Skill, Verdict
from quizapp.lessons.practice.cards import Card, Metal
from quizapp.lessons.practice.record import SKILLS, Level
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.stored_games import Game, settings, sharing
from tests.support.stored_marks import DAY, NOON, correct, lesson, mark, session_of

BOTH = [("TX", Skill.LOCATION), ("TX", Skill.CAPITAL)]


def texas(student):
    return cards.of_student(student).cards["TX"]


def excuse(student, session_id):
    excusals.excuse(db.session.get_one(ClassSession, session_id), student, True)


@pytest.mark.parametrize(
    ("topic", "verdict", "won", "stars"),
    [
        (("TX", Skill.FACTS), Verdict.RIGHT, ["TX"], 0),
        (("TX", Skill.ABBREVIATION), Verdict.HALF, ["TX"], 0),
        (("TX", Skill.OWN), Verdict.RIGHT, ["TX"], 0),
        (("", Skill.LAND_AND_WATER), Verdict.RIGHT, [], 1),
        (("TX", Skill.MONEY), Verdict.RIGHT, [], 0),
        (("TX", Skill.CAPITAL), Verdict.WRONG, [], 0),
    ],
)
def test_one_right_answer_about_a_state_wins_its_card(ava, topic, verdict, won, stars):
    mark(ava, topic=topic, verdict=verdict)
    album = cards.of_student(ava)
    assert ([card.postal for card in album.won], album.stars) == (won, stars)
    assert album.right == len(won) + stars


def test_a_card_rises_with_mastery_and_stays_up_after_misses_on_the_same_day(ava):
    seen = []
    for topics, day in ((BOTH[:1], 0), (BOTH[1:], 0), (BOTH, 1)):
        lesson(ava, topics, NOON + day * DAY)
        seen.append((texas(ava).metal, records.of_student(ava).level("TX")))
    assert seen == [
        (Metal.BRONZE, Level.LEARNING),
        (Metal.SILVER, Level.ALMOST),
        (Metal.GOLD, Level.MASTERED),
    ]
    lesson(ava, BOTH * 4, NOON + DAY + 60, Verdict.WRONG)
    assert (texas(ava).metal, records.of_student(ava).level("TX")) == (Metal.GOLD, Level.LEARNING)


def test_a_card_follows_a_correction_but_outlasts_a_thrown_out_question(ava):
    made, seen = mark(ava, verdict=Verdict.WRONG), []
    for verdict in ("right", "thrown_out", "wrong", "thrown_out", "right", "away"):
        correct(made, verdict)
        seen.append(texas(ava).right)
    assert seen == [1, 1, 0, 0, 1, 0]


def test_the_quiz_that_said_you_win_keeps_its_word_when_the_question_is_thrown_out(quiz, ava):
    postal = quiz.shared.question(1).postal
    quiz.answer(ava, quiz.key)
    quiz.teacher("reveal")
    quiz.review(1, "throw_out")
    assert records.of_student(ava).memories == {}
    assert cards.of_student(ava).won == [Card(postal, right=1, capital=4)]


def test_an_excused_lesson_keeps_its_metal(ava):
    first, _ = lesson(ava, BOTH), lesson(ava, BOTH, NOON + DAY)
    excuse(ava, first)
    assert records.of_student(ava).level("TX") is Level.ALMOST
    assert texas(ava) == Card("TX", right=4, place=8, capital=8)


def test_deleting_old_results_leaves_the_album_as_it_was(teacher, ava, jose):
    now = clock.now()
    for day in (0, 1):
        lesson(ava, [*BOTH, ("", Skill.OWN)], now + day * DAY)
    lesson(jose, BOTH, now, Verdict.WRONG)
    recent = lesson(ava, BOTH[:1], now + 399 * DAY)
    before = cards.of_student(ava)
    with clock.shifted(400 * DAY):
        retention.delete_overdue(teacher, retention.overdue(teacher).fingerprint)
    assert db.session.scalars(select(ClassSession.id)).all() == [recent]
    assert cards.of_student(ava) == before
    assert (texas(ava), before.stars) == (Card("TX", right=5, place=8, capital=8), 2)
    assert cards.of_student(jose).won == []


def test_a_merge_keeps_the_best_of_both_albums(ava, jose):
    lesson(ava, BOTH, NOON + DAY, Verdict.WRONG)  # It falls between the days that made the gold.
    lesson(ava, [("OH", Skill.FACTS)])
    for day in (0, 2):
        lesson(jose, BOTH, NOON + day * DAY)
    merging.merge(ava, jose)
    assert cards.of_student(ava).won == [Card("OH", 1), Card("TX", 4, 8, 8)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_nothing_but_a_correction_lowers_a_card_and_every_right_answer_is_shown(ava, seed):
    rng, at, album = Random(seed), NOON, cards.of_student(ava)
    for _ in range(14):
        at += rng.choice((60, 60, DAY, 30 * DAY))
        made, right = None, set()
        for _ in range(3):
            topic = rng.choice(("TX", "OH")), rng.choice(SKILLS[:3])
            verdict = rng.choice((Verdict.RIGHT, Verdict.RIGHT, Verdict.WRONG))
            made = mark(ava, at, verdict, topic, rng.choice(((), tuple("abcd"))), beside=made)
            right |= {topic[0]} if verdict is Verdict.RIGHT else set()
        won = rewards.of_session(ava, session_of(made))
        assert {gain.after.postal for gain in won.gains} == right
        assert won.before == album
        if rng.random() < 0.2:
            excuse(ava, session_of(made))
        elif rng.random() < 0.2:
            correct(made, Verdict.THROWN_OUT)
        album = cards.of_student(ava)
        for was, now in ((won.before, won.after), (won.after, album)):
            for postal, card in was.cards.items():
                assert now.cards[postal].points >= card.points
                assert now.cards[postal].right >= card.right


@pytest.mark.slow
def test_each_child_at_a_shared_device_is_shown_their_own_cards(ava, jose):
    host = sharing(ava, jose)
    game = Game(own_games.start(host, "trucking", settings()).match.session)
    game.play_out()
    found = rewards.on_device(host, game.session)
    assert [each.student for each in found] == [ava, jose]
    for each in found:
        assert [gain.after for gain in each.gains if gain.has_new_metal]
        assert {gain.after for gain in each.gains} == {*cards.of_student(each.student).won}
