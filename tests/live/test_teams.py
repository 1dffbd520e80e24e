"""Team quizzes over HTTP: arranging, keeping, what each screen shows, and the endings."""

import pytest
from sqlalchemy import select

from quizapp.core.database import db
from quizapp.core.models import ClassSession, Student
from quizapp.live.screens import quiz_standings
from tests.support import quizzes
from tests.support.client import went_on
from tests.support.importing import add_students
from tests.support.markup import page_of
from tests.support.rendering import rendering

pytestmark = pytest.mark.usefixtures("steady")
slow = pytest.mark.slow

RED, BLUE = ["Ava Bell", "Ben Cho", "Cal Diaz"], ["Dee Ford", "Eli Gray", "Fay Hill"]
TABLES = {"Owls": ["Ava", "Ben", "Cal"], "Blue Bison": ["Dee", "Eli", "Fay"]}


@pytest.fixture
def six(room):
    add_students(room, *BLUE)
    return room


def arranging(desk):
    return next(a["href"] for a in desk.look().page.all("a") if "/teams" in a["href"])


def arrange(room, desk, *teams, name=("Owls", "Blue Bison"), **fields):
    ids = room.ids()
    placed = {f"student-{ids[each]}": n for n, team in enumerate(teams) for each in team}
    return room.teacher.post(arranging(desk), name=list(name), **placed, **fields)


def rosters(screen):
    return {
        roster.of_class("team-label")[0].text: [li.text for li in roster.all("li")]
        for roster in screen.look().page.of_class("roster")
    }


def texts(screen, name):
    return [each.text for each in screen.look().page.of_class(name)]


def playing(room, **settings):
    """The teacher's view and six seats, the first three on the Owls."""
    desk = quizzes.start(room, teams="2", **settings)
    went_on(arrange(room, desk, RED, BLUE, keep="y"))
    return desk, [room.sign_in(name).sit() for name in RED + BLUE]


def ask(desk, seats, *right):
    quizzes.ask(desk, {seat: n in right or "Gotham" for n, seat in enumerate(seats)})


def test_a_team_quiz_from_the_lobby_to_the_results(six):
    desk, seats = playing(six, count=2)
    board = desk.projector()
    assert rosters(board) == TABLES
    assert texts(seats[0], "my-team") == ["Your team is Owls Ava Ben Cal"]
    ask(desk, seats, 0, 1, 3)
    assert texts(board, "lane") == ["Owls 67 +67", "Blue Bison 33 +33"]
    desk.play("next")
    before = board.look().text
    for seat in seats:
        seat.play("answer", quizzes.capital(seat) if seat in seats[3:] else "Gotham")
    assert board.look().text == before.replace("0 of 6", "6 of 6")
    assert not texts(board, "lane")
    desk.play("reveal")
    assert texts(board, "lane") == ["Owls 67", "Blue Bison Takes the lead! 133 +100"]
    assert texts(seats[3], "team-news") == ["Your team: +100 Takes the lead!"]
    assert not texts(seats[0], "team-news")
    desk.play("next")
    assert texts(board, "podium__place") == [
        "Place 1 Blue Bison 133 points",
        "Place 2 Owls 67 points",
    ]
    assert [texts(seats[n], "question") for n in (0, 3)] == [
        ["Great teamwork!"],
        ["Your team won!"],
    ]
    assert quizzes.scores(six)["Ava Bell"].startswith("1 of 2")
    results = six.teacher.read(f"/teacher/sessions/{six.session_ids()[0]}").text
    assert "1. Blue Bison Dee, Eli, Fay 133 points" in results
    export = six.teacher.get(f"/teacher/students/{six.ids()['Ava Bell']}/data.txt").text
    assert "Team: Owls" in export
    assert "Usual team: number 1" in export


def test_an_answer_asks_for_no_standings_and_teammates_share_their_screen(six, monkeypatch):
    desk, seats = playing(six)
    ask(desk, seats, 0)
    desk.play("next")
    seats[1].play("answer", "Reno")
    monkeypatch.delattr(quiz_standings, "people")  # All that reads the other seats needs it.
    with rendering() as templates:
        seats[2].play("answer", "Reno")
    assert templates == []


@slow
def test_usual_teams_come_back_and_neither_a_shuffle_nor_a_one_off_changes_them(six):
    desk, _seats = playing(six)
    shuffle = arranging(desk).partition("?")[0] + "/shuffle"
    dealt = []
    for _ in range(3):
        went_on(six.teacher.post(shuffle))
        dealt.append(rosters(desk))
        assert [len(names) for names in dealt[-1].values()] == [3, 3]
    assert any(each != TABLES for each in dealt)
    went_on(arrange(six, desk, BLUE, RED, name=("Ants", "Bees")))
    desk.play("end")
    desk = quizzes.start(six, teams="kept", aloud="y", save_as="Tables")
    assert rosters(desk.projector()) == TABLES
    desk.play("end")
    form = f"{six.url}/lessons/name-the-capital"
    saved = next(a["href"] for a in six.teacher.read(form).all("a") if a.text == "Tables")
    (menu,) = (m for m in six.teacher.read(form + saved).all("select") if m["name"] == "teams")
    assert [option.text for option in menu.all(having="selected")] == ["Our usual teams"]


