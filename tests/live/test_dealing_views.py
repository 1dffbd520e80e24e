"""From a game's lobby to its tables: dealing, arranging and latecomers."""

from dataclasses import replace

import pytest

from quizapp.core.i18n.refusals import MESSAGES
from quizapp.lesson_ui import registry
from quizapp.lesson_ui.table.pages import TableOption
from tests.support import games
from tests.support.markup import page_of

pytestmark = pytest.mark.slow

NAMES = ["Ava", "Ben", "Cal", "Dee", "Eli", "Fay", "Gus"]
LOBBY = "/student/view?lobby=1"


@pytest.fixture
def room(teacher):
    return teacher.make_class(*NAMES)


def seating(desk):
    return [[n for n in NAMES if n in table.all("ul")[0].text.split()] for table in desk.tables]


def plan(room, **tables):
    return {f"student-{room.ids()[name]}": table for name, table in tables.items()}


def chosen_on(page):
    return {m["name"]: o["value"] for m in page.all("select") for o in m.all(having="selected")}


def test_the_lobby_teaches_the_game_and_counts_who_is_here(desk, room):
    ava, ben = games.in_lobby(room, ["Ava", "Ben"])
    assert "How to play" in ava.read("/student/").text
    assert "2 students are here" in desk.projector().text
    ben.post("/student/sign-out")
    assert "1 of 7 here" in desk.look().text


def test_dealing_calls_the_lobby_to_even_tables_that_bots_fill(desk, room):
    students = games.in_lobby(room, NAMES[:4])
    assert students[0].get(LOBBY).json()["go"] is None
    desk.give("deal")
    assert students[0].get(LOBBY).json()["go"] == "/student/"
    assert [len(table) for table in seating(desk)] == [2, 2]
    players = [games.sit(student) for student in students]
    assert len({player.url for player in players}) == 4
    assert [player.bots for player in players] == [[2]] * 4


def test_an_empty_lobby_is_not_dealt(desk, storage):
    with storage.unchanged():
        assert desk.try_to("deal").json()["code"] == "nobody_to_deal"


def test_a_second_deal_is_refused_in_words_and_moves_nobody(desk, room, storage):
    games.seat_all(desk, room, ["Ava", "Ben"])
    with storage.unchanged():
        assert desk.try_to("deal").json()["code"] == "already_dealt"
        late = desk.browser.post(f"{desk.home}/arrange", **plan(room, Cal=1))
        assert MESSAGES["already_dealt"] in desk.browser.read(late.headers["Location"]).text


def test_the_suggested_arrangement_seats_exactly_those_who_are_here(desk, room):
    games.in_lobby(room, NAMES[:5])
    desk.browser.submit(f"{desk.home}/arrange")
    assert sorted(name for table in seating(desk) for name in table) == NAMES[:5]


def test_the_teacher_chooses_who_sits_together(desk, room):
    tables = [["Ava", "Cal", "Eli", "Gus"], ["Ben"]]
    players = games.seat_all(desk, room, *tables)
    assert seating(desk) == tables
    assert (players[0].bots, players[-1].bots) == ([], [1, 2])


def test_a_bot_keeps_an_absent_students_seat_until_they_come(desk, room):
    (ava,) = games.in_lobby(room, ["Ava"])
    desk.arrange(room, [["Ava", "Ben"]])
    assert games.sit(ava).bots == [1, 2]
    ben = games.sit(room.sign_in("Ben"))
    assert (ben.number, ben.bots) == (1, [2])


@pytest.mark.parametrize("table", ["0", "5", "-1", "01", "1.0", "one", "\0", "٣", "9" * 5000])
def test_a_table_that_was_not_offered_is_refused_and_the_rest_is_kept(desk, room, storage, table):
    with storage.unchanged():
        response = desk.browser.post(f"{desk.home}/arrange", **plan(room, Ava=2, Ben=table))
    assert response.status_code == 422
    assert MESSAGES["not_offered"] in page_of(response).text
    assert chosen_on(page_of(response)) == plan(room, Ava="2")


