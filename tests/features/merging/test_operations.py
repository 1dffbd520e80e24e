"""Merging two records of one child: every mark stays, and each question counts once."""

from collections import Counter

import pytest

from quizapp.core import avatars, excusals, marks, rosters, sign_ins
from quizapp.core.database import db, write_transaction
from quizapp.core.marks import Score
from quizapp.core.models import Mark, Match, Student
from quizapp.core.names import Name
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.joining import operations as joining
from quizapp.features.merging import operations as merging
from quizapp.features.paper_entry import operations as paper_entry
from quizapp.features.practice import operations as practice
from quizapp.features.practice import records
from quizapp.features.privacy import operations as erasing
from quizapp.features.results import corrections
from quizapp.features.results import operations as results
from quizapp.features.roster_import import operations as roster_import
from quizapp.features.worksheets import operations as worksheets
from quizapp.lessons.interface import AnswerMode, Verdict
from quizapp.lessons.quiz.paper import Entry, Version
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.live import seating, sessions, shelving, tables
from tests.features.privacy.test_erasing import links_in_use, links_leading_to
from tests.lessons.refusals import refused
from tests.support.classroom import Quiz, at_once, everything
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.history import TRACES, History, traces_in_files
from tests.support.stored_games import Game, signed_in

RIGHT, SILENT, AWAY = object(), object(), object()


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr(sessions, "new_seed", lambda: "fifty")


@pytest.fixture(params=["into the first", "into the second"])
def pair(request, ava, jose):
    """The student who is kept, and the duplicate."""
    return (ava, jose) if request.param == "into the first" else (jose, ava)


def marks_of(session, student):
    theirs = Match.session_id == session.id, Mark.student_id == student.id
    return marks.for_teacher(*theirs, excused=True).standing()


def merged(kept, duplicate):
    """Merge, and check that no mark went, that seats are single, and that the plan came true."""

    def answers():
        return [(m.id, m.question, m.given, m.verdict, m.at) for m in everything()["marks"]]

    before = answers()
    told = {o.session: (o.score, o.excused) for o in merging.plan(kept, duplicate).overlaps}
    merging.merge(kept, duplicate)
    assert answers() == before
    seats = Counter(seat.match_id for seat in everything()["seats"] if seat.student_id == kept.id)
    assert set(seats.values()) <= {1}
    for session, (score, excused) in told.items():
        assert Score.of(marks_of(session, kept)) == score
        assert (kept.id in excusals.excused_in(session)) == excused
    return kept


def played(school_class, parts, **settings):
    """An ended quiz, from what each student did in each question."""
    quiz = Quiz(school_class, **settings).begin()
    for number, turn in enumerate(zip(*parts.values(), strict=True)):
        if number:
            quiz.teacher("next")
        for student, did in zip(parts, turn, strict=True):
            if did is SILENT:
                quiz.calls_in(student)
            elif did is not AWAY:
                quiz.answer(student, quiz.key if did is RIGHT else did)
        quiz.teacher("reveal")
    quiz.teacher("end")
    return quiz


def lines(quiz, student):
    return [str(line.verdict) for line in results.of_session(quiz.session).of(student.id).lines]


def cell(student):
    book = gradebook.of_class(student.school_class, gradebook.DateRange())
    return next(row.cells[-1] for row in book.rows if row.student is student)


def graded(student):
    return cell(student).tries[0].score


def test_merging_covers_everything_that_can_refer_to_a_student(school_class):
    """A new reference fails here until History uses it, and then until merging hands it over."""
    history = History(school_class)
    kept, duplicate_id = rosters.add_student(school_class, Name("Zeph")), history.student.id
    assert links_in_use("students", duplicate_id) == links_leading_to("students")
    merged(kept, history.student)
    records.of_student(kept)
    assert links_in_use("students", kept.id) == links_leading_to("students")
    assert links_in_use("students", duplicate_id) == set()
    assert db.session.get(Student, duplicate_id) is None


