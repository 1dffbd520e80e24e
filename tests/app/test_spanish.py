"""Who gets Spanish, and that a student who does meets no English."""

import json
import re
from gettext import NullTranslations

import pytest
from flask_babel import force_locale

from quizapp.core.i18n import facts, languages, map_words
from quizapp.geography import states
from quizapp.geography.text import words
from quizapp.lesson_ui.quiz import wording
from quizapp.lessons.asking import Shown
from quizapp.lessons.interface import AnswerMode
from quizapp.lessons.kinds.registry import FACTS, OWN_TEXT
from quizapp.lessons.shopping import town
from tests.support import albums, games, practice, quizzes
from tests.support.assignments import Assignment
from tests.support.client import went_on
from tests.support.markup import page_of, parse

pytestmark = pytest.mark.slow

KEPT_NAMES = "Charter Oak|Salt Lake"


def in_spanish(student):
    went_on(student.post("/student/language", language="es"))
    return student


def language_of(browser, url):
    return page_of(browser.get(url, follow_redirects=True)).all("html")[0]["lang"]


def english_words():
    """Common ones, and all those from data/ that Spanish changes."""
    pairs = [(s, facts.states_in("es")[s.postal]) for s in states().values()]
    fields = ("name", "capital_said", "nickname", "largest_city", "bird", "flower", "tree")
    changed = {
        getattr(a, f) for a, b in pairs for f in fields if getattr(a, f) not in getattr(b, f)
    }
    changed |= {p.name for a, b in pairs for p in a.products if p not in b.products}
    goods = {thing.name for thing in (*town.stores().values(), *town.items().values())}
    found = changed | goods | {name.lower() for name in goods} | {"the", "you", "your", "is", "and"}
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, found))})\b")


class Reader(NullTranslations):
    """Reads screens for English. As the catalog's fallback, it hears of each missing message."""

    def __init__(self):
        super().__init__()
        self._english = english_words()
        self.found = set()

    def gettext(self, message):
        self.found.add(message)
        return message

    def ngettext(self, singular, _plural, _n):
        return self.gettext(singular)

    def pgettext(self, _context, message):
        return self.gettext(message)

    def read(self, page):
        labels = (e[name] for name in ("alt", "aria-label") for e in page.all(having=name))
        fixtures = (p for e in page.all(having="data-pieces") for p in json.loads(e["data-pieces"]))
        self._read(page.text, *labels, *(piece["label"] for piece in fixtures))

    def watch(self, live):
        scene = live.view["scene"] or {}
        self.read(live.page)
        self._read((scene.get("pin") or {}).get("text", ""), *scene.get("captions", {}).values())
        self._read(*(piece["label"] for piece in scene.get("pieces", ())))

    def _read(self, *texts):
        self.found.update(self._english.findall(re.sub(KEPT_NAMES, "", "\n".join(texts))))


@pytest.fixture
def reader(monkeypatch):
    reader = Reader()
    monkeypatch.setattr(languages.translations("es"), "_fallback", reader)
    return reader


@pytest.fixture
def ava(room, steady):
    return in_spanish(room.sign_in("Ava Bell"))


def test_the_teacher_sets_one_students_language_and_it_holds_at_once(room, teacher):
    quizzes.start(room)
    ava, ben = room.sign_in("Ava Bell").sit(), room.sign_in("Ben Cho").sit()
    profile = teacher.submit(
        f"/teacher/students/{room.ids()['Ava Bell']}/accommodations", language="es"
    )
    assert "Language: Spanish" in teacher.read(profile).text
    assert "¡Ya entraste!" in ava.look().text
    assert "You are in!" in ben.look().text
    assert language_of(ava.browser, ava.url) == "es"


def test_a_teachers_pages_stay_english_in_a_spanish_students_browser(room, teacher):
    desk = quizzes.start(room)
    went_on(teacher.post(room.door("Ava Bell"), secret=room.secret("Ava Bell")))
    in_spanish(teacher).post("/language", language="es")
    teacher.http.headers["Accept-Language"] = "es"
    for url in (room.url, desk.url, desk.projector().url, "/teacher/atlas", "/teacher/nowhere"):
        assert language_of(teacher, url) == "en", url
    assert "New York" in teacher.read("/teacher/atlas/NY").text
    assert "Nueva York" in teacher.read("/student/atlas/NY").text
    assert language_of(teacher, "/nowhere") == "es"


