from quizapp.core import clock, sign_ins
from quizapp.features.solo_games import tickets
from tests.support.audiences import STUDENTS, routes_for
from tests.support.solo_games import SOUTHWEST, tries_of

_PAGES = "solo_games.menu solo_games.play solo_games.data"
ROUTES = [
    *routes_for(STUDENTS - {"name-only student"}, get=f"{_PAGES} solo_games.view"),
    *routes_for({"student"}, post="solo_games.save"),
]


def prepare(school):
    school.values["game"] = "map-run"
    token = school.person("student").http.cookies["quizapp_student"]
    with school._app.app_context(), clock.shifted(-60):
        ticket = tickets.issue(tickets.new_visit(sign_ins.find(token)), "map-run", SOUTHWEST)
    sent = {"ticket": ticket, "variant": "states", "began": 0, "tries": tries_of("AZ:NM AZ TX")}
    school.json["solo_games.save"] = sent
