"""What the page that asks for a student's secret pictures shows."""

from quizapp.core import rosters, secret_pictures
from quizapp.core.i18n.refusals import word
from quizapp.core.models import Student
from quizapp.features.joining import operations
from quizapp.lessons.interface import Refusal


def secret_context(student: Student, admitted: bool = False) -> dict[str, object]:
    refusal = None if admitted else operations.name_only_refusal(student)
    return {
        "name": rosters.short_names(student.school_class)[student.id],
        "pictures": secret_pictures.PICTURES,
        "name_only": refusal is None,
        "in_use": word(Refusal(refusal)) if refusal == "name_in_use" else None,
    }