def test_before_sign_in_the_browsers_language_holds_until_the_child_picks(site):
    browser = site.browser()
    assert language_of(browser, "/") == "en"
    browser.http.headers["Accept-Language"] = "es-MX,es;q=0.9,en;q=0.8"
    assert language_of(browser, "/") == "es"
    assert language_of(browser, "/teacher/sign-in") == "en"
    browser.post("/language", language="en")
    assert language_of(browser, "/") == "en"


def test_a_pick_on_the_way_in_holds_for_that_sign_in_alone(site, room):
    device = site.browser()
    device.post("/language", language="es")
    for name, language in (("Ava Bell", "es"), ("Ben Cho", "en")):
        went_on(device.post(room.door(name), secret=room.secret(name)))
        assert language_of(device, "/student/") == language
    assert language_of(room.sign_in("Ava Bell"), "/student/") == "en"
    assert language_of(site.browser(), room.door("Ava Bell")) == "en"


@pytest.mark.parametrize("url", ["/language", "/student/language"])
def test_an_unknown_language_is_refused(ava, url):
    assert ava.post(url, language="../fr").status_code == 400
    assert language_of(ava, "/student/") == "es"


def test_a_choice_is_shown_in_spanish_and_stored_in_english(room, ava, teacher):
    teacher.post("/teacher/sets", name="Empire", states=["NY"])
    (only,) = (
        box["value"]
        for box in teacher.read(f"{room.url}/lessons/state-quiz").all("input")
        if box.get("name") == "states" and re.search(r"\d", box["value"])
    )
    desk = room.start("state-quiz", states=only, facts="nickname", way="choice", count=1)
    seat = ava.sit()
    desk.play("next")
    assert "“Estado Imperial”" in seat.look().text
    shown = {e["data-value"]: e.text for e in seat.page.all(having="data-value")}
    assert shown["New York"].endswith("Nueva York")
    seat.play("answer", "New York")
    desk.play("reveal")
    assert "¡Ganaste la tarjeta de Nueva York!" in seat.look().text
    assert "New York" in desk.projector().text
    desk.play("next")

    desk = room.start(
        "state-quiz", states=only, facts="nickname", way="typed", count=1, spelling_counts="y"
    )
    seat = ava.sit()
    desk.play("next")
    seat.play("answer", "nueva york")
    desk.play("reveal")
    assert "¡Muy bien!" in seat.look().text
    assert "Escribiste" not in seat.text


def test_a_teachers_question_and_a_childs_typing_are_left_alone(app):
    own = Shown(OWN_TEXT, ("Which is New York?",), AnswerMode.CHOICE, ("New York", "Cars"))
    with app.app_context(), force_locale("es"):
        assert wording.ask(own) == "Which is New York?"
        assert facts.answer_to("New York", own) == "New York"
        assert facts.given_to("New York", Shown("position", (), AnswerMode.TYPED, ())) == "New York"
        assert facts.given_to("New York", Shown("position", (), AnswerMode.MAP, ())) == "Nueva York"


@pytest.mark.parametrize(
    ("language", "names", "in_order"),
    [
        ("en", ["Springfield", "Salem", "Saint Paul"], ["Saint Paul", "Salem", "Springfield"]),
        ("es", ["Minnesota", "Michigan", "New York"], ["Míchigan", "Minnesota", "Nueva York"]),
    ],
)
def test_a_word_bank_is_in_the_order_of_the_letters_that_a_child_sees(
    app, language, names, in_order
):
    with app.app_context(), force_locale(language):
        assert facts.places_in_order(names) == in_order


def test_the_map_in_spanish_words_names_no_state(app):
    names = {" ".join(words(state.name)) for state in facts.states_in("es").values()}
    with app.app_context(), force_locale("es"):
        described = [" ".join(words(text)) for text in map_words.board_in_words()]
    assert len(set(described)) == 50
    assert [text for text in described if any(name in text for name in names)] == []


