from quizapp.core.database import db
from quizapp.core.models import SchoolClass
from quizapp.features.map_tests import operations
from tests.support.audiences import routes_for

ROUTES = routes_for({"teacher"}, get="map_tests.of_class map_tests.show", both="map_tests.new")


def prepare(school):
    """A map test that nobody has taken."""
    with school._app.app_context():
        made = operations.make(db.session.get_one(SchoolClass, school.idle_room.id), ("OH", "IN"))
        school.other_values["map_tests"] = {"class_id": school.idle_room.id, "session_id": made.id}
    school.forms["map_tests.new"] = {"states": "all", "columns": "state", "spelling": "half"}
