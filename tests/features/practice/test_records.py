"""The record, as stored marks feed it."""

from datetime import date, timedelta
from random import Random

import pytest
from sqlalchemy import delete, select, true

from quizapp.core import clock, marks, totals
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Correction, Excusal, Mark
from quizapp.features.practice import records
from quizapp.features.privacy import operations as erasing
from quizapp.lessons.interface import Skill, Verdict
from quizapp.lessons.practice.record import Level, Record
from tests.support.classroom import Quiz, count, statements
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.stored_marks import DAY, HOUR, NOON, TEXAS, correct, mark, session_of


@pytest.fixture(autouse=True)
def _in_utc(teacher):
    with write_transaction():
        teacher.time_zone = "UTC"


def level(student):
    return records.of_student(student).level(*TEXAS)


def test_a_state_missed_in_a_live_quiz_returns_sooner_than_one_that_was_known(school_class, ava):
    with clock.shifted(NOON - clock.now()):
        quiz = Quiz(school_class, count=2).begin(ava)
        known, missed = ((question.postal, Skill.CAPITAL) for question in quiz.shared.questions)
        quiz.answer(ava, quiz.key)
        quiz.teacher("reveal", "next")
        quiz.answer(ava, "Wobbleton")
        quiz.teacher("reveal")
        today = records.today(ava)
    assert count(records.StoredRecord) == 0  # No answer waited for the record.
    record = records.of_student(ava)
    assert today == date(2030, 9, 2)
    assert record.due(today) == record.due(today + timedelta(1)) == [missed]
    assert record.due(today + timedelta(2)) == [missed, known]
    quiz.review(2, "accept", "Wobbleton")
    assert records.of_student(ava).due(today) == []


@pytest.mark.parametrize("verdict", [Verdict.THROWN_OUT, Verdict.AWAY])
def test_a_mark_that_does_not_count_leaves_no_trace_until_it_is_put_back(ava, verdict):
    made = mark(ava)
    assert level(ava) is Level.ALMOST
    correct(made, verdict)
    assert level(ava) is Level.NEW
    correct(made, Verdict.RIGHT)
    assert level(ava) is Level.ALMOST


def test_excused_and_deleted_sessions_leave_the_record(ava):
    first, second = session_of(mark(ava)), session_of(mark(ava, NOON + DAY))
    assert level(ava) is Level.MASTERED
    with write_transaction():
        db.session.add(Excusal(session_id=first, student_id=ava.id))
    assert level(ava) is Level.ALMOST
    with write_transaction():
        erasing.drop_sessions([second])
    assert level(ava) is Level.NEW


def test_days_are_the_schools_own(teacher, ava):
    for hours in (11, 13):  # Either side of midnight in London, and one afternoon in Denver.
        mark(ava, NOON + hours * HOUR)
    assert level(ava) is Level.MASTERED
    with write_transaction():
        teacher.time_zone = "America/Denver"
    assert level(ava) is Level.ALMOST


def test_the_choices_that_were_offered_set_the_worth(school_class):
    for student, choices in zip(school_class.students, ("", "abcd", "ab"), strict=True):
        mark(student, choices=tuple(choices))
    found = records.of_students(school_class.students)
    assert [found[student.id].strength(*TEXAS) for student in school_class.students] == [4, 2, 1]


def test_money_and_questions_about_no_state_are_left_out(ava):
    for topic in (("TX", Skill.MONEY), ("", Skill.OWN), ("", Skill.FACTS)):
        mark(ava, topic=topic)
    assert records.of_student(ava).memories == {}


def test_marks_can_be_left_out_without_changing_what_the_teacher_sees(ava):
    mark(ava)
    mark(ava, topic=("TX", Skill.FACTS))
    before = records.of_student(ava)
    hidden = [mark(ava, NOON + DAY).id, mark(ava, topic=("OH", Skill.FACTS)).id]
    assert records.for_student(ava, Mark.id.in_(hidden)) == before
    assert level(ava) is Level.MASTERED


def test_a_class_that_is_caught_up_is_read_in_two_queries_with_no_write(school_class):
    for student in school_class.students:
        mark(student)
    records.of_students(school_class.students)
    assert records.today(school_class.students[0])  # Reads the rows that the write expired.
    with statements() as seen:
        records.of_students(school_class.students)
    assert [sql.split()[0] for sql, _ in seen] == ["SELECT"] * 2


def test_a_mark_that_is_committed_after_a_later_one_is_not_missed(ava):
    slow, _ = mark(ava), mark(ava, NOON + DAY)
    row = {column.name: getattr(slow, column.name) for column in Mark.__table__.columns}
    with write_transaction():
        db.session.delete(slow)
    assert level(ava) is Level.ALMOST
    with write_transaction():
        db.session.add(Mark(**row))
    assert level(ava) is Level.MASTERED


def test_a_deleted_student_takes_their_record_along(ava, jose):
    mark(ava), mark(jose)
    records.of_students([ava, jose])
    erasing.delete_student(ava)
    assert count(records.StoredRecord) == 1


