"""Reading a class list as teachers paste it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.core import names
from quizapp.features.roster_import.class_list import Guess, Skip
from quizapp.features.roster_import.opening import open_text
from quizapp.features.roster_import.reading import read
from quizapp.lessons.interface import Refusal
from tests.lessons.refusals import refused

CLASS = [("Ava", "Brooks"), ("José", "Muñoz"), ("Liam", "Van der Berg")]


def read_names(text):
    return [entry.name for entry in read(open_text(text)).entries]


def listed(pattern, between="\n", heading=""):
    lines = (pattern.format(n=n, f=f, s=s) for n, (f, s) in enumerate(CLASS, 1))
    return heading + between.join(lines)


@pytest.mark.parametrize(
    "text",
    [
        listed("{f} {s}"),
        listed("  {f}\u00a0 {s} ", "\r\n\r\n", "\ufeff"),
        listed("{f} {s}", "\r").replace("é", "e\u0301"),
        listed("{f} {s},"),
        listed("{n}. {f} {s}"),
        listed("{n}\t{f}\t{s}"),
        listed("• {f} {s}"),
        listed("{s}, {f}"),
        listed("{n}) {s}, {f}"),
        listed("{f} {s} <a{n}@example.org>"),
        listed("{f} {s}", heading="Ms. Rivera\nRoom 12, fall 2026\n\n") + "\nTotal: 3",
        listed("{s} {f}", heading="Name (last first)\n"),
        listed("| {f} | {s} |", heading="| First | Last |\n|---|---|\n"),
        listed("{f}    {s}", heading="First name    Last name\n"),
        listed("{f},{s}", heading="sep=,\nFirst,Last\n"),
        "First,Last\nAva,Brooks\nLast,First\nMuñoz,José\nVan der Berg,Liam",
        listed('"{s}, {f}"', '\n""\n', '"Name"\n'),
        listed("{f}\t{s}", "\n\t\n"),
        listed("{f} {s}", heading="Students:\n"),
        listed("{f},{s}", heading="First Name,Last Name\n"),
        listed('"{f}","{s}"', heading='"first_name","last_name"\n'),
        listed("{s};{f}", heading="Surname;Given name\n"),
        listed("{s}\t{f}", heading="LastName\tFirstName\n"),
        listed("{s}, {f}", heading="Student name (last, first)\n"),
        listed("{f} {s}", "\nName\n", "Name\n"),
        listed("{f} {s}", ", "),
        listed("{f} {s}", "; "),
        listed("{n}. {f} {s}", ", "),
        listed("{s}, {f}", "; "),
        "Ava Brooks, José Muñoz, and Liam Van der Berg",
    ],
)
def test_the_usual_forms_of_a_list_give_the_same_class(text):
    assert read_names(text) == CLASS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ("Teacher:,Ngozi Okafor\nClass:,Art", []),
        ("```txt\n**Ava Kim**\nBo\0 Li\n```", [("Ava", "Kim"), ("Bo", "Li")]),
        ("Ava", [("Ava", "")]),
        ("Given", [("Given", "")]),
        ("Student 1, Student 2, Student 3", [("Student", str(n)) for n in (1, 2, 3)]),
        ("Martin King, Jr.", [("Martin", "King Jr.")]),
        ("King, Martin, Jr.", [("Martin", "King Jr.")]),
        ("King, Jr., Martin", [("Martin", "King Jr.")]),
        ("Van der Berg, Mary Ann", [("Mary Ann", "Van der Berg")]),
        ("Ruiz Soto, Ana Luz\nKim, Noah", [("Ana Luz", "Ruiz Soto"), ("Noah", "Kim")]),
        ("First\tLast\nAna Luz\tRuiz Soto", [("Ana Luz", "Ruiz Soto")]),
        ('"Bo" Smith', [('"Bo"', "Smith")]),
        ("Date, Ken\nPage, Ann", [("Ken", "Date"), ("Ann", "Page")]),
        ("Last, Ann\nKim, Noah", [("Ann", "Last"), ("Noah", "Kim")]),
        ("Name\n=1+1", [("=1+1", "")]),
        ("王芳", [("王芳", "")]),
        ("<b>Ava</b> {{x}}", [("<b>Ava</b>", "{{x}}")]),
    ],
)
def test_unusual_names_are_read_as_they_were_meant(text, expected):
    assert read_names(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ava Brooks\n\nNoah Kim\tnoah@example.org", [("Ava Brooks", ""), ("Noah Kim", "")]),
        ("Ava Brooks\t10442", [("Ava Brooks", "10442")]),
        ("Ava Brooks 00417\nNoah Kim (10442)", [("Ava Brooks", "00417"), ("Noah Kim", "10442")]),
        ("00417 Brooks, Ava", [("Ava Brooks", "00417")]),
        ("Ava Brooks\t3rd", [("Ava Brooks", "")]),
        ("Ava,Brooks,10442", [("Ava Brooks", "10442")]),
        ("Van der Berg,Liam,10442", [("Liam Van der Berg", "10442")]),
        ("Ava\tBrooks\tF\nNoah\tKim\tM", [("Ava Brooks", ""), ("Noah Kim", "")]),
        ("Name\tGrade\nAva Brooks\tK", [("Ava Brooks", "")]),
        ("Name,ID\nBrooks, Ava,10442", [("Ava Brooks", "10442")]),
        ("Class report\nFirst,Last\nAva,Brooks", [("Ava Brooks", "")]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_more_than_names_is_understood_but_never_saved_unseen(text, expected):
    reading = read(open_text(text))
    assert [(str(entry.name), entry.number) for entry in reading.entries] == expected
    assert not reading.is_plain


@pytest.mark.parametrize("text", ["Ava,Brooks\nNoah,Kim", "Ava\tBrooks", "Brooks,Ava,10442"])
def test_the_order_of_two_columns_with_no_headings_is_called_a_guess(text):
    assert read(open_text(text)).guesses == (Guess.ORDER,)


@pytest.mark.parametrize("pattern", ["{f} {s}", "{s}, {f}", "{n}. {f} {s}", "- {f} {s}"])
def test_a_list_of_nothing_but_names_is_plain(pattern):
    assert read(open_text(listed(pattern))).is_plain


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Blue table:", Skip.TITLE),
        ("Mrs. Rivera", Skip.ADULT),
        ("2.", Skip.NO_NAME),
        ("x" * 81, Skip.TOO_LONG),
        ("ava@example.org", Skip.NOT_A_NAME),
        ("Mia, Wen, Kai", Skip.NOT_A_NAME),
        ("Test Student", Skip.TEST_STUDENT),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_line_that_is_not_one_name_is_skipped_by_its_number(line, why):
    reading = read(open_text(f"Ava Brooks\n\n{line}\nNoah Kim"))
    assert [(skipped.line, skipped.skip) for skipped in reading.skipped] == [(3, why)]
    assert [str(entry.name) for entry in reading.entries] == ["Ava Brooks", "Noah Kim"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Ava Brooks, Noah Kim", "list_two_a_line"),
        ("Ava Brooks\tNoah Kim\nMia Lee\tWen Zhao\nKai Kealoha", "list_two_a_line"),
        ("student" * 200 + "!", "list_not_names"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_list_that_could_be_misread_is_refused_by_its_line(text, code):
    with refused(code) as caught:
        read_names(text)
    assert caught.value.values["line"] == 1


def test_headings_with_nobody_under_them_are_refused():
    with refused("list_empty"):
        open_text("First name\tLast name")


PIECES = st.sampled_from([*' \t\n,;".1-@\u200d', "Ava", "de", "Jr.", "Name", "last", "and "])


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(st.lists(PIECES | st.characters(), max_size=15).map("".join))
def test_any_text_gives_usable_names_or_a_refusal(text):
    refusal = None
    try:
        found = read_names(text)
    except Refusal as caught:
        found, refusal = [], caught
    assert refusal is None or 1 <= refusal.values.get("line", 1) <= len(text.splitlines())
    assert all(name.first and names.checked(str(name)) == str(name) for name in found)
