"""Which row heads a list, which columns are picked, and who in them is no student."""

from dataclasses import replace

import pytest

from quizapp.features.roster_import import messages
from quizapp.features.roster_import.class_list import Columns, Guess, Skip
from quizapp.features.roster_import.opening import open_file, open_text
from quizapp.features.roster_import.reading import read


def students(table):
    return [(str(entry.name), entry.number) for entry in read(table).entries]


@pytest.mark.parametrize("word", ["Pupil", "Student", "Name", "Last", "Learner", "Date"])
@pytest.mark.parametrize("pattern", ["{}\t{}", "{1}, {0}", "{},{},100{n}"])
@pytest.mark.parametrize("position", [1, 2])
def test_a_surname_that_is_a_heading_word_heads_nothing(word, pattern, position):
    children = [("Ida", "Fox"), ("Bo", "Li")]
    children.insert(position, ("Uma", word))
    text = "\n".join(pattern.format(*child, n=n) for n, child in enumerate(children))
    assert [entry.name for entry in read(open_text(text)).entries] == children


def test_a_footer_does_not_make_a_heading_of_the_child_above_it():
    table = open_text("```\nIda\tFox\nUma\tPupil\nBo\tLi\n```")
    assert [name for name, _ in students(table)] == ["Ida Fox", "Uma Pupil", "Bo Li"]


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("OrgDefinedId", "#00731"),
        ("student.personID,student.stateID", "6602,00731"),
        ("TEACHER ID,STUDENT STATE ID NUMBER", "88,00731"),
        ("Stu#,Perm ID", "14,00731"),
        ("Perm #", "00731"),
        ("No.,Local Student Number", "1,00731"),
        ("Identifier (IDENTIFIER)", "00731"),
        ("ID \uff08local\uff09", "\uff10\uff10731"),
        ("Lunch number", "00731"),
    ],
)
def test_the_schools_own_number_is_picked(headings, cells):
    table = open_text(f"Student Last,Student First Middle,{headings}\nFox,Ida May,{cells}")
    assert students(table) == [("Ida May Fox", "00731")]


@pytest.mark.parametrize("first", ["Student ID", "Identifier", "SIS ID"])
@pytest.mark.parametrize("second", ["ID Number", "Perm ID", "ID"])
def test_a_student_id_is_picked_before_a_later_or_a_vaguer_one(first, second):
    assert students(open_text(f"Name,{first},{second}\nIda Fox,731,9")) == [("Ida Fox", "731")]


@pytest.mark.parametrize("top", ["", "Ms. Moss,Grade 4\n"])
@pytest.mark.parametrize("heading", ["Student", "Name", "Pupil", "Child's name"])
def test_one_known_heading_is_enough_above_first_names(top, heading):
    table = open_text(f"{top}Group,{heading}\nRed,Ida\nRed,Bo\nBlue,Uma\nRed,Al\nBlue,Cy")
    assert [name for name, _ in students(table)] == ["Ida", "Bo", "Uma", "Al", "Cy"]


@pytest.mark.parametrize("heading", ["Position", "Job title", "Title"])
def test_a_classroom_job_makes_no_adult_of_a_child(heading):
    table = open_text(f"Name,{heading}\nIda Fox,Librarian\nBo Li,Paper manager")
    assert students(table) == [("Ida Fox", ""), ("Bo Li", "")]


def test_numbers_under_an_unknown_heading_are_mentioned_and_can_be_picked():
    table = open_text("Name,Badge\nIda Fox,4471\nBo Li,4472")
    assert list(messages.of_unused_columns(table)) == ["Not used, and not saved: Badge."]
    picked = replace(table, columns=Columns(0, None, 1))
    assert students(picked) == [("Ida Fox", "4471"), ("Bo Li", "4472")]
    assert list(messages.of_unused_columns(picked)) == []


def test_every_column_can_be_picked_but_the_private_ones():
    others = [f"Extra {n}" for n in range(20)]
    table = open_text(
        f"Name,Password,Since,Lunch,Disability,{','.join(others)}\n"
        f"Ida Fox,abc123,1/2/2017,Free,Y,{','.join('x' * 20)}"
    )
    assert list(table.labels().values()) == ["Name", *others]
    assert table.rows[0].filled == ["Ida Fox", *"x" * 20]
    assert table.withheld == ("Password", "Since", "Lunch", "Disability")


@pytest.mark.parametrize(
    "text",
    [
        "Name,User type\nIda Fox,LEARNER\nRay Moss,COACH\nBo Li,LEARNER",
        "Name,Role\nIda Fox,\nRay Moss,Librarian\nBo Li,",
        "Name,Kind\nIda Fox,Student\nRay Moss,Bus driver\nBo Li,Student",
        "Ida\tFox\tStudent\nRay\tMoss\tCoach\nBo\tLi\tStudent",
        "Ida Fox\nRay Moss\tCoach\nBo Li",
        "Ida Fox\nCoach Moss\nBo Li",
        "Ida Fox\nRay Moss, reading coach\nBo Li",
        "Ida Fox\nRay Moss (aide)\nBo Li",
    ],
    ids=lambda text: text[:24],
)
def test_staff_are_skipped_and_listed(text):
    table = open_text(text)
    assert students(table) == [("Ida Fox", ""), ("Bo Li", "")]
    assert [line.skip for line in read(table).skipped] == [Skip.ADULT]


def test_a_surname_that_is_a_job_is_a_childs():
    assert students(open_text("Parent, Ida\nBo Nurse")) == [("Ida Parent", ""), ("Bo Nurse", "")]


def test_accents_are_called_a_guess_only_in_a_file_that_is_not_unicode():
    assert open_file("Inés Peña".encode("cp1252")).guesses == (Guess.ACCENTS,)
    assert open_file("Inés Peña".encode()).guesses == open_file(b"Ida Fox").guesses == ()
