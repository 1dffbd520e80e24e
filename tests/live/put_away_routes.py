from tests.support.audiences import routes_for

ROUTES = routes_for({"teacher"}, post="sessions.put_away sessions.bring_back sessions.end_put_away")


def prepare(school):
    """The quiz has ended already, so each is a second press, which is harmless."""
