"""Entering worksheets with the fields `version`, `missed` and `blank`, and where the marks show."""

import json

import pytest
from sqlalchemy import select

from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Correction, Mark, SchoolClass, Student
from quizapp.features.accounts import operations as teachers
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.results import corrections
from quizapp.features.results import operations as results
from quizapp.lessons.interface import Verdict
from tests.support import quizzes
from tests.support.importing import add_students
from tests.support.markup import page_of
from tests.support.pdfs import pages_of
from tests.support.worksheets import Worksheet, called

SIGNS = {"right": "+", "wrong": "x", "unanswered": "o", "away": "-", "thrown_out": "/"}


@pytest.fixture
def worksheet(room, steady):
    return Worksheet.make(room, count=5)


@pytest.fixture
def standing(app, worksheet):
    """A student's verdicts, in version A's order."""

    def of(name):
        with app.app_context():
            result = results.of_session(db.session.get_one(ClassSession, worksheet.id))
        (student,) = (student for student in result.students if student.name == name)
        return "".join(SIGNS[line.verdict] for line in student.lines)

    return of


@pytest.fixture
def correct(app, room, worksheet):
    def correct(name, item, verdict):
        student_id = room.ids()[name]
        with app.app_context():
            session = db.session.get_one(ClassSession, worksheet.id)
            corrections.correct(session, db.session.get_one(Student, student_id), {item: verdict})

    return correct


def as_shown(worksheet, papers):
    """The fields of these papers as the page has them, with the blanks in the one box."""
    in_one = {
        name: (version, " ".join([missed, *(f"{n}b" for n in " ".join(blank).split())]))
        for name, (version, missed, *blank) in papers.items()
    }
    return {k: v for k, v in worksheet.fields(in_one).items() if not k.startswith("blank-")}.items()


def stored(app, column):
    with app.app_context():
        return list(db.session.scalars(select(column)))


def test_numbers_on_version_b_mark_the_questions_that_were_printed_there(app, worksheet, standing):
    a, b = (called(worksheet.text(version)) for version in "AB")
    worksheet.enter({"Ava Bell": ("A", "1, 3-4"), "Ben Cho": ("B", "1", "4")})
    assert standing("Ava Bell") == "x+xx+"
    assert standing("Ben Cho") == "".join({b[0]: "x", b[3]: "o"}.get(state, "+") for state in a)
    assert standing("Cal Diaz") == "-----"
    assert stored(app, Mark.source) == ["paper"] * 10


def test_the_marks_agree_on_every_page_and_in_the_gradebook(app, room, worksheet):
    worksheet.enter({"Ava Bell": "A", "Ben Cho": ("B", "1", "4")})
    assert quizzes.scores(room) == {
        "Ava Bell": "5 of 5",
        "Ben Cho": "3 of 5",
        "Cal Diaz": "No score",
    }
    ben = room.sign_in("Ben Cho")
    assert "3 of 5" in ben.read("/student/").text
    assert "3 of 5" in ben.read(f"/student/results/{worksheet.id}").text
    with app.app_context():
        book = gradebook.of_class(db.session.get_one(SchoolClass, room.id), gradebook.DateRange())
    cells = [(row.cells[0].status, row.total.percent) for row in book.rows]
    assert cells == [("scored", 100), ("scored", 60), ("absent", None)]


def test_the_pdfs_show_the_version_and_its_numbers_but_no_cards_or_empty_answers(room, worksheet):
    b = called(worksheet.text("B"))
    worksheet.enter({"Ben Cho": ("B", "1", "4")})
    (sheet,) = pages_of(room.teacher.get(f"{worksheet.results}/class.pdf").content)
    (page,) = pages_of(room.teacher.get(f"{worksheet.results}/students.pdf").content)
    assert "Ben Cho 3 of 5 60% 1 0 B" in sheet
    assert "60% right · Version B" in page
    assert f"1 What is the capital of {b[0].name}? {b[0].capital}" in page
    assert f"4 What is the capital of {b[3].name}? (no answer) {b[3].capital}" in page
    for words in ("card", "your answer", "you said"):
        assert words not in (sheet + page).lower()


def test_saving_again_corrects_only_what_differs(app, storage, worksheet, standing):
    worksheet.enter({"Ava Bell": ("A", "1 2"), "Ben Cho": ("B", "3", "5")})
    with storage.unchanged():
        assert worksheet.enter({}).is_redirect
    worksheet.enter({"Ava Bell": ("A", "2", "5")})
    assert standing("Ava Bell") == "+x++o"
    assert stored(app, Correction.verdict) == ["right", "unanswered"]
    assert len(stored(app, Mark.id)) == 10


def test_a_grid_left_open_does_not_undo_a_correction(worksheet, standing, correct):
    worksheet.enter({"Ava Bell": ("A", "1 2")})
    opened = worksheet.opened()
    correct("Ava Bell", 1, Verdict.RIGHT)
    correct("Ava Bell", 3, Verdict.AWAY)
    worksheet.enter({"Ava Bell": ("A", "1 2 5")}, opened)
    assert standing("Ava Bell") == "+x-+x"
    assert as_shown(worksheet, {"Ava Bell": ("A", "2 5")}) <= worksheet.opened().items()
    worksheet.enter({"Ava Bell": ("A", "1 2 5")})
    assert standing("Ava Bell") == "xx-+x"