def test_each_of_a_students_own_columns_is_kept_or_combined(ava, jose):
    combined = {"number": "42", "time": "unlimited", "language": "es"}
    combined |= dict.fromkeys(("fewer_choices", "any_spelling", "larger_text", "read_aloud"), True)
    combined |= {"word_bank": True, "fewer_states": True}
    combined |= {"team": 2, "avatar": avatars.UNLOCKS[1].key, "truck": avatars.UNLOCKS[0].key}
    kept = ("id", "class_id", "first_name", "surname", "secret", "card_token")
    kept += ("wrong_tries", "locked_until")
    assert {*combined, *kept, "removed"} == set(Student.__table__.columns.keys())
    with write_transaction():
        ava.time, ava.removed = "double", True
        for column, value in combined.items():
            setattr(jose, column, value)
    expected = {column: getattr(ava, column) for column in kept} | combined | {"removed": False}
    merged(ava, jose)
    assert {column: getattr(ava, column) for column in expected} == expected


def test_in_one_quiz_the_better_mark_counts_and_later_rulings_reach_it(
    school_class, ava, jose, linh, pair
):
    quiz = played(
        school_class,
        {
            ava: (RIGHT, SILENT, "Qqq", RIGHT, AWAY, SILENT, SILENT),
            jose: (AWAY, "Zzz", RIGHT, RIGHT, SILENT, SILENT, RIGHT),
            linh: (RIGHT,) * 7,
        },
    )
    quiz.review(7, "throw_out")
    records.of_students([ava, jose])
    kept = merged(*pair)
    assert lines(quiz, kept) == [
        "right",
        "wrong",
        "right",
        "right",
        "unanswered",
        "unanswered",
        "thrown_out",
    ]
    assert (graded(kept), graded(linh)) == (Score(3, 1, 2), Score(6))
    assert len(records.of_student(kept).memories) == 6

    quiz.review(2, "accept", "Zzz")
    quiz.review(7, "put_back")
    for number in (1, 5):
        quiz.review(number, "throw_out")
    corrections.correct(quiz.session, kept, {6: Verdict.RIGHT})
    assert lines(quiz, kept) == [
        "thrown_out",
        "right",
        "right",
        "right",
        "thrown_out",
        "right",
        "right",
    ]
    assert graded(kept) == Score(5)


def test_a_race_that_either_won_stays_won(school_class, ava, jose, pair):
    quiz = played(school_class, {ava: (RIGHT, "Qqq"), jose: (RIGHT, RIGHT)}, race=True)
    kept = merged(*pair)
    quiz.review(1, "throw_out")
    quiz.review(1, "put_back")
    assert results.of_session(quiz.session).of(kept.id).points == 2


def test_asked_aloud_a_tap_on_either_name_counts(school_class, ava, jose, linh, pair):
    quiz = Quiz(school_class, aloud=True, count=2).begin()
    for number, student in enumerate((ava, jose), 1):
        quiz.teacher("reveal")
        quiz.review(number, "tap", str(seating.seat_of(quiz.session, student).number))
        quiz.teacher("next")
    kept = merged(*pair)
    assert (graded(kept), graded(linh)) == (Score(2), Score(0, 2))
    for number in (1, 2):
        quiz.review(number, "untap", str(seating.seat_of(quiz.session, kept).number))
        quiz.review(number, "tap", str(seating.seat_of(quiz.session, linh).number))
    assert (graded(kept), graded(linh)) == (Score(0, 2), Score(2))


def test_of_two_papers_the_better_counts_whole_and_can_be_edited(school_class, ava, jose, pair):
    sheet = worksheets.make(
        school_class, "name-the-capital", QuizSettings(way=AnswerMode.TYPED, count=4)
    )
    worse, better = Entry(Version.A, frozenset({1, 2})), Entry(Version.A, frozenset({3}))
    edits = {ava.id: paper_entry.Edit(None, worse), jose.id: paper_entry.Edit(None, better)}
    paper_entry.save(sheet, edits)
    kept = merged(*pair)
    assert (paper_entry.entries(sheet), graded(kept)) == ({kept.id: better}, Score(3, 1))
    paper_entry.save(sheet, {kept.id: paper_entry.Edit(better, Entry(Version.A))})
    assert graded(kept) == Score(4)


def test_three_records_can_become_one_and_then_be_deleted(school_class, ava, jose, linh):
    quiz = played(school_class, {ava: (TRACES[-1],), jose: (TRACES[-2],), linh: (RIGHT,)})
    merged(linh, merged(ava, jose))
    assert (lines(quiz, linh), len(everything()["marks"])) == (["right"], 3)
    assert traces_in_files() == set(TRACES[-2:])
    erasing.delete_student(linh)
    assert traces_in_files() == set()


