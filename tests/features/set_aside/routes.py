from tests.support.audiences import CLASS, routes_for

ROUTES = [
    *routes_for({"teacher"}, post="set_aside.try_again set_aside.end"),
    *routes_for(CLASS, get="set_aside.wait set_aside.view"),
]


def prepare(school):
    """The quiz is not set aside, so each is a second press, which is harmless."""
