"""The summary of the games' money questions."""

from quizapp.core import excusals, marks
from quizapp.core.marks import Score
from quizapp.core.models import Mark
from quizapp.features.mastery import money_skills
from quizapp.features.results import corrections
from quizapp.lessons.interface import Skill, Verdict
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.stored_games import Game


def test_money_skills_follow_corrections_and_excusals_and_name_who_struggles(
    school_class, ava, jose
):
    def summary(*students):
        return money_skills.of_students({student.id for student in students})

    assert summary(ava, jose) == []
    game = Game.opened(school_class, players=2, discs=4, profit_questions=True).deal([ava, jose])
    game.play_out()
    asked = {}
    for student, verdict in ((ava, Verdict.RIGHT), (jose, Verdict.WRONG)):
        found = marks.for_teacher(
            Mark.student_id == student.id,
            Mark.skill == Skill.MONEY,
            excused=True,
            every_attempt=True,
        ).standing()
        corrections.correct(game.session, student, {mark.item: verdict for mark in found})
        asked[student] = len(found)

    (profit,) = summary(ava, jose)
    assert (profit.code, profit.score) == ("profit", Score(asked[ava], asked[jose]))
    assert profit.struggling == {jose.id}
    assert summary(ava)[0].score == Score(asked[ava])
    excusals.excuse(game.session, jose, True)
    assert summary(jose) == []
