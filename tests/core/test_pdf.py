"""What holds for every printable: paper, tags, scripts, and text that stays text."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import typst

from quizapp.core.pdf import typesetting
from quizapp.core.pdf.rows import Heading, Paper, SecretRow
from quizapp.core.pdf.typesetting import fonts
from quizapp.features.packet.pdf import Readers, packet
from quizapp.features.packet.topic import Topic
from quizapp.features.printables.pdf import tally_sheet
from quizapp.features.results.own_questions import Effort
from quizapp.features.results.pdf import class_sheet, effort_sheet, game_sheet, student_pages
from quizapp.features.sign_in_cards.pdf import secret_cards
from tests.support.fixtures.pdf import *  # noqa: F403
from tests.support.slow import sampled


@pytest.fixture(
    params=sampled(
        [
            "student_pages",
            "class_sheet",
            "effort_sheet",
            "secret_cards",
            "game_sheet",
            "tally",
            "packet",
        ],
        3,
    )
)
def printed(request, read, result, student, table, player):
    """Prints `text` as a student's name, as their answer and in the heading."""

    def build(text, paper=Paper.LETTER):
        if request.param == "secret_cards":
            row = SecretRow(text, (("cat", "Cat"), ("dog", "Dog"), ("sun", "Sun")), "http://a/#1")
            return read(secret_cards(text, "K7M2QX", "http://10.0.0.2", [row], paper))
        if request.param == "packet":
            topic = Topic({"en": text}, ("TX",), (), None)
            return read(packet(topic, Readers(text, text, []), paper, part="loop"))
        if request.param == "tally":
            return read(tally_sheet(text, [text], paper))
        heading = Heading(text, text, "December 25, 2026", text)
        if request.param == "game_sheet":
            return read(game_sheet(heading, [table(1, text)], [player(text, given=text)], paper))
        if request.param == "effort_sheet":
            theirs = student(text, "rw", text)
            effort = Effort(theirs, True, theirs.lines, frozenset())
            return read(effort_sheet(heading, [effort], paper))
        printable = {"class_sheet": class_sheet, "student_pages": student_pages}[request.param]
        return read(printable(heading, result(2, [student(text, "rw", text)]), paper))

    return build


@pytest.fixture
def packaged_fonts_only(monkeypatch):
    monkeypatch.setattr(typesetting, "fonts", lambda system: fonts(system=False))


@pytest.mark.parametrize(("paper", "size"), [(Paper.LETTER, (612, 792)), (Paper.A4, (595, 842))])
def test_the_paper_is_the_size_asked_for(printed, paper, size):
    box = printed("Amy", paper).reader.pages[0].mediabox
    assert (round(box.width), round(box.height)) == size


@pytest.mark.parametrize(
    "text", ["#panic()", "*x*", "$a$", "= _a_ @b <c>", '"]) \\ // --', "O'Neil", "x" * 60]
)
def test_typed_text_stays_text(printed, text):
    pdf = printed(text)
    assert text.replace(" ", "") in pdf.letters
    assert pdf.claims_ua


@pytest.mark.usefixtures("packaged_fonts_only")
def test_latin_greek_and_cyrillic_names_share_one_font(printed):
    name = "José Nguyễn Zoë Łucja Дмитрий Σοφία"
    pdf = printed(name)
    assert name.replace(" ", "") in pdf.letters
    assert pdf.fonts() == printed("Amy").fonts()


@pytest.mark.usefixtures("packaged_fonts_only")
def test_the_packaged_fonts_have_every_glyph_of_these_scripts(printed):
    # A PDF/UA file cannot be written with a glyph missing.
    assert printed("محمد שרה प्रिया অনন্যা சுதா లక్ష్మి สมชาย សុខា").claims_ua


@pytest.mark.usefixtures("packaged_fonts_only")
@pytest.mark.parametrize("glyph", ["李", "😀", "\ue000", "\U0010ffff"])
def test_a_glyph_that_no_font_has_still_gives_a_tagged_file(printed, glyph):
    pdf = printed(f"Amy {glyph}")
    assert "Amy" in pdf.text
    assert pdf.is_tagged
    assert not pdf.claims_ua


def test_no_zero_is_in_the_font_that_slashes_it(read):
    row = SecretRow("Amy", (("cat", "Cat"), ("dog", "Dog"), ("sun", "Sun")))
    pdf = read(secret_cards("Room 10", "K7M2QX", "http://10.0.0.2:8050", [row], Paper.LETTER))
    runs = []
    pdf.reader.pages[0].extract_text(visitor_text=lambda *run: runs.append((run[0], run[3])))
    slashing = "".join(text for text, font in runs if font and "Atkinson" in font["/BaseFont"])
    assert "K7M2QX" in slashing
    assert "0" not in slashing
    assert "10.0.0.2:8050" in pdf.letters


def test_control_characters_are_dropped(printed):
    pdf = printed("\ufeffA\x00m\x1by\ud800\r\n\u202eZoe\u0308")
    assert "Amy Zoë" in pdf.text
    assert pdf.claims_ua


def test_blank_text_still_prints(printed):
    assert printed("").is_tagged


def test_a_bad_font_on_the_computer_is_done_without(printed, monkeypatch):
    real_compile = typst.compile

    def compile_unless_system_fonts(source, **options):
        if options["font_paths"] is fonts(system=True):
            raise typst.TypstError("failed to process font", "")
        return real_compile(source, **options)

    monkeypatch.setattr(typst, "compile", compile_unless_system_fonts)
    assert "Amy" in printed("Amy").text


def test_threads_do_not_see_each_others_students(printed):
    names = [f"Child{number}" for number in range(6)]
    with ThreadPoolExecutor(len(names)) as pool:
        pdfs = list(pool.map(printed, names))
    assert [[name for name in names if name in pdf.text] for pdf in pdfs] == [[n] for n in names]
