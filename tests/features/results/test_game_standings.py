"""Each table's standings, and what its students answered."""

import pytest
from flask_babel import Babel

from quizapp.core import marks
from quizapp.core.models import Mark
from quizapp.features.classes import operations as classes
from quizapp.features.results import game_sheets
from quizapp.lessons.interface import Move, Skill
from quizapp.live import bots, tables
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.moves import submit_move
from tests.support.stored_games import Game


@pytest.fixture(autouse=True)
def _in_english(app, monkeypatch):
    """The app of these fixtures has no Babel, and the rows are in words."""
    monkeypatch.setattr(app, "extensions", dict(app.extensions))
    Babel(app, configure_jinja=False)


def scores(game):
    """The first table's scores by student id. A bot has none."""
    return {row.student_id: row.score for row in game_sheets.tables(game.session)[0].places}


def test_a_finished_table_lists_the_richest_first_with_each_students_marks(school_class, ava, jose):
    game = Game.opened(school_class, players=2, profit_questions=True).deal([ava], [jose])
    game.play_out()
    tables.end(game.session)
    finished, cut_short = game_sheets.tables(game.session)
    assert (finished.number, finished.note) == (1, "Finished")
    assert (cut_short.number, cut_short.note) == (2, "Ended early")
    hers, bots_own = game.table().game.trucks
    assert hers.money != bots_own.money
    richest_first = [ava.id, None] if hers.money > bots_own.money else [None, ava.id]
    assert [row.student_id for row in finished.places] == richest_first
    assert [row.place for row in finished.places] == [1, 2]
    skills = [m.question.skill for m in marks.for_teacher(Mark.student_id == ava.id).standing()]
    sales = sum(not haul.swiped for haul in hers.hauls)
    assert (skills.count(Skill.CAPITAL), skills.count(Skill.MONEY)) == (4, sales)
    page = game_sheets.page_of(game.session, ava.id)
    assert len(page.answers) == 4 + sales
    assert scores(game) == {ava.id: f"{page.right} of {4 + sales}", None: ""}
    assert {(row.place, row.score) for row in cut_short.places} == {(1, "No questions"), (1, "")}


def test_each_student_is_scored_on_their_own_answers(game, ava, jose):
    question = game.play_until(lambda table: table.asked).table().asked[0].question
    wrong = next(choice for choice in question.choices if choice != question.answer)
    for student, given in ((ava, wrong), (jose, question.answer)):
        seat, prompt = game.seat(student), game.view(student).question.prompt
        submit_move(seat.match_id, Move(seat.number, prompt, "answer", given), seat.seq + 1)
    assert scores(game) == {ava.id: "0 of 1", jose.id: "1 of 1", None: ""}
    assert game_sheets.tables(game.session)[0].note == "Still playing"


def test_a_removed_student_leaves_a_truck_with_no_name_and_no_marks(game, ava, jose):
    game.play_until(lambda table: table.asked).move(jose)
    assert game_sheets.page_of(game.session, jose.id).answers
    classes.remove_student(jose)
    assert scores(game) == {ava.id: "No questions", None: ""}
    assert game_sheets.page_of(game.session, jose.id) is None


def test_attendance_counts_who_was_at_a_table_whether_or_not_they_were_asked(
    school_class, ava, jose, linh
):
    game = Game.opened(school_class).deal([ava, jose, linh], absent=[linh])
    game.move(ava)
    bots.stand_in_while_away(game.seat(ava))
    tables.end(game.session)
    assert [key for key, score in scores(game).items() if "Absent" in score] == [linh.id]