def test_a_form_sent_twice_does_not_undo_a_correction(storage, worksheet, correct):
    opened = worksheet.opened()
    worksheet.enter({"Ava Bell": ("A", "1")}, opened)
    correct("Ava Bell", 1, Verdict.RIGHT)
    with storage.unchanged():
        assert worksheet.enter({"Ava Bell": ("A", "1")}, opened).is_redirect


@pytest.mark.parametrize(
    ("first", "newer", "words"),
    [
        ("", ("B", "3"), "Version B, Missed 3"),
        ("A", ("B", "", "4"), "Version B, Blank 4"),
        ("A", "", "Not in"),
    ],
)
def test_an_old_grid_asks_before_it_replaces_a_newer_paper(
    storage, worksheet, standing, first, newer, words
):
    worksheet.enter({"Ava Bell": first})
    opened = worksheet.opened()
    worksheet.enter({"Ava Bell": newer})
    with storage.unchanged():
        asked = worksheet.enter({"Ava Bell": ("A", "1"), "Ben Cho": "A"}, opened)
    page = page_of(asked)
    assert f"Ava Bell : This paper was changed in another window, to: {words}." in page.text
    boxes = [b for b in page.all("input") if b["type"] != "radio" or "checked" in b.attributes]
    assert worksheet.enter({}, {box["name"]: box.get("value") for box in boxes}).is_redirect
    assert (standing("Ava Bell"), standing("Ben Cho")) == ("x++++", "+++++")


def test_the_grid_knows_what_the_gradebook_leaves_out(room, worksheet):
    worksheet.enter({"Ava Bell": ("B", "1")})
    marks = f"{worksheet.results}/marks/{room.ids()['Ava Bell']}"
    room.teacher.submit(marks, excused="on", **{"mark-2": "away"})
    ava, ben, _ = room.teacher.read(worksheet.grid).of_class("paper")
    in_b = called(worksheet.text("B")).index(called(worksheet.text("A"))[1]) + 1
    (form,) = room.teacher.read(worksheet.grid).all(having="data-boxes")
    left_out, boxes = json.loads(ava["data-not-counted"]), json.loads(form["data-boxes"])
    numbers = {v: [box["number"] for box in boxes[v] if box["item"] in left_out] for v in boxes}
    assert numbers == {"A": [2], "B": [in_b]}
    assert ["Excused" in row.text for row in (ava, ben)] == [True, False]
    assert "None%" not in room.teacher.read(f"{room.url}/worksheets").text


def test_a_paper_that_was_taken_out_and_then_corrected_is_in_the_grid(worksheet, correct):
    worksheet.enter({"Ava Bell": "B"})
    worksheet.enter({"Ava Bell": ""})
    correct("Ava Bell", 2, Verdict.WRONG)
    assert as_shown(worksheet, {"Ava Bell": ("A", "2")}) <= worksheet.opened().items()


def test_a_browser_keeps_unsaved_marks_apart_for_each_teacher(app, site, storage, room, worksheet):
    def key(teacher):
        return teacher.read(worksheet.grid).all(having="data-drafts")[0]["data-drafts"]

    first, successor = key(room.teacher), site.teacher(storage.add_teacher("Mr. Lee"))
    with app.app_context(), write_transaction():
        db.session.get_one(SchoolClass, room.id).teacher = teachers.find("Mr. Lee")
    assert key(successor) != first


def test_putting_the_version_right_moves_the_misses(worksheet, standing):
    worksheet.enter({"Ava Bell": ("A", "1"), "Ben Cho": ("B", "1")})
    worksheet.enter({"Ava Bell": ("B", "1")})
    assert standing("Ava Bell") == standing("Ben Cho") != "x++++"


def test_a_paper_entered_for_the_wrong_child_can_be_taken_out(room, worksheet, standing):
    worksheet.enter({"Ava Bell": ("A", "1")})
    worksheet.enter({"Ava Bell": ("", "1")})
    assert standing("Ava Bell") == "-----"
    assert room.session_ids() == []
    assert "Your results" not in room.sign_in("Ava Bell").read("/student/").text
    worksheet.enter({"Ava Bell": ("A", "2")})
    assert standing("Ava Bell") == "+x+++"


def test_the_roster_may_change_while_the_grid_is_open(room, worksheet, standing):
    form = worksheet.opened() | worksheet.fields({"Ava Bell": "A", "Ben Cho": "A"})
    room.teacher.post(f"/teacher/students/{room.ids()['Ben Cho']}/remove")
    add_students(room, "Dee Ford")
    worksheet.enter({"Dee Ford": ("A", "2")})
    assert room.teacher.post(worksheet.grid, **form).is_redirect
    assert (standing("Ava Bell"), standing("Dee Ford")) == ("+++++", "+x+++")


@pytest.mark.parametrize(
    ("paper", "words"),
    [
        *((("A", text), "from 1 to 5") for text in ("6", "0", "4-2", "two", "²", "9" * 5000)),
        (("", "2"), "Choose version A or B"),
        (("B", "1 2", "2"), "Question 2 cannot be both"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_bad_input_names_the_student_and_loses_nothing(storage, worksheet, paper, words):
    papers = {"Ava Bell": ("B", "1,2", "3"), "Ben Cho": paper}
    with storage.unchanged():
        response = worksheet.enter(papers)
    page = page_of(response)
    assert response.status_code == 422
    assert [p for p in page.all("p") if p.text.startswith("Ben Cho") and words in p.text]
    boxes = [b for b in page.all("input") if b["type"] != "radio" or "checked" in b.attributes]
    assert as_shown(worksheet, papers) <= {b["name"]: b.get("value") for b in boxes}.items()
