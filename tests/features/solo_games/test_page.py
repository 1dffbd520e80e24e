"""What a child is offered, when the games are closed, and what they are made of."""

import re

import pytest

from quizapp.core.database import db, write_transaction
from quizapp.core.models import Student
from quizapp.features.solo_games import bundle, game_words, shell_words
from quizapp.geography import states
from quizapp.lessons.solo_games.lesson import SOLO_GAMES
from quizapp.paths import PACKAGE
from tests.support.assignments import Assignment
from tests.support.device_tests import DeviceTest
from tests.support.solo_games import URL, GamesPage
from tests.support.unit_steps import give_unit

STATIC = PACKAGE / "features/solo_games/static"
BUNDLE = f"{URL}/bundle.json"


@pytest.fixture
def ava(room):
    return room.sign_in("Ava Bell")


def tiles_of(student):
    return {tile["href"]: tile.text for tile in student.read("/student/").of_class("solo-tile")}


def switch(room, on):
    assert room.teacher.post(
        f"{room.url}/games/solo_games", allowed="yes" if on else "no"
    ).is_redirect


def test_one_tap_starts_this_weeks_states_and_the_harder_variant_follows_a_perfect_round(
    app, room, ava
):
    first, now, last = give_unit(app, room.id)
    page = GamesPage(ava, url=next(iter(tiles_of(ava))))
    assert list(page.sets) == [f"step-{now}", f"step-{first}", f"step-{last}", "all"]
    assert page.setup["first"] == {"game": "map-run", "variant": "states", "set": f"step-{now}"}
    page.play(game="jigsaw", key=f"step-{now}")
    page.play("AL:AR " + " ".join(page.sets[f"step-{now}"]["states"]), key=f"step-{now}")
    assert tiles_of(ava) == {
        f"{URL}/map-run?variant=states": "Map Run States Your best: 93%",
        f"{URL}/jigsaw?variant=blank": "Jigsaw No outlines Play!",
        f"{URL}/match?variant=capitals": "Match Capitals Play!",
    }


def test_weeks_of_the_same_states_are_offered_once(app, room, ava):
    everything = " ".join(states())
    steps = {"Start": everything, "One": "TX OK", "Again": "OK TX", "Final": everything}
    ids = give_unit(app, room.id, steps, now=2)
    assert list(GamesPage(ava).sets) == [f"step-{ids[2]}", "all"]


def test_a_weeks_name_stays_text(app, room, ava):
    give_unit(app, room.id, now=2)
    assert "<b>Big</b> {{ sky }}" in ava.read("/student/").of_class("solo-tiles")[0].text
    assert GamesPage(ava).setup["sets"][0]["name"] == "<b>Big</b> {{ sky }}"
    assert "<b>" not in ava.get(URL).text


def test_with_no_unit_the_next_region_follows_one_that_is_all_right(ava):
    page = GamesPage(ava)
    assert next(iter(page.sets)) == "northeast"
    for key, game in SOLO_GAMES.items():
        for variant in game.variants:
            page.play(game=key, key="northeast", variant=variant)
    assert next(iter(GamesPage(ava).sets)) == "southeast"


def test_an_unknown_game_set_or_variant_is_not_found(ava):
    for query in ("chess", "match?set=step-999", "match?variant=blank"):
        assert ava.get(f"{URL}/{query}").status_code == 404


def test_accommodations_reach_the_page(app, room, ava):
    usual = GamesPage(ava)
    with app.app_context(), write_transaction():
        student = db.session.get_one(Student, room.ids()["Ava Bell"])
        student.time, student.fewer_choices, student.fewer_states = "double", True, True
    page = GamesPage(ava)
    assert not any(usual.setup["aids"].values())
    assert {aid for aid, on in page.setup["aids"].items() if on} == {"moreTime", "fewerChoices"}
    assert [len(page.sets[key]["states"]) for key in ("midwest", "all")] == [6, 50]


@pytest.mark.parametrize("why", ["switch", "lesson", "assignment", "map test"])
def test_the_games_close_and_an_open_one_is_called_away(app, room, ava, why):
    page, etag = GamesPage(ava), ava.get(BUNDLE).headers["ETag"]
    assert not page.is_called_away
    {
        "switch": lambda: switch(room, on=False),
        "lesson": lambda: room.start("name-the-capital"),
        "assignment": lambda: Assignment(room).start(ava),
        "map test": lambda: DeviceTest(app, room).start(ava),
    }[why]()
    assert page.is_called_away
    for url in (URL, f"{URL}/match", BUNDLE):
        response = ava.get(url, headers={"If-None-Match": etag})
        assert response.status_code == (303 if why == "lesson" else 409)
    assert tiles_of(ava) == {}


def test_a_round_waits_while_the_games_are_off(room, ava, storage):
    page = GamesPage(ava)
    switch(room, on=False)
    with storage.unchanged():
        assert page.send(sent := page.round()).json()["code"] == "games_off"
    switch(room, on=True)
    assert page.send(sent).status_code == 200


def test_a_page_is_called_away_once_another_child_signs_in_on_its_browser(room, ava):
    page = GamesPage(ava)
    page.student = room.sign_in("Ben Cho")
    assert page.is_called_away


def test_the_bundle_is_small_is_sent_once_and_is_in_the_childs_language(ava):
    english = ava.get(BUNDLE)
    assert english.headers["Content-Encoding"] == "gzip"
    assert english.num_bytes_downloaded < 80_000
    known = {"If-None-Match": english.headers["ETag"]}
    assert ava.get(BUNDLE, headers=known).status_code == 304
    ava.post("/student/language", language="es")
    spanish = ava.get(BUNDLE, headers=known).json()
    assert (spanish["states"]["NM"]["name"], spanish["words"]["jigsaw"]) == (
        "Nuevo México",
        "Rompecabezas",
    )


def test_no_word_of_the_shell_hides_one_of_a_game():
    assert not shell_words.WORDS.keys() & game_words.WORDS.keys()


def test_the_shell_and_the_games_need_no_server_and_fit_in_a_small_file():
    sources, waiting = {}, ["./shell.js"]
    while waiting:
        name = waiting.pop()
        assert re.fullmatch(r"\./\w+\.js", name)
        if name not in sources:
            sources[name] = (STATIC / name).read_text(encoding="utf-8")
            waiting += re.findall(r'from "(.+?)"', sources[name])
    code = "".join(sources.values())
    assert {"./map_run.js", "./jigsaw.js", "./match.js"} <= sources.keys()
    assert not re.findall(r"\bfetch\(|\bimport\(|import\.meta|\blocation\.|Storage\b", code)
    styles = sum(path.stat().st_size for path in STATIC.glob("*.css"))
    assert len(code) + styles + len(bundle.encoded("es").json) < 500_000
