"""The teacher's and the projector's screens of a quiz. An answer redraws only who has answered."""

from functools import partial
from typing import Any

from flask import g
from markupsafe import Markup
from sqlalchemy import bindparam, select

from quizapp.core import marks, snapshots
from quizapp.core.database import db
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import Correction, Mark, Match
from quizapp.lesson_ui.registry import PAGES
from quizapp.lessons.interface import Role
from quizapp.lessons.quiz import views
from quizapp.live.screens import Screen, fragment, quiz_standings

_ANSWERS = Markup("<!-- answers -->")
_A_CORRECTION = select(Correction.id).join(Mark).where(Mark.match_id == bindparam("id")).limit(1)


def for_staff(match: Match, role: Role, context: dict[str, Any]) -> Screen:
    key = _drawn, match.id, role, bool(g.get("substitute"))
    html, scene = get_or_set(key, lambda: _drawn(match, role, context), (match.version, context))
    if _ANSWERS in html:
        who = {"students": context["students"], "quizmaster_id": match.session.quizmaster_id}
        answered = views.answered(snapshots.load(match))
        answers = fragment("quiz/answers.html", role=role, answered=answered, **who)
        html = html.replace(_ANSWERS, answers)
    return Screen(html, scene, match.version, match.seq)


def _drawn(match: Match, role: Role, context: dict[str, Any]) -> tuple[str, object]:
    pages = PAGES[match.session.lesson]
    view = snapshots.lesson_of(match).view(quiz_standings.state_of(match), role)
    marked = _corrected_scores(match, context["students"]) if role is Role.TEACHER else {}
    context = context | quiz_standings.for_staff(match) | {"marked": marked, "answers": _ANSWERS}
    html = fragment(f"quiz/{role}.html", view=view, pages=pages, match=match, **context)
    return html, pages.scene(view)


def _corrected_scores(match: Match, students: list[Any]) -> dict[int, marks.Score]:
    """Return each question's score, if a mark was corrected. An older quiz's state does not say."""
    look = partial(db.session.scalar, _A_CORRECTION, {"id": match.id})
    if not get_or_set((_corrected_scores, match.id), look):
        return {}
    theirs = Mark.match_id == match.id, Mark.student_id.in_([each.id for each in students])
    found = marks.for_teacher(*theirs, excused=True).scores(Mark.item)
    return {item: score for (item,), score in found.items()}
