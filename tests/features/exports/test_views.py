"""Every export is read back, and its numbers compared with the gradebook's."""

from base64 import b64decode
from datetime import datetime
from types import SimpleNamespace

import pytest

from quizapp.core import excusals
from quizapp.core.database import db, write_transaction
from quizapp.core.i18n.refusals import MESSAGES
from quizapp.core.models import ClassSession, SchoolClass, Student
from quizapp.core.names import Name
from quizapp.features.exports import powerschool
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.cells import Status
from quizapp.features.gradebook.operations import DateRange
from quizapp.features.results import corrections
from quizapp.lessons.interface import Verdict
from tests.support import quizzes
from tests.support.assignments import Assignment
from tests.support.markup import page_of
from tests.support.spreadsheets import csv_rows, sheet_rows, template

NUMBERS = {"=1+1 Abe": "0071", "Ben Cho": "0072", "Cal Diaz": "", "José Peña": "0074"}
LINES = [("0074", "Peña, José"), ("0071", "<b>Abe</b>"), ("0072", "Cho, Ben"), ("9", "Diaz, Cal")]


@pytest.fixture(scope="module")
def term(app, site, storage):
    """Four quizzes. José is late for the first and Cal absent, and Ben is excused from the second.

    The third, on the same day as the second, does not count. The fourth is still running.
    """
    teacher = site.teacher(storage.add_teacher("Ms. Ito"))
    room = teacher.make_class("Al Abe", *list(NUMBERS)[1:], called='@Salón "12"')
    teacher.post(f"/teacher/students/{room.ids()['Al Abe']}", first_name="=1+1", surname="Abe")
    abe, ben, cal, jose = map(room.sign_in, NUMBERS)
    ids = []

    def quiz(*questions, end=True):
        desk = quizzes.start(room, count=4)
        ids.append(storage.latest_session_id())
        for answers in questions:
            quizzes.ask(desk, {student.sit(): answer for student, answer in answers.items()})
        if end:
            desk.play("end")

    late = [{abe: True, ben: "no", jose: answer} for answer in (True, True, "no")]
    quiz({abe: True, ben: "no"}, *late)
    quiz(
        {abe: "no", ben: True, cal: True, jose: "no"}, {abe: "no", ben: True, cal: True, jose: True}
    )
    quiz({abe: True})
    quiz({abe: True, ben: True}, end=False)

    with app.app_context():
        sessions = [db.session.get_one(ClassSession, key) for key in ids]
        students = {name: db.session.get_one(Student, key) for name, key in room.ids().items()}
        with write_transaction():
            for name, number in NUMBERS.items():
                students[name].number = number
            for session, (day, hour) in zip(
                sessions, [(2, 9), (3, 9), (3, 23), (4, 0)], strict=True
            ):
                session.started_at = datetime(2026, 3, day, hour).astimezone().timestamp()
        excusals.excuse(sessions[1], students["Ben Cho"], True)
        corrections.let_count(sessions[2], False)
        corrections.correct(sessions[1], students["=1+1 Abe"], {1: Verdict.RIGHT})
        book = gradebook.of_class(db.session.get_one(SchoolClass, room.id), DateRange())
        names = [session.name for session in sessions]
    titles = [f"Name the Capital 2026-03-0{d} #{i}" for d, i in zip("2334", ids, strict=True)]
    named = [t.replace("Name the Capital", name) for name, t in zip(names, titles, strict=True)]
    url = f"{room.url}/exports"
    return SimpleNamespace(teacher=teacher, url=url, book=book, ids=ids, titles=titles, named=named)


def download(term, layout, query=""):
    response = term.teacher.get(f"{term.url}/{layout}?{query}")
    assert response.status_code == 200
    return response.content


def upload(term, text, scores, query="", same="0071"):
    """The teacher vouches for Abe, whose name in the template is not the class list's."""
    return term.teacher.http.post(
        f"{term.url}?{query}",
        data={"csrf_token": term.teacher.csrf, "scores": scores, "same": same},
        files={"template": ("week3.csv", text.encode("cp1252"))},
    )


