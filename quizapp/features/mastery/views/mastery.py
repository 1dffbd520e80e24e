"""The mastery map of a class or of one student, and what to teach next."""

from collections.abc import Sequence
from dataclasses import replace

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, rosters
from quizapp.core.access import Who, allow
from quizapp.core.models import SchoolClass, Student
from quizapp.features.assignments.forms import usual_due_at
from quizapp.features.mastery import charts, operations
from quizapp.features.mastery.mastery import NextLesson
from quizapp.features.mastery.operations import Geography
from quizapp.features.practice import shading
from quizapp.lesson_ui.quiz import follow_ups
from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.record import SKILLS

blueprint = Blueprint("mastery", __name__, url_prefix="/teacher")


@blueprint.get("/classes/<id:class_id>/mastery")
@allow(Who.TEACHER)
def of_class(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    return _page("mastery/class.html", school_class, rosters.roster(school_class))


@blueprint.get("/students/<id:student_id>/mastery")
@allow(Who.TEACHER)
def of_student(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    return _page("mastery/student.html", student.school_class, [student], student=student)


def _page(
    template: str, school_class: SchoolClass, students: Sequence[Student], **context: object
) -> str:
    skill, names = _chosen_skill(), rosters.full_names(school_class)
    found = operations.of(school_class, students, skill)
    if geography := found.geography:
        context |= {
            "shading": _shading(geography),
            "axes": charts.Axes.fitting([step.at_least_almost for step in geography.progress]),
            "quiz": geography.next_lesson and _address(geography.next_lesson),
            "pairs": geography.next_lesson
            and follow_ups.format_pairs(geography.next_lesson.hard_for),
            "due_at": usual_due_at(school_class.teacher.zone),
        }
    return render_template(
        template,
        school_class=school_class,
        skill=skill,
        names=names,
        found=geography,
        money_skills=found.money,
        **context,
    )


def _chosen_skill() -> Skill | None:
    chosen = request.args.get("skill")
    if chosen and chosen not in SKILLS:
        abort(400)
    return Skill(chosen) if chosen else None


def _shading(geography: Geography) -> shading.Shading:
    """The states to teach next are flagged."""
    plain = shading.by_level({postal: row.level for postal, row in geography.states.items()})
    shades = dict(plain.shades)
    for postal in geography.next_lesson.postals if geography.next_lesson else ():
        shade = shades[postal]
        label = gettext("%(state_and_level)s. Teach next.", state_and_level=shade.label)
        shades[postal] = replace(shade, sign=f"{shade.sign}!", label=label)
    return replace(plain, shades=shades)


def _address(lesson: NextLesson) -> dict[str, object]:
    """What opens a quiz's settings form with the follow-up filled in."""
    found = follow_ups.on(list(lesson.hard_for))
    chosen = found.settings
    return {
        "key": found.key,
        "pick": None if chosen.pairs else ",".join(chosen.states),
        "pairs": follow_ups.format_pairs(chosen.pairs) or None,
        "count": chosen.count,
        "way": chosen.way,
        "facts": chosen.facts,
    }
