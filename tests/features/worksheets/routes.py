from tests.support import quizzes
from tests.support.audiences import routes_for
from tests.support.worksheets import Worksheet

ROUTES = routes_for(
    {"teacher"},
    get="worksheets.of_class worksheets.show worksheets.pdf",
    post="worksheets.copy worksheets.delete",
    both="worksheets.new",
)


def prepare(school):
    """A class of its own, with a finished quiz and a worksheet that has no marks."""
    name = school.student_name
    room = school.room.teacher.make_class(name, called=f"{name}'s room")
    worksheet = Worksheet.make(room, count=3)
    desk = quizzes.start(room, count=1)
    quizzes.ask(desk, {room.sign_in(name).sit(): True})
    desk.play("end")
    school.other_values["worksheets"] = {"class_id": room.id, "session_id": worksheet.id}
    school.other_values["worksheets.copy"] = {"session_id": room.session_ids()[0]}
    school.forms["worksheets.new"] = {"states": "all", "facts": "outline", "count": 3, "way": "map"}
