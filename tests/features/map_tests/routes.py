from tests.support.audiences import routes_for
from tests.support.client import went_on

ROUTES = routes_for(
    {"teacher"},
    get="map_tests.of_class test_printouts.download",
    post="map_tests.open_test map_tests.close_test map_tests.delete"
    " test_printouts.start test_printouts.renew",
    both="map_tests.new map_tests.show",
)


def prepare(school):
    """A map test that nobody has taken."""
    room, options = school.idle_room, {"columns": "state", "spelling": "half"}
    made = room.teacher.post(
        f"{room.url}/tests/new?pick=OH,IN", states="picked", name=school.student_name, **options
    )
    values = {"class_id": room.id, "session_id": int(went_on(made).rpartition("/")[2])}
    values["student_id"] = room.ids()["Dee Ford"]
    school.other_values["map_tests"] = school.other_values["test_printouts"] = values
    school.forms["map_tests.new"] = {"states": "all", **options}
    school.forms["map_tests.show"] = {"columns": "capital", "spelling": "exact"}
    school.forms["test_printouts.start"] = {"part": "class:1"}
