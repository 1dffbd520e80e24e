"""No level that a release gave a student drops on upgrading, or because of abbreviations.

levels.json is what release f0389b1 made of each saved school: by student id, each state that was
asked, with its overall, place, capital and facts levels.
"""

import json

import pytest
from sqlalchemy import insert, select

from quizapp.core.database import db, write_transaction
from quizapp.core.models import Mark, Student
from quizapp.features.practice import records
from quizapp.geography import states
from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.record import Level
from tests.releases import saved
from tests.releases.driving import DAY

pytestmark = pytest.mark.slow

LEVELS = json.loads((saved.FOLDER / "levels.json").read_text(encoding="utf-8"))
RELEASED_SKILLS = (None, Skill.LOCATION, Skill.CAPITAL, Skill.FACTS)
each_release = pytest.mark.parametrize(
    "release", [saved.Release(saved.FOLDER / name) for name in LEVELS], ids=str
)


def levels(student_id):
    record = records.of_student(db.session.get_one(Student, student_id))
    return {
        postal: "".join(str(int(record.level(postal, skill))) for skill in RELEASED_SKILLS)
        for postal, level in record.levels().items()
        if level
    }


def store(like, answers):
    """Store typed answers, each a postal code, skill, verdict and day, in a stored mark's match."""
    same = {"student_id": like.student_id, "match_id": like.match_id, "source": "quiz"}
    same |= {"way": "typed", "question": "{}", "given": ""}
    last = max(db.session.scalars(select(Mark.item)))
    rows = [
        same | {"item": n, "postal": p, "skill": s, "verdict": v, "at": like.at + day * DAY}
        for n, (p, s, v, day) in enumerate(answers, last + 1)
    ]
    with write_transaction():
        db.session.execute(insert(Mark), rows)


@each_release
def test_every_stored_student_has_the_levels_that_they_had(release, opened):
    with opened.site.app.app_context():
        for student_id, had in LEVELS[str(release)].items():
            assert levels(int(student_id)) == {word[:2]: word[2:] for word in had.split()}


@each_release
def test_missing_every_abbreviation_lowers_no_level(release, opened):
    with opened.site.app.app_context():
        latest = db.session.scalar(select(Mark).order_by(Mark.at.desc()))
        skills = Skill.LOCATION, Skill.CAPITAL
        store(latest, [("OH", skill, "right", day) for skill in skills for day in (1, 2)])
        before = levels(latest.student_id)
        assert before["OH"].startswith("333")
        store(latest, [(postal, Skill.ABBREVIATION, "wrong", 3) for postal in states()])
        assert before.items() <= levels(latest.student_id).items()
        record = records.of_student(db.session.get_one(Student, latest.student_id))
        assert set(record.levels(Skill.ABBREVIATION).values()) == {Level.LEARNING}
