from tests.support.audiences import routes_for

ROUTES = routes_for({"student"}, get="sharing.result")


def prepare(school):
    school.other_values["sharing.result"] = {
        "session_id": school.finished_game,
        "student_id": school.room.ids()["Ida Kerr"],
    }
