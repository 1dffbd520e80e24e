"""The preview of a file or a paste, and what is stored from it."""

import pytest

from tests.support import quizzes
from tests.support.client import went_on
from tests.support.markup import page_of
from tests.support.worksheets import Worksheet

PAGE = "/teacher/questions"
HEADINGS = "Question,Answer,Wrong 1,Wrong 2,Wrong 3,Wrong 4\n"


def send(teacher, file=None, to=f"{PAGE}/preview", **fields):
    files = {"file": ("Lakes.csv", file.encode()) if file else ("", b"")}
    return teacher.http.post(to, data={"csrf_token": teacher.csrf, **fields}, files=files)


def press(teacher, preview, action, **changes):
    """Send the preview's form as a browser would."""
    boxes = page_of(preview).all("input")
    fields = {box["name"]: box.get("value") or "" for box in boxes if box["name"] != "use"}
    use = [box["value"] for box in page_of(preview).all("input", having="checked")]
    return send(teacher, **{**fields, "use": use, "action": action, **changes})


def stored(teacher):
    items = [item for item in teacher.read(PAGE).all("li") if item.get("id")]
    return [item.text for item in items if item["id"].startswith("question-")]


def test_nothing_is_stored_until_the_teacher_saves(teacher):
    preview = send(teacher, f"{HEADINGS}<b>Which?</b>,Erie,Red\nUnwanted?,No")
    assert "<b>Which?</b>" in page_of(preview).text
    assert "Wrong: Red" in page_of(preview).text
    assert stored(teacher) == []
    assert "Check at least one" in page_of(press(teacher, preview, "save", use=[])).text
    done = teacher.read(went_on(press(teacher, preview, "save", use=["0"])))
    assert "Added: 1. Updated: 0." in done.text
    assert "Lakes" in [heading.text for heading in done.all("h2")]
    assert stored(teacher) == ["<b>Which?</b> Erie"]


def test_a_swap_is_kept_when_saving(teacher):
    swapped = press(teacher, send(teacher, pasted="Erie\tA lake"), "swap")
    went_on(press(teacher, swapped, "save"))
    assert stored(teacher) == ["A lake Erie"]


def test_a_paste_that_was_changed_is_shown_again_before_it_is_saved(teacher):
    again = press(teacher, send(teacher, pasted="Lake?\tEry"), "save", pasted="Lake?\tErie")
    assert (again.status_code, stored(teacher)) == (200, [])
    went_on(press(teacher, again, "save", pasted="Lake?\tErie"))
    assert stored(teacher) == ["Lake? Erie"]


def test_a_bad_row_is_named_and_left_out_only_if_the_teacher_says_so(teacher):
    preview = send(teacher, f"{HEADINGS}Good?,Erie\nBad?,")
    assert "Row 3: The right answer is missing. It starts “Bad?”." in page_of(preview).text
    assert "Save without that row" in page_of(preview).text
    went_on(press(teacher, preview, "save"))
    assert stored(teacher) == ["Good? Erie"]


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({}, "Paste some questions or choose a file first."),
        ({"pasted": "Only words"}, "No questions were found."),
        ({"pasted": "Only words", "file": "A,B"}, "but not both"),
    ],
)
def test_what_cannot_be_read_gets_its_cause_and_the_paste_is_kept(teacher, sent, cause):
    refused = send(teacher, **sent)
    assert refused.status_code == 422
    assert cause in page_of(refused).text
    assert page_of(refused).all("textarea")[0].text == sent.get("pasted", "")


def test_a_file_posted_to_the_list_is_imported_at_once_and_its_notes_are_shown(teacher):
    done = went_on(send(teacher, "Question,Answer,Picture\nLake?,Erie,a.png", to=PAGE))
    assert "These columns are left out: Picture." in teacher.read(done).text
    assert stored(teacher) == ["Lake? Erie"]


def test_questions_with_the_same_words_stay_apart_and_each_takes_its_own_correction(teacher):
    send(teacher, f"{HEADINGS}Lake?,Erie,Red,Snake\nLake?,Mead,Red,Gila", to=PAGE)
    preview = send(teacher, f"{HEADINGS}Lake?,Tahoe,Red,Gila\nLake?,Huron,Pecos")
    assert page_of(preview).text.count("Replaces the one you have, whose answer is “Mead”.") == 1
    went_on(press(teacher, preview, "save"))
    assert stored(teacher) == ["Lake? Erie", "Lake? Tahoe", "Lake? Huron"]
    went_on(teacher.post(f"{PAGE}/new", topic="Lakes", words="Lake?", answer="Mead", wrong="Red"))
    assert len(stored(teacher)) == 4
    twin = teacher.post(f"{PAGE}/new", topic="lakes", words="lake?", answer="Red", wrong="Mead")
    assert "That topic has this question already." in page_of(twin).text


def test_five_long_choices_are_asked_marked_and_printed(room, teacher):
    choices = [f"{letter * 9} " * 9 + letter * 10 for letter in "vwxyz"]
    send(teacher, f"{HEADINGS}Which?,{','.join(choices)}", to=PAGE)
    desk = quizzes.start(room, topics="Lakes", only_own="y")
    ava = room.sign_in("Ava Bell").sit()
    desk.play("next")
    assert [letter.text for letter in ava.look().page.of_class("letter")] == list("ABCDE")
    ava.play("answer", choices[0])
    desk.play("reveal")
    desk.play("next")
    assert quizzes.scores(room)["Ava Bell"] == "1 of 1"
    assert "e)" in Worksheet.make(room, topics="Lakes", only_own="y").text("A").split()


def test_the_largest_file_comes_back_from_its_preview(teacher):
    preview = send(teacher, "Lake?,Erie\n".ljust(1024 * 1024))
    went_on(press(teacher, preview, "save"))
    assert stored(teacher) == ["Lake? Erie"]
