"""Classes and their students."""

import pytest

from quizapp.core import rosters, secret_pictures, sign_ins
from quizapp.core.names import Name, split
from quizapp.features.classes import operations as classes
from quizapp.features.roster_import import operations as roster_import
from quizapp.features.roster_import.class_lists.table import Entry
from tests.classroom.school import NAMES, everything
from tests.lessons.refusals import refused


def listed(school_class):
    return [student.name for student in rosters.roster(school_class)]


def test_the_roster_goes_by_surname_whatever_the_accents(school_class):
    assert listed(school_class) == ["José Álvarez", "Ava Brooks", "Linh Nguyễn"]


def test_only_a_class_with_no_names_starts_by_taking_requests(teacher, school_class):
    assert roster_import.create_class(teacher, "Room 13", []).takes_requests
    assert not school_class.takes_requests


def test_a_class_code_is_found_however_it_is_spaced_or_cased(school_class):
    code = school_class.code
    assert rosters.find_by_code(f" {code[:3].lower()}-{code[3:]} ") is school_class
    for wrong in ("", "%", code[:-1], code * 1000):
        assert rosters.find_by_code(wrong) is None


def test_a_class_can_be_renamed_but_not_to_nothing(school_class):
    classes.rename_class(school_class, " Room  13 ")
    with refused("name_empty"):
        classes.rename_class(school_class, " ")
    assert school_class.name == "Room 13"


def test_pasting_a_list_again_adds_only_the_new_names(school_class):
    again = [split(name.upper()) for name in [*NAMES, "Noah Kim"]]
    assert roster_import.add_students(school_class, again) == ["same", "same", "same", "new"]
    assert len(listed(school_class)) == 4


def test_a_name_listed_twice_is_two_students(school_class):
    assert roster_import.add_students(school_class, [Name("Ava", "Brooks")] * 2) == ["same", "new"]
    assert list(rosters.full_names(school_class).values()) == [*NAMES, "Ava Brooks (2)"]


def test_a_removed_student_who_is_listed_comes_back_only_at_the_teachers_word(school_class, ava):
    classes.remove_student(ava)
    before, line = everything(), Entry(Name("Ava", "Brooks"), "7")
    for unsaid in (line, line._replace(same_as=ava.id)):
        assert roster_import.add_students(school_class, [unsaid]) == ["still_removed"]
    assert everything() == before
    said = line._replace(same_as=ava.id, put_back=True)
    assert roster_import.add_students(school_class, [said]) == ["restored"]
    assert ava in rosters.roster(school_class)
    assert len(school_class.students) == len(NAMES)


def test_a_number_that_the_list_gives_to_another_child_is_taken_away(school_class, ava):
    classes.rename_student(ava, Name("Ava", "Brooks"), "7")
    assert roster_import.add_students(school_class, [Entry(Name("Noah", "Kim"), "7")]) == ["new"]
    assert (ava.name, ava.number, school_class.students[-1].number) == ("Ava Brooks", "", "7")


def test_a_number_is_learnt_by_name_and_then_carries_a_middle_name(school_class, ava):
    secret = ava.secret
    assert roster_import.add_students(school_class, [Entry(Name("Ava", "Brooks"), "007")]) == [
        "updated"
    ]
    assert roster_import.add_students(school_class, [Entry(Name("Ava M.", "Brooks"), "7")]) == [
        "updated"
    ]
    assert (ava.name, ava.number, ava.secret) == ("Ava M. Brooks", "007", secret)
    assert len(school_class.students) == len(NAMES)


def test_two_students_cannot_be_given_one_number(ava, jose):
    classes.rename_student(ava, Name("Ava", "Brooks"), " a17 ")
    with refused("student_number_taken"):
        classes.rename_student(jose, Name("Joe"), "A17")
    assert (ava.number, jose.number, jose.first_name) == ("a17", "", "José")


def test_a_list_that_overfills_the_class_adds_nobody(school_class, monkeypatch):
    monkeypatch.setattr(rosters, "MAX_STUDENTS", len(NAMES) + 1)
    before = everything()
    with refused("class_full"):
        roster_import.add_students(school_class, [Name("Noah"), Name("Mia")])
    assert everything() == before


def test_a_student_cannot_be_restored_to_a_full_class(school_class, ava, monkeypatch):
    monkeypatch.setattr(rosters, "MAX_STUDENTS", len(NAMES))
    classes.remove_student(ava)
    rosters.add_student(school_class, Name("Noah"))
    with refused("class_full"):
        rosters.restore_student(ava)


def test_renaming_keeps_the_secret_and_the_sign_in(ava):
    secret, token = ava.secret, sign_ins.start(ava)
    classes.rename_student(ava, Name(" Ava  Mae ", ""))
    assert (ava.name, ava.secret) == ("Ava Mae", secret)
    assert sign_ins.find(token).student is ava


@pytest.mark.parametrize(
    ("name", "code"), [(Name("", "Kim"), "name_empty"), (Name("a" * 41, "b" * 41), "name_too_long")]
)
def test_a_bad_new_name_changes_nothing(ava, name, code):
    with refused(code):
        classes.rename_student(ava, name)
    assert ava.name == "Ava Brooks"


def test_a_removed_student_is_hidden_and_signed_out_and_nobody_else_is(school_class, ava, jose):
    tokens = sign_ins.start(ava), sign_ins.start(jose)
    classes.remove_student(ava)
    assert "Ava Brooks" not in listed(school_class)
    assert ava.id not in rosters.short_names(school_class) | rosters.full_names(school_class)
    assert [bool(sign_ins.find(token)) for token in tokens] == [False, True]


def test_every_student_gets_three_different_pictures(teacher):
    big = roster_import.create_class(teacher, "Hall", [Name(f"Child {n}") for n in range(50)])
    secrets = {student.secret for student in big.students}
    assert all(len(set(secret.split()) & set(secret_pictures.PICTURES)) == 3 for secret in secrets)
    assert len(secrets) > 30
