"""Own questions, saved settings and accommodations, from the teacher's pages to the results."""

import json

import pytest
from sqlalchemy import select

from quizapp.core.database import db, write_transaction
from quizapp.core.models import Mark, OwnQuestion
from tests.support import quizzes
from tests.support.assignments import Assignment
from tests.support.client import went_on
from tests.support.markup import page_of
from tests.support.pdfs import pages_of
from tests.support.worksheets import Worksheet

PAGE = "/teacher/questions"
HOSTILE = "<script>{{ 6*7 }} ${6*7} #panic() 100%s?"


def upload(teacher, text, name="Landmarks.csv"):
    fields, files = {"csrf_token": teacher.csrf}, {"file": (name, text.encode())}
    return teacher.http.post(PAGE, data=fields, files=files)


def listed(teacher):
    return {a.text: a["href"] for a in teacher.read(PAGE).all("a") if a.text.endswith("?")}


def test_the_example_imports_and_importing_again_adds_nothing(teacher):
    for expected in ("Added: 3. Updated: 0.", "Added: 0. Updated: 3."):
        done = went_on(upload(teacher, teacher.get(f"{PAGE}/sample.csv").text))
        assert expected in teacher.read(done).text
    assert len(listed(teacher)) == 3


def test_one_bad_row_imports_nothing(teacher):
    page = page_of(upload(teacher, "Question,Answer\nGood?,Ohio\nBad?,"))
    assert "Row 3: The right answer is missing." in page.text
    assert listed(teacher) == {}


def test_a_refused_question_stays_in_its_form(teacher):
    sent = teacher.post(f"{PAGE}/new", topic="T", words="Which?", answer="Erie", wrong="erie")
    assert sent.status_code == 422
    assert "Two of the choices are the same." in page_of(sent).text
    assert "Which?" in [box.get("value") for box in page_of(sent).all("input")]


@pytest.mark.parametrize("wrong", ["", "Erie"])
def test_editing_or_deleting_one_alters_no_past_result(room, teacher, wrong):
    teacher.submit(f"{PAGE}/new", topic="Lakes", words=HOSTILE, answer="Superior", wrong=wrong)
    desk = quizzes.start(room, topics="Lakes", only_own="y")
    ava, ben = (room.sign_in(name).sit() for name in ("Ava Bell", "Ben Cho"))
    desk.play("next")
    assert HOSTILE in desk.projector().text
    ava.play("answer", "Superior")
    ben.play("answer", "Erie")
    desk.play("reveal")
    assert "You win a star card!" in ava.look().text
    assert "Superior" in desk.projector().text
    desk.play("next")
    results = f"/teacher/sessions/{room.session_ids()[0]}"

    def record():
        pdfs = (teacher.get(f"{results}/{name}.pdf").content for name in ("class", "students"))
        mine = teacher.read(f"{results}/students/{room.ids()['Ben Cho']}").text
        return mine, *(" ".join(pages_of(pdf)) for pdf in pdfs)

    before, url = record(), listed(teacher)[HOSTILE]
    assert all(HOSTILE in text for text in before)
    teacher.submit(url, words="Which now?", answer="Erie", wrong="")
    assert list(listed(teacher)) == ["Which now?"]
    went_on(teacher.post(f"{url}/delete"))
    assert listed(teacher) == {}
    teacher.read(PAGE)
    assert record() == before
    assert quizzes.scores(room)["Ava Bell"] == "1 of 1"


@pytest.mark.parametrize("way", ["choice", "map", "typed"])
def test_they_print_on_a_worksheet(room, teacher, way):
    upload(teacher, teacher.get(f"{PAGE}/sample.csv").text)
    sheet = Worksheet.make(room, topics="Landmarks", way=way, count=6)
    assert "Which Great Lake is the largest?" in sheet.text("B")
    assert "Colorado River" in sheet.text("keys")


PRESIDENT = "Who was the first president?"


def switches(teacher):
    """Whether each listed question's answer is shown as a state."""
    return [b["aria-checked"] == "true" for b in teacher.read(PAGE).of_class("switch")]


def marked(app):
    with app.app_context():
        return [(m.postal, m.skill, m.verdict) for m in db.session.scalars(select(Mark))]


@pytest.mark.parametrize("said", [{}, {"is_state": "no"}])
def test_a_president_is_typed_and_marks_no_state(app, room, teacher, said):
    went_on(teacher.post(f"{PAGE}/new", topic="T", words=PRESIDENT, answer="Washington", **said))
    assert ("Not taken as a state: Washington." in teacher.read(PAGE).text) == (not said)
    desk = quizzes.start(room, topics="T", only_own="y", way="map")
    ava = room.sign_in("Ava Bell").sit()
    desk.play("next")
    ava.play("answer", "washington")
    desk.play("reveal")
    assert "You win a star card!" in ava.look().text
    assert marked(app) == [("", "own", "right")]


def test_only_a_states_name_can_be_said_to_be_a_state(teacher):
    sent = teacher.post(f"{PAGE}/new", topic="T", words="Which?", answer="Erie", is_state="yes")
    assert "“Erie” is not the full name of one of the 50 states." in page_of(sent).text
    assert ("is_state", "yes") in ticked(page_of(sent))
    assert listed(teacher) == {}


def test_one_press_changes_it_and_uploading_again_does_not_change_it_back(teacher):
    text = f"Question,Answer\n{PRESIDENT},Washington\nWhich state?,Ohio\nAlamo?,Texas\nLake?,Erie"
    upload(teacher, text)
    assert "Not taken as a state: Texas, Washington." in teacher.read(PAGE).text
    assert switches(teacher) == [False, True, False]
    went_on(teacher.post(f"{listed(teacher)['Alamo?']}/state", allowed="yes"))
    upload(teacher, text)
    assert switches(teacher) == [False, True, True]
    assert ("is_state", "yes") in ticked(teacher.read(listed(teacher)["Alamo?"]))


