"""The results of a lesson in which each child had their own questions, and what reads them."""

import pytest

from quizapp.core import snapshots
from quizapp.core.database import db
from quizapp.core.marks import Score
from quizapp.core.models import Mark, Match, SchoolClass, Seat, Student
from quizapp.features.backups import databases
from quizapp.features.backups import operations as backups
from quizapp.features.practice import records
from quizapp.features.privacy import retention
from quizapp.features.results import own_questions
from quizapp.features.results.operations import Item, Line, StudentResult
from quizapp.features.results.own_questions import Effort, HardTopic, hardest
from quizapp.lessons.interface import AnswerMode, Question, Skill, Verdict
from tests.support.classroom import running
from tests.support.client import _filled_in, went_on
from tests.support.pdfs import pages_of
from tests.support.school import MARKUP
from tests.support.trips import Trip

AVA, BEN, CAL = "Ava Bell", "Ben Cho", "Cal Diaz"
slow = pytest.mark.slow


class Played:
    """Ava misses one and goes on until she has fixed it. Ben has one right, then one wrong."""

    def __init__(self, trip):
        self.ava, self.ben = trip.seat(AVA, BEN)
        trip.press("next")
        trip.answer_of(self.ava)
        trip.wait(3)  # Or her miss would be taken for a guess.
        (self.missed,) = trip.answer(self.ava, False)
        self.right = 0
        while trip.driver(self.ava).misses:
            trip.answer(self.ava, True)
            self.right += 1
        self.known, self.unknown = trip.answer(self.ben, True, False)
        trip.press("end")


@pytest.fixture
def trip(app, room, steady):
    with Trip(app, room, name_only=False) as made:
        yield made


@pytest.fixture
def played(trip):
    return Played(trip)


def memories(app, student_id):
    with app.app_context():
        return records.of_student(db.session.get_one(Student, student_id)).memories


def effort(latest, missed="", excused=False):
    def line(postal, verdict):
        question = Question("capital", (), "", postal, Skill.CAPITAL, AnswerMode.TYPED)
        return Line(Item(1, question, "", Score(), False), "", Verdict(verdict), 1)

    result = StudentResult(1, "", "", Score(), 0, (), excused=excused)
    topics = frozenset((postal, Skill.CAPITAL) for postal in missed.split())
    return Effort(result, True, tuple(line(*pair) for pair in latest.items()), topics)


def test_the_hardest_topics_count_students_and_lead_with_what_is_still_missed():
    found = [
        effort({"OH": "right", "TX": "wrong", "UT": "right"}, missed="OH TX"),
        effort({"OH": "right", "TX": "right"}, missed="OH"),
        effort({"UT": "wrong"}, missed="UT", excused=True),
    ]
    expected = [HardTopic("Texas: capital", 2, 1, 1), HardTopic("Ohio: capital", 2, 2, 0)]
    assert hardest(found) == expected


def test_the_teacher_and_each_child_see_what_was_fixed_and_what_is_left(trip, played):
    assert trip.rows() == {
        AVA: [f"{played.right} of {played.right + 1}", "1", "None"],
        BEN: ["1 of 2", "0", played.unknown.postal],
        CAL: ["Absent", "", ""],
    }
    for seat, heading in [(played.ava, "Missed at first, then"), (played.ben, "To practice next")]:
        page = seat.browser.read(f"/student/results/{trip.id}").all("main")[0]
        (found,) = page.all("h2")
        assert found.text.startswith(heading)
        assert "not part of your grade" in page.text


@slow
def test_the_score_sheets_print(trip, room, played):
    (sheet,) = pages_of(room.teacher.get(f"{trip.results}/class.pdf").content)
    assert f"{BEN} 1 of 2 0 {played.unknown.postal} {CAL} Absent" in sheet
    hers, his = pages_of(room.teacher.get(f"{trip.results}/students.pdf").content)
    assert (AVA in hers, BEN in hers, "To practice next" in hers) == (True, False, False)
    assert "To practice next" in his
    assert "Not a grade" in his
    alone = room.teacher.get(f"{trip.results}/students/{room.ids()[BEN]}.pdf")
    assert BEN in "".join(pages_of(alone.content))


@slow
def test_it_can_never_become_a_grade(trip, room, played, storage):
    details = {"name": "", "day": "2026-01-05"}
    with storage.unchanged():
        refused = [
            room.teacher.post(f"{trip.results}/counts", allowed="yes"),
            room.teacher.post(f"{trip.results}/details", purpose="test", **details),
            room.teacher.post(f"{trip.results}/details", purpose="pre_test", **details),
            room.teacher.post(f"{room.url}/lessons/road-trip", **usual_form(room, purpose="test")),
        ]
        refused = [room.teacher.get(r.headers["Location"]) if r.is_redirect else r for r in refused]
        assert all("never a grade" in reply.text for reply in refused)
        assert room.teacher.post(f"{trip.results}/worksheet").status_code == 404
        assert (
            "cannot have a retake"
            in room.teacher.get(f"{trip.results}/retake", follow_redirects=True).text
        )
    for part in ("gradebook", "exports/csv", "exports"):
        assert "Road Trip" not in room.teacher.get(f"{room.url}/{part}").text
    (report,) = pages_of(
        room.teacher.get(f"{room.url}/reports.pdf?who=student-{room.ids()[BEN]}").content
    )
    assert "There is no score" in report


