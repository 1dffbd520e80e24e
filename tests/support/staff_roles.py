"""What a co-teacher and a substitute may do, for every route, worked out from its audience.

A new route of a teacher's is expected to serve a co-teacher and to refuse every substitute.
"""

from tests.support.audiences import STUDENTS, SUBSTITUTES

ROLES = ("co-teacher", *sorted(SUBSTITUTES))

_OWNERS_ALONE = {
    "class_data.archive",
    "class_data.delete",
    "class_data.unarchive",
    "staffing.add",
    "staffing.take_off",
    "staffing.uninvite",
}
_OWN_MATERIALS = ("sets.", "own_questions.", "saved_quizzes.")
SHARED_WITH_SUBSTITUTES = {
    "album.projected_map",
    "classes.unlock_all",
    "live.staff_move",
    "live.staff_page",
    "live.staff_view",
    "sessions.name_only",
    "set_aside.end",
    "set_aside.try_again",
    "tables.give",
    "tables.overview",
    "tables.view",
}
UNUSUAL_STATUS = {"GET substitutes.plan": 303}  # Only the browser that made a link can print it.


def refusal(route, role):
    """The status with which a guarded route refuses this role, or None if it serves it."""
    return _of_co_teacher(route) if role == "co-teacher" else _of_substitute(route, role)


def _of_co_teacher(route):
    if route.audience <= STUDENTS | SUBSTITUTES:
        return 401
    if route.audience == {"administrator"} or route.endpoint in _OWNERS_ALONE:
        return 403
    is_personal = route.audience == {"teacher"} and route.endpoint.startswith(_OWN_MATERIALS)
    return 404 if is_personal else None


def _of_substitute(route, role):
    is_open = route.audience == {"substitute"} or route.endpoint in SHARED_WITH_SUBSTITUTES
    if role == "expired substitute" or not is_open:
        return 401
    return None if role == "substitute" or route.endpoint == "substitute.today" else 404


def values_for_substitute(school, route):
    if route.endpoint == "sessions.name_only":
        return {"session_id": school.live_session_id}
    return {"role": "projector"}
