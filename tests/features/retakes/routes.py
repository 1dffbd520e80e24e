from tests.support.audiences import routes_for

ROUTES = routes_for({"teacher"}, both="retakes.new")


def prepare(school):
    ava = school.values["student_id"]
    school.forms["retakes.new"] = {"students": ava, "asks": "misses", "rule": "best"}