def usual_form(room, **changed):
    return _filled_in(room.teacher.read(f"{room.url}/lessons/road-trip")) | changed


@slow
def test_it_can_be_renamed(trip, room, played):
    assert room.teacher.submit(f"{trip.results}/details", name="Friday fun") == trip.results
    assert room.teacher.read(trip.results).all("h1")[0].text.startswith("Friday fun")


@slow
def test_mastery_follows_its_answers_and_the_teachers_corrections(app, trip, room, played):
    ben, topic = room.ids()[BEN], (played.unknown.postal, played.unknown.skill)
    assert memories(app, ben)[topic].strength == 0
    marks = f"{trip.results}/marks/{ben}"
    assert room.teacher.submit(marks, **{"mark-2": "right"}) == trip.results
    assert memories(app, ben)[topic].strength > 0
    assert trip.rows()[BEN] == ["2 of 2", "0", "None"]
    room.teacher.submit(marks, excused="on")
    assert memories(app, ben) == {}
    assert trip.rows()[BEN][0] == "2 of 2 (excused)"
    assert "Excused" in room.teacher.read(f"{trip.results}/students/{ben}").text


@slow
def test_merging_keeps_every_answer_of_both_and_room_for_a_late_one(trip, room, played):
    ids = room.ids()
    went_on(room.teacher.post(f"/teacher/students/{ids[AVA]}/merge", duplicate=ids[BEN]))
    assert trip.rows()[AVA][0] == f"{played.right + 1} of {played.right + 3}"
    late = trip.move(played.ava, "late", trip.driver(played.ava).question.answer)
    assert "receipt" in played.ava.send(late).json()
    assert trip.rows()[AVA][0].endswith(f"of {played.right + 4}")


@slow
def test_two_who_both_answered_are_not_merged_while_the_trip_could_go_on(trip, room, storage):
    seats, ids = trip.seat(AVA, BEN), room.ids()
    trip.press("next")
    for seat in seats:
        trip.answer(seat, True)
    went_on(room.teacher.post(f"{trip.results}/put-away"))
    with storage.unchanged():
        room.teacher.post(f"/teacher/students/{ids[AVA]}/merge", duplicate=ids[BEN])


@slow
def test_a_students_export_has_their_answers_and_no_classmates(trip, room, played):
    text = room.teacher.get(f"/teacher/students/{room.ids()[BEN]}/data.txt").text
    assert "Road Trip" in text
    assert "Does not count toward averages" in text
    assert played.known.answer in text
    assert AVA not in text


@slow
def test_a_child_reads_it_in_spanish(trip, played):
    played.ben.browser.post("/student/language", language="es")
    page = played.ben.browser.read(f"/student/results/{trip.id}").all("main")[0]
    assert "1 respuesta correcta" in page.text
    assert not {"What", "Which", "the", "answer", "grade"} & {*page.text.split()}


@slow
def test_names_stay_text_on_its_screens_pages_and_sheets(trip, room, played):
    ava = room.ids()[AVA]
    room.teacher.submit(f"/teacher/students/{ava}", first_name=MARKUP)
    room.teacher.submit(f"{trip.results}/details", name=MARKUP)
    for url in (trip.results, f"{trip.results}/students/{ava}", f"{trip.desk.url}/view"):
        page = room.teacher.read(url)
        assert MARKUP in page.text
        assert "x" not in [bold.text for bold in page.all("b")]
    sheet = room.teacher.get(f"{trip.results}/class.pdf").content
    assert f"{MARKUP} Bell" in pages_of(sheet)[0]


@slow
def test_an_old_trip_is_deleted_with_the_other_old_results(app, trip, room, played):
    trip.wait(400 * 24 * 3600, serving=False)
    with app.app_context():
        teacher = db.session.get_one(SchoolClass, room.id).teacher
        found = retention.overdue(teacher)
        assert [(old.session.id, old.students) for old in found.sessions] == [(trip.id, 2)]
        retention.delete_overdue(teacher, found.fingerprint)
        assert [db.session.query(table).count() for table in (Seat, Mark, Match)] == [0, 0, 0]


@slow
@pytest.mark.sqlite_only
def test_a_backup_restores_a_trip_whole(app, trip, played, tmp_path):
    def stored():
        match = db.session.get_one(Match, trip.desk.match_id)
        state = snapshots.load(match)
        return state.shared, dict(state.seats), own_questions.efforts(match.session)

    with app.app_context():
        before = stored()
    backups.save(app.config["SQLALCHEMY_DATABASE_URI"], tmp_path / "backup.db")
    backups.restore(tmp_path / "backup.db", databases.url_of(tmp_path / "new.db"), tmp_path)
    with running(tmp_path / "new.db"):
        assert stored() == before
