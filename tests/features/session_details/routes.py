from tests.support.audiences import routes_for

ROUTES = routes_for({"teacher"}, both="session_details.edit")


def prepare(school):
    school.forms["session_details.edit"] = {
        "name": "Week 1",
        "day": "2026-10-09",
        "purpose": "test",
    }
