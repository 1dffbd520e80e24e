"""The rules of a map test on a device."""

from dataclasses import replace
from random import Random

import pytest

from quizapp.lessons.interface import Accommodations, Move, MoveContext, Refusal, Role, Verdict
from quizapp.lessons.map_test import sheet as sheets
from quizapp.lessons.map_test.lesson import COLLECT, HAND_IN, WRITE, MapTestLesson, cell_prompt
from quizapp.lessons.map_test.sheet import Options, Spelling, Version
from quizapp.lessons.map_test.state import SEAT, Copy, Start

LESSON, NOW = MapTestLesson(), MoveContext(0, Random(0))


class Child:
    """Takes a test on North Carolina and Florida. A cell is named like "NC capital"."""

    def __init__(self, spelling=Spelling.CLOSE, only=None, **accommodations):
        sheet = sheets.deal(("NC", "FL"), Options(spelling=spelling), Random(0))
        self.items = {f"{cell.postal} {cell.column}": cell.item for cell in sheet.cells}
        copy = Copy(sheet, Version.A, tuple(self.items[name] for name in only or self.items))
        self.state = LESSON.set_up(Start(copy), 1, NOW)
        self.accommodate(**accommodations)

    def accommodate(self, **accommodations):
        self.state = replace(self.state, accommodations={SEAT: Accommodations(**accommodations)})

    def play(self, move):
        outcome = LESSON.play(self.state, move, NOW)
        self.state, names = outcome.after(self.state), {n: name for name, n in self.items.items()}
        return {names[mark.item]: (mark.given, mark.verdict) for mark in outcome.marks}

    def write(self, cell, text):
        return self.play(Move(SEAT, cell_prompt(self.items[cell]), WRITE, text))


@pytest.mark.parametrize(
    ("spelling", "any_spelling", "misspelled"),
    [
        (Spelling.CLOSE, False, Verdict.RIGHT),
        (Spelling.HALF, False, Verdict.HALF),
        (Spelling.EXACT, False, Verdict.WRONG),
        (Spelling.HALF, True, Verdict.RIGHT),
        (Spelling.EXACT, True, Verdict.RIGHT),
    ],
)
def test_each_cell_is_marked_at_hand_in_by_the_spelling_rule(spelling, any_spelling, misspelled):
    child = Child(spelling, any_spelling=any_spelling)
    typed = {
        "FL capital": "Talahassee",
        "NC state": "north  carolina",
        "NC capital": "Charlotte",
        "FL abbreviation": "FA",
        "NC abbreviation": "?",
    }
    assert not any(child.write(cell, text) for cell, text in typed.items())
    assert child.play(HAND_IN) == {
        "FL capital": ("Talahassee", misspelled),
        "NC state": ("north carolina", Verdict.RIGHT),
        "NC capital": ("Charlotte", Verdict.WRONG),
        "FL abbreviation": ("FA", Verdict.WRONG),
        "NC abbreviation": ("?", Verdict.WRONG),
        "FL state": ("", Verdict.UNANSWERED),
    }


def test_an_accommodation_that_is_given_during_the_test_covers_what_was_typed_before():
    child = Child(Spelling.EXACT)
    child.write("FL capital", "Talahassee")
    child.accommodate(any_spelling=True)
    assert child.play(HAND_IN)["FL capital"][1] is Verdict.RIGHT


@pytest.mark.parametrize(("language", "verdict"), [("es", Verdict.RIGHT), ("en", Verdict.HALF)])
def test_a_spanish_name_is_exact_if_it_was_typed_on_a_spanish_page(language, verdict):
    child = Child(Spelling.HALF, language=language)
    child.write("NC state", "Carolina del Norte")
    child.accommodate(language="en")
    assert child.play(COLLECT)["NC state"][1] is verdict


@pytest.mark.parametrize("typed", ["NC", "N.C.", "n c"])
def test_an_abbreviation_does_not_name_the_state(typed):
    child = Child()
    child.write("NC state", typed)
    assert child.play(HAND_IN)["NC state"][1] is Verdict.WRONG


def test_the_last_thing_typed_counts_and_an_erased_cell_is_blank():
    child = Child(only=["FL state", "FL capital"])
    for cell, text in [("FL state", "Ohio"), ("FL capital", "Miami"), ("FL state", "Florida")]:
        child.write(cell, text)
    child.write("FL capital", " ")
    assert child.play(HAND_IN) == {
        "FL state": ("Florida", Verdict.RIGHT),
        "FL capital": ("", Verdict.UNANSWERED),
    }


def test_no_view_tells_a_right_answer_from_a_wrong_one():
    views = []
    for text in ("Florida", "Georgia"):
        child = Child()
        child.write("FL state", text)
        child.play(HAND_IN)
        seen = [LESSON.view(child.state, viewer) for viewer in (SEAT, *Role)]
        assert [text in repr(view) for view in seen] == [True, False, False, False]
        views.append(repr(seen).replace(text, ""))
    assert views[0] == views[1]


@pytest.mark.parametrize(
    ("before", "cell", "text", "code"),
    [
        ([], "NC state", "North Carolina", "stale"),
        ([], "FL state", "x" * 61, "answer_too_long"),
        ([HAND_IN], "FL state", "Florida", "over"),
    ],
)
def test_a_cell_that_is_not_asked_too_long_or_handed_in_is_refused(before, cell, text, code):
    child = Child(only=["FL state"])
    for move in before:
        child.play(move)
    with pytest.raises(Refusal, match=code):
        child.write(cell, text)


def test_a_blank_copy_is_a_zero_only_if_it_was_handed_in():
    assert Child().play(COLLECT) == {}
    assert set(Child().play(HAND_IN).values()) == {("", Verdict.UNANSWERED)}


def test_what_arrives_after_collecting_is_kept_apart_if_it_changes_something():
    child = Child()
    for cell, text in {"FL state": "Florida", "FL capital": "Talla", "NC state": "Ohio"}.items():
        child.write(cell, text)
    child.play(COLLECT)
    marked = child.state.seats[SEAT].typed
    for cell, text in {"FL state": "Florida", "FL capital": "Tallahassee", "NC state": ""}.items():
        assert child.write(cell, text) == {}
    answers = child.state.seats[SEAT]
    assert answers.typed == marked
    assert {answer.text for answer in answers.late.values()} == {"Tallahassee", ""}
    assert {a.text for a in answers.with_late.typed.values()} == {"Florida", "Tallahassee"}
    assert "Talla" not in repr(LESSON.forget(child.state, SEAT).after(child.state))
