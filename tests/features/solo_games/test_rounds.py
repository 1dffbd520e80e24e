"""Rounds that come back from a browser: kept once, or refused with no change."""

import json

import pytest
from itsdangerous import URLSafeSerializer
from sqlalchemy import select

from quizapp.core import clock, marks
from quizapp.core.database import db
from quizapp.core.models import ClassSession, Mark, Student
from quizapp.features.practice import records
from quizapp.features.practice_log import operations as practice_log
from quizapp.features.practice_log import weeks
from quizapp.features.solo_games import forms, tickets
from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.record import Level
from quizapp.lessons.solo_games import judging
from tests.support.client import went_on
from tests.support.solo_games import URL, GamesPage, tries_of

DAY = 24 * 3600
SOUTHWEST_RUN = "map-run states AZNMOKTX"


@pytest.fixture
def page(room):
    return GamesPage(room.sign_in("Ava Bell"))


def stored_marks(app):
    with app.app_context():
        return [(raw.mark.postal, raw.mark.verdict, raw.mark.source) for raw in marks.raw()]


def test_a_round_is_judged_again_and_kept_as_practice_and_never_as_a_grade(app, room, page):
    gradebook = room.teacher.read(f"{room.url}/gradebook").text
    reply = page.play("AZ:CA AZ NM OK TX")
    assert reply["result"] == {"right": 3, "total": 4, "ms": 10_000, "complete": True}
    assert [mark[:2] for mark in stored_marks(app)] == [
        ("AZ", "wrong"),
        ("NM", "right"),
        ("OK", "right"),
        ("TX", "right"),
    ]
    assert room.teacher.read(f"{room.url}/gradebook").text == gradebook
    ava_id = room.ids()["Ava Bell"]
    with app.app_context():
        ava = db.session.get_one(Student, ava_id)
        record = records.of_student(ava)
        week = weeks.containing(ava.school_class, db.session.scalar(select(ClassSession)).day)
        effort = practice_log.efforts(ava.school_class, week)[ava_id]
    assert [record.level(postal) for postal in ("AZ", "NM")] == [Level.NEW, Level.LEARNING]
    assert Skill.LOCATION in record.unmet_skills("NM")
    assert (effort.questions, effort.right) == (4, 3)


def test_an_honest_retry_gets_the_same_receipt_and_stores_nothing(page, storage):
    sent = page.round()
    first = page.send(sent)
    with storage.unchanged():
        again = page.send(sent | {"waited": 5000})
    assert (again.status_code, again.json()) == (200, first.json())


def forgeries(page):
    """Each changes one thing in a good round. The first round of the page is stored already."""
    good, signer = page.round(), URLSafeSerializer("a guess")
    _, payload = signer.loads_unsafe(good["ticket"])
    everything = signer.dumps(payload | {"states": ["TX"]}).rpartition(".")[0]
    changes = {
        "round_forged": [
            {"ticket": ""},
            {"ticket": "é.\ud7ff"},
            {"ticket": signer.dumps(payload)},
            {"ticket": f"{everything}.{good['ticket'].rpartition('.')[2]}"},
        ],
        "round_repeated": [
            {"began": 0, "tries": tries_of("AZ:NM AZ NM OK TX")},
            {"began": 0, "variant": "capitals"},
            {"began": 0, "ticket": page.sets["all"]["tickets"]["map-run"]},
            {"began": 1},
        ],
        "round_too_soon": [{"began": 2 * 3600 * 1000}],
        "round_impossible": [
            {"tries": tries_of("AZ OH")},
            {"tries": tries_of("AZ AZ")},
            {"tries": [["AZ", "AZ", 1]]},
            {"tries": [["AZ", "AZ", 2000.5]]},
            {"tries": [["AZ", "AZ", 10**30]]},
            {"tries": [["AZ", "A\0", 2000]]},
            {"tries": [["AZ", True, 2000]]},
            {"tries": []},
            {"tries": None},
            {"variant": "blank"},
            {"variant": "easy"},
            {"began": -1},
            {"began": "0"},
            {"waited": 10**400},
            {"percent": 100},
        ],
        "too_large": [{"tries": tries_of("AZ:NM " * 3000)}],
    }
    return [(code, good | change) for code, each in changes.items() for change in each]


def test_forged_repeated_and_oversized_rounds_are_refused_and_change_nothing(page, storage):
    page.play()
    cases = forgeries(page)
    with storage.unchanged(but=["sqlite_sequence"]):
        found = [page.send(sent).json().get("code") for _, sent in cases]
        for body in (b"", b"[]", b"\xff", b"[" * 30_000):
            response = page.student.call("POST", f"{URL}/rounds", content=body)
            assert response.json()["code"] == "round_impossible"
    assert found == [code for code, _ in cases]