@slow
def test_a_latecomer_goes_to_their_usual_team_or_else_the_smallest(six):
    desk = quizzes.start(six, teams="2")
    went_on(arrange(six, desk, RED + BLUE[:1], keep="y"))
    for name in RED:
        six.sign_in(name).sit().look()
    desk.play("next")
    for name in BLUE[:2]:
        six.sign_in(name).sit()
    assert rosters(desk) == {"Owls": ["Ava", "Ben", "Cal", "Dee"], "Blue Bison": ["Eli"]}


@slow
def test_teams_can_be_turned_on_and_off_in_the_lobby(six):
    desk, ava = quizzes.start(six), six.sign_in("Ava Bell").sit()
    six.teacher.submit(arranging(desk))
    assert (len(rosters(desk)), len(texts(ava, "my-team"))) == (4, 1)
    six.teacher.submit(arranging(desk), none="yes")
    assert (rosters(desk), texts(ava, "my-team")) == ({}, [])


@slow
def test_a_bad_arrangement_is_explained_and_changes_nothing(six):
    desk, _seats = playing(six)
    desk.play("next")
    for fields, problem in (
        ({"name": ("Owls", " owls")}, "a name of its own"),
        ({"name": ("Owls", "x" * 21)}, "20"),
        ({"name": ("A", "B", "C")}, "has started"),
        ({"none": "yes"}, "has started"),
        ({"name": ("A",)}, ""),
        ({"name": "ABCDEFG"}, ""),
        ({"deal": "99"}, ""),
    ):
        refused = arrange(six, desk, BLUE, RED, keep="y", **fields)
        assert refused.status_code == 422
        assert problem in page_of(refused).all("main")[0].of_class("note--problem")[0].text
    assert arrange(six, desk, RED, [], BLUE).status_code == 422
    shuffle = arranging(desk).partition("?")[0] + "/shuffle"
    assert "has started" in six.teacher.call("POST", shuffle).json()["message"]
    assert rosters(desk) == TABLES


@slow
def test_a_teams_name_stays_text_and_only_a_usual_one_is_translated(six):
    needs = f"/teacher/students/{six.ids()['Dee Ford']}/accommodations"
    went_on(six.teacher.post(needs, time="usual", language="es"))
    desk, seats = playing(six, count=1)
    hostile = '"><xx>%(n)s{{1}}'
    went_on(arrange(six, desk, RED, BLUE, name=(hostile, "Blue Bison")))
    assert texts(seats[3], "team-label") == ["Bisontes Azules"]
    pages = [six.teacher.read(arranging(desk))]
    for step in (lambda: None, lambda: ask(desk, seats[:3], 0), lambda: desk.play("next")):
        step()
        for screen in (desk, desk.projector(), seats[0]):
            assert hostile in screen.look().text
            pages.append(screen.page)
    pages.append(six.teacher.read(f"/teacher/sessions/{six.session_ids()[0]}"))
    assert not any(page.all("xx") for page in pages)


@slow
def test_a_removed_childs_miss_leaves_the_teams_score_on_every_screen(six):
    add_students(six, "Gus Ives")
    desk, seats = playing(six)
    went_on(arrange(six, desk, [*RED, "Gus Ives"], BLUE, keep="y"))
    ask(desk, [*seats, six.sign_in("Gus Ives").sit()], 0, 1, 2)
    assert texts(seats[0], "team-news") == ["Your team: +75"]
    went_on(six.teacher.post(f"/teacher/students/{six.ids()['Gus Ives']}/remove"))
    assert texts(desk.projector(), "lane__points") == ["100", "0"]
    assert texts(seats[0], "team-news") == ["Your team: +100 Everyone got it!"]


@slow
@pytest.mark.parametrize("lesson", ["name-the-capital", "road-trip"])
def test_a_teammates_new_avatar_name_or_return_reaches_an_open_screen(six, lesson):
    desk = six.start(lesson, teams="2", name_only=False)
    went_on(arrange(six, desk, RED, BLUE, keep="y"))
    ava, ben = (six.sign_in(name).sit() for name in RED[:2])
    page = f"/teacher/students/{six.ids()['Ben Cho']}"
    for change in (
        lambda: ben.browser.post("/student/album/looks/avatar", key="penguin"),
        lambda: six.teacher.submit(page, first_name="Benny"),
        lambda: six.teacher.post(f"{page}/remove"),
        lambda: six.teacher.post(f"{page}/restore"),
    ):
        before = ava.look().view
        change()
        assert ava.look().view["html"] != before["html"]
        assert ava.view["digest"] != before["digest"]


