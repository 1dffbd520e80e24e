"""The teacher's page for arranging teams, in any lesson that has them."""

from flask import Blueprint, abort, flash, redirect, request
from flask.typing import ResponseReturnValue

from quizapp.core import access, audiences, rosters, snapshots
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.forms import Form
from quizapp.core.i18n.refusals import word
from quizapp.core.models import ClassSession, Match
from quizapp.lesson_ui.teams import wording
from quizapp.lessons.interface import Refusal, Role
from quizapp.lessons.teams import MAX_NAME_LENGTH, MAX_TEAMS, MIN_TEAMS, Lineup, TeamLesson
from quizapp.live import shelving, team_arranging, teams, urls
from quizapp.live.screens import quiz_standings, roll
from quizapp.live.team_arranging import Plan

blueprint = Blueprint("teams", __name__, url_prefix="/teacher/sessions/<id:session_id>/teams")
blueprint.add_app_template_global(quiz_standings.team_results)
blueprint.add_app_template_global(roll.turnout)
blueprint.add_app_template_global(teams.team_at)

_COUNTS = {str(count): count for count in range(MIN_TEAMS, MAX_TEAMS + 1)}
_USUAL_COUNT = 4


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.TEACHER)
def arrange(session_id: int) -> ResponseReturnValue:
    match, form = _own_match(session_id), Form()
    session = match.session
    on_projector = request.args.get("back") == Role.PROJECTOR
    back = urls.projector_url(session) if on_projector else urls.teacher_url(session)
    if session.ended_at:
        flash(word(Refusal("over")), "problem")
        return redirect(back, 303)
    plan = team_arranging.current(match)
    has_kept = bool(session.school_class.kept_teams)
    if not plan.count:
        plan = _drafted(match, plan, "kept" if has_kept else str(_USUAL_COUNT))
    keep = not session.for_some and (plan.kept or not has_kept)
    if form.validate_on_submit():
        with form.showing_refusals():
            plan, keep = _posted(session), "keep" in request.form
            if "deal" in request.form:
                plan = _drafted(match, plan, request.form["deal"])
                keep = plan.kept or (keep and not has_kept)
            else:
                team_arranging.arrange(match, Lineup() if "none" in request.form else plan, keep)
                return redirect(back, 303)
    return form.page(
        "teams/arrange.html",
        lesson_session=session,
        back=back,
        plan=plan,
        keep=keep,
        teams=wording.teams(plan),
        roster=audiences.roster(session),
        names=rosters.full_names(session.school_class),
        here=team_arranging.students_here(match),
        counts=() if shelving.has_begun(session) else _COUNTS,
        longest=MAX_NAME_LENGTH,
    )


@blueprint.post("/shuffle")
@allow(Who.TEACHER)
def shuffle(session_id: int) -> ResponseReturnValue:
    match = _own_match(session_id)
    team_arranging.shuffle(match)
    return done(urls.teacher_url(match.session))


def _own_match(session_id: int) -> Match:
    session = access.own_session(session_id)
    has_teams = session.kind.holds_class and isinstance(snapshots.lesson_in(session), TeamLesson)
    return session.matches[0] if has_teams else abort(404)


def _posted(session: ClassSession) -> Plan:
    names = tuple(request.form.getlist("name"))
    numbers = {str(team): team for team in range(len(names))}
    chosen = {each: request.form.get(f"student-{each}") for each in audiences.short_names(session)}
    if len(names) not in _COUNTS.values() or not {*chosen.values()} <= {None, "", *numbers}:
        raise Refusal("not_offered")
    return Lineup(names, {each: numbers[team] for each, team in chosen.items() if team})


def _drafted(match: Match, plan: Plan, choice: str) -> Plan:
    """Return the class's kept teams, or a new deal. Nothing is saved yet."""
    if choice == "kept" and match.session.school_class.kept_teams:
        return team_arranging.kept(match.session)
    if choice not in _COUNTS:
        raise Refusal("not_offered")
    return team_arranging.dealt(match, plan.names, _COUNTS[choice])
