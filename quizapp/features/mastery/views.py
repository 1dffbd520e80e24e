"""The mastery map of a class or of one student, and one-click follow-ups on its weakest states."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, addresses, rosters
from quizapp.core.access import Who, allow
from quizapp.core.models import ClassSession, SchoolClass, Student
from quizapp.features.assignments import operations as assignments
from quizapp.features.assignments.forms import usual_due_at
from quizapp.features.mastery import charts, follow_up_sessions, money_skills, operations
from quizapp.features.practice import shading
from quizapp.features.worksheets import operations as worksheets
from quizapp.lesson_ui.quiz import follow_ups
from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.record import SKILLS
from quizapp.live import details_form, sessions, urls
from quizapp.live.details import Details

blueprint = Blueprint("mastery", __name__, url_prefix="/teacher")


@blueprint.get("/classes/<id:class_id>/mastery")
@allow(Who.TEACHER)
def of_class(class_id: int) -> ResponseReturnValue:
    return _page("mastery/class.html", access.own_class(class_id))


@blueprint.get("/students/<id:student_id>/mastery")
@allow(Who.TEACHER)
def of_student(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    return _page("mastery/student.html", student.school_class, student)


def _page(template: str, school_class: SchoolClass, student: Student | None = None) -> str:
    students, skill = [student] if student else rosters.roster(school_class), _chosen_skill()
    # Read first, since catching up the records expires the rows that are loaded.
    ids, names = [each.id for each in students], rosters.full_names(school_class)
    found = operations.of_students(students, skill)
    lesson = found and found.next_lesson
    return render_template(
        template,
        school_class=school_class,
        student=student,
        skill=skill,
        names=names,
        found=found,
        money_skills=money_skills.of_students(ids),
        shading=found and _shading(found),
        axes=found and charts.Axes.fitting([point.at_least_almost for point in found.progress]),
        quiz=lesson and _settings_query(school_class, lesson),
        form_key=sessions.new_seed(),
        pairs=lesson and follow_ups.format_pairs(lesson.hard_for),
        due_at=usual_due_at(school_class.teacher.zone),
    )


def _chosen_skill() -> Skill | None:
    chosen = request.args.get("skill")
    if chosen and chosen not in SKILLS:
        abort(400)
    return Skill(chosen) if chosen else None


def _shading(found: operations.Mastery) -> shading.Shading:
    """Shade the states by level, and flag those to teach next."""
    plain = shading.by_level({postal: row.level for postal, row in found.states.items()})
    shades = dict(plain.shades)
    for postal in found.next_lesson.postals if found.next_lesson else ():
        shade = shades[postal]
        label = gettext("%(state_and_level)s. Teach next.", state_and_level=shade.label)
        shades[postal] = replace(shade, sign=f"{shade.sign}!", label=label)
    return replace(plain, shades=shades)


def _settings_query(school_class: SchoolClass, lesson: operations.NextLesson) -> dict[str, object]:
    """Return the query string that opens a quiz's settings form with the follow-up filled in."""
    found = follow_ups.for_topics(list(lesson.hard_for))
    chosen = found.settings
    return {
        "key": found.key,
        "pick": None if chosen.pairs else ",".join(chosen.states),
        "pairs": follow_ups.format_pairs(chosen.pairs) or None,
        "count": chosen.count,
        "way": chosen.way,
        "facts": chosen.facts,
        "name": follow_up_sessions.name_for(school_class, list(lesson.hard_for)),
    }


@blueprint.post("/classes/<id:class_id>/follow-up/quiz")
@allow(Who.TEACHER)
def follow_up_quiz(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    name_only = sessions.last_name_only(school_class)
    session = _follow_up(
        school_class,
        lambda quiz, details: sessions.open_session(
            school_class, quiz.key, quiz.settings, name_only, details.seed, details
        ),
    )
    addresses.give_out(school_class.teacher)
    return redirect(urls.teacher_url(session), 303)


@blueprint.post("/classes/<id:class_id>/follow-up/assignment")
@allow(Who.TEACHER)
def follow_up_assignment(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    rules = assignments.Rules(usual_due_at(school_class.teacher.zone))
    made = _follow_up(
        school_class,
        lambda quiz, details: assignments.assign(
            school_class, quiz.key, quiz.settings, rules, details
        ),
    )
    flash(gettext("It is assigned. Students will find it on their home page."))
    return redirect(url_for("assignments.show", session_id=made.id), 303)


@blueprint.post("/classes/<id:class_id>/follow-up/worksheet")
@allow(Who.TEACHER)
def follow_up_worksheet(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    made = _follow_up(
        school_class,
        lambda quiz, details: worksheets.make(school_class, quiz.key, quiz.settings, details),
    )
    return redirect(urls.teacher_url(made), 303)


def _follow_up(
    school_class: SchoolClass, make: Callable[[follow_ups.FollowUp, Details], ClassSession]
) -> ClassSession:
    """Make a session on what the page listed, though answers may have come in since.

    The form sends `pairs`, or else one `skill` for the states in `pick`.
    """
    form = request.form
    pairs = form.get("pairs") or ",".join(f"{p}-{form['skill']}" for p in form["pick"].split(","))
    topics = follow_ups.parse_pairs(pairs)
    quiz = follow_ups.for_topics(topics)
    seed = details_form.seed_of_post()
    return follow_up_sessions.make_once(school_class, topics, seed, partial(make, quiz))
