"""Bringing in a class list: the preview, its corrections, and importing again."""

import pytest

from quizapp.features.roster_import import preview as class_list_preview
from tests.support import class_lists as lists
from tests.support import quizzes
from tests.support.class_lists import CLASS, delimited, workbook
from tests.support.client import Room, _filled_in, went_on
from tests.support.importing import press
from tests.support.markup import page_of
from tests.support.school import MARKUP

NEW = "/teacher/classes/new"


def upload(teacher, url, data, **fields):
    fields = {"csrf_token": teacher.csrf, "name": "Room 4", **fields}
    return teacher.http.post(url, data=fields, files={"file": ("list.csv", data)})


def stored(room):
    pages = {n: room.teacher.read(f"/teacher/students/{i}") for n, i in room.ids().items()}
    return {
        name: next(box.get("value") for box in page.all("input") if box.get("name") == "number")
        for name, page in pages.items()
    }


def saved(teacher, response, **changed):
    return stored(Room(teacher, went_on(press(teacher, response, "save", **changed))))


@pytest.mark.parametrize("layout", lists.LAYOUTS)
def test_a_file_is_previewed_and_only_then_saved_without_its_other_columns(
    teacher, storage, layout
):
    with storage.unchanged():
        preview = upload(teacher, NEW, workbook(layout(CLASS)))
    assert "3 students found" in page_of(preview).text
    assert saved(teacher, preview) == dict(lists.expected(layout, CLASS))
    for private in ("tiger00", "5/6/2017", "example.org"):
        assert private not in preview.text + "".join(storage.dump())


def test_a_paste_with_a_skipped_line_is_previewed_and_the_line_can_be_taken_after_all(teacher):
    preview = teacher.post(NEW, name="Room 4", names="Ava Kim\nMiss Li\nBo Fox")
    assert "Line 2 A teacher or another adult" in page_of(preview).text
    changes = {"use__1": "on", "first__1": "Missy", "surname__1": "Li", "use__2": False}
    assert saved(teacher, preview, **changes) == {"Ava Kim": "", "Missy Li": ""}


@pytest.mark.parametrize("text", ["Kim\tAva", "Kim Ava", "Ava, Kim"])
def test_names_can_be_swapped(teacher, text):
    assert saved(teacher, press(teacher, upload(teacher, NEW, text), "swap")) == {"Ava Kim": ""}


def test_columns_can_be_picked_and_are_shown_before_they_are_saved(teacher, storage):
    preview = upload(teacher, NEW, "Kind,Sippe,Kennung\nAva,Kim,1001\nBo,Fox,1002")
    assert "not clear which holds" in page_of(preview).text
    assert "Sippe (Fox)" in [option.text for option in page_of(preview).all("option")]
    with storage.unchanged():
        picked = press(teacher, preview, "save", name_column=0, surname_column=1, number_column=2)
    assert saved(teacher, picked) == {"Ava Kim": "1001", "Bo Fox": "1002"}


@pytest.mark.parametrize(
    ("change", "words"),
    [({"first__1": ""}, "Line 3 needs a first name"), ({"number__1": "11"}, "Lines 2 and 3")],
)
def test_a_bad_correction_saves_nothing_and_loses_nothing(teacher, storage, change, words):
    preview = upload(teacher, NEW, "Name,ID\nAva Kim,11\nBo Fox,12")
    with storage.unchanged():
        again = press(teacher, preview, "save", first__0=f'">{MARKUP}', **change)
    assert words in page_of(again).text
    mended = saved(teacher, again, first__1="Bo", number__1="12")
    assert mended == {f'">{MARKUP} Kim': "11", "Bo Fox": "12"}


