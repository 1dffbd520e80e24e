"""Making and printing worksheets, and keeping them apart from live lessons."""

import io
import re

import pytest
from pypdf import PdfReader

from quizapp.core.i18n.refusals import MESSAGES
from quizapp.geography import states
from tests.support import quizzes
from tests.support.client import _filled_in
from tests.support.markup import page_of
from tests.support.pdfs import pages_of
from tests.support.worksheets import CALLED, Worksheet, called

pytestmark = pytest.mark.usefixtures("steady")

NAMES = {state.name for state in states().values()}


def play(room, rounds, count):
    """Ava plays, and the others are absent."""
    desk, asked = quizzes.start(room, count=count), []
    seat = room.sign_in("Ava Bell").sit()
    for _ in range(rounds):
        desk.play("next")
        asked.append(quizzes.capital(seat))
        seat.play("answer", asked[-1])
        desk.play("reveal")
    return desk, asked


def test_the_form_is_the_quizs_own_less_what_means_nothing_on_paper(room):
    def fields(url):
        return {box["name"] for box in room.teacher.read(url).all("main")[0].all(having="name")}

    live, printed = (fields(f"{room.url}/{kind}/state-quiz") for kind in ("lessons", "worksheets"))
    assert printed == live - {"seconds", "race", "podium", "name_only", "aloud", "teams"}
    assert room.teacher.get(f"{room.url}/worksheets/trucking").status_code == 404


def test_each_key_gives_the_right_letter_on_its_own_sheet(room):
    worksheet = Worksheet.make(room, count=8, way="choice")
    keys, orders = pages_of(worksheet.pdf("keys")), []
    assert len(keys) == 2
    for version, key in zip("AB", keys, strict=True):
        sheet = worksheet.text(version)
        orders.append(called(sheet))
        blocks = CALLED.split(sheet)[1:]
        for number, (state, block) in enumerate(zip(orders[-1], blocks, strict=True), 1):
            (letter,) = re.findall(rf"([a-d])\) {re.escape(state.capital)}", block)
            assert f"{number} {letter}) {state.capital} What is the capital of {state.name}?" in key
    assert len(orders[0]) == 8
    assert orders[0] != orders[1]
    assert set(orders[0]) == set(orders[1])
    assert worksheet.text("B") == sheet


@pytest.mark.parametrize(("way", "paper"), [("choice", "a4"), ("typed", "letter"), ("map", "a4")])
@pytest.mark.slow
def test_every_kind_of_question_prints_tagged_on_either_paper(teacher, way, paper):
    room = teacher.make_class(called="فصل Room #[Zoë] $x$ " + "M" * 40)
    worksheet = Worksheet.make(room, "state-quiz", count=50, way=way)
    for part in ("B", "keys"):
        reader = PdfReader(io.BytesIO(worksheet.pdf(part, paper)))
        assert b"pdfuaid:part" in reader.root_object["/Metadata"].get_data()
        assert round(reader.pages[0].mediabox.width) == {"letter": 612, "a4": 595}[paper]
        text = " ".join(" ".join(page.extract_text() for page in reader.pages).split())
        assert "#[Zoë] $x$" in text
        assert all(words in text for words in ("this shape?", "four products?", "on the map"))


def test_c2_a_write_in_sheet_holds_no_answer_even_for_a_screen_reader(room):
    facts = ["position", "outline", "neighbours", "nickname"]
    worksheet = Worksheet.make(room, "state-quiz", count=12, way="typed", facts=facts)
    rows = re.findall(r"\d+ ([A-Z][A-Za-z ]+?) Which", pages_of(worksheet.pdf("keys"))[0])
    answers = set(rows) & NAMES
    reader = PdfReader(io.BytesIO(worksheet.pdf("A")))
    alts = list(described(reader.root_object["/StructTreeRoot"]))
    words = " ".join([worksheet.text("A"), *alts])
    longest_first = "|".join(sorted(NAMES, key=len, reverse=True))
    assert (len(answers), "The outline of a state" in alts) == (12, True)
    assert answers & set(re.findall(longest_first, words)) == set()


def described(node):
    node = node.get_object()
    if isinstance(node, dict):
        yield from [node["/Alt"]] if "/Alt" in node else []
        yield from described(node["/K"]) if "/K" in node else ()
    elif isinstance(node, list):
        for child in node:
            yield from described(child)


def test_c2_a_map_has_labels_only_if_they_answer_nothing(room):
    labelled = Worksheet.make(room, "state-quiz", way="map", facts=["nickname"])
    blank = Worksheet.make(room, "state-quiz", way="map", facts=["nickname", "position"])
    assert set(states()) <= set(re.findall("[A-Z]{2}", labelled.text("A")))
    assert set(states()) & set(re.findall("[A-Z]{2}", blank.text("A"))) == set()


def test_a_short_worksheet_says_why(room):
    worksheet = Worksheet.make(room, states="southwest", count=10)
    assert "Only 4 of the 10 questions" in room.teacher.read(worksheet.url).text


@pytest.mark.parametrize("query", ["part=C", "part=", "paper=napkin"])
def test_a_pdf_that_does_not_exist_is_refused(room, query):
    assert room.teacher.get(f"{Worksheet.make(room).url}.pdf?{query}").is_client_error


