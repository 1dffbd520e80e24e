"""The packet as it comes out of a printer."""

import io
import re
from datetime import date

import pytest
import typst
from PIL import Image, ImageStat

from quizapp.core.pdf import typesetting
from quizapp.core.pdf.rows import Paper
from quizapp.core.unit_plans import PLANS
from quizapp.features.packet.pdf import EDITIONS, Readers, packet
from quizapp.features.packet.topic import Topic
from quizapp.geography import states
from quizapp.paths import PACKAGE
from tests.core.test_printed_maps import MAX_INK
from tests.support.fixtures.pdf import *  # noqa: F403

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("_in_app")]

STEPS = {
    1: ("RI",),
    4: PLANS["five"].steps["Southwest"],
    12: PLANS["five"].steps["Southeast"],
    16: PLANS["census"].steps["South"],
    50: tuple(states()),
}
USUAL = [EDITIONS["guide"]] * 6
SIDES = {Paper.LETTER: [612, 792], Paper.A4: [595, 842]}


@pytest.fixture
def _in_app(app):
    with app.app_context():
        yield


def made(size, paper=Paper.LETTER, children=USUAL, name="Week 2", day=date(2027, 1, 8), **options):
    topic = Topic({"en": name, "es": name}, STEPS[size], (), day)
    return packet(topic, Readers(name, name, children), paper, **options)


def starts(page):
    """Return where each run of text starts, by its words."""
    runs = {}

    def note(text, matrix, text_matrix, *_):
        x = matrix[4] + matrix[0] * text_matrix[4]
        runs.setdefault(text.strip(), []).append((x, matrix[5] + matrix[3] * text_matrix[5]))

    page.extract_text(visitor_text=note)
    return runs


@pytest.mark.parametrize(
    ("size", "paper"),
    [(1, Paper.A4), (4, Paper.LETTER), (12, Paper.A4), (16, Paper.LETTER), (50, Paper.LETTER)],
)
def test_each_part_starts_a_sheet_and_nothing_is_behind_a_card_or_a_key(read, size, paper):
    pdf = read(made(size, paper))
    assert pdf.claims_ua
    assert all(sorted(map(round, page.mediabox[2:])) == SIDES[paper] for page in pdf.reader.pages)
    footers = "For the teacher|Study guide|A letter for families|Carta|Flashcards|Bingo|I have, who"
    parts = [
        [*re.findall(rf"({footers})[\w ]*· Week 2", page), None][0] if page else ""
        for page in pdf.pages
    ]
    sheets = [*zip(parts[::2], [*parts[1::2], ""], strict=False)]
    assert sheets == [
        ("For the teacher", ""),
        *[("Study guide", "Study guide")] * (2 if size == 50 else 1),
        ("A letter for families", "Carta"),
        *[("Flashcards", "Flashcards")] * (3 if size == 50 else 1),
        ("For the teacher", ""),
        *[("Bingo", "")] * 2,
        ("For the teacher", ""),
        *[("I have, who", "")] * {12: 2, 16: 2, 50: 5}.get(size, 1),
    ]
    letter = parts.index("A letter for families") + 1
    assert f"Family letter {letter}\u2013{letter + 1} 6 " in pdf.pages[0]