def filled_file(response):
    (link,) = page_of(response).all("a", having="download")
    return b64decode(link["href"].removeprefix("data:text/csv;base64,")).decode("cp1252")


def with_scores(*scores):
    return template(*((*line, score) for line, score in zip(LINES, scores, strict=True)))


def alert(response):
    return next(e.text for e in page_of(response).all() if e.get("role") == "alert")


def totals(score):
    return [score.percent, score.points, score.asked]


def points_of(row):
    pairs = (
        (c.score.points, c.score.asked) if c.status is Status.SCORED else (c.status.title(), "")
        for c in row.cells
    )
    return [*totals(row.total), *(value for pair in pairs for value in pair)]


def test_the_term_has_every_kind_of_cell(term):
    of_lessons = {Status.SCORED, Status.ABSENT, Status.UNFINISHED, Status.EXCUSED}
    assert {cell.status for row in term.book.rows for cell in row.cells} == of_lessons
    assert [totals(row.total)[1:] for row in term.book.rows] == [[5, 6], [0, 4], [2, 2], [3, 5]]


def test_the_csv_file_has_the_gradebooks_numbers(term):
    header, counts, *students, whole = csv_rows(download(term, "csv"))
    assert header[5:] == [f"{t} {part}" for t in term.titles for part in ("right", "asked")]
    assert counts[5:] == ["Yes"] * 4 + ["No"] * 4
    assert [row[0] for row in students] == ["'=1+1 Abe", "Ben Cho", "Cal Diaz", "José Peña"]
    assert [row[1] for row in students] == list(NUMBERS.values())
    assert [row[2:] for row in students] == [list(map(str, points_of(r))) for r in term.book.rows]
    assert whole[2:5] == list(map(str, totals(term.book.total)))


def test_the_workbook_has_the_gradebooks_numbers_as_numbers(term):
    data = download(term, "xlsx")
    title, dates, _, _, *students, _ = sheet_rows(data, "Points")
    assert (title[0], dates[0]) == ('@Salón "12"', "All dates")
    assert [tuple(row[:2]) for row in students] == list(NUMBERS.items())
    assert [row[2:] for row in students] == [points_of(row) for row in term.book.rows]

    *_, counts, abe, ben, cal, jose, whole = sheet_rows(data, "Percent")
    assert counts[5:] == ["Yes", "Yes", "No", "No"]
    for found, row in zip((abe, ben, cal, jose), term.book.rows, strict=True):
        cells = [
            c.score.percent if c.status is Status.SCORED else c.status.title() for c in row.cells
        ]
        assert found[2:] == totals(row.total) + cells
    assert whole[5:] == [*(column.total.percent for column in term.book.columns[:3]), "No score"]


def test_canvas_gets_the_columns_that_count_and_a_latecomer_keeps_their_share(term):
    section = '\'@Salón "12"'
    assert csv_rows(download(term, "canvas")) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *term.titles[:2]],
        ["Points Possible", "", "", "", "", "4", "2"],
        ["'=1+1 Abe", "", "0071", "", section, "4", "1"],
        ["Ben Cho", "", "0072", "", section, "0", "EX"],
        ["Cal Diaz", "", "", "", section, "", "2"],
        ["José Peña", "", "0074", "", section, "2.67", "1"],
    ]


def test_canvas_can_have_percentages_for_an_assignment_with_other_points(term):
    rows = csv_rows(download(term, "canvas-percent"))
    assert rows[:2] == csv_rows(download(term, "canvas"))[:2]
    cells = [row[5:] for row in rows[2:]]
    assert cells == [["100%", "50%"], ["0%", "EX"], ["", "100%"], ["66.67%", "50%"]]


def test_moodle_gets_percentages_and_no_row_without_a_number(term):
    assert csv_rows(download(term, "moodle")) == [
        ["ID number", "Student", *term.titles[:2]],
        ["0071", "'=1+1 Abe", "100", "50"],
        ["0072", "Ben Cho", "0", "-"],
        ["0074", "José Peña", "67", "50"],
    ]


