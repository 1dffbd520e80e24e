from tests.support.audiences import routes_for

ROUTES = routes_for({"teacher"}, post="classes.switch_games")


def prepare(school):
    school.values["switch"] = "standings"
    school.forms["classes.switch_games"] = {"allowed": "no"}
