"""Exporting, archiving and deleting. The class that goes is the one with no lesson running."""

from datetime import date

from quizapp.features.privacy.retention import Overdue
from tests.support.audiences import TEACHERS, routes_for

ROUTES = [
    *routes_for(
        TEACHERS,
        get="privacy.review",
        post="privacy.ask_later privacy.clean privacy.delete_old",
        both="privacy.settings",
    ),
    *routes_for(
        {"teacher"},
        get="class_data.show student_data.show student_data.export",
        post="class_data.archive class_data.unarchive",
        both="class_data.delete student_data.delete",
    ),
]


def prepare(school):
    idle = {"class_id": school.idle_room.id}
    school.other_values |= {"class_data.archive": idle, "class_data.delete": idle}
    school.forms |= {
        "class_data.delete": {"name": "Room 9"},
        "privacy.delete_old": {"listed": Overdue(date.min, ()).fingerprint},
        "privacy.settings": {"keep_months": "24"},
    }