def test_the_page_says_who_has_no_number_and_what_does_not_count(term):
    (warnings,) = [e for e in term.teacher.read(term.url).all() if e.get("id") == "warnings"]
    assert [item.text for item in warnings.all("li")] == ["Cal Diaz No number", *term.named[2:]]


def test_the_pages_dates_reach_its_downloads_and_change_no_title(term):
    page = term.teacher.read(f"{term.url}?from=2026-03-03&to=2026-03-03")
    sent = {box["name"]: box["value"] for box in page.all("input") if box.get("type") == "date"}
    links = [button["formaction"] for button in page.all(having="formaction")]
    xlsx, plain, canvas, _, moodle = (term.teacher.get(x, params=sent).content for x in links)
    _, dates, header, *_ = sheet_rows(xlsx, "Percent")
    assert dates[0] == "March 3, 2026 to March 3, 2026"
    assert header[5:] == [f"{title} %" for title in term.titles[1:3]]
    assert [row[2] for row in csv_rows(plain)[2:]] == ["50", "No score", "100", "50", "67"]
    assert csv_rows(canvas)[0][5:] == csv_rows(moodle)[0][2:] == [term.titles[1]]


@pytest.mark.parametrize(
    ("query", "kept"),
    [
        ("from=&to=", [0, 1]),
        ("to=2026-03-02", [0]),
        ("from=2026-03-03", [1]),
        ("to=0001-01-01", []),
    ],
)
def test_either_date_may_be_left_open(term, query, kept):
    assert csv_rows(download(term, "moodle", query))[0][2:] == [term.titles[n] for n in kept]


@pytest.mark.parametrize("path", ["", "/xlsx"])
@pytest.mark.parametrize(
    "query",
    ["from=soon", "to=2026-02-30", "to=%00", "from=3/2/26", "from=2026-03-03&to=2026-03-02"],
)
def test_bad_dates_are_refused_in_words(term, path, query):
    response = term.teacher.get(f"{term.url}{path}?{query}")
    assert response.is_client_error
    assert MESSAGES["bad_dates"] in page_of(response).text


def test_a_download_is_named_in_plain_letters(term):
    disposition = term.teacher.get(f"{term.url}/canvas").headers["Content-Disposition"]
    assert disposition == "attachment; filename=Salon_12_canvas.csv"


def test_a_template_is_filled_from_a_session_or_the_average_and_is_not_stored(term, storage):
    blank = with_scores("", "", "", "")
    with storage.unchanged():
        assert filled_file(upload(term, blank, term.ids[0])) == with_scores("13.33", "20", "0", "")
        assert filled_file(upload(term, blank, term.ids[2])) == with_scores("", "20", "", "")
        assert filled_file(upload(term, blank, "average")) == with_scores("12", "16.67", "0", "")
        one_day = upload(term, blank, "average", "from=2026-03-03")
        assert filled_file(one_day) == with_scores("10", "10", "", "")


def test_the_report_says_who_did_not_match_and_what_was_replaced(term):
    page = page_of(upload(term, with_scores("3", "", "19", ""), term.ids[1]))
    (report,) = [found for found in page.all() if found.get("id") == "filled"]
    assert "2 scores filled in, out of 20 points." in report.text
    assert [item.text for item in report.all("li")] == ["Diaz, Cal 9", "Cal Diaz No number"]
    assert [row.text for row in report.all("tr")[1:]] == [
        "José Peña 10 (was 3) 0074 Peña, José",
        "=1+1 Abe 10 0071 <b>Abe</b>",
        "Ben Cho Excused (left as 19) 0072 Cho, Ben",
    ]


def test_a_lesson_outside_the_dates_can_still_fill_a_template(term):
    response = upload(term, with_scores("", "", "", ""), term.ids[0], "from=2026-03-03")
    assert filled_file(response) == with_scores("13.33", "20", "0", "")
    assert f"{term.named[0]}: 3 scores filled in" in page_of(response).text