@pytest.mark.parametrize(("hers", "excused"), [(AWAY, False), (SILENT, False), ("Qqq", True)])
def test_an_excusal_lapses_only_if_it_was_for_missing_the_lesson(
    school_class, ava, jose, pair, hers, excused
):
    quiz = played(school_class, {ava: (hers,), jose: (RIGHT,)})
    excusals.excuse(quiz.session, ava, True)
    assert (cell(merged(*pair)).status == "excused") == excused


def test_a_running_quiz_must_end_first_only_if_both_are_in_it(school_class, ava, jose, linh):
    quiz = Quiz(school_class).begin(ava, jose)
    quiz.answer(jose, quiz.key)
    token, before = sign_ins.start(jose), everything()
    with refused("merge_during_lesson"):
        merging.merge(ava, jose)
    assert everything() == before
    version = quiz.match.version
    merged(linh, jose)
    assert (sign_ins.find(token).student, quiz.match.version > version) == (linh, True)
    quiz.teacher("reveal")
    assert lines(quiz, linh) == ["right"]


def test_a_sign_in_by_name_or_as_a_guest_does_not_carry_over(school_class, ava, jose, linh):
    Quiz(school_class, name_only=True)
    token, host = joining.by_name(jose), signed_in(ava)
    joining.as_guest(host, linh, linh.secret)
    merged(merged(ava, jose), linh)
    assert sign_ins.find(token) is None
    assert [row.id for row in everything()["sign_ins"]] == [host.id]


def answer_some(game, table, *students):
    ids = [student.id for student in students]
    game.play_until(
        lambda _: (
            len(marks.for_teacher(Mark.student_id.in_(ids)).scores(Mark.student_id)) == len(ids)
        ),
        table,
    )


def test_at_one_table_a_bot_takes_the_spare_seat_and_the_game_carries_on(game, ava, jose):
    answer_some(game, 0, ava, jose)
    shelving.shelve_game(game.session)
    kept = merged(ava, jose)
    assert Counter(game.seated[0]) == {kept: 1, None: 2}
    shelving.bring_back(game.session)
    tables.resume(game.session)
    so_far = cell(kept).score.asked
    game.play_until(lambda _: len(marks_of(game.session, kept)) > so_far)


def test_the_seat_that_stays_is_the_one_that_the_child_sat_in(school_class, ava, jose, pair):
    game = Game.opened(school_class, players=2).deal([ava], [jose], absent=[ava])
    tables.end(game.session)
    kept = merged(*pair)
    assert game.seated == [[None, None], [kept, None]]


def test_marks_from_two_tables_all_count_once_the_game_has_ended(school_class, ava, jose):
    game = Game.opened(school_class, players=2).deal([ava], [jose])
    answer_some(game, 0, ava)
    answer_some(game, 1, jose)
    shelving.shelve_game(game.session)
    with refused("merge_during_lesson"):
        merging.merge(ava, jose)
    tables.end(game.session)
    items = [mark.item for mark in marks_of(game.session, merged(ava, jose))]
    assert len(set(items)) == len(everything()["marks"]) == cell(ava).score.asked == 2


def test_only_the_latest_unfinished_practice_round_is_carried_on(ava, jose):
    older, latest = (practice.start(signed_in(student)) for student in (ava, jose))
    merged(ava, jose)
    assert (practice.in_progress(ava), bool(older.match.session.ended_at)) == (latest, True)


def test_nobody_is_merged_with_themselves_or_with_another_classs_student(teacher, ava):
    stranger = roster_import.create_class(teacher, "Room 9", [Name("Ava", "Brooks")]).students[0]
    for other in (ava, stranger):
        with refused("not_found"):
            merging.merge(ava, other)


def test_two_opposite_merges_at_once_leave_one_student(app, ava, jose):
    ids = ava.id, jose.id

    def job(kept_id, duplicate_id):
        found = [db.session.get(Student, each) for each in (kept_id, duplicate_id)]
        return merging.merge(*found) if all(found) else "not_found"

    outcomes = at_once(app, [lambda: job(*ids), lambda: job(*reversed(ids))])
    assert (set(outcomes), len(everything()["students"])) == ({None, "not_found"}, 2)
