from tests.support.audiences import routes_for

ROUTES = routes_for({"teacher"}, both="teams.arrange", post="teams.shuffle")


def prepare(school):
    picker = next(f for f in school.desk.look().page.all("form") if f.all("select"))
    school.other_values["teams"] = {"session_id": int(picker["action"].split("/")[3])}
    school.forms["teams.arrange"] = {"name": ["Owls", "Foxes"]}
