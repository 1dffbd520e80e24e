"""Deleting a student or a class: what goes, what stays, and what is left in the files."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import Index, PrimaryKeyConstraint, UniqueConstraint

from quizapp.core import database, marks, rosters, sign_ins
from quizapp.core.database import db, sqlite_scrub, write_transaction
from quizapp.core.models import ClassSession, Mark
from quizapp.core.names import Name
from quizapp.features.classes import operations as classes
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.privacy import operations as erasing
from quizapp.features.privacy import record_counts
from quizapp.features.results import operations as results
from quizapp.features.roster_import import operations as roster_import
from quizapp.lessons.interface import Refusal, Role, Verdict
from quizapp.live import sessions, shelving, tables
from quizapp.live.self_paced import self_study
from tests.support.classroom import Quiz, everything
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.history import CLASSMATES_ANSWER, TRACES, History, traces_in_files
from tests.support.staffing import add_staff


@pytest.fixture
def history(school_class, monkeypatch):
    monkeypatch.setattr(sessions, "new_seed", lambda: "fifty")
    return History(school_class)


def links():
    """Every foreign key, as (table, column, the table that it points to)."""
    return {
        (table.name, key.parent.name, key.column.table.name)
        for table in db.metadata.tables.values()
        for key in table.foreign_keys
    }


def links_leading_to(table):
    """All but those of a merge, which lasts only seconds and has tests of its own."""
    found, reached = set(), {table}
    lasting = {link for link in links() if link[0] != "merges"}
    while more := {link for link in lasting if link[2] in reached} - found:
        found |= more
        reached |= {source for source, _, _ in more}
    return found


def links_in_use(table, row_id):
    """The foreign keys by which some row hangs on this one, however distantly."""
    rows, used, hanging, todo = everything(), set(), set(), [(table, row_id)]
    while todo:
        target, target_id = todo.pop()
        for link in (link for link in links() if link[2] == target):
            found = {(link[0], r[0]) for r in rows[link[0]] if r._mapping[link[1]] == target_id}
            used |= {link} if found else set()
            todo += found - hanging
            hanging |= found
    return used


def test_every_column_that_holds_an_id_is_a_foreign_key(app):
    """Or the next two tests could not see it."""
    named = {
        (table.name, column.name)
        for table in db.metadata.tables.values()
        for column in table.columns
        if column.name.endswith(("_id", "_ids")) or "student" in column.name
    }
    assert named == {(table, column) for table, column, _ in links()}


def test_every_foreign_key_has_an_index(app):
    """Or each row that is deleted reads a whole table, while it holds the writer."""
    indexed = {
        (table.name, next(iter(index.columns)).name)
        for table in db.metadata.tables.values()
        for index in (*table.indexes, *table.constraints)
        if isinstance(index, UniqueConstraint | PrimaryKeyConstraint)
        or (isinstance(index, Index) and index.dialect_options["sqlite"]["where"] is None)
    }
    assert {(table, column) for table, column, _ in links()} - indexed == set()


def test_deleting_a_student_covers_everything_that_can_refer_to_one(history):
    """A new reference fails here until History uses it, and then until deletion deals with it."""
    student_id = history.student.id
    assert links_in_use("students", student_id) == links_leading_to("students")
    erasing.delete_student(history.student)
    assert links_in_use("students", student_id) == set()
    assert student_id not in [row.id for row in everything()["students"]]


def test_deleting_a_class_covers_everything_that_can_refer_to_one(teacher, school_class):
    other = roster_import.create_class(teacher, "Room 9", [Name("Dee", "Ford")])
    quiz = Quiz(other).begin()
    quiz.answer(other.students[0], "Reno")
    quiz.teacher("reveal")
    sign_ins.start(other.students[0])
    add_staff(other)
    expected = everything()
    expected["classes"] = [row for row in expected["classes"] if row.id == other.id]
    expected["students"] = [row for row in expected["students"] if row.class_id == other.id]
    History(school_class)
    assert links_in_use("classes", school_class.id) == links_leading_to("classes")
    assert erasing.delete_class(school_class, " room  12 ")
    assert everything() == expected
    assert traces_in_files((*TRACES, CLASSMATES_ANSWER, "Brooks", "Room 12", "Ford")) == {"Ford"}


@pytest.mark.parametrize("typed", ["", "Room", "Room 13"])
def test_a_class_is_not_deleted_without_its_name(quiz, school_class, typed):
    before = everything()
    with pytest.raises(Refusal, match="class_name_differs"):
        erasing.delete_class(school_class, typed)
    assert everything() == before


def test_a_deleted_students_bytes_leave_the_database_file_and_its_wal(history):
    classes.remove_student(history.student)
    assert traces_in_files() == set(TRACES)
    seats = (row for row in everything()["seats"] if row.student_id == history.student.id)
    digests = [seat.move_digest for seat in seats if seat.seq]
    digests.append(history.past.match.move_digest)  # Of accepting their answer.
    assert traces_in_files(digests) == set(digests)
    assert erasing.delete_student(history.student)
    assert traces_in_files((*TRACES, *digests, CLASSMATES_ANSWER)) == {CLASSMATES_ANSWER}


@pytest.mark.sqlite_only
def test_copies_that_were_freed_with_secure_delete_off_go_too(ava, database_path):
    with closing(sqlite3.connect(database_path, isolation_level=None)) as old:
        old.execute("PRAGMA secure_delete=OFF")
        for surname in ("Quillfeather" * 2000, "Brooks"):
            old.execute("UPDATE students SET surname = ? WHERE id = ?", (surname, ava.id))
        db.session.rollback()
        old.execute("PRAGMA wal_checkpoint")
    assert b"Quillfeather" in database_path.read_bytes()
    assert erasing.delete_student(ava)
    assert traces_in_files(["Quillfeather"]) == set()


@pytest.mark.sqlite_only
def test_a_reader_that_holds_on_is_reported_and_a_later_scrub_finishes(
    ava, database_path, monkeypatch
):
    monkeypatch.setattr(sqlite_scrub, "_READER_TRIES", 1)
    with closing(sqlite3.connect(database_path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM students").fetchall()
        assert not erasing.delete_student(ava)
        assert len(everything()["students"]) == 2
        assert traces_in_files(["Brooks"])
    assert database.scrub()
    assert not traces_in_files(["Brooks"])


def test_classmates_results_stay_the_same(history, school_class):
    classmate, student_id = history.classmate, history.student.id

    def theirs():
        book = gradebook.of_class(school_class, gradebook.DateRange())
        return (
            marks.for_teacher(
                Mark.student_id != student_id, excused=True, every_attempt=True
            ).standing(),
            [(row.name, row.cells, row.total) for row in book.rows if row.student is classmate],
            [(session.id, score) for session, score in results.of_student(classmate)],
            [game.view(classmate) for game in (history.game, history.shared)],
            history.past.view(0),
        )

    before = theirs()
    erasing.delete_student(history.student)
    assert theirs() == before
    assert len(before[0]) >= 3


def test_an_own_game_goes_unless_a_classmate_played_in_it(history):
    alone, shared = history.alone.session.id, history.shared.session.id
    erasing.delete_student(history.student)
    assert db.session.get(ClassSession, alone) is None
    assert db.session.get(ClassSession, shared).owner_id == history.classmate.id
    assert [seat.match.session_id for seat in self_study.unfinished(history.classmate)] == [shared]


def test_a_running_quiz_and_a_table_carry_on(history, school_class):
    quiz, classmate = history.quiz, history.classmate
    erasing.delete_student(history.student)
    quiz.answer(classmate, quiz.key)
    quiz.answer(rosters.add_student(school_class, Name("Late")), "Qqq")
    quiz.teacher("reveal")
    assert quiz.view(Role.TEACHER).verdicts == {0: Verdict.RIGHT, 4: Verdict.WRONG}
    quiz.teacher("end")

    shelving.bring_back(history.game.session)
    tables.resume(history.game.session)
    assert history.game.seated == [[None, classmate]]
    assert history.game.play_out().session.ended_at


def test_a_bot_moves_at_once_at_a_table_that_was_waiting_for_the_student(game, ava, jose):
    game.move(jose)
    assert game.match.bot_due is None
    erasing.delete_student(ava)
    assert game.match.bot_due is not None


def test_a_match_from_a_newer_version_stops_the_whole_deletion(history):
    with write_transaction():
        history.quiz.match.format += 1
    before = everything()
    with pytest.raises(Refusal, match="newer_format"):
        erasing.delete_student(history.student)
    assert everything() == before


def test_the_confirmation_counts_the_rows_that_then_go(history, school_class):
    def sizes():
        return {name: len(rows) for name, rows in everything().items()}

    held, before = record_counts.of_student(history.student), sizes()
    erasing.delete_student(history.student)
    after, rest = sizes(), record_counts.of_class(school_class)
    for name in ("students", "marks", "corrections", "excusals"):
        assert getattr(held, name) == before[name] - after[name] > 0
        assert getattr(rest, name) == after[name] > 0
    assert (held.lessons, held.own_games, rest.lessons, rest.own_games) == (4, 2, 4, 1)
