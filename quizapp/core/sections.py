"""The signed-in teacher's other classes, which a form offers under "Also for"."""

from flask import request

from quizapp.core import access
from quizapp.core.models import SchoolClass


def others(school_class: SchoolClass) -> list[SchoolClass]:
    return [c for c in access.teacher().taught if c is not school_class and not c.archived]


def with_checked(school_class: SchoolClass) -> list[SchoolClass]:
    """Return the class, and then the other sections that the posted form has checked."""
    chosen = request.form.getlist("sections")
    return [school_class, *(other for other in others(school_class) if str(other.id) in chosen)]
