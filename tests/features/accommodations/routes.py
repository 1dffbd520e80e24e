from tests.support.audiences import EVERYONE, STUDENTS, routes_for

ROUTES = [
    *routes_for(EVERYONE, post="language.for_device"),
    *routes_for(STUDENTS, post="language.for_student"),
]


def prepare(school):
    school.forms["language.for_device"] = school.forms["language.for_student"] = {"language": "es"}
