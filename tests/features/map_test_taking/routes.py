from tests.support.audiences import routes_for
from tests.support.device_tests import DeviceTest

ROUTES = [
    *routes_for(
        {"teacher"},
        get="test_answers.show test_answers.progress",
        post="test_answers.rule test_answers.hand_back test_answers.count_late",
    ),
    *routes_for({"student of another class"}, get="my_tests.show", post="my_tests.start"),
]


def prepare(school):
    """Dee has handed in a map test, and Ava's name was one of her answers."""
    test = DeviceTest(school._app, school.idle_room)
    test.take(school._people["student of another class"], {"FL capital": school.student_name})
    values = {"session_id": test.id, "student_id": school.idle_room.ids()["Dee Ford"]}
    school.other_values["test_answers"] = school.other_values["my_tests"] = values
    school.forms["test_answers.rule"] = {"item": 1, "ruling": "throw_out"}