@slow
def test_the_projector_is_the_same_whether_a_team_of_one_was_right_or_wrong(six):
    shown = []
    for right in ([0, 1], [1, 2]):
        desk, seats = playing(six)
        went_on(arrange(six, desk, RED[:1], RED[1:] + BLUE))
        ask(desk, seats, *right)
        (race,) = desk.projector().page.of_class("race")
        shown.append((race.text, [road["data-end"] for road in race.all("team-road")]))
        desk.play("end")
    assert shown[0] == shown[1]
    assert "Pit stop" in shown[0][0]


@slow
@pytest.mark.parametrize("teams", ["0", "2"])
def test_with_the_standings_off_nobody_is_ranked(six, teams):
    desk = quizzes.start(six, teams=teams, count=1)
    seats, board = [six.sign_in(name).sit() for name in RED + BLUE], desk.projector()
    went_on(six.teacher.post(f"{six.url}/games/standings", allowed="no"))
    ask(desk, seats, 0)
    assert (texts(board, "lane"), texts(seats[0], "team-news")) == ([], [])
    assert texts(board, "convoy") == ["Together: 1 right answer"] * (teams == "2")
    desk.play("next")
    assert (texts(board, "podium"), "podium" in board.offers) == ([], False)
    assert texts(board, "together") == ["Together you got 1 right answer."]
    assert texts(seats[0], "question") == ["Great teamwork!" if teams == "2" else "Way to go!"]


@slow
def test_a_team_off_the_podium_is_cheered_unless_nobody_is_on_it(six):
    desk = quizzes.start(six, teams="3", count=1)
    went_on(arrange(six, desk, RED, BLUE, name=("Owls", "<b>Jays", "Nobody"), keep="y"))
    ask(desk, [six.sign_in(name).sit() for name in RED + BLUE], 0)
    desk.play("next")
    assert texts(desk.projector(), "team-cheer") == ["And a big cheer for <b>Jays"]


@slow
def test_each_ending_tells_of_a_good_place_and_has_something_to_be_proud_of(six):
    desk, seats = quizzes.start(six, count=4), [six.sign_in(name).sit() for name in RED + BLUE[:2]]
    for right in ([0, 1, 3], [0, 1, 2], [0, 1, 2], [0]):
        ask(desk, seats, *right)
    desk.play("next")
    assert [(texts(seat, "question")[0], texts(seat, "says")[0][:24]) for seat in seats] == [
        ("You won!", "Wow! You got every singl"),
        ("You came in second!", "You got 3 right in a row"),
        ("You came in third!", "You missed one and came "),
        ("Way to go!", "Every right answer takes"),
        ("You made it to the end!", "Those were tough, and yo"),
    ]
    assert all(seat.page.all("won-rewards") for seat in seats)
    assert texts(desk.projector(), "podium__score") == ["4 cards", "3 cards", "2 cards"]
    desk.play("podium", "off")
    assert texts(seats[0], "question") == ["Way to go!"]


@slow
def test_a_slower_right_answer_in_a_race_still_goes_in_the_album(room):
    desk, seats = quizzes.start(room, race="y"), [room.sign_in(name).sit() for name in RED[:2]]
    ask(desk, seats, 0, 1)
    assert ["You win the" in seat.look().text for seat in seats] == [True, False]
    assert all("goes in your album" in seat.text for seat in seats)


@slow
@pytest.mark.parametrize("folder", ["worksheets", "assignments"])
def test_work_done_alone_has_no_teams_even_from_saved_settings(app, room, folder):
    quizzes.start(room, teams="3", save_as="Friday").play("end")
    form = f"{room.url}/{folder}/name-the-capital"
    saved = next(a["href"] for a in room.teacher.read(form).all("a") if a.text == "Friday")
    room.teacher.submit(form + saved)
    with app.app_context():
        made = db.session.scalars(select(ClassSession).order_by(ClassSession.id.desc())).first()
        assert (made.kind.holds_class, '"teams":0' in made.settings) == (False, True)


@slow
def test_a_merged_child_keeps_a_usual_team(app, six):
    desk = quizzes.start(six, teams="2")
    went_on(arrange(six, desk, [], ["Ben Cho"], keep="y"))
    desk.play("end")
    ava, ben = (six.ids()[name] for name in RED[:2])
    went_on(six.teacher.post(f"/teacher/students/{ava}/merge", duplicate=ben))
    with app.app_context():
        assert db.session.get_one(Student, ava).team == 1
