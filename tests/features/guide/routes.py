from tests.support.audiences import TEACHERS, routes_for

ROUTES = routes_for(TEACHERS, get="guide.start guide.show")


def prepare(school):
    school.other_values["guide"] = {"file": "docs/teaching.md"}
