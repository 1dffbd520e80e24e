"""A quiz's live screens tell the same as each other and as its marks."""

import pytest

from tests.support import quizzes
from tests.support.client import went_on


def test_a_removed_student_counts_on_neither_the_projector_nor_the_desk(room, steady):
    desk = quizzes.start(room, count=1)
    ava, ben, cal = (room.sign_in(name).sit() for name in room.ids())
    quizzes.ask(desk, {ava: True, ben: True, cal: "Gotham"})
    board = desk.projector()
    assert [row.all("strong")[0].text for row in board.page.of_class("tally")[0].all("li")] == [
        "2",
        "1",
    ]
    for name in ("Ben Cho", "Cal Diaz"):
        went_on(room.teacher.post(f"/teacher/students/{room.ids()[name]}/remove"))
    assert [count.text for count in board.look().page.of_class("tally")[0].all("strong")] == ["1"]
    assert "1 of 1 right" in desk.look().text
    assert "Gotham" not in desk.text
    desk.play("next")
    assert "Together you got 1 right answer." in board.look().text


def test_a_correction_moves_the_card_of_a_race_and_the_podium(room, steady):
    desk = quizzes.start(room, count=1, race="y")
    ava, ben = (room.sign_in(name).sit() for name in ("Ava Bell", "Ben Cho"))
    quizzes.ask(desk, {ava: True, ben: True})
    desk.play("next")
    marks = f"/teacher/sessions/{room.session_ids()[0]}/marks/{room.ids()['Ava Bell']}"
    room.teacher.submit(marks, **{"mark-1": "wrong"})
    assert [names.text for names in desk.projector().page.of_class("podium__name")] == ["Ben"]
    assert "You got" not in ava.look().text
    assert "You won!" in ben.look().text


def test_with_fewer_choices_a_choice_has_the_projectors_letter_and_color(room, steady):
    needs = f"/teacher/students/{room.ids()['Ava Bell']}/accommodations"
    went_on(room.teacher.post(needs, time="usual", fewer_choices="y", language="en"))
    desk, ava = quizzes.start(room, way="choice", count=4), room.sign_in("Ava Bell").sit()
    for _ in range(4):
        desk.play("next")
        mine, board = (
            {(choice.text, choice["data-slot"]) for choice in live.page.of_class("choice")}
            for live in (ava.look(), desk.projector())
        )
        assert (len(mine), mine <= board) == (2, True)
        desk.play("reveal")


@pytest.mark.parametrize(("late", "shown"), [("Gotham", "after the reveal: Gotham"), ("", "")])
def test_a_word_that_was_withdrawn_too_late_is_shown_to_nobody(room, steady, late, shown):
    desk, ava = quizzes.start(room, count=1), room.sign_in("Ava Bell").sit()
    desk.play("next")
    prompt = ava.look().offers["answer"]
    ava.send({"prompt": prompt, "action": "draft", "value": "Qqq", "seq": 1})
    desk.play("reveal")
    ava.send({"prompt": f"late-{prompt}", "action": "late", "value": late, "seq": 2})
    desk.play("next")
    session = room.session_ids()[0]
    marks = f"/teacher/sessions/{session}/marks/{room.ids()['Ava Bell']}"
    page = room.teacher.read(marks).text
    assert ("Qqq" in page, shown in page) == (False, True)
    room.teacher.submit(marks, **{"mark-1": "wrong"})
    assert "Qqq" not in ava.browser.read(f"/student/results/{session}").text


def test_a_quick_start_that_has_moved_on_can_still_report_a_late_answer_and_see_nothing(
    room, steady
):
    desk = quizzes.start(room, count=1, name_only="y")
    ava = room.sign_in("Ava Bell", by_name_alone=True).sit()
    ben = room.sign_in("Ben Cho", by_name_alone=True).sit()
    quizzes.ask(desk, {ava: "Gotham", ben: True})
    desk.play("next")
    second = quizzes.start(room, name_only="y")
    late = {"prompt": "late-question-1", "action": "late", "value": "Atlantis", "seq": 2}
    assert ava.send(late).status_code == 200
    assert (ava.view["html"], ava.view["go"]) == ("", "/student/")
    assert "1 of 1 right" in desk.look().text
    visitor = room.sign_in("Ben Cho", by_name_alone=True)
    assert visitor.call("POST", f"{ben.url}/moves", json=late).status_code == 403
    second.play("end")
    assert ava.browser.call("GET", f"{ava.url}/view").status_code == 403
