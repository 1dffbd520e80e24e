"""Pages that belong to no class, but that a teacher visits from one and must get back from."""

from flask import request

from quizapp.core import access
from quizapp.core.models import SchoolClass


def came_from() -> SchoolClass | None:
    """Return the teacher's class that the query string names, if there is one."""
    named = request.args.get("class_id", type=int)
    return next((found for found in access.teacher().taught if found.id == named), None)
