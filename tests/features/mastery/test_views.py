"""The teacher's mastery pages."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from benchmarks import year
from quizapp.core import clock
from quizapp.core.database import db
from quizapp.core.models import SchoolClass
from quizapp.core.session_kinds import ASSIGNMENT, LIVE_QUIZ, PAPER
from quizapp.features.accounts import operations as teachers
from quizapp.features.worksheets import operations as worksheets
from quizapp.geography import states
from quizapp.live import sessions
from tests.support import quizzes
from tests.support.classroom import statements
from tests.support.client import TEACHER, Live, went_on

AVA, BEN, CAL = "Ava Bell", "Ben Cho", "Cal Diaz"
DAY = 24 * 3600


def quiz(room, pick, answers):
    """Typed capitals. Each name maps to True for right answers, or to wrong text."""
    url = f"{room.url}/lessons/name-the-capital?pick={pick}&count={len(pick.split(','))}"
    desk = Live(room.teacher, room.teacher.submit(url, way="typed", name_only=False))
    seats = {room.sign_in(name).sit(): answer for name, answer in answers.items()}
    for _ in pick.split(","):
        quizzes.ask(desk, seats)
    desk.play("end")


def read(room, query="", name=None):
    base = f"/teacher/students/{room.ids()[name]}" if name else room.url
    return room.teacher.read(f"{base}/mastery{query}")


def part(page, name):
    return next(found for found in page.all(having="id") if found["id"] == name)


def lines(page, name):
    return [line.text for line in part(page, name).all("li")]


def shade(page, postal):
    return json.loads(part(page, "board")["data-shades"])[postal]


def test_an_empty_page_says_what_to_do(teacher, room):
    assert "Start a first quiz" in read(room).text
    assert "No answers yet" in read(room, name=AVA).text
    assert "Add students" in read(teacher.make_class()).text
    assert teacher.get(f"{room.url}/mastery?skill=money").status_code == 400


def test_mix_ups_count_students_and_not_answers_however_they_are_spelt(room):
    quiz(room, "IL", {AVA: "Chicago", BEN: "chicgo", CAL: "Peoria"})
    quiz(room, "IL", {AVA: "chicago, IL", BEN: True, CAL: "Peoria"})
    quiz(room, "IL", {CAL: "Peoria"})
    assert lines(read(room), "mix-ups") == [
        "2 students gave Chicago for Illinois. Its capital is Springfield.",
        "1 student gave Peoria for Illinois. Its capital is Springfield.",
    ]
    assert lines(read(room, name=CAL), "mix-ups") == [
        "Gave Peoria for Illinois. Its capital is Springfield."
    ]
    assert lines(read(room, "?skill=location"), "mix-ups") == []


def test_only_another_place_is_a_mix_up(room):
    quiz(room, "IL", {AVA: "no idea", BEN: "Illinois"})
    quiz(room, "NY", {AVA: "new york", BEN: "New York City"})
    assert lines(read(room), "mix-ups") == [
        "2 students gave New York City for New York. Its capital is Albany."
    ]


def test_mix_ups_are_those_of_the_four_weeks_up_to_the_latest_answer(room):
    with clock.shifted(-29 * DAY):
        quiz(room, "IL", {AVA: "Chicago"})
    assert len(lines(read(room), "mix-ups")) == 1
    quiz(room, "OH", {AVA: True})
    assert lines(read(room), "mix-ups") == []


def test_a_mix_up_is_dropped_once_its_student_has_mastered_the_state(room):
    for days_ago, answer in ((2, "Chicago"), (1, True)):
        with clock.shifted(-days_ago * DAY):
            quiz(room, "IL", {AVA: answer})
    assert len(lines(read(room), "mix-ups")) == 1
    quiz(room, "IL", {AVA: True})
    page = read(room, "?skill=capital")
    assert lines(page, "mix-ups") == []
    assert lines(page, "everyone") == ["Ava Bell ★ 1", "Ben Cho ★ 0", "Cal Diaz ★ 0"]


def test_the_map_its_table_and_the_list_agree_and_follow_corrections(room):
    quiz(room, "IL", {AVA: "Chicago", BEN: "Chicago", CAL: True})
    page = read(room, "?skill=capital")
    assert lines(page, "next") == ["Illinois Springfield hard for 2 of 3"]
    assert shade(page, "IL") == {
        "step": 1,
        "sign": "•!",
        "label": "Illinois: Learning. Teach next.",
    }
    assert "Illinois Learning 0 1 2 0 2" in [row.text for row in part(page, "by-state").all("tr")]

    marks, ids = f"/teacher/sessions/{room.session_ids()[0]}/marks", room.ids()
    room.teacher.post(f"{marks}/{ids[AVA]}", **{"mark-1": "right"})
    page = read(room, "?skill=capital")
    assert shade(page, "IL")["step"] == 2
    assert lines(page, "mix-ups")[0].startswith("1 student gave")

    room.teacher.post(f"{marks}/{ids[BEN]}", excused="on")
    page = read(room, "?skill=capital")
    assert "Nothing is proving hard" in page.text
    assert lines(page, "mix-ups") == []


def test_who_needs_help_is_named_with_the_reason_and_a_removed_student_is_not(room):
    quiz(room, "IL,OH,TX,UT", {AVA: "Paris", BEN: True})
    assert lines(read(room), "help") == ["Cal Diaz No answers yet."]
    quiz(room, "TX", {AVA: "Dallas", BEN: True, CAL: True})
    assert lines(read(room), "help") == [
        "Ava Bell Capitals: 0 of 5 right. Start with Texas, Illinois, Ohio."
    ]
    assert "0 of 5" in part(read(room, name=AVA), "help").text
    room.teacher.post(f"/teacher/students/{room.ids()[AVA]}/remove")
    page = read(room)
    assert (lines(page, "help"), lines(page, "mix-ups")) == ([], [])
    assert "under 60% of" in page.text


def click(teacher, page, button):
    (form,) = (form for form in part(page, "next").all("form") if form.text == button)
    fields = {field["name"]: field["value"] for field in form.all("input")}
    return went_on(teacher.post(form["action"], **fields))


def newest(app, room):
    """The class's last session: how it is given, when it is due, and what it asks."""
    with app.app_context():
        made = sessions.history(db.session.get_one(SchoolClass, room.id))[0]
        asked = worksheets.quiz_of(made).questions
        return made.kind, made.due_at, {(states()[q.postal].name, q.skill) for q in asked}


