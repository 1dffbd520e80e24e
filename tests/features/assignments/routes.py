from datetime import UTC, datetime, timedelta

from tests.support.assignments import Assignment
from tests.support.audiences import TEACHERS, routes_for

ROUTES = [
    *routes_for(
        {"teacher"},
        get="assignments.of_class assignments.questions",
        post="assignments.close assignments.delete assignments.rule",
        both="assignments.new assignments.show",
    ),
    *routes_for(TEACHERS, both="time_zone.choose"),
    *routes_for({"student", "classmate"}, get="my_assignments.show", post="my_assignments.start"),
]


def prepare(school):
    """An assignment in Ava's class that nobody has started."""
    made = Assignment(school.room, name=school.student_name)
    values = {"class_id": school.room.id, "session_id": made.id}
    school.other_values["assignments"] = school.other_values["my_assignments"] = values
    day = (datetime.now(UTC) + timedelta(days=3)).date().isoformat()
    due = {"due_day": day, "due_time": "15:00", "attempts": 2}
    quiz = {"states": "all", "facts": "outline", "count": 3, "way": "map"}
    school.forms["assignments.show"] = due
    school.forms["assignments.new"] = {**quiz, **due, "keep": "best", "reveal": "end"}
    school.forms["assignments.rule"] = {"item": 1, "ruling": "throw_out"}
    school.forms["time_zone.choose"] = {"zone": "America/Denver"}
    school.forms["my_assignments.start"] = {"attempt": 1}
    school.before["POST", "my_assignments.start"] = lambda: school.desk.play("end")