def test_a_worksheet_neither_blocks_nor_disturbs_a_lesson(room):
    Worksheet.make(room)
    desk, _ = play(room, 1, count=2)
    ben = room.sign_in("Ben Cho")
    seat = ben.sit()
    Worksheet.make(room).enter({"Ben Cho": "A"})
    assert ben.sit().url == seat.url
    quizzes.ask(desk, {seat: True})
    desk.play("end")
    Worksheet.make(room)
    boxes = room.teacher.read(f"{room.url}/lessons/state-quiz").all("input", having="checked")
    assert "name_only" not in [box["name"] for box in boxes]


def test_a_new_class_still_starts_by_name_alone_after_a_worksheet(room):
    Worksheet.make(room)
    boxes = room.teacher.read(f"{room.url}/lessons/state-quiz").all("input", having="checked")
    assert "name_only" in [box["name"] for box in boxes]


def test_no_live_route_opens_a_worksheet_or_moves_in_it(room, storage):
    desk = quizzes.start(room)
    desk.play("end")
    Worksheet.make(room).enter({"Ava Bell": "A"})
    live, ava = f"/live/{desk.match_id + 1}", room.sign_in("Ava Bell")
    move = {"prompt": "options", "action": "podium", "value": "on", "seq": 1}
    places = [(ava, "seats/0"), (room.teacher, "teacher"), (room.teacher, "projector")]
    with storage.unchanged():
        for person, place in places:
            assert person.call("GET", f"{live}/{place}").status_code == 404
            assert person.call("GET", f"{live}/{place}/view").status_code == 404
            assert person.call("POST", f"{live}/{place}/moves", json=move).status_code == 404


def test_a_child_who_has_yet_to_sit_it_sees_no_question(room):
    worksheet = Worksheet.make(room, count=3)
    worksheet.enter({"Ava Bell": "A"})
    url = f"/student/results/{worksheet.id}"
    assert len(called(room.sign_in("Ava Bell").read(url).text)) == 3
    assert called(room.sign_in("Ben Cho").read(url).text) == []
    page = room.teacher.get(f"{worksheet.results}/students/{room.ids()['Ben Cho']}.pdf")
    assert "there is no score" in pages_of(page.content)[0]


def test_a_played_quiz_prints_the_questions_that_counted(room, storage):
    desk, asked = play(room, 3, count=5)
    desk.play("throw_out")
    played = storage.latest_session_id()
    early = room.teacher.call("POST", f"/teacher/sessions/{played}/worksheet")
    assert early.json()["message"] == MESSAGES["worksheet_too_soon"]
    desk.play("end")
    worksheet = Worksheet.copy(room, played)
    printed = [state.capital for state in called(worksheet.text("A"))]
    assert len(printed) == 2
    assert printed == [capital for capital in asked if capital in printed]
    assert Worksheet.copy(room, played).id == worksheet.id
    assert called(room.sign_in("Ben Cho").read(f"/student/results/{played}").text) == []


def test_a_quiz_that_never_began_prints_whole_and_says_what_was_changed(room, storage):
    room.start("state-quiz", count=50).play("end")
    page = room.teacher.read(Worksheet.copy(room, storage.latest_session_id()).url)
    assert "50 questions" in page.text
    assert "changed or left out" in page.text


def test_a_worksheet_can_be_deleted_only_while_it_has_no_marks(room, storage):
    worksheet = Worksheet.make(room)
    listing = f"{room.url}/worksheets"
    worksheet.enter({"Ava Bell": ("A", "1")})
    assert "90%" in room.teacher.read(listing).text
    with storage.unchanged():
        refused = room.teacher.post(f"{worksheet.url}/delete")
    assert MESSAGES["worksheet_has_marks"] in page_of(refused).text
    worksheet.enter({"Ava Bell": ""})
    assert room.teacher.post(f"{worksheet.url}/delete").headers["Location"] == listing
    assert room.teacher.get(worksheet.url).status_code == 404
    assert "None yet" in room.teacher.read(listing).text


def test_an_archived_class_makes_no_worksheet_until_it_is_brought_back(room, storage):
    teacher, desk = room.teacher, quizzes.start(room, count=1)
    quizzes.ask(desk, {room.sign_in("Ava Bell").sit(): True})
    desk.play("end")
    results, new = f"/teacher/sessions/{room.session_ids()[0]}", f"{room.url}/worksheets/state-quiz"
    settings = _filled_in(teacher.read(new))
    teacher.post(f"{room.url}/archive")
    with storage.unchanged():
        refused = [
            teacher.post(new, **settings),
            teacher.post(f"{results}/worksheet"),
            teacher.post(
                f"{room.url}/follow-up/worksheet", skill="capital", pick="TX,OH", form_key="page"
            ),
        ]
    assert all("Bring it back to make a worksheet" in response.text for response in refused)
    assert "Print as a worksheet" not in teacher.read(results).text
    listing = teacher.read(new)
    assert (listing.of_class("tile"), "Bring it back" in listing.text) == ([], True)
    teacher.post(f"{room.url}/bring-back")
    assert teacher.post(new, **settings).is_redirect


@pytest.mark.parametrize(
    ("way", "printed"), [("choice", "Circle the letter.* d\\) "), ("typed", "on its line")]
)
def test_a_copy_of_a_quiz_asked_aloud_has_its_choices_or_its_lines(room, storage, way, printed):
    room.start("name-the-capital", aloud="y", way=way, count=1).play("end")
    assert re.search(printed, Worksheet.copy(room, storage.latest_session_id()).text("A"))
