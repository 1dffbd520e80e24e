"""Rows that are kept between requests never show anything but what the database holds."""

from contextlib import contextmanager
from random import Random

import pytest
from sqlalchemy import select, update

from quizapp.core import clock, database, sign_ins, snapshots
from quizapp.core.database import class_cache
from quizapp.core.models import Seat, Student
from quizapp.live import play, presence
from quizapp.live.screens import overview_screens
from tests.support import games, quizzes
from tests.support.classroom import statements
from tests.support.client import JSON
from tests.support.kept import AFRESH
from tests.support.rendering import rendering
from tests.support.trips import Trip

pytestmark = pytest.mark.slow


def shown(page, headers=()):
    reply = page.browser.get(f"{page.url}/view", headers={**JSON, **dict(headers)})
    return reply.status_code, reply.json() | {"secondsLeft": None}


def meddling(room, rng):
    """What a teacher may do on other pages meanwhile."""
    ids = list(room.ids().values())

    def page():
        return f"/teacher/students/{rng.choice(ids)}"

    return [
        lambda: room.teacher.submit(page(), first_name=f"Zed{rng.randrange(99)}"),
        lambda: room.teacher.submit(f"{page()}/accommodations", language="es"),
        lambda: room.teacher.submit(f"{page()}/accommodations", fewer_choices="y"),
    ]


@pytest.mark.parametrize(("seed", "teams"), [(0, 0), (1, 2)])
def test_a_quizs_screens_are_those_that_a_fresh_read_gives(room, steady, seed, teams):
    rng, desk = Random(seed), quizzes.start(room, way="choice", count=4, teams=teams)
    seats = [room.sign_in(name).sit() for name in room.ids()]
    pages, others = [*seats, desk, desk.projector()], meddling(room, rng)
    while step := next((a for a in ("reveal", "next") if a in desk.look().offers), None):
        seat = rng.choice(seats).look()
        if rng.random() < 0.2:
            rng.choice(others)()
        elif "answer" in seat.offers and rng.random() < 0.7:
            seat.play("answer", rng.choice(seat.page.of_class("choice"))["data-value"])
        else:
            desk.play("throw_out" if "throw_out" in desk.offers and rng.random() < 0.3 else step)
        assert [shown(page) for page in pages] == [shown(page, AFRESH) for page in pages]
    assert "The quiz has ended" in desk.text


@pytest.mark.parametrize("game", ["trucking", "shopping"])
def test_a_tables_screens_are_those_that_a_fresh_read_gives(
    app, kept, room, steady, game, monkeypatch
):
    def move_bots():
        with database.using(kept), app.app_context():
            play.move_due_bots()

    def agree():
        assert [shown(page) for page in pages] == [shown(page, AFRESH) for page in pages]

    monkeypatch.setattr(overview_screens, "_SLOW_SECONDS", 10**12)  # No screen counts the wait.
    rng, desk = Random(game), games.start(room, game, players=4)
    players = games.seat_all(desk, room, list(room.ids()))
    pages, others = [*players, desk, desk.projector(), desk.projector(1)], meddling(room, rng)
    for _ in range(40):
        movers = [player for player in players if player.look().controls]
        if rng.random() < 0.1:
            rng.choice(others)()
        elif movers:
            games.first_thing(rng.choice(movers))
        else:
            move_bots()
        agree()
    assert players[0].view["version"] > 30
    for change in (lambda: desk.give("end"), lambda: quizzes.start(room)):
        change()
        agree()


@pytest.mark.parametrize("teams", [0, 2])
def test_a_road_trips_screens_are_those_that_a_fresh_read_gives(app, kept, room, steady, teams):
    rng = Random(teams)
    with Trip(app, room, teams=teams) as trip:
        seats = trip.seat(*room.ids())
        staff, others = [trip.desk, trip.desk.projector()], meddling(room, rng)
        trip.press("next")
        for step in range(12):
            with database.using(kept):
                trip.wait(8)
            if step % 5 == 4:
                rng.choice(others)()
            # A tick with no news redraws no seat, so each is looked at only before it moves.
            pages = [seats[step % len(seats)], *staff]
            assert [shown(page) for page in pages] == [shown(page, AFRESH) for page in pages]
            trip.answer(pages[0], rng.random() < 0.8)
        assert any(truck.postcards for truck in trip.shared.trucks)


def test_an_answer_redraws_only_the_roll_of_the_teachers_screen(room, steady):
    desk, ava = quizzes.start(room), room.sign_in("Ava Bell").sit()
    desk.play("next")
    ava.look().play("answer", "Reno")
    with rendering() as templates:
        assert "1 of 1 answered" in desk.look().text
        desk.look()
    assert templates == ["quiz/answers.html"]