@pytest.mark.parametrize("board", ["/student/atlas", "trucking"])
def test_a_board_names_its_states_in_spanish(ava, board):
    page = ava.read(board if board.startswith("/") else games.start_own(ava, board).url)
    script = ava.get(page.all(having="data-script")[0]["data-script"]).text
    assert "Carolina del Norte" in script
    assert "North Carolina" not in script


def test_the_way_in_and_a_students_own_pages_hold_no_english(site, room, ava, reader):
    stranger = site.browser()
    stranger.post("/language", language="es")
    for url in ("/", "/card", f"/join/{room.code}", room.door("Ben Cho")):
        reader.read(stranger.read(url))
    reader.read(page_of(stranger.post(room.door("Ben Cho"), secret="cat")))
    own = ("", "atlas", "games/new/trucking", "games/new/shopping", "guests")
    for url in (*own, *(f"atlas/{postal}" for postal in states())):
        reader.read(ava.read(f"/student/{url}"))
    assert reader.found == set()


@pytest.mark.parametrize(
    ("quiz", "way"),
    [("state-quiz", "choice"), ("state-quiz", "map"), ("name-the-capital", "typed")],
)
def test_a_quiz_holds_no_english(room, ava, reader, quiz, way):
    every_fact = {"facts": list(FACTS)} if quiz == "state-quiz" else {}
    desk, seat = room.start(quiz, way=way, count=12, **every_fact), ava.sit()
    reader.read(ava.read(seat.url))
    for _ in range(12):
        desk.play("next")
        reader.watch(seat.look())
        choices = [e["data-value"] for e in seat.page.all(having="data-value")]
        seat.play("answer", choices[0] if choices else "NC" if way == "map" else "no sé")
        reader.watch(seat)
        desk.play("reveal")
        reader.watch(seat.look())
    desk.play("next")
    reader.watch(seat.look())
    reader.read(ava.read(f"/student/results/{room.session_ids()[0]}"))
    assert reader.found == set()


def test_a_road_trip_holds_no_english(room, ava, reader):
    desk, seat = room.start("road-trip", states="all", teams="0"), ava.sit()
    seat.play("vote", "0")
    reader.watch(seat)
    desk.play("next")
    for _ in range(8):
        for action in ("next", "skip"):
            seat.play(action)
            reader.watch(seat)
    for action in ("pause", "end"):
        desk.play(action)
        reader.watch(seat.look())
    assert reader.found == set()


def test_practice_and_assignments_hold_no_english(room, ava, reader):
    seat = practice.start(ava)
    while not seat.view["go"]:
        reader.watch(seat)
        seat.send(seat.move("skip" if "skip" in seat.offers else "next"))
    reader.read(ava.read(seat.view["go"]))
    assignment = Assignment(room)
    reader.read(ava.read("/student/"))
    seat = assignment.start(ava)
    for action in ("answer", "next") * 2:
        seat.play(action, "no sé" if action == "answer" else "")
        reader.watch(seat)
    reader.read(ava.read(assignment.page))
    assert reader.found == set()


def test_the_album_holds_no_english(room, reader):
    english = room.sign_in("Ava Bell")
    assignment = Assignment(room, states="southwest", count=4)
    assignment.do(english, *[True] * 4)
    ava = in_spanish(english)
    for url in ("", "album", "album/looks"):
        reader.read(ava.read(f"/student/{url}"))
    reader.read(parse(ava.call("GET", "/student/album/class-map").json()["html"]))
    reader.read(won := albums.rewards(ava, assignment.id))
    assert "Insignia de bronce: Suroeste" in won.text
    assert reader.found == set()


@pytest.mark.parametrize("game", ["trucking", "shopping"])
def test_a_whole_board_game_holds_no_english(ava, reader, move_bots, game):
    def over(player):
        reader.watch(player)
        return player.standings

    player = games.play_out([games.start_own(ava, game, players="2")], move_bots, until=over)
    reader.read(ava.read(player.url))
    reader.read(ava.read(player.page.of_class("exits")[0].all("a")[0]["href"]))
    assert reader.found == set()
