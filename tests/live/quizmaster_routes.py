from tests.support.audiences import routes_for

ROUTES = routes_for({"teacher"}, post="quizmaster.appoint quizmaster.dismiss")


def prepare(school):
    picker = next(f for f in school.desk.look().page.all("form") if f.all("select"))
    school.other_values["quizmaster"] = {"session_id": int(picker["action"].split("/")[3])}
    school.forms["quizmaster.appoint"] = {"student": str(school.room.ids()["Ben Cho"])}