def test_an_overview_is_drawn_again_only_when_it_would_differ(desk, players, monkeypatch):
    monkeypatch.setattr(overview_screens, "_SLOW_SECONDS", 10**12)
    desk.look()
    with rendering() as templates:
        assert "away" not in desk.look().tables[0].text
    assert templates == []
    monkeypatch.setattr(presence, "AWAY_AFTER_SECONDS", -1)
    assert desk.look().tables[0].text.count("away") == len(players)


@pytest.fixture
def seat(room, steady):
    quizzes.start(room).play("next")
    return room.sign_in("Ava Bell").sit()


def queries_for_a_look(app, page):
    with app.app_context():
        engine = database.db.engine
    with statements(engine) as seen:
        page.look()
    return sum(statement.startswith("SELECT") for statement, _ in seen)


def test_a_seat_is_read_again_only_after_somebody_else_has_written_to_its_class(app, room, seat):
    other = room.teacher.make_class("Dee Ford", called="Room 13")
    quizzes.start(other).play("next")
    dee = other.sign_in("Dee Ford")
    seat.play("answer", "Reno")
    assert queries_for_a_look(app, seat) == 0
    dee.sit().play("answer", "Waco")
    assert queries_for_a_look(app, seat) == 0
    room.sign_in("Ben Cho")
    assert queries_for_a_look(app, seat) > 0
    assert queries_for_a_look(app, seat) == 0


def test_a_write_that_names_no_class_is_seen_by_every_class(app, seat):
    with app.app_context(), database.write_transaction():
        database.db.session.execute(update(Student).values(language="es"))
    assert "Pregunta 1" in seat.look().text


def test_no_more_than_so_many_results_are_kept(app, seat, monkeypatch):
    monkeypatch.setattr(class_cache, "MAX_RESULTS", 1)
    assert queries_for_a_look(app, seat) > 0


def test_a_class_that_nobody_asks_for_is_forgotten(app, kept, seat, monkeypatch):
    kept.forget_idle()
    assert queries_for_a_look(app, seat) == 0
    with monkeypatch.context() as patch:
        patch.setattr(class_cache, "IDLE_SECONDS", -1)
        kept.forget_idle()
    assert queries_for_a_look(app, seat) > 0


def test_a_finished_games_screen_costs_no_query(app, desk, players):
    desk.give("end")
    assert players[0].look().standings
    assert queries_for_a_look(app, players[0]) == 0


@pytest.mark.parametrize("how", ["reset", "remove"])
def test_a_sign_in_that_was_kept_ends_as_soon_as_it_is_revoked(room, seat, how):
    room.teacher.post(f"/teacher/students/{room.ids()['Ava Bell']}/{how}")
    assert shown(seat)[0] == 401


def test_a_sign_in_that_was_kept_still_expires(seat):
    with clock.shifted(sign_ins.STUDENT_SECONDS + 1):
        assert shown(seat)[0] == 401


def test_a_sign_in_that_the_keeping_thread_itself_ends_is_forgotten(app, kept, room, seat):
    with database.using(kept), app.app_context(), database.in_class(room.id):
        sign_ins.end(seat.browser.http.cookies["quizapp_student"])
    assert shown(seat)[0] == 401


def test_a_change_that_was_never_committed_is_not_kept(app, kept, room, seat):
    token = seat.browser.http.cookies["quizapp_student"]
    refused = pytest.raises(RuntimeError, match="write_transaction")
    with refused, database.using(kept), app.app_context(), database.in_class(room.id):
        sign_ins.find(token).student.language = "es"
    assert "Question 1" in seat.look().text


@pytest.fixture
def writing(app, kept, room, seat):
    """Yields Ava's seat, inside a transaction of the live thread's."""

    @contextmanager
    def write():
        in_class = database.in_class(room.id)
        with database.using(kept), app.app_context(), in_class, database.write_transaction():
            yield snapshots.find_match(seat.match_id).seats[0]

    return write


def test_a_row_that_is_updated_later_is_up_to_date_for_any_query(writing, seat):
    with writing() as row:
        database.update_row(row, seq=5)
        assert database.db.session.scalar(select(Seat.seq)) == 5
        database.update_row(row, seq=6)
        row.seq += 1
    assert shown(seat)[1]["seq"] == shown(seat, AFRESH)[1]["seq"] == 7


def test_a_row_that_is_updated_later_is_put_back_by_a_rollback(writing, seat):
    def fail_after_updating():
        with writing() as row:
            database.update_row(row, seq=5)
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail_after_updating()
    assert shown(seat)[1]["seq"] == shown(seat, AFRESH)[1]["seq"] == 0