@pytest.mark.parametrize(
    ("size", "paper", "down"), [(4, Paper.A4, 4), (16, Paper.LETTER, 6), (50, Paper.A4, 6)]
)
def test_a_flashcards_capital_is_behind_its_state_when_the_sheet_turns(read, size, paper, down):
    pages = read(made(size, paper, part="flashcards")).reader.pages
    wide, high = (SIDES[paper][0] - 80) / 3, (SIDES[paper][1] - 88) / down

    def cells(runs, words, turned):
        """The column and row of each card with these words, as seen from the front."""
        found = [((x - 40) // wide, (y - 48) // high) for x, y in runs.get(words, [])]
        return sorted((2 - column if turned else column, row) for column, row in found)

    seen = set()
    for front, back in zip(map(starts, pages[::2]), map(starts, pages[1::2]), strict=True):
        for state in states().values():
            fronts = cells(front, state.name, turned=False)
            assert fronts == cells(back, state.capital, turned=True), state.name
            assert fronts == cells(back, state.postal, turned=True), state.name
            seen |= {state.postal} if fronts else set()
    assert seen == {*STEPS[size]}


def test_a_one_sided_packet_has_no_empty_page_and_its_flashcards_fold(read):
    pdf = read(made(4, two_sided=False))
    assert all(pdf.pages)
    assert "fold on the solid one" in pdf.pages[0]
    assert "Texas Austin AW-stin TX" in pdf.text


def test_the_study_guide_comes_in_each_edition_that_a_child_needs(read):
    children = [*USUAL, EDITIONS["guide-spanish"], *[EDITIONS["guide-large"]] * 2]
    pdf = read(made(4, children=children))
    for row in (
        "Study guide 3\u20134 6",
        "Study guide, Spanish 5\u20136 1",
        "large print 7\u201310 2",
    ):
        assert row in pdf.pages[0]
    assert "Spanish, large print" not in pdf.pages[0]
    assert all(words in pdf.pages[4] for words in ("Nuevo México", "millas", "Golfo de México"))
    assert "2 New Mexico Santa Fe NM" in pdf.pages[7]
    assert re.findall(r"Card (\d+)", pdf.text) == [str(number) for number in range(1, 15)]


def test_the_back_of_the_study_guide_gives_no_answer(read):
    front, back = read(made(12, part="guide")).pages
    for state in (states()[postal] for postal in STEPS[12]):
        assert f"{state.name} {state.capital} {state.capital_said} {state.postal}" in front
        assert state.name not in back
        assert state.capital not in back


@pytest.mark.parametrize("size", [1, 16, 50])
def test_the_letter_has_the_date_and_every_state_on_a_page_in_each_language(read, size):
    english, spanish = read(made(size, part="letter")).pages
    assert "Test: Friday, January 8, 2027" in english
    assert "Examen: viernes, 8 de enero de 2027" in spanish
    for page in (english, spanish):
        assert sorted(re.findall(r"\(([A-Z]{2})\)", page)) == sorted(STEPS[size])


@pytest.mark.parametrize("name", ['#panic() *x* $a$ "]) \\ // --', "W" * 80])
def test_a_teachers_words_stay_text_and_take_no_more_pages(read, name):
    pdf = read(made(4, name=name))
    assert pdf.claims_ua
    assert len(pdf.pages) == len(read(made(4)).pages)
    assert all(name.replace(" ", "") in re.sub("[ \u200b]", "", page) for page in pdf.pages if page)


def test_a_part_that_is_printed_again_matches_the_packet(read):
    whole = [page.rpartition(" ")[0] for page in read(made(4)).pages]
    for part in ("bingo", "loop"):
        assert all(page.rpartition(" ")[0] in whole for page in read(made(4, part=part)).pages)


def test_every_page_uses_little_ink_and_has_no_solid_fill(monkeypatch):
    def compile_to_pictures(source, inputs):
        found = typesetting.fonts(system=False)
        return typst.compile(
            source, root=PACKAGE, sys_inputs=inputs, font_paths=found, format="png", ppi=100
        )

    monkeypatch.setattr(typesetting, "compile_pdf", compile_to_pictures)
    pages = [Image.open(io.BytesIO(page)).convert("L") for page in made(12, two_sided=False)]
    assert len(pages) > 10
    for page in pages:
        assert 1 - ImageStat.Stat(page).mean[0] / 255 < MAX_INK
        solid = page.point(lambda gray: 255 * (gray > 225)).reduce(10)
        assert solid.histogram()[0] < 20  # Squares of a tenth of an inch that are all dark.
