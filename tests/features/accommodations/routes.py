from tests.support.audiences import EVERYONE, STUDENTS, routes_for

ROUTES = [
    *routes_for(EVERYONE, post="accommodations.device_language"),
    *routes_for(STUDENTS, post="accommodations.student_language"),
]


def prepare(school):
    school.forms["accommodations.device_language"] = {"language": "es"}
    school.forms["accommodations.student_language"] = {"language": "es"}