def test_a_number_gives_no_score_to_another_name_until_the_teacher_says_so(term, storage):
    def lines(*scores):
        named = [("0074", "Aaron, Zed"), ("0072", "Cho, Benjamin"), ("0071", "Peña, José")]
        return template(*((*line, score) for line, score in zip(named, scores, strict=True)))

    response = upload(term, lines("", "", "7"), term.ids[0], same="")
    assert filled_file(response) == lines("", "0", "7")
    (form,) = [found for found in page_of(response).all("form") if found.get("id") == "doubtful"]
    assert [item.text for item in form.all("li")] == [
        "Number 0074 is José Peña here, and Aaron, Zed in the template",
        "Number 0071 is =1+1 Abe here, and Peña, José in the template",
    ]
    hidden = {box["name"]: box["value"] for box in form.all("input") if box["type"] == "hidden"}
    with storage.unchanged():
        again = term.teacher.post(term.url, **hidden | {"same": "0074"})
    assert filled_file(again) == lines("13.33", "0", "7")
    damaged = term.teacher.post(term.url, **hidden | {"uploaded": "é"})
    assert alert(damaged) == MESSAGES["template_missing"]


@pytest.mark.parametrize(
    ("written", "other_line", "classmate", "same"),
    [
        *((name, "", "Ben", True) for name in ("Bell, Ava", "BELL, AVA MARIE", "Ava Bell", "")),
        ("Bell, Eva", "", "Ben", True),
        ("Bell, Eva", "", "Eva", False),
        ("Bell, Eva", "Bell, Ava", "Ben", False),
        *((name, "", "Ben", False) for name in ("Bell, Ben", "Stone, Ava", "Aaron", "x" * 999)),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_line_is_a_students_only_if_its_name_fits_nobody_better(
    written, other_line, classmate, same
):
    roster = [Name("Ava", "Bell"), Name(classmate, "Bell")]
    assert powerschool.is_same_child(written, roster[0], [written, other_line], roster) is same


def test_a_template_is_filled_from_an_assignment_that_is_still_open(room):
    assignment = Assignment(room)
    name, student_id = next(iter(room.ids().items()))
    assignment.do(room.sign_in(name), True, "no")
    first_name, surname = name.split()
    fields = {"first_name": first_name, "surname": surname, "number": "0071"}
    room.teacher.post(f"/teacher/students/{student_id}", **fields)
    exports = SimpleNamespace(teacher=room.teacher, url=f"{room.url}/exports")
    response = upload(exports, with_scores("", "", "", ""), assignment.id)
    assert filled_file(response) == with_scores("", "10", "", "")


def test_a_template_cannot_be_filled_from_a_running_or_unknown_session(term):
    for scores in (term.ids[3], 987, "", "²"):
        response = upload(term, with_scores("", "", "", ""), scores)
        assert (response.status_code, alert(response)) == (422, MESSAGES["template_which_scores"])


def test_a_wrong_file_is_explained_and_the_choice_is_kept(term):
    response = upload(term, "name\nAva Bell", term.ids[1])
    assert alert(response) == MESSAGES["template_no_header"]
    assert [o.text for o in page_of(response).all(having="selected")] == [term.named[1]]
    as_text = term.teacher.post(term.url, scores="average", template="a")
    assert alert(as_text) == MESSAGES["template_missing"]


def test_a_file_or_json_in_place_of_a_field_is_refused(term):
    for body in ({"files": {"scores": ("a", b"a")}}, {"json": [1]}, {"json": {"scores": []}}):
        assert term.teacher.call("POST", term.url, **body).is_client_error


def test_a_class_with_no_marks_has_nothing_to_export(room):
    assert "nothing to export yet" in room.teacher.read(f"{room.url}/exports").text
    rows = csv_rows(room.teacher.get(f"{room.url}/exports/csv").content)
    assert rows[2] == ["Ava Bell", "", "No score", "", ""]
