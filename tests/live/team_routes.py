from tests.support import quizzes
from tests.support.audiences import routes_for

ROUTES = routes_for({"teacher"}, both="teams.arrange", post="teams.shuffle")


def prepare(school):
    lobby = quizzes.start(school.room.teacher.make_class("Kit Moss", called="Room 15"), teams="2")
    link = next(a for a in lobby.page.all("a") if a.get("id") == "arrange-teams")
    school.other_values["teams"] = {"session_id": int(link["href"].split("/")[3])}
    school.forms["teams.arrange"] = {"name": ["Owls", "Foxes"]}
