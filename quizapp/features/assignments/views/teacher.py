"""The teacher's side of assignments: making one, seeing who has done it, and changing it."""

from collections import Counter
from dataclasses import replace

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, audiences, due_dates, excusals, formats, rosters
from quizapp.core.access import Who, allow
from quizapp.core.i18n.refusals import N_, add_messages, word
from quizapp.core.models import ClassSession, SchoolClass
from quizapp.core.session_kinds import ASSIGNMENT
from quizapp.features.assignments import operations
from quizapp.features.assignments.forms import KEEP_WORDS, REVEAL_WORDS, DueForm, RulesForm
from quizapp.features.worksheets import operations as worksheets
from quizapp.features.worksheets.forms import settings_form
from quizapp.lessons.interface import Refusal
from quizapp.lessons.solo.state import Reveal
from quizapp.live.details import Details
from quizapp.live.details_form import DetailsForm, states_in
from quizapp.live.self_paced import attempts, regrading
from quizapp.live.self_paced.attempts import Progress
from quizapp.live.self_paced.terms import MAX_ATTEMPTS, terms_of

blueprint = Blueprint("assignments", __name__, url_prefix="/teacher")

add_messages(
    due_in_past=N_("That due date has passed. Pick a later day or time."),
    due_too_far=N_("Pick a due date within a year from today."),
    opens_after_due=N_("It must open before it is due. Change one of the dates."),
    attempt_count=N_("Allow from 1 to %(most)s attempts."),
    assignment_has_answers=N_("This assignment has answers, so it cannot be deleted."),
)


@blueprint.get("/classes/<id:class_id>/assignments")
@allow(Who.TEACHER)
def of_class(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    listed = {student.id for student in rosters.roster(school_class)}
    made = operations.of_class(class_id)
    done = Counter(
        session_id
        for (session_id, student_id), progress in attempts.in_sessions([a.id for a in made]).items()
        if progress is Progress.DONE and student_id in listed
    )
    return render_template(
        "assignments/list.html",
        school_class=school_class,
        quizzes=worksheets.QUIZZES,
        open=[one for one in made if not (one.is_over or one.opens_later)],
        planned=[one for one in made if one.opens_later],
        closed=[one for one in reversed(made) if one.is_over],
        done=done,
    )


@blueprint.route("/classes/<id:class_id>/assignments/<key>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def new(class_id: int, key: str) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    form, rules = settings_form(school_class, key), RulesForm()
    if school_class.archived and not form.is_submitted():
        flash(word(Refusal("class_archived")), "problem")
        return redirect(url_for(".of_class", class_id=class_id), 303)
    details = DetailsForm(school_class, key)
    if details.validate_with(form, rules):
        with form.showing_refusals():
            chosen = rules.rules(school_class.teacher.zone)
            settings = form.settings()

            def assign(section: SchoolClass, its: Details) -> ClassSession:
                # The opening day only picks the unit's step. Its date follows `opens_at`.
                return operations.assign(section, key, settings, chosen, replace(its, held_on=None))

            made = details.make_each(states_in(settings), assign, rules.opens_day.data)
            form.save()
            flash(
                gettext("It is assigned. Students will not see it until it opens.")
                if made.opens_later
                else gettext("It is assigned. Students will find it on their home page.")
            )
            if (dealt := len(terms_of(made).quiz.questions)) < settings.count:
                flash(gettext("There were fair questions for only %(n)s.", n=dealt))
            return redirect(url_for(".show", session_id=made.id), 303)
    return form.page(
        "assignments/new.html",
        school_class=school_class,
        key=key,
        rules=rules,
        details=details,
        most=MAX_ATTEMPTS,
    )


@blueprint.route("/assignments/<id:session_id>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    assignment = access.own_session(session_id, ASSIGNMENT)
    terms, closed, school_class = terms_of(assignment), assignment.past_due, assignment.school_class
    due = formats.local(assignment.due_at or 0)
    as_it_is = {} if closed else {"due_day": due.date(), "due_time": due.time()}
    if assignment.opens_later:
        opens = formats.local(assignment.opens_at or 0)
        as_it_is |= {"opens_day": opens.date(), "opens_time": opens.time()}
    form = DueForm(attempts=terms.attempts, **as_it_is)
    if form.validate_on_submit():
        with form.showing_refusals():
            zone = school_class.teacher.zone
            opens_at = form.opens_at(zone) if "opens_day" in request.form else assignment.opens_at
            operations.change(assignment, form.due_at(zone), form.attempts.data, opens_at)
            flash(gettext("The assignment is changed."))
            return redirect(url_for(".show", session_id=session_id), 303)
    return form.page(
        "assignments/show.html",
        assignment=assignment,
        school_class=school_class,
        terms=terms,
        closed=closed,
        names=rosters.full_names(school_class),
        roster=audiences.roster(assignment),
        length_for=operations.length_for,
        attempts=attempts.by_student(assignment),
        progress=attempts.progress,
        excused=excusals.excused_in(assignment),
        has_answers=operations.has_answers(assignment),
        keep=KEEP_WORDS[terms.keep],
        reveal=REVEAL_WORDS[Reveal(assignment.reveal)],
        most=MAX_ATTEMPTS,
    )


@blueprint.get("/assignments/<id:session_id>/questions")
@allow(Who.TEACHER)
def questions(session_id: int) -> ResponseReturnValue:
    assignment = access.own_session(session_id, ASSIGNMENT)
    return render_template(
        "assignments/questions.html",
        assignment=assignment,
        terms=terms_of(assignment),
        turned_down=regrading.turned_down(assignment),
    )


@blueprint.post("/assignments/<id:session_id>/questions")
@allow(Who.TEACHER)
def rule(session_id: int) -> ResponseReturnValue:
    assignment, ruling = access.own_session(session_id, ASSIGNMENT), request.form.get("ruling")
    item = request.form.get("item", 0, type=int)
    if ruling in ("throw_out", "put_back"):
        regrading.throw_out(assignment, item, ruling == "throw_out")
    elif ruling in ("accept", "unaccept"):
        regrading.accept(assignment, item, request.form.get("typed", ""), ruling == "accept")
    else:
        abort(400)
    return redirect(url_for(".questions", session_id=session_id, _anchor=f"question-{item}"), 303)


@blueprint.post("/assignments/<id:session_id>/close")
@allow(Who.TEACHER)
def close(session_id: int) -> ResponseReturnValue:
    due_dates.close(access.own_session(session_id, ASSIGNMENT))
    flash(gettext("The assignment is closed."))
    return redirect(url_for(".show", session_id=session_id), 303)


@blueprint.post("/assignments/<id:session_id>/delete")
@allow(Who.TEACHER)
def delete(session_id: int) -> ResponseReturnValue:
    assignment = access.own_session(session_id, ASSIGNMENT)
    class_id = assignment.class_id
    operations.discard(assignment)
    flash(gettext("The assignment is deleted."))
    return redirect(url_for(".of_class", class_id=class_id), 303)