@pytest.mark.parametrize(
    ("names", "reason"), [([], "Nobody is here yet"), (NAMES[:5], "Table 3 has more than 4")]
)
def test_an_unplayable_arrangement_is_refused_and_kept(desk, room, storage, names, reason):
    fields = plan(room, **dict.fromkeys(names, "3"))
    with storage.unchanged():
        page = page_of(desk.browser.post(f"{desk.home}/arrange", **fields))
    assert reason in page.text
    assert chosen_on(page) == fields


def test_a_setting_can_differ_from_table_to_table(desk, room, storage, monkeypatch):
    option = TableOption("discs", {2: "Two", 4: "Four"})
    pages = replace(registry.GAMES["trucking"], per_table=option)
    for listing in (registry.GAMES, registry.PAGES):
        monkeypatch.setitem(listing, "trucking", pages)
    url, fields = f"{desk.home}/arrange", plan(room, Ava=1, Ben=2)
    with storage.unchanged():
        for value in ("", "3", "four", "9" * 5000):
            assert desk.browser.post(url, **fields, **{"table-2": value}).status_code == 422
    desk.browser.submit(url, **fields, **{"table-2": "4"})
    assert [table.all("progress")[0]["max"] for table in desk.tables] == ["6", "12"]


def test_students_on_one_device_cannot_be_parted(desk, room, storage):
    (ava,) = games.in_lobby(room, ["Ava"])
    games.share(ava, room, "Ben")
    with storage.unchanged():
        response = desk.browser.post(f"{desk.home}/arrange", **plan(room, Ava=1, Ben=2))
    assert "Ava shares a device" in page_of(response).text


@pytest.mark.parametrize("field", ["players", "discs", "way"])
def test_an_option_that_was_not_offered_starts_no_game(room, storage, field):
    good = {"players": "2", "discs": "2", "way": "choice"}
    forms = {
        f"{room.url}/lessons/trucking": room.teacher,
        "/student/games/new/trucking": room.sign_in("Ava"),
    }
    with storage.unchanged():
        for url, person in forms.items():
            for value in ("", "1", "5", "map", "\0", "9" * 5000):
                assert person.post(url, **good | {field: value}).status_code == 422


def test_a_latecomer_takes_over_a_bots_seat_as_it_stands(desk, room, storage, move_bots):
    ava, ben = games.seat_all(desk, room, ["Ava", "Ben"])
    games.play_out([ava, ben], move_bots, until=lambda player: "bought" in player.part("log"))
    before = storage.table(ava)
    cal = games.sit(room.sign_in("Cal"))
    assert (cal.match_id, cal.number, cal.bots) == (ava.match_id, 2, [])
    assert storage.table(cal) == before


@pytest.mark.parametrize("paused", [False, True])
def test_a_latecomer_with_no_seat_to_take_gets_a_new_table(desk, room, paused):
    games.seat_all(desk, room, NAMES[:3])
    desk.give("pause" if paused else "resume")
    dee = games.sit(room.sign_in("Dee"))
    assert seating(desk) == [NAMES[:3], ["Dee"]]
    assert bool(dee.controls) is not paused


def test_a_game_that_ends_before_it_is_dealt_sends_the_lobby_home(desk, room):
    (ava,) = games.in_lobby(room, ["Ava"])
    desk.give("end")
    assert ava.get(LOBBY).json()["go"] == "/student/"
    assert "Hi, Ava!" in ava.read("/student/").text
    assert "ended before it began" in desk.look().text
    assert desk.browser.get(f"{desk.home}/results.pdf").status_code == 200


def test_an_arrangement_can_be_seen_table_by_table_before_it_starts(desk, room):
    moved = plan(room, Ava="2", Ben="1", Cal="2", Dee="99")
    page = page_of(room.teacher.post(f"{desk.home}/arrange", preview="yes", **moved))
    groups = {
        group.all("legend")[0].text: [label.text.split()[0] for label in group.all("label")]
        for group in page.all("fieldset")
    }
    assert groups == {
        "Table 1 (1 student)": ["Ben"],
        "Table 2 (2 students)": ["Ava", "Cal"],
        "No table (4 students)": ["Dee", "Eli", "Fay", "Gus"],
    }
    assert desk.tables == []
