import pytest

from quizapp.core import sign_ins
from quizapp.core.names import Name
from quizapp.features.joining import operations as joining
from quizapp.features.privacy import operations
from quizapp.features.roster_import import operations as roster_import
from quizapp.lessons.interface import Refusal
from tests.support.classroom import Quiz, everything
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.stored_games import signed_in


def test_archiving_signs_out_that_class_alone_and_keeps_its_records(teacher, quiz, ava):
    school_class = ava.school_class
    quiz.answer(ava, "Reno")
    quiz.teacher("reveal", "end")
    (dee,) = roster_import.create_class(teacher, "Room 9", [Name("Dee")]).students
    joining.take_requests(school_class, True)
    request = joining.ask_to_join(school_class, "Eve", None)
    tokens, before = [sign_ins.start(who) for who in (ava, dee, teacher)], everything()
    operations.archive(school_class)
    assert [bool(sign_ins.find(token)) for token in tokens] == [False, True, True]
    assert joining.find_request(request) is None
    changed = {name for name, rows in everything().items() if rows != before[name]}
    assert changed == {"classes", "sign_ins", "join_requests"}


def test_no_road_leads_in_until_the_class_is_brought_back(school_class, ava):
    operations.archive(school_class)
    with pytest.raises(Refusal, match="class_archived"):
        Quiz(school_class, name_only=True)
    joining.take_requests(school_class, True)
    joining.ask_to_join(school_class, "Eve", None)
    roads = (
        lambda: sign_ins.start(ava),
        lambda: joining.by_secret(ava, ava.secret),
        lambda: joining.admit(school_class, school_class.requests[0].id, "Eve"),
    )
    before = everything()
    for road in roads:
        with pytest.raises(Refusal, match="class_archived"):
            road()
    assert everything() == before
    operations.unarchive(school_class)
    for road in roads:
        road()
    assert signed_in(ava).student is ava


def test_a_running_lesson_is_not_cut_off(quiz, school_class):
    with pytest.raises(Refusal, match="archive_while_running"):
        operations.archive(school_class)
    assert not school_class.archived
