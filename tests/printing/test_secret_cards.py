from dataclasses import replace

import pytest

from quizapp.core.pdf.rows import Paper, SecretRow
from quizapp.features.sign_in_cards.pdf import secret_cards
from tests.support import qr_codes

ADDRESS = "http://192.168.1.20:8000"
STEMS = [
    *("cat", "dog", "fish", "frog", "apple", "pizza"),
    *("star", "rocket", "sun", "tree", "ball", "car"),
]


def row(name, *stems):
    return SecretRow(name, tuple((stem, stem.title()) for stem in stems))


def test_a_card_has_all_that_a_child_needs_to_sign_in(read):
    students = [row("Amy", "sun", "cat", "sun")]
    pdf = read(secret_cards("Room 12", "K7M2QX", ADDRESS, students, Paper.LETTER))
    for words in ("Amy", "Room12", ADDRESS, "K7M2QX", "SunCatSun"):
        assert words in pdf.letters
    assert pdf.descriptions() == ["Sun", "Cat", "Sun"]


def test_every_picture_prints(read):
    students = [row("Amy", *STEMS[start : start + 3]) for start in range(0, 12, 3)]
    pdf = read(secret_cards("Room 12", "K7M2QX", ADDRESS, students, Paper.LETTER))
    assert pdf.descriptions() == [stem.title() for stem in STEMS]
    assert pdf.claims_ua


@pytest.mark.parametrize("paper", Paper)
def test_eight_cards_fill_a_page_however_long_the_words(read, paper):
    address = "https://fifty-states.elementary.example.org:8443/classroom"
    students = [replace(row("W" * 80, "cat", "dog", "fish"), link=f"{address}/card#1.a")] * 17
    pdf = read(secret_cards("A long class name " * 4, "K7M2QX", address, students, paper))
    assert [page.count(address) for page in pdf.pages] == [8, 8, 1]


def test_no_students_gives_one_page_that_says_so(read):
    (page,) = read(secret_cards("Room 12", "K7M2QX", ADDRESS, [], Paper.A4)).pages
    assert "There are no students" in page


@pytest.mark.parametrize("paper", Paper)
def test_each_card_has_the_qr_code_of_its_own_link(read, paper):
    links = [f"{ADDRESS}/card#{number}.{'aB3-_z' * 4}" for number in range(9)]
    students = [replace(row("Amy", "sun", "cat", "dog"), link=link) for link in links]
    content = secret_cards("Room 12", "K7M2QX", ADDRESS, students, paper)
    assert qr_codes.printed_in(content) == [qr_codes.of(link) for link in links]
    assert "aB3" not in read(content).letters
