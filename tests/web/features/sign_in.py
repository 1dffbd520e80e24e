from tests.support.client import PASSWORD
from tests.web.audiences import TEACHERS, routes_for

ROUTES = [
    *routes_for(TEACHERS, both="account.change"),
    *routes_for({"teacher"}, post="quick_start.free_name"),
]


def prepare(school):
    school.forms["account.change"] = {"name": "Mx. Renamed", "password": PASSWORD}
