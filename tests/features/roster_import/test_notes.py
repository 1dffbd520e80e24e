"""A note beside a name, such as IEP, is never saved unseen, by any way into a class."""

import pytest

from quizapp.features.roster_import.class_list import Guess
from quizapp.features.roster_import.opening import open_text
from quizapp.features.roster_import.reading import read
from tests.support.client import Room, went_on
from tests.support.importing import press
from tests.support.markup import page_of


@pytest.mark.parametrize(
    "line",
    [
        "Noah Kim, IEP",
        "Noah Kim IEP",
        "Noah Kim-IEP",
        "IEP Noah Kim",
        "Noah Kim, 504",
        "Noah Kim, ELL level 2",
        "Noah Kim, IEP, ELL",
        "Noah Kim, peanut allergy",
        "Noah Kim, Band",
        "Kim, Noah, IEP",
        "Kim, Noah ELL",
    ],
)
def test_a_note_is_left_out_and_its_line_says_so(line):
    reading = read(open_text(f"Ida Fox\n{line}\nBo Li"))
    assert [e.name for e in reading.entries] == [("Ida", "Fox"), ("Noah", "Kim"), ("Bo", "Li")]
    assert [found.with_note for found in reading.lines] == ["", line, ""]
    assert reading.guesses == (Guess.NOTES,)


@pytest.mark.parametrize(
    "text",
    ["Noah Kim has asthma", "Noah Kim OT", "Noah Kim, Band", "Fox, Ida\nNoah Kim, Band\nBo Li"],
)
def test_what_may_be_a_note_is_put_to_the_teacher(text):
    assert read(open_text(text)).guesses == (Guess.ODD_NAME,)


@pytest.mark.parametrize("name", ["Zoe Ell", "ZOE ELL", "ALI EL AMIN", "Tag Gate", "Ida May B."])
def test_a_name_that_looks_like_a_code_stays(name):
    reading = read(open_text(name))
    assert ([str(entry.name) for entry in reading.entries], reading.is_plain) == ([name], True)


def test_a_new_class_with_a_note_is_previewed_and_saved_without_it(teacher, storage):
    with storage.unchanged():
        preview = teacher.post("/teacher/classes/new", name="4B", names="Ida Fox\nNoah Kim, IEP")
    assert "Written as “Noah Kim, IEP”" in page_of(preview).text
    room = Room(teacher, went_on(press(teacher, preview, "save")))
    assert set(room.ids()) == {"Ida Fox", "Noah Kim"}


def test_a_student_who_is_added_to_an_empty_class_with_a_note_is_previewed(teacher, storage):
    room = Room(teacher, went_on(teacher.post("/teacher/classes/new", name="4B", names="")))
    with storage.unchanged():
        preview = teacher.post(f"{room.url}/students", names="Noah Kim, IEP")
    went_on(press(teacher, preview, "save"))
    assert set(room.ids()) == {"Noah Kim"}
