"""Lists that a teacher has laid out for their own use: with notes, in groups, side by side."""

import pytest

from quizapp.features.roster_import.class_list import Guess, Skip
from quizapp.features.roster_import.opening import open_text
from quizapp.features.roster_import.reading import read
from tests.lessons.refusals import refused

CLASS = [("Ava", "Brooks"), ("Noah", "Kim"), ("Mia", "Lee")]


def names_in(reading):
    return [entry.name for entry in reading.entries]


@pytest.mark.parametrize(
    "line",
    [
        "Noah Kim (IEP)",
        "2. Noah Kim (504) (new)",
        "Noah Kim [speech, room 4]",
        "Noah Kim - peanut allergy",
        "Noah Kim \u2013 Speech",
        "Noah Kim*",
        "Kim, Noah (ELL)",
        "Kim (ELL), Noah",
    ],
)
def test_a_note_after_a_name_is_left_out_and_the_teacher_is_told(line):
    reading = read(open_text(f"Ava Brooks\n{line}\nMia Lee"))
    assert names_in(reading) == CLASS
    assert reading.guesses == (Guess.NOTES,)


def test_a_note_is_left_out_of_either_column_and_a_number_is_taken_from_it():
    halves = read(open_text("First,Last,ID\nAva (new),Brooks,17\nNoah,Kim - IEP,18"))
    assert [(*e.name, e.number) for e in halves.entries] == [(*CLASS[0], "17"), (*CLASS[1], "18")]
    whole = read(open_text("Student\tGrade\nBrooks, Ava #100234\t4"))
    assert [(e.name, e.number) for e in whole.entries] == [(CLASS[0], "100234")]


@pytest.mark.parametrize("line", ["Robert (Bobby) Smith", "Zoë Carter-Diaz", "=SUM(A1)", "Am"])
def test_what_belongs_to_a_name_stays(line):
    assert [str(name) for name in names_in(read(open_text(f"Name\n{line}")))] == [line]


def test_a_note_makes_no_student_of_a_title_or_a_teacher():
    reading = read(open_text("Rivera Rockets (2026)\nAna Rivera (teacher)\nAva Brooks"))
    assert [line.skip for line in reading.lines] == [Skip.TITLE, Skip.ADULT, None]


@pytest.mark.parametrize(
    "text",
    [
        "Girls\nAva Brooks\nBoys\nNoah Kim\nRed Group\nMia Lee",
        "Group 1\nAva Brooks\nNoah Kim\nTeam B\nMia Lee",
        "Teachers\nAna Rivera\nClassmates\nAva Brooks\nNoah Kim\nMia Lee",
        "Week of\nAva Brooks\nNoah Kim\nMia Lee\nAbsent today\nTotal present",
        "Student,Average %\nCounts in the average,\nAva Brooks\nNoah Kim\nMia Lee\nWhole class,50",
        "Ava Brooks 4/12\nNoah Kim 5/1/2016\nMia Lee 1/2",
        "1 Brooks, Ava 100234 F 04/12/2016\n2 Kim, Noah 100235 M\n3 Lee, Mia 100236",
        "When,What is your first name?,Your last name\n1,Ava,Brooks\n2,Noah,Kim\n3,Mia,Lee",
        "Team 4\tGroup A\nFirst\tLast\nAva\tBrooks\nNoah\tKim\nMia\tLee",
    ],
    ids=lambda text: text[:12],
)
def test_labels_and_figures_among_the_names_are_not_students(text):
    reading = read(open_text(text))
    assert names_in(reading) == CLASS
    assert not reading.is_plain


def test_addressees_copied_from_an_email_are_a_class():
    text = "; ".join(f'"{last}, {first}" <{first}@example.org>' for first, last in CLASS)
    assert names_in(read(open_text(text))) == CLASS


def test_a_last_initial_tells_namesakes_apart():
    reading = read(open_text("First name,Last initial\nAva,B\nAva,C"))
    assert names_in(reading) == [("Ava", "B"), ("Ava", "C")]


@pytest.mark.parametrize(
    "text",
    [
        "#\tName\t\t#\tName\n1\tAva Brooks\t\t3\tMia Lee\n2\tNoah Kim",
        "Room 12\nFirst,Last,First,Last\nAva,Brooks,Mia,Lee\nNoah,Kim,,",
        "Boys,Girls\nAva Brooks,Mia Lee\nNoah Kim,",
        "Table 1\tTable 2\nAva Brooks\tMia Lee\nNoah Kim",
    ],
    ids=lambda text: text[:12],
)
def test_blocks_side_by_side_are_all_read(text):
    reading = read(open_text(text))
    assert names_in(reading) == CLASS
    assert Guess.BLOCKS in reading.guesses


@pytest.mark.parametrize(
    "text",
    [
        "Student,,Parent,\nFirst,Last,First,Last\nAva,Brooks,Jo,Brooks",
        "First,Last,First,Last\nAva,Brooks,Ava,Brooks",
    ],
)
def test_a_block_of_parents_or_a_copy_adds_no_students(text):
    assert names_in(read(open_text(text))) == CLASS[:1]


def test_two_names_that_only_spaces_part_are_not_saved_as_one():
    with refused("list_two_a_line"):
        open_text("Ava Brooks    Noah Kim\nMia Lee    Eli Park")


def test_unknown_headings_open_the_preview_so_that_columns_can_be_picked():
    reading = read(open_text("Who\tLocker\nAva Brooks\t101\nNoah Kim\t102"))
    assert not reading.entries
    assert not reading.is_plain