@pytest.mark.parametrize("skill", ["location", "capital", "facts"])
@pytest.mark.parametrize(
    ("button", "link", "kind", "next_step"),
    [
        ("Quiz on these", "Set up the quiz", LIVE_QUIZ, "Projector view"),
        ("Assign", "Set up the assignment", ASSIGNMENT, "Change the due date"),
        ("Worksheet", "Set up the worksheet", PAPER, "Print version A"),
    ],
)
@pytest.mark.slow
def test_one_click_asks_the_listed_states_in_the_listed_skill_and_so_does_the_form(
    app, room, skill, button, link, kind, next_step
):
    quiz(room, "IL,OH", {AVA: "Paris"})
    page = read(room, f"?skill={skill}")
    listed = {(name.text, skill) for name in part(page, "next").all("strong")}
    url = click(room.teacher, page, button)
    assert newest(app, room)[::2] == (kind, listed)
    if kind is LIVE_QUIZ:
        desk = Live(room.teacher, url)
        assert next_step in desk.look().text + room.teacher.read(url).text
        desk.play("end")
    else:
        assert next_step in room.teacher.read(url).text
    (href,) = (found["href"] for found in part(page, "adjust").all("a") if found.text == link)
    assert room.teacher.submit(href) != url
    assert newest(app, room)[::2] == (kind, listed)


def miss_on_the_map(room, postal):
    url = f"{room.url}/lessons/state-quiz?pick={postal}&count=1&way=map&facts=position"
    desk = Live(room.teacher, room.teacher.submit(url, name_only=False))
    seat = room.sign_in(AVA).sit()
    desk.play("next")
    seat.play("answer", "HI")
    desk.play("end")


