"""Who a route can be meant for."""

from typing import NamedTuple

STUDENTS = {"student", "classmate", "name-only student", "student of another class"}
CLASS = STUDENTS - {"student of another class"}
TEACHERS = {"teacher", "other teacher", "administrator"}
EVERYONE = {"stranger"} | STUDENTS | TEACHERS
# These are in no other route's audience. tests/support/staff_roles.py says what each may do.
SUBSTITUTES = {"substitute", "expired substitute", "substitute of another class"}


class Route(NamedTuple):
    method: str
    endpoint: str
    audience: set

    def __str__(self):
        return f"{self.method} {self.endpoint}"


def routes_for(audience, get="", post="", both=""):
    return [
        *(Route("GET", endpoint, audience) for endpoint in f"{get} {both}".split()),
        *(Route("POST", endpoint, audience) for endpoint in f"{post} {both}".split()),
    ]