def test_importing_again_updates_the_same_students_and_keeps_their_marks(teacher, room):
    desk = quizzes.start(room, count=1)
    quizzes.ask(desk, {room.sign_in("Ava Bell").sit(): True})
    desk.play("end")
    before, url = room.ids(), f"{room.url}/students"
    saved(teacher, upload(teacher, url, "Name,ID\nAva Bell,007\nBen Cho,008"))
    preview = upload(teacher, url, "Name,ID\nDee Ford,9\nAva Stone,7\nBen Cho,8")
    assert "Is this Ava Bell (007)?" in page_of(preview).text
    assert press(teacher, preview, "save").status_code == 422
    preview = press(teacher, preview, "update", same__1=before["Ava Bell"])
    assert "New: 1. Updated: 1. Already there: 1." in page_of(preview).text
    expected = {"Ava Stone": "007", "Ben Cho": "008", "Cal Diaz": "", "Dee Ford": "9"}
    assert saved(teacher, preview) == saved(teacher, preview) == expected
    assert room.ids()["Ava Stone"] == before["Ava Bell"]
    links = teacher.read(f"/teacher/students/{before['Ava Bell']}").all("a")
    assert any(f"/sessions/{room.session_ids()[0]}/" in link["href"] for link in links)


def test_the_teacher_says_whether_a_lookalike_is_the_same_child(teacher, room):
    cal = room.ids()["Cal Diaz"]
    preview = teacher.post(f"{room.url}/students", names="Cal Díaz")
    assert "Same child as Cal Diaz" in page_of(preview).text
    assert "1 name may be a child in the class" in page_of(preview).text
    assert "Say who Cal Díaz is" in page_of(press(teacher, preview, "save")).text
    assert "may be a child" not in page_of(press(teacher, preview, "show", same__0=cal)).text
    assert len(saved(teacher, preview, same__0=cal)) == 3
    assert room.ids()["Cal Díaz"] == cal


def paste(room, names):
    return room.teacher.post(f"{room.url}/students", names=names)


def choices(response, key):
    """A line's "Who is this?" menu, as values by their words."""
    (menu,) = (m for m in page_of(response).all("select") if m["name"] == f"same-{key}")
    return {option.text: option.get("value") for option in menu.all("option")}


def test_a_renumbered_list_leaves_each_child_their_own_record(teacher):
    made = press(teacher, upload(teacher, NEW, "ID,Name\n1,Ava\n2,Ben\n3,Dana"), "save")
    room = Room(teacher, went_on(made))
    before = room.ids()
    preview = paste(room, "ID,Name\n1,Aaron\n2,Ava\n3,Ben\n4,Dana")
    assert saved(teacher, preview) == {"Aaron": "1", "Ava": "2", "Ben": "3", "Dana": "4"}
    assert room.ids().items() > before.items()


def test_even_one_plain_name_is_previewed_and_then_takes_one_press(teacher, room, storage):
    with storage.unchanged():
        preview = paste(room, "Dee Ford")
    assert page_of(preview).all("button", having="autofocus")[0].text == "Save the list"
    assert len(saved(teacher, preview)) == len(saved(teacher, preview)) == 4


def test_the_focus_does_not_jump_past_a_warning(room):
    assert not page_of(paste(room, "Dee Ford, IEP")).all("button", having="autofocus")


def test_any_line_can_be_any_child_but_two_lines_cannot_be_one(teacher, room, storage):
    before, preview = room.ids(), paste(room, "Zhen Wu\nDee Ford")
    ben = choices(preview, 0)["Same child as Ben Cho"]
    with storage.unchanged():
        twice = press(teacher, preview, "save", same__0=ben, same__1=ben)
    assert "Lines 1 and 2 cannot both be the same child" in page_of(twice).text
    assert len(saved(teacher, preview, same__0=ben)) == 4
    assert room.ids()["Zhen Wu"] == before["Ben Cho"]


def test_a_match_can_be_undone_and_sending_that_twice_adds_one_student(teacher, room):
    preview = paste(room, "Ava Bell")
    new = choices(preview, 0)["A new student"]
    once, twice = (saved(teacher, preview, same__0=new) for _ in range(2))
    assert set(once) == set(twice) == {"Ava Bell", "Ava Bell (2)", "Ben Cho", "Cal Diaz"}
    assert "Same child as Ava Bell (2)" in choices(paste(room, "Eva Bell"), 0)


def test_one_press_takes_the_close_names_but_not_a_mere_number(teacher, room):
    saved(teacher, paste(room, "Name,ID\nCal Diaz,3"))
    before = room.ids()
    preview = paste(room, "Name,ID\nEva Bell,1\nBenjamin Cho,2\nZed Young,3")
    agreed = press(teacher, preview, "agree")
    assert "Is this Cal Diaz (3)?" in page_of(agreed).text
    numbers = saved(teacher, agreed, same__2=choices(agreed, 2)["A new student"])
    assert numbers == {"Eva Bell": "1", "Benjamin Cho": "2", "Zed Young": "3", "Cal Diaz": ""}
    assert room.ids()["Benjamin Cho"] == before["Ben Cho"]


