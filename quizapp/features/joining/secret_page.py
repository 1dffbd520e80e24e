"""The page that asks for a student's secret pictures, at sign-in and for a guest."""

from quizapp.core import rosters, secret_pictures
from quizapp.core.forms import Form
from quizapp.core.i18n.refusals import word
from quizapp.core.models import Student
from quizapp.features.joining import operations
from quizapp.lessons.interface import Refusal


def render(form: Form, student: Student, back: str, admitted: bool = False) -> tuple[str, int]:
    refusal = None if admitted else operations.name_only_refusal(student)
    return form.page(
        "joining/secret.html",
        back=back,
        name=rosters.short_names(student.school_class)[student.id],
        pictures=secret_pictures.PICTURES,
        name_only=refusal is None,
        in_use=word(Refusal(refusal)) if refusal == "name_in_use" else None,
    )