def test_the_longest_honest_round_is_not_too_large(page):
    postals = page.sets["all"]["states"]
    misses = judging.MAX_TRIES_FOR_A_STATE - 1
    script = " ".join(f"{p}:{postals[n - 1]} " * misses + p for n, p in enumerate(postals))
    sent = page.round(script, "match", "all")
    for first in sent["tries"][:: misses + 1]:
        first.append([first[0], *(p for p in postals[:8] if p != first[0])][:8])
    assert len(json.dumps(sent)) < forms.MAX_BYTES / 2
    assert page.send(sent).json()["result"]["complete"]


def test_a_round_is_never_taken_under_another_childs_name(room, page, storage):
    sent, ben = page.round(), room.sign_in("Ben Cho")
    with storage.unchanged():
        assert page.send(sent, by=ben).status_code == 404
    assert page.send(sent, by=room.sign_in("Ava Bell")).status_code == 200


def test_a_round_that_waited_counts_for_when_it_was_played(app, page):
    old = GamesPage(page.student, seconds_ago=2 * DAY)
    old.play(waited=DAY * 1000)
    old.play(waited=9 * DAY * 1000)  # Before its page was opened, so the device's clock is wrong.
    with app.app_context():
        ended = db.session.scalars(select(ClassSession.ended_at).order_by(ClassSession.id))
        assert [round((clock.now() - at) / DAY) for at in ended] == [1, 2]
        marked = db.session.scalars(select(Mark.at))
        assert {round((clock.now() - at) / DAY) for at in marked} == {1, 2}


def test_a_ticket_runs_out(page):
    old = GamesPage(page.student, seconds_ago=tickets.VALID_SECONDS + 1)
    assert old.send(old.round()).json()["code"] == "round_expired"


def test_a_best_is_the_most_accurate_whole_round_of_its_own_challenge(room, page):
    page.play("AZ:NM AZ NM:OK NM OK TX")
    page.play("AZ:NM AZ:OK AZ:TX AZ NM OK TX")
    page.play("AZ NM OK")
    page.play(variant="capitals")
    bests = GamesPage(page.student).setup["bests"]
    assert {key: (best["right"], best["ms"]) for key, best in bests.items()} == {
        SOUTHWEST_RUN: (3, 14_000),
        "map-run capitals AZNMOKTX": (4, 8000),
    }
    assert GamesPage(room.sign_in("Ben Cho")).setup["bests"] == {}


def test_a_round_that_a_lesson_cuts_short_keeps_its_answers(app, room, page):
    room.start("name-the-capital")
    assert page.play("AZ NM")["result"]["complete"] is False
    assert stored_marks(app) == [("AZ", "right", "practice"), ("NM", "right", "practice")]


def test_rounds_follow_a_merge_an_export_and_a_deletion(app, room, page):
    page.play("AZ:CA AZ NM OK TX")
    ids, teacher = room.ids(), room.teacher
    kept = f"/teacher/students/{ids['Ben Cho']}"
    went_on(teacher.post(f"{kept}/merge", duplicate=ids["Ava Bell"]))
    page.play("TX:OK TX", "match", tries=[["TX", "OK", 900, ["TX", "OK"]]])  # It was in play.
    assert GamesPage(room.sign_in("Ben Cho")).setup["bests"][SOUTHWEST_RUN]["right"] == 3
    exported = teacher.get(f"{kept}/data.txt").text
    for words in ("Map Run", "Find Arizona on the map.", "California", "Match", "Oklahoma City"):
        assert words in exported
    went_on(teacher.post(f"{kept}/delete"))
    with app.app_context():
        assert db.session.scalars(select(ClassSession)).all() == []
    assert stored_marks(app) == []


@pytest.mark.slow
def test_a_stored_round_has_results_and_its_seat_leads_to_the_games(app, room, page, storage):
    page.play()
    with app.app_context():
        session = db.session.get_one(ClassSession, storage.latest_session_id())
        results, seat = f"/teacher/sessions/{session.id}", f"/live/{session.matches[0].id}/seats/0"
    assert "Map Run" in room.teacher.read(results).text
    page.student.read(seat)
    assert page.student.call("GET", f"{seat}/view").json()["go"] == URL


def test_daring_a_hard_game_does_not_show_as_needing_help(room, page):
    postals = page.sets["all"]["states"]
    page.play(" ".join(f"{p}:{postals[n - 1]} {p}" for n, p in enumerate(postals[:9])), key="all")
    page.play()
    assert "Nobody stands out" in room.teacher.read(f"{room.url}/mastery").text
