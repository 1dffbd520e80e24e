"""Substitutes. One has Ava's quiz, the game at a table, and a test for Dee's class.

Another had the same until yesterday, and a third has the class that is in a game's lobby.
"""

from quizapp.core.database import db
from quizapp.core.models import Match, SchoolClass
from quizapp.features.map_tests import operations as map_tests
from tests.support import staffing
from tests.support.audiences import EVERYONE, routes_for

ROUTES = [
    *routes_for(
        EVERYONE,
        get="substitute_entry.closed",
        post="substitute_entry.sign_out",
        both="substitute_entry.enter",
    ),
    *routes_for(
        {"teacher"},
        get="substitutes.show substitutes.plan",
        post="substitutes.replace substitutes.revoke",
        both="substitutes.new",
    ),
    *routes_for(
        {"substitute"},
        get="""substitute.today substitute.projector substitute.view substitute.paper
            substitute_help.roster substitute_help.student""",
        post="""substitute.start substitute.close_test substitute.print_test
            substitute_help.unlock substitute_help.free_name""",
    ),
]


def prepare(school):
    app, site, idle = school._app, school.room.teacher.site, school.idle_room.id
    tomorrow = staffing.today(app, school.room, 1)
    page, _ = staffing.plan(school.room, {tomorrow: "teach"}, note=school.student_name)
    with app.app_context():
        school.live_session_id = db.session.get_one(Match, school.desk.match_id).session_id
        test = map_tests.make(db.session.get_one(SchoolClass, idle), ("OH", "IN"))
        lessons = {
            school.room.id: ("review", school.live_session_id),
            school._game_room.id: ("board-game", school.game.session_id),
            idle: ("test", test.id),
        }
        # Tomorrow too, for a run that passes midnight.
        tokens = {
            "substitute": staffing.store_link(lessons, (0, 1), school.student_name),
            "expired substitute": staffing.store_link(lessons, (-1,)),
            "substitute of another class": staffing.store_link(
                {school._lobby_room.id: ("board-game", school.lobby.session_id)}, (0, 1)
            ),
        }
    for role, token in tokens.items():
        school._people[role] = site.browser()
        school._people[role].http.cookies.set("quizapp_substitute", token)
    school.values |= {"sub_link_id": int(page.rpartition("/")[2])}
    school.other_values |= {
        "substitute_entry": {"token": tokens["substitute"]},
        "substitute": {"class_id": idle, "version": "A"},
        "substitute.start": {},
    }
    school.forms |= {
        "substitutes.new": {"days": str(tomorrow)},
        "substitute.print_test": {"version": "B"},
    }
