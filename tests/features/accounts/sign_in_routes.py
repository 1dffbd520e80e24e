from tests.support.audiences import EVERYONE, TEACHERS, routes_for
from tests.support.client import PASSWORD

ROUTES = [
    *routes_for(TEACHERS, both="account.change"),
    *routes_for({"teacher"}, post="quick_start.free_name"),
    *routes_for(EVERYONE, get="quick_start.signed_out"),
]


def prepare(school):
    school.forms["account.change"] = {"name": "Mx. Renamed", "password": PASSWORD}