def change_something(rng, students, now):
    student, made = rng.choice(students), db.session.scalars(select(Mark).order_by("id")).all()
    kind = rng.choice(["mark"] * 5 + ["correct"] * 3 + ["excuse", "count", "delete"])
    if kind == "mark" or not made:
        topic = rng.choice(["TX", "OH"]), rng.choice([Skill.CAPITAL, Skill.LOCATION])
        at = now - rng.choice([0, 0, 0, 2 * DAY])  # A clock may be set back.
        verdict = rng.choice([*Verdict, *[Verdict.RIGHT] * 4])
        mark(student, at, verdict, topic, tuple(rng.choice(["", "ab", "abcd"])), "Utah")
        return
    one = rng.choice(made)
    with write_transaction():
        if kind == "correct":
            correct(one, rng.choice(list(Verdict)))
        elif kind == "delete":
            db.session.execute(delete(Correction).filter_by(mark_id=one.id))
            db.session.delete(one)
        else:
            db.session.execute(delete(Excusal).filter_by(student_id=one.student_id))
            if kind == "excuse":
                db.session.add(Excusal(session_id=session_of(one), student_id=one.student_id))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_a_rebuilt_record_equals_the_live_one(ava, jose, seed):
    rng, seen, now = Random(seed), [], NOON
    for _ in range(8):
        for _ in range(10):
            now += rng.choice([0, HOUR, DAY])
            change_something(rng, [ava, jose], now)
            records.of_students(rng.sample([ava, jose], rng.randint(0, 2)))
        seen.append(records.of_students([ava, jose]))
        with write_transaction():
            db.session.execute(delete(records.StoredRecord))
        assert records.of_students([ava, jose]) == seen[-1]
    assert seen[0] != seen[-1]


@pytest.mark.slow
def test_the_record_that_a_student_sees_is_the_one_without_withheld_marks(ava, monkeypatch):
    rng, now, withheld, hidden_rounds = Random(1), NOON, (), 0
    monkeypatch.setattr(marks, "withheld_matches", lambda _student_id: withheld)
    for _ in range(40):
        now += rng.choice([0, HOUR, DAY])
        change_something(rng, [ava], now)
        if rng.random() < 0.2:
            matches = db.session.scalars(select(Mark.match_id).order_by(Mark.id)).all()
            withheld = tuple(rng.sample(matches, min(len(matches), rng.randint(0, 3))))
        secret = select(Mark).where(Mark.match_id.in_(withheld)).order_by(Mark.item.desc())
        if rng.random() < 0.3 and (going_on := db.session.scalar(secret)):
            mark(ava, now, topic=(rng.choice(["TX", "UT"]), Skill.CAPITAL), beside=going_on)
        whole = records.of_student(ava) if rng.random() < 0.5 else None
        seen, known = records.for_student(ava), marks.for_student(ava.id, every_attempt=True)
        topics = {(p, skill) for p in ("TX", "OH", "UT") for skill in Skill}
        assert seen == records.replayed(ava, Record(), topics, known)
        hidden_rounds += whole not in (None, seen)
    assert hidden_rounds


def test_withheld_topics_are_not_worked_out_again_at_each_visit(ava, monkeypatch):
    mark(ava)
    withheld = (mark(ava, NOON + DAY).match_id,)
    monkeypatch.setattr(marks, "withheld_matches", lambda _student_id: withheld)
    records.for_student(ava)
    assert records.today(ava)  # Reads the rows that the write expired.
    with statements() as seen:
        assert records.for_student(ava).level(*TEXAS) is Level.ALMOST
    assert len(seen) == 2
    assert level(ava) is Level.MASTERED


def test_one_students_record_is_stored_again_only_after_many_marks(ava, monkeypatch):
    monkeypatch.setattr(records, "_FEW_MARKS", 1)
    writes = []
    for asked in (1, 2, 3):
        mark(ava, NOON + asked * DAY)
        with statements() as seen:
            assert records.for_student(ava).memories[TEXAS].asked == asked
        writes.append(any(sql.startswith("INSERT INTO records") for sql, _ in seen))
    assert writes == [True, False, True]


def test_forgetting_empties_only_the_cache_of_those_with_the_marks(ava, jose):
    made, _ = mark(ava), mark(jose)
    before = records.of_students([ava, jose])
    records.forget(Mark.id == made.id)
    assert db.session.scalars(select(records.StoredRecord.student_id)).all() == [jose.id]
    records.forget(true())
    assert (count(records.StoredRecord), count(ClassSession)) == (0, 2)
    assert records.of_students([ava, jose]) == before


def test_a_total_alone_is_not_in_the_record(school_class):
    ava, other, _ = school_class.students
    session_id = session_of(mark(other))
    with write_transaction():
        totals.store(session_id, ava.id, 2, 1)
    assert records.of_student(ava).memories == {}


def test_half_credit_for_a_misspelling_counts_as_known(ava):
    mark(ava, verdict=Verdict.HALF)
    correct(mark(ava, NOON + DAY, Verdict.WRONG), Verdict.HALF)
    assert level(ava) is Level.MASTERED
