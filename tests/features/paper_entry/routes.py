from tests.support.audiences import routes_for
from tests.support.worksheets import Worksheet

ROUTES = routes_for({"teacher"}, both="paper_entry.show")


def prepare(school):
    """A class of its own, with a worksheet that has no marks."""
    name = school.student_name
    room = school.room.teacher.make_class(name, called=f"{name}'s papers")
    worksheet = Worksheet.make(room, count=3)
    school.other_values["paper_entry"] = {"session_id": worksheet.id}
    paper = worksheet.fields({name: ("B", "1", "3")}) | {f"was-{room.ids()[name]}": "//"}
    school.forms["paper_entry.show"] = paper