def test_a_removed_child_is_put_back_only_by_choice(teacher, room):
    ben, near = room.ids()["Ben Cho"], paste(room, "Benjamin Cho")
    teacher.post(f"/teacher/students/{ben}/remove")
    preview = paste(room, "Ava Bell\nBen Cho")
    assert "You removed this student." in page_of(preview).text
    assert len(saved(teacher, preview)) == len(saved(teacher, near, same__0=ben)) == 3
    assert "Removed (1)" in room.view().text
    saved(teacher, preview, same__1=choices(preview, 1)["Put back Ben Cho"])
    assert (room.ids()["Ben Cho"], "Removed" in room.view().text) == (ben, False)


def test_a_preview_that_the_class_has_outrun_is_shown_again(teacher, room, storage):
    ids, stale = room.ids(), [paste(room, "Ben Cho"), paste(room, "Zhen Wu")]
    teacher.submit(f"/teacher/students/{ids['Ben Cho']}", first_name="Min", surname="Park")
    teacher.post(f"/teacher/students/{ids['Cal Diaz']}/delete")
    with storage.unchanged():
        renamed = press(teacher, stale[0], "save")
        deleted = press(teacher, stale[1], "save", same__0=ids["Cal Diaz"])
    for response in (renamed, deleted):
        assert "Nothing was saved, because the line for" in page_of(response).text
    assert "Zhen Wu" in saved(teacher, deleted)


def test_unchecking_one_line_cannot_hand_its_child_to_another_unseen(teacher, room, storage):
    saved(teacher, paste(room, "Name,ID\nBen Cho,501"))
    preview = paste(room, "Name,ID\nBen Lee Cho,501\nBen Cho,502")
    with storage.unchanged():
        again = press(teacher, preview, "save", use__1=False)
    assert "Updated from Ben Cho (501)" in page_of(again).text


def test_a_long_list_offers_the_whole_class_only_on_the_line_that_asks(teacher, room, monkeypatch):
    monkeypatch.setattr(class_list_preview, "_MAX_OPTIONS", 5)
    before, preview = room.ids(), paste(room, "Zhen Wu\nDee Ford")
    asking = press(
        teacher, preview, "save", same__0=choices(preview, 0)["Somebody else in the class…"]
    )
    assert (len(choices(asking, 0)), len(choices(asking, 1)), room.ids()) == (4, 2, before)
    saved(teacher, asking, same__0=choices(asking, 0)["Same child as Ben Cho"])
    assert room.ids()["Zhen Wu"] == before["Ben Cho"]


def test_a_list_that_no_class_can_hold_says_so(teacher, room, storage):
    url, rows = f"{room.url}/students", [["Name", "ID"], *(["Al Fox", n] for n in range(1, 502))]
    with storage.unchanged():
        too_long = page_of(upload(teacher, url, delimited(rows))).text
        overfull = upload(teacher, url, delimited(rows[:-1]))
        assert press(teacher, overfull, "save").status_code == 422
    assert "This list has 501 students, and a class holds up to 500." in too_long
    assert "That would make 503 students" in page_of(overfull).text


@pytest.mark.parametrize(
    ("data", "names", "words"),
    [(b"%PDF-1.7", "", "That is a PDF"), (b"Ava", "Bo", "not both"), (b"", "", "file is empty")],
)
def test_a_refused_file_names_the_cause_and_keeps_the_form(teacher, data, names, words):
    response = upload(teacher, NEW, data, names=names)
    assert response.status_code == 422
    assert words in page_of(response).text
    assert _filled_in(page_of(response))["name"] == ["Room 4"]


def test_the_number_is_edited_on_the_students_page(teacher, room):
    url = f"/teacher/students/{room.ids()['Ben Cho']}"
    teacher.submit(url, number="0042")
    assert teacher.post(url, first_name="Ben", surname="Cho", number="1" * 41).status_code == 422
    assert stored(room)["Ben Cho"] == "0042"
