from datetime import date

import pytest

from quizapp.core import clock
from quizapp.core.database import db, write_transaction
from quizapp.core.models import Teacher
from quizapp.core.names import Name
from quizapp.features.privacy import operations as erasing
from quizapp.features.privacy import retention
from quizapp.features.roster_import import operations as roster_import
from quizapp.lessons.interface import Refusal
from quizapp.live import shelving, tables
from tests.support.classroom import Quiz, everything, statements
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.history import traces_in_files
from tests.support.stored_games import Game

DAY = 24 * 3600


def quiz_from(days_ago, school_class, answer="Reno"):
    with clock.shifted(-days_ago * DAY):
        quiz = Quiz(school_class).begin()
        quiz.answer(school_class.students[0], answer)
        quiz.teacher("reveal", "end")
    return quiz.session.id


def listed(teacher):
    return [old.session.id for old in retention.overdue(teacher).sessions]


@pytest.mark.parametrize(
    ("day", "months", "expected"),
    [
        (date(2027, 1, 15), 12, date(2026, 1, 15)),
        (date(2027, 3, 1), 3, date(2026, 12, 1)),
        (date(2027, 5, 31), 3, date(2027, 2, 28)),
        (date(2028, 2, 29), 12, date(2027, 2, 28)),
    ],
)
def test_months_are_the_calendars(day, months, expected):
    assert retention.months_before(day, months) == expected


def test_the_setting_decides_what_is_old_and_looking_deletes_nothing(teacher, school_class):
    old, recent = quiz_from(368, school_class), quiz_from(363, school_class)
    erasing.archive(school_class)
    before = everything()
    (found,) = retention.overdue(teacher).sessions
    assert (found.session.id, found.students, found.marks) == (old, 1, 1)
    assert retention.should_ask(teacher)
    assert everything() == before
    retention.keep_for(teacher, 6)
    assert listed(teacher) == [old, recent]
    retention.keep_for(teacher, 24)
    assert not retention.should_ask(teacher)


def test_an_unfinished_game_is_as_old_as_its_last_move(teacher, school_class, ava):
    with clock.shifted(-400 * DAY):
        game = Game.opened(school_class).deal([ava])
        shelving.shelve_game(game.session)
    assert listed(teacher) == [game.session.id]
    shelving.bring_back(game.session)
    tables.resume(game.session)
    game.move(ava)
    assert listed(teacher) == []


def test_another_teachers_results_are_never_listed(teacher, school_class):
    with write_transaction():
        db.session.add(other := Teacher(name="Mr. Lee", login="mrlee", password_hash=""))
    theirs = quiz_from(400, roster_import.create_class(other, "Room 9", [Name("Dee")]))
    assert (listed(teacher), listed(other)) == ([], [theirs])


def test_later_means_thirty_days_or_a_change_of_setting(teacher, school_class):
    quiz_from(400, school_class)
    retention.ask_later(teacher)
    for days, asked in ((29, False), (31, True)):
        with clock.shifted(days * DAY):
            assert retention.should_ask(teacher) is asked
    retention.keep_for(teacher, 12)
    assert not retention.should_ask(teacher)
    retention.keep_for(teacher, 6)
    assert retention.should_ask(teacher)


def test_deleting_takes_what_was_listed_and_nothing_else(teacher, school_class, monkeypatch):
    monkeypatch.setattr("quizapp.core.database._IDS_IN_A_STATEMENT", 2)
    quiz_from(10, school_class, "Pumpernickel")
    before = everything()
    for days in (400, 500, 600):
        quiz_from(days, school_class, "Wobbleton")
    assert retention.delete_overdue(teacher, retention.overdue(teacher).fingerprint)
    assert everything() == before
    assert traces_in_files(["Wobbleton", "Pumpernickel"]) == {"Pumpernickel"}


def test_nothing_goes_if_the_list_has_grown_since_it_was_seen(teacher, school_class):
    quiz_from(400, school_class)
    quiz_from(360, school_class)
    seen, before = retention.overdue(teacher), everything()
    with clock.shifted(10 * DAY), pytest.raises(Refusal, match="old_results_changed"):
        retention.delete_overdue(teacher, seen.fingerprint)
    assert everything() == before


def test_the_prompt_costs_one_query(teacher, school_class):
    quiz_from(400, school_class)
    db.session.refresh(teacher)
    with statements() as seen:
        assert retention.should_ask(teacher)
    assert len(seen) == 1