@pytest.mark.parametrize(
    ("button", "link"),
    [
        ("Quiz on these", "Set up the quiz"),
        ("Assign", "Set up the assignment"),
        ("Worksheet", "Set up the worksheet"),
    ],
)
def test_one_quiz_mixes_the_weakest_pairs_and_so_do_its_form_and_saved_settings(
    app, room, button, link
):
    quiz(room, "SD", {AVA: "Paris", BEN: "Paris"})
    miss_on_the_map(room, "OH")
    miss_on_the_map(room, "SD")
    page = read(room)
    assert lines(page, "next") == [
        "South Dakota Capital: Pierre hard for 2 of 3",
        "Ohio Place on the map hard for 1 of 3",
        "South Dakota Place on the map hard for 1 of 3",
    ]
    assert shade(page, "SD")["sign"].count("!") == 1
    listed = {("South Dakota", "capital"), ("Ohio", "location"), ("South Dakota", "location")}
    (href,) = (found["href"] for found in part(page, "adjust").all("a") if found.text == link)
    form = href.partition("?")[0]

    def saved():
        (found,) = (a for a in room.teacher.read(form).all("a") if a.text == "Weak")
        return form + found["href"]

    for make in (
        lambda: click(room.teacher, page, button),
        lambda: room.teacher.submit(href, way="typed", save_as="Weak"),
        lambda: room.teacher.submit(saved()),
    ):
        url = make()
        assert newest(app, room)[2] == listed
        if url.startswith("/live/"):
            Live(room.teacher, url).play("end")
    room.teacher.submit(href, states="west")
    assert not newest(app, room)[2] & listed


@pytest.mark.parametrize("pairs", ["SD", "SD-money", "DC-capital", "SD-facts,SD-facts", ","])
def test_pairs_that_no_page_offers_are_refused_by_a_button_and_do_not_break_a_form(room, pairs):
    assert room.teacher.post(f"{room.url}/follow-up/worksheet", pairs=pairs).status_code == 409
    assert "All (50)" in room.teacher.read(f"{room.url}/lessons/state-quiz?pairs={pairs}").text


def test_a_one_click_assignment_is_due_when_the_page_said_in_the_schools_zone(app, room):
    zone = ZoneInfo("Pacific/Honolulu")
    room.teacher.submit("/teacher/time-zone", zone=zone.key)
    quiz(room, "IL", {AVA: "Paris"})
    page = read(room)
    click(room.teacher, page, "Assign")
    due = datetime.fromtimestamp(newest(app, room)[1], zone)
    assert (due.date() - datetime.now(zone).date()).days == 7
    assert f"due {due:%A, %B} {due.day} at 11:59 PM" in part(page, "next").text
    assert (due.hour, due.minute) == (23, 59)


@pytest.mark.parametrize(
    ("skill", "pick"), [("money", "IL"), ("capital", ""), ("capital", "IL,DC"), ("facts", "IL,IL")]
)
def test_a_follow_up_that_no_page_offers_is_refused(room, skill, pick):
    refused = room.teacher.post(f"{room.url}/follow-up/worksheet", skill=skill, pick=pick)
    assert refused.status_code == 409
    assert "None yet" in room.teacher.read(f"{room.url}/worksheets").text


def test_the_chart_has_a_table_and_a_summary(room):
    quiz(room, "IL,OH", {AVA: True, BEN: True})
    progress = part(read(room, "?skill=capital"), "progress")
    assert "0 mastered and 1.3 almost or mastered" in progress.all("svg")[0]["aria-label"]
    assert [cell.text for cell in progress.all("td")] == ["0", "0", "1.3", "0"]


def test_the_page_takes_as_many_queries_for_a_big_class_as_for_a_small_one(app, teacher):
    counts = []
    for students, many in ((2, 1), (9, 4)):
        with app.app_context():
            room = year.fill(teachers.find(TEACHER), students, many)
            year.add_games(room, 1)
            url = f"/teacher/classes/{room.id}/mastery"
        teacher.get(url)
        with app.app_context(), statements() as queries:
            assert f" of {students * 8}" in part(teacher.read(url), "money").text
        counts.append(len(queries))
    assert counts[0] == counts[1]