def test_an_upload_names_an_answer_whose_question_only_mentions_a_state(teacher):
    upload(teacher, "Question,Answer\nWhich Great Lake shares its name with a state?,Michigan")
    assert "Not taken as a state: Michigan." in teacher.read(PAGE).text
    assert switches(teacher) == [False]


def test_questions_stored_without_saying_show_how_they_are_taken(app, teacher):
    upload(teacher, f"Question,Answer\n{PRESIDENT},Washington\nAlamo?,Texas")
    with app.app_context(), write_transaction():
        for row in db.session.scalars(select(OwnQuestion)):
            stored = json.loads(row.question)
            del stored["is_state"]
            row.question = json.dumps(stored)
    assert switches(teacher) == [False, True]


def test_one_that_was_dealt_as_a_state_is_on_the_mastery_map_until_thrown_out(room, teacher):
    upload(teacher, f"Question,Answer,Answer is a state\n{PRESIDENT},Washington,yes")
    work = Assignment(room, topics="Landmarks", only_own="y")
    went_on(teacher.post(f"{listed(teacher)[PRESIDENT]}/state", allowed="no"))
    assert switches(teacher) == [False]
    work.start(room.sign_in("Ava Bell")).play("answer", "Adams")
    mastery = f"/teacher/students/{room.ids()['Ava Bell']}/mastery"
    assert "Teach next: Facts Washington" in teacher.read(mastery).text
    went_on(teacher.post(f"{work.url}/questions", item=1, ruling="throw_out"))
    assert "No answers yet" in teacher.read(mastery).text


def test_four_questions_answered_texas_stay_four_everywhere(app, room, teacher):
    rows = "".join(f"\nClue {letter}?,Texas,yes" for letter in "ABCD")
    upload(teacher, f"Question,Answer,Answer is a state{rows}")
    settings = {"topics": "Landmarks", "only_own": "y", "way": "typed", "count": 9}
    desk, ava = quizzes.start(room, **settings), room.sign_in("Ava Bell")
    seat = ava.sit()
    for _ in range(4):
        desk.play("next")
        seat.look().play("answer", "Texas")
        desk.play("reveal")
    assert "4 cards" in seat.look().text
    desk.play("next")
    assert quizzes.scores(room)["Ava Bell"] == "4 of 4"
    attempt = Assignment(room, **settings).start(ava)
    for _ in range(4):
        attempt.play("answer", "Texas")
        attempt.play("next")
    assert marked(app) == [("TX", "facts", "right")] * 8
    sheet = Worksheet.make(room, **settings | {"way": "map"})
    assert sheet.text("B").count("Clue") == 4


def ticked(page):
    return {(box["name"], box.get("value")) for box in page.all("input", having="checked")}


def test_saved_settings_come_back_in_another_class(room, teacher):
    upload(teacher, "Question,Answer\nWhich?,Ohio")
    chosen = {"states": "west", "way": "map", "facts": "outline", "topics": "Landmarks"}
    room.open("state-quiz", save_as="Friday", count=7, seconds="30", podium=False, **chosen)
    url = f"{teacher.make_class('Dee Ford', called='Room 9').url}/lessons/state-quiz"
    (link,) = (a["href"] for a in teacher.read(url).all("a") if a.text == "Friday")
    page = teacher.read(url + link)
    expected = {*chosen.items(), ("audience", "class")}
    assert {pair for pair in ticked(page) if pair[0] != "name_only"} == expected
    selected = [option["value"] for option in page.all("option", having="selected")]
    assert selected == ["30", "test", "0"]  # The timer, the purpose and the teams.
    assert "7 questions are ready" in teacher.read(teacher.submit(url + link) + "/view").text


def test_the_address_can_pick_the_states_and_nonsense_in_it_is_ignored(room, teacher):
    url = f"{room.url}/lessons/name-the-capital?pick=TX,ZZ,OH&way=pieces&count=99&saved=x"
    assert {("states", "picked"), ("way", "choice")} <= ticked(teacher.read(url))
    assert "2 questions are ready" in teacher.read(teacher.submit(url) + "/view").text


def test_accommodations_reach_that_students_screen_at_once_and_no_other(room, teacher):
    desk = quizzes.start(room, way="choice", seconds="30")
    ava, ben = (room.sign_in(name).sit() for name in ("Ava Bell", "Ben Cho"))
    desk.play("next")
    needs = {"time": "unlimited", "fewer_choices": "y", "larger_text": "y", "read_aloud": "y"}
    profile = teacher.submit(f"/teacher/students/{room.ids()['Ava Bell']}/accommodations", **needs)
    assert "Time: No limit" in teacher.read(profile).text
    assert [len(seat.look().page.of_class("button--choice")) for seat in (ava, ben)] == [2, 4]
    assert [seat.view["secondsLeft"] is None for seat in (ava, ben)] == [True, False]
    pages = [seat.browser.get(seat.url).text for seat in (ava, ben)]
    assert [("larger-text" in page, "Read to me" in page) for page in pages] == [
        (True, True),
        (False, False),
    ]
    desk.play("end")
    desk = quizzes.start(room, way="choice", count=1)
    quizzes.ask(desk, {ava.browser.sit(): True})
    desk.play("end")
    assert "d)" in Worksheet.copy(room, room.session_ids()[0]).text("A").split()
