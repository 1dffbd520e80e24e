"""Which students of a list a class has already."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.core.names import Name, split
from quizapp.features.roster_import.class_lists.matching import Known, match
from quizapp.features.roster_import.class_lists.table import Entry


def people(text):
    """From "Ava Kim#12, Bo Li"."""
    parts = (person.partition("#") for person in text.split(", "))
    return [(split(name), number) for name, _, number in parts]


def matched(has, listed):
    known = [Known(n, *person) for n, person in enumerate(people(has), 1)]
    return match([Entry(*person) for person in people(listed)], known)


def told(found):
    """As "updated 1", or "new?2,3" with lookalikes, and "-4" if student 4 loses their number."""
    text = f"{found.change} {found.student.id}" if found.student else str(found.change)
    asks = ",".join(str(student.id) for student in found.lookalikes)
    return (
        text + (f"?{asks}" if asks else "") + (f"-{found.displaced.id}" if found.displaced else "")
    )


@pytest.mark.parametrize(
    ("has", "listed", "expected"),
    [
        ("Ava Kim#1, Ava Kim#2", "Ava Kim#2, Ava Kim#1", "same 2, same 1"),
        ("Ava Kim#1, Ava Kim", "Ava Kim, Ava Kim#3", "same 1, updated 2"),
        ("Ava Kim#1", "Ava Kim#1, Ava Kim#2", "same 1, new"),
        ("Ava Kim#1, Bo Li#2", "Ava Kim#71, Bo Li#72", "updated 1, updated 2"),
        ("Ava Kim#007", "AVA KIM#7", "same 1"),
        ("Ava Kim#007", "Ava Kim", "same 1"),
        ("Al O'Hara", "Al O\u2019Hara", "same 1"),
        ("Hà Lê, Hạ Lê", "Hạ Lê, Hà Lê", "same 2, same 1"),
        ("Ava Kim#417", "Ava Mae Kim#417", "updated 1"),
        ("José A. Paz#417", "Jose Paz#417", "updated 1"),
        ("Ava#417", "Ava Kim#417", "updated 1"),
        ("Mary Ann Lee#1", "Mary-Ann Lee#1", "updated 1"),
        ("Ben Cho", "Ben Cho, Benjamin Cho", "same 1, new"),
        ("Ava Kim, Bo Li, Cy Oz", "Ava Stone", "new"),
    ],
)
def test_what_is_sure_is_matched_without_asking(has, listed, expected):
    assert ", ".join(map(told, matched(has, listed))) == expected


@pytest.mark.parametrize(
    ("has", "listed", "expected"),
    [
        (
            "Ava#1, Ben#2, Dana#3",
            "Aaron#1, Ava#2, Ben#3, Dana#4",
            "new, updated 1, updated 2, updated 3",
        ),
        ("Ava#1, Ben#2, Dana#3", "Ben#1, Dana#2", "updated 2-1, updated 3"),
        ("Ava#1, Ben#2, Dana#3", "Ava#1, Ben#2, Cal#3, Dana#4", "same 1, same 2, new, updated 3"),
        ("Jaden Oz#501, Kaden Oz#502", "Jaden Oz#502, Kaden Oz#501", "updated 1, updated 2"),
        ("Dani Oz#501", "Dana Oz#501, Dani Oz#502", "new, updated 1"),
        ("Liam Park#501", "Lena Park#501", "new?1-1"),
        ("Ava Kim#1", "Ava Stone#1", "new?1-1"),
        ("Ava Kim#417", "Ava Stone#417", "new?1-1"),
        ("Ben Cho#417", "Benjamin Cho#417", "new?1-1"),
        ("Jayden Smith#103", "Kayden Smith#103", "new?1-1"),
        ("Mary Ann Lee#103", "Mary Jo Lee#103", "new?1-1"),
        ("Mia Lopez#103", "Mia Lopez Diaz#103", "new?1-1"),
        ("Mia#3", "Mia Lopez#3", "new?1-1"),
        ("Mia#103", "Mia Nguyen#103, Mia Lopez#104", "new?1-1, new?1"),
        (
            "Ben Cho#101, Dana Fox#102, Mia Lopez#103",
            "Ben Cho#101, Dana Fox#102, Mia Nguyen#103, Mia Lopez-Diaz#104",
            "same 1, same 2, new?3-3, new?3",
        ),
        ("Ava Kim#417", "Ava Kim, Ava Stone#417", "same 1, new-1"),
        (
            "Ava Kim#501, Bo Li#502",
            "Ava Bell#501, Ava Kimm#502, Bo Li#503",
            "new?1-1, new?1, updated 2",
        ),
        ("Ava Kim#1, Ava Kim#2", "Al Oz#1, Ava Kim#2, Ava Kim#3", "new?1-1, new?2,1-2, new?1,2"),
    ],
)
def test_a_number_never_moves_marks_to_another_name(has, listed, expected):
    assert ", ".join(map(told, matched(has, listed))) == expected


@pytest.mark.parametrize(
    ("has", "listed", "expected"),
    [
        ("José Paz", "Jose Paz", "new?1"),
        ("Hà Lê", "Hạ Lê", "new?1"),
        ("Ava Kim#1, Bo Li#2", "Ava Kim#3", "new?1"),
        ("Ben Cho, Mary Ann Lee", "Benjamin Cho, Mary-Ann Lee", "new?1, new?2"),
        ("Ava Kim, Bo Li, Cy Oz", "Ava Stone, Bo Li, Cy Oz", "new?1, same 2, same 3"),
        ("Ava Kim, Ava Kim", "Ava Kim#7, Ava Kim#8", "new?1,2, new?1,2"),
        ("Ava Kim", "Ava Kim#7, Ava Kim#8", "new?1, new?1"),
    ],
)
def test_a_near_match_is_offered_and_not_assumed(has, listed, expected):
    assert ", ".join(map(told, matched(has, listed))) == expected


def test_the_teachers_word_comes_before_any_name_or_number():
    ava, ben = Known(1, Name("Ava"), "1"), Known(2, Name("Ben"), "2")
    lines = [
        Entry(Name("Ava"), "1"),
        Entry(Name("Zed"), same_as=1),
        Entry(Name("Ben"), new_after=2),
    ]
    assert list(map(told, match(lines, [ava, ben]))) == ["new-1", "updated 1", "new"]


CLASSES = st.lists(
    st.sampled_from(["Ava Kim", "Ben Kim", "Dana Oz", "Lucy Fox", "Omar Fox"]), unique=True
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(CLASSES, CLASSES, st.sampled_from([1, 501]))
def test_however_lines_are_numbered_each_child_keeps_their_name(has, listed, start):
    known = [Known(n, split(name), str(n)) for n, name in enumerate(has, start)]
    entries = [Entry(split(name), str(n)) for n, name in enumerate(listed, start)]
    found = match(entries, known)
    assert [m.student and str(m.student.name) for m in found] == [
        name if name in has else None for name in listed
    ]
    gone = {one.id for m in found for one in (m.student, m.displaced) if one}
    numbers = [m.number for m in found] + [s.number for s in known if s.id not in gone]
    assert len(numbers) == len(set(numbers))


def test_a_corrected_surname_survives_the_same_list():
    corrected = Name("Ana", "Ruiz Soto")
    (found,) = match([Entry(split("Ana Ruiz Soto"), "5")], [Known(1, corrected)])
    assert (found.name, found.number) == (corrected, "5")
